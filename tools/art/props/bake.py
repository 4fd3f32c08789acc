"""Writes the tilesets of props, and the title picture that is built from them."""

from pathlib import Path

from tools.art.colours import save_png
from tools.art.props.catalogue import Prop, large_props, props
from tools.art.props.pictures import LARGE_FOOT, TILE_FOOT
from tools.art.props.title.painting import painting
from tools.art.tileset import CELL_SIZE, Tile, write_tileset


def bake(assets: Path) -> None:
    write_props(assets / "tilesets" / "props.tsx", props(), 13, TILE_FOOT)
    write_props(assets / "tilesets" / "props-large.tsx", large_props(), 4, LARGE_FOOT)
    save_png(painting(), assets / "sprites" / "title.png")


def write_props(path: Path, listed: list[Prop], columns: int, foot: tuple[int, int]) -> None:
    # Tiled puts a tile's bottom left corner on that of the box round its cell.
    height = listed[0].frames[0].shape[0]
    offset = (CELL_SIZE[0] // 2 - foot[0], height - foot[1] - CELL_SIZE[1] // 2)
    write_tileset(path, _tiles(listed), columns, offset=offset)


def _tiles(listed: list[Prop]) -> list[Tile]:
    """A tile for each prop, and then the later frames of those that move."""
    ids = {prop.name: tile_id for tile_id, prop in enumerate(listed)}
    firsts: list[Tile] = []
    later: list[Tile] = []
    for prop in listed:
        # Every frame has the prop's meaning, in case someone paints with a later one.
        meaning: dict[str, str | int] = {"obstacle": prop.obstacle} if prop.obstacle else {}
        if prop.becomes:
            meaning["becomes"] = ids[prop.becomes]
        if prop.light:
            meaning["light"] = prop.light
        frame_ids = [ids[prop.name]]
        for number, frame in enumerate(prop.frames[1:], 2):
            frame_ids.append(len(listed) + len(later))
            later.append(Tile(frame, {"name": f"{prop.name}-frame-{number}", **meaning}))
        animation = [(frame_id, prop.milliseconds) for frame_id in frame_ids] if prop.frames[1:] else []
        firsts.append(Tile(prop.frames[0], {"name": prop.name, **meaning}, animation=animation))
    return firsts + later
