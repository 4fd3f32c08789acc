"""Writes the harbour town's surfaces and tilesets. Maps refer to tiles by id, so new ones go at the end."""

from collections.abc import Iterator
from pathlib import Path

from tools.art.lands.harbour import buildings, street
from tools.art.lands.harbour.surfaces import surfaces
from tools.art.lands.writing import write_blocks, write_surfaces
from tools.art.props.bake import write_props
from tools.art.props.catalogue import WAVE_MILLISECONDS, Prop
from tools.art.props.pictures import (
    LARGE_FOOT,
    LARGE_SIZE,
    TILE_FOOT,
    afloat,
    both_ways,
    large_picture,
    picture,
)

TERRAINS = ("cobbles", "quay", "planks", "tiled_roof", "slate_roof", "thatch", "ruins")
HOUSES = (
    (42, 30, 1, "sail", "clay"),
    (36, 28, 2, "sail", "clay"),
    (44, 32, 2, "auburn", "iron"),
    (38, 28, 1, "sail", "straw"),
)


def bake(assets: Path) -> None:
    write_surfaces(assets, surfaces())
    write_blocks(assets, "harbour", TERRAINS)
    write_props(assets / "tilesets" / "harbour-props.tsx", list(_props()), 8, TILE_FOOT)
    write_props(assets / "tilesets" / "harbour-houses.tsx", list(_houses()), 4, LARGE_FOOT)


def _props() -> Iterator[Prop]:
    yield Prop("lamp", [picture(street.lamp())], "lamp")
    for number, (cloth, wares) in enumerate((("teal", ("silver", "orange")), ("violet", ("leaf", "red"))), 1):
        for axis, model in both_ways(street.stall(cloth, wares)):
            yield Prop(f"stall-{axis}-{number}", [picture(model)], "stall")
    yield Prop("barrels", [picture(street.barrels())], "crate")
    yield Prop("bales", [picture(street.bales())], "crate")
    yield Prop("well", [picture(street.well())], "boulder")
    yield Prop("belfry", [picture(buildings.belfry())], "building")
    for axis, model in both_ways(buildings.house(19, 18, 2, "sail", "clay")):
        yield Prop(f"townhouse-{axis}", [picture(model)], "building", light="lamp")
    for name, draw in (("bollard", street.bollard), ("catch", street.catch), ("anchor", street.anchor)):
        yield Prop(name, [picture(draw(), "ink1")])
    yield Prop("chimney", [picture(buildings.chimney())])
    for axis, model in both_ways(street.dormer("clay")):
        yield Prop(f"dormer-{axis}", [picture(model)], light="lamp")
    yield Prop("stack", [picture(buildings.stack())], "parapet")


def _houses() -> Iterator[Prop]:
    for number, plan in enumerate(HOUSES, 1):
        for axis, model in both_ways(buildings.house(*plan)):
            yield Prop(f"house-{axis}-{number}", [large_picture(model)], light="lamp")
    for number, roof in enumerate(("clay", "iron"), 1):
        for axis, model in both_ways(buildings.house(38, 28, 0, "sail", roof)):
            frames = afloat(model, LARGE_SIZE, LARGE_FOOT)
            yield Prop(f"sunken-house-{axis}-{number}", frames, milliseconds=WAVE_MILLISECONDS)
