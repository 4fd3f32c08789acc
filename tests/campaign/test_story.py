"""Triggers, lessons, difficulties, and the ways in which a story ends."""

import json

import pytest

from game.cli.main import main
from game.content.games import load_game
from game.match.campaign import new_campaign
from game.rules.campaign import commands as order
from game.rules.campaign import theatre
from game.rules.campaign.commands import Land, OnChart, OnField
from game.rules.campaign.port import recruit_for
from game.rules.ground import commands as ground
from game.rules.sea.commands import Bombard, Sail
from tests.campaign import saga
from tests.campaign.saga import FORT, HOME, Saga
from tests.content.sketching import piece, raider

CONCEDE, END = OnField(ground.Concede()), OnField(ground.EndTurn())
SCRIPTED = saga.SCRIPT.partition("chart =")[0] + 'opening = ["fort"]\n'


def trigger(owner, when, *effects):
    return f"[[{owner}.triggers]]\n{when}\nthen = [{', '.join(effects)}]\n"


def say(words):
    return f'{{ do = "say", lines = [["mara", "{words}"]] }}'


def said(pages):
    return [line.text for page in pages if page.kind == "talk" for line in page.lines]


def test_a_battles_triggers_fire_once_each_when_their_conditions_hold(tmp_path):
    more = trigger("battles.fort", 'when = "enter"\nat = [2, 3]', say("Here."))
    more += trigger("battles.fort", 'when = "fall"\nname = "grim"', say("Down."))
    more += trigger("battles.fort", 'when = "start"\ndifficulties = ["hard"]', say("Hard."))
    arrivals = '{ do = "reinforce", units = [{ kind = "raider", at = [5, 0], count = 2, level = 3 }] }'
    game = Saga(saga.write(tmp_path, more + trigger("battles.fort", 'when = "round"\nround = 2', arrivals)))
    assert said(game.storm()) == []
    assert said(game.give(OnField(ground.Move(0, (2, 3))))) == ["Here."]
    game.fell(game.state.field.units[2])
    assert said(game.give(END)) == ["Down."]
    assert said(game.give(END, END, END)) == []
    assert [unit.character.level for unit in game.state.field.fighters(2)] == [1, 3, 3]


def test_a_new_objective_replaces_the_maps(tmp_path):
    reach = '{ do = "objective", text = "Run.", goal = "reach", cells = [[1, 3]] }'
    game = Saga(saga.write(tmp_path, trigger("battles.fort", 'when = "start"', reach)))
    game.storm()
    assert game.view.scene.objective == "Run."
    assert [page.kind for page in game.give(OnField(ground.Move(0, (1, 3))))] == [
        "debrief",
        "chapter_won",
        "ending",
    ]
    assert game.match.pending().winner == 1


def test_the_charts_triggers_bring_ships_gold_and_battles(tmp_path):
    units = '{ kind = "sloop", at = [5, 1] }, { kind = "militia", at = [0, 1], side = 1 }'
    ships = f'{{ do = "reinforce", units = [{units}] }}'
    more = trigger("chapters.one", 'when = "round"\nround = 2', ships, '{ do = "reward", gold = 5000 }')
    more += trigger("chapters.one", 'when = "treasury"\ngold = 5000', '{ do = "battle", battle = "sky" }')
    game = Saga(saga.write(tmp_path, more))
    game.give(*[OnChart(saga.EndTurn())] * 3)
    assert [(ship.side, ship.kind) for ship in game.state.world.ships] == [(1, "frigate"), (2, "sloop")]
    assert [troop.kind for troop in game.view.chart.army] == ["militia"]
    assert (game.state.fight.battle, game.match.pending().about) == ("sky", "deployment")


def test_lessons_wait_in_order_for_their_deeds_and_can_be_skipped(tmp_path):
    lessons = [
        f'{{ do = "lesson", text = "{deed}", until = "{deed}" }}'
        for deed in ("bombard", "port", "hire", "land")
    ]
    more = trigger("chapters.one", 'when = "start"', *lessons)
    more += trigger("battles.fort", 'when = "start"', '{ do = "lesson", text = "Go.", until = "move" }')
    game = Saga(saga.write(tmp_path, more))
    game.next_round()
    assert game.view.lesson.text == "bombard"
    game.give(OnChart(Bombard(game.company.flagship, FORT)), OnChart(Sail(game.company.flagship, HOME)))
    assert game.view.lesson.text == "hire"
    game.give(order.SkipLesson())
    assert game.view.lesson.text == "land"
    game.give(order.SkipLesson(every=True)), game.next_round()
    game.give(OnChart(Sail(game.company.flagship, saga.ROADS)), Land("fort"))
    assert game.view.lesson is None


def test_a_new_objective_ends_the_lessons_of_the_old_one(tmp_path):
    more = trigger("chapters.one", 'when = "start"', '{ do = "lesson", text = "Old.", until = "hire" }')
    new = '{ do = "objective", text = "On."}', '{ do = "lesson", text = "New.", until = "land" }'
    game = Saga(saga.write(tmp_path, more + trigger("chapters.one", 'when = "round"\nround = 2', *new)))
    assert game.view.lesson.text == "Old."
    game.next_round()
    assert game.view.lesson.text == "New."


