"""Plays what befalls units: wounds, conditions, pushes, death and flight."""

from functools import singledispatch

from msgspec.structs import replace

from game.render.palette import LEAF, SEA
from game.rules.ground import events as ev
from game.rules.ground.combat.manoeuvres import newcomer
from game.rules.ground.morale import stands_firm
from game.rules.ground.unit import Condition
from game.scenes.ground.animation_steps import BANNER, RECOIL, AnimationSteps, cell_of
from game.scenes.ground.figure_sprite import FigureSprite
from game.scenes.ground.wording import reserve
from game.scenes.parts.spots import Spot, between, raised
from game.ui.theme import ACCENT, BAD, BRIGHT, GLEAM, GOOD, QUIET
from game.words import tr

SHOVE, FALL, FADE, LEAP = 0.09, 0.2, 0.3, 0.35
_BEAT = 0.25
"""From what sets a trait off to what it does."""


@singledispatch
def show_fate(event: object, steps: AnimationSteps) -> None:
    """Other events are passed over."""


@show_fate.register
def _hurt(event: ev.Hurt, steps: AnimationSteps) -> None:
    time, spot = steps.order.time_for(event.unit), steps.spots[event.unit]
    steps.set(event.unit, time, hp=event.hp)
    steps.animate(event.unit, time, "flinch")
    steps.timeline.sound(time, "critical" if event.critical else "hurt" if event.amount else "block")
    steps.timeline.at(time, steps.board.sprites[event.unit].strike, time)
    if event.critical:
        steps.effects.shake(time)
        steps.words.add(time, spot, tr("Critical! {damage}", damage=event.amount), GLEAM, 25)
    else:
        steps.words.add(time, spot, str(event.amount or tr("Blocked")), BRIGHT, 22 if event.amount else 16)
    if event.cause == "condition":
        steps.timeline.at(time, steps.board.follow, spot)
    steps.order.busy(event.unit, time + RECOIL)


@show_fate.register
def _died(event: ev.Died, steps: AnimationSteps) -> None:
    time, spot = steps.order.time_for(event.unit), steps.spots[event.unit]
    steps.set(event.unit, time, hp=0, fate="dead", conditions=())
    steps.animate(event.unit, time + 0.1, "die")
    steps.timeline.sound(time, "splash" if event.cause == "drowning" else "death")
    if event.cause == "drowning":
        steps.burst(time, "splash", spot)
        steps.words.add(time, spot, tr("Drowned"), SEA[4], 17)
    elif event.cause == "engulfed":
        steps.burst(time, "smoke", spot)
        terrain = steps.battle.catalogue.terrains[steps.field[cell_of(spot)].terrain]
        steps.words.add(time, spot, tr(terrain.name), BAD, 17)
    else:
        time += steps.board.sprites[event.unit].figure.duration("die") + 0.1
    _vanish(steps, event.unit, time)


@show_fate.register
def _fled(event: ev.Fled, steps: AnimationSteps) -> None:
    time = steps.order.play_alone(event.unit)
    steps.timeline.sound(time, "flee")
    steps.set(event.unit, time, fate="fled", conditions=())
    steps.say(time, event.unit, tr("Fled"), QUIET, 17)
    steps.burst(time, "smoke", steps.spots[event.unit])
    _vanish(steps, event.unit, time)


@show_fate.register
def _captured(event: ev.Captured, steps: AnimationSteps) -> None:
    time = steps.order.play_alone(event.unit)
    steps.set(event.unit, time, fate="captured", conditions=())
    steps.timeline.at(time, steps.board.follow, steps.spots[event.unit])
    steps.timeline.sound(time, "block")
    steps.animate(event.unit, time, "flinch")
    steps.say(time, event.unit, tr("Gives up"), BRIGHT, 17)
    _vanish(steps, event.unit, time + 2 * RECOIL)
    steps.order.hold(RECOIL)


@show_fate.register
def _wavered(event: ev.Wavered | ev.Broke, steps: AnimationSteps) -> None:
    steps.order.after_everything()
    broke = isinstance(event, ev.Broke)
    steps.sound("alarm" if broke else "affliction")
    for unit in steps.battle.fighters(event.side):
        if not stands_firm(steps.battle, unit):
            steps.timeline.at(steps.order.cue, _falter, steps, steps.order.cue, unit.id, broke)
    steps.order.hold(BANNER if broke else RECOIL)


@show_fate.register
def _restored(event: ev.Restored, steps: AnimationSteps) -> None:
    sprite, what = steps.board.sprites[event.unit], event.what
    steps.timeline.at(
        steps.order.cue, lambda: setattr(sprite.unit, what, getattr(sprite.unit, what) + event.amount)
    )
    steps.say(steps.order.cue, event.unit, "+" + reserve(event.what, event.amount), GOOD, 18)


