"""What stands on an island: cover, which is the same for both sides, and ornament, which need not be."""

from collections.abc import Sequence

from game.content.generators.island import Island
from game.content.generators.symmetric_grid import apart
from game.rules.core.grid import FOUR_WAYS, Cell, around, disc

_ORNAMENTS = {
    "grass": (11, ("flowers", "flowers", "bush", "bush", "mushrooms", "pebbles")),
    "sand": (7, ("driftwood", "pebbles")),
    "swamp": (30, ("reeds", "reeds", "mushrooms")),
    "earth": (6, ("pebbles", "bones")),
    "bedrock": (8, ("pebbles", "bones")),
    "stone": (6, ("rubble",)),
    **dict.fromkeys(("tiled_roof", "slate_roof", "thatch"), (18, ("chimney",))),
}
"""By terrain: the percentage of its cells that have one, and what they may be."""


def scatter_cover(island: Island, trees: Sequence[str]) -> None:
    dice = island.dice

    def free(cell: Cell) -> bool:
        taken = cell in island.kept or cell in island.built or cell in island.props
        return not taken and island.terrain[cell] != "stone"

    def scatter(cells: list[Cell], count: int, room: int) -> list[Cell]:
        """Takes places, each with so much room around it."""
        found: list[Cell] = []
        for cell in island.shuffled(cells):
            crowded = any(near in island.props for near in disc(cell, room))
            if len(found) < count and free(cell) and not crowded:
                island.put(island.props, cell, "boulder")
                found.append(cell)
        return found

    land = island.land()
    camps = [image for cell in island.camp for image in island.images(cell)]
    # Powder lies where the fight will be, and too far from a camp to decide it on the first turn.
    between = [cell for cell in land if abs(island.view(cell)[1]) < 4.5 and island.radius(cell) < 7]
    contested = [cell for cell in between if min(apart(cell, camp) for camp in camps) > 3]
    for cell in scatter(contested, 1 + island.chance(25), 2):
        island.put(island.props, cell, "keg")
        beside = [near for near in around(cell, FOUR_WAYS) if near in contested and free(near)]
        for near in island.shuffled(beside)[:1]:
            island.put(island.props, near, dice.pick(("crate", "crate", "keg")))
    scatter([cell for cell in land if island.radius(cell) < 9], dice.roll(2, 4), 2)
    # Trees keep to the rim, where they frame the field and hide little of it.
    rim = [cell for cell in land if island.radius(cell) > 7 and not _hides(island, cell)]
    rim = [cell for cell in rim if island.terrain[cell] != "sand" or island.chance(30)]
    for cell in scatter(rim, len(land) // dice.roll(28, 44), 1):
        for image in island.images(cell):
            island.props[image] = "palm" if island.terrain[cell] == "sand" else dice.pick(trees)


def _hides(island: Island, cell: Cell) -> bool:
    """A tall thing here, or at its twin, would stand in front of a camp, a road or the goal."""
    return any((x - back, y - back) in island.kept for x, y in island.images(cell) for back in (1, 2))


def decorate(island: Island) -> None:
    """None of this counts in the rules."""
    bare = [cell for cell in island.cells if cell not in island.props and cell not in island.kept]
    land = island.land()
    offing = [cell for cell in bare if not any(near in land for near in disc(cell, 1))]
    for colour, camp in zip(("blue", "orange"), island.images(island.camp[5]), strict=True):
        berth = (camp[0] - 5, camp[1] - 1) if camp[0] < camp[1] else (camp[0] - 1, camp[1] - 5)
        island.props[_nearest(offing, berth)] = f"ship-{colour}-{'y' if colour == 'blue' else 'x'}"
        dry = [cell for cell in bare if cell in land]
        island.props[_nearest(dry, (camp[0] - 2, camp[1] - 2))] = f"banner-{colour}"
    for cell in bare:
        percent, ornaments = _ORNAMENTS.get(island.terrain[cell], (0, ()))
        if cell in offing and island.radius(cell) < 12:
            percent, ornaments = 4, ("sea-rocks",)
        if cell not in island.props and island.chance(percent):
            island.props[cell] = island.dice.pick(ornaments)


def _nearest(cells: list[Cell], place: Cell) -> Cell:
    return min(cells, key=lambda cell: apart(cell, place))
