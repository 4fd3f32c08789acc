"""Turning events into things that happen on the board, each at its time."""

from collections.abc import Callable, Sequence
from functools import singledispatchmethod

from msgspec.structs import replace

from game.render.figures import Animation
from game.render.palette import EARTH, FIRE, LEAF, SEA, STONE, Colour
from game.rules.core.grid import Cell, king_moves
from game.rules.ground import events as ev
from game.rules.ground.battle import Battle
from game.rules.ground.combat.manoeuvres import newcomer
from game.rules.ground.combat.reach import reach_of
from game.rules.ground.morale import stands_firm
from game.rules.ground.unit import Condition
from game.scenes.ground.animation_schedule import AnimationSchedule
from game.scenes.ground.board import Board
from game.scenes.ground.figure_sprite import FigureSprite
from game.scenes.ground.sign_animator import show_sign
from game.scenes.ground.wording import reserve
from game.scenes.parts.spots import Spot, between, raised
from game.scenes.sound_cues import burst_sound, release_sound
from game.ui.theme import ACCENT, BAD, BRIGHT, GLEAM, GOOD, QUIET
from game.words import tr

STEP, SHOVE, FALL, FADE, LEAP = 0.15, 0.09, 0.2, 0.3, 0.35
RECOIL = 0.35
"""The pause after a blow, before the next."""
BANNER = 0.7

_WIND_UP = 0.1
"""A blow is heard coming for this long."""
_BEAT = 0.25
"""From what sets a trait off to what it does."""
_CHEST = 1.6
"""Levels above the ground at which missiles fly."""
_BLOWS = ("slash", "spark")


