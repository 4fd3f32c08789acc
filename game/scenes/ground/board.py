"""The field on the screen: the map, the camera, the units and the cell cursor."""

from collections.abc import Callable
from copy import copy
from functools import partial
from math import dist
from pathlib import Path

from pygame import Rect, Vector2

from game.render.actor import Actor
from game.render.compositor import Target
from game.render.effects import effect
from game.render.ground.renderer import FieldRenderer
from game.render.ground.sheets import CELL_HEIGHT, CELL_WIDTH
from game.render.ground.sky import Sky
from game.render.ground.turning import QUARTERS
from game.render.marks import THREAT_PIPS, Marks
from game.render.palette import SIDE_TONES
from game.render.projection import Projection
from game.rules.core.grid import Cell, around
from game.rules.ground.battle import Battle, other
from game.rules.ground.objectives import still_stands
from game.rules.ground.terrain.field import TOP_LEVEL, Field, Obstacle, Plot
from game.scenes.ground.close_up import CloseUp
from game.scenes.ground.debris import Debris
from game.scenes.ground.dissolve import Dissolve
from game.scenes.ground.field_effects import FieldEffects
from game.scenes.ground.figure_sprite import FigureSprite
from game.scenes.ground.plaques import draw_plaque
from game.scenes.ground.rotation import Rotation
from game.scenes.ground.signs import Signs
from game.scenes.parts.floating_words import FloatingWords, WordStyle
from game.scenes.parts.map_board import MapBoard
from game.scenes.parts.spots import Spot
from game.tiled.model import TiledMap
from game.ui import shapes
from game.ui.canvas import Canvas, Point
from game.ui.theme import GLEAM
from game.words import tr

_UNDER_SIGNS = (
    "far",
    "move",
    "range",
    "goal",
    "goal_on_deck",
    "threat",
    "seen",
    "deploy",
    "enemy_deploy",
    "danger",
    *THREAT_PIPS,
)
_READ_THROUGH_FLAMES = ("blast", "heal", "target", "cursor", "landing", "marked")
_FLAME_ALPHA, _FAINT_FLAME_ALPHA = 215, 110
_LABEL_REACH = 80
"""From a figure's head, in layout units."""
_GROUND_LAG = 0.05
"""The ground changes so long after what changes it, whose first frame has enough to draw."""
_WORDS, _WORD_LIFT = WordStyle(seconds=1.2, fade=0.3, rise=58, easing=0.85, pause=0.4), 58


