"""A battlefield on offer in the setup screen."""

from functools import cached_property

from game.render.ground.stage import Stage
from game.rules.ground.scenario import Scenario
from game.scenes.atlas import MapPage


class Page(MapPage[Scenario]):
    @property
    def versus(self) -> bool:
        return self.loaded is not None and len(self.loaded.scenario.deploy) > 1

    @cached_property
    def stage(self) -> Stage | None:
        return self.pictured(lambda ground: Stage(ground.tiled, ground.scenario.field))
