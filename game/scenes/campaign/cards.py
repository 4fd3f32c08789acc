"""The pages that stand alone: a chapter's first and last, the ending and the defeat."""

from functools import partial
from math import sin

from game import ui
from game.render import sound
from game.rules.campaign.cues import Line
from game.rules.campaign.voyage import Sea
from game.rules.campaign.war import Page, View
from game.scenes.app import App
from game.scenes.backdrop import backdrop, sea_backdrop
from game.scenes.campaign import paintings
from game.scenes.campaign.campaign_scene import StoryScene
from game.scenes.campaign.shade import shade
from game.scenes.campaign.transcript import spoken_line
from game.scenes.session import Session
from game.ui import shapes
from game.ui.theme import GLEAM, LABEL
from game.words import tr

_MARGIN, _WIDTH, _ROOM, _GAP = 60, 600, 424, 18
_SHIP_AT, _SHIP_SCALE = (1000, 600), 1.3
_SECONDS_A_LINE, _FADE_SECONDS = 0.45, 0.5
_PAGE_SOUNDS = {"chapter": "bell", "chapter_won": "victory", "ending": "victory", "defeat": "defeat"}


class Card(StoryScene):
    """It is also the ground for talk that has nothing else under it."""

    screen = "card"

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session, ui.Controls(focus="onward"))
        self._page = self._page_in(self.war)
        self._first, self._shown, self._seconds = 0, 0, 0.0

    @property
    def busy(self) -> bool:
        return super().busy or self._seconds < self._shown * _SECONDS_A_LINE + _FADE_SECONDS

    def suits(self, view: View) -> bool:
        return super().suits(view) and self._page_in(view) == self._page

    def enter(self) -> None:
        super().enter()
        if self._page and self._page.kind in ("ending", "defeat") and not self._page.lines:
            self.turn_page()
        elif self._page:
            sound.play(_PAGE_SOUNDS[self._page.kind])

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        super().update(seconds)

    def draw(self, canvas: ui.Canvas) -> None:
        self._draw_painting(canvas, self._page)
        if self._page:
            shade(canvas, canvas.page.left + _MARGIN + _WIDTH)
            column = partial(self._column, ui.Context(canvas, self.controls), self._page)
            self.show_cached(canvas, "page", column, self._seconds if self.busy else None, room=canvas.page)

    def _column(self, context: ui.Context, page: Page) -> ui.Node:
        lines = self._lines(context, page)
        more = self._first + self._shown < len(self._lines_of(page))
        onward = ui.Control("onward", self._read_on if more else self.turn_page, "proceed", once=True)
        buttons = ui.Row(
            ui.Button(onward, tr("Read on") if more else tr("Continue"), 22, primary=True).size(300, 64),
            more and ui.Button(ui.Control("skip", self.turn_page), tr("Skip"), 15).size(140, 40),
            ui.Space(),
            self.menu_button(15, "cancel").size(136, 40),
            gap=8,
            y=ui.BOTTOM,
        )
        star = ui.Drawing(lambda canvas, rect: canvas.polygon(GLEAM, rect.center, shapes.star(8, 4, 0.35)))
        column = ui.Column(
            ui.Bold(self._heading(page).upper(), 16, LABEL),
            ui.Heading(tr(sea.name if (sea := self._sea(page)) else page.title), 54),
            ui.Stack(ui.Divider(LABEL), star).pad(top=6, bottom=23),
            lines.grow(),
            buttons,
            gap=2,
        )
        return column.wide(_WIDTH).pad(_MARGIN, top=52, bottom=36)

    def _draw_painting(self, canvas: ui.Canvas, page: Page | None) -> None:
        """Where a chapter names none, it is the player's own ship, in harbour or under way."""
        war, ship = self.war, paintings.own_ship(self.war)
        if paintings.has_painting(name := self._picture_of(page)):
            paintings.draw_painting(canvas, name)
        elif (page and page.kind == "defeat") or not (ship or war.progress.crossing):
            backdrop(canvas, dim=not page or page.kind == "defeat")
        else:
            sea_backdrop(canvas, in_port=not ship or (page is not None and page.kind != "chapter"))
            if ship:
                swell = 3 * sin(self._seconds * 1.4) * self.app.settings.motion
                paintings.draw_ship(canvas, ship, (_SHIP_AT[0], _SHIP_AT[1] + swell), _SHIP_SCALE)

    def _picture_of(self, page: Page | None) -> str:
        progress = self.war.progress
        script, ending = progress.script, progress.script.endings.get(progress.ending)
        last = (ending and ending.picture) or script.ending_picture
        named = {"chapter": progress.chapter.picture, "ending": last, "defeat": script.defeat_picture}
        return named.get(page.kind if page else "chapter", "")

    def _sea(self, page: Page) -> Sea | None:
        """A generated sea is introduced by its chapter's first page."""
        progress = self.war.progress
        return (
            progress.script.seas[progress.crossing.sea]
            if progress.crossing and page.kind == "chapter"
            else None
        )

    def _lines_of(self, page: Page) -> tuple[Line, ...]:
        sea = self._sea(page)
        return (*page.lines, Line("", sea.text)) if sea and sea.text else page.lines

    def _page_in(self, war: View) -> Page | None:
        return war.page if war.page and war.page.kind != "talk" else None

    def _heading(self, page: Page) -> str:
        progress = self.war.progress
        number = list(progress.script.chapters).index(progress.chapter_id) + 1
        if self._sea(page):
            return tr(page.title)
        if page.kind == "chapter_won" and progress.crossing:
            return tr("The sea is crossed")
        if page.kind == "chapter":
            return tr("Chapter {number}", number=number)
        if page.kind == "chapter_won":
            return tr("Chapter {number} is won", number=number)
        return tr("The end") if page.kind == "ending" else tr("Defeat")

    def _read_on(self) -> None:
        sound.play("page")
        self._first, self._seconds = self._first + self._shown, 0

    def _lines(self, context: ui.Context, page: Page) -> ui.Node:
        """As many as fit, coming up one after the other."""
        story, risen, room, self._shown = self.war.progress.story, [], _ROOM, 0
        for number, line in enumerate(spoken_line(story, one) for one in self._lines_of(page)[self._first :]):
            height = min(_ROOM, line.height(context, _WIDTH))
            if height > room:
                break
            room, self._shown = room - height - _GAP, number + 1
            share = (self._seconds - number * _SECONDS_A_LINE) / _FADE_SECONDS
            if share > 0 or not self.app.settings.motion:
                slide = round(18 * max(0, 1 - share) ** 2) * self.app.settings.motion
                risen.append(line.tall(height).pad(left=slide, right=-slide))
        return ui.Column(*risen, gap=_GAP)
