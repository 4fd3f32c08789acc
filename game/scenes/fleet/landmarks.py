"""What the board shows besides ships: goals, storms, called reserves, and the tags that name them."""

from collections.abc import Callable, Container, Iterator
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.render.comfort import allowed
from game.render.fleet.sprites import gate_picture, goal_picture, storm_frames
from game.render.palette import SEA, SIDE_TONES, Colour
from game.rules.core.grid import Cell
from game.rules.fleet.battle import View
from game.rules.fleet.combat.situation import crowding
from game.rules.fleet.goals import goal_points, prospect
from game.rules.fleet.scenario import SIDES, Goal
from game.scenes.fleet import wording
from game.scenes.fleet.strokes import arrow, dashed, dashed_outline, outline
from game.ui import shapes
from game.ui.canvas import CENTRE, Canvas
from game.ui.theme import BAD, BRIGHT, OUTLINE, QUIET, SIDE_TEXT
from game.words import tr

TAG_HEIGHT = 16
_TAG_SIZE = 11
_LARGE, _SMALL = (88, 62), (38, 32)
"""The room for a landmark's picture in an empty square, and beside ships."""
_STORM_ALPHA, _COMING_ALPHA, _HELD_ALPHA = 175, 45, 44
_BOLTS_A_SECOND = 1.5

Squares = Callable[[Cell], Rect]


class Tag(NamedTuple):
    words: str
    colour: Colour
    side: int | None = None
    """Whose badge it bears."""
    filled: bool = False
    """In that side's colour: it is about to score."""


