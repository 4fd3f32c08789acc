"""Chooses the cliffs, shores, blends and shadows of a tile from its four cells, level by level."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from game.content.mods.stack import when_mods_change
from game.render.ground import sheets
from game.render.ground.claims import DEPTH_UNIT, X_UNIT, Claims
from game.render.ground.materials import Ground, kind_of, layering
from game.render.ground.recipes import Cut, Foamed, Laid, Material, Recipe, Region, Relit
from game.render.ground.sheets import ALL_CORNERS, CELL_WIDTH, CORNERS, LEVEL_HEIGHT, Role
from game.render.memory import cleared_with_game
from game.render.picture import Mask
from game.render.tones import Tones, relit

Corners = tuple[Ground, ...]
"""The four cells round a meeting point, in the order of `CORNERS`."""

BENEATH, LAND, ON_LAND = range(3)
"""The order within a level: banks hang over the water in front of them, so all water comes first."""
PLANS_KEPT = 8192

_SHADOW, _HALF_SHADOW, _LIGHT, _HALF_LIGHT, _DEEP_SHADOW = map(relit, (-1, -0.5, 1, 0.5, -1.5))
_FOAM, _THIN_FOAM = relit(9), relit(1.5)
_SURF = ((Role.TOP.value, _HALF_LIGHT), (Role.RIM.value, _THIN_FOAM), (Role.LIP.value, _FOAM))
_LEFT_ROLES = (Role.LEFT, Role.LEFT_SHADE, Role.LEFT_TURF)
_RIGHT_ROLES = (Role.RIGHT, Role.RIGHT_SHADE, Role.RIGHT_TURF)
_TOP_ROLES = (Role.TOP, Role.LIP, Role.RIM)
_SPRAY_HEIGHTS = (3, 5, 8)
"""A waterfall grows paler at each of these, in pixels above its foot."""
_BEDROCK_LIGHT = (-0.5, 0, 0.5, 0.5, 1)
"""Like grass, bare rock grows lighter upwards."""


class Outline(NamedTuple):
    """The `mask` and `spread` of a footprint."""

    mask: Mask
    spread: Claims


class Part(NamedTuple):
    level: int
    layer: int
    recipe: Recipe
    outline: Outline | None


@cleared_with_game
@lru_cache(PLANS_KEPT)
def plan(corners: Corners, variant: int) -> tuple[Part, ...]:
    heights = [ground.height for ground in corners]
    levels = range(min(heights), max(heights) + 1)
    return tuple(part for level in levels for part in _Slice(corners, variant, level).parts())


when_mods_change(plan.cache_clear)


class _Stencil(NamedTuple):
    kind: str
    corners: int
    variant: int


@cleared_with_game
@cache
def _pixels(stencil: _Stencil, *roles: Role) -> Region:
    wanted = np.zeros(len(Role), bool)
    wanted[list(roles)] = True
    return Region(wanted.take(sheets.edge(*stencil)))


@cache
def _owners(stencil: _Stencil) -> Tones:
    """For each pixel, which corner's top or face it shows."""
    # A face belongs to the top that it hangs from.
    rows = np.maximum.accumulate(_pixels(stencil, *_TOP_ROLES).mask * np.arange(sheets.TILE_HEIGHT)[:, None])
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


@cleared_with_game
@cache
def _owned(stencil: _Stencil, corners: int) -> Region:
    """The tops and faces of these corners."""
    return Region((corners >> _owners(stencil) & 1).astype(bool))


@cleared_with_game
@cache
def _spray(stencil: _Stencil, height: int) -> Region:
    sheet = _pixels(stencil, *_TOP_ROLES, *_LEFT_ROLES, *_RIGHT_ROLES).mask
    return Region(sheet & ~np.roll(sheet, -height, axis=0))


