"""The kinds of island. Each shapes the ground and builds its landmark; the rest is common to all."""

from collections.abc import Callable
from dataclasses import dataclass

from game.content.generators import built_places
from game.content.generators.island import MIDDLE, ZONE, Island
from game.content.generators.symmetric_grid import Symmetry, apart, block
from game.content.lands.kinds import LandformName
from game.rules.core.grid import Cell


@dataclass(frozen=True)
class Landform:
    shape: Callable[[Island], None]
    symmetry: Symmetry
    nouns: tuple[str, ...]
    trees: tuple[str, ...]
    briefing: str


def _terraces(island: Island) -> None:
    rough, slope = island.noise(4), island.dice.roll(26, 36) / 100
    island.raise_land(9.5, lambda cell: 2.2 - slope * island.view(cell)[1] + 0.9 * rough[cell])
    island.patch("brush", 0.45)
    corner = MIDDLE - island.dice.roll(3, 4)
    island.goal = block((corner, corner), ZONE, ZONE)
    island.lay(block((corner - 1, corner - 1), ZONE + 2, ZONE + 2), "stone", 3)
    island.lay(block((corner + ZONE, corner + 1), 2, 2), "stone", 2)
    back = corner - 1
    island.put(island.props, (back, back), "monolith-star-ring")
    for along in (2, ZONE + 1):
        island.put(island.props, (back, back + along), "pillar")
    island.put(island.props, (corner + ZONE, corner + ZONE), "keg")
    pond = MIDDLE + island.dice.roll(3, 4)
    for cell in island.land():
        if (reach := apart(cell, (pond, pond)) + rough[cell]) < 2.6:
            island.lay([cell], "deep" if reach < 1.5 else "shallows", 0)


def _fords(island: Island) -> None:
    rough = island.noise(4)
    island.raise_land(9.5, lambda cell: 1.5 + 1.5 * rough[cell] + abs(island.view(cell)[1]) / 9)
    island.patch("brush", 0.5)
    crossing, bend = island.dice.roll(4, 5), island.dice.pick((-1, 0, 1))
    for x in range(MIDDLE):
        out = MIDDLE - x
        top = MIDDLE - 1 + (bend if out > 2 else 0) - (out > crossing + 2)
        ford = out > crossing + 2
        river = [cell for cell in block((x, top), 1, 2 + ford) if island.terrain[cell] != "deep"]
        island.lay(river, "shallows" if ford else "deep", 0)
        if out == crossing:
            banks = [(x, top - 1), (x, top + 2)]
            island.lay(banks, "earth", 1)
            island.keep(banks)
            for cell in river:
                island.put(island.props, cell, "bridge-y")
            island.put(island.props, (x + 1, top - 1), "keg")
    eyot = island.chance(60)
    for cell in island.cells:
        if island.radius(cell) < (3.3 if eyot else 1.8):
            island.lay([cell], "shallows", 0)
    if eyot:
        island.lay(island.goal, "sand", 0)
        island.lay(island.square(2), "stone", 1)
    else:
        island.goal = []


def _fort(island: Island) -> None:
    rough, ruin = island.noise(4), island.noise(2)
    island.raise_land(9.5, lambda cell: 1.5 + rough[cell])
    island.patch("brush", 0.35)
    width = island.dice.pick((8, 8, 10))
    near, far = MIDDLE - width // 2, MIDDLE + width // 2 - 1
    island.lay(island.square(width + 2), "grass", 1)
    island.lay(island.square(width), "stone", 2)
    island.lay([cell for cell in island.square(width - 2) if ruin[cell] > 0.35], "grass", 2)
    island.lay(island.goal, "stone", 3)
    gate, postern = near + island.dice.roll(3, 4), island.dice.roll(near + 2, far - 3)
    # The far walls stand tall, and the near ones have fallen, so that the yard can be seen.
    for along in range(near, far + 1):
        island.put(island.props, (near, along), "wall" if ruin[near, along] > -0.5 else "parapet")
        island.put(island.props, (along, far), "parapet" if ruin[along, far] > -0.5 else "rubble")
    for corner in ((near, near), (near, far)):
        island.put(island.props, corner, "wall-tower")
    island.keep([(near, gate), (near - 1, gate), (near + 1, gate), (postern, far), (postern + 1, far)])
    island.put(island.props, (near + 1, gate - 1), "keg")
    island.put(island.props, (postern - 1, far + 1), "keg")
    island.put(island.props, (near + 1, near + 1), "crate")


def _crater(island: Island) -> None:
    rough, rim = island.noise(3), island.dice.roll(50, 58) / 10

    def relief(cell: Cell) -> float:
        crest = 3.5 - island.view(cell)[1] / 4.5
        return crest - 0.75 * abs(island.radius(cell) - rim) + 0.7 * rough[cell]

    island.raise_land(9.5, relief)
    for cell in island.land():
        radius = island.radius(cell) + rough[cell] / 2
        if radius < rim - 1.6:
            island.lay([cell], "earth", 1)
        elif radius < rim + 0.9:
            island.terrain[cell] = "bedrock"
    island.patch("brush", 0)
    if island.chance(50):
        island.lay([cell for cell in island.cells if island.radius(cell) < 2.6], "shallows", 0)
        island.lay(island.square(2), "deep", 0)
        island.goal = []
    else:
        island.lay(island.goal, "bedrock", 1)
        island.put(island.props, (MIDDLE - 3, MIDDLE - 3), "monolith-star-ring")
    island.put(island.props, (MIDDLE - 3, MIDDLE - island.dice.roll(0, 1)), "keg")


