import re
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from game.content.theatres import load_map, shipped_maps
from game.match.ground import SPEC
from game.match.match import Match
from game.rules.ground.commands import Strike, Use
from game.rules.ground.results import Result
from game.rules.ground.terrain.field import Plot
from game.scenes.dialog import Dialog
from game.scenes.ground import flow, wording
from game.scenes.ground.battle import BattleScene
from game.scenes.ground.debrief import Debrief
from game.scenes.ground.deployment import Deployment
from game.scenes.ground.fate_wording import fate_of
from game.scenes.ground.setup import Setup
from game.scenes.ground.sheet import Inspection
from tests.rules.test_party import SOLDIER
from tests.scenes.ground import at, click_cell, fight, settled, units

ROOT = Path(__file__).parents[2]


def take_a_turn(player):
    """Each hero attacks the nearest enemy if a click will do it, and otherwise walks towards it."""
    scene = player.scene
    for _ in range(12):
        settled(player)
        if player.scene is not scene or not scene.view.battle.actions_left(scene.unit):
            break
        hero, battle = scene.unit, scene.view.battle
        prey = min(
            battle.enemies_of(hero), key=lambda enemy: pygame.Vector2(enemy.cell).distance_to(hero.cell)
        )
        player.point(at(player, prey.cell))
        if scene.intent.plan:
            click_cell(player, prey.cell)
        else:
            steps = reach_of(player)
            player.key("1")
            click_cell(
                player, min(steps - {hero.cell}, key=lambda c: pygame.Vector2(c).distance_to(prey.cell))
            )
        if isinstance(player.scene, Dialog):
            player.press("Go on")
    if player.scene is scene:
        player.press("proceed")
        if isinstance(player.scene, Dialog):
            player.press("End turn")
        settled(player)


def reach_of(player):
    player.point((0, 0))
    return dict(player.scene.intent.marks.areas)["move"]


def test_from_the_title_to_the_debrief_and_on_by_the_mouse(player):
    player.press("ground", "easy", "land")
    assert isinstance(player.scene, Deployment)
    free = next(
        c for c in player.scene.view.battle.scenario.deploy[1] if not player.scene.view.battle.unit_at(c)
    )
    player.click(player.scene.board.pixel_of(free))
    assert units(player)[0].cell == free
    player.press("proceed")
    while isinstance(player.scene, BattleScene):
        take_a_turn(player)
    debrief = player.scene
    assert isinstance(debrief, Debrief)
    assert (debrief.session.match.pending().winner, debrief.session.match.seats[2]) == (1, "easy")
    assert player.controls["onward"].why_not
    while perk := next((name for name in player.controls if name.startswith("sure_hand")), None):
        player.press(perk)
    player.press("onward", "land")
    battle = player.scene.view.battle
    assert battle.scenario.title == "The Drowned Gate"
    assert any(unit.character.perks == ("sure_hand",) for unit in battle.fighters(1))


def test_a_battle_is_set_up_and_a_turn_is_played_by_keys_alone(player):
    player.key("tab", "tab", "return")
    assert isinstance(player.scene, Setup)
    player.key("delete", "return", "e")
    scene, start = player.scene, units(player)[0].cell
    assert len(scene.view.battle.fighters(1)) == 2
    player.key("up", "return")
    settled(player)
    assert units(player)[0].cell == (start[0], start[1] - 1)
    player.key("g", "tab")
    settled(player)
    assert units(player)[0].guarding
    player.key("e", "return")
    settled(player)
    assert scene.view.battle.round == 2


def test_the_party_is_hired_and_equipped_within_the_budget(player):
    player.press("ground")
    assert "points" in player.controls["hire duelist"].why_not
    player.press("hire duelist", "member 2", "dismiss", "hire duelist", "member 0", "Mail", "land")
    party = [unit.character for unit in units(player) if unit.in_party]
    assert ([hero.kind for hero in party], party[0].armour) == (["knight", "ranger", "duelist"], "mail")


def test_two_people_each_place_a_party_and_take_turns(player):
    player.press("ground", "hotseat", "land")
    sides = []
    for _ in range(4):
        sides.append((type(player.scene), player.scene.side))
        player.key("e")
        if isinstance(player.scene, Dialog):
            player.key("e")
        settled(player)
    assert sides == [(Deployment, 1), (Deployment, 2), (BattleScene, 1), (BattleScene, 2)]
    assert player.scene.view.battle.scenario.objective == "hold"


def test_hovering_forecasts_a_walk_and_a_blow_and_a_click_gives_both(player):
    scene = fight(player, "A . . X\n. . . .")
    player.point(at(player, (3, 0)))
    promised = scene.intent.forecast
    assert (promised.attack.odds.hit, len(promised.path)) == (61, 3)
    click_cell(player, (3, 0))
    assert scene.match.commands[-1] == Strike(0, (3, 0))
    lines = ["".join(run if isinstance(run, str) else run[0] for run in line) for line in scene.log.lines]
    assert any("needs 61 or less" in line for line in lines)


