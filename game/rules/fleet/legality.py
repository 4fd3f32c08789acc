"""Why a command cannot be given. `refusals.py` has every code, with its details and its meaning."""

from collections.abc import Sequence

from game.rules.core.grid import king_moves
from game.rules.core.refusal import Refusal, refusal
from game.rules.fleet import commands as order
from game.rules.fleet.battle import Stage, View
from game.rules.fleet.classes import Slot
from game.rules.fleet.combat.gunnery import blasting_guns, reach, salvos_left
from game.rules.fleet.deployment import why_not_deploy
from game.rules.fleet.hangar import why_not_aboard, why_not_merge
from game.rules.fleet.purchase import why_not_a_fleet, why_not_purchase
from game.rules.fleet.room import why_no_space, why_not_in_play
from game.rules.fleet.scenario import square_name
from game.rules.fleet.unit import Unit


def check(view: View, command: order.Command) -> Refusal | None:
    battle = view.battle
    if battle.outcome:
        return refusal("game_over")
    if battle.turn != view.side:
        return refusal("not_your_turn")
    if battle.stage not in _stages(command):
        return refusal("wrong_stage")
    match command:
        case order.Buy() | order.Sell() | order.BuyFleet():
            return why_not_purchase(view, command)
        case order.Place() | order.Deploy():
            return why_not_deploy(view, command)
        case order.Ready():
            return _why_not_ready(view)
        case order.Merge():
            return why_not_merge(view, command)
        case order.Enter():
            return _why_not_enter(view, command)
        case order.Prefer():
            return _why_not_named(view, command.units)
        case order.EndTurn() | order.EndRound():
            return _why_not_end(view, command)
        case order.Concede() | order.Reconsider():
            return None
        case _:
            return _why_not_action(view, command)


def why_not_act(view: View, unit: Unit) -> Refusal | None:
    """Why one of the side's units can be given no order at all, in the side's turn."""
    if not unit.in_play:
        return refusal("not_on_board")
    if unit.turn == "done":
        return refusal("turn_over")
    if unit.turn == "waiting" and view.battle.square is not None:
        return refusal("other_square", square=square_name(view.battle.square))
    return None


def why_not_move(view: View, unit: Unit) -> Refusal | None:
    """Wherever to."""
    if unit.attacked:
        return refusal("moving_after_firing")
    if unit.moved:
        return refusal("already_moved")
    if view.listing(unit).rules.ponderous and unit.last_moved == view.battle.round - 1:
        return refusal("recharging")
    return None


def why_not_fire(view: View, unit: Unit, slot: Slot) -> Refusal | None:
    """Why this weapon cannot be used, at whatever target."""
    weapon = view.listing(unit).weapon(slot)
    if not weapon:
        return refusal("no_such_weapon")
    if not weapon.salvos:
        return None
    if any(lock.slot == slot for lock in unit.locks) or (unit.turn == "acting" and slot in unit.fired):
        return refusal("weapon_busy")
    return None if salvos_left(unit, weapon) else refusal("no_salvos")


def _stages(command: order.Command) -> tuple[Stage, ...]:
    match command:
        case order.Buy() | order.Sell() | order.BuyFleet():
            return ("purchase",)
        case order.Place() | order.Deploy() | order.Reconsider():
            return ("deployment",)
        case order.Ready():
            return ("purchase", "deployment")
        case order.Concede():
            return ("purchase", "deployment", "turn")
        case _:
            return ("turn",)


def _why_not_ready(view: View) -> Refusal | None:
    if view.battle.stage == "purchase":
        return why_not_a_fleet(view)
    return None if view.battle.on_board(view.side) else refusal("nothing_deployed")


def _why_not_named(view: View, units: Sequence[int]) -> Refusal | None:
    if not units:
        return refusal("no_orders")
    if len(set(units)) < len(units):
        return refusal("ordered_twice")
    if any(not (unit := view.battle.find(one)) or unit.side != view.side for one in units):
        return refusal("no_such_unit")
    return None


def _why_not_enter(view: View, enter: order.Enter) -> Refusal | None:
    if why := _why_not_named(view, [enter.unit]):
        return why
    unit = view.battle.unit(enter.unit)
    if unit.station != "reserve":
        return refusal("not_in_reserve")
    if enter.cell not in view.battle.scenario.home_row(view.side):
        return refusal("not_home_row")
    return why_not_in_play(view, unit) or why_no_space(view, view.listing(unit).rules.slots, enter.cell)


