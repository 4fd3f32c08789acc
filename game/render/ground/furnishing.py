"""What is drawn for one cell apart from the landscape: its own tiles, its scars and what stands on it."""

from collections.abc import Iterator, Mapping

from pygame import Rect

from game.render.ground import sheets, stock
from game.render.ground.claims import UPRIGHT, Footprint, Lying, Standing, claim
from game.render.ground.landscape import ON_LAND, scatter
from game.render.ground.layout import Layout, Painted
from game.render.ground.materials import CUT, OPEN_WATER, surface_of
from game.render.picture import Piece
from game.render.tiles import drawing_order
from game.rules.core.grid import Cell
from game.rules.ground.field import VOID, Obstacle, Plot, Remains
from game.tiled.model import ID_MASK

Thing = Lying | Standing

DECK = "bridge"
LOW_DECORATION = 8
"""How far a decoration may rise above its cell's box and still be walked over and blown away."""
BURNT = ("scorch", "crater")
TILE, SCAR = range(2)
"""The order among what lies on the same cell of the same layer."""


class Furnishing:
    def __init__(self, layout: Layout, remains: Mapping[int, Remains], cell: Cell, plot: Plot) -> None:
        self._layout, self._remains, self._cell, self._plot = layout, remains, cell, plot
        self._painted = list(layout.painted(cell))
        self._terrain = sorted(
            (each for each in self._painted if each.is_terrain), key=lambda each: each.level
        )
        self._first_height = self._terrain[-1].level if self._terrain else plot.height
        self._top = layout.box(cell, plot.height)

    def things(self, cutaway: int) -> Iterator[Thing]:
        plot = self._plot
        if plot.terrain != VOID:
            yield from self._landscaped_ground() if self._layout.landscaped else self._own_ground()
        if plot.terrain == CUT:
            return
        yield from self._scars()
        for painted in self._painted:
            plain = not (painted.is_terrain or painted.is_obstacle)
            if plain and painted.layer.visible and min(painted.level, self._level_of(painted)) <= cutaway:
                yield from self._decoration(painted)
        if plot.obstacle and plot.floor <= cutaway:
            yield from self._obstacle(plot.obstacle)

    def _landscaped_ground(self) -> Iterator[Thing]:
        plot = self._plot
        if not self._layout.is_stock(plot.tile) and not plot.frost:
            piece = self._layout.art.piece(self._as_painted(plot.tile)).moved(*self._top.topleft)
            yield self._standing(piece, plot.height - 1, plot.height, place=-1)
        elif plot.terrain in sheets.DECALS and not plot.scar and not plot.obstacle:
            yield self._decal(plot.terrain)

    def _own_ground(self) -> Iterator[Thing]:
        plot, layout = self._plot, self._layout
        tile = self._terrain[-1].tile.gid if self._terrain else None
        whole = (plot.height, plot.tile) == (self._first_height, tile)
        for painted in self._terrain:
            if whole or painted.level < plot.height:
                yield self._ground(self._placed(painted), painted.level, painted.place)
        if whole and not plot.frost:
            return
        if layout.art.tileset(plot.tile) and not plot.frost:
            piece = layout.art.piece(plot.tile).moved(*self._top.topleft)
        else:
            piece = stock.patch(surface_of(plot), layout.projection).moved(*self._top.center)
        yield self._ground(piece, plot.height, self._top_place(), SCAR)

    def _ground(self, piece: Piece, level: int, place: int, rank: int = TILE) -> Lying:
        claimed = claim(self._layout.projection, self._cell, level)
        return Lying(
            self._order(level, place, rank), piece, (Footprint(piece.rect, piece.picture.solid, claimed),)
        )

    def _scars(self) -> Iterator[Thing]:
        plot = self._plot
        if not plot.scar or plot.frost or plot.terrain in (*OPEN_WATER, "shallows"):
            return
        wreck = None if plot.obstacle or plot.scar == "crater" else self._wreck()
        in_landscape = plot.scar == "scorch" and self._layout.landscaped
        if not in_landscape and (plot.scar in BURNT or not (wreck or plot.obstacle)):
            yield self._decal(plot.scar)
        if wreck:
            piece = self._layout.art.piece(wreck).moved(*self._top.topleft)
            yield Lying(self._order(plot.height, self._top_place(), SCAR), piece)

    def _wreck(self) -> int | None:
        """The decoration that the obstacle which stood here says it leaves behind."""
        tile = next((each.tile.gid for each in reversed(self._painted) if each.is_obstacle), 0)
        for _ in self._remains:  # at most that many steps, since `becomes` may go round in a circle
            left = self._remains.get(tile)
            if left is None or left.terrain or not self._layout.art.tileset(left.tile):
                break
            if left.obstacle is None:
                return left.tile
            tile = left.tile
        return None

    def _decal(self, kind: str) -> Lying:
        piece = stock.decal(kind, scatter(self._cell, sheets.DECAL_VARIANTS)).moved(*self._top.center)
        return Lying(self._order(self._plot.height, self._top_place(), SCAR), piece)

    def _decoration(self, painted: Painted) -> Iterator[Thing]:
        level = self._level_of(painted)
        piece = self._placed(painted).moved(*self._subsidence())
        if self._layout.art.piece(painted.gid, painted.layer).rect.top < -LOW_DECORATION:
            yield self._standing(piece, level, UPRIGHT, painted.place)
        elif self._plot.scar not in BURNT:
            yield Lying(self._order(level, painted.place, TILE), piece)

    def _obstacle(self, obstacle: Obstacle) -> Iterator[Thing]:
        layout, level = self._layout, self._plot.floor
        box = layout.box(self._cell, level)
        painted = next((each for each in self._painted if each.tile.gid == obstacle.tile), None)
        if painted and not layout.landscaped:
            piece = self._placed(painted).moved(*((0, 0) if obstacle.lift else self._subsidence()))
        elif layout.art.tileset(obstacle.tile):
            piece = layout.art.piece(self._as_painted(obstacle.tile), painted.layer if painted else None)
            piece = piece.moved(*box.topleft)
        else:
            piece = stock.obstacle(obstacle.kind).moved(*box.center)
        place = len(layout.tiled.layers)
        if not (obstacle.lift or obstacle.kind == DECK):
            yield self._standing(piece, level, UPRIGHT, place)
            return
        # Banks as high as the deck hide its posts, but those at the level of the water do not.
        deck = self._standing(piece, level - 1 if obstacle.lift else level, level, place)
        fallen = piece.rect.move(obstacle.lift * sheets.LEVEL_HEIGHT // 2, self._top.y - box.y + 4)
        shadow = Footprint(fallen, piece.picture.solid, self._plot.height)
        yield deck._replace(shadow=shadow if layout.landscaped else None)

    def _standing(self, piece: Piece, level: int, rank: int, place: int) -> Standing:
        projection = self._layout.projection
        shadow = None
        if self._layout.landscaped and rank == UPRIGHT and self._plot.terrain not in OPEN_WATER:
            x, y = self._layout.box(self._cell, level).center
            rect, mask = stock.shadow(piece.picture, piece.rect.left - x, piece.rect.top - y)
            shadow = Footprint(rect.move(x, y), mask, level)
        order = (int(projection.depth(*self._cell)), self._cell[0], place)
        return Standing(order, piece, level, claim(projection, self._cell, rank), shadow)

    def _order(self, level: int, place: int, rank: int) -> tuple[int, ...]:
        within_layer = drawing_order(self._layout.tiled, self._cell)
        if self._layout.landscaped:
            return level, ON_LAND, *within_layer, -rank, place
        return place, rank, *within_layer

    def _top_place(self) -> int:
        if self._terrain and self._plot.height == self._first_height:
            return self._terrain[-1].place
        return self._layout.floor_place(self._plot.height)

    def _level_of(self, decoration: Painted) -> int:
        return max(decoration.level, self._first_height) - self._first_height + self._plot.height

    def _subsidence(self) -> tuple[int, int]:
        """How far the ground has sunk since the map was painted."""
        before = self._layout.box(self._cell, self._first_height)
        return self._top.x - before.x, self._top.y - before.y

    def _placed(self, painted: Painted) -> Piece:
        art = self._layout.art
        box = self._layout.projection.box(self._cell).move(art.offset(painted.layer))
        return art.piece(painted.gid, painted.layer).moved(*box.topleft)

    def _as_painted(self, tile: int) -> int:
        """A tile's id with the flips that it has in this cell."""
        return next((each.gid for each in self._painted if each.gid & ID_MASK == tile), tile)


def covered(thing: Thing) -> Rect:
    """All that a thing changes in the picture."""
    if isinstance(thing, Standing) and thing.shadow:
        return thing.piece.rect.union(thing.shadow.rect)
    return thing.piece.rect
