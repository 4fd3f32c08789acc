"""What wars cost, what peace costs, and what leaders remember."""

import pytest
from msgspec.structs import replace

from game.rules.sea import theatre
from game.rules.sea.commands import Answer, Attack, Bombard, DeclareWar, March, Propose
from game.rules.sea.diplomacy.attitude import attitude, front_runner, mood, reasons
from game.rules.sea.diplomacy.deed import Deed
from game.rules.sea.diplomacy.record import record_deed
from game.rules.sea.diplomacy.treaty import Declaration, Price, Treaty, Truce, pact, peace, tribute
from game.rules.sea.diplomacy.willingness import willingness
from game.rules.sea.events import Answered, TreatyBroken, TruceEnded
from game.rules.sea.towns.budget import taxes
from tests.sea.charts import only
from tests.sea.wars import War

THREE = "....t..... 1########2 ########## ....p....."
YES, NO = Answer(accept=True), Answer(accept=False)


def three(at_war=False, **settings):
    return War(THREE, at_war=at_war, round_limit=60, **settings)


def pass_rounds(game, rounds):
    for _ in range(rounds):
        game.next_round()


def test_a_declared_war_has_a_least_length():
    game = three()
    game.give(DeclareWar(2))
    assert game.refused(Propose(peace(1, 2))) == "war_too_young"
    pass_rounds(game, 4)
    assert theatre.check(game.view(1), Propose(peace(1, 2))).details == {"turns": 1}
    game.next_round()
    game.give(Propose(peace(1, 2)), YES)
    assert (game.world.wars, game.world.declarations) == ((), ())


def test_a_war_costs_its_declarer_most_and_one_that_the_chart_begins_with_nothing():
    game = three()
    for name in "12":
        game.alter(name, citizens=8)
    before = [taxes(game.world, side) for side in (1, 2)]
    game.world.wars = ((1, 2),)
    assert [taxes(game.world, side) for side in (1, 2)] == before
    game.world.wars = ()
    game.give(DeclareWar(2))
    assert [before[side - 1] - taxes(game.world, side) for side in (1, 2)] == [
        before[0] // 4,
        before[1] // 10,
    ]


@pytest.mark.parametrize(("payer", "change"), [(1, -120), (2, 120)])
def test_either_side_can_pay_for_peace_and_others_do_not_learn_the_price(payer, change):
    game = three(at_war=True)
    ours, theirs = game.gold(1), game.gold(2)
    game.give(Propose(peace(1, 2, Price(payer, 120))))
    assert game.give(YES, heard_by=3) == [Answered(2, peace(1, 2), accepted=True)]
    assert (game.gold(1), game.gold(2)) == (ours + change, theirs - change)
    assert game.view(3).world.truces == (Truce((1, 2), 9),)


def test_a_ceded_town_sends_its_troops_and_ships_home():
    game = three(at_war=True)
    game.alter("p", side=1)
    town = game.town("p")
    units = game.put("militia", 1, town.cell), game.put("sloop", 1, town.cell)
    game.give(Propose(peace(1, 2, Price(1, town=town.id))))
    assert game.view(2).world.town(town.id).side == 1
    game.give(YES)
    assert (game.town("p").side, {unit.cell for unit in units}) == (2, {game.town("1").cell})
    assert list(theatre.flaws(game.state)) == []


def test_a_resource_is_supplied_while_the_truce_lasts():
    game = three(at_war=True)
    game.lay((8, 1), "road", resource="iron")
    game.give(Propose(peace(1, 2, Price(2, resource="iron"))), YES)
    pass_rounds(game, 7)
    assert game.town("1").resources == ("iron",)
    assert TruceEnded((1, 2)) in game.next_round()
    assert (game.town("1").resources, game.world.truces) == ((), ())
    assert ("truce_kept", 10) in reasons(game.world, 2, 1)


@pytest.mark.parametrize(
    ("treaty", "code"),
    [
        (peace(1, 2, Price(1, 9999)), "too_dear"),
        (peace(1, 2, Price(1, -1)), "bad_quantity"),
        (peace(1, 2, Price(2)), "bad_quantity"),
        (peace(1, 2, Price(3, 10)), "no_such_treaty"),
        (peace(1, 2, Price(1, resource="iron")), "no_supply"),
        (peace(1, 2, Price(1, town=99)), "not_theirs_to_give"),
        (tribute(1, 2, Price(1, 10)), "at_war"),
        (Treaty("tribute", (1, 2)), "no_such_treaty"),
        (Treaty("pact", (1, 2), price=Price(1, 10)), "no_such_treaty"),
    ],
)
def test_a_bad_price_is_refused(treaty, code):
    assert three(at_war=True).refused(Propose(treaty)) == code


def test_a_capital_is_never_ceded():
    game = three(at_war=True)
    game.alter("p", side=1)
    assert game.refused(Propose(peace(1, 2, Price(1, town=game.town("1").id)))) == "never_ceded"


def test_a_demand_for_more_than_the_rival_has_can_be_made_but_only_declined():
    game = three()
    game.give(Propose(tribute(1, 2, Price(2, 9999))))
    assert game.refused(YES) == "too_dear"
    game.give(NO)
    assert (reasons(game.world, 1, 2), reasons(game.world, 2, 1)) == (
        [("demand_refused", -30)],
        [("demand_made", -10)],
    )


