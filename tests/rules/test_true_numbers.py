"""Whole battles, in which everything that was foretold of a command is held against what it then did."""

from collections import Counter

from game.rules.core.contract import Outcome
from game.rules.core.dice import Dice
from game.rules.core.salvo import chance_of_a_hit
from game.rules.ground import events as ev
from game.rules.ground import theatre
from game.rules.ground.combat.aftermath import settle
from game.rules.ground.combat.marked_attacks import strike_marks
from game.rules.ground.combat.threat import threatened_by
from game.rules.ground.commands import CallSalvo, EndTurn, Flee, Move, Strike, Use
from game.rules.ground.forecast import forecast_plan
from game.rules.ground.plans import approach, walks
from game.rules.ground.play import Play
from tests.boards import give, only, overkill, view
from tests.rules.test_contract import random_battle

SEEDS = (*range(45), 67, 1063, 1459)
"""In the last three, roots wear off before a threat, and the worst for a unit needs mixed luck."""


def any_plan(seen, dice):
    """One command, or the several that one click can give. What is aimed goes near somebody, if it can."""
    battle = seen.battle
    choices = [option.commands() for option in theatre.options(seen)]
    commands = dice.pick([one for one in choices if one and not isinstance(one[0], Flee)])
    if isinstance(commands[0], Use | CallSalvo):
        commands = [one for one in commands if battle.unit_at(one.cell)] or commands
    command = dice.pick(commands)
    if not isinstance(command, Move):
        return (command,)
    unit = battle.units[command.unit]
    ways, blow = walks(battle, unit), Strike(unit.id, dice.pick(battle.enemies_of(unit)).cell)
    return approach(seen, blow, ways) or dice.pick(list(ways.values()))


def carry_out(state, plan):
    """As far as the first blow that changes things."""
    events = []
    for command in plan:
        events += give(state, command)
        if cut_short(events):
            break
    return events


def cut_short(events):
    return only(ev.Ended, events) or any(
        one.hit or one.occasion == "counter" for one in only(ev.Attacked, events)
    )


def check_blow(aim, rolled, events):
    assert (rolled.unit, rolled.chance, rolled.critical_chance) == (
        aim.attacker,
        aim.odds.hit,
        aim.odds.critical,
    )
    if rolled.hit and aim.span:
        least, most = aim.damage_range(rolled.critical)
        assert least <= only(ev.Hurt, events[events.index(rolled) :])[0].amount <= most


def check_results(known, before, after, events):
    results = {result.unit: result for result in known.results}
    for was, unit in zip(before.units, after.units, strict=False):  # some may have been summoned
        if result := results.get(unit.id):
            assert result.hp[0] <= unit.hp <= result.hp[1]
            restored = sum(one.amount for one in only(ev.Restored, events) if one.unit == unit.id)
            damage = sum(one.amount for one in only(ev.Hurt, events) if one.unit == unit.id)
            # A high roll may kill before the rest of the harm comes.
            assert result.damage[0] <= damage or (not unit.fighting and damage >= was.hp)
            assert damage - overkill(was, events) <= result.damage[1]
            assert not unit.fighting or result.restored[0] <= restored <= result.restored[1]
        else:
            assert unit.hp == was.hp
    broken = Counter(one.kind for one in only(ev.ObstacleHit, events) if one.broke)
    assert (
        Counter(kind for kind, sure in known.broken if sure) <= broken <= Counter(k for k, _ in known.broken)
    )
    assert {cell for one in only(ev.Burst, events) for cell in one.cells} <= known.area


def check_chances(chances, before, after):
    """What has no chance never happens, and what is certain always does."""
    for was in before.fighters() if chances.exact and after.marked == before.marked else ():
        unit, chance = after.units[was.id], chances.of(was.id)
        assert chance.dies > 0 if unit.fate == "dead" else chance.dies < 1
        spent = unit.fighting and unit.exhausted and not was.exhausted
        assert chance.exhausted > 0 if spent else chance.exhausted < 1


def check_plan(state, plan, tried):
    before = view(state)
    known, events = forecast_plan(before, plan), carry_out(state, plan)
    blows = only(ev.Attacked, events)
    for aim, rolled in zip(known.guards, (one for one in blows if one.occasion == "guard"), strict=False):
        check_blow(aim, rolled, events)
        tried["guards"] += 1
    if len(plan) == 1 or not cut_short(events):
        check_chances(known.chances, before.battle, state.battle)
    steps = [one.cell for one in only(ev.Stepped, events)]
    assert steps == list(known.path[1 : len(steps) + 1])
    if steps and cut_short(events) and (known.guards or not blows):
        return
    assert (len(steps), sum(one.occasion == "guard" for one in blows)) == (
        len(known.path[1:]),
        len(known.guards),
    )
    own = [one for one in blows if one.occasion != "guard"]
    assert bool(own) == bool(known.attack)
    if own:
        check_blow(known.attack, own[0], events)
        tried["walks and blows" if steps else "blows"] += 1
        assert own[0].hit or len(own) == 1 + bool(known.counter)
        if own[1:]:
            check_blow(known.counter, own[1], events)
    shells = only(ev.ShellFired, events)
    if shells:
        count = before.battle.catalogue.tuning.salvo.shells
        assert known.salvo_chance == chance_of_a_hit(shells[0].threshold, count)
        assert shells[-1].hit or len(shells) == count
        tried["salvos"] += 1
    if (own and (not own[0].hit or own[0].critical)) or (shells and not shells[-1].hit):
        return
    if only(ev.AttackMarked, events):
        # It is foretold as it would land if nobody moved.
        later = Play(state.battle.copy(), Dice.seeded(len(events)))
        strike_marks(later, later.battle.marked[len(before.battle.marked) :])
        settle(later)
        check_results(known, before.battle, later.battle, events + later.events)
        tried["marks"] += 1
        return
    check_results(known, before.battle, state.battle, events)
    unit = state.battle.units[plan[0].unit]
    if unit.fighting:
        spent = sum(one.amount for one in only(ev.Tired, events) if one.unit == unit.id)
        assert known.stamina <= spent <= known.most_stamina
    tried["areas"] += bool(known.area and known.results)


def check_threat(state, tried):
    """Whatever an enemy can strike as its turn begins was hatched before the turn was ended."""
    was = state.battle.copy()
    hatched = {unit.id: threatened_by(was, unit) for unit in was.fighters(3 - was.turn)}
    give(state, EndTurn())
    battle = state.battle
    if battle.outcome or battle.field is not was.field or len(battle.fighters()) != len(was.fighters()):
        return
    for unit in battle.fighters(battle.turn):
        for enemy in battle.enemies_of(unit):
            if approach(view(state), Strike(unit.id, enemy.cell), walks(battle, unit)):
                assert enemy.cell in hatched[unit.id]
                tried["threats"] += 1


def test_what_is_foretold_is_what_happens():
    tried = Counter()
    for seed in SEEDS:
        state, dice = random_battle(seed), Dice.seeded(seed, 4)
        while not isinstance(theatre.pending(state), Outcome):
            plan = any_plan(view(state), dice)
            if isinstance(plan[0], EndTurn):
                check_threat(state, tried)
            else:
                check_plan(state, plan, tried)
    assert (
        min(tried[kind] for kind in ("blows", "walks and blows", "guards", "salvos", "areas", "threats"))
        >= 10
    )
