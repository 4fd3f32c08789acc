"""The maps on offer in a theatre's setup screen."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from game.content.folders import MAPS
from game.content.loaded import LAST_IN_MENU, LoadedMap
from game.content.offer import offered_maps
from game.content.theatres import load_map
from game.faults import BadFile, Fault


class _Titled(Protocol):
    @property
    def title(self) -> str: ...


_Scenario = TypeVar("_Scenario", bound=_Titled)
_Picture = TypeVar("_Picture")


@dataclass
class MapPage(Generic[_Scenario]):
    """A map, or the reasons why it cannot be played: one broken map does not shut the others."""

    path: Path
    loaded: LoadedMap[_Scenario] | None = None
    faults: tuple[Fault, ...] = ()

    @property
    def title(self) -> str:
        return self.loaded.scenario.title if self.loaded else self.path.name

    def pictured(self, picture: Callable[[LoadedMap[_Scenario]], _Picture]) -> _Picture | None:
        """A map whose pictures turn out to be unreadable cannot be played either."""
        try:
            return picture(self.loaded) if self.loaded else None
        except BadFile as error:
            self.loaded, self.faults = None, error.faults
            return None


_Page = TypeVar("_Page", bound=MapPage[Any])


def read_atlas(theatre: str, page: type[_Page]) -> list[_Page]:
    """In the order of the menu. Raises BadFile if there are no maps."""
    pages = []
    for path in offered_maps(theatre):
        try:
            pages.append(page(path, load_map(path, theatre)))
        except BadFile as error:
            pages.append(page(path, faults=error.faults))
    if not pages:
        raise BadFile(Fault(str(MAPS / theatre), "there are no maps in this folder"))
    return sorted(pages, key=lambda one: one.loaded.order if one.loaded else LAST_IN_MENU + 1)
