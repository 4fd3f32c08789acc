"""Ground fields for two parties: a landform, two camps, a road, and cover."""

from game.content.drafts.field import FieldDraft
from game.content.generators.island import WATERS, ZONE, Island
from game.content.generators.land_paint import paint
from game.content.generators.landforms import LANDFORMS, Landform
from game.content.generators.scenery import decorate, scatter_cover
from game.content.generators.symmetric_grid import flood, spread, title, way_back
from game.content.lands.catalogue import load_catalogue as load_lands
from game.content.lands.kinds import USUAL_LAND
from game.rules.core.dice import Dice
from game.rules.core.grid import Cell, around

_MOST_STRANDED = 8
_PARTY_POINTS = (41, 41, 50)
_HOLD_ROUNDS = 3


def landform_of(seed: int, land_name: str) -> str:
    """That of the field which `random_field` would make."""
    return Dice.seeded(seed).pick(load_lands().lands[land_name].landforms)


def random_field(seed: int, land_name: str = USUAL_LAND) -> FieldDraft:
    dice, land = Dice.seeded(seed), load_lands().lands[land_name]
    landform = LANDFORMS[dice.pick(land.landforms)]
    while True:
        island = Island(dice, landform.symmetry)
        landform.shape(island)
        _pitch_camps(island)
        _lay_road(island)
        _add_shallows(island)
        scatter_cover(island, landform.trees)
        if _close_pockets(island):
            decorate(island)
            _brief(island, landform)
            if land_name != USUAL_LAND:
                island.draft.properties["land"] = land_name
            paint(island, land)
            return island.draft


def _pitch_camps(island: Island) -> None:
    level = max(1, sorted(island.heights[cell] for cell in island.camp)[len(island.camp) // 2])
    island.lay(island.camp, "grass", level)
    island.keep(island.camp + island.goal)


def _lay_road(island: Island) -> None:
    """From the camp towards the middle, over dry or wet land, and graded so that it can be walked."""
    ends = island.goal or [cell for cell in island.land() if island.radius(cell) < 4]
    open_ground = {cell for cell in island.cells if _open(island, cell)} - island.built
    steps = spread(ends, open_ground)
    if (start := min(island.camp, key=island.radius)) not in steps:
        return
    level = island.heights[start]
    for cell in way_back(island.dice, steps, start)[1:]:
        terrain = island.terrain[cell]
        if terrain in (*WATERS, "stone") or cell in island.kept:
            level = island.draft.floor(cell)
        else:
            level = max(level - 1, min(level + 1, island.heights[cell]))
            island.lay([cell], terrain if terrain in ("sand", "bedrock") else "earth", level)
            island.keep([cell])


def _add_shallows(island: Island) -> None:
    for beach in island.land():
        if island.terrain[beach] in ("sand", "swamp"):
            for cell in around(beach):
                if island.terrain[cell] == "deep" and cell not in island.props and island.radius(cell) > 7:
                    island.terrain[cell] = "shallows"


def _open(island: Island, cell: Cell) -> bool:
    if prop := island.props.get(cell):
        return prop.startswith(("bridge", "rubble"))
    return island.terrain.get(cell, "deep") != "deep"


def _close_pockets(island: Island) -> bool:
    """Fills whatever cannot be walked to and back from. False if that is too much, or matters."""
    floor = island.draft.floor
    reached = flood(island.camp, lambda a, b: _open(island, b) and abs(floor(a) - floor(b)) <= 1)
    pockets = [cell for cell in island.cells if _open(island, cell) and cell not in reached]
    pockets = [cell for cell in pockets if cell not in island.built]
    dry = [cell for cell in pockets if island.terrain[cell] not in WATERS or cell in island.props]
    high = [cell for cell in dry if island.terrain[cell] != "sand"]
    if len(high) > _MOST_STRANDED or any(cell in island.kept or cell in island.props for cell in dry):
        return False
    for cell in pockets:
        if cell in high:
            island.props[cell] = "boulder"
        else:
            island.lay([cell], "deep", 0)
    return True


def _brief(island: Island, landform: Landform) -> None:
    draft = island.draft
    for side, camp in enumerate(zip(*map(island.images, island.camp), strict=True), 1):
        draft.place("deploy", min(camp), "Landing", (ZONE, ZONE), side=side)
    aim = "Drive the other crew off."
    draft.properties = {"objective": "rout"}
    if island.goal:
        draft.place("goal", min(island.goal), "Prize", (ZONE, ZONE))
        aim = "Hold the marked ground for three rounds."
        draft.properties = {"objective": "hold", "objective_rounds": _HOLD_ROUNDS}
    draft.properties |= {
        "title": title(island.dice, landform.nouns),
        "briefing": f"{landform.briefing} {aim}",
        "party_points": island.dice.pick(_PARTY_POINTS),
    }
