"""The pages that stand alone: a chapter's first and last, the ending and the defeat."""

from functools import partial
from math import sin

from game import ui
from game.content.folders import SPRITES
from game.content.mods.pictures import names_in
from game.render import sound
from game.render.picture_files import painting_at
from game.rules.campaign.cues import Line
from game.rules.campaign.sites import flagship
from game.rules.campaign.war import Page, View
from game.scenes.app import App
from game.scenes.backdrop import backdrop, cover, sea_backdrop
from game.scenes.campaign.campaign_scene import StoryScene
from game.scenes.campaign.dialogue import speaker_of
from game.scenes.campaign.shade import shade
from game.scenes.sea.pictures import draw_vessel
from game.scenes.session import Session
from game.ui import shapes
from game.ui.theme import BRIGHT, GLEAM, HEADING, LABEL
from game.words import tr

_PAINTINGS = SPRITES / "story"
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
        shade(canvas, canvas.page.left + _MARGIN + _WIDTH)
        if self._page:
            column = partial(self._column, ui.Context(canvas, self.controls), self._page)
            self.show_cached(canvas, "page", column, self._seconds if self.busy else None, room=canvas.page)

    def _column(self, context: ui.Context, page: Page) -> ui.Node:
        lines = self._lines(context, page)
        more = self._first + self._shown < len(page.lines)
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
            ui.Heading(tr(page.title), 54),
            ui.Stack(ui.Divider(LABEL), star).pad(top=6, bottom=23),
            lines.grow(),
            buttons,
            gap=2,
        )
        return column.wide(_WIDTH).pad(_MARGIN, top=52, bottom=36)

    def _draw_painting(self, canvas: ui.Canvas, page: Page | None) -> None:
        """Where a chapter names none, it is the player's own flagship, in harbour or under way."""
        war = self.war
        if page and (name := self._picture_of(page)) in names_in(_PAINTINGS):
            cover(canvas, painting_at(_PAINTINGS / f"{name}.png"))
            return
        ship = flagship(war) or next(iter(war.company.laid_up if war.company else ()), None)
        if not (ship and page and page.kind in ("chapter", "chapter_won")):
            backdrop(canvas, dim=not page or page.kind == "defeat")
            return
        sea_backdrop(canvas, in_port=page.kind == "chapter_won")
        swell = 3 * sin(self._seconds * 1.4) if self.app.settings.motion else 0
        draw_vessel(canvas, ship, _SHIP_AT, _SHIP_SCALE, swell)

    def _picture_of(self, page: Page) -> str:
        chapter, script = self.war.progress.chapter, self.war.progress.script
        named = {"chapter": chapter.picture, "ending": script.ending_picture, "defeat": script.defeat_picture}
        return named.get(page.kind, "")

    def _page_in(self, war: View) -> Page | None:
        return war.page if war.page and war.page.kind != "talk" else None

    def _heading(self, page: Page) -> str:
        progress = self.war.progress
        number = list(progress.script.chapters).index(progress.chapter_id) + 1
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
        risen, room, self._shown = [], _ROOM, 0
        for number, line in enumerate(map(self._line, page.lines[self._first :])):
            height = min(_ROOM, line.height(context, _WIDTH))
            if height > room:
                break
            room, self._shown = room - height - _GAP, number + 1
            share = (self._seconds - number * _SECONDS_A_LINE) / _FADE_SECONDS
            if share > 0 or not self.app.settings.motion:
                slide = round(18 * max(0, 1 - share) ** 2) * self.app.settings.motion
                risen.append(line.tall(height).pad(left=slide, right=-slide))
        return ui.Column(*risen, gap=_GAP)

    def _line(self, line: Line) -> ui.Node:
        name, face = speaker_of(self.war.progress.story, line)
        if not face:
            return ui.Paragraph(tr(line.text), 19, HEADING)
        words = ui.Column(ui.Heading(name, 17, GLEAM), ui.Paragraph(tr(line.text), 19, BRIGHT), gap=0)
        return ui.Row(ui.Image(face, 65, 76, framed=True).align(y=ui.TOP).pad(2, 2), words.grow(), gap=14)
