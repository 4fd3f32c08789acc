"""The pages that stand alone: a chapter's first and last, the ending and the defeat."""

from math import sin

from pygame import Rect, Vector2

from game.render import sound
from game.render.vessels import vessel_picture
from game.rules.campaign.sites import flagship
from game.rules.campaign.war import Page, View
from game.scenes.app import App
from game.scenes.backdrop import backdrop, cover
from game.scenes.campaign.campaign_scene import StoryScene
from game.scenes.campaign.dialogue import speaker_of
from game.scenes.campaign.shade import shade
from game.scenes.sea.port.pictures import painting
from game.scenes.session import Session
from game.ui import kit, widgets
from game.ui.canvas import Canvas, leading
from game.ui.controls import Control, Controls
from game.ui.theme import BRIGHT, GLEAM, HEADING, LABEL
from game.words import tr

_WIDTH, _ROOM, _SIZE, _FACE, _GAP = 600, 424, 19, (65, 76), 18
_SHIP_AT, _SHIP_SCALE = (1000, 600), 1.3
_SECONDS_A_LINE, _FADE_SECONDS = 0.45, 0.5
_PAGE_SOUNDS = {"chapter": "bell", "chapter_won": "victory", "ending": "victory", "defeat": "defeat"}


class Card(StoryScene):
    """It is also the ground for talk that has nothing else under it."""

    screen = "card"

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session, Controls(focus="onward"))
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

    def draw(self, canvas: Canvas) -> None:
        page, (x, y) = self._page, canvas.page.topleft
        left = x + 60
        self._draw_painting(canvas, page)
        shade(canvas, left + _WIDTH)
        if not page:
            return
        canvas.text(self._heading(page).upper(), (left + 2, y + 64), 16, LABEL, "bold", fit=_WIDTH)
        canvas.text(tr(page.title), (left, y + 114), 54, HEADING, "title", fit=_WIDTH)
        canvas.fill(LABEL, Rect(left, y + 158, _WIDTH, 1))
        canvas.polygon(GLEAM, (left + _WIDTH / 2, y + 158.5), kit.star(8, 4, 0.35))
        self._draw_lines(canvas, page, left, y + 184)
        more = self._first + self._shown < len(page.lines)
        go_on = self._read_on if more else self.turn_page
        onward = Control("onward", go_on, "proceed", once=True, rect=Rect(left, y + 620, 300, 64))
        widgets.button(
            canvas, self.controls, onward, tr("Read on") if more else tr("Continue"), primary=True, size=22
        )
        if more:
            skip = Control("skip", self.turn_page, rect=Rect(left + 312, y + 644, 140, 40))
            widgets.button(canvas, self.controls, skip, tr("Skip"), size=15)
        menu = Control("menu", self.open_menu, "cancel", rect=Rect(left + _WIDTH - 136, y + 644, 136, 40))
        widgets.button(canvas, self.controls, menu, tr("Menu"), size=15)

    def _draw_painting(self, canvas: Canvas, page: Page | None) -> None:
        """Between chapters it is the player's own flagship, in harbour or under way."""
        war = self.war
        ship = flagship(war) or next(iter(war.company.laid_up if war.company else ()), None)
        if not (ship and page and page.kind in ("chapter", "chapter_won")):
            backdrop(canvas, dim=not page or page.kind == "defeat")
            return
        cover(canvas, painting(in_port=page.kind == "chapter_won"))
        image, anchor = vessel_picture(ship.kind, war.side)
        corner = Vector2(canvas.page.topleft) + _SHIP_AT - Vector2(anchor) * _SHIP_SCALE
        swell = round(3 * sin(self._seconds * 1.4)) if self.app.settings.motion else 0
        canvas.image(image, Rect(corner, Vector2(image.size) * _SHIP_SCALE).move(0, swell))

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

    def _draw_lines(self, canvas: Canvas, page: Page, left: int, top: int) -> None:
        """As many as fit, coming up one after the other."""
        bottom, self._shown = top + _ROOM, 0
        for number, line in enumerate(page.lines[self._first :]):
            (name, face), text = speaker_of(self.war.progress.story, line), tr(line.text)
            indent, head = (_FACE[0] + 18, 22) if face else (0, 0)
            words = min(_ROOM - head, len(canvas.wrap(text, _SIZE, _WIDTH - indent)) * leading(_SIZE))
            height = max(head + words, _FACE[1] if face else 0)
            if top + height > bottom:
                return
            self._shown += 1
            share = (
                (self._seconds - number * _SECONDS_A_LINE) / _FADE_SECONDS if self.app.settings.motion else 1
            )
            if share > 0:
                slide = round(18 * max(0, 1 - share) ** 2)
                if face:
                    kit.framed(canvas, face, Rect((left + 2 + slide, top + 2), _FACE))
                    canvas.text(
                        name, (left + indent + slide, top + 10), 17, GLEAM, "title", fit=_WIDTH - indent
                    )
                room = Rect(left + indent + slide, top + head, _WIDTH - indent, words)
                canvas.paragraph(text, room, _SIZE, BRIGHT if face else HEADING)
            top += height + _GAP