class Landmarks:
    def __init__(self, view: View) -> None:
        battle, scenario = view.battle, view.battle.scenario
        self.goals = list(battle.goals)
        self.calls = list(battle.calls)
        self.storms = scenario.storm_cells(battle.round)
        last = battle.round == scenario.round_limit
        self.coming = set() if last else scenario.storm_cells(battle.round + 1)
        self.tags: dict[Cell, list[Tag]] = {}
        """From the foot of the square upwards."""
        for cell, tag in self._tags(view):
            self.tags.setdefault(cell, []).append(tag)
        for cell in self.coming:  # its dashes must do where the square has other tags
            self.tags.setdefault(cell, [Tag(tr("Storm next"), SEA[3])])

    def _tags(self, view: View) -> Iterator[tuple[Cell, Tag]]:
        battle = view.battle
        for goal in self.goals:
            yield goal.cell, _goal_tag(view, goal)
        for call in dict.fromkeys(self.calls):
            unit = battle.find(call.unit)
            words = tr("{name} is due", name=tr(view.listing(unit).name)) if unit else tr("Due next round")
            yield call.cell, Tag(words, SIDE_TEXT[call.side])
        for cell in self.storms:
            yield cell, Tag(tr("Storm −{percent}%", percent=view.register.tuning.storm_percent), SEA[4])
        for side in SIDES:
            for cell in {unit.cell for unit in battle.on_board(side)}:
                if penalty := crowding(view, side, cell):
                    yield cell, Tag(tr("Crowded −{chance}", chance=penalty), BAD, side)

    def change(self, before: Goal, after: Goal) -> None:
        self.goals = [after if goal == before else goal for goal in self.goals]

    def draw(self, canvas: Canvas, square: Squares, occupied: Container[Cell], seconds: float) -> None:
        """All but the tags, which lie over whatever lights a square."""
        frames = storm_frames()
        for x, y in self.storms:
            frame = int(seconds * _BOLTS_A_SECOND * allowed.flashes + x + y) % len(frames)
            canvas.image(frames[frame], square((x, y)), _STORM_ALPHA // (1 + ((x, y) in occupied)))
        for cell in self.coming:
            if cell not in self.storms:
                canvas.image(frames[0], square(cell), _COMING_ALPHA)
            dashed_outline(canvas, SEA[3], square(cell).inflate(-8, -8))
        for goal in self.goals:
            _draw_route(canvas, goal, square)
        for goal in self.goals:
            inside, tones = square(goal.cell).inflate(-4, -4), SIDE_TONES[goal.side or 0]
            canvas.fill(tones[1], inside, _HELD_ALPHA if goal.side else _HELD_ALPHA // 2)
            outline(canvas, tones[1], inside, 2)
            self._draw_picture(canvas, goal_picture(goal.kind, goal.side), inside, goal.cell, occupied)
        for call in self.calls:
            inside = square(call.cell).inflate(-8, -8)
            dashed_outline(canvas, SIDE_TEXT[call.side], inside)
            if call.cell not in occupied and all(goal.cell != call.cell for goal in self.goals):
                self._draw_picture(canvas, gate_picture(call.side), inside, call.cell, occupied)

    def draw_tags(self, canvas: Canvas, square: Squares, occupied: Container[Cell]) -> None:
        for cell, tags in self.tags.items():
            room = square(cell).inflate(-10, -8)
            if cell in occupied and any(goal.cell == cell for goal in self.goals):
                room = room.move_to(left=room.left + _SMALL[0], width=room.width - _SMALL[0])
            for number, tag in enumerate(tags):
                draw_tag(canvas, tag, room.move(0, -number * TAG_HEIGHT))

    def _draw_picture(
        self, canvas: Canvas, picture: Surface, inside: Rect, cell: Cell, occupied: Container[Cell]
    ) -> None:
        if cell in occupied:
            room = Rect((0, 0), _SMALL).move_to(bottomleft=(inside.left + 3, inside.bottom - 2))
        else:
            free = inside.move_to(height=max(20, inside.height - TAG_HEIGHT * len(self.tags.get(cell, ()))))
            room = Rect((0, 0), _LARGE).move_to(center=free.center).clip(free.inflate(-8, -6))
        canvas.image(picture, picture.get_rect().fit(room))


def _goal_tag(view: View, goal: Goal) -> Tag:
    due, kind = prospect(view, goal), wording.goal_kind(goal)
    if due.side:
        return Tag(f"{kind} +{due.points}", BRIGHT, due.side, filled=True)
    if goal.delivered:
        return Tag(tr("Delivered"), SIDE_TEXT[goal.side or 0])
    if goal.kind == "convoy":
        return Tag(tr("Convoy waits"), SIDE_TEXT[goal.side or 0])
    if any(not view.listing(unit).rules.bay for unit in view.battle.at(goal.cell)):
        return Tag(tr("Contested"), BAD)
    return Tag(f"{kind} {goal_points(view, goal)}", QUIET)


def _draw_route(canvas: Canvas, goal: Goal, square: Squares) -> None:
    colour = SIDE_TONES[goal.side or 0][2]
    stops = [Vector2(square(cell).center) for cell in (goal.cell, *goal.route)]
    for start, end in pairwise(stops[:-1]):
        dashed(canvas, colour, start, end, 2)
        canvas.polygon(colour, (end.x, end.y), shapes.star(4, 2))
    if goal.route:
        arrow(canvas, colour, stops[-2], stops[-1], 2)
        canvas.image(goal_picture(goal.kind, goal.side), Rect(0, 0, 64, 22).move_to(center=stops[-1]), 80)


def draw_tag(canvas: Canvas, tag: Tag, room: Rect) -> None:
    """At the foot of the room."""
    badge = 10 if tag.side else 0
    width = min(room.width, round(canvas.width(tag.words, _TAG_SIZE, "bold")) + 10 + badge)
    plate = Rect(0, 0, width, TAG_HEIGHT - 1).move_to(midbottom=room.midbottom)
    tones = SIDE_TONES[tag.side or 0]
    ground, edge = (tones[0], tones[2]) if tag.filled else (OUTLINE, OUTLINE)
    shapes.plate(canvas, plate, ground, edge, 2)
    if tag.side:
        shapes.badge(canvas, tag.side, (plate.left + 8, plate.centery), 2.5)
    at = plate.left + (width + badge) / 2, plate.top + plate.height / 2
    canvas.text(tag.words, at, _TAG_SIZE, tag.colour, "bold", CENTRE, fit=max(1, width - badge - 4))
