"""Effects coming down on an area, or on the one target of a hit."""

from typing import NamedTuple, assert_never

from game.rules.core.grid import Cell, disc, distance, heading
from game.rules.ground import effects as do
from game.rules.ground.battle import Battle
from game.rules.ground.combat.conditions import afflict, cure
from game.rules.ground.combat.manoeuvres import act_again, leap, stand_guard, summon, swap
from game.rules.ground.combat.stamina import spend, tire
from game.rules.ground.combat.to_hit import height_percent
from game.rules.ground.combat.wounds import hurt, restore
from game.rules.ground.events import Burst, HouseFell, Hurt, MarkStruck
from game.rules.ground.play import Play
from game.rules.ground.terrain import houses
from game.rules.ground.terrain.falls import push
from game.rules.ground.terrain.fire import freeze, ignite
from game.rules.ground.terrain.thin_ground import crack
from game.rules.ground.terrain.wreckage import batter, dig, flood
from game.rules.ground.traits.index import PLACED
from game.rules.ground.traits.lookup import borne
from game.rules.ground.tuning import Blast
from game.rules.ground.unit import Unit


class Impact(NamedTuple):
    user: Unit | None
    centre: Cell
    cells: tuple[Cell, ...]
    units: tuple[Unit, ...]
    """Those who were there when it struck: a push does not carry them clear of what follows."""
    source: Cell | None = None
    """What a push is away from, if not the user."""
    thrown_from: int | None = None
    """The floor from which an area was cast or thrown, so that height counts."""


def area(battle: Battle, centre: Cell, radius: int) -> tuple[Cell, ...]:
    field, levels = battle.field, battle.catalogue.tuning.height.blast_levels
    floor = field[centre].floor
    return tuple(c for c in disc(centre, radius) if c in field and abs(field[c].floor - floor) <= levels)


def burst(play: Play, blast: Blast, centre: Cell, user: Unit | None = None, *, thrown: bool = False) -> None:
    """An area never misses, and knows no friends. Height counts if it is `thrown` by its user."""
    cells = area(play.battle, centre, blast.radius)
    units = tuple(unit for unit in play.battle.fighters() if unit.cell in cells)
    floor = play.battle.field[user.cell].floor if user and thrown else None
    burst_on(play, blast, Impact(user, centre, cells, units, thrown_from=floor))


def burst_on(play: Play, blast: Blast, impact: Impact) -> None:
    play.tell(Burst(impact.centre, impact.cells, blast.burst))
    take_effect(play, blast.effects, impact)
    crack(play, blast.effects, impact.cells)


def bring_down(play: Play, cell: Cell) -> None:
    """The whole house that this cell is part of, if it still stands."""
    battle = play.battle
    if not (collapse := houses.collapse_at(battle, cell)):
        return
    roof = houses.house(battle.field, cell)
    for mark in houses.marks_of(battle, roof):
        battle.marked = tuple(one for one in battle.marked if one != mark)
        play.tell(MarkStruck(mark))
    cells = houses.under_the_eaves(battle.field, roof)
    units = tuple(unit for unit in battle.fighters() if unit.cell in cells)
    play.tell(HouseFell(cell, battle.field[cell].terrain, tuple(roof)))
    houses.level(play, roof, collapse)
    burst_on(play, collapse, Impact(None, cell, cells, tuple(unit for unit in units if unit.fighting)))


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
        if effect.on != "self":
            _take(play, effect, impact)
        elif user := impact.user:
            _take(play, effect, Impact(user, user.cell, (user.cell,), (user,), impact.centre))


def _take(play: Play, effect: do.Effect, impact: Impact) -> None:
    if isinstance(effect, do.Damage):
        _damage(play, effect.amount, impact)
    elif isinstance(effect, do.OnUnits):
        for unit in impact.units:
            _on_unit(play, effect, unit, impact.user)
    elif isinstance(effect, do.Push | do.Pull):
        _throw_about(play, effect, impact)
    elif isinstance(effect, do.OnGround):
        _on_ground(play, effect, impact)
    elif isinstance(effect, do.Surge):
        _surge(play, effect, impact)
    elif impact.user:
        _by_user(play, effect, impact.user, impact)


