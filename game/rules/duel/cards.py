"""A weapon card as it is taken into a duel, with the parts of its level."""

from msgspec import Struct
from msgspec.structs import asdict

from game.rules.duel.catalogue import Catalogue
from game.rules.duel.colours import Colour
from game.rules.duel.tricks import Trick


class Level(Struct, frozen=True):
    """The card's own level, and the five things that raise it."""

    base: int
    building: int = 0
    equipment: int = 0
    skills: int = 0
    flag: int = 0
    power: int = 0

    @property
    def total(self) -> int:
        return self.base + self.building + self.equipment + self.skills + self.flag + self.power

    def parts(self) -> dict[str, int]:
        """Those that add anything, the base first."""
        return {source: levels for source, levels in asdict(self).items() if levels}


class Card(Struct, frozen=True):
    """It holds all that is needed to play and draw it, so that a duel needs no catalogue."""

    kind: str
    name: str
    colour: Colour
    type: str
    picture: str
    level: Level
    durability: int
    full_durability: int
    tricks: tuple[Trick, ...] = ()

    @property
    def worn_out(self) -> bool:
        return self.durability <= 0


def card_of(
    catalogue: Catalogue,
    kind: str,
    durability: int | None = None,
    *,
    building: int = 0,
    equipment: int = 0,
    skills: int = 0,
    flag: int = 0,
    combat_power: int = 0,
) -> Card:
    """New, unless `durability` is given. `combat_power` is the ship's own number; the rest are levels."""
    entry = catalogue.cards[kind]
    power = combat_power // catalogue.tuning.power_per_level
    return Card(
        kind,
        entry.name,
        entry.colour,
        entry.type,
        entry.picture or entry.type,
        Level(entry.level, building, equipment, skills, flag, power),
        entry.durability if durability is None else durability,
        entry.durability,
        entry.tricks,
    )


def ship_cards(catalogue: Catalogue) -> list[str]:
    """The kinds that a ship can carry and a port can sell."""
    return sorted(kind for kind, entry in catalogue.cards.items() if not catalogue.types[entry.type].wild)
