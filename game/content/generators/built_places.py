"""The landforms that people have built. They need the harbour's and the starship's tilesets."""

from game.content.generators.island import MIDDLE, SIDE, ZONE, Island
from game.content.generators.symmetric_grid import block
from game.rules.core.grid import around

_ROOFS = ("tiled_roof", "tiled_roof", "slate_roof", "thatch")
_STREET, _ROOF = 1, 3


def town(island: Island) -> None:
    """A square between blocks of houses, with the town behind it and the harbour in front."""
    dice = island.dice
    shore = dice.roll(24, 25)
    basin = dice.roll(17, 19)
    island.camp = block((4, 19), ZONE, ZONE)
    island.lay([(x, y) for x, y in island.cells if max(x, y) < shore and min(x, y) < basin], "grass", _STREET)
    for cell in island.land():
        if any(island.terrain.get(near) == "deep" for near in around(cell)):
            island.terrain[cell] = "earth"
    corner = MIDDLE - dice.roll(2, 4)
    island.goal = block((corner, corner), ZONE, ZONE)
    island.lay(island.goal, "stone", _STREET + 1)
    island.put(island.props, (corner - 2, corner - 2), "belfry")
    taken = {near for cell in (*island.camp, *island.goal, *island.props) for near in around(cell)}
    plots = [(x, y) for y in range(2, shore - 3, 2) for x in range(2, y - 2, 2)]
    for x, y in island.shuffled(plots):
        width, depth = dice.pick(((2, 2), (2, 2), (4, 2), (2, 4)))
        house, shed = block((x, y), width, depth), (x + dice.roll(0, 1), y + depth)
        cells = [*house, shed]
        if all(island.terrain[one] == "grass" and one not in taken and one[1] - one[0] > 1 for one in cells):
            island.lay(house, "slate_roof" if depth > width else dice.pick(_ROOFS), _ROOF)
            island.lay([shed], "planks", _STREET + 1)
            island.built.update(image for one in cells for image in island.images(one))
            taken.update(near for one in cells for near in around(one))


def ship(island: Island) -> None:
    """A hold at each end, and between them a gallery with ports down both sides."""
    dice = island.dice
    beam, stern = dice.roll(5, 7), 2
    near, far, bow = MIDDLE + beam, MIDDLE - 1 - beam, SIDE - 1 - stern
    island.camp = block((stern + 2, MIDDLE - 2), ZONE, ZONE)
    hull = block((stern, far), bow - stern + 1, near - far + 1)
    island.lay(hull, "grass", 1)
    for x, y in hull:
        if x in (stern, bow) or y in (far, near):
            island.terrain[x, y] = "plating"
            island.props[x, y] = "hull" if x == stern or y == far else "rib"
    for x in (dice.roll(10, 12), dice.roll(15, 17)):
        island.lay([(x, far)], "breach", 1)
        island.put(island.props, (x, far), "port-x")
    frame, gap = stern + ZONE + 2, dice.roll(1, 2)
    for y in range(far + 1, near):
        if min(y - far, near - y) not in (gap, gap + 1) and y not in (MIDDLE - 1, MIDDLE):
            island.put(island.props, (frame, y), "bulkhead")
        else:
            island.keep([(frame - 1, y), (frame, y), (frame + 1, y)])
    if dice.roll(0, 1):
        island.lay(island.square(ZONE + 2), "earth", 2)
        island.lay(island.goal, "stone", 3)
    else:
        island.lay(island.goal, "deep", 0)
        island.lay(block((MIDDLE - 3, MIDDLE - 1), ZONE + 2, 2), "earth", 2)
        island.built.update(island.square(ZONE + 2))
        island.goal = []
    nose = [cell for out in (1, 2) for cell in block((bow + out, far + 2 * out), 1, near - far + 1 - 4 * out)]
    wings = [
        (x, y) for out in range(1, 5) for y in (far - out, near + out) for x in range(stern, 12 - 2 * out)
    ]
    for cell in (*nose, *wings):
        island.terrain[cell], island.heights[cell] = "plating", 1
        island.built.add(cell)
    for y in (far - 3, MIDDLE - 1, near + 3):
        island.props[0, y] = "engine-se"
