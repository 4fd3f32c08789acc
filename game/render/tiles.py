"""The pictures of a Tiled map's tiles and image layers, turned, tinted and placed as Tiled does it."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from math import floor
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.content.folders import TILESETS
from game.content.mods.pictures import modded
from game.faults import BadFile, Fault
from game.render.memory import cleared_with_screen
from game.render.picture import Picture, PlacedPicture
from game.render.picture_files import read_picture
from game.render.projection import Projection
from game.render.surfaces import clear_surface, with_alpha
from game.rules.core.grid import Cell
from game.tiled.images import Image
from game.tiled.model import (
    FLIP_DIAGONAL,
    FLIP_HORIZONTAL,
    FLIP_VERTICAL,
    ID_MASK,
    WHITE,
    Colour,
    ImageLayer,
    Layer,
    MapObject,
    Tile,
    TiledMap,
    Tileset,
)

LANDSCAPE_PROPERTY = "landscape"
"""Set on a tileset whose plain tiles the game replaces with its own seamless ground, coasts and scenery."""
IMAGES_KEPT = 8
LARGEST_PICTURE = 64_000_000
"""In pixels, once it is enlarged."""
FARTHEST_OFFSET = 1_000_000
LARGEST_STRETCH = 8
"""Of a tile object, so that a mistyped size cannot use up the memory."""


class TileArt:
    """Cuts tiles from their tilesets as they are first needed, enlarged `scale` times."""

    def __init__(self, tilesets: Iterable[Tileset], cell_size: tuple[int, int], scale: int = 1) -> None:
        self._homes = {tile.gid: tileset for tileset in tilesets for tile in tileset.tiles.values()}
        self._cell_size = cell_size
        self._scale = scale
        self._own_image = cache(_current)
        self._piece = cache(self._cut)
        self.is_landscape = cache(self._is_landscape)
        """Whether the game draws its own ground in the tile's place."""
        self._layer_picture = cache(self._cut_whole)

    def tileset(self, gid: int) -> Tileset | None:
        return self._homes.get(gid & ID_MASK)

    def _is_landscape(self, gid: int) -> bool:
        tileset = self._homes[gid & ID_MASK]
        tile = tileset.tiles[(gid & ID_MASK) - tileset.first_gid]
        return tileset.properties.get(LANDSCAPE_PROPERTY) is True and not _is_redrawn(tile)

    def piece(self, gid: int, layer: Layer | None = None) -> PlacedPicture:
        """A tile in the colours of a layer, placed from the top left of its cell's box."""
        return self._piece(gid, _wash(layer) if layer else WHITE)

    def object_piece(self, item: MapObject, layer: Layer) -> PlacedPicture:
        """A tile object at its size and angle, placed from the point at which it is anchored."""
        picture, rect = self.piece(item.gid, layer)
        tileset = self._homes[item.gid & ID_MASK]
        natural = tileset.tiles[(item.gid & ID_MASK) - tileset.first_gid].source[2:]
        width, height = self._cell_size if tileset.fits_grid else natural
        wider, taller = (
            min(abs(ratio) or 1, LARGEST_STRETCH)
            for ratio in (item.width / (width or 1), item.height / (height or 1))
        )
        size = (round(rect.width * wider), round(rect.height * taller) * (len(picture.rhythm) or 1))
        left = rect.left - item.anchor[0] * width * self._scale
        top = rect.top + ((1 - item.anchor[1]) * height - self._cell_size[1]) * self._scale
        stretched = Picture(pygame.transform.scale(picture.strip, size), picture.rhythm)
        return _turned(PlacedPicture.at(stretched, left * wider, top * taller), item.rotation)

    def set_down(self, item: MapObject, layer: Layer, projection: Projection) -> tuple[Cell, PlacedPicture]:
        """A tile object's piece in its place, and the cell under its foot, which may be off the map."""
        width, height = self._cell_size
        anchor = projection.point(item.x / (height if projection.isometric else width), item.y / height)
        piece = self.object_piece(item, layer).moved(*anchor)
        x, y = projection.place((piece.rect.centerx, piece.rect.bottom - 1))
        return (floor(x), floor(y)), piece.moved(*self.offset(layer))

    def offset(self, layer: Layer) -> tuple[int, int]:
        x, y = (max(-FARTHEST_OFFSET, min(way * self._scale, FARTHEST_OFFSET)) for way in layer.offset)
        return floor(x + 0.5), floor(y + 0.5)

    def image_pieces(self, layer: ImageLayer, extent: Rect, area: Rect) -> Iterator[PlacedPicture]:
        """What an image layer shows in an area, on a map that covers `extent`."""
        if layer.image is None:
            return
        picture = self._layer_picture(layer.image, layer.colour_key, _wash(layer))
        left, top, width, height = Rect(extent.topleft, picture.size).move(self.offset(layer))
        lefts = range(area.left - (area.left - left) % width, area.right, width) if layer.repeat_x else [left]
        tops = range(area.top - (area.top - top) % height, area.bottom, height) if layer.repeat_y else [top]
        yield from (PlacedPicture.at(picture, x, y) for y in tops for x in lefts)

    def _image(self, path: Image, colour_key: Colour | None) -> Surface:
        """The game's own sheets are large, and can always be read again."""
        stock = isinstance(path, Path) and path.is_relative_to(TILESETS)
        return (_current if stock else self._own_image)(path, colour_key)

    def _cut_whole(self, path: Image, colour_key: Colour | None, wash: Colour) -> Picture:
        return Picture(self._finish(with_alpha(self._image(path, colour_key)), wash, path))

    def _cut(self, gid: int, wash: Colour) -> PlacedPicture:
        tileset = self._homes[gid & ID_MASK]
        tile = tileset.tiles[(gid & ID_MASK) - tileset.first_gid]
        shown = [tileset.tiles[frame.gid - tileset.first_gid] for frame in tile.animation] or [tile]
        frames = [self._frame(each, tile.source[2:], tileset, gid) for each in shown]
        painted = [image.get_bounding_rect().move(corner) for image, corner in frames]
        rect = painted[0].unionall(painted)
        strip = clear_surface((rect.width, rect.height * len(frames)))
        for index, (image, corner) in enumerate(frames):
            strip.blit(image, (corner[0] - rect.left, corner[1] - rect.top + index * rect.height))
        picture = Picture(
            self._finish(strip, wash, tileset.path), tuple(frame.milliseconds for frame in tile.animation)
        )
        return PlacedPicture.at(picture, rect.left * self._scale, rect.top * self._scale)

    def _frame(
        self, tile: Tile, size: tuple[int, int], tileset: Tileset, flips: int
    ) -> tuple[Surface, tuple[int, int]]:
        """One frame and its top left corner: a tile stands on the bottom left of its cell's box."""
        image = clear_surface(tile.source[2:])
        if tile.image:
            image.blit(self._image(tile.image, tile.colour_key), (0, 0), tile.source)
        if tileset.fits_grid:
            image = _fitted(image, self._cell_size, tileset.keeps_aspect)
        elif image.size != size:  # a frame is drawn at the size of the tile that it animates
            image = _fitted(image, size, tileset.keeps_aspect)
        if flips & FLIP_DIAGONAL:
            image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
        image = pygame.transform.flip(image, bool(flips & FLIP_HORIZONTAL), bool(flips & FLIP_VERTICAL))
        return image, (tile.offset[0], tile.offset[1] + self._cell_size[1] - image.height)

    def _finish(self, image: Surface, wash: Colour, file: Image) -> Surface:
        if image.width * image.height * self._scale**2 > LARGEST_PICTURE:
            message = f"is too large to enlarge {self._scale} times with the map; give the map larger tiles"
            raise BadFile(Fault(str(file), message))
        image = pygame.transform.scale_by(image, self._scale)
        if wash != WHITE:
            image.fill(wash, special_flags=pygame.BLEND_RGBA_MULT)
        return image


