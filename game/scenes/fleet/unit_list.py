"""A list of units that must all be seen at once. A long one goes into columns."""

from collections.abc import Container, Sequence
from math import ceil
from typing import NamedTuple

from pygame import Rect

from game import ui
from game.render.fleet.sprites import emblem
from game.rules.fleet.battle import View
from game.rules.fleet.classes import Slot
from game.rules.fleet.unit import Unit
from game.scenes.fleet import sheet, wording
from game.ui.theme import ACCENT, FAINT, SIDE_TEXT

_GAP, _MOST_COLUMNS = 3, 3
_LOWEST_ROW, _IN_COLUMNS = 32, 48
_WIDE_ROW = 200


class Entry(NamedTuple):
    unit: Unit
    control: ui.Control
    note: str
    chosen: bool = False
    at_risk: int = 0
    firing: Container[Slot] | None = None
    """With it, a wide row shows the unit's weapons, and these lit."""
    short_note: str = ""
    """In place of the note, in a narrow row."""
    place: str = ""
    """A wide row shows it beside the name."""
    can_enter: bool = False
    """Other units of the reserve are dim."""


class UnitList(ui.Node):
    wraps = True

    def __init__(self, view: View, entries: Sequence[Entry], tallest_row: int = 46) -> None:
        self._view, self._entries, self._tallest = view, entries, tallest_row

    def natural_height(self, context: ui.Context, width: int) -> int:
        return len(self._entries) * self._tallest - _GAP

    def paint(self, context: ui.Context, rect: Rect) -> None:
        count, most_rows = len(self._entries), max(1, (rect.height + _GAP) // _LOWEST_ROW)
        columns = max(1, min(_MOST_COLUMNS, ceil(count / most_rows)))
        rows = ui.Grid((self._row(one, rect.width // columns) for one in self._entries), columns, gap=_GAP)
        height = self._tallest if columns == 1 else _IN_COLUMNS
        rows.tall(ceil(count / columns) * height - _GAP).align(y=ui.TOP).draw(context, rect)

    def _row(self, entry: Entry, width: int) -> ui.Node:
        view, unit, wide = self._view, entry.unit, width > _WIDE_ROW
        listing, shields, life = view.listing(unit), sheet.shields_of(view, unit), view.life(unit)
        colour = FAINT if unit.station == "reserve" and not entry.can_enter else SIDE_TEXT[unit.side]
        name = ui.Bold(wording.name(view, unit), 14 if wide else 12, colour)
        weapons = (
            ui.Image(emblem(weapon.kind), 15, faded=weapon.slot not in entry.firing)
            for weapon in listing.weapons
            if wide and entry.firing is not None
        )
        bars = ui.Drawing(lambda canvas, at: sheet.bars(canvas, at, unit.side, shields, life, entry.at_risk))
        words = entry.note if wide else entry.short_note or entry.note
        note = ui.Note(words, 12 if wide else 11, ACCENT if entry.at_risk else None)
        gauges = ui.Row(bars.size(78, 7).align(ui.LEFT).grow(), note.between(most=width * 3 // 5 - 10), gap=4)
        place = bool(wide and entry.place) and ui.Note(entry.place, 12)
        facts = ui.Column(ui.Row(name.grow(), *weapons, place, gap=0), gauges, gap=0).align(y=ui.CENTRE)
        picture = sheet.portrait(listing, unit.side, unit.craft).wide(min(76, width // 4))
        row = ui.Row(picture, facts.grow().pad(right=3 * wide), gap=6 if wide else 3)
        return ui.Tile(entry.control, row, chosen=entry.chosen, inset=(4, 1))
