import pytest
from msgspec.structs import replace

from game.rules.core.contract import WILD
from game.rules.sea import theatre
from game.rules.sea.commands import Assault, Buy, March, Sail, Sell
from game.rules.sea.contest import events as ev
from game.rules.sea.contest.records import SOMEBODYS, Cruise, Letter, News
from tests.sea.charts import Game, only
from tests.sea.contests import SOUND, Contest

SHORE = """
    1....s..........
    #p#......S.....2
    ###.....e.......
"""


def laden(game, port="i", good="spice", crates=6):
    ship = game.dock(game.at(5, 3), port)
    ship.cargo = {good: crates}
    return ship


def test_only_a_contested_chart_has_garrisons_lanes_and_standing():
    plain, game = Game(SOUND), Contest()
    assert [
        (troop.kind, troop.side, troop.fortified) for troop in game.world.troops_at(game.town("e").cell)
    ] == [
        ("musketeers", WILD, True),
        ("militia", WILD, True),
    ]
    plain.give(Sell(laden(plain).id, "spice", 6))
    assert not plain.world.troops and not any(town.lane or town.standing for town in plain.world.towns)


@pytest.mark.parametrize(("good", "standing"), [("spice", 12), ("fish", 0)])
def test_selling_a_port_its_imports_earns_standing(good, standing):
    game = Contest()
    game.give(Sell(laden(game, good=good).id, good, 6))
    assert game.standing("i") == standing


def test_crates_that_were_bought_in_the_port_earn_nothing():
    game = Contest()
    ship = laden(game, crates=1)
    game.give(Buy(ship.id, "spice", 1), Sell(ship.id, "spice", 2))
    assert game.standing("i") == 2
    game.give(Buy(ship.id, "spice", 1), Sell(ship.id, "spice", 1))
    assert game.standing("i") == 2


@pytest.mark.parametrize(
    ("standing", "owner"),
    [({1: 99}, None), ({1: 100, 2: 80}, 1), ({1: 100, 2: 81}, None), ({1: 100, 2: 120}, 2)],
)
def test_a_port_joins_whoever_has_enough_and_a_clear_lead(standing, owner):
    game = Contest()
    game.alter("i", standing=standing)
    joined = only(ev.PortJoined, game.next_round())
    assert game.town("i").side == owner and [one.side for one in joined] == [owner] * bool(owner)


def test_a_port_that_joins_brings_a_guard_and_a_lane_and_offends_nobody():
    game = Contest()
    game.alter("i", standing={1: 100})
    game.next_round()
    town = game.town("i")
    assert [(troop.kind, troop.side) for troop in game.world.troops_at(town.cell)] == [("musketeers", 1)]
    assert town.lane[-1] == game.town("1").cell and not game.world.deeds and not [*theatre.flaws(game.state)]


def test_force_costs_standing_everywhere_and_is_remembered():
    game = Contest(SHORE)
    game.alter("p", standing={1: 50, 2: 10})
    game.alter("e", standing={1: 50})
    cell, marines = game.town("p").cell, game.put("marines", 1, (2, 1))
    assert game.refused(March(marines.id, cell)) == "cell_held"
    game.give(Assault(marines.id, cell))
    assert (game.standing("p"), game.standing("p", 2), game.standing("e")) == (0, 10, 50)
    game.world.troops = [one for one in game.world.troops if one.cell != cell]
    game.give(March(game.put("marines", 1, (1, 2)).id, cell))
    assert (game.town("p").side, game.town("p").standing, game.standing("e")) == (1, {}, 20)
    assert [(deed.act, deed.by) for deed in game.view(2).world.deeds] == [("port_seized", 1)]


def test_a_garrison_heals():
    game = Contest()
    guard = game.world.army(WILD)[0]
    guard.health = 1
    game.next_round()
    assert guard.health == 2


@pytest.mark.parametrize(("creature", "standing"), [("c", 10), ("m", 0)])
def test_a_port_is_grateful_for_a_monster_beaten_near_it(creature, standing):
    game = Contest(f"1.f.....{creature}...2 ............. ........e....")
    game.retune("privateer", kind="crab")
    game.beat(game.first(), game.first(WILD))
    assert game.standing("e") == standing


def test_a_delivery_is_paid_once_to_the_first_that_completes_it():
    game = Contest()
    game.offer("delivery", "i", good="spice", delivered={2: 7})
    ship = laden(game, crates=8)
    game.give(Sell(ship.id, "spice", 5))
    assert [game.view(side).world.contracts[0].delivered for side in (1, 2)] == [{1: 5}, {2: 7}]
    quote = game.forecast(last := Sell(ship.id, "spice", 3))
    before, events = game.gold(), game.give(last, heard_by=2)
    assert game.gold() == quote.gold_left == before - quote.price + 150
    assert [one.side for one in only(ev.ContractFulfilled, events)] == [1]
    assert game.standing("i") == 16 + 35 and not game.world.contracts


def test_a_contract_lapses_after_its_last_round_or_when_its_port_joins():
    game = Contest()
    game.offer("delivery", "i", good="spice", until=2)
    game.offer("delivery", "e", good="fish")
    game.alter("e", standing={2: 100})
    lapsed = [[one.contract.good for one in only(ev.ContractLapsed, game.next_round())] for _ in range(2)]
    assert lapsed == [["fish"], ["spice"]]


