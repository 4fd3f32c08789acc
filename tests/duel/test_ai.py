from itertools import islice

import pytest
from msgspec.structs import replace

from game.ai import policy
from game.ai.duel.additions import additions_by_level, additions_by_merit
from game.ai.duel.guesses import any_hands
from game.ai.duel.levels import CHOOSERS, PLAYERS, POLICIES
from game.ai.policy import LEVELS
from game.rules.core.dice import Dice
from game.rules.duel.commands import PlayCard
from game.rules.duel.estimate import estimate
from game.rules.duel.play import legal_plays, play
from game.rules.duel.secrecy import view_of
from game.rules.duel.tricks import AfterColour, ScorePoints, Trick
from tests.duel.tables import CATALOGUE, card, duel_of, played, ship
from tools.benchmarks.duel_odds.__main__ import meetings
from tools.benchmarks.duel_odds.contests import CONTESTS


def pick(level, duel):
    return policy.decided(PLAYERS[level](view_of(duel, duel.to_play), Dice.seeded(1)))


def test_easy_answers_with_the_lowest_card_that_wins():
    duel = played(duel_of(ship(1, "flame 2"), ship(2, "stone 3, gale 1, tide 1")), 0)
    assert pick("easy", duel) == PlayCard(2)


def test_normal_keeps_the_only_card_that_beats_what_is_still_to_come():
    foe = ship(1, "stone 1, gale 5, storm 9", face_up=True)
    duel = played(duel_of(foe, ship(2, "flame 2, gale 3")), 0)
    assert pick("easy", duel) == PlayCard(0)
    assert pick("normal", duel) == PlayCard(1)


def test_normal_wins_at_least_65_percent_of_decided_duels_against_random():
    met = islice(meetings(CONTESTS["face-down"], POLICIES["normal"], POLICIES["random"], 1), 100)
    standings = [duel.standing(seat) for duel, seat in met]
    assert standings.count(1) >= 0.65 * (len(standings) - standings.count(0))


@pytest.mark.parametrize("level", LEVELS)
def test_no_ai_chooses_a_worn_out_card(level):
    aboard = [card("flame 9 0"), card("gale"), card("tide")]
    assert CHOOSERS[level](aboard, [], Dice.seeded(1)) == (1, 2)
    assert CHOOSERS[level](aboard[:1], [], Dice.seeded(1)) == ()


def test_normal_chooses_against_cards_that_it_can_see_where_easy_takes_the_highest():
    aboard = [card(words) for words in ("gale 3", "gale 3", "gale 3", "tide 1", "tide 1", "stone 3")]
    known = [card("flame 2")] * 3
    assert CHOOSERS["normal"](aboard, known, Dice.seeded(1)) == (3, 4, 5)
    assert CHOOSERS["easy"](aboard, known, Dice.seeded(1)) == (0, 1, 2)


def test_hard_takes_the_round_that_sinks_the_foe():
    duel = played(
        duel_of(ship(1, "flame 2, gale, gale", durability=1), ship(2, "gale 3, tide 1, stone 2")), 0
    )
    assert pick("hard", duel) == PlayCard(1)


@pytest.mark.parametrize("hand", ["-", "flame 2 0, gale", "tide 9, tide 9, storm"])
def test_hard_plays_legally_with_and_against_empty_slots(hand):
    duel = duel_of(ship(1, hand), ship(2, "stone, flame 1 0"))
    while not duel.result:
        command = pick("hard", duel)
        assert command in legal_plays(view_of(duel, duel.to_play))
        duel, _ = play(duel, command)


def test_guesses_fit_the_colours_that_are_flown_and_favour_the_cards_that_were_shown():
    seen_before = card("tide 7")
    duel = duel_of(ship(1, "flame"), ship(2, "tide, gale", shown=(seen_before, card("storm"))))
    hands = any_hands(view_of(duel, 1), 60, Dice.seeded(1))
    assert {frozenset(one and one.colour for one in hand) for hand in hands} == {
        frozenset({"tide", "gale", None})
    }
    assert sum(seen_before in hand for hand in hands) > 20


def test_the_estimate_heeds_levels_colours_and_a_hull_that_one_round_would_sink():
    def chance(ours, known=(), level=2):
        return estimate(CATALOGUE.tuning.stakes, ours, ship(2, "-"), known, level).chance

    hand = "flame 2, flame 2, stone 2"
    even = chance(ship(1, hand))
    assert chance(ship(1, hand), level=6) < 40 < even < 60 < chance(ship(1, hand), [card("gale 2")] * 2)
    assert chance(ship(1, hand, durability=1)) < even / 2


def test_a_card_on_offer_is_judged_by_how_its_trick_goes_with_those_aboard():
    def scoring_after(colour):
        trick = Trick(tests=(AfterColour(colour),), then=(ScorePoints(3),))
        return replace(card("storm 1"), tricks=(trick,))

    aboard = tuple(map(card, ("flame 3", "gale 3", "stone 2", "stone 1")))
    offered = scoring_after("flame"), card("storm 3"), scoring_after("tide")
    partnered, high, lonely = additions_by_merit(aboard, offered)
    assert partnered.levels > high.levels > 0 >= lonely.levels
    assert partnered.spare == 3
    assert [one.levels for one in additions_by_level(aboard, offered)] == [-1, 1, -1]
