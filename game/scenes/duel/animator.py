"""A duel's events as things that move: cards fly and flip, ships fire, and the beaten one goes down."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import chain
from math import pi, sin

import pygame

from game.render.effects import effect
from game.render.frame import Frame
from game.render.timeline import Timeline
from game.rules.duel.bout import DuelView, Round
from game.rules.duel.colours import Colour
from game.rules.duel.events import CardPlayed, CardTurned, DuelEnded, DuelEvent, DuelOpened, RoundDecided
from game.rules.duel.secrecy import follow
from game.scenes.duel.ships_view import MIDDLE, SHIP_APART, WATERLINE, Afloat, ShipsView
from game.scenes.duel.verdict import depth_of
from game.scenes.parts.spots import Spot, raised
from game.scenes.sound_cues import burst_sound
from game.ui.canvas import Point

Place = tuple[int, int]
"""A side and one of its slots."""

# In seconds.
_OPENING, _PONDERING, _FLIGHT, _LAYER, _SHOT, _BETWEEN_GUNS, _READING = 0.6, 0.4, 0.5, 0.32, 0.42, 0.11, 1.4
_SINKING, _BEFORE_REPORT = 1.6, 0.3
_ARC = 46
_GUNS = ((60, -26), (15, -24), (-30, -25), (-75, -30))
"""From a ship's middle, towards its foe and down."""
_WOUNDS = ((45, -34), (-20, -110), (-65, -40), (5, -50))
_ORDNANCE: dict[Colour, tuple[str, str]] = {
    "flame": ("firebolt", "fire_burst"),
    "gale": ("shell", "gust"),
    "stone": ("shell", "dust"),
    "storm": ("hexbolt", "lightning"),
    "tide": ("frostbolt", "frost_burst"),
}


@dataclass
class TableState:
    """All that the table shows at this moment."""

    view: DuelView
    ships_view: ShipsView
    out: dict[Place, float] = field(default_factory=dict)
    """How far each card is on its way from the hand to the middle."""
    turning: dict[Place, float] = field(default_factory=dict)
    verdict: tuple[Round, int] | None = None
    """With the number of layers that have been shown."""
    ordering: frozenset[int] = frozenset()
    """The sides whose card in play has the captain's order."""

    @classmethod
    def at_rest(cls, view: DuelView, clock: float) -> "TableState":
        duel = view.duel
        ships_view = ShipsView.between(duel.attacker, duel.defender, view.side)
        ships_view.clock = clock
        for side, one in ships_view.sides.items():
            one.durability = duel.durability(side)
            one.sunk = float(bool(duel.result) and not one.durability)
        if duel.led is None:
            return cls(view, ships_view)
        led, ordering = (duel.leader, duel.led), frozenset([duel.leader] * duel.led_order)
        return cls(view, ships_view, {led: 1}, {led: 0} if view.face_down(*led) else {}, None, ordering)


