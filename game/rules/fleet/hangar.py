"""Who may dock where, and what comes of merging squadrons."""

from collections.abc import Sequence

from msgspec import Struct

from game.rules.core.refusal import Refusal, refusal
from game.rules.fleet.battle import View
from game.rules.fleet.commands import Merge
from game.rules.fleet.room import hangar_room, why_no_room
from game.rules.fleet.unit import Unit


class Merger(Struct, frozen=True):
    """The forecast of a `Merge`. Warn the player if anything is scrapped."""

    craft: int
    scrapped: int
    points_freed: int


def why_not_aboard(view: View, unit: Unit, carrier_id: int) -> Refusal | None:
    """Wherever the two are."""
    bay, carrier = view.listing(unit).rules.bay, view.battle.find(carrier_id)
    if not bay:
        return refusal("not_small_craft")
    if not carrier or carrier.side != view.side or not carrier.on_board:
        return refusal("no_carrier")
    return why_no_room(unit.craft, hangar_room(view, carrier, bay), bay)


def why_not_merge(view: View, merge: Merge) -> Refusal | None:
    units = [unit for one in merge.units if (unit := view.battle.find(one)) and unit.side == view.side]
    if len(units) < len(merge.units):
        return refusal("no_such_unit")
    if len(set(merge.units)) < max(2, len(units)):
        return refusal("too_few_squadrons")
    if any(view.listing(unit).ship_class != "fighter" for unit in units):
        return refusal("not_a_squadron")
    if len({unit.model for unit in units}) > 1:
        return refusal("mixed_models")
    if units[0].carrier is None or len({unit.carrier for unit in units}) > 1:
        return refusal("not_in_one_hangar")
    return None


def merger(view: View, units: Sequence[Unit]) -> Merger:
    listing, craft = view.listing(units[0]), sum(unit.craft for unit in units)
    kept = min(craft, listing.rules.group)
    return Merger(kept, craft - kept, listing.command_points * (len(units) - 1))
