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


def check_own_part(duel, side, told):
    decided, foe = duel.rounds[-1], duel.other(side)
    assert told.level == duel.usable(side, decided.slot_of(side)).level.total + decided.gain(side).level
    if decided.winner is not None:
        gained = decided.points(side) - decided.points(foe) + decided.gain(foe).points
        assert gained == (told.won if decided.winner == side else told.lost)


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
                foreseen = known
            elif due.about == "answer":
                decided, side = state.duel.rounds[-1], due.side
                assert known.certain == (not decided.face_down)
                assert known.rounds == (decided,) * known.certain
                if foreseen.certain or (foreseen.rounds and not decided.ordered_by(side)):
                    assert decided in foreseen.rounds
                    leads += 1
                if known.colours and decided.layer != "empty":
                    led = state.duel.usable(decided.leader, decided.led)
                    by_colour = (decided.layer == "colour") * (1 if decided.winner == side else -1)
                    assert (led.colour, by_colour) in known.colours
                for one, told in ((side, known), (decided.leader, foreseen)):
                    taken = decided.damage_to(one)
                    assert state.duel.durability(one) == max(0, view.duel.durability(one) - taken)
                    check_own_part(state.duel, one, told)
    assert leads > 100


def test_a_ship_that_leads_by_two_rounds_and_sinks_in_the_third_has_lost():
    duel = duel_of(ship(1, "flame, flame, flame", durability=1), ship(2, "gale, gale, tide"))
    while not duel.result:
        duel, _ = play(duel, play_of(duel, duel.to_play, len(duel.rounds)))
    assert (duel.points(1), duel.result) == (2, Result(2, "sunk"))
