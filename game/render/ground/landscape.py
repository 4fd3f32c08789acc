"""Dresses stock terrain in cliffs, shores, blends and shadows.

The tiles lie between the cells: each is centred where four cells meet and shows a quarter of each.
So a tile depends on those four alone, and any edge between them runs through its middle.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from game.content.lands.kinds import FRAMES, SURFACE_SIZE
from game.render.ground import sheets
from game.render.ground.claims import DEPTH_UNIT, X_UNIT, Claims, Footprint, Lying, claim
from game.render.ground.materials import Ground, kind_of, layering
from game.render.ground.sheets import ALL_CORNERS, CELL_HEIGHT, CELL_WIDTH, CORNERS, LEVEL_HEIGHT, Role
from game.render.memory import cleared_with_game, cleared_with_land
from game.render.picture import Mask, Picture, PlacedPicture
from game.render.tones import CLEAR, Tones, relit, to_image
from game.rules.core.grid import Cell

Corners = tuple[Ground, ...]
"""The four cells round a meeting point, in the order of `CORNERS`."""

WAVES = (sheets.FRAME_MILLISECONDS,) * FRAMES
BENEATH, LAND, ON_LAND = range(3)
"""The order within a level: banks hang over the water in front of them, so all water comes first."""

_COLUMNS_A_SURFACE, _ROWS_A_SURFACE = 2 * SURFACE_SIZE // CELL_WIDTH, 2 * SURFACE_SIZE // CELL_HEIGHT
_SHADOW, _HALF_SHADOW, _LIGHT, _HALF_LIGHT, _DEEP_SHADOW = map(relit, (-1, -0.5, 1, 0.5, -1.5))
_FOAM, _THIN_FOAM = relit(9), relit(1.5)
_LEFT_ROLES = (Role.LEFT, Role.LEFT_SHADE, Role.LEFT_TURF)
_RIGHT_ROLES = (Role.RIGHT, Role.RIGHT_SHADE, Role.RIGHT_TURF)
_TOP_ROLES = (Role.TOP, Role.LIP, Role.RIM)
_SPRAY_HEIGHTS = (3, 5, 8)
"""A waterfall grows paler at each of these, in pixels above its foot."""
_BEDROCK_LIGHT = [relit(steps) for steps in (-0.5, 0, 0.5, 0.5, 1)]
"""Like grass, bare rock grows lighter upwards."""


def scatter(cell: Cell, choices: int) -> int:
    """A choice that is always the same for a cell, and has nothing to do with its neighbours'."""
    mixed = (cell[0] * 374_761_393 + cell[1] * 668_265_263) % 2**32
    return (mixed ^ mixed >> 13) * 1_274_126_177 % 2**32 * choices >> 32


def moving_picture(frames: Tones) -> Picture:
    return Picture(to_image(frames.reshape(-1, frames.shape[-1])), WAVES if len(frames) > 1 else ())


def dress(point: Cell, corners: Corners) -> tuple[Lying, ...]:
    """The pieces for the point at the top corner of a cell."""
    if corners.count(corners[0]) == len(corners) and not corners[0].scar:
        return (_unbroken(point, corners[0]),)
    heights = [ground.height for ground in corners]
    levels = range(min(heights), max(heights) + 1)
    return tuple(piece for level in levels for piece in _Slice(point, corners, level).pieces())


def _unbroken(point: Cell, ground: Ground) -> Lying:
    """A tile with no edge in it looks like all others that lie on the same part of their surface."""
    x, y = point
    column, row = (x - y) % _COLUMNS_A_SURFACE, (x + y) % _ROWS_A_SURFACE
    first = (row + column) // 2, (row - column) // 2
    order, piece, footprints = _first_unbroken(first, ground)
    piece = piece.moved(*sheets.STOCK_GRID.point(x - first[0], y - first[1]))
    claimed = claim(sheets.STOCK_GRID, point, ground.height)
    own = tuple([Footprint(piece.rect, one.mask, claimed, one.spread) for one in footprints])
    return Lying((*order[:2], x + y, x), piece, own)


