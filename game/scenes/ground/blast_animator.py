"""Plays shells and bursts, and what they do to the ground and to what stands on it."""

from functools import singledispatch

from game.render.palette import EARTH, FIRE, STONE
from game.rules.core.grid import king_moves
from game.rules.ground import events as ev
from game.scenes.ground.animation_steps import RECOIL, AnimationSteps
from game.scenes.parts.spots import raised
from game.scenes.sound_cues import burst_sound
from game.ui.theme import QUIET
from game.words import tr


@singledispatch
def show_blast(event: object, steps: AnimationSteps) -> None:
    """Other events are passed over."""


@show_blast.register
def _shell_fired(event: ev.ShellFired, steps: AnimationSteps) -> None:
    x, y, level = steps.spot(event.cell)
    steps.sound("shell")
    wide = 0 if event.hit else 1.5 if event.roll % 2 else -1.5
    steps.order.cue = steps.effects.missile(
        steps.order.cue, "shell", (x - 2, y + 7, level + 22), (x + wide, y - wide, level)
    )
    if not event.hit:
        steps.sound("earth")
        steps.burst(steps.order.cue, "smoke", (x + wide, y - wide, level))
        steps.words.add(steps.order.cue, (x + wide, y - wide, level - 2), tr("Wide"), QUIET)
    steps.order.hold(RECOIL)


@show_blast.register
def _burst(event: ev.Burst, steps: AnimationSteps) -> None:
    centre, large = steps.spot(event.centre), event.picture == "explosion"
    if steps.order.settled > steps.order.cue:  # a keg, which goes off a moment after what lit it
        steps.order.cue += 0.2
    steps.timeline.at(steps.order.cue, steps.board.follow, centre)
    steps.sound(burst_sound(event.picture))
    compact = all(king_moves(event.centre, cell) <= 1 for cell in event.cells)
    for cell in (event.centre,) if compact and (large or event.picture == "gust") else event.cells:
        steps.burst(steps.order.cue + 0.06 * (cell != event.centre), event.picture, steps.spot(cell))
    if large:
        steps.effects.shake(steps.order.cue)
        steps.board.debris.throw(steps.order.cue, centre, (*EARTH[1:4], FIRE[2], FIRE[3]), 22)
    steps.order.hold(0.6 if large else RECOIL)
    steps.order.cue += 0.08


@show_blast.register
def _obstacle_hit(event: ev.ObstacleHit, steps: AnimationSteps) -> None:
    kind, spot = steps.battle.catalogue.obstacles[event.kind], steps.spot(event.cell)
    steps.sound("knock" if not event.broke else "smash" if kind.burns else "collapse")
    colours = EARTH[2:5] if kind.burns else STONE[1:]
    steps.board.debris.throw(steps.order.cue, raised(spot, 0.7), colours, 12 if event.broke else 3)
    if not event.broke:
        steps.words.add(steps.order.cue, raised(spot, -1), str(event.amount), QUIET)
    elif not kind.blast:
        steps.burst(steps.order.cue, "dust", spot)


@show_blast.register
def _plot_changed(event: ev.PlotChanged, steps: AnimationSteps) -> None:
    if event.plot.height < steps.field[event.cell].height:
        steps.sound("collapse")
        steps.board.debris.throw(steps.order.cue, steps.spot(event.cell), EARTH[1:4], 4)
        steps.effects.shake(steps.order.cue)
    steps.field = steps.field.with_plot(event.cell, event.plot)
    steps.board.change_at(steps.order.cue, event.cell, event.plot)
    steps.order.unsettle(steps.order.cue)
