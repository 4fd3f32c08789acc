"""Fleet battles, worked by input events alone."""

import ast
from pathlib import Path
from string import Formatter

import pygame
import pytest

from game.content.fleet.presets import read_presets, save_preset
from game.match.fleet import SPEC
from game.match.match import Match
from game.rules.core.refusal import Refusal
from game.rules.fleet import events as event
from game.rules.fleet import legality
from game.rules.fleet.battle import Call
from game.rules.fleet.refusals import REFUSALS
from game.rules.fleet.room import command_points
from game.scenes.dialog import Dialog
from game.scenes.fleet import setup, wording
from game.scenes.fleet.debrief import Debrief
from game.scenes.fleet.deployment import Deployment
from game.scenes.fleet.hangar import Hangar
from game.scenes.replay_viewer import ReplayViewer
from game.scenes.session import begin
from tests.fleet.arena import Arena
from tests.scenes.driver import Player
from tests.scenes.fleet import advance, buy, close_in, engage, own, seen, to_orders


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(setup, "new_seed", lambda: 5)


def test_an_undone_move_leaves_the_log(player):
    buy(player, "+1 safe_harbour")
    player.press("deploy")
    engage(player)
    before = list(player.scene.log.lines)
    advance(player)
    to_orders(player)
    assert player.scene.log.lines != before
    player.key("z")
    assert player.scene.log.lines == before


def test_a_button_is_not_left_lit_by_a_box_that_it_opened(player):
    buy(player, "+1 safe_harbour")
    player.press("deploy")
    engage(player)
    player.press("end round", "Go back")
    player.wait()
    assert player.scene.controls.attended is None


def test_from_the_title_through_purchase_and_a_merge_to_the_debrief(player):
    buy(player, "+1 safe_harbour", "+12 tern", *["+1 tern"] * 3)
    assert player.scene.view.battle.basket == {"safe_harbour": 1, "tern": 15}
    player.press("deploy")
    assert isinstance(player.scene, Deployment)
    for squadron in own(player, "tern"):
        player.press(f"unit {squadron.id}", "hangar")
        player.key("return")
    engage(player)
    battle, (first, second) = player.scene, own(player, "tern")
    assert command_points(battle.view).used == 7

    player.press("hangar")
    player.drag(player.pixel_of(f"craft {second.id}"), player.pixel_of(f"craft {first.id}"))
    assert isinstance(player.scene, Dialog) and not seen(battle, event.Merged)
    player.press("Merge and scrap", "close")
    assert [unit.craft for unit in own(player, "tern")] == [12]
    assert [(one.scrapped, one.points_freed) for one in seen(battle, event.Merged)] == [(3, 1)]
    assert command_points(battle.view).used == 6

    while not isinstance(player.scene, Debrief):
        advance(player)
        to_orders(player)
    assert player.scene.view.battle.outcome.winner == 2
    assert player.scene.view.battle.losses[1]["safe_harbour"] == 1

    player.app.saver.finish()
    player.press("title", "replays")
    player.key("return")
    assert isinstance(player.scene, ReplayViewer)
    player.key(*["down"] * 40)
    assert player.scene.position == len(player.scene.replay.steps)
    assert {token.side for token in player.scene.replay_view.table.tokens.values()} == {2}


def test_a_newcomer_is_in_the_fight_in_two_clicks(player):
    player.press("fleet", "quick")
    to_orders(player)
    assert player.scene.view.battle.round == 1
    assert len(player.scene.view.battle.on_board(1)) > 5


def test_turns_by_keys_alone(player):
    player.press("fleet", "easy")
    player.key("e", "e", "e")
    to_orders(player)
    scene = player.scene
    player.key("tab")
    company, (x, y) = [unit.id for unit in scene.selection.units], scene.selection.square
    player.key("down", "return")
    to_orders(player)
    assert {scene.view.battle.unit(unit).cell for unit in company} == {(x, y + 1)}
    player.key("z")
    assert {scene.view.battle.unit(unit).cell for unit in company} == {(x, y)}
    while not scene.selection.targets:
        player.key(
            "down", "return"
        ) if scene.selection.moves and scene.view.battle.square is None else player.key("e")
        to_orders(player)
    player.key("q")
    target, before = scene.spot.unit.id, len(scene.match.steps)
    player.key("return")
    assert {shot.target for shot in scene.match.steps[before].command.shots} == {target}


def test_all_fire_at_this_is_one_click(player):
    player.press("fleet", "easy", "quick")
    to_orders(player)
    close_in(player)
    scene = player.scene
    target, before = scene.selection.targets[0], len(scene.match.steps)
    expected = scene.selection.fire_at(target).shots
    player.click(scene.table.berth(target.id).center)
    shots = scene.match.steps[before].command.shots
    assert shots == expected and {shot.target for shot in shots} == {target.id}


