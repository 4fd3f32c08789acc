import shutil
from itertools import product

import pytest
from msgspec.structs import replace

from game.content.duel.catalogue import load_catalogue
from game.faults import BadFile
from game.rules.duel import theatre
from game.rules.duel.cards import card_of, ship_cards
from game.rules.duel.colours import RING
from game.rules.duel.commands import ChooseHand, PlayCard
from game.rules.duel.quick import check_hand, hands_from, open_game
from tests.duel.tables import CATALOGUE, DATA, card, duel_of, played, ship


@pytest.mark.parametrize(
    ("raised", "part"),
    [
        ({"building": 2}, "building"),
        ({"equipment": 2}, "equipment"),
        ({"skills": 2}, "skills"),
        ({"flag": 2}, "flag"),
        ({"combat_power": 17}, "power"),
    ],
)
def test_each_of_five_sources_raises_a_card_enough_to_win_and_shows_as_a_part(raised, part):
    flame = card_of(CATALOGUE, "flame", **raised)
    assert (flame.level.total, flame.level.parts()) == (3, {"base": 1, part: 2})
    duel = played(duel_of(replace(ship(1, "-"), cards=(flame,)), ship(2, "stone 2")), 0, 0)
    assert (duel.rounds[0].winner, duel.rounds[0].layer) == (1, "level")


def test_a_captain_is_dealt_up_to_a_full_rack_and_boosts_raise_only_their_type():
    scenario = open_game(CATALOGUE, "anne", "eel", 4).scenario
    aboard = scenario.attacker.aboard
    assert sorted(one.kind for one in aboard) == sorted(RING)
    assert [one.level.parts() for one in aboard[:2]] == [{"base": 1, "skills": 1, "flag": 2}, {"base": 1}]
    assert [one.kind for one in scenario.defender.aboard] == ["bite", "storm"]


@pytest.mark.parametrize(
    ("places", "code"),
    [((0, 1, 2), "worn_out"), ((0, 2), "hand_size"), ((0, 2, 2), "hand_size"), ((0, 2, 4), "no_such_card")],
)
def test_a_hand_is_three_different_usable_cards(places, code):
    aboard = [card("flame"), card("gale 3 0"), card("tide"), card("stone")]
    assert check_hand(aboard, places).code == code
    assert hands_from(aboard) == [(0, 2, 3)]


def test_the_defender_chooses_first_and_a_short_hand_gets_an_empty_slot():
    state = open_game(CATALOGUE, "anne", "eel", 4)
    assert theatre.check(theatre.view(state, 2), PlayCard(0)).code == "choose_first"
    assert theatre.check(theatre.view(state, 1), ChooseHand((0, 1, 2))).code == "not_your_play"
    theatre.apply(state, ChooseHand((1, 0)))
    assert [one.kind for one in theatre.view(state, 1).hands[2]] == ["storm", "bite"]
    events = theatre.apply(state, ChooseHand((0, 1, 2)))
    assert state.duel.defender.cards[2] is None
    assert events[2][-1].duel.attacker.cards == (None, None, None)


def test_the_stock_cards_cover_every_colour_of_five_types():
    stock = load_catalogue()
    sold = {(stock.cards[kind].type, stock.cards[kind].colour) for kind in ship_cards(stock)}
    assert sold == set(product(("cannon", "harpoon", "ram", "arcane", "crew"), RING))


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [('colour = "gale"', 'colour = "pink"', "gale.colour"), ('"gun"', '"gnu"', "types.toml")],
)
def test_a_bad_card_is_reported_by_file_and_key(tmp_path, old, new, named):
    cards = shutil.copytree(DATA / "duel", tmp_path / "duel") / "cards.toml"
    cards.write_text(cards.read_text().replace(old, new))
    with pytest.raises(BadFile, match=f"cards.toml.*{named}"):
        load_catalogue(tmp_path)
