"""Everything that data files define for the gauntlet. Each table is a file of the same name."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.rules.core.entry import Entry
from game.rules.duel.colours import Colour

Extra = Annotated[int, Meta(ge=0, le=99)]
Offered = Annotated[int, Meta(ge=0, le=2)]

MOST_STAGES = 12
"""As many as the road has room for."""


class GauntletStage(Entry, frozen=True, kw_only=True):
    """One place on the road, and who may wait there."""

    order: Extra
    rivals: Annotated[tuple[str, ...], Meta(min_length=1)]
    ai: Literal["random", "easy", "normal", "hard"] = "normal"
    levels: Extra = 0
    """With `durability` and `power`, what the rival gets beyond its own."""
    durability: Extra = 0
    power: Extra = 0
    ambush: bool = False
    """The rival leads the first round."""
    prize_levels: Extra = 0
    """What the cards that are offered for beating it are raised by."""


class GauntletSkill(Entry, frozen=True, kw_only=True):
    name: str
    levels: Extra = 0
    """For the cards of these types or colours, or for all if it names none."""
    types: tuple[str, ...] = ()
    colours: tuple[Colour, ...] = ()
    power: Extra = 0
    armour: Extra = 0
    durability: Extra = 0
    mends: Extra = 0
    """The ship's durability that each later victory restores."""

    def __post_init__(self) -> None:
        if (self.types or self.colours) and not self.levels:
            raise ValueError("it names cards, but does not raise them; add levels")
        if not (self.levels or self.power or self.armour or self.durability or self.mends):
            raise ValueError("it does nothing; add levels, power, armour, durability or mends")

    def levels_for(self, card_type: str, colour: Colour) -> int:
        named = card_type in self.types or colour in self.colours
        return self.levels if named or not (self.types or self.colours) else 0


class GauntletTuning(Entry, frozen=True, kw_only=True):
    extra_durability: Extra
    starting_cards: Annotated[int, Meta(ge=3, le=6)]
    defeats: Annotated[int, Meta(ge=1, le=9)]
    """So many duels that are not won end the gauntlet."""
    repair_percent: Annotated[int, Meta(ge=1, le=100)]
    cards_offered: Offered
    skills_offered: Offered


class GauntletCatalogue(Struct, frozen=True):
    stages: dict[str, GauntletStage]
    skills: dict[str, GauntletSkill]
    tuning: GauntletTuning
