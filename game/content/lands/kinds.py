"""What `data/lands` defines. Each table is a file of the same name."""

import re
from typing import Annotated, Literal, get_args

from msgspec import Meta

from game.reading.values import quoted, suggestion
from game.rules.core.entry import Entry

Percent = Annotated[int, Meta(ge=1, le=100)]
Names = Annotated[tuple[str, ...], Meta(min_length=1)]
LandformName = Literal["terraces", "fords", "fort", "crater", "stacks", "fen", "town", "ship"]
Scenery = Literal["oak", "pine", "palm", "bush", "hill", "peak", "crag", "reeds", "dune", "cactus"]
ChartGround = Literal["plains", "forest", "hills", "mountains", "marsh", "desert"]

GREEN_LANDFORMS: tuple[LandformName, ...] = ("terraces", "fords", "fort", "crater", "stacks", "fen")
USUAL_LAND = "green"
SURFACE_SIZE, FRAMES = 256, 6
DECAL_SIZE = (80, 56)
SIDES_OF_A_FACE = ("left", "right")

GRASSES = ("grass0", "grass1", "grass2", "grass3", "grass4")
STILL_SURFACES = (
    *GRASSES,
    *("brush", "earth", "sand", "stone", "bedrock", "swamp", "ice", "ash", "char", "scree", "cut"),
    *(f"{face}_{side}" for face in ("rock", "masonry", "basalt", "dune", "floe") for side in SIDES_OF_A_FACE),
)
MOVING_SURFACES = ("ocean", "deep", "coast", "shallows", "fall_left", "fall_right")
"""These and the still ones share one file. Every other surface has a file of its own."""


class SurfaceKind(Entry, frozen=True, kw_only=True):
    """A seamless picture of one material, and how it meets others."""

    layer: Annotated[int, Meta(ge=0, le=999)]
    """Where two surfaces meet, the one with the higher layer laps over the other."""
    face: str = "rock"
    """The cliff below it."""
    foot: str = ""
    """The cliff below its top level, if that differs."""
    liquid: bool = False
    foams: bool = True
    dressed: bool = False
    """Its edges are straight."""
    overhangs: bool = False
    pales: bool = False
    """It grows lighter with each level."""


class Patch(Entry, frozen=True, kw_only=True):
    """Where the generator puts one of a land's own terrains."""

    terrain: str
    on: Names
    percent: Percent
    grain: Annotated[int, Meta(ge=1, le=8)] = 3
    """About how many cells wide each patch is."""


class Outskirts(Entry, frozen=True, kw_only=True):
    """What stands on ground that runs on beyond the map."""

    on: Names
    props: Names
    percent: Percent
    spacing: Annotated[int, Meta(ge=1, le=8)] = 1
    """They stand only on every so manyth row and column."""


class Land(Entry, frozen=True, kw_only=True):
    name: str
    text: str = ""
    theme: str = "ground"
    ambience: str = ""
    tilesets: tuple[str, ...] = ()
    looks: dict[str, Names] = {}
    """The surfaces of a terrain, from level 0 upwards, in place of the one with its name."""
    crater: str = "ash"
    frost: str = "ice"
    sea: str = "deep"
    """The terrain that takes the shades of what lies `beyond`."""
    beyond: Names = ("coast", "deep", "ocean")
    """From the shore outwards."""
    edge: Literal["ends", "straight", "winding"] = "ends"
    outskirts: tuple[Outskirts, ...] = ()
    landforms: Annotated[tuple[LandformName, ...], Meta(min_length=1)] = GREEN_LANDFORMS
    terrains: dict[str, str] = {}
    """What the generator paints in place of the green island's terrains."""
    props: dict[str, tuple[str, ...]] = {}
    """The same for its props. An empty list leaves one out."""
    patches: tuple[Patch, ...] = ()
    climate: str = "temperate"
    """Of the map of a generated sea that has it as its first land."""
    on_chart: Annotated[tuple[ChartGround, ...], Meta(min_length=1)] = ("plains", "forest", "forest", "hills")
    """What its islands are made of there. One that is named twice comes twice as often."""


class Climate(Entry, frozen=True, kw_only=True):
    """How a chart looks. Its colours go from dark to light, and those left out are the usual ones."""

    sea: tuple[str, ...] = ()
    green: tuple[str, ...] = ()
    sand: tuple[str, ...] = ()
    scenery: dict[str, Scenery] = {}
    """What grows or stands in place of what."""

    def __post_init__(self) -> None:
        for key, colours, count in (("sea", self.sea, 7), ("green", self.green, 8), ("sand", self.sand, 8)):
            if colours and len(colours) != count:
                raise ValueError(f"{key} has {len(colours)} colours; give it {count}, from dark to light")
            if wrong := [one for one in colours if not re.fullmatch(r"#[0-9a-fA-F]{6}", one)]:
                raise ValueError(f'{key} has {quoted(wrong[0])}; write a colour like "#1a5d8c"')
        if unknown := [name for name in self.scenery if name not in get_args(Scenery)]:
            cure = suggestion(unknown[0], get_args(Scenery))
            raise ValueError(f"the scenery {quoted(unknown[0])} is unknown; {cure}")


class LandCatalogue(Entry, frozen=True, kw_only=True):
    lands: dict[str, Land]
    surfaces: dict[str, SurfaceKind]
    climates: dict[str, Climate]

    def land(self, name: str) -> Land:
        """A save may name the land of a mod that has gone."""
        return self.lands.get(name) or self.lands[USUAL_LAND]

    def look(self, land: Land, terrain: str, level: int) -> str | None:
        """The surface of a terrain, if it has one."""
        if surfaces := land.looks.get(terrain):
            return surfaces[min(level, len(surfaces) - 1)]
        return next((name for name in (f"{terrain}{level}", terrain) if name in self.surfaces), None)
