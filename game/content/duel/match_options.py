"""The match options of a quick duel. It has no map: its scenario is the two rivals, the attacker first."""

from msgspec.structs import replace

from game.content.duel.catalogue import load_catalogue
from game.content.match_options.kinds import OneOf
from game.content.match_options.table import NAME, Choices, MatchOption, OptionTable, handicap, less
from game.rules.duel.quick import SIDES, Entrant, Scenario, State
from game.words import tr_later

Rivals = tuple[str, str]

CAPTAIN = MatchOption[Rivals](
    key="captain",
    label=tr_later("Captain"),
    help=tr_later("Whose ship and cards the side has."),
    kind=OneOf(lambda: {key: rival.name for key, rival in load_catalogue().rivals.items()}),
    scope="side",
    usual=lambda rivals, side: rivals[SIDES.index(side)],
    usually="the first two",
)
HANDICAP = handicap(tr_later("The side's ship goes without this share of its durability and its power."))


def usual_rivals() -> Rivals:
    names = list(load_catalogue().rivals)
    return names[0], names[1 % len(names)]


def _apply(rivals: Rivals, choices: Choices) -> Rivals:
    attacker, defender = (
        CAPTAIN.chosen(choices, usual, side) for side, usual in zip(SIDES, rivals, strict=True)
    )
    return attacker, defender


def _adjust(state: State, choices: Choices) -> None:
    """The `choices` have both captains, from whom a rematch takes back a name and a handicap."""
    state.scenario = Scenario(*(_entrant(state, choices, side) for side in SIDES))


def _entrant(state: State, choices: Choices, side: int) -> Entrant:
    entrant, percent = state.scenario.entrant(side), HANDICAP.chosen(choices, 0, side)
    if not (rival := state.catalogue.rivals.get(CAPTAIN.chosen(choices, "", side))):
        return entrant  # a save from which the captain has been edited away
    combatant = replace(
        entrant.combatant,
        name=NAME.chosen(choices, side=side) or rival.name,
        durability=less(rival.durability, percent),
        power=less(rival.power, percent),
    )
    return replace(entrant, combatant=combatant)


TABLE = OptionTable[Rivals](
    options=(NAME, HANDICAP, CAPTAIN), sides=lambda rivals: SIDES, apply=_apply, adjust=_adjust
)
