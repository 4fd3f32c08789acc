from dataclasses import replace
from types import SimpleNamespace

from game.match.ground import SPEC
from game.match.match import Match
from game.rules.ground import theatre
from game.rules.ground.commands import EndTurn, Guard, Move, Strike
from tests.boards import board


def match_with(**rules):
    """The ground's rules, with some of the contract's calls swapped."""
    spec = replace(SPEC, rules=SimpleNamespace(**vars(theatre) | rules))
    return Match(spec, board("A . . X\nB . . Y"), {}, 1)


def lock(match):
    return (why := match.check_undo()) and why.code


def test_undo_goes_back_as_far_as_the_last_roll():
    match = match_with()
    assert lock(match) == "nothing_to_undo"
    match.give(Move(0, (2, 0)))
    match.give(Strike(0, (3, 0)))
    struck = match.digest()
    match.give(Move(1, (1, 1)))
    match.give(Guard(1))
    match.undo()
    match.undo()
    assert (match.digest(), lock(match)) == (struck, "undo_dice")


def test_undoing_and_redoing_does_not_change_the_next_roll():
    straight, dithering = match_with(), match_with()
    dithering.give(Move(0, (1, 1)))
    dithering.undo()
    for match in (straight, dithering):
        match.give(Move(0, (2, 0)))
        match.give(Strike(0, (3, 0)))
    assert straight.digest() == dithering.digest()


def test_undo_stops_where_another_side_had_to_decide():
    match = match_with()
    match.give(EndTurn())
    assert lock(match) == "undo_passed"


def test_undo_stops_where_the_side_saw_more_even_if_it_was_nothing():
    match = match_with(revealed=lambda view: set(range(view.battle.units[0].cell[0] + 1)))
    match.give(Move(1, (1, 1)))
    assert lock(match) is None
    match.give(Move(0, (1, 0)))
    assert lock(match) == "undo_revealed"


def test_undo_stops_where_the_result_could_not_be_foreseen():
    def imagine(view, dice):
        state = theatre.imagine(view, dice)
        state.battle.units[0].moved_last_turn = True  # a wrong guess at something hidden
        return state

    match = match_with(imagine=imagine)
    match.give(Move(0, (1, 0)))
    assert lock(match) == "undo_revealed"
