"""The policy of monsters and neutral ships: they keep to their waters, and the aggressive ones hunt there."""

from game.ai.duel.levels import PLAYERS
from game.ai.policy import Thinking
from game.rules.core.contract import WILD
from game.rules.core.dice import Dice
from game.rules.core.grid import Cell
from game.rules.sea.chart import steps
from game.rules.sea.commands import Anchor, Attack, Command, EndTurn, Sail
from game.rules.sea.duels.approach import check_attack, check_target
from game.rules.sea.duels.fight import duel_view
from game.rules.sea.sailing.navigation import reach
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.world import View

_DUELLIST = "easy"
_IDLE_ROUNDS = 3
"""A monster with nothing to hunt stirs once in so many rounds."""


def decide(view: View, dice: Dice) -> Thinking[Command]:
    if duel := duel_view(view):
        return (yield from PLAYERS[_DUELLIST](duel, dice))
    yield
    world = view.world
    for ship in view.fleet:
        kind = world.catalogue.wild[ship.kind]
        if ship.protection or ship.attacked:
            continue
        prey = _prey(view, ship) if ship.aggressive else []
        for target in prey:
            if not check_attack(view, ship, target.id):
                return Attack(ship.id, target.id)
        restless = prey or not kind.monster or (world.round + ship.id) % _IDLE_ROUNDS == 0
        if restless and ship.moves and ship.moves == ship.speed(world.catalogue):
            cell = _next_cell(view, ship, prey, dice)
            return Sail(ship.id, cell) if cell else Anchor(ship.id)
    return EndTurn()


def _prey(view: View, ship: Ship) -> list[Ship]:
    """Those that it sees itself, in or near its waters, the nearest first."""
    world, kind = view.world, view.world.catalogue.wild[ship.kind]
    found = [
        other
        for other in world.ships
        if other.side != WILD
        and steps(ship.cell, other.cell) <= kind.sight
        and steps(_home(ship), other.cell) <= kind.roams + kind.range
        and not check_target(world, other)
    ]
    return sorted(found, key=lambda other: steps(ship.cell, other.cell))


def _next_cell(view: View, ship: Ship, prey: list[Ship], dice: Dice) -> Cell | None:
    """It stays out of safe water and harbour mouths, where it would be a nuisance that nobody could move."""
    world, roams = view.world, view.world.catalogue.wild[ship.kind].roams
    waters = world.waters
    shunned = waters.area(world.scenario.safe) | waters.beside(waters.area(town.cell for town in world.towns))
    cells = [cell for cell in reach(view, ship) if not waters.bit(cell) & shunned]
    if not (haunts := [cell for cell in cells if steps(_home(ship), cell) <= roams]):
        homeward = [cell for cell in cells if steps(_home(ship), cell) < steps(_home(ship), ship.cell)]
        return min(homeward, key=lambda cell: steps(_home(ship), cell), default=None)
    return min(haunts, key=lambda cell: steps(cell, prey[0].cell)) if prey else dice.pick(haunts)


def _home(ship: Ship) -> Cell:
    return ship.lair.cell if ship.lair else ship.cell
