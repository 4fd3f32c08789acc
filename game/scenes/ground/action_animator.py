"""Plays what units do: walking, striking, casting and standing guard."""

from functools import singledispatch

from game.render.figures import Animation
from game.render.palette import EARTH
from game.rules.ground import events as ev
from game.rules.ground.combat.reach import reach_of
from game.scenes.ground.animation_steps import RECOIL, AnimationSteps, cell_of
from game.scenes.parts.spots import Spot, between, raised
from game.scenes.sound_cues import burst_sound, release_sound
from game.ui.theme import ACCENT, QUIET
from game.words import tr

_STEP = 0.15
_WIND_UP = 0.1
"""A blow is heard coming for this long."""
_CHEST = 1.6
"""Levels above the ground at which missiles fly."""
_BLOWS = ("slash", "spark")


@singledispatch
def show_action(event: object, steps: AnimationSteps) -> None:
    """Other events are passed over."""


@show_action.register
def _stepped(event: ev.Stepped, steps: AnimationSteps) -> None:
    sprite, origin, to = steps.board.sprites[event.unit], steps.spots[event.unit], steps.spot(event.cell)
    start, hop = max(steps.order.cue, steps.order.free[event.unit]), 0.5 * (origin[2] != to[2])

    def step(share: float) -> None:
        sprite.spot, sprite.unit.cell = between(origin, to, share, hop), event.cell
        sprite.play("walk" if share < 1 else None, 0)
        steps.board.turn(sprite, cell_of(origin), event.cell)

    steps.spots[event.unit] = to
    steps.timeline.sound(start, "wings" if steps.battle.flies(steps.battle.units[event.unit]) else "step")
    steps.order.cue = steps.order.free[event.unit] = steps.timeline.during(start, _STEP * (1 + hop), step)


@show_action.register
def _attacked(event: ev.Attacked, steps: AnimationSteps) -> None:
    target, spot = steps.board.sprites[event.target], steps.spots[event.target]
    origin = steps.spots[event.unit]
    start = steps.order.play_alone(event.unit, event.target)
    if event.occasion != "action":
        steps.words.add(
            start, origin, tr("Counter!") if event.occasion == "counter" else tr("Guard!"), ACCENT
        )
    if event.occasion == "guard":
        steps.set(event.unit, start, guarding=False)
    steps.timeline.at(start, steps.board.turn, target, cell_of(spot), cell_of(origin))
    _swing(steps, start, event.unit, event.power, spot)
    steps.order.free[event.target] = steps.order.free_at
    if event.hit:
        _mark(steps, event.unit, event.power, spot)
        return
    steps.words.add(steps.order.cue, spot, tr("Miss"), QUIET, 17)
    steps.sound("miss")
    x, y, level = spot
    aside = (x + (y > origin[1]) * 0.4 - 0.2, y + (x < origin[0]) * 0.4 - 0.2, level)

    def dodge(share: float) -> None:
        target.spot = between(spot, aside, 4 * share * (1 - share))

    steps.timeline.during(steps.order.cue - 0.08, 0.26, dodge)


@show_action.register
def _used(event: ev.Used, steps: AnimationSteps) -> None:
    _swing(steps, steps.order.play_alone(event.unit), event.unit, event.power, steps.spot(event.cell))
    if not event.power:
        _mark(steps, event.unit, "", steps.spot(event.cell))


@show_action.register
def _salvo_called(event: ev.SalvoCalled, steps: AnimationSteps) -> None:
    start = steps.order.play_alone(event.unit)
    steps.timeline.sound(start, "signal")
    steps.order.cue = _act(steps, start, event.unit, "cast", steps.spot(event.cell))
    steps.say(start, event.unit, tr("Fire!"), ACCENT)


@show_action.register
def _stood_guard(event: ev.StoodGuard, steps: AnimationSteps) -> None:
    steps.order.in_the_wings(event.unit)
    steps.set(event.unit, steps.order.cue, guarding=True)
    steps.sound("guard")
    steps.words.add(steps.order.cue, raised(steps.spots[event.unit], 1), tr("On guard"), QUIET, 14)


def _act(steps: AnimationSteps, start: float, unit: int, animation: Animation, target: Spot) -> float:
    """Returns the moment of the blow or the release."""
    sprite, origin = steps.board.sprites[unit], steps.spots[unit]
    steps.timeline.at(start, steps.board.turn, sprite, cell_of(origin), cell_of(target))
    steps.timeline.at(start, steps.board.follow, target, origin)
    steps.animate(unit, start, animation)
    steps.order.busy(unit, start + sprite.figure.duration(animation))
    return start + sprite.figure.impact(animation)


def _swing(steps: AnimationSteps, start: float, unit: int, power: str, target: Spot) -> None:
    catalogue, actor, origin = steps.battle.catalogue, steps.battle.units[unit], steps.spots[unit]
    weapon_missile = catalogue.weapon_types[steps.battle.weapon(actor).type].missile
    missile = catalogue.power(power).missile if power else weapon_missile
    aimed = not power or catalogue.power(power).target == "enemy"
    # A lunge or a special arrow is done with the weapon in hand.
    with_weapon = not power or (
        aimed and missile == weapon_missile and catalogue.power(power).burst in _BLOWS
    )
    if power:
        steps.words.add(start, raised(origin, 0.5), tr(catalogue.power(power).name), EARTH[5], 14)
    steps.order.cue = _act(steps, start, unit, "strike" if with_weapon else "cast", target)
    source = power or actor.character.weapon
    steps.timeline.sound(
        max(start, steps.order.cue - _WIND_UP), release_sound(source, missile, with_weapon=with_weapon)
    )
    if missile and not (power and catalogue.power(power).marked):
        lobbed = reach_of(steps.battle, actor, power).manner == "lob"
        lands = raised(target, _CHEST) if aimed else target
        steps.order.cue = steps.effects.missile(
            steps.order.cue, missile, raised(steps.muzzle or origin, _CHEST), lands, lobbed=lobbed
        )
    steps.order.free_at = steps.order.cue + RECOIL
    steps.order.busy(unit, steps.order.free_at)


def _mark(steps: AnimationSteps, unit: int, power: str, spot: Spot) -> None:
    """Show a hit."""
    if power:
        picture = steps.battle.catalogue.power(power).burst
    else:
        picture = "slash" if reach_of(steps.battle, steps.battle.units[unit]).manner == "melee" else "spark"
    steps.burst(steps.order.cue, picture, spot)
    steps.sound(burst_sound(picture))
