"""When a worn squadron does better to dock and merge than to fight on."""

from game.ai.fleet.survey import SCATTERED_WORTH, Piece, Survey
from game.rules.core.grid import king_moves
from game.rules.fleet.battle import View
from game.rules.fleet.combat.situation import is_scattered
from game.rules.fleet.commands import Merge
from game.rules.fleet.hangar import merger
from game.rules.fleet.legality import moves_of
from game.rules.fleet.room import command_points, hangar_room
from game.rules.fleet.unit import Unit

_SOONER = 0.4
"""The share of its price that a unit of the reserve gains by coming in now, and not after the next loss."""
_FOLLOWING = 0.5
"""The share of the gain that goes to the first of two squadrons, which must trust the other to follow."""


def merge_worth(view: View, unit: Unit, partner: Unit) -> float:
    """In credits: the craft that are in formation again, less those scrapped, and the freed point."""
    merged, listing = merger(view, [unit, partner]), view.listing(unit)
    before = sum(one.craft * (SCATTERED_WORTH if is_scattered(view, one) else 1) for one in (unit, partner))
    waiting = [one for one in view.battle.reserve(view.side) if not view.battle.is_called(one)]
    free = command_points(view).free

    def brought(one: Unit) -> float:
        theirs = view.listing(one)
        return theirs.price * one.craft * min(1, merged.points_freed / max(1, theirs.command_points - free))

    wanting = (one for one in waiting if view.listing(one).command_points > free)
    return listing.price * (merged.craft - before) + _SOONER * max(map(brought, wanting), default=0)


def merge(view: View) -> Merge | None:
    docked = [unit for unit in view.battle.units if unit.side == view.side and unit.station == "hangar"]
    pairs = [
        (unit, other) for unit in docked for other in _partners(view, unit) if other.carrier == unit.carrier
    ]
    best = max(pairs, key=lambda pair: merge_worth(view, *pair), default=None)
    return Merge((best[0].id, best[1].id)) if best and merge_worth(view, *best) > 0 else None


def dockings(survey: Survey, squadron: Piece) -> dict[Piece, float]:
    """The carriers in which it could meet another squadron, each with what that is worth."""
    view, unit = survey.view, squadron.unit
    found: dict[Piece, float] = {}
    for partner in _partners(view, unit):
        if (worth := merge_worth(view, unit, partner)) <= 0:
            continue
        for carrier in survey.friends:
            if not carrier.listing.fighter_room:
                continue
            free, there = hangar_room(view, carrier.unit, "fighters").free, partner.carrier == carrier.unit.id
            if there and unit.craft <= free:
                found[carrier] = max(found.get(carrier, 0), worth * carrier.lasting())
            elif _can_join(view, partner, carrier.unit, free - unit.craft):
                found[carrier] = max(found.get(carrier, 0), worth * carrier.lasting() ** 2 * _FOLLOWING)
    return found


def awaits_partner(view: View, docked: Unit) -> bool:
    """Whether another squadron would gain by coming to this one's hangar."""
    carrier = view.battle.unit(docked.carrier or 0)
    free = hangar_room(view, carrier, "fighters").free
    partners = (one for one in _partners(view, docked) if _can_join(view, one, carrier, free))
    return any(merge_worth(view, docked, one) > 0 for one in partners)


def _partners(view: View, unit: Unit) -> list[Unit]:
    listing = view.listing(unit)
    if listing.ship_class != "fighter" or unit.craft == listing.rules.group:
        return []
    alike = (one for one in view.battle.units if one.model == unit.model and one.side == unit.side)
    return [one for one in alike if one.id != unit.id and one.in_play and one.craft < listing.rules.group]


def _can_join(view: View, squadron: Unit, carrier: Unit, free: int) -> bool:
    near = king_moves(squadron.cell, carrier.cell) <= moves_of(view, squadron)
    return squadron.on_board and near and squadron.craft <= free
