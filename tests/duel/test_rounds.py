from itertools import product

import pytest

from game.rules.core.refusal import Refused
from game.rules.duel.bout import Result, Round
from game.rules.duel.colours import RING
from game.rules.duel.commands import PlayCard, PlayEmpty
from game.rules.duel.events import CardPlayed, DuelEnded, RoundDecided
from game.rules.duel.forecast import forecast_play
from game.rules.duel.play import check_play, legal_plays, play
from game.rules.duel.secrecy import view_of
from tests.duel.tables import card, duel_of, played, ship

BEATS = {("flame", "gale"), ("gale", "stone"), ("stone", "storm"), ("storm", "tide"), ("tide", "flame")}


def first_round(attacker, defender):
    return played(duel_of(attacker, defender), 0, 0).rounds[0]


@pytest.mark.parametrize(("led", "answer"), list(product(RING, RING)))
def test_each_colour_beats_the_next_and_no_other(led, answer):
    decided = first_round(ship(1, led), ship(2, answer))
    winner = 1 if (led, answer) in BEATS else 2 if (answer, led) in BEATS else None
    assert (decided.winner, decided.layer) == (winner, "colour" if winner else "drawn")


@pytest.mark.parametrize(
    ("led", "answer", "powers", "winner", "layer"),
    [
        ("flame 1", "gale 9", (3, 8), 1, "colour"),
        ("flame 3", "stone 2", (3, 8), 1, "level"),
        ("flame 2", "flame 3", (8, 3), 2, "level"),
        ("flame 2", "storm 2", (6, 5), 1, "power"),
        ("flame 2", "storm 2", (5, 6), 2, "power"),
        ("-", "gale 1", (8, 3), 2, "empty"),
        ("gale 1", "-", (3, 8), 1, "empty"),
        ("flame 9 0", "gale 1", (8, 3), 2, "empty"),
        ("-", "-", (8, 3), None, "drawn"),
    ],
)
def test_colour_decides_before_level_and_level_before_power(led, answer, powers, winner, layer):
    decided = first_round(ship(1, led, power=powers[0]), ship(2, answer, power=powers[1]))
    assert (decided.winner, decided.layer) == (winner, layer)


@pytest.mark.parametrize(
    ("power", "armour", "damage"), [(5, 0, 5), (5, 4, 3), (5, 5, 3), (3, 6, 1), (2, 9, 1)]
)
def test_the_loser_takes_the_winners_power_less_half_its_armour_and_at_least_one(power, armour, damage):
    duel = played(
        duel_of(ship(1, "flame", power=power, armour=1), ship(2, "gale", power=9, armour=armour)), 0, 0
    )
    assert (duel.durability(1), duel.durability(2)) == (20, 20 - damage)


def test_only_a_beaten_card_wears_and_a_drawn_round_costs_nothing():
    duel = played(duel_of(ship(1, "stone, flame, tide"), ship(2, "stone, gale, tide")), 0, 0)
    assert (duel.durability(1), duel.durability(2)) == (20, 20)
    duel = played(duel, 1, 1)
    assert [[one.durability for one in duel.cards_now(side)] for side in (1, 2)] == [[3, 3, 3], [3, 2, 3]]


def test_the_attacker_leads_then_the_last_winner_even_after_a_draw():
    duel = duel_of(ship(1, "gale, stone, tide"), ship(2, "flame, stone, tide"))
    assert [played(duel, *(0, 0, 1, 1, 2)[:count]).to_play for count in range(6)] == [1, 2, 2, 1, 2, 1]


@pytest.mark.parametrize(
    ("attacker", "defender", "result"),
    [
        (ship(1, "flame, flame, storm", power=2), ship(2, "gale, gale, stone", power=9), Result(1, "rounds")),
        (ship(1, "flame, gale, -", power=4), ship(2, "gale, flame, -", power=6), Result(2, "damage")),
        (ship(1, "flame, gale, -"), ship(2, "gale, flame, -"), Result(None, "drawn")),
        (ship(1, "flame, flame, storm", durability=4), ship(2, "gale, gale, stone"), Result(2, "sunk")),
    ],
)
def test_sinking_decides_before_rounds_and_rounds_before_damage(attacker, defender, result):
    assert played(duel_of(attacker, defender), 0, 0, 1, 1, 2, 2).result == result


def test_durability_0_ends_the_duel_at_once_and_the_wild_side_can_win():
    duel = played(duel_of(ship(0, "flame, tide, tide"), ship(2, "gale, tide, tide", durability=2)), 0)
    duel, events = play(duel, PlayCard(0))
    assert (duel.result, duel.durability(2)) == (Result(0, "sunk"), 0)
    assert events[:2] == [CardPlayed(2, 0, card("gale")), RoundDecided(Round(0, 0, 0, 0, "colour", 4))]
    assert isinstance(events[2], DuelEnded)
    assert check_play(view_of(duel, 0), PlayCard(1)).code == "duel_over"


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (PlayCard(1), "worn_out"),
        (PlayCard(2), "slot_empty"),
        (PlayEmpty(0), "slot_not_empty"),
        (PlayCard(3), "no_such_slot"),
        (PlayCard(-1), "no_such_slot"),
    ],
)
def test_a_play_that_cannot_be_made_is_refused_with_its_reason(command, code):
    with pytest.raises(Refused) as refused:
        play(duel_of(ship(1, "flame, gale 2 0"), ship(2, "tide")), command)
    assert refused.value.refusal.code == code


def test_worn_out_and_empty_slots_can_only_be_given_up():
    duel = duel_of(ship(1, "flame, gale 2 0"), ship(2, "tide"))
    assert legal_plays(view_of(duel, 1)) == [
        PlayCard(0),
        PlayEmpty(1),
        PlayEmpty(2),
        PlayCard(0, face_down=True),
    ]


def test_a_card_is_played_once_and_only_in_turn():
    duel = played(duel_of(ship(1, "flame, tide"), ship(2, "gale, tide")), 0, 0)
    assert check_play(view_of(duel, 1), PlayCard(0)).code == "already_played"
    assert check_play(view_of(duel, 2), PlayCard(1)).code == "not_your_play"


def test_the_forecast_of_an_answer_is_the_round_that_follows():
    duel = played(duel_of(ship(1, "flame 2, tide"), ship(2, "gale, tide, stone 3")), 0)
    for slot in range(3):
        forecast = forecast_play(view_of(duel, 2), PlayCard(slot))
        assert (forecast.certain, forecast.rounds) == (True, played(duel, slot).rounds)


def test_a_lead_is_forecast_only_against_cards_that_lie_face_up():
    def winners(face_up):
        duel = duel_of(ship(1, "flame"), ship(2, "gale, tide, flame", face_up=face_up))
        return [one.winner for one in forecast_play(view_of(duel, 1), PlayCard(0)).rounds]

    assert (winners(True), winners(False)) == ([1, 2, None], [])
