"""Whole duels between the game's own rivals, with each forecast held against the round that follows."""

from itertools import permutations

from game.content.duel.catalogue import load_catalogue
from game.rules.core.contract import Outcome
from game.rules.core.dice import Dice
from game.rules.duel import theatre
from game.rules.duel.bout import Result
from game.rules.duel.play import play, play_of
from game.rules.duel.quick import open_game
from tests.duel.tables import duel_of, ship


def test_what_is_foretold_is_what_happens():
    catalogue, leads = load_catalogue(), 0
    for seed, rivals in enumerate(permutations(catalogue.rivals, 2)):
        state, dice, foreseen = open_game(catalogue, *rivals, seed), Dice.seeded(seed), ()
        while not isinstance(due := theatre.pending(state), Outcome):
            view = theatre.view(state, due.side)
            command = dice.pick(dice.pick(theatre.options(view)).commands())
            known = theatre.forecast(view, command)
            theatre.apply(state, command)
            if due.about == "lead":
                foreseen = known.rounds
            elif due.about == "answer":
                decided = state.duel.rounds[-1]
                assert known.certain and known.rounds == (decided,)
                assert not foreseen or decided in foreseen
                leads += bool(foreseen)
                for side in (1, 2):
                    lost = decided.damage * decided.lost_by(side)
                    assert state.duel.durability(side) == max(0, view.duel.durability(side) - lost)
    assert leads > 100


def test_a_ship_that_leads_by_two_rounds_and_sinks_in_the_third_has_lost():
    duel = duel_of(ship(1, "flame, flame, flame", durability=1), ship(2, "gale, gale, tide"))
    while not duel.result:
        duel, _ = play(duel, play_of(duel, duel.to_play, len(duel.rounds)))
    assert (duel.rounds_won(1), duel.result) == (2, Result(2, "sunk"))
