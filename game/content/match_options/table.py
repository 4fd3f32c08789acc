"""A match option, and a theatre's table of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from game.content.form import Form
from game.content.match_options.kinds import Kind, Name, Value, Whole
from game.words import tr_later

Scenario = TypeVar("Scenario")
Choices = Mapping[str, Value]
"""The options that were set, by key. An option of each side has a key for each, such as `credits_2`."""


@dataclass(frozen=True, kw_only=True, eq=False)
class MatchOption(Generic[Scenario]):
    key: str
    label: str
    help: str
    kind: Kind
    scope: Literal["game", "side", "player"] = "game"
    """When sides are swapped, a side's option stays, and a player's goes along."""
    usual: Callable[[Scenario, int], Value]
    """On a map, for a side."""
    usually: str = "the map's"
    """The same for the manual."""
    narrowed: Callable[[Scenario], Kind] | None = None
    """Where a map allows less than the `kind` does."""
    why_not: Callable[[Scenario, int], str] = lambda scenario, side: ""
    """Why a map, or that side on it, does not have the option."""
    map_property: str = ""
    """The property by which a map sets it. It has the same range."""

    def key_of(self, side: int) -> str:
        return self.key if self.scope == "game" else f"{self.key}_{side}"

    def chosen(self, choices: Choices, otherwise: Any = None, side: int = 0) -> Any:
        return choices.get(self.key_of(side), otherwise)

    def by_side(self, choices: Choices) -> dict[int, Any]:
        """For the sides that have set it."""
        return {split_key(key)[1]: value for key, value in choices.items() if split_key(key)[0] == self.key}

    def stated(self, form: Form) -> Any:
        """What a map's property says, or None. A wrong value is recorded as an error."""
        if self.map_property in form:
            with form.findings.part(form.file, form.place):
                return self.kind.read(form.properties[self.map_property], self.map_property)
        return None


@dataclass(frozen=True, kw_only=True)
class OptionTable(Generic[Scenario]):
    options: tuple[MatchOption[Scenario], ...]
    """Every table also has the seed and the players, which `match.match_options` adds."""
    sides: Callable[[Scenario], Sequence[int]]
    apply: Callable[[Scenario, Choices], Scenario] = lambda scenario, choices: scenario
    """Before a game is opened."""
    adjust: Callable[[Any, Choices], None]
    """Changes a state that has just been opened. A rematch does it again, so it sets and never adds."""
    conflict: Callable[[Scenario, Choices], str] = lambda scenario, choices: ""
    """Why values that are each in range cannot be played together."""


NAME: MatchOption[Any] = MatchOption(
    key="name",
    label=tr_later("Name"),
    help=tr_later("What the side is called on covers, in logs, in the debrief and in the list of saves."),
    kind=Name(16),
    scope="player",
    usual=lambda scenario, side: "",
    usually="none",
)


def handicap(help: str) -> MatchOption[Any]:
    """Each theatre says what a side goes without."""
    return MatchOption(
        key="handicap",
        label=tr_later("Handicap"),
        help=help,
        kind=Whole(0, 75, step=5, unit="%"),
        scope="player",
        usual=lambda scenario, side: 0,
        usually="0",
    )


def less(amount: int, percent: int) -> int:
    """What a handicap leaves of something, to the nearest, and never nothing of it."""
    return min(amount, max(1, (amount * (100 - percent) + 50) // 100))


def split_key(key: str) -> tuple[str, int]:
    """`credits_2` is the credits of side 2. Without a side it is 0."""
    stem = key[:-1].rstrip("_")
    return (stem, int(key[-1])) if stem and key[-1] in "123456789" else (key, 0)
