"""A battlefield on offer in the setup screen."""

from functools import cached_property

from game.render.ground.renderer import FieldRenderer
from game.rules.ground.scenario import Scenario
from game.scenes.map_pages import MapPage


class Page(MapPage[Scenario]):
    @property
    def versus(self) -> bool:
        return self.loaded is not None and len(self.loaded.scenario.deploy) > 1

    @cached_property
    def renderer(self) -> FieldRenderer | None:
        return self.pictured(lambda ground: FieldRenderer(ground.tiled, ground.scenario.field))
