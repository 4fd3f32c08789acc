"""Why a command cannot be given. `refusals.py` has every code, with its details and its meaning."""

from collections.abc import Sequence

from game.rules.core.grid import king_moves
from game.rules.core.refusal import Refusal, refusal
from game.rules.fleet import commands as order
from game.rules.fleet.battle import Stage, View
from game.rules.fleet.classes import Slot
from game.rules.fleet.combat.gunnery import blasting_guns, reach, salvos_left
from game.rules.fleet.combat.situation import is_scattered
from game.rules.fleet.commanders import order_in_force, why_not_appoint, why_not_order
from game.rules.fleet.deployment import why_not_deploy
from game.rules.fleet.hangar import why_not_aboard, why_not_merge
from game.rules.fleet.purchase import why_not_a_fleet, why_not_purchase
from game.rules.fleet.room import must_call, why_no_space, why_not_in_play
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
        case order.Appoint():
            return why_not_appoint(view, command.commander)
        case order.GiveOrder():
            return why_not_order(view, command.order)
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
        if unit.cell != view.battle.square or not waiting_ship(view, unit):
            return refusal("other_square", square=square_name(view.battle.square))
        if view.battle.ship is not None:
            return refusal("one_ship")
    return None


def waiting_ship(view: View, unit: Unit) -> Unit | None:
    """The ship whose turn an order to this unit would begin: the unit itself, or its carrier."""
    ship = unit if unit.carrier is None else view.battle.unit(unit.carrier)
    return ship if ship.turn == "waiting" and not view.listing(ship).rules.bay else None


def moves_of(view: View, unit: Unit) -> int:
    """How far it can go from where it is."""
    held = view.battle.terrain(unit.cell) == "gravity_well"
    return (1 if held else view.listing(unit).rules.moves) + order_in_force(view, unit.side).moves


def why_not_attack(view: View, unit: Unit) -> Refusal | None:
    """With whatever weapon."""
    if unit.arrived == view.battle.round and not view.listing(unit).rules.bay:
        return refusal("just_arrived")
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
    if (why := why_not_attack(view, unit)) or not weapon.salvos:
        return why
    if any(lock.slot == slot for lock in unit.locks) or (unit.turn == "acting" and slot in unit.fired):
        return refusal("weapon_busy")
    return None if salvos_left(unit, weapon) else refusal("no_salvos")


def _stages(command: order.Command) -> tuple[Stage, ...]:
    match command:
        case order.Buy() | order.Sell() | order.BuyFleet():
            return ("purchase",)
        case order.Place() | order.Deploy() | order.Reconsider():
            return ("deployment",)
        case order.Ready() | order.Appoint():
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
        # A public view has no reserve to judge by.
        idle = must_call(view) or (view.public and not battle.calls_of(view.side))
        return refusal("must_enter") if idle else None
    if isinstance(command, order.EndRound):
        return None
    if square is None:
        return refusal("no_square_open")
    waiting = [unit for unit in battle.at(square) if unit.side == view.side and unit.turn == "waiting"]
    if command.ship is not None:
        waiting = [unit for unit in waiting if unit.id == command.ship and waiting_ship(view, unit)]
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
    if sum(bool(waiting_ship(view, unit)) for unit in units) > 1:
        return refusal("one_ship")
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
        moves = moves_of(view, unit)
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
            if is_scattered(view, unit):
                return refusal("scattered")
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
    return why_not_attack(view, unit) if blasting_guns(view, unit, blast.cell) else refusal("out_of_range")


def _why_not_escort(view: View, unit: Unit, ship_id: int) -> Refusal | None:
    ship = view.battle.find(ship_id)
    if ship and ship.on_board and ship.side == view.side and ship.cell == unit.cell:
        listing = view.listing(ship)
        if not listing.rules.bay and any(weapon.salvos for weapon in listing.weapons):
            return None
    return refusal("nothing_to_escort")
