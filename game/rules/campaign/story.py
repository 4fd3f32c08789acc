"""A campaign with its maps and data. It never changes, so a game carries it packed.

A match writes out and compares its whole state after every command, and a packed story costs that nothing.
"""

import zlib
from functools import lru_cache
from typing import TypeVar

import msgspec
from msgspec import Struct

from game.rules.campaign.script import Script
from game.rules.core.grid import Cell
from game.rules.duel.catalogue import Catalogue as DuelCatalogue
from game.rules.fleet.catalogue import Catalogue as FleetCatalogue
from game.rules.fleet.scenario import Scenario as Board
from game.rules.ground.catalogue import Catalogue as GroundCatalogue
from game.rules.ground.scenario import Scenario as GroundScenario
from game.rules.sea.catalogue import Catalogue as SeaCatalogue
from game.rules.sea.scenario import Scenario as SeaScenario

T = TypeVar("T")
_LARGEST = 64 << 20


class Site(Struct, frozen=True, kw_only=True):
    """A place on the chart where a party can land. It is common knowledge."""

    battle: str
    name: str
    cell: Cell
    town: int | None = None
    stock: bool = False
    """Its field was not made for it, so the garrison grows with the troops in the town."""


class Landmarks(Struct, frozen=True):
    sites: tuple[Site, ...] = ()
    lifts: tuple[int, ...] = ()
    """The towns that have a sky lift."""


class Ground(Struct, frozen=True):
    scenario: GroundScenario
    walls: tuple[Cell, ...] = ()
    """What a bombardment brings down, in the order in which it falls."""


class Story(Struct, frozen=True, kw_only=True):
    """All that is no secret."""

    script: Script
    conquest: bool = False
    """Every faction has a company, and the chart's own objective decides."""
    factions: int
    landmarks: dict[str, Landmarks] = {}
    """By chart."""
    grounds: dict[str, Ground] = {}
    boards: dict[str, Board] = {}
    ground_data: GroundCatalogue
    sea_data: SeaCatalogue
    armoury: DuelCatalogue


class Venture(Struct, frozen=True, kw_only=True):
    """What a game is opened from."""

    story: Story
    charts: dict[str, SeaScenario]
    models: FleetCatalogue
    difficulty: str

    @property
    def title(self) -> str:
        return self.story.script.title


def packed(value: Story | dict[str, SeaScenario]) -> bytes:
    return zlib.compress(msgspec.json.encode(value))


@lru_cache(maxsize=16)
def story_in(pack: bytes) -> Story:
    return _unpacked(pack, Story)


def charts_in(pack: bytes) -> dict[str, SeaScenario]:
    return _unpacked(pack, dict[str, SeaScenario]) if pack else {}


def _unpacked(pack: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(zlib.decompressobj().decompress(pack, _LARGEST), type=shape)
    except (zlib.error, msgspec.DecodeError) as error:
        raise ValueError(f"the story cannot be unpacked: {error}") from None
