import msgspec
from msgspec.structs import replace

from game.rules.core.dice import Dice
from game.rules.duel.bout import Duel
from game.rules.duel.commands import PlayCard
from game.rules.duel.flaws import duel_flaws
from game.rules.duel.play import open_duel, play
from game.rules.duel.secrecy import events_for, follow, imagine_duel, report_of, view_of
from tests.duel.tables import CATALOGUE, card, duel_of, played, ship

SHIPS = ship(1, "flame, stone, storm"), ship(2, "gale, tide, stone 2")


def test_a_factions_cards_show_only_once_played_and_onlookers_see_no_more():
    duel = played(duel_of(*SHIPS), 0, 1, 0)
    assert view_of(duel, 1).duel.defender.cards == (card("gale"), card("tide"), None)
    assert view_of(duel, 1).duel.attacker == duel.attacker
    assert view_of(duel, 3).duel.attacker.cards == (card("flame"), None, None)


def test_the_colours_are_flown_but_not_their_places_or_levels():
    seen = view_of(duel_of(SHIPS[0], ship(2, "tide 3, -, gale")), 1)
    assert seen.duel.defender.flown == ("gale", "tide")
    assert seen == view_of(duel_of(SHIPS[0], ship(2, "gale, tide")), 1)


def test_a_monsters_cards_lie_face_up_but_it_does_not_see_the_ships():
    duel = duel_of(SHIPS[0], ship(0, "gale, tide, tide", face_up=True))
    assert view_of(duel, 1).duel == duel
    assert view_of(duel, 0).duel.attacker.cards == (None, None, None)


def test_a_sides_events_alone_keep_its_view_up_to_date():
    for side in (1, 2, 3):
        duel, events = open_duel(CATALOGUE, *SHIPS)
        view = view_of(duel, side)
        for slot in (0, 1, 0, 2, 2, 1):
            duel, more = play(duel, PlayCard(slot))
            for event in events_for(events + more, side):
                view = follow(view, event)
            events = []
            assert view == view_of(duel, side)


def test_an_imagined_duel_fits_the_view_and_has_ship_cards_behind_the_backs():
    view = view_of(played(duel_of(*SHIPS), 0, 1), 1)
    imagined = imagine_duel(view, CATALOGUE, Dice.seeded(1))
    assert view_of(imagined, 1) == view
    assert {one.colour for one in imagined.defender.cards} == {"gale", "tide", "stone"}
    assert all(one.type != "beast" for one in imagined.defender.cards)


def test_the_report_keeps_the_rounds_but_no_card_that_was_never_played():
    duel = played(duel_of(SHIPS[0], replace(SHIPS[1], durability=1)), 0, 0)
    report = report_of(duel)
    assert (report.rounds, report.result) == (duel.rounds, duel.result)
    assert report.attacker.cards == (card("flame"), None, None)
    assert list(duel_flaws(report)) == []


def test_a_duel_survives_being_saved_with_a_card_on_the_table():
    duel = played(duel_of(*SHIPS), 0, 1, 0)
    assert msgspec.json.decode(msgspec.json.encode(duel), type=Duel) == duel


def test_a_duel_that_could_not_have_been_played_is_flawed():
    duel = played(duel_of(*SHIPS), 0, 0)
    rigged = replace(duel, rounds=(replace(duel.rounds[0], winner=2),))
    assert "did not go as its cards decide" in next(duel_flaws(rigged))
    assert "when it could not be" in next(duel_flaws(replace(duel, led=0)))
