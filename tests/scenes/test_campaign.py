"""Campaigns, by real input."""

import pygame
import pytest

from game import ui
from game.ai.campaign import rehearsal
from game.content.folders import home
from game.content.games import load_game
from game.match.campaign import new_campaign
from game.match.replay import Replay
from game.render import sound
from game.rules.campaign.commands import Delegate
from game.scenes.campaign import terms
from game.scenes.campaign.battles import FieldBattle, FieldDeployment, OrbitBattle, OrbitDeployment
from game.scenes.campaign.briefing import Briefing
from game.scenes.campaign.cards import Card
from game.scenes.campaign.chart import Chart
from game.scenes.campaign.chronicle import Chronicle
from game.scenes.campaign.company import Camp, Port, Quarters
from game.scenes.campaign.debrief import Debrief
from game.scenes.campaign.dialogue import Talk
from game.scenes.campaign.lessons import HOW
from game.scenes.ground.how_to_play import HowToPlay as GroundHelp
from game.scenes.hand_over import HandOver
from game.scenes.parts.prompts import plain_with_keys
from game.scenes.replay_viewer import ReplayViewer
from game.scenes.session import begin
from game.ui.input import keys
from game.ui.theme import side_name
from tests.campaign import saga
from tests.content.sketching import piece
from tests.scenes.campaigner import click_cell, land, leave_to_the_ai, open_saga, ready, storm, war

AMBUSH = """
[[battles.fort.triggers]]
when = "enter"
at = [1, 3]
then = [
    { do = "say", lines = [["mara", "Behind us!"], ["", "They come."]] },
    { do = "reinforce", units = [{ kind = "raider", at = [5, 3], name = "Late" }] },
]
"""
LESSONS = """
[[battles.fort.triggers]]
when = "round"
round = 1
then = [
    { do = "lesson", text = "Walk.", until = "move", at = [1, 3] },
    { do = "lesson", text = "Stand.", until = "guard" },
    { do = "lesson", text = "Fire.", until = "salvo" },
    { do = "lesson", text = "Climb.", until = "climb" },
]
"""
OPENING = saga.SCRIPT.partition('chart = "chart.tmx"')[0] + 'opening = ["fort", "sky"]\n'


def concede(player):
    player.key("escape")
    player.press("Concede", "Concede")
    player.until_in(Debrief)
    player.wait()


def test_a_battle_is_restarted_from_its_landing_with_the_same_luck_and_no_setback(player, tmp_path):
    open_saga(player, tmp_path)
    land(player)
    first = player.app.session.match
    landed, steps = first.digest(), len(first.steps)
    player.press("onward")
    ready(player, FieldDeployment)
    player.press("proceed")
    ready(player, FieldBattle)
    player.press("menu", "Restart the battle", "Restart the battle")
    player.until_in(Briefing)
    again = player.app.session.match
    assert (again.digest(), len(again.steps)) == (landed, steps) != (first.digest(), len(first.steps))
    assert again.lineage.comes_from(first.lineage)
    player.press("onward")
    ready(player, FieldDeployment)
    assert again.record().state_at(0) == first.record().state_at(0)


def test_three_clicks_lead_from_the_title_to_the_first_field(player):
    player.press("campaign")
    player.wait()
    player.press("begin", "onward")
    assert isinstance(player.scene, Briefing) and war(player).field
    assert player.app.music == "ground"


def test_a_mods_or_players_story_is_offered_and_a_broken_one_says_why(player, monkeypatch):
    (good := home() / "maps" / "a").mkdir(parents=True), (bad := home() / "maps" / "b").mkdir()
    paths = [saga.write(good), saga.write(bad, 'next = "nowhere"')]
    monkeypatch.setattr("game.scenes.campaign.setup.offered_campaigns", lambda: paths)
    player.press("campaign")
    player.wait()
    player.press("next story")
    assert player.controls["begin"].why_not
    player.press("next story", "hard", "begin")
    assert war(player).progress.difficulty == "hard" and war(player).progress.script.title == "Saga"


