"""Turns a command's events into what moves on the table."""

from collections.abc import Callable, Sequence
from functools import partial
from math import pi, sin

from pygame import Rect, Vector2

from game import ui
from game.render.fleet import fire
from game.render.fleet.sprites import natural_size
from game.render.palette import SEA, Colour
from game.render.timeline import Timeline
from game.rules.core.grid import Cell
from game.rules.fleet import events as event
from game.rules.fleet.battle import Salvo, View
from game.scenes.fleet import wording
from game.scenes.fleet.log import Reporter
from game.scenes.fleet.table import IN_FLIGHT, Callout, Table
from game.scenes.fleet.tokens import Token
from game.scenes.log import Lines
from game.scenes.parts.prompts import banner
from game.ui.theme import BAD, BRIGHT, GLEAM, HEADING, QUIET, SIDE_TEXT, side_name
from game.words import tr

# In seconds.
_BEAM, _TO_IMPACT, _NEXT_GUN = 0.34, 0.07, 0.02
_GLIDE, _FLIGHT = 0.32, 0.22
_FLASH, _EXPLOSION, _BANNER = 0.25, 0.65, 0.6
_ORDER, _GOAL = 1.3, 0.14
_WIDE = Vector2(16, -20)
"""How far a miss goes past its target."""
_INTO = Vector2(0, 34)
"""From the top of a square, to where words about it rise from."""
_WEAPON_SOUNDS = {"heavy_laser": "heavy_laser", "ion": "ion", "missile": "missile", "torpedo": "torpedo"}
_FLASH_SOUNDS = {"explosion": "explosion", "impact": "hull", "shield": "shield"}
_SOUNDS: dict[type, str] = {
    event.Moved: "thrust",
    event.Launched: "launch",
    event.Docked: "dock",
    event.Entered: "warp",
    event.LockBegan: "lock",
    event.LockBroken: "signal",
    event.Intercepting: "signal",
    event.Escorting: "signal",
    event.CentreHeld: "news",
    event.GoalScored: "coin",
    event.Called: "signal",
    event.OrderGiven: "muster",
    event.StormStruck: "ion",
}


def _sound_of(one: event.Event, side: int) -> str:
    """As it begins. Beams and flashes bring their own."""
    match one:
        case event.TurnBegan() if one.side == side:
            return "turn"
        case event.SalvoFired(salvo):
            return _WEAPON_SOUNDS.get(salvo.slot[1], "missile")
        case event.Withdrew(docked=False):
            return "warp"
    return _SOUNDS.get(type(one), "")


