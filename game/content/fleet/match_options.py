"""The match options of a fleet battle."""

from msgspec.structs import replace

from game.content.fleet.catalogue import load_catalogue
from game.content.match_options.kinds import OneOf, Switch, Whole
from game.content.match_options.table import NAME, Choices, MatchOption, OptionTable, handicap, less
from game.rules.fleet.battle import State
from game.rules.fleet.catalogue import Catalogue, Model
from game.rules.fleet.classes import CLASSES
from game.rules.fleet.scenario import SIDES, Scenario
from game.rules.fleet.tuning import MOST_COMMAND_POINTS, MOST_CREDITS, MOST_ROUNDS
from game.words import tr, tr_later


def usual_faction(side: int) -> str:
    factions = list(load_catalogue().factions)
    return factions[SIDES.index(side) % len(factions)]


def factions_on(catalogue: Catalogue, scenario: Scenario) -> list[str]:
    """Those that can bring a ship to the board."""
    credits, points = min(map(scenario.credits_of, SIDES)), min(map(scenario.command_points_of, SIDES))
    ships = {faction: ships_on_sale(catalogue, scenario, faction) for faction in catalogue.factions}
    return [
        key
        for key in ships
        if any(one.price <= credits and one.command_points <= points for one in ships[key])
    ]


def ships_on_sale(catalogue: Catalogue, scenario: Scenario, faction: str) -> list[Model]:
    """Without the small craft, which cannot be in play by themselves."""
    return [
        model
        for name, model in catalogue.models.items()
        if model.faction == faction and not CLASSES[model.ship_class].bay
        if not scenario.roster or name in scenario.roster
    ]


def credits_left(scenario: Scenario, choices: Choices, side: int) -> int:
    """After the side's handicap."""
    return less(CREDITS.chosen(choices, scenario.credits, side), HANDICAP.chosen(choices, 0, side))


def _goals(scenario: Scenario) -> set[str]:
    """Those that the board allows."""
    kinds = {goal.kind for goal in scenario.goals}
    return {"all", "centre", *(kinds if len(kinds) > 1 else ())} if kinds else {"centre"}


_GOALS = OneOf(
    lambda: {
        "all": tr_later("The board's own"),
        "relay": tr_later("Relays only"),
        "station": tr_later("Stations only"),
        "convoy": tr_later("Convoys only"),
        "centre": tr_later("The centre"),
    }
)

GOAL = MatchOption[Scenario](
    key="goal",
    label=tr_later("Goal"),
    help=tr_later(
        "A board with several kinds of goal can be fought for one kind. "
        "Any board can be fought for its centre instead, with no winning score."
    ),
    kind=_GOALS,
    usual=lambda scenario, side: "all" if scenario.goals else "centre",
    usually="all, or centre on a board without goals",
    narrowed=lambda scenario: _GOALS.only(_goals(scenario)),
)
ROUND_LIMIT = MatchOption[Scenario](
    key="round_limit",
    label=tr_later("Round limit"),
    help=tr_later("After this round, the higher score wins."),
    kind=Whole(1, MOST_ROUNDS),
    usual=lambda scenario, side: scenario.round_limit,
    map_property="round_limit",
)
OPEN_CATALOGUE = MatchOption[Scenario](
    key="open_catalogue",
    label=tr_later("Catalogue"),
    help=tr_later(
        "Open, every number is exact and the log shows every roll. "
        "Sealed, ships are known only by their ratings, to the AI as well."
    ),
    kind=Switch(tr_later("Sealed"), tr_later("Open")),
    usual=lambda scenario, side: False,
    usually="no",
)
FACTION = MatchOption[Scenario](
    key="faction",
    label=tr_later("Faction"),
    help=tr_later("Whose ships the side buys. Both sides may have the same."),
    kind=OneOf(lambda: {key: faction.name for key, faction in load_catalogue().factions.items()}),
    scope="side",
    usual=lambda scenario, side: usual_faction(side),
    usually="one each; in `sim` and the API, by the seed",
)
CREDITS = MatchOption[Scenario](
    key="credits",
    label=tr_later("Credits"),
    help=tr_later("What the side may spend on its fleet."),
    kind=Whole(1, MOST_CREDITS, step=250),
    scope="side",
    usual=Scenario.credits_of,
    map_property="credits",
)
COMMAND_POINTS = MatchOption[Scenario](
    key="command_points",
    label=tr_later("Command points"),
    help=tr_later("How much of its fleet the side may have in play at once. The rest waits in reserve."),
    kind=Whole(1, MOST_COMMAND_POINTS, step=2),
    scope="side",
    usual=Scenario.command_points_of,
    map_property="command_points",
)
HANDICAP = handicap(tr_later("The side goes without this share of its credits."))


