"""Turns a green island into another land, by that land's data, and keeps it the same for both sides."""

from game.content.drafts.draft import scattered
from game.content.generators.island import Island
from game.content.lands.kinds import Land, Patch


def paint(island: Island, land: Land) -> None:
    for cell in island.cells:
        island.terrain[cell] = land.terrains.get(island.terrain[cell], island.terrain[cell])
    for patch in land.patches:
        _lay(island, patch)
    for cell, prop in list(island.props.items()):
        choices = _replacements(land, prop)
        if choices:
            island.props[cell] = scattered(list(choices), min(island.images(cell)))
        else:
            del island.props[cell]


def _replacements(land: Land, prop: str) -> tuple[str, ...]:
    """`bridge-x` follows `bridge`, unless the land names it."""
    kind, _, axis = prop.rpartition("-")
    if prop not in land.props and kind in land.props and axis in ("x", "y"):
        return tuple(f"{name}-{axis}" for name in land.props[kind])
    return land.props.get(prop, (prop,))


def _lay(island: Island, patch: Patch) -> None:
    """Camps, roads, goals and whatever has a prop on it are left as they are."""
    noise = island.noise(patch.grain)
    free = [
        cell
        for cell in island.cells
        if island.terrain[cell] in patch.on
        and island.margin(cell)
        and not any(image in island.kept or image in island.props for image in island.images(cell))
    ]
    for cell in sorted(free, key=noise.__getitem__)[: len(free) * patch.percent // 100]:
        island.put(island.terrain, cell, patch.terrain)
