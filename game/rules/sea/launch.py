"""New ships, troops and creatures."""

from collections import Counter

from game.rules.core.contract import WILD
from game.rules.core.grid import Cell
from game.rules.sea.events import Appeared
from game.rules.sea.play import Play
from game.rules.sea.sailing.rigging import fill_hand
from game.rules.sea.sailing.ship import Captain, Lair, Ship, Stowed
from game.rules.sea.scenario import MOST_FACTIONS
from game.rules.sea.war.troop import RANKS, Troop, health_at
from game.rules.sea.world import World


def launch(world: World, side: int, kind: str, cell: Cell, name: str = "") -> Ship:
    catalogue, faction = world.catalogue, world.factions[side]
    hull, number = catalogue.hull(kind), _next_id(world, side)
    monster = kind in catalogue.wild and catalogue.wild[kind].monster
    ship = Ship(
        id=number,
        side=side,
        kind=kind,
        name=name or (hull.name if side == WILD else _ship_name(world, side)),
        cell=cell,
        durability=hull.durability,
        captain=None if monster else _captain(world, side),
        flag="" if monster else catalogue.tuning.starting_flag,
        cards=new_cards(world, kind),
    )
    fill_hand(ship)
    faction.launched += 1
    world.ships.append(ship)
    return ship


def muster(world: World, side: int, kind: str, cell: Cell, drill: int = 0) -> Troop:
    """`drill` is added to the starting rank."""
    rank = min(len(RANKS) - 1, world.catalogue.tuning.war.starting_rank + drill)
    troop = Troop(
        id=_next_id(world, side), side=side, kind=kind, cell=cell, rank=rank, health=health_at(rank)
    )
    world.factions[side].launched += 1
    world.troops.append(troop)
    return troop


def new_cards(world: World, kind: str) -> tuple[Stowed, ...]:
    cards = world.armoury.cards
    return tuple(Stowed(card, cards[card].durability) for card in world.catalogue.hull(kind).cards)


def spawn_those_due(play: Play) -> None:
    """A spawn point on which a ship lies waits until it is free."""
    world = play.world
    for number, due in sorted(world.respawns.items()):
        spawn = world.scenario.spawns[number]
        if due > world.round or world.ships_at(spawn.cell):
            continue
        del world.respawns[number]
        kind, ship = world.catalogue.wild[spawn.kind], launch(world, WILD, spawn.kind, spawn.cell, spawn.name)
        ship.aggressive, ship.purse, ship.lair = (
            spawn.aggressive,
            kind.purse,
            Lair(number, spawn.every, spawn.cell),
        )
        ship.attacked = True
        ship.flag = kind.flag or ship.flag
        if kind.cargo:
            ship.stow(play.dice.pick(kind.cargo), kind.hold)
        play.show(ship, Appeared)


def _next_id(world: World, side: int) -> int:
    """Each side numbers its own units, so that an id tells nothing of what the others have made."""
    return world.factions[side].launched * (MOST_FACTIONS + 1) + side


def _ship_name(world: World, side: int) -> str:
    names = world.catalogue.names.ships
    first = world.factions[side].launched * MOST_FACTIONS + side - 1
    in_turn = [names[(first + later * MOST_FACTIONS) % len(names)] for later in range(len(names))]
    used = {ship.name for ship in world.fleet(side)}
    return next((name for name in in_turn if name not in used), in_turn[0])


def _captain(world: World, side: int) -> Captain:
    """The next face in turn that is rarest in the fleet. Each side has its own share of a face's names."""
    busts, aboard = (
        sorted(world.catalogue.captains),
        [one.captain for one in world.fleet(side) if one.captain],
    )
    first = (world.factions[side].launched + 3 * (side - 1)) % len(busts)
    faces = Counter(captain.bust for captain in aboard)
    bust = min(busts[first:] + busts[:first], key=faces.__getitem__)
    names, sides = world.catalogue.captains[bust].names, MOST_FACTIONS + 1
    own = (side - 1) % sides
    in_turn = [names[(own + later * sides) % len(names)] for later in range(len(names))]
    used = {captain.name for captain in aboard}
    return Captain(next((name for name in in_turn if name not in used), in_turn[0]), bust)
