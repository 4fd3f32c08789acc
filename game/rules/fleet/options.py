"""What can be done, as actions with their legal commands, and for each that cannot, why."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from game.rules.core.refusal import Refusal
from game.rules.fleet import commands as order
from game.rules.fleet.battle import View
from game.rules.fleet.combat.targeting import fire_at, ready_weapons
from game.rules.fleet.commanders import orders_left
from game.rules.fleet.deployment import automatic_deployment
from game.rules.fleet.legality import check, waiting_ship
from game.rules.fleet.purchase import on_sale
from game.rules.fleet.scenario import opponent
from game.rules.fleet.squares import destinations, waiting_squares
from game.rules.fleet.suggestion import suggested_fleet
from game.rules.fleet.unit import PREFERENCES, Unit

_NOBODY = 0
"""Stands in for a target when there is none, so that `check` says what is lacking."""


class Option(Struct, frozen=True):
    action: str
    unit: int | None
    choices: list[order.Command]
    why_not: Refusal | None
    """Set when there are no choices."""

    def commands(self) -> list[order.Command]:
        return self.choices


def options(view: View) -> list[Option]:
    """Each action that has a legal command. Of all the ways to split fire, only the plain ones are listed."""
    if view.battle.outcome or view.battle.turn != view.side:
        return []
    found = list(_side_options(view))
    for unit in view.battle.units:
        if unit.side == view.side and (unit.station == "reserve" or unit.in_play):
            found += actions(view, unit).values()
    return [option for option in found if option.choices]


def actions(view: View, unit: Unit) -> dict[str, Option]:
    """The buttons for one of the side's units, with those that are disabled, by action.

    In deployment: place, stow, recall. In reserve: enter. Docked: launch, merge. On the board: move, fire,
    lock, intercept, escort, dock, blast, withdraw and prefer, as far as they suit its model.
    """
    if view.battle.stage != "turn":
        candidates = _placings(view, unit)
    elif unit.station == "reserve":
        candidates = {
            "enter": [order.Enter(unit.id, one) for one in view.battle.scenario.home_row(view.side)]
        }
    elif unit.station == "hangar":
        candidates = {"launch": [order.Launch(unit.id)], "merge": _merges(view, unit)}
    else:
        candidates = _manoeuvres(view, unit) | _attacks(view, unit)
    return {action: _option(view, action, unit.id, commands) for action, commands in candidates.items()}


def _option(view: View, action: str, unit: int | None, candidates: Iterable[order.Command]) -> Option:
    verdicts = [(command, check(view, command)) for command in candidates]
    choices = [command for command, why in verdicts if not why]
    return Option(action, unit, choices, verdicts[0][1] if verdicts and not choices else None)


def _side_options(view: View) -> Iterator[Option]:
    battle = view.battle
    candidates: dict[str, list[order.Command]]
    if battle.stage == "purchase":
        candidates = {
            "buy": [order.Buy(listing.id) for listing in on_sale(view)],
            "sell": [order.Sell(model) for model in sorted(battle.basket)],
            "suggest": [suggested_fleet(view)],
            "ready": [order.Ready()],
        }
    elif battle.stage == "deployment":
        candidates = {
            "deploy": [automatic_deployment(view)],
            "reconsider": [order.Reconsider()],
            "ready": [order.Ready()],
        }
    else:
        squares = waiting_squares(view, view.side) if battle.square is None else []
        ships = [one for one in battle.on_board(view.side) if one.cell in squares and waiting_ship(view, one)]
        passes = [order.EndTurn(one.cell, one.id) for one in ships]
        passes += [order.EndTurn(cell) for cell in squares if all(one.cell != cell for one in ships)]
        candidates = {
            "end_turn": [order.EndTurn(), *passes],
            "end_round": [order.EndRound()],
            "order": [order.GiveOrder(number) for number in orders_left(view, view.side)],
        }
    if battle.stage != "turn":
        others = (name for name in view.register.commanders if name != battle.commanders.get(view.side))
        candidates["appoint"] = [order.Appoint(name) for name in others]
    return (_option(view, action, None, commands) for action, commands in candidates.items())


def _placings(view: View, unit: Unit) -> dict[str, list[order.Command]]:
    placings: dict[str, list[order.Command]] = {
        "place": [order.Place(unit.id, cell) for cell in view.battle.scenario.home_row(view.side)]
    }
    if view.listing(unit).rules.bay:
        carriers = _carriers(view, unit, view.battle.on_board(view.side))
        placings["stow"] = [order.Place(unit.id, carrier=carrier) for carrier in carriers]
    if unit.in_play:
        placings["recall"] = [order.Place(unit.id)]
    return placings


def _carriers(view: View, unit: Unit, among: Iterable[Unit]) -> list[int]:
    bay = view.listing(unit).rules.bay
    return [one.id for one in among if bay and view.listing(one).room(bay)] or [_NOBODY]


def _merges(view: View, unit: Unit) -> list[order.Command]:
    """With each other squadron of the hangar, and with all of its own model."""
    others = [one for one in view.battle.docked_in(unit.carrier or _NOBODY) if one.id != unit.id]
    alike = [one.id for one in others if one.model == unit.model]
    partners: list[tuple[int, ...]] = [(one.id,) for one in others]
    if len(alike) > 1:
        partners.append(tuple(alike))
    return [order.Merge((unit.id, *rest)) for rest in partners or [()]]


def _manoeuvres(view: View, unit: Unit) -> dict[str, list[order.Command]]:
    listing, battle = view.listing(unit), view.battle
    friends = [one for one in battle.at(unit.cell) if one.side == view.side]
    cells = destinations(view, unit) or [
        one for one in battle.scenario.within(unit.cell, 1) if one != unit.cell
    ]
    found: dict[str, list[order.Command]] = {"move": [order.Move((unit.id,), cell) for cell in cells]}
    if listing.ship_class == "fighter":
        found["intercept"] = [order.Intercept(unit.id)]
        found["escort"] = [order.Escort(unit.id, one.id) for one in friends or [unit]]
    if listing.rules.bay:
        found["dock"] = [order.Dock(unit.id, carrier) for carrier in _carriers(view, unit, friends)]
    else:
        rocks = [one for one in battle.scenario.within(unit.cell, 1) if battle.terrain(one) == "asteroids"]
        found["blast"] = [order.Blast(unit.id, cell) for cell in rocks or [unit.cell]]
        found["prefer"] = [order.Prefer((unit.id,), one) for one in PREFERENCES if one != unit.preference]
    found["withdraw"] = [order.Withdraw(unit.id)]
    return found


def _attacks(view: View, unit: Unit) -> dict[str, list[order.Command]]:
    weapons, enemies = view.listing(unit).weapons, view.battle.on_board(opponent(view.side))
    found: dict[str, list[order.Command]] = {}
    if weapons:
        volleys = [fire for enemy in enemies if (fire := fire_at(view, [unit], enemy)).shots]
        weapon = next(iter(ready_weapons(view, unit)), weapons[0])
        found["fire"] = [*volleys] or [order.Fire((order.Shot(unit.id, weapon.slot, _NOBODY),))]
    if racks := [weapon.slot for weapon in weapons if weapon.salvos]:
        targets = [enemy.id for enemy in enemies] or [_NOBODY]
        found["lock"] = [
            order.Fire((order.Shot(unit.id, slot, at, True),)) for slot in racks for at in targets
        ]
    return found
