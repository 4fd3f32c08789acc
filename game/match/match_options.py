"""The match options that one map offers, and reading what is typed for them."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from typing import Any, Generic, NamedTuple

from game.ai.policy import LEVEL_NAMES, LEVELS
from game.content.match_options.kinds import Kind, OneOf, Value, Whole, cure, plain
from game.content.match_options.table import NAME, Choices, MatchOption, OptionTable, Scenario, split_key
from game.faults import BadOption
from game.match.spec import PERSON
from game.reading.findings import Malformed
from game.reading.values import quoted
from game.words import tr, tr_later

Typed = Collection[tuple[str, object]]
"""Keys and values as they were given."""

SEED: MatchOption[Any] = MatchOption(
    key="seed",
    label=tr_later("Seed"),
    help=tr_later("The same seed and the same orders give the same game. It is not remembered."),
    kind=Whole(-(2**63), 2**63 - 1),
    usual=lambda scenario, side: "",
    usually="by lot; 1 in `sim`, 0 in the API",
)
PLAYER: MatchOption[Any] = MatchOption(
    key="player",
    label=tr_later("Player"),
    help=tr_later("A person at this keyboard, or a level of the AI."),
    kind=OneOf(lambda: {PERSON: tr_later("A person")} | {level: LEVEL_NAMES[level] for level in LEVELS}),
    scope="player",
    usual=lambda scenario, side: PERSON if side == 1 else "normal",
    usually="a person against `normal`",
)


class Offer(NamedTuple):
    """An option as one map has it, for one side or for the game."""

    option: MatchOption[Any]
    side: int
    kind: Kind
    usual: Value

    @property
    def key(self) -> str:
        return self.option.key_of(self.side)


class OptionSheet(Generic[Scenario]):
    def __init__(self, table: OptionTable[Scenario], scenario: Scenario) -> None:
        self._table, self._scenario = table, scenario
        self.sides = tuple(table.sides(scenario))
        self.offers: dict[str, Offer] = {}
        self._withheld: dict[str, str] = {}
        for option in options_of(table):
            for side in (0,) if option.scope == "game" else self.sides:
                if why := option.why_not(scenario, side):
                    self._withheld[option.key_of(side)] = why
                else:
                    kind = option.narrowed(scenario) if option.narrowed else option.kind
                    self.offers[option.key_of(side)] = Offer(option, side, kind, option.usual(scenario, side))

    def read(self, typed: Typed) -> dict[str, Value]:
        """`credits` is for every side that has no key of its own, such as `credits_2`. Raises BadOption."""
        own: dict[str, Value] = {}
        shared: dict[str, Value] = {}
        for key, value in typed:
            for offer in self._meant_by(key):
                into = shared if offer.side and not split_key(plain(key))[1] else own
                read = _read(offer.kind, value, plain(key))
                if into.setdefault(offer.key, read) != read:
                    raise BadOption(
                        f"{plain(key)} is set twice, to {quoted(into[offer.key])} and {quoted(read)}"
                    )
        choices = {key: (shared | own)[key] for key in self.offers if key in shared | own}
        if why := self.conflict(choices):
            raise BadOption(why)
        return choices

    def fitting(self, wishes: Mapping[str, object]) -> dict[str, Value]:
        """As many as this map allows. They may have been made for another map, or by another release."""
        read: dict[str, Value] = {}
        for key in (key for key in self.offers if key in wishes):
            with suppress(Malformed):
                read[key] = self.offers[key].kind.read(wishes[key], key)
        if not self.conflict(read):
            return read
        choices: dict[str, Value] = {}
        for key, value in read.items():
            if not self.conflict(choices | {key: value}):
                choices[key] = value
        return choices

    def conflict(self, choices: Choices) -> str:
        names = [plain(name) for name in NAME.by_side(choices).values() if name]
        if len(set(names)) < len(names):
            return tr("Two seats have the same name.")
        return self._table.conflict(self._scenario, choices)

    def scenario(self, choices: Choices) -> Scenario:
        """To open a game from. `Match.agree` does the rest."""
        return self._table.apply(self._scenario, choices) if choices else self._scenario

    def _meant_by(self, typed: object) -> list[Offer]:
        name, side = split_key(plain(typed))
        options = options_of(self._table)
        option = next((one for one in options if name and name in (one.key, one.map_property)), None)
        if option is None or (side and option.scope == "game"):
            raise BadOption(f"there is no option {quoted(typed)} here; {cure(typed, self._keys())}")
        if side and side not in self.sides:
            raise BadOption(f"{plain(typed)} is for side {side}, but the sides are {_listed(self.sides)}")
        keys = list(dict.fromkeys(map(option.key_of, [side] if side else self.sides)))
        if not (offers := [self.offers[key] for key in keys if key in self.offers]):
            why = self._withheld[keys[0]]
            raise BadOption(f"{plain(typed)} does not apply: {why}. The options are {_listed(self._keys())}")
        if option.scope == "player" and not side:
            raise BadOption(f"{name} is set for each seat; use one of {_listed(keys)}")
        return offers

    def _keys(self) -> list[str]:
        keys = ((one.option.key,) * (one.option.scope == "side") + (key,) for key, one in self.offers.items())
        return list(dict.fromkeys(key for both in keys for key in both))


def options_of(table: OptionTable[Any]) -> list[MatchOption[Any]]:
    """The game's, and then each seat's."""
    game = [option for option in table.options if option.scope == "game"]
    return [*game, SEED, PLAYER, *(option for option in table.options if option.scope != "game")]


def early(typed: Typed, option: MatchOption[Any], side: int = 0) -> Any:
    """What was typed for the seed or a player, before the map is read. Raises BadOption."""
    wanted = option.key, side
    values = (value for key, value in typed if split_key(plain(key)) == wanted)
    return next((_read(option.kind, value, option.key_of(side)) for value in values), None)


def seed_among(typed: Typed, given: int | None, given_as: str) -> int | None:
    """A seed may be given in two ways, which must agree. Raises BadOption."""
    seed: int | None = early(typed, SEED)
    if None not in (seed, given) and seed != given:
        raise BadOption(f"{given_as} is {given}, but the option seed is {seed}; leave one out")
    return given if seed is None else seed


def moved(table: OptionTable[Any], choices: Choices, seats: Mapping[int, int]) -> dict[str, Value]:
    """With each player's own options in that player's new seat. What they leave behind is set to nothing."""
    after = dict(choices)
    for option in (one for one in table.options if one.scope == "player"):
        if own := option.by_side(choices):
            nothing = type(next(iter(own.values())))()
            after |= {option.key_of(new): own.get(old, nothing) for old, new in seats.items()}
    return after


def worth_keeping(table: OptionTable[Any], choices: Choices) -> dict[str, Value]:
    """For a save, which has the seed and the players anyway, and needs no blank name or handicap of 0."""
    scopes = {option.key: option.scope for option in table.options}
    kept = ((key, value, scopes.get(split_key(key)[0])) for key, value in choices.items())
    return {key: value for key, value, scope in kept if scope and (value or scope != "player")}


def declared(table: OptionTable[Any], key: str) -> MatchOption[Any] | None:
    return next((one for one in options_of(table) if one.key_of(split_key(key)[1]) == key), None)


def _read(kind: Kind, value: object, what: str) -> Value:
    try:
        return kind.read(value, what)
    except Malformed as error:
        raise BadOption(str(error)) from None


def _listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))