@cleared_with_land
def _first_unbroken(point: Cell, ground: Ground) -> Lying:
    (piece,) = _Slice(point, (ground,) * len(CORNERS), ground.height).pieces()
    return piece


class _Stencil(NamedTuple):
    kind: str
    corners: int
    variant: int


@cleared_with_game
@cache
def _pixels(stencil: _Stencil, *roles: Role) -> Mask:
    wanted = np.zeros(len(Role), bool)
    wanted[list(roles)] = True
    pixels: Mask = wanted.take(sheets.edge(*stencil))
    return pixels


@cache
def _owners(stencil: _Stencil) -> Tones:
    """For each pixel, which corner's top or face it shows."""
    # A face belongs to the top that it hangs from.
    rows = np.maximum.accumulate(_pixels(stencil, *_TOP_ROLES) * np.arange(sheets.TILE_HEIGHT)[:, None])
    return _nearest_corners(stencil.corners)[rows, np.arange(CELL_WIDTH)]


@cache
def _nearest_corners(corners: int) -> Tones:
    x, y = sheets.STOCK_GRID.within_cell()
    distances = [
        np.hypot(x - 1 - dx, y - 1 - dy) + (0 if corners >> bit & 1 else np.inf)
        for bit, (dx, dy) in enumerate(CORNERS)
    ]
    nearest: Tones = np.argmin(distances, axis=0).astype(np.uint8)
    return nearest


@cache
def _spread(stencil: _Stencil) -> Claims:
    steps = np.array([(dx + dy) * DEPTH_UNIT + dx * X_UNIT for dx, dy in CORNERS], np.int32)
    return steps[_owners(stencil)]


def _lay(canvas: Tones, frames: Tones, where: Mask) -> Tones:
    # The same as np.where, which is several times slower on bytes.
    laid: Tones = canvas + (frames - canvas) * where.view(np.uint8)
    return laid


def _relight(canvas: Tones, table: Tones, where: Mask) -> Tones:
    return _lay(canvas, _looked_up(canvas, table), where)


def _looked_up(canvas: Tones, table: Tones) -> Tones:
    # The same as table[canvas], without first widening every byte to an index.
    return np.frombuffer(canvas.tobytes().translate(table.data), np.uint8).reshape(canvas.shape)


