import msgspec
from msgspec.structs import replace

from game.rules.core.contract import WILD, Decision
from game.rules.duel.commands import PlayCard
from game.rules.duel.events import CardPlayed, DuelOpened
from game.rules.sea import theatre
from game.rules.sea.commands import Attack, EndTurn, RepairHull, Sail
from game.rules.sea.duels.fight import duel_view
from game.rules.sea.events import Appeared, FactionOut, ForcedToPort, RankGained, Reported, Sank
from game.rules.sea.sailing.rigging import cards_aboard
from game.rules.sea.sailing.ship import Stowed
from game.rules.sea.world import Spoils, State
from tests.sea.charts import Game, only


def test_the_defender_answers_in_the_attackers_turn_and_nothing_else_can_be_done_meanwhile():
    game = Game("fS.")
    game.give(Attack(1, 2))
    assert game.refusal(EndTurn()) == "in_a_duel"
    game.give(PlayCard(0))
    assert theatre.pending(game.state) == Decision(2, "answer", 1)


def test_a_factions_cards_lie_face_down_and_a_monsters_face_up():
    for picture, kinds in (("fS.", [None] * 3), ("fc.S", ["gust"] * 3)):
        game = Game(picture)
        (opened,) = only(DuelOpened, game.give(Attack(1, game.at(1, 0).id)))
        assert [card and card.kind for card in opened.duel.defender.cards] == kinds
        assert duel_view(game.view()).duel == opened.duel


def test_an_onlooker_sees_no_cards():
    game = Game("fSt 2##")
    events = game.give(Attack(1, 2), PlayCard(0), heard_by=3)
    assert (only((DuelOpened, CardPlayed), events), game.view(3).world.fight) == ([], None)


def test_a_worn_out_card_cannot_be_played():
    game = Game("sS.")
    game.first().cards = (Stowed("spark", 0), Stowed("spark", 1), Stowed("spark", 1))
    game.give(Attack(1, 2))
    assert (game.refusal(PlayCard(0)), game.refusal(PlayCard(1))) == ("worn_out", None)


def test_a_game_saved_in_the_middle_of_a_duel_goes_on_the_same():
    game = Game("fS. 2##")
    game.give(Attack(1, 2), PlayCard(2))
    loaded = msgspec.json.decode(msgspec.json.encode(game.state), type=State)
    for command in (PlayCard(1), PlayCard(0), PlayCard(0)):
        assert theatre.apply(loaded, command) == theatre.apply(game.state, command)
    assert (loaded, loaded.world.fight) == (game.state, None)


def test_beaten_cards_wear_and_a_spare_steps_in_for_one_that_is_worn_out():
    game = Game("sF.")
    ship = game.first()
    ship.cards, ship.durability = (Stowed("spark", 1), *ship.cards[1:], Stowed("gust", 2)), 10
    game.duel(ship, game.first(2))
    assert ([card.durability for card in ship.cards], ship.hand) == ([0, 1, 2, 2], (1, 2, 3))


def test_the_winner_takes_gold_a_share_of_the_cargo_and_experience():
    game = Game("fS. 2##")
    winner, loser = game.first(), game.first(2)
    loser.cargo = {"fish": 3, "spice": 2}
    (told,) = only(Reported, game.duel(winner, loser))
    assert told.report.spoils == Spoils(50, {"spice": 1, "fish": 1}, experience=6, renown=4)
    assert (game.gold(1), game.gold(2), loser.cargo) == (550, 450, {"fish": 2, "spice": 1})
    assert (winner.cargo, winner.captain.experience, loser.captain.experience) == (
        {"fish": 1, "spice": 1},
        6,
        1,
    )


def test_the_forecast_of_an_attack_on_the_wild_is_what_happens():
    game = Game("fm.S")
    prospect = theatre.forecast(game.view(), Attack(1, 0))
    (told,) = only(Reported, game.duel(game.first(), game.first(WILD)))
    assert told.report.spoils == prospect.if_beaten == Spoils(40, {"spice": 2}, experience=4, renown=1)
    assert game.first(WILD).durability == 30 - 3 * prospect.dealt


def test_a_drawn_duel_costs_nothing_but_the_attack_and_the_latest_reports_are_kept():
    game = Game("sS.")
    for _ in range(3):
        game.duel(game.first(), game.first(2))
        assert game.refusal(Attack(1, 2)) == "already_attacked"
        game.next_round()
    assert (game.gold(2), game.first(2).protection, game.first(2).durability) == (500, 0, 10)
    for side in (1, 2):
        assert [(one.round, len(one.duel.rounds)) for one in game.view(side).faction.reports] == [
            (2, 3),
            (3, 3),
        ]


