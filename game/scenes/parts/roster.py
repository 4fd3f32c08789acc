"""A side's units, at the left of a map: a line for each of the chief ones, and tiles for the rest."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from game import ui
from game.scenes.parts.unit_sprite import Numbered

_TILE, _GAP, _ABREAST = (40, 42), 4, 4
WIDTH = _ABREAST * (_TILE[0] + _GAP) - _GAP
_BUTTONS_HEIGHT = 32


_Unit = TypeVar("_Unit", bound=Numbered)


class Roster:
    """It has as many pages as its room makes necessary, and turns to a unit's as that is chosen."""

    def __init__(self) -> None:
        self._pager = ui.Pager("units", rows=1)
        self._followed: int | None = None

    def of(
        self,
        chief: Sequence[_Unit],
        rest: Sequence[_Unit],
        entry: Callable[[_Unit], ui.Node],
        chosen: int | None,
    ) -> ui.Node:
        """`entry` makes the `line` of each chief unit, and the `tile` of each other."""
        rows = [
            *([unit] for unit in chief),
            *(rest[at : at + _ABREAST] for at in range(0, len(rest), _ABREAST)),
        ]
        return ui.Deferred(partial(self._page, rows, entry, chosen)).wide(WIDTH).grow()

    def _page(
        self, rows: list[Sequence[_Unit]], entry: Callable[[_Unit], ui.Node], chosen: int | None, room: Rect
    ) -> ui.Node:
        self._pager.rows = max(1, (room.height - _BUTTONS_HEIGHT) // (_TILE[1] + _GAP))
        if chosen != self._followed:
            self._followed = chosen
            for number, row in enumerate(rows):
                if any(unit.id == chosen for unit in row):
                    self._pager.turn_to(number)
        shown = [ui.Row(*map(entry, row), gap=_GAP) for row in self._pager.shown(rows)]
        buttons = self._pager.buttons(12)
        return ui.Column(*shown, buttons and ui.Plate(buttons, inset=(3, 3)).align(ui.LEFT), gap=_GAP)


def line(
    control: ui.Control, picture: ui.Node, name: str, moves: ui.Child, *below: ui.Child, chosen: bool
) -> ui.Node:
    top = ui.Row(ui.Bold(name, 13).grow(), moves, gap=3).tall(16)
    words = ui.Column(top, *below, gap=2).grow().pad(right=3)
    return ui.Tile(control, ui.Row(picture, words), chosen=chosen, inset=(4, 2)).size(WIDTH, _TILE[1])


def tile(control: ui.Control, picture: ui.Node, health: ui.Node, *marks: ui.Child, chosen: bool) -> ui.Node:
    """The `marks` lie over the picture, each aligned to a corner."""
    face = ui.Stack(picture.align(ui.CENTRE, ui.TOP), health.tall(3).align(y=ui.BOTTOM).pad(3, 2), *marks)
    return ui.Tile(control, face, chosen=chosen, inset=(1, 1)).size(*_TILE)
