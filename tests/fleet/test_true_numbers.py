"""Whole battles with the game's own models, in which each forecast is held against what then happens."""

from collections import Counter

import pytest

from game.ai.fleet.levels import POLICIES
from game.ai.policy import decided
from game.content.fleet.catalogue import load_catalogue
from game.rules.core.dice import Dice
from game.rules.fleet import commands as order
from game.rules.fleet import events as ev
from game.rules.fleet import theatre
from game.rules.fleet.combat.gunnery import interception_chance
from game.rules.fleet.combat.volleys import StandingOrders, volley
from game.rules.fleet.muster import open_battle
from game.rules.fleet.purchase import budget
from game.rules.fleet.score import centre_holder, centre_points, score
from game.rules.fleet.squares import one_turn, ready_units
from tests.fleet.arena import only, scenario

SEEDS = range(10)
BOARD = scenario(".... ~..# #..~ ....", round_limit=8, credits=2200, command_points=30)


def inside(figure, value):
    return figure.least <= value <= figure.most


def check_fire(known, before, after, events, tried):
    shots = {(one.shot.unit, one.shot.slot): one for one in known.shots}
    for fired in only(ev.Fired, events):
        if fired.occasion == "attack":
            assert fired.rolls.chance == shots[fired.unit.id, fired.slot].aim.chance
            tried["shots"] += 1
    for lock in only(ev.LockBegan, events):
        assert lock.turns == shots[lock.unit.id, lock.slot].lock_turns
        tried["locks"] += 1
    answered = {one.target.id for one in only(ev.Fired, events) if one.occasion == "held"}
    unlisted = after.battle.discovered != before.battle.discovered
    for unit in before.battle.units:
        toll, now = (known.tolls | known.answers).get(unit.id), after.battle.find(unit.id)
        if toll and not unlisted:
            assert inside(toll.damage, before.life(unit) - after.life(now))
            assert inside(toll.craft, unit.craft - now.craft) and (now.craft or toll.may_destroy)
        elif unit.on_board and not unlisted:
            assert now.condition == unit.condition
    if not only(ev.Destroyed, events) and not unlisted:
        assert answered == set(known.answers)
        tried["held fire"] += len(answered)


def check(command, known, before, after, events, tried):
    match command:
        case order.BuyFleet():
            assert known == budget(after)
        case order.Fire():
            check_fire(known, before, after, events, tried)
        case order.Move():
            assert len(known.broken_locks) == len(only(ev.LockBroken, events))
        case order.Blast():
            blasts = only(ev.Blasted, events)
            hits = sum(one.rolls.hits for one in blasts)
            assert inside(known.hits, hits) and all(
                inside(known.chance, one.rolls.chance.least) for one in blasts
            )
            assert blasts[-1].cleared == (hits >= known.hits_to_clear)
            tried["blasts"] += 1
        case order.Intercept():
            assert known.chance == interception_chance(after, after.battle.unit(command.unit))
        case order.Merge():
            (merged,) = only(ev.Merged, events)
            assert (merged.unit.craft, merged.scrapped) == (known.craft, known.scrapped)
    for challenge in only(ev.SalvoChallenged, events):
        squadron = before.battle.unit(challenge.unit.id)
        if challenge.by == "interceptor" and squadron.craft == challenge.unit.craft:
            assert challenge.chance == interception_chance(before, squadron)
    if only(ev.RoundBegan, events) and before.battle.stage == "turn" and not only(ev.Destroyed, events):
        for side in (1, 2):
            gained = score(after, side).centre - score(before, side).centre
            assert gained == centre_points(before) * (centre_holder(before) == side)
            tried["centres"] += bool(gained)


@pytest.mark.parametrize("sealed", [False, True])
def test_what_is_foretold_is_what_happens(sealed):
    tried = Counter()
    for seed in SEEDS:
        state, dice = (
            open_battle(load_catalogue(), BOARD, {1: "league", 2: "court"}, seed, sealed),
            Dice.seeded(seed),
        )
        while not state.battle.outcome:
            side = state.battle.turn
            before = theatre.view(state, side)
            command = decided(POLICIES[dice.pick(["random", "easy", "normal"])](before, dice))
            if isinstance(command, order.Fire):  # a whole turn's fire, as one click gives it
                first = command.shots[0]
                units = one_turn(before, ready_units(before, before.battle.unit(first.unit).cell))
                whole = volley(before, units, StandingOrders(), before.battle.unit(first.target))
                command = dice.pick([command, whole if whole.shots else command])
            known, events = theatre.forecast(before, command), theatre.apply(state, command)[side]
            check(command, known, before, theatre.view(state, side), events, tried)
    assert min(tried[kind] for kind in ("shots", "locks", "held fire", "blasts", "centres")) >= 2, tried