def drawing_order(tiled: TiledMap, cell: Cell) -> tuple[int, int]:
    """Sorts the cells of one layer as Tiled draws them."""
    x, y = cell
    if tiled.orientation == "isometric":
        return x + y, x
    return -y if tiled.render_order.endswith("up") else y, -x if tiled.render_order.startswith("left") else x


def tile_art(tiled: TiledMap, scale: int = 1) -> tuple[TileArt, Projection]:
    return TileArt(tiled.tilesets, (tiled.tile_width, tiled.tile_height), scale), Projection.of(tiled, scale)


def _turned(piece: PlacedPicture, degrees: float) -> PlacedPicture:
    """Clockwise about the point from which the piece is placed."""
    picture, rect = piece
    if not degrees % 360 or not rect:
        return piece
    tops = range(0, picture.strip.height, rect.height)
    frames = [
        pygame.transform.rotate(picture.strip.subsurface((0, top), rect.size), -degrees) for top in tops
    ]
    width, height = frames[0].size
    strip = clear_surface((width, height * len(frames)))
    strip.blits([(frame, (0, height * index)) for index, frame in enumerate(frames)])
    x, y = pygame.Vector2(rect.left + rect.width / 2, rect.top + rect.height / 2).rotate(degrees)
    return PlacedPicture.at(Picture(strip, picture.rhythm), round(x - width / 2), round(y - height / 2))


def _wash(layer: Layer) -> Colour:
    red, green, blue, alpha = layer.tint
    return red, green, blue, round(alpha * max(0, min(layer.opacity, 1)))


def _is_redrawn(tile: Tile) -> bool:
    """Whether a mod has replaced the stock picture that the tile is cut from, and changed this part of it."""
    stock = TILESETS / tile.image.name.lower() if isinstance(tile.image, Path) else None
    if stock is None or modded(stock) == stock or tile.image not in (stock, modded(stock)):
        return False
    old, new = (
        with_alpha(pygame.image.load(file)).subsurface(tile.source) for file in (stock, modded(stock))
    )
    return pygame.image.tobytes(old.premul_alpha(), "RGBA") != pygame.image.tobytes(
        new.premul_alpha(), "RGBA"
    )


def _current(path: Image, colour_key: Colour | None) -> Surface:
    path = modded(path) if isinstance(path, Path) else path
    try:
        return _load(path, colour_key, path.stat().st_mtime_ns if isinstance(path, Path) else 0)
    except OSError as error:
        raise BadFile(Fault(str(path), f"cannot be read as a picture: {error}")) from error


@cleared_with_screen
@lru_cache(IMAGES_KEPT)
def _load(path: Image, colour_key: Colour | None, _saved_at: int) -> Surface:
    """Maps share their tilesets' images, until the file is saved again.

    A field has cut its tiles by the time that its screen opens, so the sheets can go then.
    """
    image = read_picture(path)
    if colour_key:
        image = with_alpha(image)
        pixels = pygame.surfarray.pixels2d(image)
        pixels[pixels == image.map_rgb(colour_key[:3]) % 2**32] = 0
    return image


def _fitted(image: Surface, size: tuple[int, int], keep_aspect: bool) -> Surface:
    frame = clear_surface(size)
    if image.width and image.height:
        place = image.get_rect().fit(frame.get_rect()) if keep_aspect else frame.get_rect()
        frame.blit(pygame.transform.scale(image, place.size), place)
    return frame
