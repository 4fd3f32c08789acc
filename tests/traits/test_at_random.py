"""Whatever the vocabulary can say is forecast, worded, saved and played."""

from contextlib import suppress
from itertools import count
from random import Random
from typing import get_args

import msgspec
import pytest

from game.rules.ground import events as ev
from game.rules.ground import theatre
from game.rules.ground.battle import State
from game.rules.ground.commands import EndTurn, Flee
from game.rules.ground.traits import vocabulary as words
from game.scenes.ground.log import Log
from game.scenes.ground.trait_wording import sentences
from tests.ai.turns import turn
from tests.boards import board, give, only, overkill, view
from tests.traits.making import data

FIELD = """
    .  B  1. 1Z .
    A  X  .  s  ~
    wC .  Y  o  .
"""
_TEXTS = {
    "condition": ["burning", "rooted", "warded", "strange"],
    "kind": ["bird"],
    "terrain": ["shallows", "swamp"],
    "terrains": ["swamp", "grass"],
}


def _invent(rng, kind, name=""):
    """Any value of a type, as TOML would give it."""
    match kind:
        case msgspec.inspect.UnionType():
            return _invent(rng, rng.choice(kind.types), name)
        case msgspec.inspect.StructType(array_like=True):
            return [least := rng.randint(1, 6), least + rng.choice((0, 0, 1, 2))]
        case msgspec.inspect.StructType():
            fields = [one for one in kind.fields if one.required or rng.random() < 0.5]
            tag = {kind.tag_field: kind.tag} if kind.tag else {}
            return tag | {one.encode_name: _invent(rng, one.type, one.name) for one in fields}
        case msgspec.inspect.VarTupleType():
            return [_invent(rng, kind.item_type, name) for _ in range(rng.choice((1, 1, 2)))]
        case msgspec.inspect.IntType():
            return {"percent": rng.randint(20, 90), "by": rng.randint(-6, 6)}.get(name, rng.randint(1, 2))
        case msgspec.inspect.LiteralType():
            return rng.choice(kind.values)
        case msgspec.inspect.StrType():
            return rng.choice(_TEXTS.get(name, ["dust"]))
    return rng.random() < 0.5 if isinstance(kind, msgspec.inspect.BoolType) else None


_TRAIT, _CHANGE = msgspec.inspect.type_info(words.Trait), msgspec.inspect.type_info(words.Change)
_EFFECT = msgspec.inspect.type_info(words.Effect)


def _traits(rng, number, *, passing=False):
    """Each moment is as likely as any other, however few inventions suit it."""
    found = []
    for _ in range(number):
        when = rng.choice(get_args(words.Moment))
        for _ in count():
            raw = _invent(rng, _TRAIT) | {"when": when, "name": f"Trait {rng.randrange(10**6)}"}
            raw |= {"then": [_invent(rng, _CHANGE)]} if when in words.ROLLS else {}
            with suppress(msgspec.ValidationError):
                trait = msgspec.convert(raw, words.Trait)
                if not (passing and (trait.inborn or trait.aura)):
                    found.append(raw)
                    break
    return found


def _battle(seed):
    rng = Random(seed)
    spell = {"name": "Trick", "target": rng.choice(("enemy", "friend", "cell")), "range": rng.randint(0, 3)}
    catalogue = data(
        {
            "heroes": {"soldier": {"traits": _traits(rng, 4), "spells": ["trick"], "pack": []}},
            "enemies": {"brute": {"traits": _traits(rng, 4), "base": 60}},
            "conditions": {"strange": {"name": "Strange", "traits": _traits(rng, 2, passing=True)}},
            "terrains": {"swamp": {"traits": _traits(rng, 1, passing=True)}},
            "spells": {"trick": spell | {"effects": [_invent(rng, _EFFECT) for _ in range(2)]}},
        }
    )
    state = board(FIELD, catalogue=catalogue, seed=seed, B="brute", Y="brute")
    for unit in state.battle.units:
        unit.hp = rng.randint(8, 30)
    return rng, state


def _hold(results, before, after, events):
    told = {result.unit: result for result in results}
    for was, now in zip(before.units, after.units, strict=False):
        damage = sum(event.amount for event in only(ev.Hurt, events) if event.unit == was.id)
        if result := told.get(was.id):
            assert result.hp[0] <= now.hp <= result.hp[1]
            assert result.damage[0] <= damage and damage - overkill(was, events) <= result.damage[1]
        else:
            assert (now.hp, damage) == (was.hp, 0)


def _judge(known, before, after, events):
    """Returns whether traits acted in something that the forecast vouches for."""
    rolls = only(ev.Attacked, events)
    if known.attack:
        assert (rolls[0].chance, rolls[0].critical_chance) == known.attack.odds[3:5]
    if known.rough or any(roll.critical or roll.occasion != "action" for roll in rolls):
        return False
    verdict = "miss" if rolls and not rolls[0].hit else "hit"
    _hold(known.on_a_miss if verdict == "miss" else known.results, before, after, events)
    acted = {
        (e.unit, e.name) for e in only(ev.Triggered, events) if not e.in_roll and e.unit < len(before.units)
    }
    named = [one for one in known.reactions if one.verdict == verdict]
    assert {one[:2] for one in named if one.sure} <= acted <= {one[:2] for one in named}
    return bool(acted)


def play_and_judge(seed):
    rng, state = _battle(seed)
    log, judged = Log(state.battle), 0
    for _ in range(24):
        if state.battle.outcome:
            break
        seen = view(state)
        options = [
            one for one in theatre.options(seen) if one.commands() and not isinstance(one.command, Flee)
        ]
        command = rng.choice(rng.choice(options).commands())
        known, events = theatre.forecast(seen, command), give(state, command)
        if not isinstance(command, EndTurn) and not only(ev.Captured, events):
            judged += _judge(known, seen.battle, state.battle, events)
        for event in events:
            log.add(event, 0)
    assert not list(theatre.flaws(state))
    assert msgspec.json.decode(msgspec.json.encode(state), type=State) == state
    catalogue = state.battle.catalogue
    assert all(
        line.endswith(".") and "{" not in line
        for one in catalogue.carriers()
        for line in sentences(catalogue, one)
    )
    return judged


def test_the_forecast_holds_over_random_traits():
    assert sum(map(play_and_judge, range(30))) > 60


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_computer_plays_on_over_random_traits(level):
    for seed in range(3):
        _, state = _battle(seed)
        assert [command for _ in range(2) for command in turn(state, level)]
