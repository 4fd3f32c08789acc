"""Choosing a go for each of a squad, and the action with which to begin."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from game.ai.ground.course import Course, set_course
from game.ai.ground.errands import Errand, errand_of, zone_of
from game.ai.ground.foresight.goes import Scout
from game.ai.ground.foresight.outlook import Go, Outlook
from game.ai.ground.hazards import brinks, may_give_way
from game.ai.ground.masks import masks_of
from game.ai.ground.means import area_effects, does, longest_throw
from game.ai.ground.ways import STEP
from game.ai.policy import Thinking
from game.rules.core.grid import Cell, distance, king_moves
from game.rules.ground.battle import Battle, other
from game.rules.ground.combat.threat import arsenal
from game.rules.ground.commands import Action, Guard, Move, Use
from game.rules.ground.effects import Damage
from game.rules.ground.unit import Unit

_SEEN = 6
"""How many of each side are looked at, the nearest first."""
_ZONE_PULL = 110
_PASSES = 2
_SET_UPS = 1
"""How many shoves and craters are played out, to see what the rest of the squad could make of them."""
_PLANS_A_STEP = 3


class SquadPlan(NamedTuple):
    worth: float
    goes: tuple[Go, ...]


def best_action(battle: Battle, squad: Sequence[Unit]) -> Thinking[Action | None]:
    """The first of the plan: the rest is planned again once its dice have fallen. None for a march."""
    if battle.scenario.objective != "hold" and not any(_near_the_enemy(battle, unit) for unit in squad):
        return None
    courses = {}
    for unit in squad:
        courses[unit.id] = yield from _course(battle, unit)
        yield
    friends, foes = (
        sorted(side, key=lambda unit: min(distance(unit.cell, member.cell) for member in squad))[:_SEEN]
        for side in (battle.fighters(squad[0].side), battle.enemies_of(squad[0]))
    )
    outlook = Outlook(battle, friends, foes, (yield from masks_of(battle)))
    choices = yield from _choices(outlook, squad, courses)
    # Away from a zone nothing forces a fight, so it marches on until it draws blood, or late on.
    may_march = not outlook.zone and not any(unit.actions_spent and not unit.moved for unit in squad)
    if may_march and not any(go.deeds for choice in choices for go in choice):
        return None
    plan = yield from _best_plan(outlook, choices)
    overdue = squad[0].side in battle.scenario.goals and 2 * battle.round > battle.scenario.round_limit
    presses_on = overdue or all(foe.hp == foe.build.hp for foe in foes)
    if may_march and presses_on and not any(go.deeds for go in plan.goes):
        return None
    worth, action = plan.worth, min(plan.goes, key=_precedence).first
    for go in _set_ups(outlook, choices):
        if (followed := (yield from _follow_up(outlook, go, squad, courses))) > worth:
            worth, action = followed, go.first
    return action


def _near_the_enemy(battle: Battle, unit: Unit) -> bool:
    stride = battle.actions_left(unit) * battle.speed(unit)
    reach = stride + max(reach.cells for reach in arsenal(battle, unit))
    return (unit.actions_spent > 0 and not unit.moved) or any(
        distance(unit.cell, e.cell) <= reach for e in battle.enemies_of(unit)
    )


def _course(battle: Battle, unit: Unit) -> Thinking[Course]:
    """A zone to hold draws everyone, the more as the enemy holds it. The squad picks who stands in it."""
    if battle.scenario.objective != "hold":
        return (yield from set_course(battle, unit, errand_of(battle, unit)))
    pull = _ZONE_PULL * (1 + battle.held.get(other(unit.side), 0)) ** 2 + _ZONE_PULL * battle.round // 4
    course = yield from set_course(battle, unit, Errand(zone=zone_of(battle, unit.side), pull=pull))
    return course._replace(slack=course.slack or STEP * battle.speed(unit))


def _choices(outlook: Outlook, squad: Sequence[Unit], courses: dict[int, Course]) -> Thinking[list[list[Go]]]:
    choices = []
    for unit in squad:
        choices.append((yield from Scout(outlook, unit, courses[unit.id]).goes()))
        yield
    return choices


def _best_plan(outlook: Outlook, choices: list[list[Go]]) -> Thinking[SquadPlan]:
    """From the best of the plans that set on one foe, each unit in turn changes its go for a better."""
    best = None
    for mark in (None, *(foe.id for foe in outlook.foes)):
        if goes := _setting_on(mark, choices):
            yield
            plan = SquadPlan(outlook.worth(goes), goes)
            best = plan if best is None or plan.worth > best.worth else best
    assert best is not None
    unchanged = 0
    for turn in range(_PASSES * len(choices)):
        at, before = turn % len(choices), best
        others = (*best.goes[:at], *best.goes[at + 1 :])
        taken = {cell for go in others for cell in _cells_taken(go)}
        for count, go in enumerate(choices[at]):
            if count % _PLANS_A_STEP == 0:
                yield
            if go is not before.goes[at] and taken.isdisjoint(_cells_taken(go)):
                goes = (*others[:at], go, *others[at:])
                if (worth := outlook.worth(goes)) > best.worth:
                    best = SquadPlan(worth, goes)
        unchanged = unchanged + 1 if best is before else 1
        if unchanged == len(choices):
            break
    return best


def _setting_on(mark: int | None, choices: list[list[Go]]) -> tuple[Go, ...]:
    """Nothing, if nobody can touch the mark."""
    goes: list[Go] = []
    for choice in choices:
        taken = {cell for go in goes for cell in _cells_taken(go)}
        free = [go for go in choice if taken.isdisjoint(_cells_taken(go))] or choice
        goes.append(max(free, key=lambda go: (_touches(go, mark), go.promise)))
    return tuple(goes) if mark is None or any(_touches(go, mark) for go in goes) else ()


def _touches(go: Go, mark: int | None) -> bool:
    return bool(go.deeds) and mark in go.deeds[0].harms


def _cells_taken(go: Go) -> tuple[Cell, ...]:
    return go.end, *(cell for deed in go.deeds for cell in deed.shoves.values())


def _precedence(go: Go) -> tuple[int, float]:
    """Whatever tells most and commits least comes first, and a shove after the blows that it would spoil."""
    if not go.deeds:
        return 6 + isinstance(go.first, Guard), go.peril
    deed = go.deeds[0]
    if deed.delayed:
        return -1, go.peril
    if any(harm.spared < 1 for harm in deed.harms.values()):
        return 0, go.peril
    return 5 if deed.shoves else 1 + deed.aimed + 2 * isinstance(go.first, Move), go.peril


def _set_ups(outlook: Outlook, choices: list[list[Go]]) -> list[Go]:
    """The goes that begin by leaving a foe on a brink, or in a huddle, where it was not before."""
    promising = [
        (chances, go.promise - choice[0].promise, go)
        for choice in choices
        for go in choice
        if go.deeds and (chances := _openings(outlook, go)) > 0
    ]
    return [go for _, _, go in sorted(promising, key=lambda entry: entry[:2], reverse=True)[:_SET_UPS]]


def _openings(outlook: Outlook, go: Go) -> int:
    before, after = outlook.battle, go.deeds[0].after
    if after is None:
        return 0
    able = [friend for friend in outlook.friends if after.actions_left(after.units[friend.id])]
    throw = max((longest_throw(before, friend) for friend in able), default=0)
    blasts = any(does(area_effects(before, friend), Damage) for friend in able)

    def exposure(battle: Battle, foe: Unit) -> int:
        cell = battle.units[foe.id].cell
        huddle = sum(king_moves(cell, mate.cell) <= 2 for mate in battle.fighters(foe.side))
        sinks = blasts and may_give_way(battle, cell)
        return 2 * bool(sinks or brinks(battle, cell, throw)) + huddle * blasts

    moved = [foe for foe in outlook.foes if foe.id in go.deeds[0].harms or foe.id in go.deeds[0].shoves]
    return sum(exposure(after, foe) - exposure(before, foe) for foe in moved)


def _follow_up(
    outlook: Outlook, go: Go, squad: Sequence[Unit], courses: dict[int, Course]
) -> Thinking[float]:
    """What the best plan is worth in the battle as the go's first deed would leave it."""
    deed, before = go.deeds[0], outlook.battle
    assert deed.after is not None
    battle = deed.after.copy()
    for was, unit in zip(before.units, battle.units, strict=True):
        # The harm stays a matter of odds, and the deed's own price is already counted.
        unit.hp, unit.stamina, unit.fate, unit.conditions = was.hp, was.stamina, was.fate, was.conditions
    doer, was = battle.units[go.unit], before.units[go.unit]
    doer.actions_spent = was.actions_spent + go.lead + 1
    if isinstance(deed.action, Use):
        doer.mana = was.mana - battle.catalogue.power(deed.action.power).mana
    friends, foes = ([battle.units[unit.id] for unit in side] for side in (outlook.friends, outlook.foes))
    later = Outlook(battle, friends, foes, outlook.masks, (outlook, deed))
    able = [unit for member in squad if battle.actions_left(unit := battle.units[member.id])]
    if not able:
        return -inf
    plan = yield from _best_plan(later, (yield from _choices(later, able, courses)))
    return plan.worth + deed.besides + (0 if doer in able else go.merit + go.readiness)
