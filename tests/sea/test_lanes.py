import pytest
from msgspec import json

from game.ai.sea.levels import POLICIES
from game.rules.core.contract import WILD
from game.rules.core.dice import Dice
from game.rules.sea import theatre
from game.rules.sea.commands import Buy, Commission, EndTurn, Raid, Sail
from game.rules.sea.contest import events as ev
from game.rules.sea.contest.records import Cut
from game.rules.sea.events import Appeared
from game.rules.sea.tally import tally
from game.rules.sea.trade.port import income
from tests.sea.charts import only
from tests.sea.contests import LANE, SOUND, Contest

THREE = SOUND.replace("...s.f", "t..s.f")


def raiding(cell=LANE, game=None):
    """Side 2's frigate raids, and side 1's turn begins."""
    game = game or Contest()
    game.give(EndTurn())
    raider = game.move(game.first(2), cell)
    game.give(Raid(raider.id), EndTurn())
    return game, raider, game.give(EndTurn())


def test_a_lane_leads_from_each_port_to_the_capital_and_adds_to_its_gold():
    game = Contest()
    assert game.town("h").lane == tuple((x, 0) for x in reversed(range(15))) and not game.town("1").lane
    paid = income(game.world, game.town("h"))
    game.alter("h", lane=())
    assert income(game.world, game.town("h")) == paid - 10


def test_a_raider_takes_what_the_port_would_have_paid_until_it_moves():
    calm = Contest()
    calm.next_round()
    game, raider, events = raiding()
    (cut,) = only(ev.PortCutOff, events)
    assert cut.cut == Cut("raid", LANE) and game.town("h").trading and raider.busy
    assert game.gold(1) < calm.gold(1) and game.gold(2) == calm.gold(2) + cut.gold
    assert [deed.act for deed in game.world.deeds] == ["lane_raided"]
    assert only(ev.PortCutOff, game.next_round())
    events = game.give(EndTurn(), Sail(raider.id, (8, 1)), EndTurn(), EndTurn())
    assert only(ev.PortRelieved, events) and not game.town("h").cut


def test_a_blockade_of_the_capital_shuts_its_market_and_cuts_every_lane():
    game, _, events = raiding((1, 1))
    assert [one.cut.how for one in only(ev.PortCutOff, events)] == ["blockade", "raid"]
    assert game.refused(Buy(game.dock(game.first(), "1").id, "fish", 1)) == "market_shut"


def test_a_cut_lane_carries_no_resource():
    game = Contest("1#.............h ................ ....s......F...2")
    game.lay((1, 0), "road", resource="iron")
    assert game.town("h").resources == ("iron",)
    raiding(game=game)
    assert (game.town("1").resources, game.town("h").resources) == (("iron",), ())


def test_a_beaten_raider_raids_no_more():
    game, raider, _ = raiding()
    game.beat(game.at(5, 3), raider)
    assert only(ev.PortRelieved, game.next_round())


def test_only_the_owner_is_told_where_the_raider_lay():
    game, _, _ = raiding()
    town = game.town("h")
    game.move(game.put("sloop", 2, (14, 1)), (14, 1))
    assert [game.view(side).world.town(town.id).cut.cell for side in (1, 2)] == [LANE, town.cell]


def test_a_port_that_joined_leaves_if_it_stays_cut_off():
    game = Contest()
    game.alter("h", standing={1: 40})
    game.put("militia", 1, game.town("h").cell)
    raiding(game=game)
    assert game.standing("h") == 20
    assert only(ev.PortLeft, game.next_round()) and game.town("h").side is None
    assert not game.world.army(1) and not game.town("h").lane and not [*theatre.flaws(game.state)]


@pytest.mark.parametrize(
    ("settings", "kind", "cell", "why"),
    [
        ({}, "sloop", LANE, "no_warship"),
        ({}, "frigate", (8, 2), "nothing_to_raid"),
        ({"safe": (LANE,)}, "frigate", LANE, "not_in_open_sea"),
        ({"at_war": False}, "frigate", LANE, "at_peace"),
    ],
)
def test_a_raid_is_refused(settings, kind, cell, why):
    game = Contest(**settings)
    game.give(EndTurn())
    assert game.refused(Raid(game.put(kind, 2, cell).id)) == why


