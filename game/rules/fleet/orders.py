"""Carries out a command that has been checked."""

from collections import Counter

from game.rules.core.grid import Cell
from game.rules.fleet import commands as order
from game.rules.fleet import events as event
from game.rules.fleet import reserves, turns
from game.rules.fleet.battle import GivenOrder
from game.rules.fleet.classes import Slot
from game.rules.fleet.combat import fire, losses
from game.rules.fleet.combat.integrity import Integrity
from game.rules.fleet.combat.situation import is_scattered
from game.rules.fleet.commanders import order_in_force
from game.rules.fleet.deployment import deploy
from game.rules.fleet.events import contact
from game.rules.fleet.hangar import merger
from game.rules.fleet.legality import waiting_ship
from game.rules.fleet.muster import muster
from game.rules.fleet.play import Play
from game.rules.fleet.purchase import basket_after
from game.rules.fleet.scenario import SIDES, opponent
from game.rules.fleet.unit import Unit


def carry_out(play: Play, command: order.Command) -> None:
    battle, side = play.battle, play.battle.turn
    match command:
        case (
            order.Buy()
            | order.Sell()
            | order.BuyFleet()
            | order.Appoint()
            | order.Place()
            | order.Deploy()
            | order.Reconsider()
        ):
            _prepare(play, command)
        case order.Ready():
            _ready(play)
        case order.Merge():
            _merge(play, [battle.unit(one) for one in command.units])
        case order.Enter():
            reserves.call(play, battle.unit(command.unit), command.cell)
        case order.GiveOrder():
            _give_order(play, command.order)
        case order.Prefer():
            for one in command.units:
                battle.unit(one).preference = command.preference
            play.tell(event.Preferred(command.units, command.preference), only=side)
        case order.EndTurn():
            if battle.square is None and command.square is not None:
                _pass(play, command.square, command.ship)
            turns.close_square(play)
            turns.next_turn(play)
        case order.EndRound():
            turns.pass_the_rest(play)
            turns.next_turn(play)
        case order.Concede():
            turns.end(play, opponent(side), "conceded")
        case _:
            _act(play, command)
            turns.judge(play)


def _prepare(
    play: Play, command: order.Purchase | order.Appoint | order.Place | order.Deploy | order.Reconsider
) -> None:
    battle = play.battle
    match command:
        case order.Place() | order.Deploy():
            deploy(play.truth, command)
        case order.Reconsider():
            battle.stage = "purchase"
            battle.units = [unit for unit in battle.units if unit.side != battle.turn]
        case order.Appoint():
            battle.commanders[battle.turn] = command.commander
        case _:
            battle.basket = basket_after(play.truth, command)
            if isinstance(command, order.BuyFleet) and command.commander:
                battle.commanders[battle.turn] = command.commander
    play.tell(event.FleetChanged(battle.turn), only=battle.turn)


def _ready(play: Play) -> None:
    battle, side = play.battle, play.battle.turn
    if battle.stage == "purchase":
        battle.stage = "deployment"
        battle.units += muster(play.truth, play.dice)
        play.tell(event.FleetChanged(side), only=side)
        return
    battle.basket = {}
    play.tell(event.Deployed(side))
    if side == SIDES[0]:
        battle.stage, battle.turn = "purchase", opponent(side)
    else:
        battle.stage = "turn"
        turns.begin_round(play)


def _give_order(play: Play, number: int) -> None:
    battle, side = play.battle, play.battle.turn
    battle.orders += (GivenOrder(side, number, battle.round),)
    play.tell(event.OrderGiven(side, battle.commanders[side], number))
    if order_in_force(play.truth, side).breaks_locks:
        for unit in battle.on_board(side):
            losses.break_locks_on(play, unit)


def _pass(play: Play, square: Cell, named: int | None) -> None:
    turns.open_square(play, square)
    for unit in play.battle.at(square):
        if unit.side == play.battle.turn and named in (None, unit.id) and waiting_ship(play.truth, unit):
            turns.take_up(play, unit)
            return


def _act(play: Play, action: order.Action) -> None:
    battle = play.battle
    unit = battle.unit(order.actors(action)[0])
    if battle.square is None:
        turns.open_square(play, unit.cell)
    for one in order.actors(action):
        if ship := waiting_ship(play.truth, battle.unit(one)):
            turns.take_up(play, ship)
    match action:
        case order.Move():
            for one in action.units:
                _move(play, battle.unit(one), action.cell)
        case order.Fire():
            fire.attack(play, action)
        case order.Blast():
            fire.blast(play, unit, action.cell)
        case order.Intercept():
            unit.intercepting = True
            unit.finish_turn()
            play.tell(event.Intercepting(contact(unit)))
        case order.Escort():
            unit.escorting = action.ship
            unit.finish_turn()
            play.tell(event.Escorting(contact(unit), contact(battle.unit(action.ship))))
        case order.Dock():
            play.tell(event.Docked(contact(unit), contact(battle.unit(action.carrier))))
            _break_locks(play, unit)
            if is_scattered(play.truth, unit):
                unit.formed = unit.craft
            unit.station, unit.carrier = "hangar", action.carrier
            unit.finish_turn()
            losses.leave_board(play, unit)
        case order.Launch():
            assert unit.carrier is not None
            play.tell(event.Launched(contact(unit), contact(battle.unit(unit.carrier))))
            unit.station, unit.carrier = "board", None
        case order.Withdraw():
            losses.withdraw(play, unit)


def _move(play: Play, unit: Unit, cell: Cell) -> None:
    _break_locks(play, unit)
    play.tell(event.Moved(contact(unit), cell))
    unit.moved, unit.last_moved = True, play.battle.round
    for one in (unit, *play.battle.docked_in(unit.id)):
        one.cell = cell


def _break_locks(play: Play, unit: Unit) -> None:
    for lock in unit.locks:
        play.tell(event.LockBroken(contact(unit), lock.slot))
    unit.locks = ()


def _merge(play: Play, squadrons: list[Unit]) -> None:
    """It keeps the most damaged craft, the emptiest racks and the latest turn of them all."""
    first, absorbed = squadrons[0], tuple(unit.id for unit in squadrons[1:])
    merged = merger(play.truth, squadrons)
    worst = min(map(play.integrity, squadrons), key=lambda one: (one.hull, one.shields))
    spent: Counter[Slot] = Counter()
    for unit in squadrons:
        spent |= Counter(unit.salvos_spent)
        play.state.integrity.pop(unit.id, None)
    first.formed, first.salvos_spent = merged.craft, tuple(spent.elements())
    if len({unit.turn for unit in squadrons}) > 1:
        first.turn = "done"
    play.set_integrity(first, Integrity(merged.craft, worst.shields, worst.hull))
    play.battle.units = [unit for unit in play.battle.units if unit.id not in absorbed]
    play.tell(event.Merged(contact(first), absorbed, merged.scrapped, merged.points_freed), only=first.side)