class Animator:
    def __init__(self, table: Table, timeline: Timeline, log: Lines) -> None:
        self._table, self._timeline, self._log = table, timeline, log
        self.turn: int | None = None
        """The side whose turn the animations have reached."""
        self._time = 0.0
        self._attacker: Callable[[], Vector2] = Vector2
        """Where the latest blow came from."""

    def play(self, events: Sequence[event.Event], after: View) -> None:
        """It follows whatever is already playing."""
        self._time = max(self._timeline.now, self._timeline.end - _FLASH)
        for one, line in zip(events, Reporter(after.register).lines(events), strict=True):
            self._timeline.at(self._time, partial(self._log.write, line, self._time))
            self._timeline.sound(self._time, _sound_of(one, after.side))
            self._gunfire(one)
            self._missiles(one)
            self._manoeuvre(one, after)
            self._fortunes(one, after)
        self._timeline.at(max(self._time, self._timeline.end - _FLASH), partial(self._table.show, after))

    def _gunfire(self, one: event.Event) -> None:
        match one:
            case event.Fired(unit, target, slot, occasion, rolls):
                if occasion != "attack":
                    self._say(unit, tr("held fire") if occasion == "held" else tr("escort"), GLEAM)
                else:
                    self._later(0, partial(self._keep_trails_of, unit.side))
                self._beam(unit, self._place(target), slot[1], hit=rolls.hits > 0)
                if not rolls.hits:
                    self._say(target, tr("miss"), QUIET)
            case event.Damaged():
                self._damage(one)
            case event.Destroyed(unit, docked=False):
                self._flash("explosion", self._place(unit), 70 + self._length(unit), _EXPLOSION)
                self._later(0.2, partial(self._remove, unit.id))
            case event.Blasted(unit, cell, slot, rolls, cleared):
                middle = partial(self._table.spot, -1, cell)
                self._beam(unit, middle, slot[1], hit=rolls.hits > 0)
                if rolls.hits:
                    self._flash(
                        "explosion" if cleared else "impact", middle, 150 if cleared else 50, _EXPLOSION
                    )

    def _missiles(self, one: event.Event) -> None:
        match one:
            case event.LockBegan(_, target):
                self._say(target, tr("locking"), GLEAM)
                self._time += _TO_IMPACT
            case event.LockBroken(unit):
                self._say(unit, tr("lock broken"), QUIET)
            case event.SalvoFired(salvo):
                self._timeline.during(self._time, _GLIDE, partial(self._fly, salvo, 0, IN_FLIGHT))
                self._time += _TO_IMPACT
            case event.SalvoChallenged(salvo, unit, _, _, downed):
                self._challenge(salvo, unit, downed=downed)
            case event.SalvoLanded(salvo, target, rolls):
                self._time = self._timeline.during(
                    self._time, _FLIGHT, partial(self._fly, salvo, IN_FLIGHT, 1)
                )
                self._attacker = partial(self._table.spot, -1, salvo.origin)
                self._later(0, partial(self._forget, salvo))
                if rolls.hits:
                    self._flash("explosion", self._place(target), 60, _GLIDE)
                else:
                    self._say(target, tr("miss"), QUIET)
            case event.SalvoLost(salvo):
                self._later(0, partial(self._forget, salvo))

    def _manoeuvre(self, one: event.Event, after: View) -> None:
        match one:
            case event.Moved(unit, to):
                self._later(_NEXT_GUN, partial(self._move, unit, to))
                self._timeline.during(self._time, _GLIDE + _FLASH / 2, lambda share: None)
            case event.Launched(unit, carrier):
                self._later(_GLIDE, partial(self._add, unit, after, self._place(carrier)))
            case event.Entered(unit):
                beyond = Vector2(0, -120 if unit.cell[1] == 0 else 120)
                self._later(_GLIDE, partial(self._add, unit, after, lambda: self._place(unit)() + beyond))
            case event.Docked(unit, carrier):
                self._say(carrier, tr("docked"), SEA[4])
                self._later(_FLIGHT, partial(self._remove, unit.id))
            case event.Withdrew(unit, docked=False):
                self._flash("shield", self._place(unit), self._length(unit), _GLIDE)
                self._say(unit, tr("withdrawn"), QUIET)
                self._later(_FLIGHT, partial(self._remove, unit.id))
            case event.Intercepting(unit) | event.Escorting(unit):
                duty = tr("intercepting") if isinstance(one, event.Intercepting) else tr("escorting")
                self._say(unit, duty, SEA[4])
                self._time += _FLIGHT

    def _fortunes(self, one: event.Event, after: View) -> None:
        match one:
            case event.Splashed(_, unit):
                self._flash("explosion", self._place(unit), 40, _GLIDE)
            case event.StormStruck(unit):
                above = Vector2(-14, -60)
                self._beam(unit, lambda: self._place(unit)() + above, "ion", hit=True)
            case event.Shaken(unit):
                self._later(0, partial(self._shake, unit.id))
            case event.Scattered(unit):
                self._announce(unit.cell, tr("scattered"), BAD, 0)
            case event.Called(side, cell):
                self._announce(cell, tr("reserve called"), SIDE_TEXT[side], _GOAL)
            case event.CallLapsed(_, cell):
                self._announce(cell, tr("no room"), QUIET, _GOAL)
            case event.GoalScored(side, points, before, goal):
                self._later(0, partial(self._table.landmarks.change, before, goal))
                self._announce(goal.cell, f"+{points}", SIDE_TEXT[side], _GOAL)
            case event.OrderGiven(side, commander, number):
                order = after.register.commanders[commander].orders[number]
                self._banner(f"{tr(order.name)}: {wording.effects(order)}", SIDE_TEXT[side], _ORDER, 24)
            case event.CentreHeld(side, points):
                words = tr("{side} holds the centre: +{points}", side=side_name(side), points=points)
                self._banner(words, SIDE_TEXT[side])
            case event.TurnBegan(side):
                self._later(0, partial(setattr, self, "turn", side))
            case event.RoundBegan(number):
                self._banner(tr("Round {number}", number=number), HEADING)
            case event.Ended():
                self._banner(tr("The battle is over"), HEADING)

    def _place(self, unit: event.Contact) -> Callable[[], Vector2]:
        """Ships glide, so a place is looked up when it is needed."""
        return partial(self._table.spot, unit.id, unit.cell)

    def _length(self, unit: event.Contact) -> float:
        token = self._table.tokens.get(unit.id)
        return natural_size(token.look)[0] * token.scale if token else 40

    def _later(self, pause: float, cue: Callable[[], object]) -> None:
        """The cue comes next, and then a pause."""
        self._timeline.at(self._time, cue)
        self._time += pause

    def _effect(self, seconds: float, draw: Callable[[float, ui.Canvas], object]) -> None:
        def step(share: float) -> None:
            self._table.effects[step] = partial(draw, share)
            if share == 1:
                del self._table.effects[step]

        self._timeline.during(self._time, seconds, step)

    def _beam(self, unit: event.Contact, target: Callable[[], Vector2], kind: str, *, hit: bool) -> None:
        self._timeline.sound(self._time, _WEAPON_SOUNDS.get(kind, "laser"))
        self._attacker = origin = self._place(unit)
        ends: list[Vector2] = []
        self._later(_NEXT_GUN, lambda: ends.extend((origin(), target() + (Vector2() if hit else _WIDE))))

        def draw(share: float, canvas: ui.Canvas) -> None:
            pixels = (ends[0] * canvas.scale, ends[1] * canvas.scale)
            fire.beam(canvas.compositor, kind, unit.side, pixels, share, canvas.scale * thickness)

        thickness = min(1, 0.45 + self._length(unit) / 140)
        self._effect(_BEAM, draw)
        self._time += _TO_IMPACT

    def _flash(self, name: str, place: Callable[[], Vector2], size: float, seconds: float) -> None:
        area = Rect(0, 0, size, size * (0.68 if name == "shield" else 1))
        facing, attacker = Vector2(), self._attacker

        def begin() -> None:
            area.center = round(place().x), round(place().y)
            facing.update(attacker() - place() if name == "shield" else (0, 0))

        self._later(0, begin)
        self._timeline.sound(self._time, _FLASH_SOUNDS[name])
        self._effect(
            seconds,
            lambda share, canvas: fire.flash(canvas.compositor, name, canvas.to_pixels(area), share, facing),
        )

    def _damage(self, blow: event.Damaged) -> None:
        before, after, place = blow.before, blow.after, self._place(blow.unit)
        if after.shields < before.shields:
            self._flash("shield", place, self._length(blow.unit) * 1.1 + 16, _GLIDE)
        pierced = after.hull < before.hull or after.craft < before.craft
        if pierced:
            self._flash("impact", place, 40 + min(blow.percent, 30), _FLASH)

        def land() -> None:
            earlier = self._table.callouts.get(blow.unit.id)
            total = blow.percent + (earlier.percent if earlier else 0)
            words = f"−{total}%" if total else tr("graze")
            colour, shaken = BRIGHT if pierced else SEA[4], bool(earlier and earlier.shaken)
            self._table.callouts[blow.unit.id] = Callout(words, colour, place(), total, shaken)
            if token := self._table.tokens.get(blow.unit.id):
                token.life, token.craft = blow.life, max(1, after.craft)
                token.shields = None if token.shields is None else after.shields

        self._later(0, land)

    def _say(self, unit: event.Contact, words: str, colour: Colour) -> None:
        place = self._place(unit)
        self._later(0, lambda: self._table.callouts.setdefault(unit.id, Callout(words, colour, place())))

    def _announce(self, cell: Cell, words: str, colour: Colour, pause: float) -> None:
        def show() -> None:
            self._table.callouts[cell] = Callout(
                words, colour, Vector2(self._table.square(cell).midtop) + _INTO
            )

        self._later(pause, show)

    def _challenge(self, salvo: Salvo, unit: event.Contact, *, downed: bool) -> None:
        def place() -> Vector2:
            return fire.course(self._table.course(salvo), IN_FLIGHT)

        self._beam(unit, place, "laser", hit=downed)
        if downed:
            self._flash("explosion", place, 50, _GLIDE)
            self._say(unit, tr("shot down"), GLEAM)
            self._later(_TO_IMPACT, partial(self._forget, salvo))

    def _banner(self, words: str, colour: Colour, seconds: float = _BANNER, size: int = 32) -> None:
        def draw(share: float, canvas: ui.Canvas) -> None:
            band = banner(words, colour, sin(pi * share) * 2.5, size=size, shade=198)
            ui.show(canvas, ui.Controls(), band, self._table.rect)

        self._time = max(self._time, self._timeline.end - _FLASH)
        self._effect(seconds, draw)
        self._time += seconds

    def _fly(self, salvo: Salvo, first: float, last: float, share: float) -> None:
        self._table.salvos[salvo.id] = salvo, first + (last - first) * share

    def _forget(self, salvo: Salvo) -> None:
        self._table.salvos.pop(salvo.id, None)

    def _keep_trails_of(self, side: int) -> None:
        self._table.trails = [trail for trail in self._table.trails if trail[0] == side]

    def _move(self, unit: event.Contact, to: Cell) -> None:
        self._keep_trails_of(unit.side)
        self._table.trails = [*self._table.trails[-2:], (unit.side, unit.cell, to)]
        if token := self._table.tokens.get(unit.id):
            token.cell = to
            self._table.arrange()

    def _add(self, seen: event.Contact, after: View, origin: Callable[[], Vector2]) -> None:
        unit = after.battle.unit(seen.id)
        token = Token.of(after, unit)
        token.at, token.scale = origin() - self._table.rect.topleft, 0.3
        self._table.tokens[unit.id] = token
        self._table.arrange()

    def _shake(self, unit: int) -> None:
        """Beside the damage of the hit that did it."""
        if callout := self._table.callouts.get(unit):
            callout.shaken = True

    def _remove(self, unit: int) -> None:
        self._table.tokens.pop(unit, None)
        self._table.arrange()
