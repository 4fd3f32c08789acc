"""How a message points at a part of a map, in the terms that Tiled shows."""

from collections.abc import Sequence


def layer_place(name: str) -> str:
    return f'layer "{name}"'


def object_place(layer: str, object_id: int | str, name: str) -> str:
    return f"{layer_place(layer)}, object {object_id}" + (f' "{name}"' if name else "")


def tile_place(tileset: str, tile_id: int | str) -> str:
    return f'tileset "{tileset}", tile {tile_id}'


def cells_place(cells: Sequence[tuple[int, int]], origin: tuple[int, int]) -> str:
    """The first of the cells, as Tiled numbers it, and a count of the rest."""
    x, y = cells[0]
    first = f"cell ({x + origin[0]}, {y + origin[1]})"
    return f"{first} and {len(cells) - 1} more" if len(cells) > 1 else first
