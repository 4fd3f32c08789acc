"""Where things lie round the board. The panels keep to the window's edges, and the board has the rest."""

from pygame import Rect

from game import ui
from game.ui.canvas import LAYOUT

ROOM = Rect(28, 82, 924, 612)
"""For the board, on the smallest canvas."""
SIDE_WIDTH = 306


def stretched(canvas: ui.Canvas, room: Rect) -> Rect:
    """With the same margins on this canvas as it has on the smallest."""
    return room.move_to(
        width=room.width + canvas.area.width - LAYOUT[0], height=room.height + canvas.area.height - LAYOUT[1]
    )


def foot(canvas: ui.Canvas, room: Rect) -> Rect:
    """The board's room, down to the canvas's edge: hints stand at the bottom of it."""
    return stretched(canvas, room).move_to(bottom=canvas.area.bottom)


def round_the_board(above: ui.Node, beside: ui.Node, corner: ui.Node) -> ui.Node:
    """The keys reach what is `beside` the board first, since that is where orders are given."""
    side = ui.Column(beside.grow(), corner, gap=8).wide(SIDE_WIDTH).align(ui.RIGHT)
    top = above.tall(52).align(y=ui.TOP).pad(right=SIDE_WIDTH + 10)
    return ui.Stack(side, top).pad(12, 8)


def side_panel(title: str, *children: ui.Child, note: str = "") -> ui.Node:
    return ui.Panel(*children, title=title, note=note, inset=(10, 9), solid=False)
