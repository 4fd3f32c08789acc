"""Whether and how a ship gets at its target.

For the screens: `approach` gives the cell and the path to show before the player commits, and
`theatre.check(view, Attack(ship, target))` says why the Attack button is grey.
"""

from typing import NamedTuple

from game.rules.core.grid import FOUR_WAYS, Cell
from game.rules.core.refusal import Refusal, refusal
from game.rules.sea.chart import steps
from game.rules.sea.diplomacy.relations import breaks_its_word, check_war
from game.rules.sea.sailing.navigation import fairway, taken
from game.rules.sea.sailing.rigging import stats_of
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.world import View, World

UP, RIGHT, DOWN, LEFT = CLOCKWISE = FOUR_WAYS


class Approach(NamedTuple):
    cell: Cell
    """Where the ship fights from."""
    path: tuple[Cell, ...]
    """Without its own cell; empty if the target is in range."""


def bearing(target: Cell, ship: Cell) -> Cell:
    """The side of the target on which the ship lies. Each side has the diagonal anticlockwise of it."""
    right, up = ship[0] - target[0], target[1] - ship[1]
    if -right < up <= right:
        return RIGHT
    if -up <= right < up:
        return UP
    return LEFT if right <= up < -right else DOWN


def approach(view: View, ship: Ship, target: Ship) -> Approach | Refusal:
    world = view.world
    distance, attack_range = steps(ship.cell, target.cell), stats_of(world.catalogue, ship).range
    if distance <= attack_range:
        return Approach(ship.cell, ())
    if distance > ship.moves:
        return refusal("too_far", distance=distance, range=attack_range, moves=ship.moves)
    waters, passable = world.waters, fairway(world, ship)
    free = passable & ~taken(world, ship)
    first = CLOCKWISE.index(bearing(target.cell, ship.cell))
    for dx, dy in CLOCKWISE[first:] + CLOCKWISE[:first]:
        cell = target.cell[0] + dx, target.cell[1] + dy
        path = waters.path(ship.cell, cell, passable) if waters.bit(cell) & free else None
        if path and len(path) <= ship.moves + world.catalogue.tuning.fight.detour:
            return Approach(cell, path)
    return refusal("no_approach")


def check_target(world: World, target: Ship) -> Refusal | None:
    if target.protection:
        return refusal("target_protected", turns=target.protection)
    if world.town_at(target.cell):
        return refusal("target_in_port")
    return refusal("target_in_safe_water") if target.cell in world.scenario.safe else None


def check_attack(view: View, ship: Ship, number: int) -> Refusal | None:
    target = view.world.ship(number)
    if target is None:
        return refusal("no_such_target")
    if target.side == ship.side:
        return refusal("own_ship")
    if why := check_target(view.world, target):
        return why
    if not ship.durability:
        return refusal("wrecked")
    if ship.attacked:
        return refusal("already_attacked")
    if not any(card.durability for card in ship.cards):
        return refusal("no_usable_card")
    way = approach(view, ship, target)
    return way if isinstance(way, Refusal) else _check_peace(view.world, ship, target)


def _check_peace(world: World, ship: Ship, target: Ship) -> Refusal | None:
    """A duel is the captains' own affair, except in the target's home waters, or under a pact or truce."""
    at_home = world.land.plot(target.cell).owner == target.side
    grave = at_home or breaks_its_word(world, ship.side, target.side)
    return check_war(world, ship.side, target.side) if grave else None
