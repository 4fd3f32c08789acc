"""The frame of a screen from which a faction is run."""

from pygame import Rect

from game.rules.sea.towns.town import Town
from game.scenes.backdrop import cover
from game.scenes.sea.port.pictures import painting
from game.scenes.sea.port.subscreen import Subscreen
from game.scenes.sea.port.visit import Visit, gold
from game.ui import kit
from game.ui.canvas import RIGHT, Canvas
from game.ui.theme import HEADING, SIDE_TEXT


class RealmScreen(Subscreen):
    _visit: Visit | None = None
    """The same one while nothing changes, so that its sums are done once."""

    def open_up(self, canvas: Canvas, title: str, note: str, town: Town | None = None) -> Visit:
        """Draw the painting, and the sign with the purse. Returns what the rest is drawn with."""
        view, sign = self.host.view, Rect(12, 12, 328, 60).move(canvas.page.topleft)
        cover(canvas, painting(in_port=True))
        kit.panel(canvas, sign)
        canvas.text(title, (sign.left + 16, sign.top + 21), 21, HEADING, "title", fit=200)
        canvas.text(note, (sign.left + 16, sign.top + 43), 14, SIDE_TEXT[view.side], fit=210)
        gold(canvas, view.faction.gold, (sign.right - 14, sign.centery), 20, RIGHT)
        last = self._visit
        if not (last and last.view is view and last.town is town and last.canvas is canvas):
            last = self._visit = Visit(
                canvas, self.controls, view, town, None, self.give, self.memory, self.pagers
            )
        return last
