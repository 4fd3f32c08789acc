"""The card that floats over a map, and says what an order would do or what is under the cursor."""

from collections.abc import Callable

from pygame import Rect

from game import ui
from game.render.palette import Colour
from game.ui.theme import ACCENT, BRASS_TONES, QUIET


def card(
    title: str, note: str, *rows: ui.Child, width: int, active: bool = False, solid: bool = False
) -> ui.Node:
    """Unless it is `solid`, the mouse still points at the map behind it."""
    panel = ui.Panel(*rows, title=title, note=note, gap=1, inset=(13, 8), active=active, solid=solid)
    return panel.wide(width)


def subject(picture: ui.Node, *beside: ui.Child) -> ui.Node:
    """Whom the card is about."""
    return ui.Row(picture, ui.Column(*beside, gap=3).grow(), gap=11, y=ui.CENTRE).pad(top=3, bottom=5)


def chance(
    figure: str, of_what: str, share: float, working: ui.Child = None, beside: ui.Child = None
) -> ui.Node:
    """In large, with a bar, and below that how it comes about."""
    headline = ui.Row(ui.Bold(figure, 26, ACCENT).tall(28), ui.Note(of_what).pad(top=7).grow(), beside, gap=8)
    bar = ui.Bar(share, BRASS_TONES, 6).pad(1)
    return ui.Plate(headline, bar, working, gap=2, inset=(7, 5)).pad(-6, 2)


def term(label: str, figure: str) -> ui.Node:
    """One of the numbers that go into a chance."""
    return ui.Row(ui.Note(label, 13).grow(), ui.Bold(figure, 13), gap=8)


def remark(words: str, colour: Colour = QUIET, size: int = 13) -> ui.Node:
    return ui.Paragraph(words, size, colour)


class Floating(ui.Node):
    """A card where `place` wants one of its size, which is clear of whatever it is about.

    If it is taller than `most_height`, a `shorter` one takes its place.
    """

    def __init__(
        self,
        card: ui.Node,
        place: Callable[[tuple[int, int]], Rect],
        shorter: Callable[[], ui.Node | None] = lambda: None,
        most_height: int = 0,
    ) -> None:
        self._card, self._place, self._shorter, self._most_height = card, place, shorter, most_height

    def paint(self, context: ui.Context, rect: Rect) -> None:
        width = self._card.width(context)
        card, height = self._card, self._card.height(context, width)
        if height > self._most_height and (shorter := self._shorter()):
            card, height = shorter, shorter.height(context, width)
        card.draw(context, self._place((width, height)))
