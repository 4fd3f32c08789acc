"""One side's chart on the screen: the waters, the camera and what sails there."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Rect, Vector2

from game.render.camera import ZOOMS, Camera, zoomed
from game.render.effects import effect
from game.render.palette import Colour
from game.render.sea.markings import Markings
from game.render.sea.stage import Stage
from game.render.timeline import Timeline
from game.rules.core.grid import Cell
from game.rules.sea.chart import Chart
from game.rules.sea.fog import visible_cells
from game.rules.sea.ship import Ship
from game.rules.sea.town import Town
from game.rules.sea.world import View
from game.scenes.sea.plaques import ship_plaque, town_plaque
from game.scenes.sea.puppet import FADE_SECONDS, Puppet
from game.tiled.model import TiledMap
from game.ui.canvas import CENTRE, Canvas, Point
from game.ui.theme import FAINT

_CLEAR = (0.17, 0.2, 0.6, 0.52)
"""The part of the window that no panel covers, in shares: left, top, width, height."""
_BEYOND = (250, 130)
"""How far past the chart's edge the camera may look, in layout units, so that no panel hides a cell."""
_BERTH, _NEXT_BERTH = Vector2(20, 14), Vector2(9, 4)
"""Where a ship lies in its port's cell."""
_CRY_SECONDS = 1.6


class _Flourish(NamedTuple):
    start: float
    spot: Vector2
    name: str
    """An effect's, or with a colour, words that float up."""
    colour: Colour | None