def test_a_bomb_shows_its_area_first_and_a_right_click_puts_it_down(player):
    scene = fight(player, "A . . X .")
    player.press("bomb")
    player.point(at(player, (3, 0)))
    assert dict(scene.intent.marks.areas)["blast"] == {(2, 0), (3, 0), (4, 0)}
    player.click(at(player, (3, 0)), pygame.BUTTON_RIGHT)
    assert (scene.armed, scene.match.commands) == (None, [])
    player.press("bomb")
    click_cell(player, (3, 0))
    assert scene.match.commands == [Use(0, "bomb", (3, 0))]
    assert scene.board.field == scene.view.battle.field
    assert player.controls["bomb"].why_not == "There are none left."


def test_a_walk_that_the_game_would_lead_past_an_enemy_asks_first(player):
    scene = fight(player, "A . . . . .\nx x x X x x")
    player.click(at(player, (3, 0)))
    player.press("Stay")
    assert scene.match.commands == []
    player.click(at(player, (3, 0)))
    player.press("Go on")
    assert units(player)[0].cell == (3, 0)


def test_ending_the_turn_names_whoever_will_drown_even_if_they_have_acted(player):
    scene = fight(player, "A . . . . . . . X")
    battle = scene.match._state.battle
    battle.field = battle.field.with_plot((0, 0), replace(battle.field[0, 0], terrain="deep", frost=2))
    battle.units[0].actions_spent = 2
    scene.look_again()
    assert "ice until round 1 ends" in wording.ground(battle, battle.field[0, 0])
    player.key("e")
    assert (player.scene._text, scene.match.commands) == ("A is about to drown.", [])


def test_fleeing_asks_first_and_the_runner_is_in_the_debrief(player):
    fight(player, "* . . X", ai="easy", parties={1: [SOLDIER]})
    player.key("e", "f")
    assert isinstance(player.scene, Dialog)
    player.press("Flee")
    player.until_in(Debrief)
    assert [hero.name for hero in player.scene.survivors[1].values()] == ["Ada"]


def test_ending_a_turn_with_unused_units_asks_once(player):
    scene = fight(player, "A . . . . . . . X")
    player.key("e")
    player.press("Go back")
    assert scene.match.commands == []
    player.key("e", "e")
    assert len(scene.match.commands) == 1


def test_a_held_key_does_not_end_turn_after_turn(player):
    scene = fight(player, "A . . . . . . . X")
    for _ in range(6):
        player.post(pygame.KEYDOWN, key=pygame.K_e)
        player.wait(10)
    assert scene.match.commands == []


def test_dragging_pans_without_giving_an_order_and_the_wheel_zooms(player):
    scene = fight(player, "A . . X")
    x, y = at(player, (1, 0))
    before = scene.board.camera.centre
    player.drag((x, y), (x - 30, y))
    player.scroll(up=1)
    assert (scene.board.camera.centre[0], scene.match.commands) == (before[0] + 30, [])
    player.wait()
    assert scene.board.camera.zoom == 1.5


def test_any_unit_can_be_inspected_and_the_threat_shown(player):
    fight(player, "A . . . . . . . . . X")
    player.click(at(player, (10, 0)), pygame.BUTTON_RIGHT)
    assert isinstance(player.scene, Inspection)
    player.key("escape")
    player.point((0, 0))
    pixel = at(player, (7, 0))
    player.wait()
    plain = player.app.canvas.screen.subsurface((pixel, (8, 8))).copy()
    player.key("t")
    assert player.app.canvas.screen.subsurface((pixel, (8, 8))).copy().get_view().raw != plain.get_view().raw


@pytest.mark.parametrize("name", ["powder-wharf", "harpy-stacks"])
def test_the_animations_leave_the_board_as_the_rules_left_the_battle(player, name):
    ground = load_map(next(path for path in shipped_maps("ground") if path.stem == name))
    match = Match(SPEC, SPEC.open(ground.scenario, 2), {1: "easy", 2: "easy"}, 2, recorded=False)
    while match.view(1).battle.deploying:
        match.think()
    replay_view = flow.replay_view(player.app, match.info, match.view(1))
    replay_view.board.renderer.expect = lambda *_: None  # the picture has tests of its own, and is slow
    while match.waits_for_ai:
        before = match.view(1)
        if match.think():
            replay_view.play(before, match.steps[-1].events[1], match.view(1))
            replay_view.timeline.advance(0.2)
    replay_view.timeline.skip()
    battle = match.view(1).battle
    assert replay_view.board.field == battle.field
    for sprite, unit in zip(replay_view.board.sprites, battle.units, strict=True):
        shown = sprite.unit
        assert (shown.hp, shown.stamina, shown.fate, shown.cell) == (
            unit.hp,
            unit.stamina,
            unit.fate,
            unit.cell,
        )


