"""A sea's chart, but for its markers: the courses, the foes that wait, the company's ship and the pursuit."""

from functools import partial
from itertools import pairwise
from math import sin

from pygame import Rect, Vector2

from game import ui
from game.render.frame import Frame
from game.render.palette import Colour
from game.render.timeline import Timeline
from game.render.troops import troop_sprite
from game.render.vessels import Heading, chart_sprite
from game.rules.campaign import events as ev
from game.rules.campaign.duelling import rival_of
from game.rules.campaign.passage import Stop
from game.rules.campaign.script import FOE, PLAYER
from game.rules.campaign.war import View
from game.scenes.fleet import sheet
from game.scenes.voyage.archipelago import Archipelago
from game.scenes.voyage.courses import CELL, Courses, Curve, Leg, length_of, point_on
from game.scenes.voyage.prospects import lying_at, standings
from game.scenes.voyage.pursuers import draw_pursuers, front_for
from game.ui import shapes
from game.ui.theme import ACCENT, BAD, BRIGHT, GLEAM, OUTLINE, QUIET, SIDE_TEXT

_DOT_GAP = 12
_SAILING_SECONDS, _CLOSING_SECONDS, _PAUSE_SECONDS = 1.3, 0.9, 0.25
_ABOVE = Vector2(0, -50)
"""From a stop's marker to what waits there."""
_AT_THE_FORT = Vector2(CELL / 2, -10)
_SENTRIES = ("militia", "musketeers", "grenadiers")
"""By danger."""
_FADED = 90


class SeaMap:
    def __init__(self, war: View) -> None:
        assert war.progress.crossing
        self.crossing = war.progress.crossing
        self.courses = Courses(self.crossing)
        self.archipelago = Archipelago(war.progress, self.courses)
        self.seconds = 0.0
        self.show(war)

    def show(self, war: View) -> None:
        self.war, self.standings = war, standings(war.progress)
        """As it is drawn, which is as it was while the ship sails."""
        self.ship = self.courses.berth(lying_at(war.progress))
        self.front = front_for(self.ship.x, war.progress.passage.lead)
        self._heading: Heading = "right"
        self._sailing: Leg | None = None

    def play(self, timeline: Timeline, events: list[ev.Event], after: View) -> None:
        for stop in (event.stop for event in events if isinstance(event, ev.Arrived)):
            leg = self._sailing = lying_at(self.war.progress), stop
            course, start = self.courses.sailed(leg), timeline.free_at
            front = front_for(course[-1].x, after.progress.passage.lead)
            timeline.sound(start, "sail")
            end = timeline.during(start, _SAILING_SECONDS, partial(self._sail, course, self.front, front))
            if any(isinstance(event, ev.Caught) for event in events):
                timeline.sound(end, "alarm")
                end = timeline.during(
                    end, _CLOSING_SECONDS, partial(self._close_in, front, course[-1].x - 10)
                )
            timeline.during(end, _PAUSE_SECONDS, lambda _: None)

    def draw_under_markers(self, canvas: ui.Canvas, aim: int | None = None) -> None:
        """The course to `aim` is lit."""
        self.archipelago.draw(canvas, self.seconds)
        self._draw_courses(canvas, self._sailing or (lying_at(self.war.progress), aim))
        for number, stop in enumerate(self.crossing.stops):
            if self.standings[number] != "called":
                self._draw_foe(canvas, number, stop)

    def draw_over_markers(self, canvas: ui.Canvas) -> None:
        draw_pursuers(canvas, self.front, self.seconds)
        assert self.war.company
        sprite = chart_sprite(self.war.company.ship.picture, PLAYER, self._heading, self.seconds)
        _put(canvas, sprite, self.ship + Vector2(0, -6))

    def _sail(self, course: Curve, front: float, goal: float, share: float) -> None:
        share = share * share * (3 - 2 * share)
        spot = point_on(course, share * length_of(course))
        across, down = spot - self.ship
        if across or down:
            self._heading = "right" if abs(down) < 2 * abs(across) else "down" if down > 0 else "up"
        self.ship = spot
        self._close_in(front, goal, share)

    def _close_in(self, front: float, goal: float, share: float) -> None:
        self.front = front + (goal - front) * share

    def _draw_courses(self, canvas: ui.Canvas, lit: tuple[int | None, int | None]) -> None:
        progress = self.war.progress
        here, track = lying_at(progress), set(pairwise((None, *progress.passage.track)))
        for leg, curve in self.courses.curves.items():
            start, end = leg
            abeam, is_open = self.courses.is_abeam(leg), start == here and self.standings[end] == "open"
            to_come = start is not None and self.standings[start] in ("open", "ahead")
            if leg in track:
                _dot(canvas, curve, SIDE_TEXT[PLAYER], 3)
            elif is_open and leg == lit:
                _dot(canvas, curve, BAD if abeam else GLEAM, 3.6, self.seconds * 2)
            elif is_open:
                _dot(canvas, curve, BAD if abeam else ACCENT, 2.6, self.seconds)
            elif to_come and not abeam:
                _dot(canvas, curve, BRIGHT if start == lit[1] else QUIET, 2.4 if start == lit[1] else 1.7)

    def _draw_foe(self, canvas: ui.Canvas, number: int, stop: Stop) -> None:
        progress, spot = self.war.progress, self.courses.spots[number] + _ABOVE
        alpha, swell = _FADED if self.standings[number] == "lost" else 255, sin(self.seconds * 1.3 + number)
        plan = progress.plan(stop.battle) if stop.battle else None
        if plan and plan.rival and self.war.company:
            rival = rival_of(progress, self.war.company, stop.battle)
            _put(canvas, chart_sprite(rival.picture, FOE, "left", self.seconds + number), spot, alpha)
        elif plan and plan.fleet:
            listing = max((self.war.register.models[one] for one in plan.fleet), key=lambda one: one.price)
            room = Rect(0, 0, 96, 56).move_to(center=spot + canvas.page.topleft + (0, round(2 * swell) - 6))
            sheet.picture(canvas, sheet.look_of(listing, FOE), room, 1.3, alpha)
        elif stop.kind == "landing":
            sentry = troop_sprite(
                _SENTRIES[stop.danger - 1], FOE, seconds=self.seconds + number, facing_left=True
            )
            _put(canvas, sentry, spot + _AT_THE_FORT, alpha)


def _put(canvas: ui.Canvas, sprite: Frame, spot: Vector2, alpha: int = 255) -> None:
    canvas.image(sprite.image, Rect(spot - sprite.anchor + canvas.page.topleft, sprite.image.size), alpha)


def _dot(canvas: ui.Canvas, curve: Curve, colour: Colour, radius: float, crept: float = 0) -> None:
    """A dotted line, whose dots have `crept` so many places forwards."""
    ahead = crept % 1 * _DOT_GAP
    for one, other in pairwise(curve):
        piece = one.distance_to(other)
        while ahead < piece:
            x, y = one.lerp(other, ahead / piece) + canvas.page.topleft
            canvas.polygon(OUTLINE, (x, y), shapes.star(radius + 1, 6))
            canvas.polygon(colour, (x, y), shapes.star(radius, 6))
            ahead += _DOT_GAP
        ahead -= piece
