"""Sea charts: one body of water, and the same land and towns for every faction."""

from game.content.drafts.chart import ChartDraft
from game.content.generators.realms import Realms
from game.content.generators.seas import SEAS, Sea
from game.content.generators.symmetric_grid import SymmetricGrid, spread, title, way_back
from game.rules.core.dice import Dice
from game.rules.core.grid import FOUR_WAYS, Cell, around

_LARGEST_LAKE = 12
_AIMS = {
    "points": "Lead on points when the last round ends.",
    "capitals": "Take the enemy's capital, and keep your own.",
}


def random_chart(seed: int) -> ChartDraft:
    dice = Dice.seeded(seed)
    sea = dice.pick(SEAS)
    while True:
        grid = SymmetricGrid(dice, *sea.size, sea.symmetry)
        if not (water := _water(grid, sea)):
            continue
        inland = spread(water, set(grid.cells))
        draft = ChartDraft(terrain=_terrain(grid, inland))
        draft.shelve()
        _add_rivers(grid, draft, inland)
        if Realms(grid, draft, inland).settle(sea.home):
            factions = len(grid.images(sea.home))
            objective = dice.pick(tuple(_AIMS)) if factions == 2 else "points"
            draft.properties = {
                "title": title(dice, sea.nouns),
                "briefing": f"{sea.briefing} {_AIMS[objective]}",
                "factions": factions,
                "objective": objective,
                "at_war": factions == 2,
            }
            return draft


def _water(grid: SymmetricGrid, sea: Sea) -> list[Cell]:
    """All that can be sailed to, with lakes filled in. Nothing, if the land has cut the sea in two."""
    relief, ragged = sea.relief(grid), grid.noise(2)
    wet = {cell for cell in grid.cells if relief[cell] + 0.9 * ragged[cell] <= 0}
    wet |= {cell for cell in grid.cells if all(near in wet for near in around(cell, FOUR_WAYS))}
    deepest = min(grid.cells, key=relief.__getitem__)
    ocean = spread([deepest], wet)
    whole = len(wet) - len(ocean) <= _LARGEST_LAKE and all(cell in ocean for cell in grid.images(deepest))
    return sorted(ocean) if whole else []


def _terrain(grid: SymmetricGrid, inland: dict[Cell, int]) -> dict[Cell, str]:
    rugged, damp, climate = grid.noise(4), grid.noise(3), grid.dice.roll(-15, 10) / 100
    speckle = grid.noise(1)

    def terrain(cell: Cell) -> str:
        # Ranges follow the line where the noise changes sign, so that they are long and have valleys.
        height = min(inland[cell], 3) * 0.3 + 0.55 - 1.3 * abs(rugged[cell]) + 0.15 * speckle[cell]
        rain = damp[cell] + climate + 0.25 * speckle[cell]
        if not inland[cell]:
            return "ocean"
        if height > 0.85:
            return "mountains" if height > 1.15 else "hills"
        if rain > 0.2:
            return "marsh" if rain > 0.7 and height < 0.5 else "forest"
        return "desert" if rain < -0.6 else "plains"

    return {cell: terrain(cell) for cell in grid.cells}


def _add_rivers(grid: SymmetricGrid, draft: ChartDraft, inland: dict[Cell, int]) -> None:
    taken: set[Cell] = set()
    springs = [cell for cell in grid.cells if 3 <= inland[cell] <= 5 and draft.terrain[cell] != "mountains"]
    for spring in grid.shuffled(filter(grid.margin, springs))[:3]:
        course = way_back(grid.dice, inland, spring)[:-1]
        if not any(near in taken for cell in course for near in around(cell)):
            taken.update(image for cell in course for image in grid.images(cell))
    draft.features += [(cell, "river") for cell in sorted(taken)]
