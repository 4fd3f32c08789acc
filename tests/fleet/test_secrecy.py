import re
from pathlib import Path

import msgspec
import pytest

import game.rules.fleet
from game.content.fleet.catalogue import load_catalogue
from game.rules.core.dice import Dice
from game.rules.fleet import theatre
from game.rules.fleet.combat.gunnery import salvo_aim
from game.rules.fleet.combat.targeting import fire_at
from game.rules.fleet.commands import EndRound, EndTurn, Move, Prefer
from game.rules.fleet.events import Damaged, Fired
from game.rules.fleet.forecast import toll as toll_of
from game.rules.fleet.refusals import REFUSALS
from game.rules.fleet.register import RatedRange
from game.rules.fleet.squares import one_turn, ready_units
from tests.fleet.arena import (
    CATALOGUE,
    HEAVY,
    MISSILE,
    SURE,
    TORPEDO,
    Arena,
    fire,
    only,
    retuned,
    square,
    tuned,
)

FLEETS = ("cruiser B2, frigate B2, raider B2, x*12 B2", "battleship B2, y*9 B2, corvette C3")


def test_a_sealed_listing_has_ratings_and_an_open_one_numbers():
    sealed, opened = (Arena(sealed=sealed).view().register.models["carrier"] for sealed in (True, False))
    assert (sealed.hull, opened.hull) == (RatedRange(1800, 2199, 3), RatedRange(2000, 2000, 3))
    assert (sealed.price, sealed.fighter_room, sealed.command_points) == (150, 48, 3)


@pytest.mark.parametrize("seed", range(5))
def test_retuning_sealed_numbers_within_their_ratings_changes_no_view_or_forecast(seed):
    other = retuned(CATALOGUE, Dice.seeded(seed))
    assert other != CATALOGUE
    first, second = Arena(*FLEETS, CATALOGUE), Arena(*FLEETS, other)
    for side in (1, 2):
        assert msgspec.json.encode(first.view(side)) == msgspec.json.encode(second.view(side))
    attack = fire_at(first.view(), one_turn(first.view(), first.battle.on_board(1)), first[21])
    assert first.forecast(attack) == second.forecast(attack)
    told = [[one.rolls.chance for one in only(Fired, arena.give(attack))] for arena in (first, second)]
    assert told[0] == told[1]


def test_the_stock_catalogue_is_as_well_sealed():
    stock = load_catalogue()
    assert Arena(catalogue=stock).view() == Arena(catalogue=retuned(stock, Dice.seeded(1))).view()


@pytest.mark.parametrize("sealed", [True, False])
def test_points_and_rolls_are_told_only_when_the_catalogue_is_open(sealed):
    arena = Arena("cruiser A1", "cruiser A1", sealed=sealed)
    fired, damaged = arena.give(fire(1, 21, HEAVY))
    assert (damaged.after.shields, damaged.percent) == (60, 13)
    told = (damaged.points, len(fired.rolls.rolled), len(arena.view(2).integrity))
    assert told == ((None, 0, 0) if sealed else (400, 4, 1))


@pytest.mark.parametrize("catalogue", [SURE, CATALOGUE], ids=["every roll hits", "by the dice"])
def test_the_true_result_lies_inside_the_forecast_whatever_the_sealed_numbers(catalogue):
    kills = 0
    for seed in range(40):
        dice = Dice.seeded(seed)
        arena = Arena(*FLEETS, retuned(catalogue, dice), seed=seed)
        for _ in range(8):
            view = arena.view()
            target = dice.pick(view.battle.on_board(3 - view.side))
            units = sorted(ready_units(view, square("B2")), key=lambda _: dice.roll(0, 99))
            attack = fire_at(view, one_turn(view, units), target, salvos=False)
            if attack.shots:
                toll = arena.forecast(attack).tolls[target.id]
                harm = [one for one in only(Damaged, arena.give(attack)) if one.unit.id == target.id]
                assert sum(one.percent for one in harm) in toll.damage
                assert target.craft - arena[target.id].craft in toll.craft
                assert toll.may_destroy or arena[target.id].on_board
                kills += not arena[target.id].on_board
            if not arena.battle.outcome:
                arena.give(EndRound())
            if arena.battle.outcome:
                break
    assert kills > 20


@pytest.mark.parametrize("sealed", [True, False])
def test_a_locked_salvo_does_no_less_than_its_forecast(sealed):
    for seed in range(20):
        arena = Arena("frigate A1", "tactical A1", retuned(tuned(chance=0), Dice.seeded(seed)), sealed)
        arena.give(fire(1, 21, MISSILE, lock=True))
        arena.next_turn_of(1)
        arena.give(Move((1,), (1, 1)))
        view, salvo = arena.view(), arena.battle.salvos[0]
        toll = toll_of(view, view.battle.unit(salvo.target), [salvo_aim(view, salvo)])
        assert only(Damaged, arena.finish_round())[0].percent in toll.damage
        assert toll.damage.least > 0 and (sealed or toll.damage.least == toll.damage.most)


def test_an_unlisted_weapon_is_found_by_its_owner_in_battle_and_by_the_enemy_when_it_fires():
    def listed(arena, side):
        return arena.view(side).register.models["raider"].weapon(TORPEDO) is not None

    assert not listed(Arena(), 1) and listed(Arena(sealed=False), 1)
    arena = Arena("raider A1", "cruiser A1")
    assert (listed(arena, 1), listed(arena, 2)) == (True, False)
    arena.give(fire(1, 21, TORPEDO))
    assert listed(arena, 2)


def test_the_enemys_hangars_reserve_and_standing_orders_are_not_shown():
    arena = Arena("carrier A1, x*12 in 1, frigate reserve", "corvette F6")
    arena.give(Prefer((1,), "salvos"))
    assert arena.seen[2] == []
    arena.give(EndTurn((0, 0)))
    assert arena.view(2) == _passed(Arena("carrier A1", "corvette F6")).view(2)
    assert theatre.revealed(arena.view(2)) == {1}


def _passed(arena):
    arena.give(EndTurn((0, 0)))
    return arena


def test_every_refusal_that_the_rules_can_give_has_its_words():
    sources = "".join(path.read_text() for path in Path(game.rules.fleet.__file__).parent.rglob("*.py"))
    assert set(re.findall(r'refusal\("(\w+)"', sources)) == set(REFUSALS)