class Animator:
    def __init__(self, board: Board, announce: Callable[[ev.Event], object]) -> None:
        """`announce` hears of each event at the moment when it shows."""
        self._board, self._announce = board, announce
        self._timeline, self._effects, self._words = board.timeline, board.effects, board.words
        self._order = AnimationSchedule(board.timeline)

    def play(self, before: Battle, events: Sequence[ev.Event]) -> None:
        """Schedule the events of one command."""
        self._battle, self._field = before.copy(), before.field
        self._spots: dict[int, Spot] = {u.id: (*u.cell, before.field[u.cell].floor) for u in before.units}
        self._muzzle: Spot | None = None
        """The device that is being fired, if one is."""
        self._order.after_everything()
        if steps := [event for event in events if isinstance(event, ev.Stepped)]:
            self._order.set_out(steps[0].unit)
            goal = self._spot(steps[-1].cell)
            self._timeline.at(max(self._order.cue, self._order.free_at), self._board.follow, goal)
        for event in events:
            self._show(event)
            self._timeline.at(self._order.cue, self._announce, event)

    @singledispatchmethod
    def _show(self, event: object) -> None:
        """Whatever is not a sign shows only in the log."""
        show_sign(self._board, self._order, self._battle, event)
        if isinstance(event, ev.Worked):
            self._muzzle = self._spot(event.cell)

    @_show.register
    def _(self, event: ev.TurnBegan) -> None:
        self._order.after_everything()
        self._sound("turn")
        self._order.hold(BANNER)

    @_show.register
    def _(self, event: ev.Stepped) -> None:
        sprite, origin, to = self._board.sprites[event.unit], self._spots[event.unit], self._spot(event.cell)
        start, hop = max(self._order.cue, self._order.free[event.unit]), 0.5 * (origin[2] != to[2])

        def step(share: float) -> None:
            sprite.spot, sprite.unit.cell = between(origin, to, share, hop), event.cell
            sprite.play("walk" if share < 1 else None, 0)
            self._board.turn(sprite, _cell(origin), event.cell)

        self._spots[event.unit] = to
        self._timeline.sound(start, "wings" if self._battle.flies(self._battle.units[event.unit]) else "step")
        self._order.cue = self._order.free[event.unit] = self._timeline.during(start, STEP * (1 + hop), step)

    @_show.register
    def _(self, event: ev.Attacked) -> None:
        target, spot = self._board.sprites[event.target], self._spots[event.target]
        origin = self._spots[event.unit]
        start = self._order.play_alone(event.unit, event.target)
        if event.occasion != "action":
            self._words.add(
                start, origin, tr("Counter!") if event.occasion == "counter" else tr("Guard!"), ACCENT
            )
        if event.occasion == "guard":
            self._set(event.unit, start, guarding=False)
        self._timeline.at(start, self._board.turn, target, _cell(spot), _cell(origin))
        self._swing(start, event.unit, event.power, spot)
        self._order.free[event.target] = self._order.free_at
        if event.hit:
            self._mark(event.unit, event.power, spot)
            return
        self._words.add(self._order.cue, spot, tr("Miss"), QUIET, 17)
        self._sound("miss")
        x, y, level = spot
        aside = (x + (y > origin[1]) * 0.4 - 0.2, y + (x < origin[0]) * 0.4 - 0.2, level)

        def dodge(share: float) -> None:
            target.spot = between(spot, aside, 4 * share * (1 - share))

        self._timeline.during(self._order.cue - 0.08, 0.26, dodge)

    @_show.register
    def _(self, event: ev.Used) -> None:
        self._swing(self._order.play_alone(event.unit), event.unit, event.power, self._spot(event.cell))
        if not event.power:
            self._mark(event.unit, "", self._spot(event.cell))

    @_show.register
    def _(self, event: ev.SalvoCalled) -> None:
        start = self._order.play_alone(event.unit)
        self._timeline.sound(start, "signal")
        self._order.cue = self._act(start, event.unit, "cast", self._spot(event.cell))
        self._say(start, event.unit, tr("Fire!"), ACCENT)

    @_show.register
    def _(self, event: ev.ShellFired) -> None:
        x, y, level = self._spot(event.cell)
        self._sound("shell")
        wide = 0 if event.hit else 1.5 if event.roll % 2 else -1.5
        self._order.cue = self._effects.missile(
            self._order.cue, "shell", (x - 2, y + 7, level + 22), (x + wide, y - wide, level)
        )
        if not event.hit:
            self._sound("earth")
            self._burst(self._order.cue, "smoke", (x + wide, y - wide, level))
            self._words.add(self._order.cue, (x + wide, y - wide, level - 2), tr("Wide"), QUIET)
        self._order.hold(RECOIL)

    @_show.register
    def _(self, event: ev.Burst) -> None:
        centre, large = self._spot(event.centre), event.picture == "explosion"
        if self._order.settled > self._order.cue:  # a keg, which goes off a moment after what lit it
            self._order.cue += 0.2
        self._timeline.at(self._order.cue, self._board.follow, centre)
        self._sound(burst_sound(event.picture))
        compact = all(king_moves(event.centre, cell) <= 1 for cell in event.cells)
        for cell in (event.centre,) if compact and (large or event.picture == "gust") else event.cells:
            self._burst(self._order.cue + 0.06 * (cell != event.centre), event.picture, self._spot(cell))
        if large:
            self._effects.shake(self._order.cue)
            self._effects.debris(self._order.cue, centre, (*EARTH[1:4], FIRE[2], FIRE[3]), 22)
        self._order.hold(0.6 if large else RECOIL)
        self._order.cue += 0.08

    @_show.register
    def _(self, event: ev.Hurt) -> None:
        time, spot = self._order.time_for(event.unit), self._spots[event.unit]
        self._set(event.unit, time, hp=event.hp)
        self._animate(event.unit, time, "flinch")
        self._timeline.sound(time, "critical" if event.critical else "hurt" if event.amount else "block")
        self._timeline.at(time, self._board.sprites[event.unit].strike, time)
        if event.critical:
            self._effects.shake(time)
            self._words.add(time, spot, tr("Critical! {damage}", damage=event.amount), GLEAM, 25)
        else:
            self._words.add(
                time, spot, str(event.amount or tr("Blocked")), BRIGHT, 22 if event.amount else 16
            )
        if event.cause == "condition":
            self._timeline.at(time, self._board.follow, spot)
        self._order.busy(event.unit, time + RECOIL)

    @_show.register
    def _(self, event: ev.Died) -> None:
        time, spot = self._order.time_for(event.unit), self._spots[event.unit]
        self._set(event.unit, time, hp=0, fate="dead", conditions=())
        self._animate(event.unit, time + 0.1, "die")
        self._timeline.sound(time, "splash" if event.cause == "drowning" else "death")
        if event.cause == "drowning":
            self._burst(time, "splash", spot)
            self._words.add(time, spot, tr("Drowned"), SEA[4], 17)
        elif event.cause == "engulfed":
            self._burst(time, "smoke", spot)
            terrain = self._battle.catalogue.terrains[self._field[_cell(spot)].terrain]
            self._words.add(time, spot, tr(terrain.name), BAD, 17)
        else:
            time += self._board.sprites[event.unit].figure.duration("die") + 0.1
        self._vanish(event.unit, time)

    @_show.register
    def _(self, event: ev.Fled) -> None:
        time = self._order.play_alone(event.unit)
        self._timeline.sound(time, "flee")
        self._set(event.unit, time, fate="fled", conditions=())
        self._say(time, event.unit, tr("Fled"), QUIET, 17)
        self._burst(time, "smoke", self._spots[event.unit])
        self._vanish(event.unit, time)

    @_show.register
    def _(self, event: ev.Captured) -> None:
        time = self._order.play_alone(event.unit)
        self._set(event.unit, time, fate="captured", conditions=())
        self._timeline.at(time, self._board.follow, self._spots[event.unit])
        self._timeline.sound(time, "block")
        self._animate(event.unit, time, "flinch")
        self._say(time, event.unit, tr("Gives up"), BRIGHT, 17)
        self._vanish(event.unit, time + 2 * RECOIL)
        self._order.hold(RECOIL)

    @_show.register
    def _(self, event: ev.Wavered | ev.Broke) -> None:
        self._order.after_everything()
        broke = isinstance(event, ev.Broke)
        self._sound("alarm" if broke else "affliction")
        for unit in self._battle.fighters(event.side):
            if not stands_firm(self._battle, unit):
                self._timeline.at(self._order.cue, self._falter, self._order.cue, unit.id, broke)
        self._order.hold(BANNER if broke else RECOIL)

    def _falter(self, time: float, unit: int, broke: bool) -> None:
        sprite = self._board.sprites[unit]
        if sprite.unit.fighting:  # the blow that shook its side may have killed it
            self._words.add(time, sprite.spot, tr("Breaks!") if broke else tr("Wavers"), ACCENT, 17)

    @_show.register
    def _(self, event: ev.Restored) -> None:
        sprite, what = self._board.sprites[event.unit], event.what
        self._timeline.at(
            self._order.cue, lambda: setattr(sprite.unit, what, getattr(sprite.unit, what) + event.amount)
        )
        self._say(self._order.cue, event.unit, "+" + reserve(event.what, event.amount), GOOD, 18)

    @_show.register
    def _(self, event: ev.Tired) -> None:
        self._set(event.unit, self._order.cue, stamina=event.stamina)
        if event.drain == "surrounded":
            self._say(self._order.cue, event.unit, tr("Surrounded"), LEAF[4], 14)
        if event.stamina == 0:
            self._say(self._order.cue + 0.2, event.unit, tr("Exhausted"), BAD)

    @_show.register
    def _(self, event: ev.Afflicted | ev.Recovered) -> None:
        sprite, gained = self._board.sprites[event.unit], isinstance(event, ev.Afflicted)

        def change() -> None:
            others = tuple(one for one in sprite.unit.conditions if one.name != event.condition)
            sprite.unit.conditions = (*others, Condition(event.condition, 1)) if gained else others

        time = self._order.time_for(event.unit)
        self._timeline.at(time, change)
        if gained:
            self._timeline.sound(time, "affliction")
            name = tr(self._battle.catalogue.conditions[event.condition].name)
            self._say(time, event.unit, name, ACCENT)

    @_show.register
    def _(self, event: ev.Shoved) -> None:
        self._timeline.sound(self._order.time_for(event.unit), "shove")
        flies = self._battle.flies(self._battle.units[event.unit])
        self._slide(
            event.unit, self._spot(event.cell) if flies else (*event.cell, self._spots[event.unit][2]), SHOVE
        )

    @_show.register
    def _(self, event: ev.Fell) -> None:
        self._timeline.sound(self._order.time_for(event.unit), "fall")
        self._slide(event.unit, raised(self._spots[event.unit], -event.levels), FALL)

    @_show.register
    def _(self, event: ev.Triggered) -> None:
        if not event.in_roll:
            self._order.cue = self._order.time_for(event.unit) + _BEAT
            self._order.hold(RECOIL)
        self._words.add(self._order.cue, raised(self._spots[event.unit], 1), tr(event.name), ACCENT, 14)

    @_show.register
    def _(self, event: ev.Leapt) -> None:
        self._burst(self._order.time_for(event.unit), "dust", self._spots[event.unit])
        self._timeline.sound(self._order.time_for(event.unit), "wings")
        self._slide(event.unit, self._spot(event.cell), LEAP, hop=2)
        self._order.cue = self._order.time_for(event.unit)

    @_show.register
    def _(self, event: ev.Summoned) -> None:
        unit, time = newcomer(self._battle, event), self._order.cue
        self._battle.units.append(unit)
        self._spots[unit.id] = self._spot(event.cell)
        sprite = FigureSprite(self._battle, replace(unit, fate="fled"))  # unseen until its moment
        self._board.sprites[unit.id : unit.id + 1] = [sprite]
        self._set(unit.id, time, fate="fighting")
        self._burst(time, "smoke", self._spots[unit.id])
        self._sound("hex")
        self._timeline.during(time, FADE, lambda share: setattr(sprite, "alpha", round(255 * share)))
        self._order.lands(unit.id, time + FADE)

    @_show.register
    def _(self, event: ev.ActionRegained) -> None:
        self._say(self._order.cue + _BEAT, event.unit, tr("Action back"), GOOD)

    @_show.register
    def _(self, event: ev.StoodGuard) -> None:
        self._order.in_the_wings(event.unit)
        self._set(event.unit, self._order.cue, guarding=True)
        self._sound("guard")
        self._words.add(self._order.cue, raised(self._spots[event.unit], 1), tr("On guard"), QUIET, 14)

    @_show.register
    def _(self, event: ev.ObstacleHit) -> None:
        kind, spot = self._battle.catalogue.obstacles[event.kind], self._spot(event.cell)
        self._sound("knock" if not event.broke else "smash" if kind.burns else "collapse")
        colours = EARTH[2:5] if kind.burns else STONE[1:]
        self._effects.debris(self._order.cue, raised(spot, 0.7), colours, 12 if event.broke else 3)
        if not event.broke:
            self._words.add(self._order.cue, raised(spot, -1), str(event.amount), QUIET)
        elif not kind.blast:
            self._burst(self._order.cue, "dust", spot)

    @_show.register
    def _(self, event: ev.PlotChanged) -> None:
        if event.plot.height < self._field[event.cell].height:
            self._sound("collapse")
            self._effects.debris(self._order.cue, self._spot(event.cell), EARTH[1:4], 4)
            self._effects.shake(self._order.cue)
        self._field = self._field.with_plot(event.cell, event.plot)
        self._board.change_at(self._order.cue, event.cell, event.plot)
        self._order.unsettle(self._order.cue)

    def _spot(self, cell: Cell) -> Spot:
        return *cell, self._field[cell].floor

    def _sound(self, name: str) -> None:
        self._timeline.sound(self._order.cue, name)

    def _say(self, time: float, unit: int, words: str, colour: Colour, size: int = 15) -> None:
        self._words.add(time, self._spots[unit], words, colour, size)

    def _burst(self, time: float, picture: str, spot: Spot) -> None:
        self._effects.flare_up(time, picture, spot)

    def _set(self, unit: int, time: float, **values: object) -> None:
        sprite = self._board.sprites[unit]

        def change() -> None:
            for name, value in values.items():
                setattr(sprite.unit, name, value)

        self._timeline.at(time, change)

    def _animate(self, unit: int, time: float, animation: Animation) -> None:
        self._timeline.at(time, self._board.sprites[unit].play, animation, time)

    def _act(self, start: float, unit: int, animation: Animation, target: Spot) -> float:
        """Returns the moment of the blow or the release."""
        sprite, origin = self._board.sprites[unit], self._spots[unit]
        self._timeline.at(start, self._board.turn, sprite, _cell(origin), _cell(target))
        self._timeline.at(start, self._board.follow, target, origin)
        self._animate(unit, start, animation)
        self._order.busy(unit, start + sprite.figure.duration(animation))
        return start + sprite.figure.impact(animation)

    def _swing(self, start: float, unit: int, power: str, target: Spot) -> None:
        catalogue, actor, origin = self._battle.catalogue, self._battle.units[unit], self._spots[unit]
        weapon_missile = catalogue.weapon_types[self._battle.weapon(actor).type].missile
        missile = catalogue.power(power).missile if power else weapon_missile
        aimed = not power or catalogue.power(power).target == "enemy"
        # A lunge or a special arrow is done with the weapon in hand.
        with_weapon = not power or (
            aimed and missile == weapon_missile and catalogue.power(power).burst in _BLOWS
        )
        if power:
            self._words.add(start, raised(origin, 0.5), tr(catalogue.power(power).name), EARTH[5], 14)
        self._order.cue = self._act(start, unit, "strike" if with_weapon else "cast", target)
        self._timeline.sound(
            max(start, self._order.cue - _WIND_UP), release_sound(missile, with_weapon=with_weapon)
        )
        if missile and not (power and catalogue.power(power).marked):
            lobbed = reach_of(self._battle, actor, power).manner == "lob"
            lands = raised(target, _CHEST) if aimed else target
            self._order.cue = self._effects.missile(
                self._order.cue, missile, raised(self._muzzle or origin, _CHEST), lands, lobbed=lobbed
            )
        self._order.free_at = self._order.cue + RECOIL
        self._order.busy(unit, self._order.free_at)

    def _mark(self, unit: int, power: str, spot: Spot) -> None:
        """Show a hit."""
        if power:
            picture = self._battle.catalogue.power(power).burst
        else:
            picture = (
                "slash" if reach_of(self._battle, self._battle.units[unit]).manner == "melee" else "spark"
            )
        self._burst(self._order.cue, picture, spot)
        self._sound(burst_sound(picture))

    def _slide(self, unit: int, to: Spot, seconds: float, hop: float = 0) -> None:
        sprite, origin = self._board.sprites[unit], self._spots[unit]

        def slide(share: float) -> None:
            sprite.spot, sprite.unit.cell = between(origin, to, share, hop), _cell(to)

        self._spots[unit] = to
        self._order.lands(unit, self._timeline.during(self._order.time_for(unit), seconds, slide))

    def _vanish(self, unit: int, time: float) -> None:
        sprite = self._board.sprites[unit]
        self._timeline.during(time, FADE, lambda share: setattr(sprite, "alpha", round(255 * (1 - share))))
        self._order.unsettle(self._order.cue + RECOIL)


def _cell(spot: Spot) -> Cell:
    return round(spot[0]), round(spot[1])
