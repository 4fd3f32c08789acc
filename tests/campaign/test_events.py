"""The campaign's own events and pages, whole and in order, and which sides are told of them."""

import pytest
from msgspec.structs import replace

from game.rules.campaign import commands as order
from game.rules.campaign import events as ev
from game.rules.campaign import theatre
from game.rules.campaign.commands import InOrbit, Land, OnField
from game.rules.campaign.company import Vessel
from game.rules.campaign.cues import Lesson, Line
from game.rules.campaign.deeds import deeds_of
from game.rules.campaign.war import Orbit, Page, Result
from game.rules.core.contract import Decision, Outcome
from game.rules.fleet.commands import EndRound
from game.rules.ground import commands as ground
from tests.boards import board, give, view
from tests.campaign import saga
from tests.campaign.saga import FORT, HOME, Saga
from tests.campaign.test_links import deploy_fleets, rout, win_orbit
from tests.campaign.test_story import said, say, trigger
from tests.content.sketching import raider


def own_events(game, side=1):
    return [
        one
        for one in game.match.events(side)
        if not isinstance(one, ev.ChartEvent | ev.FieldEvent | ev.OrbitEvent)
    ]


def test_a_victory_is_told_with_its_loot_and_its_pages_lead_to_the_ending(tmp_path):
    game = Saga(saga.write(tmp_path))
    game.next_round(), game.next_round()
    assert game.storm() == [
        Page(kind="briefing", side=1, title="Fort", lines=(Line("mara", "Over the wall."),))
    ]
    game.give(*[OnField(ground.EndTurn())] * 2)
    result = Result(battle="fort", side=1, won=True, reason="rout", rounds=2, gold=200, prize="town")
    assert rout(game) == [
        Page(kind="debrief", side=1, title="Fort", result=result),
        Page(kind="chapter_won", side=1, title="One"),
        Page(kind="ending", side=1, title="Saga", lines=(Line("", "The end."),)),
    ]
    assert own_events(game) == [ev.BattleBegan("fort"), ev.Rewarded(200, (), {}), ev.BattleEnded(result)]
    assert (own_events(game, 2), game.match.pending()) == (
        [ev.BattleBegan("fort")],
        Outcome(1, "ending", 3 + 2),
    )


def test_a_landing_takes_the_flagships_turn_and_asks_for_its_page_and_then_the_deployment(tmp_path):
    game = Saga(saga.write(tmp_path))
    game.next_round()
    game.match.give(Land("fort"))
    assert (game.match.pending(), game.state.world.ships[0].moves) == (Decision(1, "page", 2), 0)
    assert theatre.check(game.view, OnField(ground.Ready())).code == "page_unread"
    game.read()
    assert game.match.pending() == Decision(1, "deployment", 1)


def test_the_taking_of_orbit_is_told_to_all_a_scan_to_its_holder_and_a_strike_to_its_witnesses(tmp_path):
    game = Saga(saga.write(tmp_path))
    assert game.state.progress.orbit == Orbit(2, strike_due=5)
    win_orbit(game)
    game.give(order.Scan((3, 4)), order.OrbitalStrike(FORT))
    won = Result(battle="sky", side=1, won=True, reason="conceded", rounds=1, prize="orbit")
    began, taken, struck = ev.BattleBegan("sky"), ev.OrbitTaken(1), ev.StruckFromOrbit(FORT)
    assert own_events(game) == [began, taken, ev.BattleEnded(won), ev.Scanned((3, 4)), struck]
    assert own_events(game, 2) == [began, taken, struck]
    assert (game.view.chart.faction.watch, game.match.view(2).progress.orbit) == (((3, 4), 4), Orbit(1))


def test_each_purchase_is_told_with_its_price_and_changes_only_what_it_names(tmp_path):
    game = Saga(saga.write(tmp_path, ship=HOME))
    spent = Vessel("shearwater", hull=40, salvos_spent=((1, "missile"),))
    game.company.fleet, game.state.world.factions[1].gold = (spent,) * 3, 9000
    purchases = order.Rearm(1), order.Repair(2), order.Commission("manta"), order.Commission("tern")
    bought = []
    for purchase in purchases:
        bought.append(ev.Bought(purchase, theatre.forecast(game.view, purchase).price))
        game.give(purchase)
    assert (own_events(game), game.view.gold) == (bought, 9000 - sum(one.gold for one in bought))
    assert game.company.fleet == (
        spent,
        replace(spent, salvos_spent=()),
        replace(spent, hull=100),
        Vessel("manta"),
        Vessel("tern", craft=12),
    )


