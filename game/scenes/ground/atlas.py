"""The maps on offer in the setup screen."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.content.loaded import LAST_IN_MENU, LoadedMap
from game.content.theatres import load_map, shipped_maps
from game.faults import BadFile, Fault
from game.render.ground.stage import Stage
from game.rules.ground.scenario import Scenario


@dataclass
class Page:
    """A map, or the reasons why it cannot be played: one broken map does not shut the others."""

    path: Path
    ground: LoadedMap[Scenario] | None = None
    faults: tuple[Fault, ...] = ()

    @property
    def title(self) -> str:
        return self.ground.scenario.title if self.ground else self.path.name

    @property
    def versus(self) -> bool:
        return self.ground is not None and len(self.ground.scenario.deploy) > 1

    @cached_property
    def stage(self) -> Stage | None:
        try:
            return Stage(self.ground.tiled, self.ground.scenario.field) if self.ground else None
        except BadFile as error:
            self.ground, self.faults = None, error.faults
            return None


def read_atlas() -> list[Page]:
    pages = []
    for path in shipped_maps("ground"):
        try:
            pages.append(Page(path, load_map(path, "ground")))
        except BadFile as error:
            pages.append(Page(path, faults=error.faults))
    return sorted(pages, key=lambda page: page.ground.order if page.ground else LAST_IN_MENU + 1)
