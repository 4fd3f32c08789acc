"""Writes the starship's surfaces and tilesets. Maps refer to tiles by id, so new ones go at the end."""

from collections.abc import Iterator
from pathlib import Path

from tools.art.lands.starship import fittings
from tools.art.lands.starship.surfaces import surfaces
from tools.art.lands.writing import write_blocks, write_surfaces
from tools.art.props.bake import write_props
from tools.art.props.catalogue import Prop
from tools.art.props.pictures import LARGE_FOOT, TILE_FOOT, both_ways, large_picture, moving, picture
from tools.art.sdf import Model

TERRAINS = ("deck", "grating", "command_deck", "plating", "space", "breach")
HEADINGS = {"se": 0, "sw": 90, "nw": 180, "ne": 270}
FLAME_FRAMES = 2


def bake(assets: Path) -> None:
    write_surfaces(assets, surfaces())
    write_blocks(assets, "starship", TERRAINS)
    write_props(assets / "tilesets" / "starship-props.tsx", list(_props()), 10, TILE_FOOT)
    write_props(assets / "tilesets" / "starship-engines.tsx", list(_engines()), 4, LARGE_FOOT)


def _props() -> Iterator[Prop]:
    runs = (
        ("hull", "hull", [fittings.hull(fittings.WALL), fittings.hull(fittings.WALL, porthole=True)]),
        ("rib", "hull_rib", [fittings.hull(fittings.SILL)]),
        ("bulkhead", "bulkhead", [fittings.bulkhead(pipes=False), fittings.bulkhead(pipes=True)]),
        ("port", "hull_port", [fittings.hull_port()]),
        ("console", "console", [fittings.console()]),
    )
    for name, kind, models in runs:
        for number, model in enumerate(models, 1):
            for axis, turned in both_ways(model):
                yield Prop(f"{name}-{axis}-{number}", [picture(turned)], kind)
    yield Prop("hull-cross", [picture(fittings.post(fittings.WALL + 3, "white"))], "hull", light="cold")
    yield Prop("rib-cross", [picture(fittings.post(fittings.SILL + 3, "white"))], "hull_rib")
    yield Prop("bulkhead-cross", [picture(fittings.post(40, "steel"))], "bulkhead", light="cold")
    stacks = (
        fittings.cargo((0, 0, 0, 13, "teal")),
        fittings.cargo((-7, -8, 0, 11, "violet"), (11, 10, 0, 8, "teal")),
        fittings.cargo((-8, 9, 0, 9, "olive"), (9, -8, 0, 10, "olive"), (8, -8, 20, 6.5, "teal")),
    )
    yield from (Prop(f"cargo-{at}", [picture(model)], "cargo") for at, model in enumerate(stacks, 1))
    yield Prop("conduit", moving(fittings.conduit, 3), "conduit", milliseconds=220)
    yield Prop("reactor", moving(fittings.reactor, 6), "reactor", milliseconds=220)
    yield Prop("letters", [picture(fittings.letters(), "ink2")])
    yield Prop("hatch", [picture(fittings.hatch(), "ink2")])


def _engines() -> Iterator[Prop]:
    for name, phases in (
        ("engine", [at / FLAME_FRAMES + 0.25 for at in range(FLAME_FRAMES)]),
        ("cold-engine", [None]),
    ):
        for way, heading in HEADINGS.items():
            models = [Model() for _ in phases]
            for model, phase in zip(models, phases, strict=True):
                model.attach(fittings.engine(phase), rot=(0, 0, heading))
            light = "cold" * (name == "engine")
            yield Prop(
                f"{name}-{way}", [large_picture(model) for model in models], milliseconds=220, light=light
            )