@show_fate.register
def _tired(event: ev.Tired, steps: AnimationSteps) -> None:
    steps.set(event.unit, steps.order.cue, stamina=event.stamina)
    if event.drain == "surrounded":
        steps.say(steps.order.cue, event.unit, tr("Surrounded"), LEAF[4], 14)
    if event.stamina == 0:
        steps.say(steps.order.cue + 0.2, event.unit, tr("Exhausted"), BAD)


@show_fate.register
def _afflicted(event: ev.Afflicted | ev.Recovered, steps: AnimationSteps) -> None:
    sprite, gained = steps.board.sprites[event.unit], isinstance(event, ev.Afflicted)

    def change() -> None:
        others = tuple(one for one in sprite.unit.conditions if one.name != event.condition)
        sprite.unit.conditions = (*others, Condition(event.condition, 1)) if gained else others

    time = steps.order.time_for(event.unit)
    steps.timeline.at(time, change)
    if gained:
        steps.timeline.sound(time, "affliction")
        name = tr(steps.battle.catalogue.conditions[event.condition].name)
        steps.say(time, event.unit, name, ACCENT)


@show_fate.register
def _shoved(event: ev.Shoved, steps: AnimationSteps) -> None:
    steps.timeline.sound(steps.order.time_for(event.unit), "shove")
    flies = steps.battle.flies(steps.battle.units[event.unit])
    _slide(
        steps,
        event.unit,
        steps.spot(event.cell) if flies else (*event.cell, steps.spots[event.unit][2]),
        SHOVE,
    )


@show_fate.register
def _fell(event: ev.Fell, steps: AnimationSteps) -> None:
    steps.timeline.sound(steps.order.time_for(event.unit), "fall")
    _slide(steps, event.unit, raised(steps.spots[event.unit], -event.levels), FALL)


@show_fate.register
def _triggered(event: ev.Triggered, steps: AnimationSteps) -> None:
    if not event.in_roll:
        steps.order.cue = steps.order.time_for(event.unit) + _BEAT
        steps.order.hold(RECOIL)
    steps.words.add(steps.order.cue, raised(steps.spots[event.unit], 1), tr(event.name), ACCENT, 14)


@show_fate.register
def _leapt(event: ev.Leapt, steps: AnimationSteps) -> None:
    steps.burst(steps.order.time_for(event.unit), "dust", steps.spots[event.unit])
    steps.timeline.sound(steps.order.time_for(event.unit), "wings")
    _slide(steps, event.unit, steps.spot(event.cell), LEAP, hop=2)
    steps.order.cue = steps.order.time_for(event.unit)


@show_fate.register
def _summoned(event: ev.Summoned, steps: AnimationSteps) -> None:
    unit, time = newcomer(steps.battle, event), steps.order.cue
    steps.battle.units.append(unit)
    steps.spots[unit.id] = steps.spot(event.cell)
    sprite = FigureSprite(steps.battle, replace(unit, fate="fled"))  # unseen until its moment
    steps.board.sprites[unit.id : unit.id + 1] = [sprite]
    steps.set(unit.id, time, fate="fighting")
    steps.burst(time, "smoke", steps.spots[unit.id])
    steps.sound("hex")
    steps.timeline.during(time, FADE, lambda share: setattr(sprite, "alpha", round(255 * share)))
    steps.order.lands(unit.id, time + FADE)


@show_fate.register
def _action_regained(event: ev.ActionRegained, steps: AnimationSteps) -> None:
    steps.say(steps.order.cue + _BEAT, event.unit, tr("Action back"), GOOD)


def _falter(steps: AnimationSteps, time: float, unit: int, broke: bool) -> None:
    sprite = steps.board.sprites[unit]
    if sprite.unit.fighting:  # the blow that shook its side may have killed it
        steps.words.add(time, sprite.spot, tr("Breaks!") if broke else tr("Wavers"), ACCENT, 17)


def _slide(steps: AnimationSteps, unit: int, to: Spot, seconds: float, hop: float = 0) -> None:
    sprite, origin = steps.board.sprites[unit], steps.spots[unit]

    def slide(share: float) -> None:
        sprite.spot, sprite.unit.cell = between(origin, to, share, hop), cell_of(to)

    steps.spots[unit] = to
    steps.order.lands(unit, steps.timeline.during(steps.order.time_for(unit), seconds, slide))


def _vanish(steps: AnimationSteps, unit: int, time: float) -> None:
    sprite = steps.board.sprites[unit]
    steps.timeline.during(time, FADE, lambda share: setattr(sprite, "alpha", round(255 * (1 - share))))
    steps.order.unsettle(steps.order.cue + RECOIL)