def test_every_refusal_of_the_rules_has_words():
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "game" / "rules" / "ground").rglob("*.py"))
    calls = re.findall(r"refusal\(\s*(\"\w+\"(?: if [\w.]+ else \"\w+\")?)", sources)
    codes = {code for call in calls for code in re.findall(r'"(\w+)"', call)}
    assert codes | {"needs_enemy", "needs_friend"} == set(wording.REFUSALS)


def test_a_click_on_the_roster_as_the_turn_passes_does_not_choose_the_other_players_unit(player):
    scene = fight(player, "A . . . . . . . X")
    player.key("e", "e")
    player.press("unit 0")
    assert (scene.side, scene.selected) == (2, 1)


def test_a_drowning_that_hangs_on_the_dice_is_not_promised(player):
    battle = fight(player, "A . . X").view.battle
    result = Result(1, (3, 6), (0, 0), (0, 9), (3, 0), (), frozenset({"blast", "drowning"}))
    assert [fate_of(battle, one) for one in (result, result._replace(hp=(0, 0)))] == ["may drown", "drowns"]


def test_escape_puts_an_action_down_before_it_opens_the_menu_which_has_the_briefing(player):
    scene = fight(player, "A . . X")
    player.key("2", "escape")
    assert (player.scene, scene.armed) == (scene, None)
    player.key("escape")
    assert "Briefing" in player.controls


def test_every_tip_of_a_sheet_can_be_reached_by_keys(player):
    fight(player, "A . . X")
    player.key("i", "f2")
    reached = set()
    for _ in player.controls:
        player.key("tab")
        reached.add(player.scene.controls.attended.name)
    assert reached >= {name for name, control in player.controls.items() if control.tip} >= {"hp", "figure 0"}


def test_the_numbers_of_a_forecast_are_explained_to_whoever_goes_round_the_panels(player):
    fight(player, "A X")
    player.key("q", "f2")
    assert {"Hit", "Damage", "Counter"} <= {
        control.tip.title for control in player.controls.values() if control.tip
    }


def test_the_encyclopedia_opens_at_what_is_armed_or_under_the_cursor(player):
    scene = fight(player, "A o . X", X="mage")
    topics = [scene.topic()]
    for key in ("right", "q", "3"):
        player.key(key)
        topics.append(scene.topic())
    assert topics == ["ground/soldier", "ground/keg", "ground/mage", f"ground/{scene.armed.power}"]


def test_a_structure_is_marked_as_a_target_until_it_falls(player, monkeypatch):
    scene = fight(player, "A +! +! . X", objective="destroy", seekers=(1,))
    chips = []
    monkeypatch.setattr("game.ui.shapes.chip", lambda canvas, words, *_: chips.append(words))
    player.wait()
    scene.board.change_at(0, (1, 0), Plot("grass", 0))
    scene.timeline.advance(0)
    scene.board.renderer.catch_up()
    player.wait()
    assert chips == ["Target"] * (2 + 1)


def test_the_key_for_the_next_target_finds_structures_too(player):
    scene = fight(player, "A . +! . X", objective="destroy", seekers=(1,))
    player.key("q")
    assert scene.cursor.cell == (2, 0)


def test_after_the_last_level_is_chosen_enter_goes_on_to_the_next_battle(player):
    fight(player, "* . . X", ai="easy", parties={1: [replace(SOLDIER, experience=100)]})
    player.key("e")
    player.press("menu", "Concede", "Concede")
    player.until_in(Debrief)
    while player.controls["onward"].why_not:
        player.key("tab", "return")
    player.key("return")
    assert isinstance(player.scene, Setup)


def test_the_zone_to_hold_shows_over_the_reach_of_a_move(player, monkeypatch):
    scene = fight(player, "A . + . . . . X", objective="hold")
    drawn = []
    monkeypatch.setattr(scene.board, "draw", lambda _, marks, *__, busy: drawn.extend(dict(marks.areas)))
    player.wait()
    assert drawn == ["far", "move", "goal"]


def test_a_sliver_of_a_window_does_not_stop_a_battle_with_a_minimap(player):
    scene = fight(player, "A X" + " ." * 31 + ("\n" + ". " * 33) * 32)
    for size in ((3, 400), (1280, 720)):
        player.resize(size)
    assert player.scene is scene and "minimap" in player.controls


def test_the_whole_landing_zone_is_in_the_clear_while_the_party_is_placed(player):
    player.press("ground", "land")
    player.wait(20)
    board, hints = player.scene.board, player.controls["card"].rect.top - 50
    assert max(board.pixel_of(cell)[1] for cell in player.scene.view.battle.scenario.deploy[1]) < hints