def test_a_gift_buys_goodwill_and_a_truce_that_forbids_duels():
    game = three()
    frigate, sloop = game.put("frigate", 1, (6, 3)), game.put("sloop", 2, (5, 3))
    game.give(Propose(tribute(1, 2, Price(1, 200))), YES)
    assert reasons(game.world, 2, 1) == [("gift", 16)]
    assert game.refused(Attack(frigate.id, sloop.id)) == "at_peace"
    game.next_round()
    assert game.refused(Propose(tribute(1, 2, Price(1, 10)))) == "truce_binds"


def test_a_broken_truce_is_known_to_all_and_costs_renown_and_the_gold_that_was_taken():
    game = three(at_war=True)
    gold, game.world.factions[1].renown = game.gold(1), 25
    game.give(Propose(peace(1, 2, Price(2, 150))), YES)
    assert only(TreatyBroken, game.give(DeclareWar(2), heard_by=3)) == [TreatyBroken(1, 2)]
    assert (game.gold(1), game.world.factions[1].renown, game.world.truces) == (gold, 5, ())
    assert game.view(3).world.deeds == (Deed("treaty_broken", 1, 2, 1),)
    assert ("treaty_broken", -30) in reasons(game.world, 3, 1)
    assert list(theatre.flaws(game.state)) == []


def test_a_truce_keeps_a_partner_out_of_a_war():
    game = three()
    game.world.treaties, game.world.truces = (pact(2, 3),), (Truce((1, 3), 5),)
    game.give(DeclareWar(2), March(game.put("militia", 1, (8, 1)).id, (9, 1)))
    assert not game.world.at_war(1, 3)


def test_a_salvo_is_remembered_by_the_two_alone_and_fades():
    game = three(at_war=True)
    game.put("musketeers", 2, (6, 1))
    game.give(Bombard(game.put("catapult", 1, (5, 1)).id, (6, 1)))
    assert game.view(1).world.deeds == game.view(2).world.deeds == (Deed("shelled", 1, 2, 1),)
    assert game.view(3).world.deeds == ()
    pass_rounds(game, 6)
    assert ("shelled", -2) in reasons(game.world, 2, 1)
    pass_rounds(game, 6)
    assert game.world.deeds == ()


def test_deeds_of_a_kind_count_up_to_their_most_and_by_the_leaders_grudge():
    world = three().world
    record_deed(world, "challenged", 1, 2, 4)
    record_deed(world, "challenged", 1, 2, 5)
    assert (len(world.deeds), attitude(world, 2, 1), mood(world, -50)) == (1, -50, "hostile")
    world.catalogue = replace(
        world.catalogue, leaders={"steady": replace(world.catalogue.leaders["steady"], grudge=50)}
    )
    assert attitude(world, 2, 1) == -25


@pytest.mark.parametrize(
    ("objective", "round", "standings", "runner"),
    [
        ("gold", 1, (500, 100, 0), 1),
        ("gold", 1, (499, 100, 0), None),
        ("points", 21, (100, 120, 0), 2),
        ("points", 21, (100, 119, 0), None),
        ("points", 20, (100, 500, 0), None),
        ("capitals", 1, (1, 1, 1), None),
        ("capitals", 1, (0, 1, 2), 3),
    ],
)
def test_who_is_about_to_win(objective, round, standings, runner):
    world = three(objective=objective, gold=1000).world
    world.round, world.scenario = round, replace(world.scenario, capitals=3)
    for faction, standing in zip(world.factions[1:], standings, strict=True):
        faction.standing = standing
    assert front_runner(world) == runner


def test_both_sides_reckon_the_same_answer():
    game = three()
    game.put("militia", 1, (8, 1))
    game.put("militia", 2, (1, 1))
    record_deed(game.world, "port_seized", 1, None)
    record_deed(game.world, "shelled", 3, 2)
    game.give(DeclareWar(2))
    for treaty in (peace(1, 2), peace(1, 2, Price(1, 300)), pact(1, 2), tribute(1, 2, Price(2, 50))):
        assert (
            len(
                {
                    willingness(world, 2, treaty)
                    for world in (game.world, game.view(1).world, game.view(2).world)
                }
            )
            == 1
        )


@pytest.mark.parametrize(
    ("changes", "flaw"),
    [
        ({"declarations": (Declaration(1, 2, 1),)}, "a war is declared that is not being waged"),
        ({"truces": (Truce((1, 2), 1),)}, "there is a truce that cannot be in force"),
        ({"truces": (Truce((1, 2), 5, Price(3, 1)),)}, "there is a truce that cannot be in force"),
        ({"deeds": (Deed("gift", 1, 9, 1),)}, "a deed is remembered that cannot have been done"),
        ({"offer": tribute(1, 2, Price(1, 9999))}, "there is an offer that cannot have been made"),
    ],
)
def test_impossible_diplomacy_in_a_save_is_named(changes, flaw):
    state = three().state
    state.world = replace(state.world, **changes)
    assert list(theatre.flaws(state)) == [flaw]
