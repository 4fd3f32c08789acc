"""A map that has been read for its theatre."""

from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from game.faults import Fault
from game.tiled.model import TiledMap

Scenario = TypeVar("Scenario")

LAST_IN_MENU = 1000
SHARED_PROPERTIES = ("theatre", "title", "briefing", "order")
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


def title_from_name(path: Path) -> str:
    words = path.stem.replace("_", " ").replace("-", " ").split()
    return " ".join(word[0].upper() + word[1:] for word in words) or path.name
