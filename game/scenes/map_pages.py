"""The maps on offer in a theatre's setup screen."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from game.content.folders import MAPS, home
from game.content.loaded import LoadedMap
from game.content.map_files import Stamps, stamps
from game.content.offer import offered_maps
from game.content.theatres import load_map
from game.faults import BadFile, Fault


class _Titled(Protocol):
    @property
    def title(self) -> str: ...


_SEEDS = 100_000
_Scenario = TypeVar("_Scenario", bound=_Titled)
_Picture = TypeVar("_Picture")


@dataclass
class MapPage(Generic[_Scenario]):
    """A map, or the reasons why it cannot be played: one broken map does not shut the others."""

    path: Path
    loaded: LoadedMap[_Scenario] | None = None
    faults: tuple[Fault, ...] = ()
    generated: Stamps = ()
    """Of its file as it was written, if that was on this screen."""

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


def read_map_pages(theatre: str, page: type[_Page]) -> list[_Page]:
    """In the order of the menu. Raises BadFile if there are no maps."""
    pages = []
    for path in offered_maps(theatre):
        try:
            pages.append(page(path, load_map(path, theatre)))
        except BadFile as error:
            pages.append(page(path, faults=error.faults))
    if not pages:
        raise BadFile(Fault(str(MAPS / theatre), "there are no maps in this folder"))
    return sorted(pages, key=_rank)


def _rank(page: MapPage[Any]) -> tuple[bool, bool, int]:
    """The player's own maps and those of mods come first, where they are seen, and broken ones last."""
    return not page.loaded, page.path.is_relative_to(MAPS), page.loaded.order if page.loaded else 0


def label_of(pages: Sequence[MapPage[Any]], number: int) -> str:
    """Tells a page from the others, though their files may have one name."""
    stem = pages[number].path.stem
    return f"{stem} {number}" if any(page.path.stem == stem for page in pages[:number]) else stem


def add_random_map(theatre: str, pages: list[_Page]) -> None:
    """At the head of the list, in place of the last one, if that was never played or edited. Raises BadFile.

    The file stays, since saves and replays take their picture from it.
    """
    from game.content.generators import write_random_map

    folder = home() / "random maps"
    earlier = set(folder.glob("*.tmx"))
    path = write_random_map(theatre, folder, secrets.randbelow(_SEEDS))
    page = type(pages[0])(path, load_map(path, theatre), generated=() if path in earlier else stamps([path]))
    if (
        pages[0].path.parent == folder
        and (last := pages.pop(0)).path != path
        and last.generated == stamps([last.path])
    ):
        with suppress(OSError):
            last.path.unlink()
    pages.insert(0, page)