def test_a_story_is_played_to_its_end_by_keys_alone_and_can_be_watched(player, tmp_path):
    open_saga(player, tmp_path, AMBUSH.replace("at = [1, 3]", "at = [1, 3]\nwithin = 9"))
    ready(player, Chart)
    player.key("f", "return")
    player.until_in(Briefing)
    player.key("right", "return", "down", "return")
    player.until_in(Talk)
    player.key("escape")
    player.until_in(Debrief)
    assert Delegate() in player.app.session.match.commands
    assert player.scene.result.won and player.scene.result.gold == 200
    assert player.scene.luck[1][1] > 0
    for _ in range(3):
        assert not isinstance(player.scene, Chronicle)
        player.key("e")
    assert isinstance(player.scene, Chronicle) and war(player).progress.outcome.winner == 1
    player.app.saver.finish()
    player.app.push(ReplayViewer(player.app, Replay(next((home() / "replays").iterdir()))))
    viewer = player.scene
    staged = {type(viewer.replay_view.inner).__name__}
    player.key("v", "v", "v")
    player.until(lambda: staged.add(type(viewer.replay_view.inner).__name__) or not viewer.busy)
    player.key("up", "up", "up", "down")
    assert staged >= {"SeaReplayView", "GroundReplayView"}


def test_talk_breaks_into_a_turn_and_reinforcements_join_the_field(player, tmp_path):
    open_saga(player, tmp_path, AMBUSH)
    storm(player)
    ready(player, FieldBattle)
    with sound.listening() as heard:
        click_cell(player, (1, 3))
        player.until_in(Talk)
    assert "alarm" in heard
    player.until(lambda: not player.scene.busy)
    player.wait(40)
    board = player.app.scenes[-2].board
    panel = player.controls["next line"].rect
    assert board.pixel_of(board.sprites[-1].unit.cell)[1] < panel.top - 70
    player.click((640, 200))
    assert isinstance(player.scene, Talk)
    player.key("return", "return")
    ready(player, FieldBattle)
    assert player.scene.board.sprites[-1].unit.character.name == "Late"
    assert player.controls["undo"].why_not
    player.key("e", "e")
    ready(player, FieldBattle)
    assert war(player).field.battle.round == 2 and any("Late" in str(line) for line in player.scene.log.lines)


def test_a_long_walk_stops_when_enemies_arrive_without_a_word(player, tmp_path):
    silent = AMBUSH.replace("at = [1, 3]", "at = [5, 3]\nwithin = 3").replace('    { do = "say"', "    # ")
    saga.write(tmp_path, silent.replace("at = [5, 3], name", "at = [0, 3], name"))
    saga.sketch(tmp_path, ["." * 12] * 4).replace(tmp_path / "fort.tmx")
    player.post(pygame.DROPFILE, file=str(tmp_path / "campaign.toml"))
    player.wait()
    storm(player)
    ready(player, FieldBattle)
    click_cell(player, (7, 0))
    ready(player, FieldBattle)
    battle = war(player).field.battle
    assert (battle.units[0].actions_spent, battle.units[-1].character.name) == (1, "Late")


def test_the_forecast_of_a_landing_counts_the_garrison_as_the_difficulty_has_it(
    player, tmp_path, monkeypatch
):
    path, shown = saga.write(tmp_path, ship=saga.HOME), {}
    saga.field(tmp_path, *(piece("unit", 4, y, kind="raider") for y in range(4)))
    monkeypatch.setattr(terms, "fighters", lambda _, foes, side: shown.update(foes=len(foes)) or ui.Space())
    monkeypatch.setattr(terms, "term_row", lambda term: shown.update({term.title: term.figure}))
    begin(player.app, new_campaign(load_game(path), {2: "easy"}, 1, "hard"))
    ready(player, Chart)
    player.press("land")
    assert (shown["foes"], shown["Garrison"]) == (7, "Out of sight")


def test_in_conquest_land_offers_no_town_that_has_not_been_seen(player, tmp_path):
    saga.write(tmp_path, ship=saga.HOME)
    begin(player.app, new_campaign(load_game(tmp_path / "chart.tmx", conquest=True), {2: "easy"}, 1))
    ready(player, Chart)
    assert player.controls["land"].why_not == "You know of no site that is open."


def test_a_lesson_waits_for_its_deed_and_can_be_skipped(player, tmp_path):
    open_saga(player, tmp_path, LESSONS)
    storm(player)
    ready(player, FieldBattle)
    assert player.scene.banner.lesson.text == "Walk."
    click_cell(player, (1, 3))
    ready(player, FieldBattle)
    assert player.scene.banner.lesson.text == "Stand."
    player.key("y")
    assert player.scene.banner.lesson.text == "Fire."
    player.press("skip lessons")
    assert "skip lesson" not in player.controls and not war(player).progress.teaching


def test_lessons_name_the_players_own_keys():
    keys.bindings.rebind({"guard": "F6"})
    assert plain_with_keys("Press {guard}, not {that}.") == "Press F6, not {that}."
    assert not [how for how in HOW.values() if "{" in plain_with_keys(how)]