class Board:
    def __init__(self, view: View, tiled: TiledMap | None, canvas: Canvas) -> None:
        world = view.world
        waters = [name for name, terrain in world.catalogue.terrains.items() if terrain.water]
        self.stage = Stage(world.chart, waters, world.scenario.safe, tiled)
        self.camera = Camera(canvas.screen.get_size(), self.stage.bounds)
        self.timeline = Timeline()
        self.view = view
        self.puppets: dict[int, Puppet] = {}
        self._clouded: set[Cell] = set()
        self._flourishes: list[_Flourish] = []
        self._uncharted: list[Cell] = []
        self._scale = 0.0
        self._fit(canvas)
        self.catch_up(view, at_once=True)
        homes = [ship.cell for ship in view.fleet] + [town.cell for town in world.towns_of(view.side)]
        seen = self.camera.view().move_to(center=self.stage.spot(*homes[0]) if homes else self.camera.centre)
        self.camera.jump_to(seen.clamp(self.stage.bounds).center)

    @property
    def field(self) -> Chart:
        return self.view.world.chart

    @property
    def towns(self) -> list[Town]:
        return [town for town in self.view.world.towns if town.cell not in self._clouded]

    def catch_up(self, view: View, *, at_once: bool = False) -> None:
        self.view, self._clouded = view, set()
        ships = view.world.ships
        self.puppets = {ship.id: self.puppet(ship, at_once=at_once) for ship in ships}
        berths: Counter[Cell] = Counter()
        for ship in ships:
            puppet = self.puppets[ship.id]
            puppet.ship, puppet.sunk = ship.copy(), 0
            puppet.spot = self.mooring(ship.cell) + _NEXT_BERTH * min(berths[ship.cell], 3)
            berths[ship.cell] += 1
        self._restage()

    def foresee(self, view: View) -> None:
        """Take in what is about to be explored, but leave it under cloud until `uncover`."""
        rows = enumerate(zip(self.field.rows, view.world.chart.rows, strict=True))
        self._clouded = {
            (x, y) for y, (old, new) in rows if old != new for x in range(len(old)) if old[x] != new[x]
        }
        self.view = view
        self._restage()

    def uncover(self) -> None:
        """One of the side's puppets has reached another cell."""
        self._clouded -= self._in_sight()
        self._restage()

    def puppet(self, ship: Ship, *, at_once: bool = False) -> Puppet:
        """A ship that is not on the board fades in, facing the middle of the chart."""
        if ship.id not in self.puppets:
            spot, appeared = self.mooring(ship.cell), self.timeline.now - FADE_SECONDS * at_once
            eastern = spot.x > self.stage.bounds.centerx
            self.puppets[ship.id] = Puppet(ship, spot, "left" if eastern else "right", appeared)
        return self.puppets[ship.id]

    def mooring(self, cell: Cell) -> Vector2:
        return Vector2(self.stage.spot(*cell)) + (_BERTH if self.view.world.town_at(cell) else (0, 0))

    def flourish(self, cell: Cell, name: str, colour: Colour | None = None) -> None:
        """Play an effect on a cell, or with a colour, let words float up from it."""
        self._flourishes.append(_Flourish(self.timeline.now, Vector2(self.stage.spot(*cell)), name, colour))

    def follow_all(self, cells: list[Cell]) -> None:
        (width, height), (left, top, across, down) = self.camera.size, _CLEAR
        clear = Rect(left * width, top * height, across * width, down * height)
        self.camera.bring_into(clear, [self.stage.spot(*cell) for cell in cells])

    def pick(self, pixel: Point, *, figures: bool = True) -> Cell | None:
        return self.stage.pick(self.camera, pixel)

    def pixel_of(self, cell: Cell) -> tuple[int, int]:
        return self.camera.to_screen(self.stage.spot(*cell))

    def place_of(self, canvas: Canvas, spot: Vector2 | Point, lower: float = 0) -> Point:
        """Where a spot of the world, or one so much lower, is in the layout."""
        return canvas.to_layout(self.camera.to_screen((spot[0], spot[1] + lower)))

    def update(self, seconds: float) -> None:
        self.camera.update(seconds)
        self._flourishes = [one for one in self._flourishes if self.timeline.now - one.start < _CRY_SECONDS]

    def draw(
        self, canvas: Canvas, mark: Callable[[Markings], object] | None = None, chosen: int | None = None
    ) -> None:
        """`mark` draws on the water, under the ships."""
        self._fit(canvas)
        screen, camera, now = canvas.screen, self.camera, self.timeline.now
        self.stage.draw(screen, camera, now)
        for cell in self._uncharted:
            at = self.place_of(canvas, self.stage.spot(*cell), 10)
            canvas.text("Uncharted", at, round(24 * min(1, camera.zoom)), FAINT, "title", CENTRE)
        if mark:
            mark(Markings(screen, camera, self.stage.projection))
        puppets = sorted(self.puppets.values(), key=lambda puppet: puppet.spot.y)
        for puppet in puppets:
            puppet.draw_wake(screen, camera, now)
        for puppet in puppets:
            puppet.draw(screen, camera, now)
        self._draw_names(canvas, puppets, chosen)
        for flourish in self._flourishes:
            self._draw_flourish(canvas, flourish, now - flourish.start)

    def _draw_names(self, canvas: Canvas, puppets: list[Puppet], chosen: int | None) -> None:
        world = self.view.world
        for town in self.towns:
            town_plaque(canvas, world, town, self.place_of(canvas, self.stage.spot(*town.cell), -32))
        stacked: Counter[Cell] = Counter()
        for puppet in sorted(puppets, key=lambda puppet: puppet.ship.id == chosen):
            ship = puppet.ship
            docked = world.town_at(ship.cell) is not None
            x, y = self.place_of(
                canvas, self.stage.spot(*ship.cell) if docked else puppet.spot, 34 if docked else 22
            )
            if not puppet.sunk:
                at = (x, y + stacked[ship.cell])
                stacked[ship.cell] += docked * ship_plaque(canvas, world, ship, at, chosen=ship.id == chosen)

    def _draw_flourish(self, canvas: Canvas, flourish: _Flourish, age: float) -> None:
        _, spot, name, colour = flourish
        if colour:
            x, y = self.place_of(canvas, spot, -44)
            alpha = max(0, min(255, round((_CRY_SECONDS - age) * 600)))
            canvas.text(name, (x, y - 22 * age), 17, colour, "bold", CENTRE, halo=True, alpha=alpha)
        elif age < effect(name).duration:
            image, (left, top) = effect(name).frame(age)
            corner = self.camera.to_screen((spot.x - left, spot.y - top))
            canvas.screen.blit(zoomed(image, self.camera.zoom), corner)

    def _in_sight(self) -> frozenset[Cell]:
        shown = replace(self.view.world, ships=[puppet.ship for puppet in self.puppets.values()])
        return visible_cells(View(self.view.side, shown))

    def _restage(self) -> None:
        towns = {town.cell: (town.side, town.capital) for town in self.view.world.towns}
        self.stage.show(self.field, self._in_sight(), towns, self._clouded)
        self._uncharted = self.stage.blanks()

    def _fit(self, canvas: Canvas) -> None:
        """A larger window shows the chart larger, as it does the panels."""
        camera, whole = self.camera, self.stage.bounds
        camera.resize(canvas.screen.get_size())
        if canvas.scale != self._scale:
            self._scale = canvas.scale
            camera.zoom = max(zoom for zoom in ZOOMS if zoom <= max(1, canvas.scale))
        width, height = (
            max(0, length - (seen - 2 * beyond * canvas.scale) / camera.zoom)
            for length, seen, beyond in zip(whole.size, camera.size, _BEYOND, strict=True)
        )
        camera.bounds = Rect(0, 0, width, height).move_to(center=whole.center)
