"""The campaign's own figures against what then happens, and what it must neither sell nor tell."""

from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.content.games import load_game
from game.rules.campaign import commands as order
from game.rules.campaign import theatre
from game.rules.campaign.arrivals import arrive_on_field
from game.rules.campaign.chapters import open_campaign
from game.rules.campaign.company import Vessel
from game.rules.campaign.cues import Arrival, At
from game.rules.campaign.events import BattleEnded, ChartEvent
from game.rules.campaign.forces import defenders, fire_support
from game.rules.campaign.options import own_options
from game.rules.campaign.port import fleet_use, price_of, recruit_for
from game.rules.campaign.war import Damage, Orbit
from game.rules.core.contract import Outcome
from game.rules.core.dice import Dice
from game.rules.ground.commands import Concede, EndTurn
from game.rules.sea.commands import Sail
from game.rules.sea.events import Bombarded
from tests.boards import board
from tests.campaign import saga
from tests.campaign.saga import FORT, HOME, Saga
from tests.campaign.test_links import MILITIA, refused, win_orbit
from tests.content.sketching import piece, raider

MAPS = Path(__file__).parents[2] / "maps"
WITH_A_DECK = saga.SCRIPT.replace("narwhal = 1", "manta = 1")


def check_landing(command, known, before, after):
    progress, fight, battle = before.progress, after.fight, after.field.battle
    foes, party = battle.fighters(2), [before.company.party[place] for place in known.party]
    assert Counter((one.kind, one.level) for one in defenders(progress, command.battle, known)) == Counter(
        (one.character.kind, one.character.level) for one in foes
    )
    assert all(one.hp == max(1, one.build.hp * known.vigour // 100) for one in foes)
    assert [(one.character, one.build.hp - one.hp) for one in battle.fighters(1)] == [
        (one.character, one.wounds) for one in party
    ]
    guns = fire_support(progress, before.company, command.battle, known)
    assert (fight.batteries, battle.salvos.get(1, 0)) == (guns, len(guns))
    walls = progress.ground(command.battle).walls
    down = sum(not battle.field[cell].obstacle for cell in walls)
    assert 0 <= 100 * down - known.breached * len(walls) < 100


def check_strike(known, events):
    (salvo,) = (
        one.event for one in events if isinstance(one, ChartEvent) and isinstance(one.event, Bombarded)
    )
    assert (salvo.target, len(salvo.rolls) <= known.rolls) == (known.target, True)
    assert salvo.damage == min(known.most_damage, sum(salvo.rolls) * known.damage)
    assert not known.at_stake or salvo.destroyed == known.at_stake * any(salvo.rolls)
    assert salvo.needed in (0, known.threshold)


def any_command(view, dice):
    """The campaign's own orders come often, and battles are short."""
    if view.field and not view.page and dice.roll(1, 30) == 1:
        return order.OnField(Concede())
    listed = own_options(view) if not view.fight and dice.roll(0, 1) else ()
    choices = [one.commands() for one in listed or theatre.options(view)]
    return dice.pick(dice.pick([one for one in choices if not isinstance(one[0], order.Delegate)]))


def test_what_is_foretold_is_what_happens(tmp_path):
    script = WITH_A_DECK.replace('"fort.tmx"', '"fort.tmx"\noptional = true').replace(
        "gold = 500", "gold = 900"
    )
    ketch = piece("unit", 4, 1, kind="bomb_ketch", side=1)
    path = saga.write(tmp_path, "", MILITIA, ketch, piece("town", 7, 0, side=1), script=script, round_limit=6)
    saga.field(tmp_path, *(raider(4, y, level=2) for y in range(4)), fire_support=1, round_limit=2)
    saga.board(tmp_path, round_limit=1)
    tried = Counter()
    for seed in range(18):
        scenario = load_game(path, difficulty=("easy", "normal", "hard")[seed % 3]).scenario
        state, dice = open_campaign(scenario, seed), Dice.seeded(seed)
        state.progress.orbit = Orbit(1)
        state.world.ships[0].cell = (7, 0)
        while not isinstance(due := theatre.pending(state), Outcome):
            before = theatre.view(state, due.side)
            command = any_command(before, dice)
            known, events = theatre.forecast(before, command), theatre.apply(state, command)[due.side]
            after = theatre.view(state, due.side)
            tried[type(command)] += 1
            if isinstance(command, order.Purchase):
                assert (before.gold - after.gold, after.gold) == (known.price, known.gold_left)
            if isinstance(command, order.Hire):
                assert after.company.party[-1].character == recruit_for(before, command.kind)
            if isinstance(command, order.Land):
                check_landing(command, known, before, after)
                tried["breached"] += known.breached > 0
            if isinstance(command, order.OrbitalStrike):
                check_strike(known, events)
            for ended in (one for one in events if isinstance(one, BattleEnded) and due.side == 1):
                assert ended.result.gold == after.gold - before.gold
    kinds = (order.Hire, order.Equip, order.Commission, order.Land, order.OrbitalStrike, "breached")
    assert min(tried[kind] for kind in kinds) >= 3, tried


def test_the_debrief_gives_the_loot_that_the_difficulty_pays(tmp_path):
    game = Saga(saga.write(tmp_path, script=saga.SCRIPT.replace('win = ["fort"]', "")), difficulty="hard")
    gold = game.view.gold
    game.storm(), game.fell(*game.state.field.fighters(2))
    (debrief,) = game.give(order.OnField(EndTurn()))
    assert debrief.result.gold == game.view.gold - gold == 160


def test_a_field_without_walls_promises_no_breach(tmp_path):
    path = saga.write(tmp_path)
    field = tmp_path / "fort.tmx"
    saga.sketch(tmp_path, saga.YARD).replace(field)
    game = Saga(path)
    game.state.progress.damage["fort"] = Damage(("walls",))
    assert theatre.forecast(game.view, order.Land("fort")).breached == 0


def test_the_yard_measures_the_fleet_against_the_next_board_and_not_one_that_is_won():
    state = open_campaign(load_game(MAPS / "campaign" / "campaign.toml").scenario, 1)
    progress = state.progress
    progress.chapter_id, progress.stage, progress.queue, progress.sequel = "slack_water", "chart", (), ""
    limits = []
    for won in ((), ("crown",)):
        progress.won = won
        limits.append(fleet_use(theatre.view(state, 1))["points"].limit)
    assert limits == [
        progress.story.boards[progress.plan(name).map].command_points for name in ("crown", "keel")
    ]
    assert len(set(limits)) == 2


def test_nothing_is_sold_for_a_kind_of_battle_that_will_not_come_again(tmp_path):
    game = Saga(saga.write(tmp_path, ship=HOME))
    win_orbit(game)
    assert refused(game, order.Commission("petrel")) == "no_sortie_ahead"
    last = (
        saga.SCRIPT.partition("chart =")[0].replace('"sky.tmx"', '"sky.tmx"\ncamp = true')
        + 'opening = ["sky"]\n'
    )
    camp = Saga(saga.write(tmp_path, script=last))
    assert refused(camp, order.Hire("mage")) == "no_landing_ahead"
    assert theatre.check(camp.view, order.Commission("petrel")) is None


@pytest.mark.parametrize(
    "more",
    [
        'next = "two"\n[chapters.two]\ntitle = "Two"\nopening = ["sky"]\n',
        '[[battles.fort.triggers]]\nwhen = "start"\nthen = [{ do = "battle", battle = "sky" }]\n',
    ],
)
def test_ships_are_sold_for_a_battle_that_a_later_chapter_or_a_trigger_may_open(tmp_path, more):
    game = Saga(saga.write(tmp_path, more, ship=HOME))
    win_orbit(game)
    assert theatre.check(game.view, order.Commission("petrel")) is None


def test_the_yard_sells_nothing_that_could_never_be_in_play(tmp_path):
    path = saga.write(tmp_path, ship=HOME)
    saga.board(tmp_path, command_points=5)
    game = Saga(path)
    assert refused(game, order.Commission("tern")) == "no_hangar"
    assert refused(game, order.Commission("long_patience")) == "beyond_command"
    game.give(order.Commission("manta"), order.Commission("tern"))


def test_a_repair_never_costs_more_than_a_new_ship(tmp_path):
    game = Saga(saga.write(tmp_path, "[prices]\nhull = 300\n", ship=HOME))
    game.company.fleet = (Vessel("narwhal", hull=10),)
    assert price_of(game.view, order.Repair(0)) == price_of(game.view, order.Commission("narwhal"))


def test_newcomers_keep_out_of_flames_and_closed_yards():
    battle = board("A . . . # .\nX . . . # .").battle
    battle.field = battle.field.with_plot((3, 1), replace(battle.field[3, 1], fire=2))
    battle.field = battle.field.with_plot((2, 1), replace(battle.field[2, 1], terrain="deep", frost=2))
    arrived = arrive_on_field(battle, Arrival(kind="soldier", at=At(3, 0), count=4))
    assert [battle.units[one].cell for one in arrived] == [(3, 0), (2, 0), (1, 0), (1, 1)]


def test_conquest_tells_nothing_of_a_town_until_it_has_been_seen(tmp_path):
    saga.write(tmp_path, ship=HOME)
    game = Saga(tmp_path / "chart.tmx", conquest=True)
    progress = game.state.progress
    progress.won, progress.damage, progress.orbit = ("fort",), {"fort": Damage(("walls",))}, Orbit(2, 7)
    known = game.view.progress
    assert ([site.name for site in known.landmarks.sites], set(known.script.battles)) == (
        ["Home"],
        {"home", "orbit"},
    )
    assert (known.won, known.damage, known.orbit) == ((), {}, Orbit(2))
    assert refused(game, order.Land("fort")) == refused(game, order.Land("nowhere"))
    game.give(order.OnChart(Sail(game.company.flagship, saga.ROADS)))
    assert game.view.progress.site("fort").cell == FORT
    assert game.view.progress.damage == progress.damage