class Animator:
    def __init__(self, state: TableState, timeline: Timeline) -> None:
        self._state, self._ships_view, self._timeline = state, state.ships_view, timeline
        self._planned = state.view
        """The view once all that is on the timeline has been shown."""
        self._ordering = state.ordering
        for name in ("spark", "smoke", "explosion", "splash", *chain(*_ORDNANCE.values())):
            effect(name)  # as the screen opens, not in the frame of the first broadside

    def add(self, event: DuelEvent) -> None:
        before, self._planned = self._planned, follow(self._planned, event)
        start = self._timeline.free_at
        match event:
            case DuelOpened():
                self._timeline.sound(start, "sail")
                self._timeline.during(start, _OPENING, self._close_in)
            case CardPlayed(side, slot, _, order, face_down):
                start += _PONDERING * (side != before.side)
                self._ordering |= {side} if order else set()
                self._set(start, view=self._planned, ordering=self._ordering)
                self._timeline.at(start, partial(self._put_out, (side, slot)))
                self._slide(start, (side, slot), lambda share: share)
                self._timeline.sound(start + _FLIGHT / 2, "card_play")
                if before.face_down(side, slot):
                    self._timeline.at(start, partial(self._state.turning.__setitem__, (side, slot), 0))
                    if not face_down:
                        self._turn(start, (side, slot))
            case CardTurned(side, slot, _, order):
                self._ordering |= {side} if order else set()
                self._set(start, view=self._planned, ordering=self._ordering)
                if before.face_down(side, slot):
                    self._turn(start, (side, slot))
            case RoundDecided(decided):
                self._decide(start, before, decided)
            case DuelEnded(report):
                for side, one in self._ships_view.sides.items():
                    if not report.durability(side):
                        self._timeline.sound(start, "sink")
                        start = self._timeline.during(start, _SINKING, partial(setattr, one, "sunk"))
                self._timeline.sound(start + _BEFORE_REPORT, "bell")

    def _put_out(self, place: Place) -> None:
        self._state.out[place] = 0

    def _turn(self, start: float, place: Place) -> None:
        self._timeline.sound(start, "card_flip")
        self._timeline.during(start, _FLIGHT, partial(self._state.turning.__setitem__, place))

    def _set(self, time: float, **shown: object) -> None:
        self._timeline.at(time, lambda: vars(self._state).update(shown))

    def _close_in(self, share: float) -> None:
        for one in self._ships_view.sides.values():
            one.shove = -90 * (1 - share) ** 2

    def _slide(self, start: float, place: Place, out: Callable[[float], float]) -> None:
        def step(share: float) -> None:
            self._state.out[place] = out(share * share * (3 - 2 * share))

        self._timeline.during(start, _FLIGHT, step)

    def _decide(self, start: float, before: DuelView, decided: Round) -> None:
        for shown in range(depth_of(decided) + 1):
            self._set(start, verdict=(decided, shown))
            self._timeline.sound(start, "tick")
            start += _LAYER
        if decided.winner is not None:
            card = before.duel.usable(decided.winner, decided.slot_of(decided.winner))
            loser, sides = before.duel.other(decided.winner), self._ships_view.sides
            start = self._broadside(
                start, sides[decided.winner], sides[loser], card.colour if card else "stone"
            )
            for side in (side for side in sides if decided.damage_to(side)):
                self._wound(start, sides[side], before.duel.durability(side), decided.damage_to(side))
        start += _READING + _LAYER
        self._ordering = frozenset()
        self._set(start, view=self._planned, verdict=None, ordering=self._ordering)
        for side in before.duel.sides:
            self._slide(start, (side, decided.slot_of(side)), lambda share: 1 - share)

    def _broadside(self, start: float, shooter: Afloat, target: Afloat, colour: Colour) -> float:
        """Ships recoil and monsters lunge. Returns when the first shot lands."""
        missile, burst = _ORDNANCE[colour]
        if not shooter.combatant.ship:
            self._timeline.sound(start, "roar")
        self._timeline.sound(start + _SHOT, burst_sound(burst))
        self._timeline.sound(start + _SHOT + (len(_GUNS) - 1) * _BETWEEN_GUNS, "timbers")
        lurch = -12 if shooter.combatant.ship else 46
        self._timeline.during(
            start, 2 * _SHOT, lambda share: setattr(shooter, "shove", sin(share * pi) * lurch)
        )
        for number, (gun, wound) in enumerate(zip(_GUNS, _WOUNDS, strict=True)):
            fired, muzzle, mark = start + number * _BETWEEN_GUNS, _on(shooter, gun), _on(target, wound)
            if shooter.combatant.ship:
                self._timeline.sound(fired, "cannon")
                self._flash(fired, "spark", muzzle)
                self._flash(fired, "smoke", raised(muzzle, -14))
            self._ships_view.effects.fly(fired, _SHOT, effect(missile), (muzzle, mark), _ARC, _level)
            self._flash(fired + _SHOT, "explosion" if number == len(_GUNS) - 1 else burst, mark)
            self._flash(fired + _SHOT + _BETWEEN_GUNS, "splash", (mark[0], WATERLINE, -14))
        return start + _SHOT

    def _wound(self, start: float, target: Afloat, before: int, damage: int) -> None:
        side = target.combatant.side
        after = self._planned.duel.durability(side)

        def step(share: float) -> None:
            target.shove = sin(share * 9 * pi) * 9 * (1 - share)
            target.durability = before + (after - before) * min(1, 2 * share)
            self._ships_view.numbers[side] = f"−{damage}", share
            if share >= 1:
                del self._ships_view.numbers[side]

        self._timeline.during(start, _READING + _LAYER, step)

    def _flash(self, start: float, name: str, at: Spot) -> None:
        self._ships_view.effects.burst(start, effect(name), at)


def _on(vessel: Afloat, offset: Point) -> Spot:
    return MIDDLE + vessel.way * (SHIP_APART - offset[0]), WATERLINE, -offset[1]


def _level(frame: Frame, course: float, share: float) -> Frame:
    """A shot lies level all along its arc."""
    return frame if abs(course) < 90 else _mirrored(frame)


@cache
def _mirrored(frame: Frame) -> Frame:
    image, (x, y) = frame
    return Frame(pygame.transform.flip(image, True, False), (image.width - x, y))