def _by_user(play: Play, effect: do.Leap | do.Swap | do.Summon, user: Unit, impact: Impact) -> None:
    if isinstance(effect, do.Leap):
        leap(play, user, impact.centre)
    elif isinstance(effect, do.Summon):
        summon(play, user, effect, impact.centre)
    elif other := next((unit for unit in impact.units if unit.cell == impact.centre), None):
        swap(play, user, other)


def _surge(play: Play, surge: do.Surge, impact: Impact) -> None:
    user, cells = impact.user, area(play.battle, impact.centre, surge.radius)
    units = [unit for unit in play.battle.fighters() if unit.cell in cells and unit is not user]
    if user and surge.who != "all":
        units = [unit for unit in units if (unit.side == user.side) == (surge.who == "friends")]
        if not units:
            return
    play.tell(Burst(impact.centre, cells, surge.picture))
    cells = tuple(cell for cell in cells if not (user and user.fighting and cell == user.cell))
    take_effect(play, surge.effects, Impact(user, impact.centre, cells, tuple(units)))
    if surge.who == "all":
        crack(play, surge.effects, cells)


def _damage(play: Play, span: do.Span, impact: Impact) -> None:
    """It strikes everyone at once, so that nobody's armour depends on who fell first."""
    battle = play.battle
    if any(isinstance(event, Hurt) for event in play.events):
        play.tangled |= any(borne(battle, unit, PLACED) for unit in impact.units)
    for unit, armour in [(unit, battle.armour_value(unit)) for unit in impact.units if unit.fighting]:
        percent = 100 if impact.thrown_from is None else height_percent(battle, impact.thrown_from, unit.cell)
        hurt(play, unit, max(0, play.dice.roll(span.least, span.most) * percent // 100 - armour), "blast")
        tire(play, unit, "hit")
    for cell in impact.cells:
        if play.battle.field[cell].obstacle:
            batter(play, cell, play.dice.roll(span.least, span.most))


def _on_unit(play: Play, effect: do.OnUnits, unit: Unit, user: Unit | None) -> None:
    match effect:
        case do.Afflict():
            afflict(play, unit, effect.condition, effect.rounds)
        case do.Cure():
            cure(play, unit, effect.condition)
        case do.Restore():
            if taker := (user if effect.user else unit):
                restore(play, taker, effect.what, play.dice.roll(effect.amount.least, effect.amount.most))
        case do.Sap(amount=do.Span(least, most)):
            amount = play.dice.roll(least, most) if least < most else least
            if effect.what == "hp":
                hurt(play, unit, amount, "condition")
            else:
                spend(play, unit, "hit", amount)
        case do.ActAgain():
            act_again(play, unit)
        case do.StandGuard():
            stand_guard(play, unit)
        case _:
            assert_never(effect)


def _throw_about(play: Play, effect: do.Push | do.Pull, impact: Impact) -> None:
    """Whoever is in front goes first, so that a crowd does not pile up on itself."""
    source = impact.source or (impact.user.cell if impact.user else impact.centre)
    if isinstance(effect, do.Pull):
        for unit in sorted(impact.units, key=lambda unit: distance(source, unit.cell)):
            push(play, unit, heading(unit.cell, source), effect.cells, slams=False)
        return
    for unit in sorted(impact.units, key=lambda unit: -distance(impact.centre, unit.cell)):
        away_from = source if unit.cell == impact.centre else impact.centre
        push(play, unit, heading(away_from, unit.cell), effect.cells)


def _on_ground(play: Play, effect: do.OnGround, impact: Impact) -> None:
    for cell in impact.cells:
        if isinstance(effect, do.Shatter):
            batter(play, cell, effect.amount)
        elif isinstance(effect, do.Ignite):
            ignite(play, cell)
        elif isinstance(effect, do.Freeze):
            freeze(play, cell)
        elif isinstance(effect, do.Flood):
            flood(play, cell, effect.terrain)
        elif distance(impact.centre, cell) <= effect.radius:
            (bring_down if houses.collapse_at(play.battle, cell) else dig)(play, cell)
