from collections import Counter

import pytest

from game.content.fleet.catalogue import load_catalogue
from game.content.theatres import load_map, shipped_maps
from game.match.fleet import SPEC, factions_for
from game.match.match import Match
from game.rules.fleet import events as event
from game.rules.fleet.commands import EndRound, EndTurn, Intercept
from tests.fleet.arena import CATALOGUE, ION, MISSILE, Arena, fire, only, square

BOARDS = {path.stem: path for path in shipped_maps("fleet")}


def turn_of(arena, level):
    """What side 1's AI does until side 2 must decide."""
    match = Match(SPEC, arena.state, {1: level}, seed=1)
    match.play_on()
    return match.events(1)


@pytest.fixture(params=["easy", "normal"])
def level(request):
    return request.param


def test_it_strips_shields_with_ions_first_and_concentrates_on_the_wounded(level):
    arena = Arena("frigate C3, x*12 C3", "tactical C3, tactical C3", CATALOGUE)
    arena.wound(22, 300, 900)
    shots = only(event.Fired, turn_of(arena, level))
    assert shots[0].slot == ION
    assert {shot.target.id for shot in shots} == {22}


def test_it_locks_a_salvo_that_would_miss_and_stays_to_keep_the_lock(level):
    arena = Arena("raider C3", "tactical D4", CATALOGUE, board="...... " * 3 + "...~.. " + "...... " * 2)
    assert only(event.LockBegan, turn_of(arena, level))
    match = Match(SPEC, arena.state, {1: level}, seed=1)
    while arena.battle.round < 4:
        match.give(EndRound())
        match.play_on()
    assert only(event.SalvoFired, match.events(1))[0].salvo.locked


def test_it_intercepts_a_salvo_that_is_worth_more_than_its_guns(level):
    arena = Arena("tactical A1, x*12 C1", "frigate B2", CATALOGUE)
    arena.give(EndTurn(square("A1")), fire(21, 1, MISSILE), EndTurn())
    arena.battle.salvos *= 3
    assert only(event.Intercepting, turn_of(arena, level))[0].unit.cell == square("A1")


def test_it_escorts_salvos_past_interceptors(level):
    arena = Arena("frigate A1, x*12 C1", "tactical B2, x*12 B2", CATALOGUE)
    arena.give(fire(1, 21, MISSILE), EndTurn(), Intercept(22), EndTurn())
    arena[2].cell, arena[2].moved = square("A1"), True
    assert only(event.Escorting, turn_of(arena, level))


def test_it_docks_and_merges_battered_squadrons_and_fills_the_point_from_the_reserve(level):
    arena = Arena("carrier A1, x*5 A1, x*6 A1, y*12 reserve", "tactical F6", CATALOGUE, command_points=5)
    kinds = [type(one) for one in turn_of(arena, level) if not isinstance(one, event.Moved)]
    assert kinds[:4] == [event.Docked, event.Docked, event.Merged, event.Called]


def test_it_makes_for_the_centre_and_blasts_what_bars_the_way(level):
    arena = Arena("cruiser C2", "tactical C6", CATALOGUE)
    assert only(event.Moved, turn_of(arena, level))[0].to in arena.battle.scenario.centre()
    arena = Arena("cruiser C2", "tactical C6", CATALOGUE, board="...... ...... ###### " + "...... " * 3)
    assert only(event.Blasted, turn_of(arena, level))


def played(board, levels, seed):
    state = SPEC.open(load_map(BOARDS[board]).scenario, seed)
    return Match(SPEC, state, dict(enumerate(levels, 1)), seed).play_on()


@pytest.mark.parametrize("board", BOARDS)
def test_a_battle_on_each_shipped_board_is_fought_to_a_finish(board):
    assert played(board, ("normal", "easy"), seed=1).reason in ("destroyed", "score")


def test_both_admirals_beat_random_play(level):
    assert played("mirror", (level, "random"), 2).winner == 1
    assert played("mirror", ("random", level), 2).winner == 2


def test_a_series_seats_each_faction_equally_often():
    seats = Counter(
        seat for seed in range(7, 17) for seat in factions_for([*load_catalogue().factions], seed).items()
    )
    assert list(seats.values()) == [5, 5, 5, 5]