def escorting():
    game = Contest()
    game.offer("escort", "i", cell=game.town("e").cell)
    game.dock(game.at(3, 3), "e")
    game.settle()
    assert game.world.contracts[0].ship is None
    frigate = game.dock(game.at(5, 3), "e")
    game.settle()
    return game, frigate


def test_a_warship_takes_a_convoy_from_one_port_to_the_other():
    game, frigate = escorting()
    assert [game.view(side).world.contracts[0].ship for side in (1, 2)] == [frigate.id, SOMEBODYS]
    events = game.give(Sail(game.move(frigate, (7, 4)).id, game.town("i").cell))
    assert only(ev.ContractFulfilled, events) and game.standing("i") == 25


def test_a_convoy_turns_back_when_its_escort_is_beaten():
    game, frigate = escorting()
    game.move(frigate, (8, 2))
    game.world.turn = 2
    game.beat(game.first(2), frigate)
    assert game.world.contracts[0].ship is None


def test_a_wreck_is_in_a_view_only_once_it_has_been_seen():
    game = Contest("1.f" + "." * 24 + "2 " + "." * 27 + "e")
    game.offer("wreck", "e", cell=(12, 0), wreck=(14, 1))
    assert game.view().world.contracts[0].wreck is None
    game.move(game.first(), (11, 1))
    game.settle()
    assert [game.view(side).world.contracts[0].wreck for side in (1, 2)] == [(14, 1), None]
    before = game.gold()
    game.give(Sail(game.first().id, (13, 1)))
    assert game.gold() == before + 150


def offering(kind, picture="1.f...........m.....2 ..................... e.......i............"):
    game = Contest(picture, foggy=True)
    tuning = game.world.catalogue.contest.contract
    others = {
        name: replace(getattr(tuning, name), weight=0)
        for name in ("delivery", "escort", "bounty", "wreck")
        if name != kind
    }
    game.retune("contract", per_faction=1, **others)
    return game, game.next_round(heard_by=2)


@pytest.mark.parametrize("kind", ["delivery", "escort", "bounty", "wreck"])
def test_an_offer_puts_its_port_on_every_chart(kind):
    game, events = offering(kind)
    (offered,) = only(ev.ContractOffered, events)
    assert offered.contract.kind == kind and offered.contract.wreck is None
    assert game.view(2).world.town(offered.contract.town) and not [*theatre.flaws(game.state)]


def test_a_bounty_is_paid_for_beating_the_outlaw_which_then_leaves():
    game, _ = offering("bounty")
    game.retune("contract", per_faction=0)
    outlaw = game.privateer
    game.world.move_ship(outlaw, (6, 0))
    assert [one.gold for one in only(ev.ContractFulfilled, game.beat(game.first(), outlaw))] == [120]
    game.next_round()
    assert game.privateer is None


def test_news_changes_a_market_for_a_while_and_all_who_know_the_port_hear_of_it():
    game, kinds = Contest(round_limit=60), set()
    usual = [town.market for town in game.world.towns]
    game.retune("news", percent=100)
    for _ in range(15):
        for news in (one.news for one in only(ev.NewsCame, game.next_round())):
            town = game.view(2).world.town(news.town)
            kinds.add(news.kind)
            assert town.trading == (news.kind != "storm")
            assert not news.good or (town.market[news.good].usual > news.usual) == (news.kind == "shortage")
    game.retune("news", percent=0)
    game.next_round(6)
    assert kinds == {"glut", "shortage", "storm"} and not game.world.news
    assert [town.market for town in game.view(2).world.towns] == usual


def test_a_glut_comes_where_most_was_sold():
    gluts = set()
    for seed in range(12):
        game = Contest()
        game.state.dice = type(game.state.dice).seeded(seed)
        game.retune("news", percent=100)
        game.give(Sell(laden(game).id, "spice", 6))
        game.next_round()
        gluts |= {(one.town, one.good) for one in game.world.news if one.kind == "glut"}
    assert gluts == {(game.town("i").id, "spice")}


def test_a_storm_shuts_the_market():
    game = Contest()
    ship = laden(game)
    game.alter("i", storm=True)
    assert game.refused(Sell(ship.id, "spice", 1)) == game.refused(Buy(ship.id, "fish", 1)) == "market_shut"


@pytest.mark.parametrize(
    ("spoil", "flaw"),
    [
        (lambda game: game.offer("delivery", "i", good="rum"), "contract"),
        (lambda game: game.offer("delivery", "i", good="fish", cell=(99, 0)), "contract"),
        (lambda game: setattr(game.world, "news", (News(kind="glut", town=0, until=3),)), "news"),
        (lambda game: game.alter("i", standing={7: 1}), "standing"),
        (lambda game: game.alter("h", lane=((0, 99),)), "lane"),
        (lambda game: setattr(game.first(), "cruise", Cruise(2, 5)), "privateer"),
        (lambda game: setattr(game.world.factions[1], "letter", Letter(2, 555)), "privateer"),
    ],
)
def test_an_impossible_contest_is_a_flaw(spoil, flaw):
    game = Contest()
    spoil(game)
    assert flaw in next(theatre.flaws(game.state))
