"""What stands over the field to be read: marked attacks, devices and side goals."""

from collections.abc import Callable

from pygame import Rect

from game.render.effects import icon
from game.render.ground.turning import Turn
from game.render.marks import Style
from game.render.palette import SEA, Colour
from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle, MarkedAttack
from game.rules.ground.effects import Damage
from game.rules.ground.forecast import forecast_marks
from game.rules.ground.results import Result
from game.rules.ground.side_goals import is_quarry, open_goals, places
from game.rules.ground.terrain.field import Field
from game.scenes.ground import wording
from game.scenes.ground.figure_sprite import FigureSprite
from game.scenes.ground.throw_arrows import Locate, draw_throws
from game.ui import shapes
from game.ui.canvas import Canvas, Point
from game.ui.panel_cache import draw_as_sprite
from game.ui.theme import BAD, GLEAM
from game.words import span, tr

_STAR, _STAR_LIFT = 22, 52


class Signs:
    def __init__(self, battle: Battle) -> None:
        self.catch_up(battle)

    def catch_up(self, battle: Battle) -> None:
        self._battle, self.marked = battle, [] if battle.outcome else list(battle.marked)
        self._fates = forecast_marks(battle) if self.marked else ()
        self._goals = [(goal, places(battle, goal)) for goal in open_goals(battle)]
        usable = {
            name: use.name
            for name in battle.catalogue.obstacles
            if (use := battle.catalogue.handling(name)) and use.by_hand
        }
        width = battle.field.width
        self._devices = {
            (at % width, at // width): (plot.obstacle.kind, usable[plot.obstacle.kind])
            for at, plot in enumerate(battle.field.plots)
            if plot.obstacle and plot.obstacle.kind in usable
        }

    def unmark(self, attack: MarkedAttack) -> None:
        self.marked = [one for one in self.marked if one != attack]

    def areas(self) -> list[tuple[Style, frozenset[Cell]]]:
        starred = frozenset(cell for goal, cells in self._goals if goal.task != "slay" for cell in cells)
        marked = frozenset(cell for attack in self.marked for cell in attack.cells)
        areas: list[tuple[Style, frozenset[Cell]]] = [("side_goal", starred), ("marked", marked)]
        return [area for area in areas if area[1]]

    def draw_on_ground(
        self, canvas: Canvas, field: Field, turn: Turn, place: Callable[[Cell, int], Point]
    ) -> None:
        """`place` gives the point that is so many of the world's pixels above a cell."""
        dx, dy = turn.back.way(1, 1)  # down the screen
        for cell, (kind, verb) in self._devices.items():
            hides_somebody = any(
                self._battle.unit_at((cell[0] + dx * step, cell[1] + dy * step)) for step in range(3)
            )
            if (now := field[cell].obstacle) and now.kind == kind and not hides_somebody:
                draw_as_sprite(canvas, place(cell, -14), _chip, tr(verb), SEA[4], 10)
        for goal, cells in self._goals:
            for cell in cells[:1] if goal.task == "reach" else () if goal.task == "slay" else cells:
                draw_as_sprite(canvas, place(cell, _STAR_LIFT), _star)
        named = set()
        for attack in self.marked:
            if words := self._label(attack, named=attack.unit not in named):
                nearest = max(attack.cells, key=lambda cell: sum(turn.place(*cell)))
                draw_as_sprite(canvas, place(nearest, -22), _chip, words, GLEAM, 12)
            named.add(attack.unit)

    def draw_throws(self, canvas: Canvas, field: Field, locate: Locate) -> None:
        if self._fates:
            draw_throws(canvas, field, locate, self._fates, (one.cell for one in self._battle.fighters()))

    def draw_over(self, canvas: Canvas, sprite: FigureSprite, head: Point, *, settled: bool) -> None:
        """What would befall it is known only once the field has `settled`."""
        x, y = head
        if any(is_quarry(goal, sprite.unit) for goal, _ in self._goals):
            draw_as_sprite(canvas, (x + 28, y - 2), _star)
        for result in self._fates if settled else ():
            if result.unit == sprite.unit.id and (fate := _fate(result)):
                draw_as_sprite(canvas, (x, y - 32), _chip, fate, BAD, 12)

    def _label(self, attack: MarkedAttack, *, named: bool) -> str:
        """Short, since it lies on the field: the panel of marks has the rest."""
        catalogue = self._battle.catalogue
        damages = (one.amount for one in catalogue.power(attack.power).effects if isinstance(one, Damage))
        words = [wording.power_name(catalogue, attack.power)] * named
        return " ".join([*words, *(span(damage.least, damage.most) for damage in damages)])


def _fate(result: Result) -> str:
    """Short, since a crowd may be caught."""
    if result.hp[1] == 0:
        return tr("Drowns") if "drowning" in result.causes else tr("Dies")
    if result.hp[0] == 0:
        return tr("May die")
    return f"−{span(*result.damage)}" if result.damage[1] else ""


def _chip(canvas: Canvas, x: int, y: int, words: str, colour: Colour, size: int) -> None:
    shapes.chip(canvas, words, (x, y), colour, size)


def _star(canvas: Canvas, x: int, y: int) -> None:
    canvas.image(icon("side_goal"), Rect(0, 0, _STAR, _STAR).move_to(center=(x, y)))