def hired_by(patron):
    """A round in which a privateer is hired against side 1. Returns what each side heard."""
    game, heard = Contest(THREE, at_war=False), {side: [] for side in (WILD, 1, 2, 3)}
    for side in (1, 2, 3, WILD):
        for command in [*[Commission(1)] * (side == patron), EndTurn()]:
            for listener, events in theatre.apply(game.state, command).items():
                heard[listener] += events
    return game, heard


def test_a_privateer_raids_without_a_war_for_its_patron_and_then_leaves():
    game, heard = hired_by(2)
    assert game.privateer.side == WILD and not game.world.wars and not game.world.deeds
    events = heard[2] + game.next_round(7, heard_by=2)
    assert len(only(ev.Plundered, events)) == 6 and only(ev.CommissionEnded, events)
    assert game.privateer is None and game.world.factions[2].letter is None


def test_nothing_that_its_victim_or_the_wild_sees_tells_who_pays_a_privateer():
    def seen(patron, side):
        game, heard = hired_by(patron)
        game.move(game.first(), (game.privateer.cell[0], 2))
        events = heard[side] + game.next_round(2, heard_by=side)
        # What is announced of each faction's points follows its gold, for whatever reason that changes.
        for faction in game.world.factions:
            faction.standing, faction.history = 0, ()
        view = game.view(side)
        assert side == WILD or (only(ev.PortCutOff, events) and any(ship.cruise for ship in view.world.ships))
        return json.encode([view, events]), tally(side, events), theatre.options(view)

    assert seen(2, 1) == seen(3, 1) and seen(2, WILD) == seen(3, WILD)


def test_a_pirate_looks_as_a_hired_privateer_does():
    def launched(hired):
        game = Contest(SOUND.replace("..F.", "m.F."))
        game.world.round, game.world.factions[1].standing = 9, 999
        game.retune("privateer", pirate_percent=0 if hired else 100)
        events = game.give(EndTurn(), *[Commission(1)] * hired, EndTurn(), heard_by=WILD)
        (ship,) = [one.ship for one in only(Appeared, events)]
        ship.cell, ship.lair = (0, 0), None
        return ship

    assert launched(True) == launched(False)


def test_all_learn_who_paid_a_privateer_that_is_beaten():
    game, _ = hired_by(2)
    events = game.beat(game.at(5, 3), game.privateer, heard_by=3)
    assert only(ev.PrivateerCaught, events) == [ev.PrivateerCaught(captor=1, prey=1, patron=2)]
    assert [(deed.act, deed.by, deed.to) for deed in game.view().world.deeds] == [("privateer_caught", 2, 1)]
    assert game.view().faction.renown == 0
    assert only(ev.PortRelieved, game.next_round()) and game.privateer is None


def test_a_commission_is_refused():
    game = Contest(THREE)
    assert [game.refused(Commission(side)) for side in (1, 3, 9)] == [
        "no_such_faction",
        "no_port_known",
        "no_such_faction",
    ]
    game.give(Commission(2))
    assert game.refused(Commission(2)) == "one_privateer"


def orders_of(game, level="normal"):
    """One turn."""
    side, given = game.world.turn, []
    while game.world.turn == side and not game.world.fight:
        thinking = POLICIES[level](game.view(side), Dice.seeded(1))
        with pytest.raises(StopIteration) as done:
            while True:
                next(thinking)
        given.append(done.value.value)
        game.give(given[-1])
    return given


def test_the_ai_blockades_the_port_at_which_lanes_meet():
    game = Contest("1..............h ........F....... ...............2")
    game.give(EndTurn())
    orders_of(game)
    game.give(EndTurn(), EndTurn())
    assert Raid(game.first(2).id) in orders_of(game)
    game.give(EndTurn())
    assert game.town("1").cut and game.town("h").cut


def test_the_ai_goes_for_a_wreck():
    game = Contest("1.s............2 ................ ...............p")
    game.offer("wreck", "p", cell=(6, 1), wreck=(5, 2))
    orders_of(game)
    game.give(EndTurn(), EndTurn())
    orders_of(game)
    assert not game.world.contracts and game.standing("p") == 20
