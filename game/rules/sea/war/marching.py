"""Troops on the move: step by step through the fog, into ships and out of them, and into towns."""

from game.rules.core.grid import Cell
from game.rules.sea.chart import steps
from game.rules.sea.enemies import enemies_along, unseen_enemies
from game.rules.sea.events import Embarked, Event, Landed, Marched, Obstacle, Stopped
from game.rules.sea.fog import view_for
from game.rules.sea.play import Play
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.war.capture import take_town
from game.rules.sea.war.footpaths import check_entry, efforts, moves_after, route_to
from game.rules.sea.war.troop import Troop


def march_on(play: Play, troop: Troop, *, just_given: bool) -> None:
    """Towards where it is bound, until its moves are spent, the way is barred or it sights an enemy.

    Only an order that was `just_given` takes it past an enemy that its side can see.
    """
    world, goal = play.world, troop.bound
    if goal is None or not troop.moves:
        return
    known = view_for(world, troop.side).world
    route = None if check_entry(known, troop, goal) else route_to(known, troop, goal)
    if route is None:
        stop_short(play, troop, "no_way")
        return
    if not just_given and enemies_along(known, troop, (troop.cell, *route.path[: route.this_turn])):
        stop_short(play, troop, "enemy")
        return
    sight, unseen = troop.sight(world.catalogue), unseen_enemies(world, troop)
    trail = [troop.cell]
    stop: Obstacle | None = None
    news: list[Event] = []
    for cell in route.path or (goal,):
        if not troop.moves or stop:
            break
        town = world.town_at(cell)
        if check_entry(world, troop, cell) or (town and town.side != troop.side and cell != goal):
            stop = "no_way"
            break
        news += _step(play, troop, cell)
        trail.append(cell)
        if cell != goal and any(steps(cell, foe.cell) <= sight for foe in unseen):
            stop = "enemy"
    _finish(play, troop, trail, news)
    if stop:
        stop_short(play, troop, stop)


def stop_short(play: Play, troop: Troop, why: Obstacle) -> None:
    """An automatic engineer whose way is only barred looks for other work in its next turn."""
    troop.bound, troop.automatic = None, troop.automatic and why != "enemy"
    play.tell(troop.side, Stopped(troop.id, why))


def advance(play: Play, troop: Troop, cell: Cell) -> None:
    """One step, which is known to be free."""
    trail = [troop.cell, cell]
    _finish(play, troop, trail, _step(play, troop, cell))


def embark(play: Play, troop: Troop, ship: Ship) -> None:
    if ship.cell == troop.cell:
        troop.moves -= 1
        _board(play, troop, ship)
    else:
        advance(play, troop, ship.cell)


def _step(play: Play, troop: Troop, cell: Cell) -> list[Event]:
    landed: list[Event] = [] if troop.aboard is None else [Landed(troop.id)]
    troop.moves = moves_after(play.world, troop, cell)
    troop.cell, troop.aboard = cell, None
    return landed + play.look(troop.side, [(cell, troop.sight(play.world.catalogue))])


def _finish(play: Play, troop: Troop, trail: list[Cell], news: list[Event]) -> None:
    world = play.world
    if len(trail) == 1:
        return
    if troop.cell == troop.bound:
        troop.bound = None
    if trail[0] != trail[1]:
        play.show_move(troop, trail, Marched)
    play.events[troop.side] += news
    if troop.cell not in efforts(world):
        _board(play, troop, world.ships_at(troop.cell)[0])
    elif (town := world.town_at(troop.cell)) and town.side != troop.side:
        take_town(play, town, troop)


def _board(play: Play, troop: Troop, ship: Ship) -> None:
    troop.aboard = ship.id
    play.tell(troop.side, Embarked(troop.id, ship.id))