def _stacks(island: Island) -> None:
    rough, dice = island.noise(2), island.dice
    island.camp = block((5, 19), ZONE, ZONE)
    x, y = island.camp[5]
    flank = (x - dice.roll(0, 1), dice.roll(11, 12))
    outer = (dice.roll(14, 15), y + dice.roll(1, 2))
    for centre, radius, level in (((x, y), 3.3, 2), (flank, 2.6, 3), (outer, 2.5, 2)):
        for cell in island.cells:
            reach = apart(cell, centre) + 0.7 * rough[cell] - radius
            if reach < 0:
                island.lay([cell], "grass", level - (level > 2 and reach > -1))
            elif reach < 0.9 and rough[cell] < 0 and island.terrain[cell] == "deep" and island.margin(cell):
                island.lay([cell], "sand", int(reach < 0.5))
    island.lay([cell for cell in island.cells if island.radius(cell) < 3.2], "grass", 2)
    island.lay(island.goal, "stone", 3)
    island.patch("brush", 0.4)
    spans = (
        ("bridge-y", block((x, flank[1]), 1, y - flank[1])),
        ("bridge-x", block((x, outer[1] - 1), outer[0] - x, 1)),
        ("bridge-x", block((flank[0], MIDDLE - 1), MIDDLE - 2 - flank[0], 1)),
        ("bridge-y", block((outer[0], MIDDLE + 2), 1, outer[1] - MIDDLE - 2)),
    )
    for bridge, cells in spans:
        island.keep(cells)
        for cell in cells:
            if island.heights[cell] < 2:
                island.lay([cell], "deep", 0)
                island.put(island.props, cell, bridge)
    island.put(island.props, (outer[0] + 1, outer[1] - 1), "keg")


def _fen(island: Island) -> None:
    rough, wet = island.noise(3), island.noise(3)
    island.raise_land(9.5, lambda cell: 1.1 + 1.2 * rough[cell])
    for cell in island.land():
        if wet[cell] > -0.15 and island.heights[cell] < 2:
            island.lay([cell], "swamp" if wet[cell] < 0.55 else "shallows" if wet[cell] < 0.85 else "deep", 0)
    island.lay([cell for cell in island.cells if island.radius(cell) + rough[cell] < 4], "grass", 1)
    island.lay(island.goal, "grass", 2)
    island.lay(island.square(2), "stone", 2)
    island.patch("brush", 0.5)
    for stone in ((MIDDLE - 3, MIDDLE - 2), (MIDDLE - 1, MIDDLE - 3)):
        island.lay([stone], "grass", 1)
        island.put(island.props, stone, "monolith")


LANDFORMS: dict[LandformName, Landform] = {
    "terraces": Landform(
        _terraces, "mirror", ("Terraces", "Steps", "Heights"), ("pine", "pine", "oak"),
        "The island climbs in steps to an old shrine. Whoever takes the upper path shoots down on the lower.",
    ),
    "fords": Landform(
        _fords, "half turn", ("Ford", "Crossing", "Water"), ("oak",),
        "A river parts the two crews. It can be crossed at either end, and powder is stacked by the bridges.",
    ),
    "fort": Landform(
        _fort, "mirror", ("Keep", "Bastion", "Redoubt"), ("oak", "pine"),
        "The garrison left its powder behind. Go in by the gate, or make a gate of your own.",
    ),
    "crater": Landform(
        _crater, "mirror", ("Crater", "Cauldron", "Scar"), ("snag", "snag", "pine"),
        "A star fell here. The rim commands the bowl, and the dry brush around it is waiting for a spark.",
    ),
    "stacks": Landform(
        _stacks, "half turn", ("Stacks", "Skerries", "Teeth"), ("palm",),
        "Plank bridges join the rocks. They burn, they break, and it is a long way down.",
    ),
    "fen": Landform(
        _fen, "half turn", ("Fen", "Mire", "Barrow"), ("snag", "oak"),
        "Standing stones rise from the marsh. The causeway is quick, and everyone expects you on it.",
    ),
    "town": Landform(
        built_places.town, "mirror", ("Quay", "Market", "Wharf"), ("lamp", "lamp", "stall-x"),
        "The townsfolk have left the streets to you. Sheds lead up to the roofs, and the roofs see far.",
    ),
    "ship": Landform(
        built_places.ship, "half turn", ("Hulk", "Derelict", "Prize"), ("cargo", "console-x"),
        "Two crews have boarded one derelict, at opposite ends.",
    ),
}  # fmt: skip
