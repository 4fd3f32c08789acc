"""The match options of a game on the chart."""

from msgspec.structs import replace

from game.content.match_options.kinds import OneOf, SomeOf, Switch, Whole
from game.content.match_options.table import NAME, Choices, MatchOption, OptionTable, handicap, less
from game.content.sea.catalogue import load_catalogue
from game.rules.sea.goals import announce_standings
from game.rules.sea.opening import usual_leader
from game.rules.sea.scenario import FEWEST_FACTIONS, Scenario, Spawn
from game.rules.sea.world import World
from game.words import tr, tr_later

_GOALS = OneOf(
    lambda: {
        "capitals": tr_later("Every capital"),
        "gold": tr_later("A sum of gold"),
        "slay": tr_later("The quarry"),
        "points": tr_later("Most points"),
    }
)

ROUND_LIMIT = MatchOption[Scenario](
    key="round_limit",
    label=tr_later("Round limit"),
    help=tr_later("After this round, the most points win."),
    kind=Whole(1, 9999, step=5),
    usual=lambda scenario, side: scenario.round_limit,
    map_property="round_limit",
)
GOAL = MatchOption[Scenario](
    key="goal",
    label=tr_later("Goal"),
    help=tr_later(
        "Besides its own, any chart allows points and gold; and one with capitals, taking them all."
    ),
    kind=_GOALS,
    usual=lambda scenario, side: scenario.objective,
    narrowed=lambda scenario: _GOALS.only(
        [scenario.objective, "points", "gold", *["capitals"] * has_capitals_to_take(scenario)]
    ),
    map_property="objective",
)
STARTING_GOLD = MatchOption[Scenario](
    key="starting_gold",
    label=tr_later("Starting gold"),
    help=tr_later("What the faction's treasury holds at first."),
    kind=Whole(0, 100_000, step=200),
    scope="side",
    usual=lambda scenario, side: load_catalogue().tuning.starting_gold,
    usually="the data's",
)
AT_WAR = MatchOption[Scenario](
    key="at_war",
    label=tr_later("Factions begin"),
    help=tr_later("Whether all factions begin at war with each other, or at peace."),
    kind=Switch(tr_later("At peace"), tr_later("At war")),
    usual=lambda scenario, side: scenario.at_war,
    map_property="at_war",
)
CONTESTED = MatchOption[Scenario](
    key="contested",
    label=tr_later("Free ports"),
    help=tr_later("Contested brings garrisons, standing, contracts, sea lanes, privateers and market news."),
    kind=Switch(tr_later("Markets only"), tr_later("Contested")),
    usual=lambda scenario, side: scenario.contested,
    map_property="contested",
)
MONSTERS = MatchOption[Scenario](
    key="monsters",
    label=tr_later("Monsters"),
    help=tr_later(
        "Monsters and neutral ships may be left out, or made passive or aggressive. The goal's quarry stays."
    ),
    kind=OneOf(
        lambda: {
            "none": tr_later("None"),
            "passive": tr_later("Passive"),
            "aggressive": tr_later("Aggressive"),
            "map": tr_later("As the map says"),
        }
    ),
    usual=lambda scenario, side: "map",
    usually="`map`",
)
TECHNOLOGIES = MatchOption[Scenario](
    key="technologies",
    label=tr_later("Technologies"),
    help=tr_later("What every faction knows from the start."),
    kind=SomeOf(lambda: {key: one.name for key, one in load_catalogue().technologies.items()}),
    usual=lambda scenario, side: tuple(
        key for key in load_catalogue().technologies if key in scenario.technologies
    ),
)
LEADER = MatchOption[Scenario](
    key="leader",
    label=tr_later("Leader"),
    help=tr_later("The way in which the computer plays the faction. It changes no rule."),
    kind=OneOf(lambda: {key: one.name for key, one in load_catalogue().leaders.items()}),
    scope="side",
    usual=lambda scenario, side: usual_leader(load_catalogue(), side),
    usually="the faction's own",
)
HANDICAP = handicap(
    tr_later(
        "The faction goes without this share of its starting gold, and of its towns' gold and production."
    )
)


def has_capitals_to_take(scenario: Scenario) -> bool:
    holders = {town.side for town in scenario.towns if town.capital}
    return len(holders) >= FEWEST_FACTIONS or holders == {None}


def apply(scenario: Scenario, choices: Choices) -> Scenario:
    if (goal := GOAL.chosen(choices, scenario.objective)) != scenario.objective:
        gold = load_catalogue().tuning.goal.gold if goal == "gold" else 0
        # The briefing tells of the map's own goal.
        scenario = replace(scenario, objective=goal, gold=gold, quarry="", lair=None, briefing="")
    return replace(
        scenario,
        round_limit=ROUND_LIMIT.chosen(choices, scenario.round_limit),
        at_war=AT_WAR.chosen(choices, scenario.at_war),
        contested=CONTESTED.chosen(choices, scenario.contested),
        technologies=TECHNOLOGIES.chosen(choices, scenario.technologies),
        spawns=_spawns(scenario, MONSTERS.chosen(choices)),
    )


def _spawns(scenario: Scenario, monsters: str | None) -> tuple[Spawn, ...]:
    if monsters == "none":
        return tuple(
            one for one in scenario.spawns if (one.name, one.cell) == (scenario.quarry, scenario.lair)
        )
    if monsters in ("passive", "aggressive"):
        return tuple(replace(one, aggressive=monsters == "aggressive") for one in scenario.spawns)
    return scenario.spawns


def adjust(world: World, choices: Choices) -> None:
    handicaps = HANDICAP.by_side(choices)
    world.scenario = replace(world.scenario, handicaps={side: cut for side, cut in handicaps.items() if cut})
    for side in {*handicaps, *STARTING_GOLD.by_side(choices)}:
        gold = STARTING_GOLD.chosen(choices, world.catalogue.tuning.starting_gold, side)
        world.factions[side].gold = less(gold, handicaps.get(side, 0))
    for side in world.scenario.sides:
        leader = LEADER.chosen(choices, "", side)
        known = leader in world.catalogue.leaders
        world.factions[side].leader = leader if known else usual_leader(world.catalogue, side)
    for side, name in NAME.by_side(choices).items():
        world.factions[side].name = name or world.catalogue.names.factions[side - 1]
    announce_standings(world)


def conflict(scenario: Scenario, choices: Choices) -> str:
    goal = apply(scenario, choices).gold
    if goal and max(STARTING_GOLD.by_side(choices).values(), default=0) >= goal:
        return tr("The goal is {gold} gold, so the starting gold must be less.", gold=goal)
    return ""


TABLE = OptionTable[Scenario](
    options=(
        ROUND_LIMIT,
        GOAL,
        AT_WAR,
        CONTESTED,
        MONSTERS,
        TECHNOLOGIES,
        NAME,
        LEADER,
        HANDICAP,
        STARTING_GOLD,
    ),
    sides=lambda scenario: scenario.sides,
    apply=apply,
    adjust=lambda state, choices: adjust(state.world, choices),
    conflict=conflict,
)