def test_a_reward_is_told_as_the_difficulty_pays_it_and_heals_party_and_fleet(tmp_path):
    recruits = '{ kind = "mage", name = "Ise", level = 3 }, { kind = "mage", name = "Finn" }'
    gifts = f"gold = 101, heal = true, fleet = {{ tern = 13 }}, recruits = [{recruits}]"
    more = trigger("chapters.one", 'when = "round"\nround = 2', f'{{ do = "reward", {gifts} }}')
    game = Saga(saga.write(tmp_path, more), difficulty="easy")
    game.company.party = tuple(replace(member, wounds=9) for member in game.company.party)
    game.company.fleet = (Vessel("shearwater", hull=40, salvos_spent=((1, "missile"),)),)
    game.next_round()
    assert own_events(game) == [ev.Rewarded(151, ("Ise",), {"tern": 13})]
    assert [(one.character.level, one.wounds) for one in game.company.party] == [(1, 0), (1, 0), (3, 0)]
    assert game.company.fleet == (Vessel("shearwater"), Vessel("tern", 12), Vessel("tern", 1))


def test_a_lesson_a_new_objective_and_newcomers_are_told_as_they_come(tmp_path):
    more = trigger("battles.fort", 'when = "start"', '{ do = "lesson", text = "Wait.", until = "end_turn" }')
    more += trigger(
        "battles.fort",
        'when = "round"\nround = 3',
        '{ do = "objective", text = "Last.", goal = "survive", rounds = 30 }',
        '{ do = "reinforce", units = [{ kind = "raider", at = [4, 3], count = 3, role = "guard" }] }',
    )
    game = Saga(saga.write(tmp_path, more), difficulty="hard")
    game.storm(), game.give(*[OnField(ground.EndTurn())] * 4)
    assert own_events(game)[1:] == [
        ev.LessonLearnt(Lesson(text="Wait.", until="end_turn")),
        ev.ObjectiveSet("Last."),
        ev.Reinforced((4, 5, 6)),
    ]
    battle = game.state.field
    assert (battle.scenario.objective_rounds, battle.scenario.round_limit) == (2 + 30, 3 + 30)
    assert [(one.cell, one.role, one.character.level) for one in battle.units[4:]] == [
        (cell, "guard", 2) for cell in [(4, 3), (4, 2), (3, 3)]
    ]


def test_a_monster_that_a_trigger_brings_takes_the_nearest_free_water_and_hunts(tmp_path):
    units = '{ kind = "giant_crab", at = [5, 1], side = 0, name = "Nip" }, { kind = "militia", at = [7, 1] }'
    game = Saga(
        saga.write(
            tmp_path, trigger("chapters.one", 'when = "start"', f'{{ do = "reinforce", units = [{units}] }}')
        )
    )
    world = game.state.world
    crab, (troop,) = world.ships[-1], world.troops
    assert (crab.name, crab.cell, crab.aggressive, crab.lair.every) == ("Nip", (5, 0), True, 0)
    assert (crab.purse, troop.side, troop.cell) == (world.catalogue.wild["giant_crab"].purse, 2, (7, 0))


@pytest.mark.parametrize(
    ("when", "fires"),
    [
        ('when = "treasury"\ngold = 500', True),
        ('when = "treasury"\ngold = 501', False),
        ('when = "round"\nround = 1', True),
        ('when = "round"\nround = 2', False),
        ('when = "enter"\nat = [5, 1]', True),
        ('when = "enter"\nat = [4, 1]', False),
        ('when = "enter"\nat = [3, 1]\nwithin = 2', True),
        ('when = "enter"\nat = [2, 1]\nwithin = 2', False),
        ('when = "hold"\ntown = "home"', True),
        ('when = "hold"\ntown = "Fort"', False),
        ('when = "hold"\ntown = "Fort"\nside = 2', True),
        ('when = "won"\nbattle = "sky"', False),
        ('when = "did"\ndeed = "sail"', False),
    ],
)
def test_a_trigger_fires_from_its_condition_on_and_not_short_of_it(tmp_path, when, fires):
    game = Saga(saga.write(tmp_path, trigger("chapters.one", when, say("Now."))))
    assert bool(game.state.progress.scene.fired) == fires