def beaten_defender():
    game = Game("sF.. ####")
    game.first().cards = (Stowed("blaze", 4),) * 3
    game.first(2).cards = (Stowed("gust", 2),) * 3
    game.duel(game.first(), game.first(2))
    return game, game.first(2)


def test_a_beaten_ship_sits_out_a_turn_and_is_safe_until_its_next_one_starts():
    game, beaten = beaten_defender()
    assert beaten.protection == 2
    game.give(EndTurn())
    assert (beaten.protection, game.refusal(Sail(2, (3, 0)))) == (1, "protected")
    game.give(EndTurn(), EndTurn())
    assert game.refusal(Attack(1, 2)) == "target_protected"
    game.give(EndTurn())
    assert (beaten.protection, game.refusal(Sail(2, (3, 0)))) == (0, None)


def test_a_beaten_attacker_loses_the_rest_of_its_turn_and_the_next():
    game = Game("fS.. ####")
    game.first().cards = (Stowed("gust", 2),) * 3
    game.duel(game.first(), game.first(2))
    for refusal in ("protected", "protected", None):
        assert game.refusal(Attack(1, 2)) == refusal
        game.next_round()


def test_others_sail_through_a_protected_ship_but_never_stop_on_it():
    game, _ = beaten_defender()
    ship = game.first()
    assert game.refusal(Sail(1, (1, 0))) == "cell_taken"
    ship.moves = 1
    game.give(Sail(1, (3, 0)))
    assert ship.cell == (0, 0)
    ship.moves = 3
    game.give(Sail(1, (3, 0)))
    assert ship.cell == (3, 0)


def test_a_ship_at_no_durability_is_forced_to_its_nearest_own_port_and_kept_there():
    game = Game("1.....sF..... #######p#h###")
    ship = game.first()
    game.give(EndTurn())
    (forced,) = only(ForcedToPort, game.duel(game.first(2), ship, heard_by=2))
    assert (ship.cell, ship.durability, forced.town) == (game.town("h").cell, 0, None)
    game.give(EndTurn(), EndTurn())
    game.next_round()
    assert game.refusal(Sail(1, (9, 0))) == "wrecked"
    game.give(RepairHull(1, 1), Sail(1, (9, 0)))


def test_with_no_port_it_sinks_and_a_faction_with_nothing_left_is_out():
    game = Game("fSt")
    events = game.duel(game.first(), game.first(2))
    assert ([sank.ship.id for sank in only(Sank, events)], only(FactionOut, events)) == ([2], [FactionOut(2)])
    game.give(EndTurn())
    assert game.world.turn == 3


def test_a_monster_at_no_durability_dies_and_another_comes_in_time():
    game = Game("fc..S")
    events = game.duel(game.first(), game.first(WILD))
    assert (game.world.fleet(WILD), game.gold(), only(RankGained, events)) == ([], 600, [RankGained(1)])
    assert only(Appeared, game.next_round(3)) == []
    (appeared,) = only(Appeared, game.next_round())
    assert (appeared.ship.kind, appeared.ship.cell, appeared.ship.purse) == ("crab", (1, 0), 100)


def test_a_spawn_point_waits_while_a_ship_lies_on_it():
    game = Game("fc..S")
    game.duel(game.first(), game.first(WILD))
    game.give(Sail(1, (1, 0)))
    game.next_round(6)
    assert game.world.fleet(WILD) == []
    game.give(Sail(1, (0, 0)))
    game.next_round()
    assert len(game.world.fleet(WILD)) == 1


def test_the_wild_mends_itself():
    game = Game("fm.S")
    game.duel(game.first(), game.first(WILD))
    game.next_round()
    assert (game.first(WILD).durability, game.first(WILD).cards) == (16, (Stowed("gust", 2),) * 3)


def test_only_aggressive_creatures_may_attack_and_never_a_ship_in_port():
    game = Game("csC.S #p###")
    game.give(EndTurn(), EndTurn())
    assert [game.refusal(Attack(game.at(x, 0).id, 1)) for x in (0, 2)] == ["passive", None]
    game.dock(game.first(), "p")
    assert game.refusal(Attack(game.at(2, 0).id, 1)) == "target_in_port"


def test_a_fierce_creature_has_higher_cards():
    game = Game("fm.S")
    catalogue = game.world.catalogue
    fierce = replace(catalogue.wild["merchant"], ferocity=2)
    game.world.catalogue = replace(catalogue, wild=catalogue.wild | {"merchant": fierce})
    assert [card.level.total for card in cards_aboard(game.world, game.first(WILD))] == [3, 3, 3]
