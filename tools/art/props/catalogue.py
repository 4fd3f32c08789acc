"""Every prop, in the order of its tile id. Maps refer to these ids, so new props go at the end.

A name says which way a piece runs: x is towards the lower right of the screen, y towards the lower left.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tools.art.props import camp, masonry, plants, rocks
from tools.art.props.measures import ALONG_Y
from tools.art.props.pictures import (
    TILE_FOOT,
    TILE_SIZE,
    Frames,
    afloat,
    alight,
    anchored_ship,
    beacon,
    joined,
    moving,
    picture,
)
from tools.art.sdf import Model

MORTAR, TIMBER_SEAM, FOLIAGE_OUTLINE = "stone0", "earth1", "leaf0"
CORNERS = {"top": (0, 90), "right": (180, 90), "bottom": (180, 270), "left": (0, 270)}
"""The corners of a room as seen on screen, each with the headings of its two walls."""
CROSS = (0, 90, 180, 270)
RUINED_ENDS = {"x-end-right": 0, "x-end-left": 180, "y-end-left": 90, "y-end-right": 270}
"""A ruined end is named for the side of the screen on which it tumbles down."""
WAVE_MILLISECONDS = 260

Style = Callable[[Model], Model]


@dataclass(frozen=True)
class Prop:
    name: str
    frames: Frames
    obstacle: str = ""
    becomes: str = ""
    milliseconds: int = 100
    light: str = ""


def _turned(model: Model, heading: float) -> Model:
    turned = Model()
    turned.attach(model, rot=(0, 0, heading))
    return turned


def _runs(kind: str, models: list[Model], seam: str, becomes: str = "") -> Iterator[Prop]:
    """Pieces that join end to end, first along x and then along y."""
    for axis, heading in (("x", 0), ("y", ALONG_Y[2])):
        tiles = [picture(_turned(model, heading)) for model in models]
        for number, tile in enumerate(tiles, 1):
            remains = becomes.format(shape=f"{axis}-2")
            yield Prop(f"{kind}-{axis}-{number}", [joined(tile, tiles[0], axis, seam)], kind, remains)


def _masonry(kind: str, courses: int, becomes: str, style: Style, seam: str) -> Iterator[Prop]:
    straights = [masonry.straight(1, courses), masonry.battered(2, courses), masonry.overgrown(3, courses)]
    straights = [style(model) for model in straights]
    yield from _runs(kind, straights, seam, becomes)
    runs = {"x": picture(straights[0]), "y": picture(_turned(straights[0], ALONG_Y[2]))}
    pieces = {
        **{shape: _turned(masonry.ruined_end(4, courses), heading) for shape, heading in RUINED_ENDS.items()},
        **{f"corner-{name}": masonry.junction(5, courses, arms) for name, arms in CORNERS.items()},
        "cross": masonry.junction(6, courses, CROSS),
    }
    for shape, model in pieces.items():
        tile = picture(style(model))
        for axis, run in runs.items():
            tile = joined(tile, run, axis, seam)
        yield Prop(f"{kind}-{shape}", [tile], kind, becomes.format(shape=shape))


def variants(
    name: str, models: list[Model], obstacle: str = "", becomes: str = "", outline: str = "ink0"
) -> Iterator[Prop]:
    for number, model in enumerate(models, 1):
        yield Prop(f"{name}-{number}", [picture(model, outline)], obstacle, becomes)


def stonework(style: Style = lambda model: model, seam: str = MORTAR) -> Iterator[Prop]:
    """Another land has the same pieces in its own `style`."""
    yield from _masonry("wall", masonry.WALL_COURSES, "parapet-{shape}", style, seam)
    yield Prop("wall-tower", [picture(style(masonry.tower(7)))], "wall", "parapet-cross")
    yield from _masonry("parapet", masonry.PARAPET_COURSES, "rubble-1", style, seam)
    pillars = [
        masonry.pillar(1, 4, capital=True),
        masonry.pillar(2, 4, capital=True, ivy=True),
        masonry.pillar(3, 4, capital=False),
    ]
    yield from variants("pillar", list(map(style, pillars)), "pillar", "pillar-stump-1")
    stumps = [masonry.pillar(4, 1, capital=False), masonry.pillar(5, 1, capital=False, ivy=True)]
    yield from variants("pillar-stump", list(map(style, stumps)), "parapet", "rubble-2")


def _trees() -> Iterator[Prop]:
    oaks = [plants.oak(1), plants.oak(2, 0.9), plants.oak(3, 1.08)]
    yield from variants("oak", oaks, "tree", "stump-1", FOLIAGE_OUTLINE)
    pines = [plants.pine(1, 5), plants.pine(2, 6), plants.pine(3, 4)]
    yield from variants("pine", pines, "tree", "stump-1", "ink1")
    palms = [plants.palm(1, 7, 62), plants.palm(2, -8, 68), plants.palm(3, 3, 54)]
    yield from variants("palm", palms, "tree", "stump-1", FOLIAGE_OUTLINE)
    yield from variants("snag", [plants.snag(10), plants.snag(160)], "tree", "stump-2")


def _other_obstacles() -> Iterator[Prop]:
    yield Prop("beacon", beacon(), "beacon", "beacon-wreck")
    stones = [rocks.standing_stone(1, 68), rocks.standing_stone(2, 60), rocks.standing_stone(5, 74)]
    yield from variants("monolith", stones, "monolith")
    yield Prop("monolith-star-ring", moving(rocks.star_ring, 6), "monolith", milliseconds=180, light="cold")
    boulders = [rocks.boulder(1), rocks.boulder(2, 0.45), rocks.boulder(3)]
    yield from variants("boulder", boulders, "boulder", "pebbles-1")
    crates = [
        camp.crates(((0, 0, 0), 12, 0)),
        camp.crates(((-6, -7, 0), 11, 0), ((11, 9, 0), 7.5, 20)),
        camp.crates(((-9, 8, 0), 9, 8), ((9, -9, 0), 10, -6)),
    ]
    yield from variants("crate", crates, "crate", "splinters")
    kegs = [camp.kegs(((0, 0, 0), 1)), camp.kegs(((-9, 5, 0), 0.9), ((10, -4, 0), 0.85))]
    yield from variants("keg", kegs, "keg", "splinters")
    yield from _runs("fence", [camp.fence(1), camp.fence(2, broken=True)], TIMBER_SEAM, "splinters")
    yield Prop("fence-cross", [picture(camp.fence_junction(CROSS))], "fence", "splinters")
    yield from _runs("bridge", [camp.bridge(1), camp.bridge(2)], TIMBER_SEAM)


def _decoration() -> Iterator[Prop]:
    greenery = {
        "bush": [plants.bush(1), plants.bush(2, "red"), plants.bush(3, "white")],
        "flowers": [plants.flowers(1, "white"), plants.flowers(2, "violet"), plants.flowers(3, "gold")],
        "reeds": [plants.reeds(1), plants.reeds(2)],
    }
    for name, models in greenery.items():
        yield from variants(name, models, outline=FOLIAGE_OUTLINE)
    yield from variants("pebbles", [rocks.pebbles(1), rocks.pebbles(2)], outline="ink2")
    yield from variants("mushrooms", [plants.mushrooms("red"), plants.mushrooms("violet")], outline="earth0")
    yield from variants("driftwood", [plants.driftwood(-20), plants.driftwood(110)], outline="earth1")
    yield from variants("bones", [camp.bones(0), camp.bones(100)], outline="ink2")
    yield from variants("rubble", [masonry.rubble(1), masonry.rubble(2)], outline="ink2")
    yield from variants("stump", [plants.stump("wood"), plants.stump("tar")], outline="earth0")
    yield Prop("splinters", [picture(camp.splinters(), "earth0")])
    yield Prop("beacon-wreck", [picture(camp.beacon_wreck())])
    for number, height in enumerate((14, 20, 9), 1):
        frames = afloat(rocks.sea_rocks(number, height), TILE_SIZE, TILE_FOOT)
        yield Prop(f"sea-rocks-{number}", frames, milliseconds=WAVE_MILLISECONDS)
    yield Prop("banner-blue", moving(lambda phase: camp.banner(1, phase), 6), milliseconds=130)
    yield Prop("banner-orange", moving(lambda phase: camp.banner(2, phase), 6), milliseconds=130)
    yield Prop("campfire", alight(camp.campfire(), 4, (18, 28)), light="fire")
    yield Prop("rowing-boat-x", [picture(camp.rowing_boat())])
    yield Prop("rowing-boat-y", [picture(_turned(camp.rowing_boat(), ALONG_Y[2]))])


def _fence_corners() -> Iterator[Prop]:
    for name, headings in CORNERS.items():
        yield Prop(f"fence-corner-{name}", [picture(camp.fence_junction(headings))], "fence", "splinters")


def props() -> list[Prop]:
    return [*stonework(), *_trees(), *_other_obstacles(), *_decoration(), *_fence_corners()]


def large_props() -> list[Prop]:
    return [
        Prop(f"ship-{colour}-{axis}", anchored_ship(side, heading, brace), milliseconds=WAVE_MILLISECONDS)
        for side, colour in ((1, "blue"), (2, "orange"))
        for axis, heading, brace in (("x", -90, 12), ("y", 0, -12))
    ]
