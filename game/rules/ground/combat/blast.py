"""Effects coming down on an area, or on the one target of a hit."""

from typing import NamedTuple, assert_never

from game.rules.core.grid import Cell, disc, distance, heading
from game.rules.ground import effects as do
from game.rules.ground.battle import Battle
from game.rules.ground.combat.conditions import afflict, cure
from game.rules.ground.combat.stamina import tire
from game.rules.ground.combat.wounds import hurt, restore
from game.rules.ground.events import Burst
from game.rules.ground.play import Play
from game.rules.ground.terrain.falls import push
from game.rules.ground.terrain.fire import freeze, ignite
from game.rules.ground.terrain.wreckage import batter, dig
from game.rules.ground.tuning import Blast
from game.rules.ground.unit import Unit


class Impact(NamedTuple):
    user: Unit | None
    centre: Cell
    cells: tuple[Cell, ...]
    units: tuple[Unit, ...]
    """Those who were there when it struck: a push does not carry them clear of what follows."""


def area(battle: Battle, centre: Cell, radius: int) -> tuple[Cell, ...]:
    field, levels = battle.field, battle.catalogue.tuning.height.blast_levels
    floor = field[centre].floor
    return tuple(c for c in disc(centre, radius) if c in field and abs(field[c].floor - floor) <= levels)


def burst(play: Play, blast: Blast, centre: Cell, user: Unit | None = None) -> None:
    """An area never misses, and knows no friends."""
    cells = area(play.battle, centre, blast.radius)
    play.tell(Burst(centre, cells, blast.burst))
    units = tuple(unit for unit in play.battle.fighters() if unit.cell in cells)
    take_effect(play, blast.effects, Impact(user, centre, cells, units))


def set_off_kegs(play: Play) -> None:
    """Each may light more. A cell goes off once a command, even if it breaks into another keg."""
    gone_off = set()
    while play.fuses:
        cell, blast = play.fuses.popleft()
        if cell not in gone_off:
            gone_off.add(cell)
            burst(play, blast, cell)


def take_effect(play: Play, effects: tuple[do.Effect, ...], impact: Impact) -> None:
    for effect in effects:
        match effect:
            case do.Damage():
                _damage(play, effect.amount, impact)
            case do.Restore() | do.Afflict() | do.Cure():
                _on_units(play, effect, impact)
            case do.Push() | do.Pull():
                _throw_about(play, effect, impact)
            case do.Shatter() | do.Crater() | do.Ignite() | do.Freeze():
                _on_ground(play, effect, impact)
            case _:
                assert_never(effect)


def _damage(play: Play, span: do.Span, impact: Impact) -> None:
    for unit in impact.units:
        if unit.fighting:
            rolled = play.dice.roll(span.least, span.most)
            hurt(play, unit, max(0, rolled - play.battle.armour_value(unit)), "blast")
            tire(play, unit, "hit")
    for cell in impact.cells:
        if play.battle.field[cell].obstacle:
            batter(play, cell, play.dice.roll(span.least, span.most))


def _on_units(play: Play, effect: do.Restore | do.Afflict | do.Cure, impact: Impact) -> None:
    for unit in impact.units:
        if isinstance(effect, do.Afflict):
            afflict(play, unit, effect.condition, effect.rounds)
        elif isinstance(effect, do.Cure):
            cure(play, unit, effect.condition)
        elif taker := (impact.user if effect.user else unit):
            restore(play, taker, effect.what, play.dice.roll(effect.amount.least, effect.amount.most))


def _throw_about(play: Play, effect: do.Push | do.Pull, impact: Impact) -> None:
    """Whoever is in front goes first, so that a crowd does not pile up on itself."""
    source = impact.user.cell if impact.user else impact.centre
    if isinstance(effect, do.Pull):
        for unit in sorted(impact.units, key=lambda unit: distance(source, unit.cell)):
            push(play, unit, heading(unit.cell, source), effect.cells, slams=False)
        return
    for unit in sorted(impact.units, key=lambda unit: -distance(impact.centre, unit.cell)):
        away_from = source if unit.cell == impact.centre else impact.centre
        push(play, unit, heading(away_from, unit.cell), effect.cells)


def _on_ground(play: Play, effect: do.Shatter | do.Crater | do.Ignite | do.Freeze, impact: Impact) -> None:
    for cell in impact.cells:
        if isinstance(effect, do.Shatter):
            batter(play, cell, effect.amount)
        elif isinstance(effect, do.Ignite):
            ignite(play, cell)
        elif isinstance(effect, do.Freeze):
            freeze(play, cell)
        elif distance(impact.centre, cell) <= effect.radius:
            dig(play, cell)
