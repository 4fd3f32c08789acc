"""What the field shows of an order before it is given."""

from pygame import Rect

from game.rules.ground.battle import MarkedAttack
from game.rules.ground.commands import Move, Use
from game.scenes.ground import field_scene
from game.scenes.ground.clearance import clear_place
from game.scenes.ground.throw_arrows import label_place
from tests.scenes.ground import at, click_cell, fight, ledge, units
from tests.traits.making import data

SHOVE = """
spells.shove = { name = "Shove", target = "enemy", range = 1, effects = [{ do = "push", cells = 2 }] }
heroes.mage.spells = ["shove"]
enemies.brute.weapons = ["sword"]
enemies.brute.base = %d
"""


def hint(scene):
    return "".join(run if isinstance(run, str) else run[0] for run in scene._hint(scene.intent))


def shove_at_a_guard(player, base):
    scene = fight(player, "A . . X . .", catalogue=data(SHOVE % base), A="mage", X="brute")
    scene.match._state.battle.units[1].guarding = True
    scene.look_again()
    player.press("shove")
    click_cell(player, (3, 0))
    return scene


def test_a_guards_hit_halts_a_plan_and_says_so_with_the_spell_still_in_hand(player):
    scene = shove_at_a_guard(player, base=100)
    assert [type(command) for command in scene.match.commands] == [Move]
    assert hint(scene) == "A stopped short: X struck on guard. Shove can be given again."
    click_cell(player, (3, 0))
    assert scene.match.commands[-1] == Use(0, "shove", (3, 0))
    assert "stopped" not in hint(scene)


def test_a_guard_that_misses_stops_nothing(player):
    scene = shove_at_a_guard(player, base=15)
    assert [type(command) for command in scene.match.commands] == [Move, Use]


def test_one_click_walks_into_range_and_throws_a_bomb(player):
    scene = fight(player, "A . . . . . X")
    player.press("bomb")
    click_cell(player, (6, 0))
    assert scene.match.commands == [Move(0, (2, 0)), Use(0, "bomb", (6, 0))]
    assert units(player)[1].hp < 40


def test_a_shove_marks_where_it_lands_and_the_card_keeps_off_every_cell_of_it(player):
    scene = ledge(player)
    player.press("bash")
    canvas, board, places = player.app.canvas, scene.board, set()
    for x, y in ((640, 360), (880, 430), (1100, 520)):
        at(player, (2, 1))
        board.camera.pan(640 - x, 360 - y)
        player.point(board.pixel_of((2, 1)))
        player.wait(2)
        assert dict(scene.intent.marks.areas)["landing"] == {(4, 1)}
        card = scene.clear_of(canvas, scene.intent)(scene._card_size)
        assert card.height > 200
        assert not any(card.collidepoint(board.pixel_of((column, 1))) for column in range(1, 5))
        places.add(card.topleft)
    assert len(places) > 1


def test_the_label_of_a_push_keeps_off_a_bystander():
    origin, end = (100, 200), (164, 168)
    usual = label_place(origin, end, [])
    bystander = Rect(0, 0, 60, 60).move_to(center=usual)
    assert not bystander.collidepoint(label_place(origin, end, [bystander]))


def test_a_card_covers_a_panel_sooner_than_a_cell():
    room, cells, panel = Rect(0, 0, 600, 200), [Rect(200, 0, 400, 200)], Rect(0, 0, 100, 200)
    assert clear_place((200, 200), room, cells, [panel]).topleft == (0, 0)


def test_the_heros_card_tells_of_its_conditions(player):
    ledge(player)
    player.wait()
    assert player.controls["tag 0"].tip.title == "Warded"
    assert player.controls["tag 0"].tip.lines[-1] == "2 rounds left"


def test_a_forecast_too_tall_for_the_screen_is_shortened_and_names_once_those_on_marks(
    player, monkeypatch, on_screen
):
    scene = fight(player, ". . . Y .\nA . W X Z\n. . . V .")
    marked = ((3, 0), (3, 1), (3, 2))
    scene.match._state.battle.marked = tuple(MarkedAttack(1, "bomb", cell, (cell,)) for cell in marked)
    scene.look_again()
    player.press("bomb")
    player.point(at(player, (3, 1)))
    words, (_, whole) = on_screen(), scene._card_size
    assert words.count("Left on a mark") == 1 and "Also:" not in words
    monkeypatch.setattr(field_scene, "_ABOVE_THE_BAR", player.app.canvas.area.height - whole)
    player.point(at(player, (0, 0)))
    player.point(at(player, (3, 1)))
    assert "Also:" in on_screen() and scene._card_size[1] < whole
