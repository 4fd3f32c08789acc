"""The maps on offer in a theatre's setup screen."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from game import ui
from game.content.folders import MAPS, home
from game.content.loaded import LoadedMap
from game.content.map_files import Stamps, stamps
from game.content.offer import offered_maps
from game.content.theatres import load_map
from game.faults import BadFile, Fault
from game.reading import held_files


class Titled(Protocol):
    @property
    def title(self) -> str: ...


_SEEDS = 100_000
_Scenario = TypeVar("_Scenario", bound=Titled)


class Preview:
    """How a theatre shows a map before it is played."""

    note: str
    """Beside the title."""
    briefing: str

    def show(self, scenario: Any) -> None:
        """The map's scenario as the match options leave it."""
        raise NotImplementedError

    def picture(self) -> ui.Node:
        raise NotImplementedError

    def details(self) -> list[ui.Child]:
        """Below the briefing."""
        return []


@dataclass
class MapPage(Generic[_Scenario]):
    """A map, or the reasons why it cannot be played: one broken map does not shut the others."""

    path: Path
    loaded: LoadedMap[_Scenario] | None = None
    faults: tuple[Fault, ...] = ()
    generated: Stamps = ()
    """Of its file as it was written, if that was on this screen."""
    preview: Preview | None = None

    @property
    def title(self) -> str:
        return self.loaded.scenario.title if self.loaded else self.path.name

    def previewed(self, preview_of: Callable[[LoadedMap[_Scenario]], Preview]) -> Preview | None:
        """A map whose pictures turn out to be unreadable cannot be played either."""
        try:
            if self.loaded and not self.preview:
                self.preview = preview_of(self.loaded)
        except BadFile as error:
            self.loaded, self.faults = None, error.faults
        return self.preview


def read_page(path: Path, load: Callable[[Path], LoadedMap[_Scenario]]) -> MapPage[_Scenario]:
    try:
        return MapPage(path, load(path))
    except BadFile as error:
        return MapPage(path, faults=error.faults)


def read_map_pages(theatre: str) -> list[MapPage[Any]]:
    """In the order of the menu. Raises BadFile if there are no maps."""
    pages = [read_page(path, lambda path: load_map(path, theatre)) for path in offered_maps(theatre)]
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


def random_maps() -> Path:
    return home() / "random maps"


def add_random_map(theatre: str, pages: list[MapPage[Any]]) -> None:
    """At the head of the list, in place of the last one, if that was never played or edited. Raises BadFile.

    The file stays, since saves and replays take their picture from it.
    """
    from game.content.generators import write_random_map

    folder = random_maps()
    earlier = set(folder.glob("*.tmx"))
    path = write_random_map(theatre, folder, secrets.randbelow(_SEEDS), any_land=True)
    page = MapPage(path, load_map(path, theatre), generated=() if path in earlier else stamps([path]))
    if (
        pages[0].path.parent == folder
        and (last := pages.pop(0)).path != path
        and last.generated == stamps([last.path])
    ):
        with suppress(OSError):
            held_files.delete(last.path)
    pages.insert(0, page)
