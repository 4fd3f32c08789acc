"""One side's chart on the screen: the waters, the camera and what sails and marches there."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache, partial
from math import inf

from msgspec.structs import replace
from pygame import Rect, Surface, Vector2

from game.render.camera import Camera, zoomed
from game.render.compositor import Recorder
from game.render.effects import effect
from game.render.frame import Frame
from game.render.kept_layer import KeptLayer
from game.render.memory import cleared_with_game
from game.render.palette import Colour
from game.render.parts import Tape
from game.render.projection import Projection
from game.render.sea.countryside import Countryside
from game.render.sea.harbours import town_looks
from game.render.sea.markings import Markings
from game.render.sea.renderer import ChartRenderer
from game.render.surfaces import packed
from game.rules.core.grid import Cell, king_moves
from game.rules.sea.chart import Chart
from game.rules.sea.fog import visible_cells
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.town import Town
from game.rules.sea.world import View
from game.scenes.parts.effect_layer import EffectLayer
from game.scenes.parts.floating_words import FloatingWords, WordStyle
from game.scenes.parts.map_board import MapBoard
from game.scenes.parts.spots import flat_point, flat_spot
from game.scenes.sea.chart.plaques import ship_plaque, stack_plaque, town_plaque
from game.scenes.sea.chart.sprites import FADE_SECONDS, ShipSprite, TroopSprite
from game.scenes.sea.chart.troop_layer import TroopLayer
from game.scenes.sea.contest import overlay
from game.tiled.model import TiledMap
from game.ui.canvas import CENTRE, Canvas, Point
from game.ui.theme import FAINT
from game.words import spoken, tr

_BEYOND = (250, 130)
"""How far past the chart's edge the camera may look, in layout units, so that no panel hides a cell."""
_HOME_WATERS = 3
_BERTH, _NEXT_BERTH = Vector2(20, 14), Vector2(9, 4)
"""Where a ship lies in its port's cell."""
_OVER_THE_ROOFS, _ON_THE_ROOFS = 32, 3
"""How high a town's name stands. It comes down so as not to hide troops."""
_GATE = Vector2(-23, 8)
"""Where a garrison stands in its town's cell."""
_BEHIND = ((11, -9), (-11, -7))
"""Where the second and third of a stack stand."""
_WORDS, _WORD_LIFT, _WORD_SIZE = WordStyle(seconds=1.6, fade=0.425, rise=35.2, row=22), 16, 19

_Marker = Callable[[Markings], object] | None
_Place = Callable[[Vector2 | Point, float], Point]
"""Where a point of the world, or one so much lower, is in the layout."""


@cleared_with_game
@lru_cache(maxsize=768)
def _zoomed(image: Surface, zoom: float) -> Surface:
    return packed(zoomed(image, zoom))


