"""Where things lie round the board. The panels keep to the window's edges, and the board has the rest."""

from pygame import Rect

from game.ui.canvas import LAYOUT, Canvas

ROOM = Rect(28, 82, 924, 612)
"""For the board, on the smallest canvas."""


def stretched(canvas: Canvas, room: Rect) -> Rect:
    """With the same margins on this canvas as it has on the smallest."""
    spare = canvas.area.width - LAYOUT[0], canvas.area.height - LAYOUT[1]
    return Rect(room.topleft, (room.width + spare[0], room.height + spare[1]))


def side_panel(canvas: Canvas) -> Rect:
    return Rect(canvas.area.right - 318, 8, 306, canvas.area.height - 124)


def turn_buttons(canvas: Canvas) -> tuple[list[Rect], Rect]:
    """Under the side panel: three small ones, and the main one."""
    left, top = side_panel(canvas).move(0, 8).bottomleft
    return [Rect(left + 104 * number, top, 98, 32) for number in range(3)], Rect(left, top + 40, 306, 60)
