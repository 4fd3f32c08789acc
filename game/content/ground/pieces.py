"""Reads the units, deployment zones and goals from a map's object layers."""

from dataclasses import dataclass, field
from functools import partial
from typing import get_args

from game.content.form import Form
from game.content.ground.reading import Reading
from game.content.map_objects import known_objects
from game.rules.core.grid import Cell
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.scenario import SIDES, Placement, Role
from game.rules.ground.terrain.field import VOID, Field, Plot
from game.rules.ground.terrain.footing import blocked, can_stand
from game.rules.ground.unit import kind_flies
from game.tiled.footprints import cell_under, cells_covered
from game.tiled.model import MapObject
from game.tiled.places import cells_place

MOST_UNITS = 20
PARTY_SIDE, ENEMY_SIDE = SIDES

_PROPERTIES = {
    "unit": ("kind", "side", "level", "role"),
    "deploy": ("side",),
    "goal": ("side",),
    "device": ("kind", "works"),
    "side_goal": ("task", "side", "who", "count", "by_round", "experience", "gold", "gear"),
}
_ROLES: tuple[Role, ...] = get_args(Role)


@dataclass(frozen=True)
class Unit:
    placement: Placement
    form: Form


@dataclass(frozen=True)
class Zone:
    side: int | None
    """None for a goal that does not say."""
    cells: list[Cell]
    form: Form


@dataclass(frozen=True)
class Pieces:
    """Faulty ones too, so that a side with a misspelt unit is not also said to have none."""

    units: list[Unit] = field(default_factory=list)
    deploy: list[Zone] = field(default_factory=list)
    goals: list[Zone] = field(default_factory=list)
    devices: list[tuple[MapObject, Form]] = field(default_factory=list)
    side_goals: list[tuple[MapObject, Form]] = field(default_factory=list)

    @property
    def party_sides(self) -> list[int]:
        return [side for side in SIDES if any(zone.side == side for zone in self.deploy)]


def read_pieces(reading: Reading) -> Pieces:
    pieces = Pieces()
    strays = partial(_warn_of_stray, reading)
    for thing, form in known_objects(reading.tiled, _PROPERTIES, reading.findings, strays):
        side = form.whole("side", SIDES[0], SIDES[-1])
        if thing.class_name == "unit":
            pieces.units.append(Unit(_placement(reading, thing, form, side or ENEMY_SIDE), form))
        elif thing.class_name == "deploy":
            pieces.deploy.append(Zone(side or PARTY_SIDE, cells_covered(reading.tiled, thing), form))
        elif thing.class_name == "device":
            pieces.devices.append((thing, form))
        elif thing.class_name == "side_goal":
            pieces.side_goals.append((thing, form))
        else:
            pieces.goals.append(Zone(side, cells_covered(reading.tiled, thing), form))
    return pieces


def _placement(reading: Reading, thing: MapObject, form: Form, side: int) -> Placement:
    catalogue = reading.catalogue
    if "kind" not in form:
        form.error('the unit has no kind; give it the property kind, such as "raider"')
    return Placement(
        kind=form.choice("kind", [*catalogue.heroes, *catalogue.enemies]) or "",
        side=side,
        cell=cell_under(reading.tiled, thing),
        level=form.whole("level", 1, catalogue.tuning.growth.top_level) or 1,
        role=form.choice("role", _ROLES) or "attack",
        name=thing.name.strip(),
    )


def _warn_of_stray(reading: Reading, thing: MapObject, form: Form) -> None:
    name, catalogue = thing.class_name, reading.catalogue
    if name in catalogue.heroes or name in catalogue.enemies:
        form.warn(f'the class "{name}" is ignored; set the class to "unit" and the property kind to "{name}"')
    elif not name and ("kind" in form or "side" in form):
        form.warn(f"an object without a class is ignored; set it to one of {', '.join(_PROPERTIES)}")
    elif "obstacle" in form or "terrain" in form:
        form.warn("terrain and obstacles do not count as objects; paint the tile on a tile layer")


def check_units(reading: Reading, pieces: Pieces, ground: Field) -> None:
    taken: dict[Cell, Unit] = {}
    for unit in pieces.units:
        kind, cell = unit.placement.kind, unit.placement.cell
        where = cells_place([cell], reading.tiled.origin)
        # An unknown kind gets the benefit of the doubt.
        flies = not kind or kind_flies(reading.catalogue, kind)
        if not (0 <= cell[0] < ground.width and 0 <= cell[1] < ground.height):
            unit.form.error(f"the {kind or 'unit'} at {where} is off the map; move it onto the map")
        elif not can_stand(reading.catalogue, ground[cell], flies) and (reading.complete or cell in ground):
            reason = _no_footing(reading.catalogue, ground[cell])
            unit.form.error(f"the {kind or 'unit'} at {where} is {reason}; move it to open ground")
        elif taken.setdefault(cell, unit) is not unit:
            unit.form.error(f"{where} is taken by another unit ({taken[cell].form.place}); move one of them")
    for side in SIDES:
        count = sum(unit.placement.side == side for unit in pieces.units)
        if count > MOST_UNITS:
            reading.error(f"side {side} has {count} units, over the limit of {MOST_UNITS}; remove some")
        if reading.complete and not count and side not in pieces.party_sides:
            cure = f'add an object of class "unit" or "deploy" with side = {side}'
            reading.error(f"side {side} has neither units nor a deploy zone; {cure}")


def _no_footing(catalogue: Catalogue, plot: Plot) -> str:
    if plot.terrain == VOID:
        return "on a void cell, without terrain"
    return f"in the {plot.obstacle.kind}" if plot.obstacle and blocked(catalogue, plot) else "in deep water"
