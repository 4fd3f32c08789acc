"""The board as it is shown: ships in their berths, and whatever is flying between them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import exp, sin

from pygame import Rect, Vector2

from game.render.fleet import fire
from game.render.fleet.berths import BARS, Berth, Guest, berths
from game.render.fleet.lattice import SQUARE, Lattice
from game.render.fleet.sky import Sky
from game.render.fleet.sprites import emblem, natural_size
from game.render.palette import SIDE_TONES, Colour
from game.render.parts import excerpt
from game.rules.core.grid import Cell
from game.rules.fleet.battle import Salvo, View
from game.rules.fleet.scenario import square_name
from game.scenes.fleet.landmarks import TAG_HEIGHT, Landmarks
from game.scenes.fleet.layout import ROOM, stretched
from game.scenes.fleet.strokes import outline
from game.scenes.fleet.tokens import Token
from game.scenes.parts.floating_words import WordStyle
from game.tiled.model import TiledMap
from game.ui import shapes
from game.ui.canvas import CENTRE, Canvas, Point
from game.ui.theme import BRIGHT, GLEAM, LABEL, OUTLINE, SIDE_TEXT
from game.words import tr

IN_FLIGHT = 0.6
"""How far along its course a salvo waits for the end of the round."""
_WIDEST = 164
"""A square may be stretched to this, to fill the room."""
_GLIDE = 12.0
_CALLOUTS = WordStyle(seconds=1.3, fade=0.36, rise=18.2)
_SHADE = 110


@dataclass
class Callout:
    words: str
    colour: Colour
    at: Vector2
    percent: int = 0
    """The damage that it adds up."""
    shaken: bool = False
    age: float = field(default=0, init=False)


class Table:
    """Places are in the layout's units."""

    def __init__(
        self, tiled: TiledMap | None, view: View, room: Rect = ROOM, *, stretch: bool = False
    ) -> None:
        """`room` is on the page. With `stretch`, it grows with the canvas."""
        scenario = view.battle.scenario
        self._sky, self._room, self._stretch = Sky(tiled, scenario), room, stretch
        self.rect = _board_in(room, scenario.width, scenario.height)
        self.tokens: dict[int, Token] = {}
        self.callouts: dict[int | Cell, Callout] = {}
        """Over a unit or a square."""
        self.trails: list[tuple[int, Cell, Cell]] = []
        """The moves of the side that acted last: that side, and from where to where."""
        self.effects: dict[object, Callable[[Canvas], object]] = {}
        self._seconds = 0.0
        self.show(view)
        self._lattice: Lattice = self._goal
        """As it is drawn. It glides to the goal, which the berths already have."""

    def show(self, view: View) -> None:
        battle, old = view.battle, self.tokens
        rows, columns = range(battle.scenario.height), range(battle.scenario.width)
        self.terrain = tuple(tuple(battle.terrain((x, y)) for x in columns) for y in rows)
        self.salvos: dict[int, tuple[Salvo, float]] = {one.id: (one, IN_FLIGHT) for one in battle.salvos}
        self.locks = [(unit.id, lock) for unit in battle.units for lock in unit.locks]
        self.landmarks = Landmarks(view)
        self.tokens = {}
        for unit in (unit for unit in battle.units if unit.on_board):
            token = Token.of(view, unit)
            if unit.id in old:
                token.at, token.scale = old[unit.id].at, old[unit.id].scale
            self.tokens[unit.id] = token
        self.arrange()

    def arrange(self) -> None:
        """Give out the berths anew, after a token has come, gone or changed its square."""
        crowds: dict[Cell, list[Guest]] = {}
        ranked = sorted(
            self.tokens.items(), key=lambda one: (one[1].side, -one[1].listing.rules.rank, one[0])
        )
        for unit, token in ranked:
            crowds.setdefault(token.cell, []).append(Guest(unit, token.side, *natural_size(token.look)))
        areas = {
            cell: sum((one.width + 4) * (one.height + BARS) for one in guests)
            for cell, guests in crowds.items()
        }
        tags = {cell: TAG_HEIGHT * len(some) for cell, some in self.landmarks.tags.items()}
        for cell, height in tags.items():
            areas[cell] = areas.get(cell, 0) + height * SQUARE[0] // 2
        self._goal: Lattice = Lattice.fitting(len(self.terrain[0]), len(self.terrain), areas)
        self._berths: dict[int, Berth] = {}
        for cell, guests in crowds.items():
            inside = self._goal.square(Rect((0, 0), self.rect.size), cell).inflate(-14, -10)
            inside.height -= min(tags.get(cell, 0), inside.height // 2)
            for unit, berth in berths(tuple(guests), inside.size).items():
                self._berths[unit] = Berth(berth.rect.move(inside.topleft), berth.scale)
                if self.tokens[unit].at is None:
                    self.tokens[unit].at, self.tokens[unit].scale = self._mooring(unit), berth.scale

    @property
    def gliding(self) -> bool:
        """Ships are still on the way to their berths, or words still hang over them."""
        places = ((token.at, self._mooring(unit)) for unit, token in self.tokens.items())
        return bool(self.callouts) or any(at and at.distance_to(berth) > 0.5 for at, berth in places)

    def square(self, cell: Cell) -> Rect:
        return self._lattice.square(self.rect, cell)

    def inside(self, cell: Cell, margin: int = 5) -> Rect:
        """A square, less its lines."""
        return self.square(cell).inflate(-margin, -margin).move(1, 1)

    def berth(self, unit: int) -> Rect:
        return self._berths[unit].rect.move(self.rect.topleft)

    def spot(self, unit: int, cell: Cell) -> Vector2:
        """Where a unit is now; the middle of this square if it is not shown."""
        token = self.tokens.get(unit)
        return token.at + self.rect.topleft if token and token.at else Vector2(self.square(cell).center)

    def cell_at(self, point: Point) -> Cell | None:
        if not self.rect.collidepoint(point):
            return None
        x = next(x for x in range(len(self.terrain[0])) if point[0] < self.square((x, 0)).right)
        return x, next(y for y in range(len(self.terrain)) if point[1] < self.square((0, y)).bottom)

    def unit_at(self, point: Point) -> int | None:
        return next((unit for unit in self._berths if self.berth(unit).collidepoint(point)), None)

    def crowd(self, cell: Cell) -> list[int]:
        """In the order of their berths."""
        return [unit for unit in self._berths if self.tokens[unit].cell == cell]

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        share = 1 - exp(-_GLIDE * seconds)
        self._lattice = self._lattice.towards(self._goal, share)
        for unit, token in self.tokens.items():
            token.at = (token.at or self._mooring(unit)).lerp(self._mooring(unit), share)
            gap = self._berths[unit].scale - token.scale
            token.scale += gap if abs(gap) < 0.02 else gap * share
        for callout in self.callouts.values():
            callout.age += seconds
        self.callouts = {unit: one for unit, one in self.callouts.items() if one.age < _CALLOUTS.seconds}

    def rest(self) -> None:
        self._sky.rest()

    def draw_sky(self, canvas: Canvas, lit: Cell | None = None) -> None:
        """With the names of the rows and columns, and a frame round each square that is occupied."""
        self._fit(stretched(canvas, self._room) if self._stretch else self._room.move(canvas.page.topleft))
        board = canvas.to_pixels(self.rect)
        sky = self._sky.picture(canvas.size, board, self.terrain, self._lattice)
        canvas.put((excerpt(sky, sky.get_rect(), self._sky.edition), (0, 0)))
        for x in range(len(self.terrain[0])):
            at = self.square((x, 0)).centerx, self.rect.top - 11
            colour = GLEAM if lit and lit[0] == x else LABEL
            canvas.text(square_name((x, 0))[0], at, 14, colour, "bold", CENTRE, halo=True)
        for y in range(len(self.terrain)):
            at = self.rect.left - 14, self.square((0, y)).centery
            colour = GLEAM if lit and lit[1] == y else LABEL
            canvas.text(str(y + 1), at, 14, colour, "bold", CENTRE, halo=True)
        occupied = {token.cell for token in self.tokens.values()}
        for cell in occupied:
            inside = self.inside(cell)
            sides = {self.tokens[unit].side for unit in self.crowd(cell)}
            canvas.fill(OUTLINE, inside, _SHADE)
            outline(canvas, SIDE_TONES[min(sides)][1] if len(sides) == 1 else LABEL, inside)
            for number, side in enumerate(sorted(sides)):
                shapes.badge(canvas, side, (inside.right - 8 - 12 * number, inside.top + 8), 3)
        self.landmarks.draw(canvas, self.square, occupied, self._seconds)

    def draw_ships(self, canvas: Canvas, at_risk: dict[int, int] | None = None) -> None:
        self.landmarks.draw_tags(canvas, self.square, {token.cell for token in self.tokens.values()})
        for unit, token in self.tokens.items():
            sway = sin(self._seconds * 1.4 + unit % 7)
            token.draw(canvas, self.spot(unit, token.cell), sway, (at_risk or {}).get(unit, 0))
        for unit, lock in self.locks:
            if unit in self.tokens and lock.target in self.tokens:
                self._draw_lock(canvas, unit, lock.target, lock.turns)
        for salvo, share in self.salvos.values():
            ends = self.course(salvo)
            pixels = (ends[0] * canvas.scale, ends[1] * canvas.scale)
            fire.dashes(
                canvas.compositor, SIDE_TONES[salvo.side][1], pixels, self._seconds * 2, canvas.scale * 0.7
            )
            fire.salvo(canvas.compositor, salvo.slot[1], pixels, share, canvas.scale)
        for effect in self.effects.values():
            effect(canvas)
        for callout in self.callouts.values():
            at = (callout.at.x, callout.at.y - 14 - _CALLOUTS.height(callout.age))
            _CALLOUTS.draw(canvas, callout.words, at, 17, callout.colour, callout.age)
            if callout.shaken:
                _CALLOUTS.draw(canvas, tr("shaken"), (at[0], at[1] + 16), 13, GLEAM, callout.age)

    def course(self, salvo: Salvo) -> tuple[Vector2, Vector2]:
        firer = self.tokens.get(salvo.unit)
        start = self.spot(salvo.unit if firer and firer.cell == salvo.origin else -1, salvo.origin)
        return start, self.spot(salvo.target, salvo.origin)

    def _fit(self, room: Rect) -> None:
        size, self.rect = self.rect.size, _board_in(room, len(self.terrain[0]), len(self.terrain))
        if self.rect.size != size:
            for token in self.tokens.values():
                token.at = None
            self.arrange()
            self._lattice = self._goal

    def _mooring(self, unit: int) -> Vector2:
        return Vector2(self._berths[unit].rect.center) - (0, BARS / 2)

    def _draw_lock(self, canvas: Canvas, unit: int, target: int, turns: int) -> None:
        start, end = (self.spot(one, self.tokens[one].cell) for one in (unit, target))
        colour, pixels = SIDE_TEXT[self.tokens[unit].side], (start * canvas.scale, end * canvas.scale)
        fire.dashes(canvas.compositor, colour, pixels, self._seconds, canvas.scale)
        canvas.image(emblem("lock"), Rect(0, 0, 24, 24).move_to(center=end))
        canvas.text(str(turns), (end.x + 13, end.y - 11), 12, BRIGHT, "bold", CENTRE, halo=True)


def _board_in(room: Rect, columns: int, rows: int) -> Rect:
    zoom = min(room.width / columns / SQUARE[0], room.height / rows / SQUARE[1])
    board = Rect(0, 0, min(room.width, columns * _WIDEST * zoom), rows * SQUARE[1] * zoom)
    return board.move_to(center=room.center)