class Board(MapBoard):
    clear = (0.17, 0.16, 0.62, 0.62)

    def __init__(self, tiled: TiledMap | None, battle: Battle, canvas: Canvas) -> None:
        """Without the map, the game's own pictures stand in for all its tiles."""
        sky = Sky.over(battle.scenario, battle.catalogue)
        self.renderer = FieldRenderer(
            tiled or _bare_map(battle.field, battle.scenario.land), battle.field, sky
        )
        super().__init__(canvas, self.renderer.bounds)
        self.effects, self.words = FieldEffects(self.renderer), FloatingWords(_WORDS)
        self.debris = Debris(self.renderer.spot)
        self._field = battle.field
        self.sprites = [FigureSprite(battle, unit) for unit in battle.units]
        self._flames = {cell for cell in battle.field.cells() if battle.field[cell].fire}
        self._structures = _structures(battle)
        self.signs = Signs(battle)
        self._dissolve, self.close_up = Dissolve(), CloseUp(self.timeline)
        self.rotation: Rotation | None = None
        self.entered = {unit.id for unit in battle.units if battle.round > 1}
        """The units that need make no entrance."""
        self.face_enemies()

    @property
    def field(self) -> Field:
        return self._field

    @property
    def projection(self) -> Projection:
        return self.renderer.projection

    def point_of(self, cell: Cell) -> Point:
        return self.renderer.spot(*self.spot_of(cell))

    def spot_of(self, cell: Cell) -> Spot:
        return *cell, self.field[cell].floor

    def step(self, way: Cell) -> Cell:
        return self.renderer.turn.back.way(*way)

    def rotate(self, quarters: int, then: Callable[[], object] = lambda: None) -> None:
        """Clockwise, once the other side's picture is ready. Until `then`, the field goes on as it lies."""
        for sprite in self.sprites:  # at once, to answer the press
            sprite.rotate(quarters)
        quarters += self.rotation.quarters if self.rotation else 0
        steps = self.renderer.preparing_rotation(quarters, self.camera, self._pivot())
        self.rotation = Rotation(quarters, steps, then) if quarters % QUARTERS else None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._dissolve.advance(seconds)
        if (rotation := self.rotation) and not rotation.ready:
            rotation.advance(seconds)
        elif rotation:
            self.rotation = None
            self._rotate_now(rotation.quarters)
            rotation.then()

    def _pivot(self) -> Spot:
        """The ground in the middle of the window."""
        renderer, camera = self.renderer, self.camera
        cell = renderer.pick(camera, camera.to_screen(camera.centre))
        return self.spot_of(cell) if cell else (*renderer.place_at(camera.centre), 0)

    def _rotate_now(self, quarters: int) -> None:
        renderer, camera, pivot = self.renderer, self.camera, self._pivot()
        aside = Vector2(camera.centre) - renderer.spot(*pivot)
        renderer.rotate(quarters)
        self.debris.flying.clear()
        x, y = aside + renderer.spot(*pivot)
        camera.bounds = renderer.bounds
        camera.jump_to((x, y))

    def change_at(self, time: float, cell: Cell, plot: Plot) -> None:
        self.renderer.expect(cell, plot, time + _GROUND_LAG)
        self.timeline.at(time, self._change, cell, plot)

    def _change(self, cell: Cell, plot: Plot) -> None:
        self._field = self._field.with_plot(cell, plot)
        (self._flames.add if plot.fire else self._flames.discard)(cell)

    def catch_up(self, battle: Battle, lag: float = 0) -> None:
        """The ground may follow so many seconds later, and is then drawn a little in each frame."""
        if self.field.plots != battle.field.plots:
            for cell in battle.field.cells():
                if self.field[cell] != battle.field[cell]:
                    self._change(cell, battle.field[cell])
                    self.renderer.expect(cell, battle.field[cell], lag and self.timeline.now + lag)
        if not lag:
            self.renderer.catch_up()
        self._structures = _structures(battle)
        del self.sprites[len(battle.units) :]  # a summons was taken back
        self.signs.catch_up(battle)
        self.sprites += [FigureSprite(battle, unit) for unit in battle.units[len(self.sprites) :]]
        for sprite, unit in zip(self.sprites, battle.units, strict=True):
            sprite.stand(battle, unit)

    def turn(self, sprite: FigureSprite, origin: Cell, target: Cell) -> None:
        if origin != target:
            (x, y), (to_x, to_y) = self.renderer.spot(*origin, 0), self.renderer.spot(*target, 0)
            sprite.face(to_x - x, to_y - y)

    def face_enemies(self) -> None:
        """To their left or right, and towards the player, who would rather see faces than backs."""
        for sprite in self.sprites:
            here = sprite.unit.cell
            enemies = [other.unit.cell for other in self.sprites if other.unit.side != sprite.unit.side]
            self.turn(sprite, here, min(enemies, key=partial(dist, here), default=here))
            sprite.face(0, 1)

    def follow(self, *spots: Spot) -> None:
        """As `follow_all`, for what is between cells or in the air."""
        self.camera.bring_into_part(self.clear, [self.renderer.spot(*spot) for spot in spots])

    def pick(self, pixel: Point, *, figures: bool = True) -> Cell | None:
        point = self.camera.to_world(pixel)
        under = [p for p in self.sprites if figures and self._covers(p, point) and p.unit.fighting]
        return max(under, key=self._nearness).unit.cell if under else self.renderer.pick(self.camera, pixel)

    def behind_a_figure(self, cell: Cell) -> bool:
        x, y = self.point_of(cell)
        feet = (
            (self.renderer.spot(*one.spot), one.figure.height) for one in self.sprites if one.unit.fighting
        )
        return any(abs(x - foot[0]) < 20 and -1 < foot[1] - y < height + 16 for foot, height in feet)

    def locate(self, canvas: Canvas, spot: Spot) -> Point:
        return self.place_of(canvas, self.renderer.spot(*spot))

    def over_head(self, canvas: Canvas, sprite: FigureSprite) -> Point:
        x, y = self.place_of(canvas, self.renderer.spot(*sprite.spot), -sprite.figure.height)
        return x, y - 8

    def draw(self, canvas: Canvas, marks: Marks, selected: int | None, *, busy: bool = False) -> None:
        """It is `busy` if the frame has more to do than usual."""
        self.fit(canvas)
        now, turn = self.timeline.now, self.renderer.turn
        self._draw_field(canvas.compositor, marks, selected, busy or self.rotation is not None)
        self._dissolve.draw(canvas.compositor)
        if self.rotation and self.rotation.ready:
            self._dissolve.begin(canvas.compositor)
        self._draw_structures(canvas)
        self.signs.draw_on_ground(
            canvas, self.field, turn, lambda cell, up: self.place_of(canvas, self.point_of(cell), -up)
        )
        if not self.timeline.busy:
            self.signs.draw_throws(canvas, self.field, partial(self.locate, canvas))
        in_sight, settled = canvas.area.inflate(2 * _LABEL_REACH, 2 * _LABEL_REACH), not self.timeline.busy
        for sprite in self.sprites:
            head = self.over_head(canvas, sprite)
            if in_sight.collidepoint(head) and sprite.unit.fighting and self._visible(sprite):
                draw_plaque(canvas, head, sprite.unit, starred=sprite.starred)
                self.signs.draw_over(canvas, sprite, head, settled=settled)
        self.words.draw(
            canvas, now, lambda spot: self.place_of(canvas, self.renderer.spot(*spot), -_WORD_LIFT)
        )
        self.close_up.draw(canvas.compositor, lambda spot: self.camera.to_screen(self.renderer.spot(*spot)))

    def _draw_field(self, screen: Target, marks: Marks, selected: int | None, busy: bool) -> None:
        now = self.timeline.now
        actors = [
            a for sprite in self.sprites for a in sprite.actors(now, selected=sprite.unit.id == selected)
        ]
        flying = [Actor(*frame, *spot, on_top=True) for frame, spot in self.effects.frames(now)]
        shaken, (dx, dy) = copy(self.camera), self.effects.tremor(now)
        shaken.centre = (self.camera.centre[0] + dx, self.camera.centre[1] + dy)
        # Over the washes of reach and threat, and under whatever is being aimed.
        areas = sorted([*self.signs.areas(), *marks.areas], key=lambda area: area[0] not in _UNDER_SIGNS)
        if self._flames:
            read = set(marks.path).union(*(cells for style, cells in areas if style in _READ_THROUGH_FLAMES))
            actors += (self._flame(cell, now, read) for cell in sorted(self._flames, key=sum))
        marks, flares = Marks(tuple(areas), marks.path), self.effects.flares(now)
        busy = busy or bool(flying or self.debris.flying)
        self.renderer.draw(screen, shaken, now, marks, actors + flying, flares, busy=busy)
        self.debris.draw(screen, shaken, now)

    def _flame(self, cell: Cell, now: float, read: set[Cell]) -> Actor:
        """Under the figures, which a field of fire would hide, and faint near a mark that is to be `read`."""
        faint = cell in read or not read.isdisjoint(around(cell))
        frame = effect("flame").frame(now + 0.31 * cell[0] + 0.17 * cell[1])
        return Actor(
            *frame, *self.spot_of(cell), flat=True, alpha=_FAINT_FLAME_ALPHA if faint else _FLAME_ALPHA
        )

    def _covers(self, sprite: FigureSprite, point: Point) -> bool:
        foot = self.renderer.spot(*sprite.spot)
        if not sprite.figure.reach.collidepoint(point[0] - foot[0], point[1] - foot[1]):
            return False
        image, anchor = sprite.figure.frame("idle", sprite.facing, 0)
        within = (int(point[0] - foot[0] + anchor[0]), int(point[1] - foot[1] + anchor[1]))
        return image.get_rect().collidepoint(within) and image.get_at(within).a > 0 and self._visible(sprite)

    def _nearness(self, sprite: FigureSprite) -> float:
        x, y, _ = sprite.spot
        return self.renderer.spot(x, y, 0)[1]

    def _visible(self, sprite: FigureSprite) -> bool:
        cutaway = self.renderer.cutaway
        return cutaway == TOP_LEVEL or self.field[sprite.unit.cell].floor <= cutaway

    def _draw_structures(self, canvas: Canvas) -> None:
        """What has to be destroyed hides the mark on its own cell."""
        for cell, (side, whole) in self._structures.items():
            now = self.field[cell].obstacle
            if now and still_stands(whole, now) and self.field[cell].floor <= self.renderer.cutaway:
                x, y = map(round, canvas.to_layout(self.pixel_of(cell)))
                shapes.chip(canvas, tr("Target"), (x, y + 4), GLEAM, 11)
                shapes.bar(canvas, Rect(x - 19, y + 15, 38, 4), now.hp / max(1, whole.hp), SIDE_TONES[side])


def _structures(battle: Battle) -> dict[Cell, tuple[int, Obstacle]]:
    """Those that the objective marks: the side that defends each, and how it began."""
    scenario = battle.scenario
    goals = scenario.goals if scenario.objective == "destroy" else {}
    return {
        cell: (other(side), obstacle)
        for side, cells in goals.items()
        for cell in cells
        if (obstacle := scenario.field[cell].obstacle)
    }


def _bare_map(field: Field, land: str) -> TiledMap:
    return TiledMap(
        path=Path(),
        orientation="isometric",
        width=field.width,
        height=field.height,
        tile_width=CELL_WIDTH,
        tile_height=CELL_HEIGHT,
        properties={"land": land},
    )