def test_splitting_fire_is_one_more_click_for_each_weapon_and_a_salvo_can_be_locked(player):
    buy(player, "+1 long_patience", "deploy")
    engage(player)
    close_in(player)
    scene = player.scene
    first, second = scene.selection.targets[0], scene.selection.targets[-1]
    player.press("salvos", "salvos", "weapon 1")
    for target in (first, second):
        player.click(scene.table.berth(target.id).center)
    player.key("delete", "delete")
    player.click(scene.table.berth(first.id).center)
    before = len(scene.match.steps)
    player.press("proceed")
    assert first.id != second.id
    assert {shot.slot: (shot.target, shot.lock) for shot in scene.match.steps[before].command.shots} == {
        (1, "ion"): (first.id, False),
        (1, "heavy_laser"): (second.id, False),
        (1, "missile"): (first.id, True),
    }


def test_docking_launching_and_a_mixed_merge_by_keys_and_by_drag(player):
    buy(player, "+1 safe_harbour", "+12 tern", "+12 skua", "deploy")
    (tern,), (skua,), (carrier,) = (own(player, model) for model in ("tern", "skua", "safe_harbour"))
    player.press(f"unit {tern.id}")
    player.key("h", "return")
    player.press(f"unit {skua.id}")
    player.key(str(carrier.cell[0] + 1))
    engage(player)
    battle = player.scene
    player.key("h")
    assert isinstance(player.scene, Hangar)
    player.key("tab", "tab", "tab", "return", "1")
    assert battle.view.battle.unit(skua.id).carrier == carrier.id
    player.press(f"craft {tern.id}", f"craft {skua.id}")
    assert player.controls["merge"].why_not == REFUSALS["mixed_models"]
    player.drag(player.pixel_of(f"craft {tern.id}"), player.pixel_of("space"))
    assert battle.view.battle.unit(tern.id).on_board


def test_the_hangar_says_what_letting_go_would_do(player, monkeypatch):
    buy(player, "+1 safe_harbour", "+12 tern", "deploy")
    (tern,) = own(player, "tern")
    player.press(f"unit {tern.id}")
    player.key("h", "return")
    engage(player)
    player.key("h")
    origin, target = player.pixel_of(f"craft {tern.id}"), player.pixel_of("space")
    player.look()
    player.point(origin)
    player.post(pygame.MOUSEBUTTONDOWN, pos=origin, button=pygame.BUTTON_LEFT)
    said = []
    monkeypatch.setattr(player.app.canvas, "text", lambda words, *where, **how: said.append(words) or 0)
    player.point(target)
    assert "It may still move and attack." in said


def test_withdrawing_intercepting_held_fire_and_the_reserve(player):
    buy(player, "+1 manta", "+1 petrel", "+1 marlin", "+12 tern", "deploy")
    (manta,), (petrel,), (marlin,), (tern,) = (own(player, m) for m in ("manta", "petrel", "marlin", "tern"))
    player.press(f"unit {marlin.id}", "reserve")
    for unit in (manta, petrel, tern):
        player.press(f"unit {unit.id}", "A1")
    engage(player)
    scene = player.scene
    player.press(f"unit {tern.id}", "intercept")
    to_orders(player)
    player.click(scene.table.berth(petrel.id).center)
    for steps in (
        ("withdraw", "Withdraw for good"),
        ("prefer",),
        ("reserve", "enter F1"),
    ):
        player.press(*steps)
        to_orders(player)
    battle = scene.view.battle
    assert battle.unit(tern.id).intercepting
    assert battle.unit(petrel.id).station == "withdrawn"
    assert battle.unit(manta.id).preference == "craft"
    assert battle.calls_of(1) == [Call(1, (5, 0), marlin.id)]


def test_a_move_that_is_too_far_says_why(player):
    buy(player, "+1 petrel", "deploy")
    engage(player)
    player.click(player.scene.table.square((0, 4)).center)
    assert [notice.text for notice in player.app.notices] == ["That is too far: its move is 2."]


def test_overspending_is_refused_with_the_reason(player):
    buy(player, *["+1 long_patience"] * 4)
    assert player.scene.view.battle.basket == {"long_patience": 3}
    assert player.controls["+1 long_patience"].why_not == "That costs 780 credits, with 660 to spend."


def test_a_preset_keeps_a_name_in_any_script_and_a_damaged_one_says_so(player):
    buy(player, "+1 marlin", "+12 tern", "Save as a preset")
    player.type("Флот ../海")
    player.key("return")
    (preset,) = read_presets()
    assert preset.name == "Флот ../海"
    preset.path.write_text(preset.path.read_text(encoding="utf-8").replace("tern", "dodo"), encoding="utf-8")
    player.press("Sell everything", "Load a preset", "preset 0")
    assert player.scene.view.battle.basket == {"marlin": 1}
    assert any(notice.bad and "dodo" in notice.text for notice in player.app.notices)