def _apply(scenario: Scenario, choices: Choices) -> Scenario:
    kind = GOAL.chosen(choices, "all")
    goals = tuple(goal for goal in scenario.goals if kind in ("all", goal.kind))
    if goals != scenario.goals:
        percent = scenario.winning_percent if goals else 0
        scenario = replace(scenario, goals=goals, winning_percent=percent, briefing="")
    credits, own_credits = _shared_and_own(CREDITS.by_side(choices), scenario.credits)
    points, own_points = _shared_and_own(COMMAND_POINTS.by_side(choices), scenario.command_points)
    return replace(
        scenario,
        round_limit=ROUND_LIMIT.chosen(choices, scenario.round_limit),
        credits=credits,
        own_credits=own_credits,
        command_points=points,
        own_command_points=own_points,
    )


def _shared_and_own(chosen: dict[int, int], usual: int) -> tuple[int, dict[int, int]]:
    """What both sides have becomes the board's own, so that the centre's bounty goes with it."""
    alike = {chosen.get(side, usual) for side in SIDES}
    return (alike.pop(), {}) if len(alike) == 1 else (usual, chosen)


def _adjust(state: State, choices: Choices) -> None:
    battle, scenario = state.battle, state.battle.scenario
    battle.factions = battle.factions | FACTION.by_side(choices)
    battle.sealed = not OPEN_CATALOGUE.chosen(choices, not battle.sealed)
    left = {side: credits_left(scenario, choices, side) for side in HANDICAP.by_side(choices)}
    battle.scenario = replace(scenario, own_credits=scenario.own_credits | left)


def _conflict(scenario: Scenario, choices: Choices) -> str:
    """Each side must be able to bring a ship, under either handicap, since a rematch may swap them."""
    catalogue, percent = load_catalogue(), max(HANDICAP.by_side(choices).values(), default=0)
    for side in SIDES:
        credits = less(CREDITS.chosen(choices, scenario.credits, side), percent)
        points = COMMAND_POINTS.chosen(choices, scenario.command_points, side)
        chosen = FACTION.chosen(choices, "", side)
        for faction in [chosen] if chosen else list(catalogue.factions)[: len(SIDES)]:
            if not (ships := ships_on_sale(catalogue, scenario, faction)):
                return tr(
                    "This board's roster has no ship of the {faction}.",
                    faction=tr(catalogue.factions[faction].name),
                )
            affordable = any(one.price <= credits and one.command_points <= points for one in ships)
            if not affordable:
                ship = min(ships, key=lambda one: one.price)
                return tr(
                    "Side {side} could bring no ship. After any handicap it needs {credits} credits, "
                    "and {points} command points.",
                    side=side,
                    credits=ship.price,
                    points=ship.command_points,
                )
    return ""


TABLE = OptionTable[Scenario](
    options=(ROUND_LIMIT, GOAL, OPEN_CATALOGUE, NAME, HANDICAP, FACTION, CREDITS, COMMAND_POINTS),
    sides=lambda scenario: SIDES,
    apply=_apply,
    adjust=_adjust,
    conflict=_conflict,
)