class _Slice:
    """One level of a tile."""

    def __init__(self, corners: Corners, variant: int, level: int) -> None:
        self.corners, self.variant, self.level = corners, variant, level
        self.wet = any(ground.height == level and ground.wet for ground in corners)
        self.paved = self._bits(lambda ground: kind_of(ground.surface).dressed)
        self.outline = self._stencil("cliff", lambda ground: ground.height >= level)
        self.tops = self._stand_ins(lambda ground: ground.height == level)

    def parts(self) -> Iterator[Part]:
        beneath = self._faces(self.outline) if self.outline.corners != ALL_CORNERS else None
        if self.wet:
            beneath = self._water() if beneath is None else Laid(beneath, self._water())
        if beneath is not None:
            yield self._part(BENEATH, beneath, claims=True)
        has_top = any(ground is not None for ground in self.tops)
        if has_top and (land := self._land(self.wet)) is not None:
            yield self._part(LAND, land, claims=beneath is None)

    def _part(self, layer: int, recipe: Recipe, claims: bool) -> Part:
        outside = self._bits(lambda ground: ground.outside)
        if outside and not (layer == BENEATH and self.wet):
            recipe = Relit(recipe, _DEEP_SHADOW, _owned(self.outline, outside))
        if not (claims and self.level):
            return Part(self.level, layer, recipe, None)
        mask = _pixels(self.outline, *_TOP_ROLES, *_LEFT_ROLES, *_RIGHT_ROLES).mask
        return Part(self.level, layer, recipe, Outline(mask, _spread(self.outline)))

    def _bits(self, test: Callable[[Ground], bool]) -> int:
        return sum(1 << bit for bit, ground in enumerate(self.corners) if test(ground))

    def _stencil(self, kind: str, test: Callable[[Ground], bool]) -> _Stencil:
        corners = self._bits(test)
        return _Stencil(kind, corners, sheets.DRESSED if corners & self.paved else self.variant)

    def _stand_ins(self, test: Callable[[Ground], bool]) -> list[Ground | None]:
        """Each corner if it passes the test, or else the nearest that does: ground runs on under a cliff."""
        passed = [ground if test(ground) else None for ground in self.corners]
        return [passed[at] or passed[at ^ 1] or passed[at ^ 2] or passed[at ^ 3] for at in range(len(passed))]

    def _surface(self, name: str, *light: float) -> Recipe:
        return Material(name, light=(_BEDROCK_LIGHT[self.level], *light) if kind_of(name).pales else light)

    def _blend(self, names: list[str], kind: str) -> Recipe:
        """The corners' surfaces, each lapping over those that lie lower in the layering."""
        lowest, *others = sorted(set(names), key=layering)
        canvas = self._surface(lowest)
        for name in others:
            covered = sum(1 << bit for bit, each in enumerate(names) if layering(each) >= layering(name))
            stencil = _Stencil(kind, covered, self.variant)
            if kind_of(name).dressed and kind_of(lowest).dressed:
                stencil = _Stencil("cliff", covered, sheets.DRESSED)
            elif kind == "blend":
                canvas = Relit(canvas, _HALF_SHADOW, _pixels(stencil, Role.LEFT))
            canvas = Laid(canvas, self._surface(name), _pixels(stencil, *_TOP_ROLES))
        return canvas

    def _scarred(self, canvas: Recipe) -> Recipe:
        for scar, surface in (("scorch", "char"), ("crater", "ash")):
            if scarred := sum(1 << bit for bit, ground in enumerate(self.corners) if ground.scar == scar):
                soot, burnt = _Stencil("soot", scarred, self.variant), self._surface(surface)
                canvas = Relit(canvas, _SHADOW, _pixels(soot, Role.TOP, Role.RIM))
                canvas = Laid(canvas, Cut(burnt, _pixels(soot, Role.TOP)))
        return canvas

    def _shade(self, canvas: Recipe) -> Recipe:
        for kind, above in (("shadow", self.level), ("long_shadow", self.level + 1)):
            if higher := sum(1 << bit for bit, ground in enumerate(self.corners) if ground.height > above):
                stencil = _Stencil(kind, higher, self.variant)
                canvas = Relit(canvas, _SHADOW, _pixels(stencil, Role.TOP))
                canvas = Relit(canvas, _HALF_SHADOW, _pixels(stencil, Role.RIM))
        return canvas

    def _is_shore(self, ground: Ground) -> bool:
        if ground.height < self.level:
            top = self.tops[self.corners.index(ground)]
            return top is not None and not top.wet
        return not ground.wet

    def _water(self) -> Recipe:
        def is_water(ground: Ground) -> bool:
            return ground.wet and ground.height == self.level

        waters = [ground.surface for ground in self._stand_ins(is_water) if ground]
        canvas = self._blend(waters, "ripple")
        shore = self._stencil("bank", lambda ground: ground.height > self.level or self._is_shore(ground))
        if shore.corners and any(kind_of(water).foams for water in waters):
            canvas = Foamed(self._shade(canvas), sheets.foam(shore.corners, shore.variant), _SURF)
        if self.outline.corners != ALL_CORNERS:
            canvas = Relit(canvas, _THIN_FOAM, _pixels(self.outline, Role.LIP, Role.RIM))
        return Cut(canvas, _pixels(self.outline, *_TOP_ROLES))

    def _land(self, by_water: bool) -> Recipe | None:
        def is_land(ground: Ground) -> bool:
            return not ground.wet and ground.height == self.level

        shore = self._stencil("bank", self._is_shore)
        if by_water and not shore.corners:
            return None
        lands = self._stand_ins(is_land)
        canvas = self._blend([ground.surface if ground else "scree" for ground in lands], "blend")
        canvas = self._shade(self._scarred(canvas))
        if self.outline.corners != ALL_CORNERS:
            canvas = Relit(canvas, _LIGHT, _pixels(self.outline, Role.LIP))
            canvas = Relit(canvas, _DEEP_SHADOW, _pixels(self.outline, Role.RIM))
        if by_water:
            canvas = Relit(canvas, _HALF_SHADOW, _pixels(shore, Role.RIM))
            canvas = Laid(self._faces(shore), canvas, _pixels(shore, *_TOP_ROLES))
            if self.outline.corners == ALL_CORNERS:
                return canvas
        return Cut(canvas, _pixels(self.outline, *_TOP_ROLES))

    def _faces(self, stencil: _Stencil) -> Recipe:
        looks: dict[tuple[str, str], int] = defaultdict(int)
        for corner, ground in enumerate(self.corners):
            if stencil.corners >> corner & 1:
                looks[ground.side_at(self.level)] |= 1 << corner
        first, *others = looks
        canvas = self._face(stencil, *first)
        for look in others:
            canvas = Laid(canvas, self._face(stencil, *look), _owned(stencil, looks[look]))
        return canvas

    def _face(self, stencil: _Stencil, face: str, turf: str) -> Recipe:
        lift = self.level * LEVEL_HEIGHT
        falls = any(ground.wet and ground.side_at(self.level)[0] == face for ground in self.corners)
        lit = Cut(Material(f"{face}_left", lift), _pixels(stencil, *_LEFT_ROLES))
        canvas: Recipe = Laid(lit, Material(f"{face}_right", lift), _pixels(stencil, *_RIGHT_ROLES))
        if falls and any(ground.height == self.level - 1 for ground in self.corners):
            for height in _SPRAY_HEIGHTS:
                canvas = Relit(canvas, _HALF_LIGHT, _spray(stencil, height))
        if turf and kind_of(turf).liquid:
            canvas = Relit(canvas, _THIN_FOAM, _pixels(stencil, Role.LEFT_TURF, Role.RIGHT_TURF))
        elif turf:
            canvas = Relit(canvas, _SHADOW, _pixels(stencil, Role.LEFT_SHADE, Role.RIGHT_SHADE))
            canvas = Laid(canvas, self._surface(turf, -1), _pixels(stencil, Role.LEFT_TURF))
            canvas = Laid(canvas, self._surface(turf, -1.5), _pixels(stencil, Role.RIGHT_TURF))
        return canvas