class _Slice:
    """One level of the tile at one meeting point."""

    def __init__(self, point: Cell, corners: Corners, level: int) -> None:
        self.point, self.corners, self.level = point, corners, level
        x, y = sheets.STOCK_GRID.point(*point)
        self.left, self.top = int(x) - CELL_WIDTH // 2, int(y) - CELL_HEIGHT // 2
        self.variant = scatter(point, sheets.ROUGH_VARIANTS)
        self.wet = any(ground.wet and ground.height == level for ground in corners)
        self.paved = self._bits(lambda ground: kind_of(ground.surface).dressed)
        self.outline = self._stencil("cliff", lambda ground: ground.height >= level)
        self.tops = self._stand_ins(lambda ground: ground.height == level)

    def pieces(self) -> Iterator[Lying]:
        beneath = self._faces(self.outline) if self.outline.corners != ALL_CORNERS else None
        if self.wet:
            water = self._water()
            beneath = water if beneath is None else _lay(beneath, water, water != CLEAR)
        if beneath is not None:
            yield self._piece(BENEATH, beneath, claims=True)
        has_top = any(ground is not None for ground in self.tops)
        if has_top and (land := self._land(self.wet)) is not None:
            yield self._piece(LAND, land, claims=beneath is None)

    def _piece(self, renderer: int, frames: Tones, claims: bool) -> Lying:
        if any(ground.outside for ground in self.corners) and not (renderer == BENEATH and self.wet):
            frames = _relight(frames, _DEEP_SHADOW, self._outside())
        piece = PlacedPicture.at(moving_picture(frames), self.left, self.top - self.level * LEVEL_HEIGHT)
        order = (self.level, renderer, sum(self.point), self.point[0])
        if not (claims and self.level):
            return Lying(order, piece)
        mask = _pixels(self.outline, *_TOP_ROLES, *_LEFT_ROLES, *_RIGHT_ROLES)
        claimed = claim(sheets.STOCK_GRID, self.point, self.level)
        return Lying(order, piece, (Footprint(piece.rect, mask, claimed, _spread(self.outline)),))

    def _outside(self) -> Mask:
        """The pixels that belong to cells beyond the map."""
        return np.array([ground.outside for ground in self.corners])[_owners(self.outline)]

    def _bits(self, test: Callable[[Ground], bool]) -> int:
        return sum(1 << bit for bit, ground in enumerate(self.corners) if test(ground))

    def _stencil(self, kind: str, test: Callable[[Ground], bool]) -> _Stencil:
        corners = self._bits(test)
        return _Stencil(kind, corners, sheets.DRESSED if corners & self.paved else self.variant)

    def _stand_ins(self, test: Callable[[Ground], bool]) -> list[Ground | None]:
        """Each corner if it passes the test, or else the nearest that does: ground runs on under a cliff."""
        passed = [ground if test(ground) else None for ground in self.corners]
        return [passed[at] or passed[at ^ 1] or passed[at ^ 2] or passed[at ^ 3] for at in range(len(passed))]

    def _surface(self, name: str) -> Tones:
        frames = sheets.surface(name, self.left, self.top)
        return _looked_up(frames, _BEDROCK_LIGHT[self.level]) if kind_of(name).pales else frames

    def _blend(self, names: list[str], kind: str) -> Tones:
        """The corners' surfaces, each lapping over those that lie lower in the layering."""
        lowest, *others = sorted(set(names), key=layering)
        canvas = self._surface(lowest)
        for name in others:
            covered = sum(1 << bit for bit, each in enumerate(names) if layering(each) >= layering(name))
            stencil = _Stencil(kind, covered, self.variant)
            if kind_of(name).dressed and kind_of(lowest).dressed:
                stencil = _Stencil("cliff", covered, sheets.DRESSED)
            elif kind == "blend":
                canvas = _relight(canvas, _HALF_SHADOW, _pixels(stencil, Role.LEFT))
            canvas = _lay(canvas, self._surface(name), _pixels(stencil, *_TOP_ROLES))
        return canvas

    def _scarred(self, canvas: Tones) -> Tones:
        for scar, surface in (("scorch", "char"), ("crater", "ash")):
            if scarred := sum(1 << bit for bit, ground in enumerate(self.corners) if ground.scar == scar):
                soot, burnt = _Stencil("soot", scarred, self.variant), self._surface(surface)
                canvas = _relight(canvas, _SHADOW, _pixels(soot, Role.TOP, Role.RIM))
                canvas = _lay(canvas, burnt, _pixels(soot, Role.TOP) & (burnt != CLEAR))
        return canvas

    def _shade(self, canvas: Tones) -> Tones:
        for kind, above in (("shadow", self.level), ("long_shadow", self.level + 1)):
            if higher := sum(1 << bit for bit, ground in enumerate(self.corners) if ground.height > above):
                stencil = _Stencil(kind, higher, self.variant)
                canvas = _relight(canvas, _SHADOW, _pixels(stencil, Role.TOP))
                canvas = _relight(canvas, _HALF_SHADOW, _pixels(stencil, Role.RIM))
        return canvas

    def _is_shore(self, ground: Ground) -> bool:
        if ground.height < self.level:
            top = self.tops[self.corners.index(ground)]
            return top is not None and not top.wet
        return not ground.wet

    def _water(self) -> Tones:
        def is_water(ground: Ground) -> bool:
            return ground.wet and ground.height == self.level

        waters = [ground.surface for ground in self._stand_ins(is_water) if ground]
        canvas = self._blend(waters, "ripple")
        shore = self._stencil("bank", lambda ground: ground.height > self.level or self._is_shore(ground))
        if shore.corners and any(kind_of(water).foams for water in waters):
            canvas, foam = self._shade(canvas), sheets.foam(shore.corners, shore.variant)
            for role, table in ((Role.TOP, _HALF_LIGHT), (Role.RIM, _THIN_FOAM), (Role.LIP, _FOAM)):
                canvas = _relight(canvas, table, foam == role.value)
        if self.outline.corners != ALL_CORNERS:
            canvas = _relight(canvas, _THIN_FOAM, _pixels(self.outline, Role.LIP, Role.RIM))
        return canvas * _pixels(self.outline, *_TOP_ROLES).view(np.uint8)

    def _land(self, by_water: bool) -> Tones | None:
        def is_land(ground: Ground) -> bool:
            return not ground.wet and ground.height == self.level

        shore = self._stencil("bank", self._is_shore)
        if by_water and not shore.corners:
            return None
        lands = self._stand_ins(is_land)
        canvas = self._blend([ground.surface if ground else "scree" for ground in lands], "blend")
        canvas = self._shade(self._scarred(canvas))
        if self.outline.corners != ALL_CORNERS:
            canvas = _relight(canvas, _LIGHT, _pixels(self.outline, Role.LIP))
            canvas = _relight(canvas, _DEEP_SHADOW, _pixels(self.outline, Role.RIM))
        if by_water:
            canvas = _relight(canvas, _HALF_SHADOW, _pixels(shore, Role.RIM))
            canvas = _lay(self._faces(shore), canvas, _pixels(shore, *_TOP_ROLES))
            if self.outline.corners == ALL_CORNERS:
                return canvas
        return canvas * _pixels(self.outline, *_TOP_ROLES).view(np.uint8)

    def _faces(self, stencil: _Stencil) -> Tones:
        canvas: Tones = np.zeros((1, sheets.TILE_HEIGHT, CELL_WIDTH), np.uint8)
        looks: dict[tuple[str, str], list[int]] = {}
        for corner, ground in enumerate(self.corners):
            if stencil.corners >> corner & 1:
                looks.setdefault(ground.side_at(self.level), []).append(corner)
        for (face, turf), corners in looks.items():
            painted = self._face(stencil, face, turf)
            mine = np.array([corner in corners for corner in range(4)])
            canvas = painted if len(looks) == 1 else _lay(canvas, painted, mine[_owners(stencil)])
        return canvas

    def _face(self, stencil: _Stencil, face: str, turf: str) -> Tones:
        top = self.top - self.level * LEVEL_HEIGHT
        falls = any(ground.wet and ground.side_at(self.level)[0] == face for ground in self.corners)
        lit = sheets.surface(f"{face}_left", self.left, top) * _pixels(stencil, *_LEFT_ROLES)
        canvas = _lay(lit, sheets.surface(f"{face}_right", self.left, top), _pixels(stencil, *_RIGHT_ROLES))
        if falls and any(ground.height == self.level - 1 for ground in self.corners):
            sheet = _pixels(stencil, *_LEFT_ROLES, *_RIGHT_ROLES, *_TOP_ROLES)
            for height in _SPRAY_HEIGHTS:
                canvas = _relight(canvas, _HALF_LIGHT, sheet & ~np.roll(sheet, -height, axis=0))
        if turf and kind_of(turf).liquid:
            canvas = _relight(canvas, _THIN_FOAM, _pixels(stencil, Role.LEFT_TURF, Role.RIGHT_TURF))
        elif turf:
            canvas = _relight(canvas, _SHADOW, _pixels(stencil, Role.LEFT_SHADE, Role.RIGHT_SHADE))
            canvas = _lay(canvas, _looked_up(self._surface(turf), _SHADOW), _pixels(stencil, Role.LEFT_TURF))
            canvas = _lay(
                canvas, _looked_up(self._surface(turf), _DEEP_SHADOW), _pixels(stencil, Role.RIGHT_TURF)
            )
        return canvas
