"""What lies behind the ships: the sky, the squares' tiles and the grid."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

import pygame
from pygame import Rect, Surface

from game.content.folders import TILESETS
from game.content.looks import backdrop_of
from game.render.fleet.lattice import SQUARE, Lattice
from game.render.fleet.sprites import FLEET_SPRITES, goal_picture, storm_frames
from game.render.palette import EARTH, SIDE_TONES, STONE, Colour
from game.render.picture import paint
from game.render.picture_files import painting_at, picture_at
from game.render.scaling import covering, resized
from game.render.surfaces import clear_surface, opaque_surface
from game.render.tiles import tile_art
from game.rules.core.grid import Cell
from game.rules.fleet.scenario import SIDES, TERRAINS, Scenario, Terrain
from game.tiled.model import ImageLayer, TiledMap, TileLayer

Squares = tuple[tuple[Terrain, ...], ...]
"""As `squares[y][x]`."""

STOCK_SKY = FLEET_SPRITES / "skies" / "day.png"
_VARIANTS = 3
_LINE_ALPHA, _ROSE_ALPHA, _STORM_ALPHA = 80, 46, 175


class Sky:
    def __init__(self, tiled: TiledMap | None, scenario: Scenario, *, landmarks: bool = False) -> None:
        """Without a map, stock art stands in. With `landmarks`, it has goals and storms as they begin."""
        self._landmarks = landmarks
        self._tiled, self._scenario = tiled, scenario
        self._art = tile_art(tiled)[0] if tiled and tiled.orientation == "orthogonal" else None
        layers = tiled.layers if tiled else ()
        own = (layer.image for layer in layers if isinstance(layer, ImageLayer) and layer.visible)
        named = backdrop_of(tiled)
        self._painting = painting_at(named) if named else picture_at(next(filter(None, own), STOCK_SKY))
        self._kept: tuple[object, Surface] | None = None
        self.edition = object()
        """Another one, whenever the kept picture is painted over."""
        self._backdrop = opaque_surface((0, 0))
        self._cut: dict[tuple[Cell, Terrain], list[Surface]] = {}

    def picture(
        self, size: tuple[int, int], board: Rect, squares: Squares, lattice: Lattice | None = None
    ) -> Surface:
        """In pixels. The squares fill `board`, evenly if there is no lattice. The last picture is kept."""
        wanted = (size, tuple(board), squares, lattice)
        if not self._kept or self._kept[0] != wanted:
            if self._backdrop.size != size:  # the squares change size in every frame of a move
                self._backdrop = covering(self._painting, size)
            picture = self._kept[1] if self._kept and self._kept[1].size == size else opaque_surface(size)
            picture.blit(self._backdrop)
            lattice = lattice or Lattice.fitting(self._scenario.width, self._scenario.height, {})
            for x, y in self._scenario.cells():
                square, kind = lattice.square(board, (x, y)), squares[y][x]
                for tile in self._visible_tiles((x, y), kind):
                    area = (
                        tile.get_rect().fit(square) if kind in ("asteroids", "debris") else square
                    )  # rocks and wrecks do not stretch
                    picture.blit(
                        pygame.transform.scale(tile, area.size)
                        if kind == "space"
                        else resized(tile, area.size),
                        area,
                    )
            self._draw_grid(picture, board, lattice)
            if self._landmarks:
                self._draw_landmarks(picture, board, lattice)
            self._kept, self.edition = (wanted, picture), object()
        return self._kept[1]

    def rest(self) -> None:
        """It will not be drawn for a while: give back the memory of what is ready-drawn."""
        self._kept, self._backdrop = None, opaque_surface((0, 0))

    def _visible_tiles(self, cell: Cell, kind: Terrain) -> list[Surface]:
        if (cell, kind) not in self._cut:
            self._cut[cell, kind] = [tile for tile in self._tiles(cell, kind) if tile.get_bounding_rect()]
        return self._cut[cell, kind]

    def _tiles(self, cell: Cell, kind: Terrain) -> Iterator[Surface]:
        x, y = cell
        if not self._tiled or not self._art:
            yield stock_tile(kind, (x + 2 * y) % _VARIANTS)
            return
        for layer in self._tiled.layers:
            if isinstance(layer, TileLayer) and layer.visible and (gid := layer.rows[y][x]):
                painted = str(self._tiled.tile(gid).properties.get("terrain", "")).strip().lower()
                if painted != "asteroids" or kind == "asteroids":  # or else they have been shot away
                    tile = clear_surface((self._tiled.tile_width, self._tiled.tile_height))
                    paint(tile, tile.get_rect(), [self._art.piece(gid, layer)], 0)
                    yield tile

    def _draw_landmarks(self, picture: Surface, board: Rect, lattice: Lattice) -> None:
        for cell in self._scenario.storm_cells(1):
            square = lattice.square(board, cell)
            cloud = pygame.transform.smoothscale(storm_frames()[0], square.size)
            cloud.set_alpha(_STORM_ALPHA)
            picture.blit(cloud, square)
        for goal in self._scenario.goals:
            square, colour = lattice.square(board, goal.cell), SIDE_TONES[goal.side or 0][1]
            line = max(1, square.width // 60)
            if goal.route:
                stops = [lattice.square(board, cell).center for cell in (goal.cell, *goal.route)]
                pygame.draw.lines(picture, colour, False, stops, line)
                pygame.draw.circle(picture, colour, stops[-1], 4 * line)
            pygame.draw.rect(picture, colour, square, line)
            image = goal_picture(goal.kind, goal.side)
            area = image.get_rect().fit(square.scale_by(0.75))
            picture.blit(resized(image, area.size), area)

    def _draw_grid(self, picture: Surface, board: Rect, lattice: Lattice) -> None:
        line, scenario = max(1, round(board.width / 900)), self._scenario
        columns = [board.left + round(board.width * share) for share in lattice.across]
        rows = [board.top + round(board.height * share) for share in lattice.down]
        upright, level = (
            clear_surface((line, board.height)),
            clear_surface((board.width, line)),
        )
        for stroke, places in (
            (upright, [(x, board.top) for x in columns]),
            (level, [(board.left, y) for y in rows]),
        ):
            stroke.fill((*STONE[1], _LINE_ALPHA))
            picture.blits([(stroke, place) for place in places])
        for side in SIDES:
            edge = board.top - line if scenario.home_row(side)[0][1] == 0 else board.bottom
            picture.fill(SIDE_TONES[side][1], (board.left, edge, board.width, 2 * line))
        if middle := [lattice.square(board, cell) for cell in scenario.centre()]:
            _mark_centre(picture, middle[0].unionall(middle), line)
        stud = _compass(round(board.width / 140) * 2 + line, EARTH[3])
        picture.blits(
            [
                (stud, (x - (stud.width - line) // 2, y - (stud.width - line) // 2))
                for x, y in product(columns, rows)
            ]
        )


def stock_tile(kind: Terrain, variant: int = 0) -> Surface:
    corner = variant * SQUARE[0], TERRAINS.index(kind) * SQUARE[1]
    return picture_at(TILESETS / "orbit.png").subsurface(corner, SQUARE)


def _mark_centre(picture: Surface, frame: Rect, line: int) -> None:
    """A brass frame, and a compass rose inlaid."""
    pygame.draw.rect(picture, EARTH[3], frame.inflate(line, line).move(line, line), 2 * line)
    rose = _rose(min(frame.size) // 16 * 12)
    picture.blit(rose, rose.get_rect(center=frame.center))


@lru_cache(maxsize=8)
def _rose(size: int) -> Surface:
    rose, middle = _compass(size, EARTH[4]).copy(), (size / 2, size / 2)
    for share in (0.3, 0.36):
        pygame.draw.aacircle(rose, EARTH[4], middle, size * share, max(1, size // 110))
    rose.set_alpha(_ROSE_ALPHA)
    return rose


@lru_cache(maxsize=8)
def _compass(size: int, colour: Colour) -> Surface:
    """A star of four points, with smooth edges."""
    large = clear_surface((3 * size, 3 * size))
    large.fill((*colour, 0))
    reach = large.width / 2
    tips = [pygame.Vector2(reach / 4 if tip % 2 else reach, 0).rotate(45 * tip) for tip in range(8)]
    pygame.draw.polygon(large, colour, [tip + pygame.Vector2(reach - 0.5) for tip in tips])
    return pygame.transform.smoothscale(large, (size, size))