class Board(MapBoard):
    clear = (0.17, 0.2, 0.6, 0.52)

    def __init__(self, view: View, tiled: TiledMap | None, canvas: Canvas) -> None:
        world = view.world
        waters = [name for name, terrain in world.catalogue.terrains.items() if terrain.water]
        self.renderer = ChartRenderer(world.chart, waters, world.scenario.safe, tiled)
        super().__init__(canvas, self.renderer.bounds)
        self.view = view
        self.sprites: dict[int, ShipSprite] = {}
        self._clouded: set[Cell] = set()
        self.troop_layer = TroopLayer(self.post, self.renderer.bounds.centerx)
        self.effects, self._words = EffectLayer(), FloatingWords(_WORDS)
        self.landmarks: Callable[[Canvas], object] = lambda canvas: None
        """Draws what a campaign adds to the chart."""
        self._uncharted: list[Cell] = []
        self._waters, self._labels = KeptLayer(), KeptLayer()
        self.catch_up(view, at_once=True)
        homes = [ship.cell for ship in view.fleet] + [town.cell for town in world.towns_of(view.side)]
        homes += [troop.cell for troop in view.army]
        seen = self.camera.view().move_to(center=self.point_of(homes[0]) if homes else self.camera.centre)
        self.camera.jump_to(seen.clamp(self.renderer.bounds).center)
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
        self.sprites = {ship.id: self.sprite(ship, at_once=at_once) for ship in ships}
        berths: Counter[Cell] = Counter()
        for ship in ships:
            sprite = self.sprites[ship.id]
            sprite.catch_up(ship)
            sprite.sunk = 0
            sprite.spot = self.mooring(ship.cell) + _NEXT_BERTH * min(berths[ship.cell], 3)
            berths[ship.cell] += 1
        self.troop_layer.catch_up(view.world)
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
        """One of the side's ships has reached another cell."""
        self._clouded -= self._in_sight()
        self._restage()

    def sprite(self, ship: Ship, *, at_once: bool = False) -> ShipSprite:
        """A ship that is not on the board fades in, facing the middle of the chart."""
        if ship.id not in self.sprites:
            spot, appeared = self.mooring(ship.cell), self.timeline.now - FADE_SECONDS * at_once
            eastern = spot.x > self.renderer.bounds.centerx
            self.sprites[ship.id] = ShipSprite(ship, spot, "left" if eastern else "right", appeared)
        return self.sprites[ship.id]

    def sprite_of(self, unit: int) -> ShipSprite | TroopSprite | None:
        return self.sprites.get(unit) or self.troop_layer.sprites.get(unit)

    def mooring(self, cell: Cell) -> Vector2:
        return Vector2(self.point_of(cell)) + (_BERTH if self.view.world.town_at(cell) else (0, 0))

    def post(self, cell: Cell) -> Vector2:
        return Vector2(self.point_of(cell)) + (_GATE if self.view.world.town_at(cell) else (0, 0))

    def play_effect(self, cell: Cell, name: str, colour: Colour | None = None) -> None:
        """Play an effect on a cell, or with a colour, let words float up from it."""
        now, spot = self.timeline.now, flat_spot(self.point_of(cell))
        if colour:
            self._words.add(now, spot, name, colour, _WORD_SIZE)
        else:
            self.effects.burst(now, effect(name), spot)

    @property
    def projection(self) -> Projection:
        return self.renderer.projection

    def point_of(self, cell: Cell) -> Point:
        return self.renderer.spot(*cell)

    def pick(self, pixel: Point, *, figures: bool = True) -> Cell | None:
        return self.renderer.pick(self.camera, pixel)

    def draw(
        self, canvas: Canvas, mark: _Marker = None, chosen: int | None = None, still: _Marker = None
    ) -> None:
        """Both markers draw on the water, under the ships. What `still` draws is kept until it is another."""
        self.fit(canvas)
        screen, camera, now = canvas.compositor, self.camera, self.timeline.now
        waters = self._waters.get(camera, partial(self._record_waters, still), still)
        self.renderer.draw(screen, camera, now, [waters])
        for cell in self._uncharted:
            at = self.place_of(canvas, self.point_of(cell), 10)
            canvas.text(
                tr("Uncharted"), at, round(24 * min(1, camera.zoom)), FAINT, "title", CENTRE, halo=True
            )
        if mark:
            mark(Markings(screen, camera, self.projection))
        sprites = sorted(self.sprites.values(), key=lambda sprite: sprite.spot.y)
        for sprite in sprites:
            sprite.draw_wake(screen, camera, now)
        for sprite in sprites:
            self.draw_frame(canvas, sprite.frame(now), sprite.spot, sprite.alpha(now))
        stacks = self.troop_layer.stacks(self.view.world, chosen)
        for foremost, *others in stacks:
            in_town = self.view.world.town_at(foremost.unit.cell)  # where the others would hide the town
            for troop, aside in zip(() if in_town else others, _BEHIND, strict=False):
                self.draw_frame(canvas, troop.frame(now), troop.spot + aside)
            self.draw_frame(canvas, foremost.frame(now), foremost.spot)
        labels = partial(self._record_labels, canvas, sprites, stacks, chosen)
        self._labels.get(camera, labels, canvas, chosen, spoken(), self.timeline.busy and now).draw(
            screen, camera
        )
        self.landmarks(canvas)
        for frame, spot in self.effects.frames(now):
            self.draw_frame(canvas, frame, flat_point(*spot))
        self._words.draw(canvas, now, lambda spot: self.place_of(canvas, flat_point(*spot), -_WORD_LIFT))

    def draw_frame(self, canvas: Canvas, frame: Frame, point: Vector2 | Point, alpha: int = 255) -> None:
        corner = self.camera.to_screen((point[0] - frame.anchor[0], point[1] - frame.anchor[1]))
        canvas.blit(_zoomed(frame.image, self.camera.zoom), corner, alpha)

    def _record_waters(self, still: _Marker, camera: Camera) -> Tape:
        markings = Markings(recorder := Recorder(self.camera.size), camera, self.projection)
        overlay.mark_waters(markings, self.view, self.towns)
        if still:
            still(markings)
        return recorder.parts

    def _record_labels(
        self,
        canvas: Canvas,
        ships: list[ShipSprite],
        stacks: list[list[TroopSprite]],
        chosen: int | None,
        camera: Camera,
    ) -> Tape:
        def place(point: Vector2 | Point, lower: float) -> Point:
            return canvas.to_layout(camera.to_screen((point[0], point[1] + lower)))

        def draw() -> None:
            overlay.label_places(canvas, self.view, self.towns, lambda cell, y: place(self.point_of(cell), y))
            self._draw_names(canvas, place, ships, chosen)
            for stack in stacks:
                troops = [sprite.unit for sprite in stack]
                stack_plaque(canvas, troops, place(stack[0].spot, 15), chosen=troops[0].id == chosen)

        return canvas.recorded(draw)

    def _draw_names(
        self, canvas: Canvas, place: _Place, sprites: list[ShipSprite], chosen: int | None
    ) -> None:
        world = self.view.world
        held = {sprite.unit.cell for sprite in self.troop_layer.sprites.values()}
        names = []
        for town in self.towns:
            x, y = town.cell
            lift = (
                _ON_THE_ROOFS if any((x + aside, y - 1) in held for aside in (-1, 0, 1)) else _OVER_THE_ROOFS
            )
            names.append(town_plaque(canvas, town, place(self.point_of(town.cell), -lift)))
        stacked: Counter[Cell] = Counter()
        for sprite in sorted(sprites, key=lambda sprite: sprite.unit.id == chosen):
            ship = sprite.unit
            docked = world.town_at(ship.cell) is not None
            left, top = place(self.point_of(ship.cell) if docked else sprite.spot, 38 if docked else 22)
            if not sprite.sunk:
                at = (left, top + stacked[ship.cell])
                stacked[ship.cell] += docked * ship_plaque(
                    canvas, world, ship, at, names, chosen=ship.id == chosen
                )

    def _in_sight(self) -> frozenset[Cell]:
        ships = [sprite.unit for sprite in self.sprites.values()]
        troops = [sprite.unit for sprite in self.troop_layer.sprites.values()]
        shown = replace(self.view.world, ships=ships, troops=troops)
        return visible_cells(View(self.view.side, shown))

    def _restage(self) -> None:
        world = self.view.world
        towns = town_looks(world.catalogue, world.towns)
        self.renderer.show_countryside(Countryside.of(world.land))
        self.renderer.show(self.field, self._in_sight(), towns, self._clouded)
        self._uncharted = self.renderer.blanks()
        self._waters, self._labels = KeptLayer(), KeptLayer()

    def fit(self, canvas: Canvas) -> None:
        super().fit(canvas)
        camera, whole = self.camera, self.renderer.bounds
        width, height = (
            max(0, length - (seen - 2 * beyond * canvas.scale) / camera.zoom)
            for length, seen, beyond in zip(whole.size, camera.size, _BEYOND, strict=True)
        )
        camera.bounds = Rect(0, 0, width, height).move_to(center=whole.center)