def test_undo_saves_and_the_primer_work_inside_a_battle(player, tmp_path):
    open_saga(player, tmp_path)
    storm(player)
    ready(player, FieldBattle)
    hero = player.scene.unit
    click_cell(player, (1, 3))
    player.key("z")
    assert player.scene.view.battle.units[hero.id].cell == hero.cell
    click_cell(player, (1, 3))
    player.key("f5", "f1")
    assert isinstance(player.scene, GroundHelp)
    player.key("escape", "z")
    player.app.saver.finish()
    player.key("f9")
    ready(player, FieldBattle)
    assert player.scene.view.battle.units[hero.id].cell == (1, 3)


def test_a_pin_opens_the_forecast_where_a_hero_can_be_benched(player, tmp_path):
    open_saga(player, tmp_path)
    ready(player, Chart)
    player.press("site fort", "member 0", "land")
    player.until_in(Briefing)
    assert [unit.character.name for unit in war(player).field.battle.fighters(1)] == ["Finn"]
    assert [gun.name for gun in war(player).fight.batteries] == ["Gull"]


def test_a_landing_from_afar_and_a_purchase_at_sea_say_why_not(player, tmp_path):
    open_saga(player, tmp_path, ship=(2, 1))
    ready(player, Chart)
    player.press("land", "land")
    assert player.controls["land"].why_not == "The flagship is 5 steps away, and must be within 2."
    player.key("escape", "c")
    assert player.controls["hire mage"].why_not == "The flagship must be in port."


def test_the_odds_of_a_landing_come_from_trials_that_leave_the_game_as_it_was(player, tmp_path, monkeypatch):
    monkeypatch.setattr(rehearsal, "TRIALS", 2)
    won = {}
    for foes, kind in ((1, "raider"), (4, "warlord")):
        (folder := tmp_path / str(foes)).mkdir()
        path = saga.write(folder, ship=(2, 1))
        saga.field(folder, *(piece("unit", 4, y, kind=kind, level=foes * 3 - 2) for y in range(foes)))
        begin(player.app, match := new_campaign(load_game(path), {2: "easy"}, 1))
        ready(player, Chart)
        before = match.digest()
        player.press("land")
        player.until(lambda: len(player.scene.results) == 2)
        won[foes] = sum(result.won for result in player.scene.results)
        assert match.digest() == before
    assert won == {1: 2, 4: 0}


def test_one_treasury_pays_for_heroes_gear_and_ships_in_port(player, tmp_path):
    open_saga(player, tmp_path, "", piece("unit", 1, 1, name="Tern", kind="sloop", side=1), ship=saga.HOME)
    ready(player, Chart)
    player.key("1")
    assert isinstance(player.scene, Port)
    player.press(
        "company", "hire mage", "member 0", "armour", "gear mail", "close", "fleet", "vessel 2", "repair"
    )
    assert isinstance(player.scene, Quarters)
    before = war(player)
    assert before.company.party[0].character.armour == "mail" and len(before.company.party) == 3
    assert player.controls["repair"].why_not == "It needs no repair."
    player.press("model petrel", "commission")
    assert len(war(player).company.fleet) == 4 and war(player).gold < before.gold
    player.press("undo")
    assert war(player).gold == before.gold
    player.press("shift", "Tern")
    assert war(player).chart.world.ship(war(player).company.flagship).name == "Tern"


def test_the_fleet_wins_orbit_and_then_scans_and_strikes(player, tmp_path):
    open_saga(player, tmp_path, script=saga.SCRIPT.replace("narwhal = 1", "narwhal = 4"))
    ready(player, Chart)
    player.press("lift")
    assert "worth 800% of the one that waits" in player.scene._text
    player.press("Lift the fleet")
    player.until_in(Briefing)
    player.press("onward")
    ready(player, OrbitDeployment)
    player.press("engage")
    ready(player, OrbitBattle)
    player.press("menu", "Auto-resolve", "Auto-resolve")
    player.until_in(Debrief)
    player.key("e")
    ready(player, Chart)
    player.press("scan")
    click_cell(player, (6, 3))
    ready(player, Chart)
    assert war(player).chart.faction.watch[0] == (6, 3) and player.controls["scan"].why_not
    player.key("j", "q", "return")
    ready(player, Chart)
    assert "more rounds" in player.controls["strike"].why_not