def test_the_storys_own_people_keep_their_names_and_their_places_in_the_boat(tmp_path):
    joins = '{ do = "reward", recruits = [{ kind = "mage", name = "Oriel", essential = true }] }'
    path = saga.write(tmp_path, trigger("chapters.one", 'when = "round"\nround = 2', joins))
    saga.field(tmp_path, party_points=21)
    game = Saga(path)
    assert recruit_for(game.view, "mage").name == "Casimir"
    game.next_round(), game.storm()
    assert [unit.character.name for unit in game.state.field.fighters(1)] == ["Mara", "Oriel"]


def test_difficulty_changes_the_forces_and_the_purse(tmp_path):
    path, seen = saga.write(tmp_path), {}
    saga.field(tmp_path, *(raider(x, y, level=2) for x in (4, 5) for y in (2, 3)))
    for difficulty in ("easy", "normal", "hard"):
        game = Saga(path, difficulty=difficulty)
        game.storm()
        foes = game.state.field.fighters(2)
        assert [unit.character.name for unit in foes].count("Grim") == 1
        seen[difficulty] = game.view.gold, len(foes), max(unit.character.level for unit in foes)
    assert seen == {"easy": (750, 5, 1), "normal": (500, 6, 2), "hard": (400, 7, 3)}


def test_one_setback_too_many_loses_the_story(tmp_path):
    game = Saga(saga.write(tmp_path, script=SCRIPTED), difficulty="hard")
    for _ in range(2):
        game.give(CONCEDE)
        assert game.match.pending().about == "camp"
        game.give(order.Continue())
    assert [page.kind for page in game.give(CONCEDE)] == ["debrief", "defeat"]
    assert (game.match.pending().winner, game.match.pending().reason) == (2, "setbacks")


def test_a_penniless_company_that_has_lost_everyone_can_fight_on_or_give_up(tmp_path):
    script = SCRIPTED.replace(", essential = true", "").replace("gold = 500", "gold = 0")
    game = Saga(saga.write(tmp_path, script=script))
    game.give(OnField(ground.Ready()))
    game.fell(*game.state.field.fighters(1))
    game.give(END)
    assert theatre.check(game.view, order.Continue()).code == "no_party"
    assert theatre.check(game.view, order.GiveUp()) is None
    game.give(order.Hire("mage"))
    assert theatre.check(game.view, order.Hire("mage")).code == "too_dear"
    game.give(order.Continue())
    assert len(game.state.field.fighters(1)) == 1


def test_the_round_limit_loses_a_chart_whose_battles_are_not_won(tmp_path):
    game = Saga(saga.write(tmp_path, round_limit=1))
    game.state.world.factions[1].gold = 99_999
    game.next_round()
    assert game.state.world.outcome.winner == 1
    assert (game.match.pending().winner, game.match.pending().reason) == (2, "round_limit")


def test_a_lone_map_plays_its_own_triggers(tmp_path):
    (tmp_path / "talk.toml").write_text(
        'cast.mara.name = "Mara"\n[[triggers]]\nwhen = "round"\nround = 1\n'
        + f'then = [{say("Hush.")}, {{ do = "win" }}]'
    )
    game = Saga(saga.field(tmp_path, triggers="talk.toml"))
    assert said(game.give(OnField(ground.Ready()))) == ["Hush."]
    assert game.match.pending().winner == 1


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_ai_in_the_players_seat_spends_sails_shells_and_lands(tmp_path, level):
    match = new_campaign(
        load_game(saga.write(tmp_path, ship=HOME), difficulty="easy"), {1: level, 2: "random"}, 1
    )
    assert match.play_on().winner == 1
    orders = {type(getattr(step.command, "command", step.command)) for step in match.steps if step.side == 1}
    assert orders >= {order.Hire, Sail, Land}
    assert orders & {Bombard, order.OrbitalStrike}


def test_sim_reports_each_battle_at_the_enemys_difficulty(tmp_path, capsys):
    path = saga.write(tmp_path, "", piece("unit", *FORT, kind="militia", side=2))
    assert main(["sim", str(path), "--games", "2", "--ai", "easy,random", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["difficulty"], report["wins"], report["battles"]["fort"]["won"]) == ("easy", [2, 0], 2)
    assert report["battles"]["fort"]["mean_rounds"] >= 1


def test_the_ai_sails_to_a_free_ports_sky_lift_when_the_story_needs_orbit(tmp_path):
    path = saga.write(tmp_path, script=saga.SCRIPT.replace('win = ["fort"]', 'win = ["sky"]'))
    chart = tmp_path / "chart.tmx"
    chart.write_text(
        chart.read_text().replace('name="side" type="int" value="1"', 'name="side" value="0"', 1)
    )
    match = new_campaign(load_game(path, difficulty="easy"), {1: "easy", 2: "random"}, 1)
    assert match.play_on().winner == 1
    assert match.view(1).chart.world.town_at(HOME).side is None


def test_the_ai_brings_its_other_guns_up_and_lands_through_a_breach(tmp_path):
    path = saga.write(tmp_path, "", piece("unit", 1, 3, name="Ketch", kind="bomb_ketch", side=1), ship=HOME)
    match = new_campaign(load_game(path, difficulty="easy"), {1: "easy", 2: "easy"}, 1)
    while match.waits_for_ai and not match.view(1).field:
        match.think()
    fight = match.view(1).fight
    assert (fight.breached, {battery.name for battery in fight.batteries}) == (100, {"Gull", "Ketch"})
