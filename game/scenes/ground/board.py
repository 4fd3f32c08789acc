"""The field on the screen: the map, the camera, the units and the cell cursor."""

from copy import copy
from functools import partial
from itertools import compress
from math import dist
from pathlib import Path

from pygame import Rect

from game.render.actor import Actor
from game.render.camera import ZOOMS, Camera
from game.render.effects import effect, icon
from game.render.ground.sheets import CELL_HEIGHT, CELL_WIDTH
from game.render.ground.stage import Stage
from game.render.marks import Marks
from game.render.palette import SIDE_TONES
from game.render.timeline import Timeline
from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle, other
from game.rules.ground.field import Field, Obstacle, Plot
from game.rules.ground.objectives import still_stands
from game.scenes.ground.flourishes import Flourishes
from game.scenes.ground.puppet import Puppet, Spot
from game.tiled.model import TiledMap
from game.ui import kit
from game.ui.canvas import Canvas, Point
from game.ui.stills import sticker
from game.ui.theme import GLEAM, STAMINA_TONES
from game.words import tr

_GROUND_LAG = 0.05
"""The ground changes so long after what changes it, whose first frame has enough to draw."""
_IN_VIEW = (0.17, 0.16, 0.62, 0.62)
"""The part of the window that no panel covers, in shares: left, top, width, height."""