def test_the_eighth_preset_is_on_the_second_page(player):
    buy(player)
    for count in range(1, 9):
        save_preset(f"Fleet {count}", player.scene.view.battle.factions[1], {"petrel": count}, None)
    player.press("Load a preset")
    assert "preset 7" not in player.controls
    player.press("more presets", "preset 7")
    assert player.scene.view.battle.basket == {"petrel": 8}


def test_the_board_takes_the_room_that_a_small_interface_leaves():
    player = Player((1920, 1080))
    player.press("fleet", "quick")
    to_orders(player)
    usual = player.scene.table.rect.copy()
    player.app.prefer(scale=100)
    player.wait(2)
    table = player.scene.table
    assert table.rect.height == usual.height + 360
    assert table.rect.right < player.controls["proceed"].rect.left
    assert all(table.square(token.cell).contains(table.berth(unit)) for unit, token in table.tokens.items())
    player.app.saver.finish()


def test_going_round_the_panel_by_keys_points_at_each_unit_and_its_article(player):
    begin(player.app, Match(SPEC, Arena("cruiser B2, x*12 B2", "frigate F6").state, {2: "easy"}, 1))
    to_orders(player)
    scene = player.scene
    unit = scene.selection.units[1]
    player.key("f2", "tab")
    assert scene.spot.unit == unit
    assert scene.topic() == f"fleet/{unit.model}"


def test_a_saved_battle_opens_with_stock_art_when_its_map_is_gone(player, monkeypatch, tmp_path):
    player.press("fleet", "quick")
    to_orders(player)
    battle = player.scene.view.battle
    player.key("f5")
    player.app.saver.finish()
    monkeypatch.setattr("game.match.game_info.MAPS", tmp_path)
    player.key("f9")
    assert player.scene.session.shared["map"] is None
    assert any("Stock art stands in" in notice.text for notice in player.app.notices)
    assert player.scene.view.battle == battle


@pytest.mark.parametrize("code", REFUSALS)
def test_every_refusal_has_words(code):
    details = {name: 7 for _, name, _, _ in Formatter().parse(REFUSALS[code]) if name}
    words = wording.refused(Refusal(code, details))
    assert words[0].isupper() and words.endswith(".") and "_" not in words and "{" not in words


def test_the_rules_refuse_with_no_code_or_detail_that_lacks_words():
    sources = (path.read_text(encoding="utf-8") for path in Path(legality.__file__).parent.rglob("*.py"))
    calls = [
        node
        for source in sources
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "refusal"
    ]
    assert len(calls) > 40
    for call in calls:
        assert wording.refused(Refusal(call.args[0].value, {keyword.arg: 1 for keyword in call.keywords}))


def test_pointing_at_an_enemy_in_the_panel_shows_the_forecast_on_the_board(player):
    begin(
        player.app, Match(SPEC, Arena("cruiser B2, x*12 B2", "frigate B3, corvette C3").state, {2: "easy"}, 1)
    )
    to_orders(player)
    target = player.scene.selection.targets[-1]
    player.point(player.pixel_of(f"unit {target.id}"))
    player.wait()
    assert player.scene.spot.unit == target


def test_a_squadron_escorts_and_a_ship_blasts_asteroids(player):
    player.press(
        "fleet", "easy", "map the-shoals", "shipyard", "Sell everything", "+1 long_patience", "+12 tern"
    )
    player.press("deploy")
    (ship,), (tern,) = own(player, "long_patience"), own(player, "tern")
    player.press(f"unit {ship.id}", "A1", f"unit {tern.id}", "A1")
    engage(player)
    scene = player.scene
    player.press(f"unit {tern.id}", "escort")
    to_orders(player)
    player.key("6", "return")
    assert [one.ship.id for one in seen(scene, event.Escorting) if one.unit.id == tern.id] == [ship.id]
    assert {one.cell for one in seen(scene, event.Blasted) if one.unit.id == ship.id} == {(1, 1)}


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (1280, 1024)])
def test_every_control_is_on_the_screen(size):
    player = Player(size)
    for step in ("fleet", "shipyard", "deploy", "engage", "hangar"):
        player.press(step)
        if step == "engage":
            to_orders(player)
        assert all(player.app.canvas.area.contains(control.rect) for control in player.controls.values()), (
            step
        )
    player.app.saver.finish()


@pytest.mark.parametrize(
    ("first", "second"),
    [("Wolves", "WOLVES"), ("Sea wolves", "Sea  wolves"), ("é", "e\u0301"), ("x" * 40 + "1", "x" * 40 + "2")],
)
def test_a_preset_whose_name_is_taken_is_replaced_only_when_the_player_says_so(player, first, second):
    buy(player)
    for name in (first, second):
        player.press("+1 tern", "Save as a preset")
        player.type(name)
        player.key("return")
    player.key("return")  # the answer that Enter gives goes back to the name
    assert [preset.fleet for preset in read_presets()] == [{"tern": 1}]
    player.press("accept", "Replace it")
    assert [preset.fleet for preset in read_presets()] == [{"tern": 2}]