def test_a_lost_battle_leads_to_camp_where_the_war_can_be_given_up(player, tmp_path):
    open_saga(player, tmp_path, script=OPENING)
    player.press("onward")
    ready(player, FieldDeployment)
    first = player.scene.board
    player.key("e")
    ready(player, FieldBattle)
    concede(player)
    player.press("onward")
    assert isinstance(player.scene, Camp) and war(player).progress.setbacks == 1
    assert "picture" not in player.app.session.shared
    player.press("onward", "onward")
    assert player.scene.board is not first
    player.key("e")
    ready(player, FieldBattle)
    concede(player)
    player.press("onward", "menu", "Give up", "Give up")
    player.until_in(Chronicle)
    player.press("again")
    assert isinstance(player.scene, Briefing) and not war(player).progress.setbacks


def test_a_map_with_triggers_is_played_as_a_story_of_one_battle(player, tmp_path):
    (tmp_path / "cues.toml").write_text('[[triggers]]\nwhen = "start"\nthen = [{ do = "win" }]\n')
    player.post(pygame.DROPFILE, file=str(saga.field(tmp_path, triggers="cues.toml")))
    player.until_in(Briefing)
    player.key("e")
    player.until_in(Debrief)
    player.key("e")
    assert isinstance(player.scene, Chronicle)


@pytest.mark.parametrize("strict", [False, True])
def test_in_hotseat_conquest_the_defender_takes_the_keyboard_for_a_landing(player, tmp_path, strict):
    player.app.prefer(strict_covers=strict)
    chart = saga.write(tmp_path).with_name("chart.tmx")
    begin(player.app, new_campaign(load_game(chart, conquest=True), {}, 1))
    player.wait()
    player.press("ready")
    land(player)
    player.press("auto", "Auto-resolve")
    assert isinstance(player.scene, HandOver) and player.app.session.side == 2
    player.press("ready", "onward")
    if strict:
        player.press("ready")
        player.until_in(HandOver)
        player.press("ready")
    ready(player, FieldBattle)
    assert player.scene.side == 2 and player.scene.unit.side == 2
    assert side_name(2) == war(player).chart.world.factions[2].name != "Orange"
    player.key("escape")
    player.press("Concede", "Concede")
    for side, won in ((1, True), (2, False)):
        player.until_in(HandOver)
        player.press("ready")
        assert (player.app.session.side, player.scene.result.won) == (side, won)
        player.press("onward")
    player.press("ready")
    assert war(player).chart.world.town_at(saga.FORT).side == 1


def test_each_chapter_has_its_card_and_its_own_chart(player, tmp_path):
    saga.chart(tmp_path, name="second.tmx", title="Second")
    second = 'next = "two"\n[chapters.two]\ntitle = "Two"\nchart = "second.tmx"\n'
    open_saga(player, tmp_path, second)
    assert isinstance(player.scene, Card)
    player.press("onward")
    first = player.scene.board
    land(player)
    leave_to_the_ai(player)
    player.press("onward", "onward", "onward")
    ready(player, Chart)
    assert player.scene.board is not first and player.scene.view.world.scenario.title == "Second"
    assert not any("Fort" in str(line) and "take" in str(line) for line in player.scene.log.lines)


def test_a_lesson_says_to_end_the_turn_when_the_flagship_can_do_no_more(player, tmp_path):
    lesson = '{ do = "lesson", text = "Home.", until = "port", at = [0, 1] }'
    open_saga(player, tmp_path, f'[[chapters.one.triggers]]\nwhen = "start"\nthen = [{lesson}]\n')
    ready(player, Chart)
    assert not player.scene.before_the_lesson()
    storm(player)
    ready(player, FieldBattle)
    concede(player)
    player.press("onward")
    ready(player, Chart)
    assert "ends the turn" in player.scene.before_the_lesson()


def test_a_lesson_of_the_chart_sends_the_player_back_to_it(player, tmp_path):
    lesson = '{ do = "lesson", text = "Away.", until = "sail" }'
    open_saga(player, tmp_path, f'[[chapters.one.triggers]]\nwhen = "start"\nthen = [{lesson}]\n')
    ready(player, Chart)
    chart = player.scene
    player.key("c")
    assert chart.before_the_lesson() == "First go back to the chart."


def test_a_chapter_too_long_for_its_page_is_read_on_two(player, tmp_path):
    open_saga(player, tmp_path, "briefing = [" + '["mara", "Onward."], ' * 6 + "]")
    assert "skip" in player.controls
    player.press("onward")
    assert isinstance(player.scene, Card) and "skip" not in player.controls
    player.wait(30)  # or it would count as half of a double click
    player.press("onward")
    player.until_in(Chart)
