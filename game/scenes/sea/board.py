"""One side's chart on the screen: the waters, the camera and what sails and marches there."""

from collections import Counter
from collections.abc import Callable
from math import inf

from msgspec.structs import replace
from pygame import Rect, Vector2

from game.render.camera import ZOOMS, Camera
from game.render.effects import effect
from game.render.palette import Colour
from game.render.sea.countryside import Countryside
from game.render.sea.harbours import town_looks
from game.render.sea.markings import Markings
from game.render.sea.stage import Stage
from game.render.timeline import Timeline
from game.rules.core.grid import Cell, king_moves
from game.rules.sea.chart import Chart
from game.rules.sea.fog import visible_cells
from game.rules.sea.ship import Ship
from game.rules.sea.town import Town
from game.rules.sea.world import View
from game.scenes.sea.flourishes import Flourishes
from game.scenes.sea.plaques import ship_plaque, stack_plaque, town_plaque
from game.scenes.sea.puppet import FADE_SECONDS, Puppet
from game.scenes.sea.ranks import Ranks, draw_stack
from game.tiled.model import TiledMap
from game.ui.canvas import CENTRE, Canvas, Point
from game.ui.theme import FAINT
from game.words import tr

_CLEAR = (0.17, 0.2, 0.6, 0.52)
"""The part of the window that no panel covers, in shares: left, top, width, height."""
_BEYOND = (250, 130)
"""How far past the chart's edge the camera may look, in layout units, so that no panel hides a cell."""
_HOME_WATERS = 3
_BERTH, _NEXT_BERTH = Vector2(20, 14), Vector2(9, 4)
"""Where a ship lies in its port's cell."""
_OVER_THE_ROOFS, _ON_THE_ROOFS = 32, 3
"""How high a town's name stands. It comes down so as not to hide troops."""
_GATE = Vector2(-23, 8)
"""Where a garrison stands in its town's cell."""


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
        self.ranks = Ranks(self.post, self.stage.bounds.centerx)
        self.flourishes = Flourishes()
        self.landmarks: Callable[[Canvas], object] = lambda canvas: None
        """Draws what a campaign adds to the chart."""
        self._uncharted: list[Cell] = []
        self._scale = 0.0
        self._fit(canvas)
        self.catch_up(view, at_once=True)
        homes = [ship.cell for ship in view.fleet] + [town.cell for town in world.towns_of(view.side)]
        homes += [troop.cell for troop in view.army]
        seen = self.camera.view().move_to(center=self.stage.spot(*homes[0]) if homes else self.camera.centre)
        self.camera.jump_to(seen.clamp(self.stage.bounds).center)
        near = [cell for cell in homes if king_moves(cell, homes[0]) <= _HOME_WATERS]
        for cells in filter(None, (near, homes)):  # out from under the panels, as many as will fit
            self.follow_all(cells)
            self.camera.update(inf)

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
        self.ranks.catch_up(view.world)
        self._restage()

    def foresee(self, view: View) -> None:
        """Take in what is about to be explored, but leave it under cloud until `uncover`."""
        rows = enumerate(zip(self.field.rows, view.world.chart.rows, strict=True))
        self._clouded |= {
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

    def post(self, cell: Cell) -> Vector2:
        return Vector2(self.stage.spot(*cell)) + (_GATE if self.view.world.town_at(cell) else (0, 0))

    def flourish(self, cell: Cell, name: str, colour: Colour | None = None) -> None:
        """Play an effect on a cell, or with a colour, let words float up from it."""
        now, spot = self.timeline.now, Vector2(self.stage.spot(*cell))
        if colour:
            self.flourishes.cry(now, spot, name, colour)
        else:
            self.flourishes.burst(now, spot, effect(name))

    def follow_all(self, cells: list[Cell]) -> None:
        self.camera.bring_into_part(_CLEAR, [self.stage.spot(*cell) for cell in cells])

    def pick(self, pixel: Point, *, figures: bool = True) -> Cell | None:
        return self.stage.pick(self.camera, pixel)

    def pixel_of(self, cell: Cell) -> tuple[int, int]:
        return self.camera.to_screen(self.stage.spot(*cell))

    def place_of(self, canvas: Canvas, spot: Vector2 | Point, lower: float = 0) -> Point:
        """Where a spot of the world, or one so much lower, is in the layout."""
        return canvas.to_layout(self.camera.to_screen((spot[0], spot[1] + lower)))

    def update(self, seconds: float) -> None:
        self.camera.update(seconds)

    def draw(
        self, canvas: Canvas, mark: Callable[[Markings], object] | None = None, chosen: int | None = None
    ) -> None:
        """`mark` draws on the water, under the ships."""
        self._fit(canvas)
        screen, camera, now = canvas.screen, self.camera, self.timeline.now
        self.stage.draw(screen, camera, now)
        for cell in self._uncharted:
            at = self.place_of(canvas, self.stage.spot(*cell), 10)
            canvas.text(
                tr("Uncharted"), at, round(24 * min(1, camera.zoom)), FAINT, "title", CENTRE, halo=True
            )
        if mark:
            mark(Markings(screen, camera, self.stage.projection))
        puppets = sorted(self.puppets.values(), key=lambda puppet: puppet.spot.y)
        for puppet in puppets:
            puppet.draw_wake(screen, camera, now)
        for puppet in puppets:
            puppet.draw(screen, camera, now)
        world = self.view.world
        stacks = self.ranks.stacks(world, chosen)
        for stack in stacks:
            draw_stack(screen, camera, now, stack, in_town=world.town_at(stack[0].troop.cell) is not None)
        self._draw_names(canvas, puppets, chosen)
        for stack in stacks:
            troops = [figure.troop for figure in stack]
            stack_plaque(
                canvas, troops, self.place_of(canvas, stack[0].spot, 15), chosen=troops[0].id == chosen
            )
        self.landmarks(canvas)
        self.flourishes.draw(canvas, camera, now)

    def _draw_names(self, canvas: Canvas, puppets: list[Puppet], chosen: int | None) -> None:
        world = self.view.world
        held = {figure.troop.cell for figure in self.ranks.figures.values()}
        for town in self.towns:
            x, y = town.cell
            lift = (
                _ON_THE_ROOFS if any((x + aside, y - 1) in held for aside in (-1, 0, 1)) else _OVER_THE_ROOFS
            )
            town_plaque(canvas, town, self.place_of(canvas, self.stage.spot(x, y), -lift))
        stacked: Counter[Cell] = Counter()
        for puppet in sorted(puppets, key=lambda puppet: puppet.ship.id == chosen):
            ship = puppet.ship
            docked = world.town_at(ship.cell) is not None
            left, top = self.place_of(
                canvas, self.stage.spot(*ship.cell) if docked else puppet.spot, 38 if docked else 22
            )
            if not puppet.sunk:
                at = (left, top + stacked[ship.cell])
                stacked[ship.cell] += docked * ship_plaque(canvas, world, ship, at, chosen=ship.id == chosen)

    def _in_sight(self) -> frozenset[Cell]:
        ships = [puppet.ship for puppet in self.puppets.values()]
        troops = [figure.troop for figure in self.ranks.figures.values()]
        shown = replace(self.view.world, ships=ships, troops=troops)
        return visible_cells(View(self.view.side, shown))

    def _restage(self) -> None:
        world = self.view.world
        towns = town_looks(world.catalogue, world.towns)
        self.stage.show_countryside(Countryside.of(world.land))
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
