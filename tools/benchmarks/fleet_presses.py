"""The fewest presses by which a person gives a list of orders on the screen of a fleet battle."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.rules.fleet import commands as order
from game.rules.fleet.battle import View
from game.rules.fleet.combat.targeting import ready_weapons
from game.rules.fleet.combat.volleys import StandingOrders
from game.scenes.fleet.errands import errand
from game.scenes.fleet.selection import FleetSelection

Way = tuple[int, tuple[order.Command, ...]]
"""So many presses give these commands."""

_BY_A_PAGE = {order.Launch: 3, order.Merge: 4, order.Enter: 3, order.GiveOrder: 2}
"""To open it, to choose and to confirm or close."""


def presses(given: Sequence[tuple[View, order.Command]]) -> Counter[str]:
    """By the kind of command. Each comes with the view in which it was given."""
    counts, orders, at = Counter[str](), StandingOrders(), 0
    hand = FleetSelection(given[0][0], orders)
    while at < len(given):
        view, command = given[at]
        coming = [_gist(one) for _, one in given[at : at + 2]]
        ways = [
            (clicks + cost, len(commands), taken)
            for clicks, taken in _hands(hand.carried_to(view, orders), command)
            for cost, commands in _ways(taken, command)
            if [*map(_gist, commands)] == coming[: len(commands)]
        ]
        cost, covered, hand = min(ways, key=lambda way: way[0] - way[1])
        counts[type(given[at + covered - 1][1]).__name__] += cost
        at += covered
    return counts


def _gist(command: order.Command) -> object:
    match command:
        case order.Fire():
            return frozenset(command.shots)
        case order.Merge():
            return frozenset(command.units)
    return command


def _hands(hand: FleetSelection, command: order.Command) -> Iterator[tuple[int, FleetSelection]]:
    """What is in hand already, and after each click on the unit that is to act."""
    yield 0, hand
    if isinstance(command, order.Action):
        unit = hand.view.battle.unit(order.actors(command)[0])
        for clicks in (1, 2):
            hand = hand.picking(hand.view.battle.unit(unit.carrier or unit.id))
            yield clicks, hand


def _ways(hand: FleetSelection, command: order.Command) -> Iterator[Way]:
    if job := errand(hand):
        yield 1, job.commands
    if cost := _BY_A_PAGE.get(type(command)):
        yield cost, (command,)
    elif isinstance(command, order.EndTurn):
        offered = hand.view.battle.square or (command.square, command.ship) == (hand.square, hand.ship)
        yield 1 if offered else 2, (command,)
    elif isinstance(command, order.Move):
        yield from ((1, (move,)) for move in hand.moves.values())
        strikes = (hand.strike_at(one) for one in hand.quarry)
        yield from ((1, (one.move, one.fire)) for one in strikes if one)
    elif isinstance(command, order.Fire):
        yield 1, (hand.fire,)
        yield from ((1, (hand.fire_at(enemy),)) for enemy in hand.targets if not hand.strike_at(enemy))
        if hand.relocked:
            yield 2, (hand.relocked.fire,)
        if hand.single and hand.single.id == command.shots[0].unit:
            yield _weapon_by_weapon(hand, command), (command,)
    else:
        for option in hand.options.values():
            if command in option.choices:
                yield 1 + (len(option.choices) > 1 or isinstance(command, order.Blast)), (command,)


def _weapon_by_weapon(hand: FleetSelection, fire: order.Fire) -> int:
    """A press takes up the first weapon to be changed, each from there to the last has one, and one fires."""
    assert hand.single
    wanted = {shot.slot: shot for shot in fire.shots}
    slots = [weapon.slot for weapon in ready_weapons(hand.view, hand.single)]
    changed = [at for at, slot in enumerate(slots) if hand.shot_of(slot) != wanted.get(slot)]
    planned = {shot.slot for shot in hand.fire.shots if shot.lock}
    relocked = any(shot.lock != (shot.slot in planned) for shot in fire.shots)
    return (changed[-1] - changed[0] + 2 if changed else 0) + 1 + relocked
