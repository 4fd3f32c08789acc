"""Buying and deploying, the reserve, and the work of the hangars."""

from game.rules.core.dice import Dice
from game.rules.core.grid import king_moves
from game.rules.fleet.battle import View
from game.rules.fleet.commands import Command, Enter, Merge, Ready
from game.rules.fleet.deployment import automatic_deployment
from game.rules.fleet.hangar import why_not_aboard
from game.rules.fleet.purchase import why_not_a_fleet
from game.rules.fleet.room import entry_squares
from game.rules.fleet.scenario import opponent
from game.rules.fleet.suggestion import suggested_fleet
from game.rules.fleet.unit import Unit

_MOST_SCRAPPED = 2
_BATTERED = 8
"""A squadron of so few looks for another to merge with."""


def prepare(view: View, dice: Dice) -> Command:
    if view.battle.stage == "purchase":
        return suggested_fleet(view, dice) if why_not_a_fleet(view) else Ready()
    return Ready() if view.battle.on_board(view.side) else automatic_deployment(view)


def reinforce(view: View) -> Enter | None:
    """The dearest unit that can enter, as near to the enemy as it can."""
    enemies = view.battle.on_board(opponent(view.side))
    for unit in sorted(view.battle.reserve(view.side), key=lambda one: -view.listing(one).price * one.craft):
        if squares := entry_squares(view, unit):
            return Enter(
                unit.id, min(squares, key=lambda at: sum(king_moves(at, one.cell) for one in enemies))
            )
    return None


def merge(view: View) -> Merge | None:
    for unit in view.battle.units:
        if unit.side == view.side and unit.station == "hangar":
            for partner in partners(view, unit):
                if partner.carrier == unit.carrier:
                    return Merge((unit.id, partner.id))
    return None


def partners(view: View, unit: Unit) -> list[Unit]:
    """The other battered squadrons in play that it could merge with, and scrap little."""
    listing = view.listing(unit)
    if listing.ship_class != "fighter" or unit.craft > _BATTERED:
        return []
    most = min(_BATTERED, listing.rules.group + _MOST_SCRAPPED - unit.craft)
    alike = (one for one in view.battle.units if one.model == unit.model and one.side == unit.side)
    return [one for one in alike if one.id != unit.id and one.in_play and one.craft <= most]


def rendezvous(view: View, unit: Unit) -> Unit | None:
    """The carrier in which a battered squadron should meet another: theirs, or one that both can reach."""
    moves = view.listing(unit).rules.moves
    for partner in sorted(partners(view, unit), key=lambda one: one.on_board):
        for carrier in view.battle.on_board(view.side):
            near = max(king_moves(one.cell, carrier.cell) for one in (unit, partner)) <= moves
            if near and partner.carrier in (None, carrier.id) and not why_not_aboard(view, unit, carrier.id):
                return carrier
    return None


def awaits_partner(view: View, docked: Unit) -> bool:
    """Whether another squadron is on its way to this one's hangar."""
    carriers = (rendezvous(view, partner) for partner in partners(view, docked) if partner.on_board)
    return any(carrier and carrier.id == docked.carrier for carrier in carriers)
