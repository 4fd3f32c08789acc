"""The maps of a campaign, and what the campaign reads in them beyond their own theatre's needs."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.content.campaign.documents import MapScript, read_map_script
from game.content.campaign.stock import stock_fields
from game.content.form import Form
from game.content.ground.catalogue import load_catalogue as ground_catalogue
from game.content.lands.catalogue import load_catalogue as land_catalogue
from game.content.loaded import LoadedMap, map_name
from game.content.sea.catalogue import load_catalogue as sea_catalogue
from game.content.sea.pieces import switch
from game.content.theatres import load_map
from game.reading.findings import Findings, Malformed
from game.reading.paths import find
from game.reading.values import quoted
from game.rules.campaign.cues import Recruit, Reward
from game.rules.campaign.script import FOE, PLAYER
from game.rules.campaign.sites import REACH
from game.rules.campaign.story import Ground
from game.rules.campaign.town_fields import FIELDS
from game.rules.core.grid import Cell, distance
from game.rules.ground.scenario import Scenario as GroundScenario
from game.rules.sea.chart import within
from game.rules.sea.sailing.waters import waters_of
from game.rules.sea.scenario import Scenario as SeaScenario
from game.tiled.footprints import cell_under, cells_covered
from game.tiled.model import MapObject, ObjectLayer, TiledMap
from game.tiled.places import object_place

USUAL_TOWNS = "harbour"
_MOST_LOOT = 9_999_999


@dataclass(frozen=True)
class Place:
    """A town or a site, as its chart has it."""

    name: str
    cell: Cell
    town: int | None
    map: str
    """Empty if it names none."""
    reward: Reward
    lift: bool
    coastal: bool
    form: Form


@dataclass
class CampaignMaps:
    """Each map is read once, and known by the name that a `GameInfo` has for it."""

    findings: Findings
    maps: dict[str, LoadedMap[Any]] = field(default_factory=dict)
    scripts: dict[str, tuple[Path, MapScript]] = field(default_factory=dict)
    """Of the maps that have triggers."""
    _town_fields: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def fetch(self, reference: str, file: Path, place: str, *theatres: str) -> str:
        """The map's name, or nothing if it cannot be had. `file` and `place` are where it was asked for."""
        with self.findings.part(file, place):
            path = find(reference, file.parent)
            if not path or not path.is_file():
                raise Malformed(
                    f"the map {quoted(reference)} is missing; give its path from this file's folder"
                )
            loaded = self.maps.get(map_name(path)) or load_map(path)
            if loaded.theatre not in theatres:
                raise Malformed(
                    f"{quoted(reference)} is a {loaded.theatre} map; name a {' or '.join(theatres)} map"
                )
            return self.add(loaded)
        return ""

    def add(self, loaded: LoadedMap[Any]) -> str:
        name, path = map_name(loaded.tiled.path), loaded.tiled.path
        if name in self.maps:
            return name
        self.maps[name] = loaded
        if loaded.theatre == "ground" and FOE in loaded.scenario.deploy:
            self.findings.error(
                path, "", "side 2 has a deploy zone, but brings no party here; give it units instead"
            )
        if reference := loaded.triggers:
            with self.findings.part(path, "map properties"):
                if not (file := find(reference, path.parent)):
                    raise Malformed(
                        f"the triggers file {quoted(reference)} is missing; give its path from the map"
                    )
                if script := read_map_script(file, self.findings):
                    self.scripts[name] = file, script
        return name

    def town_fields(self, chart: str, place: Place) -> tuple[str, ...]:
        """The names of the stock fields of a town's `land`, which is its chart's unless it has its own."""
        tiled = self.maps[chart].tiled
        form = (
            place.form
            if "land" in place.form
            else Form(tiled.properties, tiled.path, "map properties", self.findings)
        )
        land = form.choice("land", land_catalogue().lands) or USUAL_TOWNS
        if land not in self._town_fields:
            if not (files := stock_fields(land)):
                cure = f"put {', '.join(FIELDS)} in maps/landings/{land}/"
                form.error(f"the land {quoted(land)} has no fields for landings; {cure}")
            self._town_fields[land] = tuple(
                self.fetch(str(file), form.file, form.place, "ground") for file in files
            )
        return self._town_fields[land]

    def scenarios(self, theatre: str) -> dict[str, Any]:
        return {name: loaded.scenario for name, loaded in self.maps.items() if loaded.theatre == theatre}

    def grounds(self) -> dict[str, Ground]:
        found = self.scenarios("ground").items()
        return {name: Ground(scenario, _walls(self.maps[name].tiled, scenario)) for name, scenario in found}

    def places(self, chart: str) -> list[Place]:
        tiled, scenario = self.maps[chart].tiled, self.maps[chart].scenario
        places = [
            self._place(tiled, scenario, thing, object_place(layer, thing.id, thing.name))
            for layer, thing in _objects(tiled)
            if thing.class_name in ("town", "site")
        ]
        for number, place in enumerate(places):
            if any(place.cell == earlier.cell for earlier in places[:number]):
                place.form.error("it shares its cell with a town or a site; keep one, and give that the map")
        return places

    def _place(self, tiled: TiledMap, scenario: SeaScenario, thing: MapObject, where: str) -> Place:
        form, cell = Form(thing.properties, tiled.path, where, self.findings), cell_under(tiled, thing)
        towns = [one.cell for one in scenario.towns]
        town = towns.index(cell) if thing.class_name == "town" else None
        field_name = self.fetch(form.text("map"), tiled.path, where, "ground") if "map" in form else ""
        waters = waters_of(sea_catalogue(), scenario.chart)
        coastal = cell in scenario.chart and bool(
            waters.area(within(scenario.chart, cell, REACH)) & waters.water
        )
        if "map" in form and not coastal:
            form.error(f"no ship can land a party here; move it to within {REACH} steps of water")
        if "map" not in form and town is None:
            form.error("the site has no map; set its property map to a ground map")
        hero = form.choice("recruit", ground_catalogue().heroes)
        return Place(
            name=thing.name.strip() if town is None else scenario.towns[town].name,
            cell=cell,
            town=town,
            map=field_name,
            reward=Reward(
                gold=form.whole("loot", 0, _MOST_LOOT) or 0, recruits=(Recruit(kind=hero),) if hero else ()
            ),
            lift=town is not None and switch(form, "sky_lift"),
            coastal=coastal,
            form=form,
        )


def _objects(tiled: TiledMap) -> Iterator[tuple[str, MapObject]]:
    for layer in tiled.layers:
        yield from (
            (layer.name, thing) for thing in (layer.objects if isinstance(layer, ObjectLayer) else ())
        )


def _walls(tiled: TiledMap, scenario: GroundScenario) -> tuple[Cell, ...]:
    """Those that `breach` objects cover, or else every wall; the nearest to the landing first."""
    kinds, ground = ground_catalogue().obstacles, scenario.field
    marked = {
        cell for _, one in _objects(tiled) if one.class_name == "breach" for cell in cells_covered(tiled, one)
    }
    walls = [
        cell
        for cell in ground.cells()
        if (obstacle := ground[cell].obstacle) and kinds[obstacle.kind].shape != "deck"
        if (cell in marked if marked else obstacle.kind == "wall")
    ]
    beach = scenario.deploy.get(PLAYER, ())
    return tuple(sorted(walls, key=lambda cell: min((distance(cell, start) for start in beach), default=0)))
