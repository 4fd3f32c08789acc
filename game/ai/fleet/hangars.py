"""When a worn squadron does better to dock, form anew and merge than to fight on."""

from game.ai.fleet.survey import Piece, Survey
from game.rules.core.grid import king_moves
from game.rules.fleet.battle import View
from game.rules.fleet.commands import Merge
from game.rules.fleet.hangar import merger
from game.rules.fleet.legality import moves_of
from game.rules.fleet.room import command_points, hangar_room
from game.rules.fleet.unit import Unit

_SOONER = 0.4
"""The share of its price that a unit of the reserve gains by coming in now, and not after the next loss."""
_UNTIL_LAUNCH = 0.7
"""The share of a round's fire that a carrier takes before a squadron can leave it again."""
_IDLE = 0.25
"""The share of its price that a squadron loses by missing a turn."""
_REFORMED = 0.8
"""The share of its price that a scattered squadron gains by being formed anew."""
_WORN = 0.67
"""The share of a full squadron above which one would rather fight than merge."""
_FOLLOWING = 0.5
"""The share of the gain that goes to the first of two squadrons, which must trust the other to follow."""


def merge_worth(view: View, unit: Unit, partner: Unit) -> float:
    """In credits: what the freed point brings in, less the craft that are scrapped."""
    merged, listing = merger(view, [unit, partner]), view.listing(unit)
    waiting = [one for one in view.battle.reserve(view.side) if not view.battle.is_called(one)]
    free = command_points(view).free

    def brought(one: Unit) -> float:
        theirs = view.listing(one)
        return theirs.price * one.craft * min(1, merged.points_freed / max(1, theirs.command_points - free))

    wanting = (one for one in waiting if view.listing(one).command_points > free)
    return _SOONER * max(map(brought, wanting), default=0) - listing.price * merged.scrapped


def merge(view: View) -> Merge | None:
    docked = [unit for unit in view.battle.units if unit.side == view.side and unit.station == "hangar"]
    pairs = [
        (unit, other) for unit in docked for other in _partners(view, unit) if other.carrier == unit.carrier
    ]
    best = max(pairs, key=lambda pair: merge_worth(view, *pair), default=None)
    return Merge((best[0].id, best[1].id)) if best and merge_worth(view, *best) > 0 else None


def dockings(survey: Survey, squadron: Piece) -> dict[Piece, float]:
    """The carriers in which it would gain by docking, each with what that is worth."""
    view, unit = survey.view, squadron.unit
    reformed = _REFORMED * squadron.scattered * squadron.left
    partners = [(one, worth) for one in _partners(view, unit) if (worth := merge_worth(view, unit, one)) > 0]
    found: dict[Piece, float] = {}
    for carrier in (one for one in survey.friends if one.listing.fighter_room and (reformed or partners)):
        if (free := hangar_room(view, carrier.unit, "fighters").free - unit.craft) < 0:
            continue
        merged = (
            worth
            if partner.carrier == carrier.unit.id
            else worth * _FOLLOWING * _will_join(view, partner, carrier.unit, free)
            for partner, worth in partners
        )
        # Until its next turn it shares the carrier's fate.
        safe = carrier.lasting(_UNTIL_LAUNCH)
        if gain := reformed + max(merged, default=0):
            found[carrier] = gain * safe - (1 - safe) * squadron.left
    return found


def awaits_partner(view: View, docked: Unit) -> bool:
    """Whether another squadron is about to come to this one's hangar, and the two would gain by merging."""
    carrier = view.battle.unit(docked.carrier or 0)
    free = hangar_room(view, carrier, "fighters").free
    coming = (
        one for one in _partners(view, docked) if one.turn != "done" and _will_join(view, one, carrier, free)
    )
    return any(
        merge_worth(view, docked, one) > view.listing(docked).price * docked.craft * _IDLE for one in coming
    )


def _partners(view: View, unit: Unit) -> list[Unit]:
    listing = view.listing(unit)
    if listing.ship_class != "fighter" or unit.craft == listing.rules.group:
        return []
    alike = (one for one in view.battle.units if one.model == unit.model and one.side == unit.side)
    return [one for one in alike if one.id != unit.id and one.in_play and one.craft < listing.rules.group]


def _will_join(view: View, squadron: Unit, carrier: Unit, free: int) -> bool:
    near = king_moves(squadron.cell, carrier.cell) <= moves_of(view, squadron)
    worn = squadron.craft <= _WORN * view.listing(squadron).rules.group
    return squadron.on_board and near and worn and squadron.craft <= free