@pytest.mark.parametrize(
    ("picture", "command", "deeds"),
    [
        ("1A 1 X", ground.Move(0, (1, 0)), {"move"}),
        ("1A 2 X", ground.Move(0, (1, 0)), {"move", "climb"}),
        ("1A 1X", ground.Strike(0, (1, 0)), {"attack"}),
        ("1A 2X", ground.Strike(0, (1, 0)), {"attack"}),
        ("1A X", ground.Strike(0, (1, 0)), {"attack", "attack_from_above"}),
        ("1A B X", ground.Use(0, "tonic", (1, 0)), {"cast"}),
    ],
)
def test_a_deed_of_height_needs_higher_ground(tmp_path, picture, command, deeds):
    state = board(picture)
    before = replace(Saga(saga.write(tmp_path)).view, field=view(state))
    assert deeds_of(before, OnField(command), list(map(ev.FieldEvent, give(state, command)))) == deeds


def test_the_party_mends_two_points_as_each_of_its_turns_begins(tmp_path):
    game = Saga(saga.write(tmp_path))
    game.company.party = tuple(
        replace(one, wounds=n) for one, n in zip(game.company.party, (7, 1), strict=True)
    )
    game.next_round()
    assert [member.wounds for member in game.company.party] == [5, 0]


def test_a_hero_keeps_old_experience_with_the_new_and_one_who_is_carried_off_a_quarter_of_their_life(
    tmp_path,
):
    game = Saga(saga.write(tmp_path))
    game.company.party = tuple(
        replace(one, character=replace(one.character, experience=7)) for one in game.company.party
    )
    game.storm()
    mara, finn = game.state.field.fighters(1)
    finn.experience, victory = 5, game.state.field.catalogue.tuning.growth.victory_experience
    game.fell(mara), rout(game)
    assert [(one.character.experience, one.wounds) for one in game.company.party] == [
        (7, mara.build.hp * 3 // 4),
        (7 + 5 + victory, 0),
    ]


@pytest.mark.parametrize(
    ("difficulty", "raiders", "craft", "credits"),
    [("easy", 5, 8, 300), ("normal", 7, 10, 400), ("hard", 8, 12, 480)],
)
def test_the_enemys_forces_are_scaled_to_the_nearest_unit(tmp_path, difficulty, raiders, craft, credits):
    path = saga.write(tmp_path, script=saga.SCRIPT.replace("poker = 1", "poker = 10"))
    saga.field(tmp_path, *(raider(4, y) for y in range(4)), raider(5, 2), raider(5, 3))
    ashore, aloft = (Saga(path, difficulty=difficulty) for _ in range(2))
    ashore.storm(), aloft.give(order.Lift()), deploy_fleets(aloft)
    assert sum(unit.character.name != "Grim" for unit in ashore.state.field.fighters(2)) == raiders
    sky = aloft.state.board
    assert (sum(unit.craft for unit in sky.units if unit.side == 2), sky.scenario.credits) == (craft, credits)


def test_a_round_in_orbit_is_the_boards_own_and_none_before_the_fleets_have_deployed(tmp_path):
    more = "".join(trigger("battles.sky", f'when = "round"\nround = {n}', say(n)) for n in (1, 2))
    game = Saga(saga.write(tmp_path, more))
    assert said(game.give(order.Lift())) == []
    deploy_fleets(game)
    assert said(game.give(InOrbit(EndRound()), InOrbit(EndRound()))) == ["2"]


def test_a_lesson_can_be_skipped_alone_or_with_all_the_rest(tmp_path):
    more = trigger("chapters.one", 'when = "start"', '{ do = "lesson", text = "Go.", until = "sail" }')
    commands = [
        one for option in theatre.options(Saga(saga.write(tmp_path, more)).view) for one in option.commands()
    ]
    assert {order.SkipLesson(every=False), order.SkipLesson(every=True)} <= set(commands)
