"""What every unit on the chart has, and the questions that the general rules ask of it.

The answers given here are the plain ones. `Ship` and `Troop` override those in which they differ.
"""

from typing import ClassVar, Literal, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core.grid import Cell
from game.rules.sea.catalogue import Catalogue, Domain

Noun = Literal["troop", "ship"]


class BaseUnit(Struct, kw_only=True):
    noun: ClassVar[Noun]
    """What events and the agenda call it."""
    domain: ClassVar[Domain]
    """It meets in close combat, and supports, only units of the same."""
    support_steps: ClassVar[int] = 0
    """Exactly how far it must be from a unit to fire in its defence."""
    takes_cover: ClassVar[bool] = False
    """Fortresses and barricades shelter it."""

    id: int
    """No other unit has the same, of whatever kind."""
    side: int
    kind: str
    """The key of its entry in the catalogue."""
    cell: Cell
    """A passenger's is its ship's."""
    moves: int = 0
    attacked: bool = False
    supported: bool = False
    """It has fired in another's defence since its side's turn began."""

    # A kind for which one of these three can change makes it a field.

    @property
    def aboard(self) -> int | None:
        """The ship that carries it."""
        return None

    @property
    def protection(self) -> int:
        """Its side's turns that must begin before it can act or be attacked again."""
        return 0

    @property
    def fortified(self) -> bool:
        return False

    @property
    def hit_points(self) -> int:
        raise NotImplementedError

    def wound(self, damage: int) -> None:
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        """Whether it has orders that it goes on with by itself."""
        return False

    @property
    def fit(self) -> bool:
        """Whether it is in a state to fire."""
        return self.aboard is None and not self.protection and self.hit_points > 0

    @property
    def idle(self) -> bool:
        """Whether it has moves and nothing to do."""
        able = self.moves > 0 and self.hit_points > 0 and self.aboard is None
        return able and not self.fortified and not self.busy

    def title(self, catalogue: Catalogue) -> str:
        """What the player knows it by, untranslated."""
        return catalogue.unit(self.kind).name

    def sight(self, catalogue: Catalogue) -> int:
        return catalogue.unit(self.kind).sight

    def speed(self, catalogue: Catalogue) -> int:
        return catalogue.unit(self.kind).speed

    def damage_from_a_hit(self, catalogue: Catalogue) -> int:
        return 1

    def renown(self, catalogue: Catalogue) -> int:
        """For the side whose guns destroy it."""
        return 0

    def in_port(self, *, in_town: bool) -> bool:
        return False

    def out_of_reach(self, guns: Domain, *, in_town: bool, in_safe_water: bool) -> bool:
        """Whether the place where it is keeps such guns from hurting it."""
        return False

    def threatens(self, side: int, *, at_war: bool, in_town: bool) -> bool:
        """Whether it might close with another side's units of its own domain."""
        return at_war and self.aboard is None

    def begin_turn(self, catalogue: Catalogue) -> None:
        self.moves = 0 if self.protection else self.speed(catalogue)
        self.attacked = self.supported = False

    def as_seen_by(self, side: int) -> Self:
        """A copy, without what the side may not know."""
        return self.copy() if side == self.side else replace(self, moves=0, attacked=False)

    def copy(self) -> Self:
        return replace(self)


UnitT = TypeVar("UnitT", bound=BaseUnit)
