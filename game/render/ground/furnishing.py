"""What is drawn for one cell apart from the landscape: its own tiles, its scars and what stands on it."""

from collections.abc import Iterator

from msgspec.structs import replace
from pygame import Rect

from game.render.ground import sheets, stock
from game.render.ground.claims import UPRIGHT, Footprint, Lying, Standing, claim
from game.render.ground.landscape import scatter
from game.render.ground.layout import Layout, Ornament, Painted
from game.render.ground.materials import CUT, is_open, kind_of, surface_of
from game.render.ground.slices import ON_LAND
from game.render.picture import PlacedPicture
from game.render.tiles import drawing_order
from game.rules.core.grid import Cell
from game.rules.ground.terrain.field import TOP_LEVEL, VOID, Obstacle, Plot
from game.tiled.model import ID_MASK

Thing = Lying | Standing

DECK = "bridge"
DECK_THICKNESS = 4
LOW_DECORATION = 8
"""How far a decoration may rise above its cell's box and still be walked over and blown away."""
BURNT = ("scorch", "crater")
TILE, SCAR, DEBRIS = range(3)
"""The order among what lies on the same cell of the same layer."""


class Furnishing:
    def __init__(self, layout: Layout, cell: Cell, plot: Plot) -> None:
        self._layout, self._cell, self._plot = layout, cell, plot
        self._painted = list(layout.painted(cell))
        self._terrain = sorted(
            (each for each in self._painted if each.is_terrain), key=lambda each: each.level
        )
        self._first_height = self._terrain[-1].level if self._terrain else plot.height
        self._surface = surface_of(layout.land, plot)
        self._top = layout.box(cell, plot.height)

    def things(self, cutaway: int) -> Iterator[Thing]:
        plot = self._plot
        if plot.terrain != VOID:
            yield from self._landscaped_ground() if self._layout.landscaped else self._own_ground()
        if plot.terrain == CUT:
            return
        if plot.scar or plot.debris:
            yield from self._scars()
        for painted in self._painted:
            if painted.layer.visible and not (painted.is_terrain or painted.is_obstacle):
                yield from self._decoration(
                    Ornament(painted.place, painted.level, self._placed(painted)), cutaway
                )
        for ornament in self._layout.ornaments.get(self._cell, ()):
            yield from self._decoration(ornament, cutaway)
        if plot.obstacle and plot.floor <= cutaway:
            yield from self._obstacle(plot.obstacle)

    def _landscaped_ground(self) -> Iterator[Thing]:
        plot = self._plot
        if not self._layout.is_stock(plot.tile) and not plot.frost:
            piece = self._layout.art.piece(self._as_painted(plot.tile)).moved(*self._top.topleft)
            yield self._standing(piece, plot.height - 1, plot.height, place=-1)
        elif not (plot.scar or plot.obstacle):
            yield from self._decal(self._surface)

    def _own_ground(self) -> Iterator[Thing]:
        plot, layout = self._plot, self._layout
        top = self._terrain[-1] if self._terrain else None
        # A tile can be both ground and obstacle, and then its picture goes when the obstacle does.
        broken = top is not None and top.is_obstacle and top.tile.gid == plot.tile and not plot.obstacle
        whole = top is not None and (top.level, top.tile.gid) == (plot.height, plot.tile) and not broken
        for painted in self._terrain:
            if whole or painted.level < plot.height:
                yield self._ground(self._placed(painted), painted.level, painted.place)
        if whole and not plot.frost:
            return
        if layout.art.tileset(plot.tile) and not (plot.frost or broken):
            piece = layout.art.piece(plot.tile).moved(*self._top.topleft)
        else:
            piece = stock.patch(self._surface, layout.projection).moved(*self._top.center)
        yield self._ground(piece, plot.height, self._top_place(), SCAR)

    def _ground(self, piece: PlacedPicture, level: int, place: int, rank: int = TILE) -> Lying:
        claimed = claim(self._layout.projection, self._cell, level)
        return Lying(
            self._order(level, place, rank), piece, (Footprint(piece.rect, piece.picture.solid, claimed),)
        )

    def _scars(self) -> Iterator[Thing]:
        plot, layout = self._plot, self._layout
        dry = plot.scar and not kind_of(surface_of(layout.land, replace(plot, frost=0))).liquid
        # The landscape burns its own surfaces, and debris takes the place of the stock rubble.
        shown_otherwise = {"scorch": layout.landscaped, "rubble": plot.obstacle or plot.debris}
        if dry and not shown_otherwise.get(plot.scar):
            own = plot.scar == "crater" and stock.decals(layout.land.crater)
            yield from self._decal(layout.land.crater if own else plot.scar)
        if layout.art.tileset(plot.debris):
            piece = layout.art.piece(plot.debris).moved(*self._top.topleft)
            yield Lying(self._order(plot.height, self._top_place(), DEBRIS), piece)

    def _decal(self, kind: str) -> Iterator[Lying]:
        if variants := stock.decals(kind):
            piece = variants[scatter(self._cell, len(variants))].moved(*self._top.center)
            yield Lying(self._order(self._plot.height, self._top_place(), SCAR), piece)

    def _decoration(self, ornament: Ornament, cutaway: int) -> Iterator[Thing]:
        level = min(max(0, ornament.level - self._first_height) + self._plot.height, TOP_LEVEL)
        piece = ornament.piece.moved(*self._subsidence())
        if level > cutaway:
            return
        if piece.rect.top < self._layout.box(self._cell, level).top - LOW_DECORATION:
            yield self._standing(piece, level, UPRIGHT, ornament.place)
        elif self._plot.scar not in BURNT:
            yield Lying(self._order(level, ornament.place, TILE), piece)

    def _obstacle(self, obstacle: Obstacle) -> Iterator[Thing]:
        place = len(self._layout.tiled.layers)
        for piece in self._obstacle_pieces(obstacle):
            if obstacle.lift or obstacle.kind == DECK:
                yield self._deck(piece, obstacle.lift, place)
            else:
                yield self._standing(piece, self._plot.height, UPRIGHT, place)

    def _obstacle_pieces(self, obstacle: Obstacle) -> list[PlacedPicture]:
        layout, box = self._layout, self._layout.box(self._cell, self._plot.floor)
        stack = [each for each in self._painted if each.is_obstacle]
        painted = next((each for each in stack if each.tile.gid == obstacle.tile), None)
        if painted is None:
            if layout.art.tileset(obstacle.tile):
                return [layout.art.piece(obstacle.tile).moved(*box.topleft)]
            piece = stock.obstacle(obstacle.kind, layout.land.tilesets, along_y=self._wall_runs_along_y())
            return [piece.moved(*box.center)]
        # A wall may be painted several tiles high.
        stack = [
            each for each in stack if each.tile.properties["obstacle"] == painted.tile.properties["obstacle"]
        ]
        if layout.landscaped and len(stack) == 1:
            return [layout.art.piece(painted.gid, painted.layer).moved(*box.topleft)]
        sunk = (0, 0) if obstacle.lift else self._subsidence()
        return [self._placed(each).moved(*sunk) for each in stack]

    def _wall_runs_along_y(self) -> bool:
        """By the nearest obstacle that is painted in line with this cell."""
        (x, y), turn = self._cell, self._layout.turn
        for step in (1, -1, 2, -2):
            for dx, dy in (turn.way(step, 0), turn.way(0, step)):
                if any(each.is_obstacle for each in self._layout.painted((x + dx, y + dy))):
                    return dx == 0
        return turn.quarters % 2 == 1

    def _deck(self, piece: PlacedPicture, lift: int, place: int) -> Standing:
        level = self._plot.floor
        # Banks as high as the deck hide its posts, but those at the level of the water do not.
        deck = self._standing(piece, level - 1 if lift else level, level, place)
        if not self._layout.landscaped:
            return deck
        drop = lift * sheets.LEVEL_HEIGHT + DECK_THICKNESS
        fallen = piece.rect.move(drop * stock.SHADOW_SLANT, drop)
        return deck._replace(shadow=Footprint(fallen, piece.picture.solid, self._plot.height))

    def _standing(self, piece: PlacedPicture, level: int, rank: int, place: int) -> Standing:
        projection = self._layout.projection
        shadow = None
        if self._layout.landscaped and rank == UPRIGHT and not is_open(self._layout.land, self._plot):
            x, y = self._layout.box(self._cell, level).center
            rect, mask = stock.shadow(piece.picture, piece.rect.left - x, piece.rect.top - y)
            shadow = Footprint(rect.move(x, y), mask, level)
        order = (int(projection.depth(*self._cell)), self._cell[0], place)
        return Standing(order, piece, level, claim(projection, self._cell, rank), shadow)

    def _order(self, level: int, place: int, rank: int) -> tuple[int, ...]:
        within_layer = drawing_order(self._layout.tiled, self._cell)
        if self._layout.landscaped:
            return level, ON_LAND, rank != SCAR, *within_layer, place
        return place, rank, *within_layer

    def _top_place(self) -> int:
        if self._terrain and self._plot.height == self._first_height:
            return self._terrain[-1].place
        return self._layout.floor_place(self._plot.height)

    def _subsidence(self) -> tuple[int, int]:
        """How far the ground has sunk since the map was painted."""
        before = self._layout.box(self._cell, self._first_height)
        return self._top.x - before.x, self._top.y - before.y

    def _placed(self, painted: Painted) -> PlacedPicture:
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
