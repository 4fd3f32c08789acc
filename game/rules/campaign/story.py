"""A campaign with its maps and data. A game carries it, so that a save needs no other file."""

from typing import Literal

from msgspec import Struct

from game.rules.campaign.passage import Crossing
from game.rules.campaign.script import Script
from game.rules.core.grid import Cell
from game.rules.duel.catalogue import Catalogue as DuelCatalogue
from game.rules.fleet.catalogue import Catalogue as FleetCatalogue
from game.rules.fleet.scenario import Scenario as Board
from game.rules.ground.catalogue import Catalogue as GroundCatalogue
from game.rules.ground.scenario import Scenario as GroundScenario
from game.rules.sea.catalogue import Catalogue as SeaCatalogue
from game.rules.sea.scenario import Scenario as SeaScenario

Theatre = Literal["ground", "fleet", "duel"]
"""Of a battle."""


class Site(Struct, frozen=True, kw_only=True):
    """A place on the chart where a party can land. It is common knowledge."""

    battle: str
    name: str
    cell: Cell
    town: int | None = None
    stock: bool = False
    """Its field was not made for it, so the garrison grows with the troops in the town."""
    fields: tuple[str, ...] = ()
    """The maps that take the place of its battle's as the town grows and builds: one for each of `FIELDS`."""


class Landmarks(Struct, frozen=True):
    sites: tuple[Site, ...] = ()
    lifts: tuple[int, ...] = ()
    """The towns that have a sky lift."""


class Ground(Struct, frozen=True):
    scenario: GroundScenario
    walls: tuple[Cell, ...] = ()
    """What a bombardment brings down, in the order in which it falls."""


class Story(Struct, frozen=True, kw_only=True):
    """All that is no secret. It never changes."""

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
    crossings: dict[str, Crossing] = {}
    """By chapter. A scenario has none until its seas have been generated from a seed."""

    def theatre_of(self, battle: str) -> Theatre:
        plan = self.script.battles[battle]
        return "duel" if plan.rival else "ground" if plan.map in self.grounds else "fleet"


class CampaignScenario(Struct, frozen=True, kw_only=True):
    """What a game is opened from."""

    story: Story
    charts: dict[str, SeaScenario]
    models: FleetCatalogue
    difficulty: str
    feats: tuple[str, ...] = ()
    """Those of the player's earlier games."""

    @property
    def title(self) -> str:
        return self.story.script.title
