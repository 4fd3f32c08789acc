"""What the chart remembers of duels, and the duels that it settles at once."""

from msgspec.structs import replace

from game.rules.duel.events import CardPlayed
from game.rules.sea import theatre
from game.rules.sea.commands import Attack
from game.rules.sea.duels.fight import combatant_of
from game.rules.sea.events import Reported
from game.rules.sea.sailing.ship import Stowed
from tests.duel.tables import card
from tests.sea.charts import Game, only


def with_habits(game):
    wild = {name: replace(kind, habit="greedy") for name, kind in game.world.catalogue.wild.items()}
    game.world.catalogue = replace(game.world.catalogue, wild=wild)
    return game


def test_a_ships_cards_are_remembered_only_by_the_side_that_they_were_played_against():
    game = Game("fSt 2##")
    game.duel(game.first(), rival := game.first(2))

    def remembered(side):
        world = game.view(side).world
        return [card.kind for card in combatant_of(world, world.ship(rival.id), side).shown]

    assert (remembered(1), remembered(3), game.view(3).world.ship(rival.id).shown) == (["spark"], [], {})


def test_a_sure_victory_is_settled_at_once_as_it_was_foretold():
    game = with_habits(Game("sc.S"))
    attack = Attack(game.first().id, game.at(1, 0).id, at_once=True)
    foretold = theatre.forecast(game.view(), attack).at_best
    events = game.give(attack)
    (told,) = only(Reported, events)
    assert told.report.duel.rounds == foretold.rounds and told.report.spoils.gold > 0
    assert (game.world.fight, only(CardPlayed, events), game.first().attacked) == (None, [], True)


def test_no_other_duel_is_settled_at_once():
    game = with_habits(Game("Ssc"))
    ship, crab = game.first(), game.at(2, 0)
    assert game.refusal(Attack(ship.id, game.first(2).id, at_once=True)) == "not_foregone"
    ship.cards, crab.cards = (Stowed("gust", 1),) * 3, (Stowed("blaze", 1),) * 3
    assert game.refusal(Attack(ship.id, crab.id, at_once=True)) == "not_foregone"
    assert theatre.forecast(game.view(), Attack(ship.id, crab.id)).at_best.standing(1) == -1


def test_the_odds_against_a_captain_go_by_what_it_has_shown_and_not_by_what_it_holds():
    def odds(held, shown=()):
        game = Game("fSt 2##")
        rival = game.first(2)
        rival.cards, rival.hand, rival.shown = rival.cards[:held], rival.hand[:held], {1: shown}
        return theatre.forecast(game.view(1), Attack(game.first().id, rival.id)).odds

    assert odds(1) == odds(0)
    assert odds(1, (card("stone 30"),)).chance < odds(1).chance
