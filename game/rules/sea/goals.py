"""How a game is won. For the screens: `progress` and `points`, and each rival's `standing`."""

from typing import NamedTuple

from game.rules.core.contract import ROUND_LIMIT, WILD, Outcome
from game.rules.sea.events import GameEnded
from game.rules.sea.history import note_fortunes, strength
from game.rules.sea.play import Play
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.scenario import Objective, Scenario
from game.rules.sea.world import View, World

LAST_AFLOAT = "last_afloat"


class Points(NamedTuple):
    treasury: int
    fleet: int
    """Ships and troops count as half of their price, and buildings as all of theirs."""
    ports: int
    renown: int

    @property
    def total(self) -> int:
        return sum(self)


class Progress(NamedTuple):
    objective: Objective
    have: int
    """Capitals, gold, or for the other two goals points."""
    need: int | None
    """None where no amount wins at once."""
    rounds_left: int
    """With this one."""
    rivals: dict[int, int]
    """What each rival that is still in the game had when the round began."""


def points(world: World, side: int) -> Points:
    catalogue, faction, towns = world.catalogue, world.factions[side], world.towns_of(side)
    tuning = catalogue.tuning.goal
    buildings = [catalogue.buildings[name] for town in towns for name in town.buildings]
    works = sum(building.price for building in buildings if not building.palace)
    return Points(
        treasury=faction.gold * tuning.treasury_percent // 100 // tuning.gold_per_point,
        fleet=strength(world, side) // 2 // tuning.gold_per_point,
        ports=len(towns) * tuning.points_per_port + works // tuning.gold_per_point,
        renown=faction.renown,
    )


def progress(view: View) -> Progress:
    world, scenario = view.world, view.world.scenario
    need = _needed(scenario)
    rivals = {side: world.factions[side].standing for side in contenders(world) if side != view.side}
    rounds_left = scenario.round_limit - world.round + 1
    return Progress(scenario.objective, _standing(world, view.side), need, rounds_left, rivals)


def contenders(world: World) -> list[int]:
    return [faction.side for faction in world.factions if faction.side != WILD and not faction.out]


def announce_standings(world: World) -> None:
    for side in world.scenario.sides:
        world.factions[side].standing = _standing(world, side)
    note_fortunes(world)


def judge(play: Play) -> None:
    """After every command, and before standing orders can spend what has won.

    The death of the quarry is judged where it happens.
    """
    world, scenario = play.world, play.world.scenario
    left = contenders(world)
    need = _needed(scenario)
    if need and (there := {side: have for side in left if (have := _standing(world, side)) >= need}):
        win(play, _leader(there), scenario.objective)
    elif len(left) <= 1:
        win(play, left[0] if left else None, LAST_AFLOAT)


def judge_on_points(play: Play) -> None:
    """At the round limit, whatever the goal. A shared lead is a draw."""
    scores = {side: points(play.world, side).total for side in contenders(play.world)}
    win(play, _leader(scores), ROUND_LIMIT)


def is_quarry(world: World, ship: Ship) -> bool:
    """An unnamed creature goes by the name of its kind, which may be the quarry's too."""
    scenario = world.scenario
    from_the_lair = ship.lair is None or scenario.lair in (None, ship.lair.cell)
    return (ship.side, ship.name) == (WILD, scenario.quarry) and from_the_lair


def win(play: Play, winner: int | None, reason: str) -> None:
    world = play.world
    if world.outcome is None:
        world.outcome = Outcome(winner, reason, world.round)
        announce_standings(world)
        if reason == ROUND_LIMIT:
            for side in world.scenario.sides:
                world.factions[side].standing = points(world, side).total
        play.announce(GameEnded(world.outcome))


def _leader(scores: dict[int, int]) -> int | None:
    leaders = [side for side, score in scores.items() if score == max(scores.values())]
    return leaders[0] if len(leaders) == 1 else None


def _needed(scenario: Scenario) -> int | None:
    return {"capitals": scenario.capitals, "gold": scenario.gold}.get(scenario.objective)


def _standing(world: World, side: int) -> int:
    match world.scenario.objective:
        case "capitals":
            return sum(town.capital for town in world.towns_of(side))
        case "gold":
            return world.factions[side].gold
    return points(world, side).total