class Board:
    def __init__(self, tiled: TiledMap | None, battle: Battle, canvas: Canvas) -> None:
        """Without the map, the game's own pictures stand in for all its tiles."""
        self.stage = Stage(tiled or _bare_map(battle.field), battle.field)
        self.camera = Camera(canvas.screen.get_size(), self.stage.bounds)
        self.timeline = Timeline()
        self.flourishes = Flourishes(self.stage)
        self.field = battle.field
        self.puppets = [Puppet(battle, unit) for unit in battle.units]
        self._flames = {cell for cell in battle.field.cells() if battle.field[cell].fire}
        self._structures = _structures(battle)
        self._scale = 1.0
        self._fit(canvas)
        self.face_enemies()

    def spot_of(self, cell: Cell) -> Spot:
        return *cell, self.field[cell].floor

    def change_at(self, time: float, cell: Cell, plot: Plot) -> None:
        self.stage.expect(cell, plot, time + _GROUND_LAG)
        self.timeline.at(time, partial(self._change, cell, plot))

    def _change(self, cell: Cell, plot: Plot) -> None:
        self.field = self.field.with_plot(cell, plot)
        (self._flames.add if plot.fire else self._flames.discard)(cell)

    def catch_up(self, battle: Battle) -> None:
        if self.field.plots != battle.field.plots:
            for cell in battle.field.cells():
                if self.field[cell] != battle.field[cell]:
                    self._change(cell, battle.field[cell])
                    self.stage.expect(cell, battle.field[cell], 0)
        self.stage.catch_up()
        self._structures = _structures(battle)
        self.puppets += [Puppet(battle, unit) for unit in battle.units[len(self.puppets) :]]
        for puppet, unit in zip(self.puppets, battle.units, strict=True):
            puppet.catch_up(battle, unit)

    def turn(self, puppet: Puppet, origin: Cell, target: Cell) -> None:
        if origin != target:
            (x, y), (to_x, to_y) = self.stage.spot(*origin, 0), self.stage.spot(*target, 0)
            puppet.face(to_x - x, to_y - y)

    def face_enemies(self) -> None:
        """To their left or right, and towards the player, who would rather see faces than backs."""
        for puppet in self.puppets:
            enemies = [other.unit.cell for other in self.puppets if other.unit.side != puppet.unit.side]
            if enemies:
                self.turn(
                    puppet, puppet.unit.cell, min(enemies, key=lambda cell: dist(cell, puppet.unit.cell))
                )
            puppet.face(0, 1)

    def follow_all(self, cells: list[Cell]) -> None:
        self.follow(*map(self.spot_of, cells))

    def follow(self, *spots: Spot) -> None:
        """Bring these into the clear, or failing that the first, moving no further than it takes."""
        self.camera.bring_into_part(_IN_VIEW, [self.stage.spot(*spot) for spot in spots])

    def pick(self, pixel: Point, *, figures: bool = True) -> Cell | None:
        """The cell drawn at a pixel of the window. A figure stands for the cell that it is on."""
        point = self.camera.to_world(pixel)
        under = [p for p in self.puppets if figures and p.unit.fighting and self._covers(p, point)]
        return max(under, key=self._nearness).unit.cell if under else self.stage.pick(self.camera, pixel)

    def pixel_of(self, cell: Cell) -> tuple[int, int]:
        return self.camera.to_screen(self.stage.spot(*self.spot_of(cell)))

    def over_head(self, canvas: Canvas, puppet: Puppet) -> Point:
        x, y = self.stage.spot(*puppet.spot)
        x, y = canvas.to_layout(self.camera.to_screen((x, y - puppet.figure.height)))
        return x, y - 8

    def update(self, seconds: float) -> None:
        self.flourishes.forget(self.timeline.now)
        self.camera.update(seconds)

    def draw(self, canvas: Canvas, marks: Marks, selected: int | None) -> None:
        self._fit(canvas)
        now = self.timeline.now
        actors = [
            a for puppet in self.puppets for a in puppet.actors(now, selected=puppet.unit.id == selected)
        ]
        actors += (self._flame(cell, now) for cell in sorted(self._flames, key=sum))
        actors += self.flourishes.actors(now)
        shaken, (dx, dy) = copy(self.camera), self.flourishes.tremor(now)
        shaken.centre = (self.camera.centre[0] + dx, self.camera.centre[1] + dy)
        self.stage.draw(canvas.screen, shaken, now, marks, actors)
        self._draw_structures(canvas)
        for puppet in self.puppets:
            if puppet.unit.fighting and self._visible(puppet):
                self._draw_plaque(canvas, puppet)
        self.flourishes.draw_words(canvas, self.camera, now)

    def _flame(self, cell: Cell, now: float) -> Actor:
        """Under the figures, which a field of fire would otherwise hide."""
        frame = effect("flame").frame(now + 0.31 * cell[0] + 0.17 * cell[1])
        return Actor(*frame, *self.spot_of(cell), flat=True, alpha=215)

    def _covers(self, puppet: Puppet, point: Point) -> bool:
        image, anchor = puppet.figure.frame("idle", puppet.facing, 0)
        foot = self.stage.spot(*puppet.spot)
        within = (int(point[0] - foot[0] + anchor[0]), int(point[1] - foot[1] + anchor[1]))
        return image.get_rect().collidepoint(within) and image.get_at(within).a > 0 and self._visible(puppet)

    def _nearness(self, puppet: Puppet) -> float:
        x, y, _ = puppet.spot
        return self.stage.spot(x, y, 0)[1]

    def _visible(self, puppet: Puppet) -> bool:
        return self.field[puppet.unit.cell].floor <= self.stage.cutaway

    def _fit(self, canvas: Canvas) -> None:
        """A larger window shows the field larger, as it does the panels."""
        self.camera.resize(canvas.screen.get_size())
        if canvas.scale != self._scale:
            self._scale = canvas.scale
            self.camera.zoom = max(zoom for zoom in ZOOMS if zoom <= max(1, canvas.scale))

    def _draw_structures(self, canvas: Canvas) -> None:
        """What has to be destroyed hides the mark on its own cell."""
        for cell, (side, whole) in self._structures.items():
            now = self.field[cell].obstacle
            if now and still_stands(whole, now) and self.field[cell].floor <= self.stage.cutaway:
                x, y = map(round, canvas.to_layout(self.pixel_of(cell)))
                kit.chip(canvas, tr("Target"), (x, y + 4), GLEAM, 11)
                kit.bar(canvas, Rect(x - 19, y + 15, 38, 4), now.hp / max(1, whole.hp), SIDE_TONES[side])

    def _draw_plaque(self, canvas: Canvas, puppet: Puppet) -> None:
        unit = puppet.unit
        shares = (unit.hp / unit.build.hp, unit.stamina / unit.build.stamina)
        signs = (unit.role == "leader", unit.guarding, unit.exhausted)
        sticker(canvas, self.over_head(canvas, puppet), _plaque, unit.side, shares, signs)


def _plaque(
    canvas: Canvas, x: int, y: int, side: int, shares: tuple[float, float], signs: tuple[bool, ...]
) -> None:
    health, stamina = shares
    kit.bar(canvas, Rect(x - 12, y + 3, 28, 2), stamina, STAMINA_TONES)
    kit.bar(canvas, Rect(x - 12, y - 2, 28, 4), health, SIDE_TONES[side])
    kit.badge(canvas, side, (x - 16, y + 1), 3.6)
    shown = list(compress(("leader", "guard", "exhausted"), signs))
    for number, name in enumerate(shown):
        canvas.image(icon(name), Rect(x - 9 * len(shown) + 18 * number, y - 23, 20, 20))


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


def _bare_map(field: Field) -> TiledMap:
    return TiledMap(
        path=Path(),
        orientation="isometric",
        width=field.width,
        height=field.height,
        tile_width=CELL_WIDTH,
        tile_height=CELL_HEIGHT,
    )
