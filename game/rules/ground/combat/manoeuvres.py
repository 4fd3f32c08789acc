"""The effects that bring a unit somewhere, or give it more to do."""

from game.rules.core.grid import Cell, disc, distance
from game.rules.ground.battle import Battle
from game.rules.ground.effects import Summon
from game.rules.ground.events import ActionRegained, Leapt, StoodGuard, Summoned
from game.rules.ground.play import Play
from game.rules.ground.terrain.falls import tread
from game.rules.ground.terrain.footing import CLIMB, can_stand
from game.rules.ground.unit import Unit, flies, fresh_unit, recruit

_SUMMONING_RADIUS = 2
_ACTION_BACK = "action"


def leap(play: Play, unit: Unit, goal: Cell) -> None:
    """To the cell, or if that is taken, to the near side of it. Nothing on the way matters."""
    battle = play.battle
    if not unit.fighting or battle.rooted(unit):
        return
    room = _room(battle, goal, 1, battle.flies(unit), unit)
    to = min(room, key=lambda cell: (cell != goal, distance(unit.cell, cell)), default=unit.cell)
    if to != unit.cell:
        unit.cell, unit.moved = to, True
        play.tell(Leapt(unit.id, to))
        tread(play, unit)


def swap(play: Play, unit: Unit, other: Unit) -> None:
    """Only if each can stand where the other does."""
    battle, moves = play.battle, ((unit, other.cell), (other, unit.cell))
    if unit is other or (other.side != unit.side and battle.is_(other, "steadfast")):
        return
    for one, to in moves:
        stands = can_stand(battle.catalogue, battle.field[to], battle.flies(one))
        if not (one.fighting and stands) or battle.rooted(one):
            return
    for one, to in moves:
        one.cell = to
        play.tell(Leapt(one.id, to))
    for one, _ in moves:
        tread(play, one)


def summon(play: Play, summoner: Unit, effect: Summon, centre: Cell) -> None:
    """They come at its level, and first act in their side's next turn. The summoned cannot summon."""
    battle = play.battle
    if summoner.summoner is not None:
        return
    character = recruit(battle.catalogue, effect.kind, level=summoner.character.level)
    wanted = min(effect.count, effect.most - sum(one.summoner == summoner.id for one in battle.fighters()))
    for cell in _room(battle, centre, _SUMMONING_RADIUS, flies(battle.catalogue, character))[
        : max(0, wanted)
    ]:
        event = Summoned(len(battle.units), summoner.id, character, cell)
        battle.units.append(newcomer(battle, event))
        play.tell(event)
        tread(play, battle.units[-1])


def newcomer(battle: Battle, event: Summoned) -> Unit:
    side = battle.units[event.summoner].side
    unit = fresh_unit(battle.catalogue, event.character, event.unit, side, event.cell)
    unit.summoner, unit.actions_spent = event.summoner, battle.kind(unit).actions
    return unit


def act_again(play: Play, unit: Unit) -> None:
    """Once a turn at most, so that every turn ends. The exhausted keep to their one action."""
    in_turn = unit.fighting and unit.side == play.battle.turn and not unit.exhausted
    if in_turn and unit.actions_spent and _ACTION_BACK not in unit.used_this_turn:
        unit.actions_spent -= 1
        unit.used_this_turn += (_ACTION_BACK,)
        play.tell(ActionRegained(unit.id))


def stand_guard(play: Play, unit: Unit) -> None:
    if unit.fighting and not unit.guarding:
        unit.guarding = True
        play.tell(StoodGuard(unit.id))


def _room(battle: Battle, centre: Cell, radius: int, flying: bool, mover: Unit | None = None) -> list[Cell]:
    """The free cells about the centre and near its level, the nearest first."""
    field = battle.field
    return [
        cell
        for cell in disc(centre, radius)
        if can_stand(battle.catalogue, field[cell], flying)
        and abs(field[cell].floor - field[centre].floor) <= CLIMB
        and ((occupant := battle.unit_at(cell)) is None or occupant is mover)
    ]
