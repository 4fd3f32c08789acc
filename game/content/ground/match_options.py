"""The match options of a ground battle."""

from msgspec.structs import replace

from game.content.ground.catalogue import load_catalogue
from game.content.ground.zones import middle
from game.content.match_options.kinds import OneOf, Whole
from game.content.match_options.table import NAME, Choices, MatchOption, OptionTable, handicap, less
from game.rules.core.grid import Cell
from game.rules.ground.battle import State
from game.rules.ground.scenario import SIDES, Objective, Scenario
from game.rules.ground.sky import CLEAR
from game.words import tr_later

LARGEST_SETTING = 9999
HOURS = {
    "dawn": tr_later("Dawn"),
    "day": tr_later("Day"),
    "dusk": tr_later("Dusk"),
    "night": tr_later("Night"),
}
_POINTS = Whole(1, LARGEST_SETTING, step=10)
_GOALS = OneOf(
    lambda: {
        "rout": tr_later("Rout"),
        "slay": tr_later("Slay"),
        "destroy": tr_later("Destroy"),
        "reach": tr_later("Reach"),
        "survive": tr_later("Survive"),
        "hold": tr_later("Hold"),
    }
)

ROUND_LIMIT = MatchOption[Scenario](
    key="round_limit",
    label=tr_later("Round limit"),
    help=tr_later(
        "After this round, a side that has not met its goal has lost. If both have one, it is a draw."
    ),
    kind=Whole(1, LARGEST_SETTING),
    usual=lambda scenario, side: scenario.round_limit,
    map_property="round_limit",
)
GOAL = MatchOption[Scenario](
    key="goal",
    label=tr_later("Goal"),
    help=tr_later(
        "Besides its own, any map allows a rout; one with a leader, slaying it; "
        "and one for two parties, holding the middle."
    ),
    kind=_GOALS,
    usual=lambda scenario, side: scenario.objective,
    narrowed=lambda scenario: _GOALS.only(_goals(scenario)),
    map_property="objective",
)
PARTY_POINTS = MatchOption[Scenario](
    key="party_points",
    label=tr_later("Party points"),
    help=tr_later("What the side may spend on heroes. A party has six at most."),
    kind=_POINTS,
    scope="side",
    usual=Scenario.points_of,
    narrowed=lambda scenario: _POINTS.from_least(
        min((hero.points for hero in load_catalogue().heroes.values()), default=1)
    ),
    why_not=lambda scenario, side: (
        "" if side in scenario.deploy else f"side {side} brings no party to this map"
    ),
    map_property="party_points",
)
TIME_OF_DAY = MatchOption[Scenario](
    key="time_of_day",
    label=tr_later("Time of day"),
    help=tr_later("It changes only how the field looks."),
    kind=OneOf(lambda: HOURS),
    usual=lambda scenario, side: scenario.time_of_day,
    map_property="time_of_day",
)
WEATHER = MatchOption[Scenario](
    key="weather",
    label=tr_later("Weather"),
    help=tr_later("In rain nothing catches fire, and fog shortens shots and spells."),
    kind=OneOf(
        lambda: {CLEAR: tr_later("Clear")} | {key: one.name for key, one in load_catalogue().weathers.items()}
    ),
    usual=lambda scenario, side: scenario.weather,
    map_property="weather",
)
HANDICAP = handicap(tr_later("The side's units begin without this share of their hit points."))


def _goals(scenario: Scenario) -> dict[Objective, dict[int, tuple[Cell, ...]]]:
    """The objectives that the map allows, each with the sides that would have it and their cells."""
    goals: dict[Objective, dict[int, tuple[Cell, ...]]] = {
        "rout": dict.fromkeys(scenario.deploy or SIDES, ())
    }
    if led := {one.side for one in scenario.placements if one.role == "leader"}:
        goals["slay"] = {side: () for side in SIDES if led - {side}}
    if len(scenario.deploy) == len(SIDES):
        goals["hold"] = dict.fromkeys(SIDES, middle(load_catalogue(), scenario.field))
    return goals | {scenario.objective: scenario.goals}


def _apply(scenario: Scenario, choices: Choices) -> Scenario:
    if (goal := GOAL.chosen(choices, scenario.objective)) != scenario.objective:
        rounds = load_catalogue().tuning.hold_rounds if goal == "hold" else 0
        # The briefing tells of the map's own goal.
        scenario = replace(
            scenario, objective=goal, goals=_goals(scenario)[goal], objective_rounds=rounds, briefing=""
        )
    limit = ROUND_LIMIT.chosen(choices, scenario.round_limit)
    if scenario.objective == "survive":
        scenario = replace(scenario, objective_rounds=min(scenario.objective_rounds, limit))
    points = PARTY_POINTS.by_side(choices)
    if len(alike := {points.get(side, scenario.party_points) for side in scenario.deploy}) == 1:
        scenario, points = replace(scenario, party_points=alike.pop()), {}
    hour, weather = (
        TIME_OF_DAY.chosen(choices, scenario.time_of_day),
        WEATHER.chosen(choices, scenario.weather),
    )
    return replace(scenario, round_limit=limit, own_points=points, time_of_day=hour, weather=weather)


def _adjust(state: State, choices: Choices) -> None:
    handicaps = HANDICAP.by_side(choices)
    for unit in state.battle.units:
        if unit.side in handicaps:
            unit.hp = less(unit.build.hp, handicaps[unit.side])


TABLE = OptionTable[Scenario](
    options=(ROUND_LIMIT, GOAL, TIME_OF_DAY, WEATHER, NAME, HANDICAP, PARTY_POINTS),
    sides=lambda scenario: SIDES,
    apply=_apply,
    adjust=_adjust,
)