def _why_not_end(view: View, command: order.EndTurn | order.EndRound) -> Refusal | None:
    battle = view.battle
    square = command.square if isinstance(command, order.EndTurn) else None
    if battle.square is not None:
        return (
            None
            if square in (None, battle.square)
            else refusal("other_square", square=square_name(battle.square))
        )
    if not battle.on_board(view.side):
        return refusal("must_enter")
    if isinstance(command, order.EndRound):
        return None
    if square is None:
        return refusal("no_square_open")
    waiting = any(unit.side == view.side and unit.turn == "waiting" for unit in battle.at(square))
    return None if waiting else refusal("nobody_waiting")


def _why_not_action(view: View, action: order.Action) -> Refusal | None:
    named = order.actors(action)
    if why := _why_not_named(view, named):
        return why
    units = [view.battle.unit(one) for one in named]
    for unit in units:
        if isinstance(action, order.Move) and unit.attacked:
            return why_not_move(view, unit)
        if why := why_not_act(view, unit):
            return why
        if not unit.on_board and not isinstance(action, order.Launch):
            return refusal("not_on_board")
        if view.battle.square is None and unit.cell != units[0].cell:
            return refusal("other_square", square=square_name(units[0].cell))
    match action:
        case order.Move():
            return _why_not_go(view, units, action)
        case order.Fire():
            if len({(shot.unit, shot.slot) for shot in action.shots}) < len(action.shots):
                return refusal("ordered_twice")
            return next(filter(None, (_why_not_shoot(view, shot) for shot in action.shots)), None)
        case _:
            return _why_not_deed(view, units[0], action)


def _why_not_go(view: View, units: Sequence[Unit], move: order.Move) -> Refusal | None:
    for unit in units:
        moves = view.listing(unit).rules.moves
        if why := why_not_move(view, unit):
            return why
        if move.cell not in view.battle.scenario:
            return refusal("off_board")
        if move.cell == unit.cell:
            return refusal("already_there")
        if king_moves(unit.cell, move.cell) > moves:
            return refusal("too_far", moves=moves)
    return why_no_space(view, sum(view.listing(unit).rules.slots for unit in units), move.cell)


def _why_not_shoot(view: View, shot: order.Shot) -> Refusal | None:
    unit, target = view.battle.unit(shot.unit), view.battle.find(shot.target)
    if why := why_not_fire(view, unit, shot.slot):
        return why
    if not target or target.side == view.side or not target.on_board:
        return refusal("no_target")
    if shot.lock:
        weapon = view.listing(unit).weapon(shot.slot)
        if not weapon or not weapon.salvos:
            return refusal("cannot_lock")
        if king_moves(unit.cell, target.cell) > reach(weapon.kind):
            return refusal("out_of_range")
    return None


def _why_not_deed(view: View, unit: Unit, deed: order.Deed) -> Refusal | None:
    match deed:
        case order.Blast():
            return _why_not_blast(view, unit, deed)
        case order.Intercept() | order.Escort():
            if view.listing(unit).ship_class != "fighter":
                return refusal("not_a_squadron")
            return _why_not_escort(view, unit, deed.ship) if isinstance(deed, order.Escort) else None
        case order.Dock():
            why = why_not_aboard(view, unit, deed.carrier)
            return why or (
                None if view.battle.unit(deed.carrier).cell == unit.cell else refusal("no_carrier")
            )
        case order.Launch():
            return None if unit.station == "hangar" else refusal("not_docked")
        case order.Withdraw():
            if unit.cell not in view.battle.scenario.home_row(view.side):
                return refusal("not_home_row")
            return refusal("already_moved") if unit.moved else None


def _why_not_blast(view: View, unit: Unit, blast: order.Blast) -> Refusal | None:
    if view.listing(unit).rules.bay:
        return refusal("not_a_ship")
    if blast.cell not in view.battle.scenario or view.battle.terrain(blast.cell) != "asteroids":
        return refusal("no_asteroids")
    return None if blasting_guns(view, unit, blast.cell) else refusal("out_of_range")


def _why_not_escort(view: View, unit: Unit, ship_id: int) -> Refusal | None:
    ship = view.battle.find(ship_id)
    if ship and ship.on_board and ship.side == view.side and ship.cell == unit.cell:
        listing = view.listing(ship)
        if not listing.rules.bay and any(weapon.salvos for weapon in listing.weapons):
            return None
    return refusal("nothing_to_escort")
