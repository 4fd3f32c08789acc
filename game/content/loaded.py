"""A map that has been read for its theatre."""

from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from game.content.folders import MAPS
from game.faults import Fault
from game.tiled.model import TiledMap

Scenario = TypeVar("Scenario")

LAST_IN_MENU = 1000
SHARED_PROPERTIES = ("theatre", "title", "briefing", "order", "triggers")
"""Every theatre's maps may have these."""


@dataclass(frozen=True)
class LoadedMap(Generic[Scenario]):
    theatre: str
    tiled: TiledMap
    scenario: Scenario
    """What the map means to the rules. Every theatre's has a `title`."""
    warnings: tuple[Fault, ...]
    order: int
    """Its position in the menu, lowest first."""
    source: Path | None = None
    """A campaign's own file. Its `tiled` is then the first of its maps."""

    @property
    def path(self) -> Path:
        return self.source or self.tiled.path

    @property
    def triggers(self) -> str:
        """The file of them that the map names, if any."""
        return str(self.tiled.properties.get("triggers", "")).strip()


def map_name(path: Path) -> str:
    """Relative to the stock maps if it is one. A file's name need not be valid text, and JSON must be."""
    path = path.resolve()
    where = path.relative_to(MAPS) if path.is_relative_to(MAPS) else path
    return where.as_posix().encode(errors="replace").decode()


def title_from_name(path: Path) -> str:
    words = path.stem.replace("_", " ").replace("-", " ").split()
    return " ".join(word[0].upper() + word[1:] for word in words) or path.name
