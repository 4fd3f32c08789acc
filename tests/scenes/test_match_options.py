"""Match options and rematches, from the title screen."""

import json

from game.match.spec import PERSON
from game.rules.ground.commands import Concede, Ready
from game.scenes.ground.debrief import Debrief
from game.scenes.start import new_app
from game.ui.theme import side_name


def fill_in(player, control, text):
    player.press(control)
    player.wait()
    player.type(text)
    player.key("return")


def concede(player):
    match = player.app.session.match
    while match.view(1).battle.deploying:
        match.give(Ready())
    match.give(Concede())
    player.scene.look_again()
    player.until_in(Debrief)
    player.wait()


def test_two_friends_agree_on_terms_and_play_a_series(player):
    player.press("ground", "hotseat", "options", "round_limit less", "handicap_2 more", "party_points_1 less")
    fill_in(player, "name_1", "Anna")
    fill_in(player, "seed", "77")
    player.press("close", "land")
    match = player.app.session.match
    battle = match.view(1).battle
    assert (match.seed, side_name(1), battle.scenario.round_limit) == (
        77,
        "Anna",
        match.choices["round_limit"],
    )
    assert len(battle.fighters(1)) < len(battle.fighters(2))
    assert all(unit.hp < unit.build.hp for unit in battle.fighters(2))
    concede(player)
    assert player.controls["series"].tip.lines == ("Anna 0 · Ember 1",)
    player.press("swap")
    assert (side_name(1), side_name(2)) == ("Tideward", "Anna")
    concede(player)
    assert player.controls["series"].tip.lines == ("Tideward 1 · Anna 1",)
    while player.controls["onward"].why_not:  # somebody has a level to gain
        player.press(next(name for name, control in player.controls.items() if control.once))
    player.press("onward")
    assert player.scene.picks.names == {2: "Anna"}
    remembered = new_app().settings.last_choices["ground"]
    assert (remembered["map"], remembered["name_1"], "seed" in remembered) == (
        "ground/mirror.tmx",
        "Anna",
        False,
    )


def test_a_number_out_of_range_is_not_taken(player):
    player.press("fleet", "options")
    for text, why_not in (("99999", "Type a number from 1 to 20000."), ("5", "could bring no ship")):
        fill_in(player, "credits_1", text)
        assert why_not in player.controls["accept"].why_not
        player.press("cancel")
    assert player.controls["reset"].why_not


def test_remembered_choices_that_do_not_fit_a_map_wait_for_one_that_they_do(player, home):
    wishes = {"map": "gone.tmx", "goal": "capitals", "player_4": "hard", "starting_gold_1": {}, "seed": 3}
    (home / "settings.json").write_text(json.dumps({"last_choices": {"sea": wishes}}))
    player.app.remember("duel", {})
    player.press("sea")
    assert "player_4" not in player.scene.picks.choices
    player.press("map four-winds")
    assert player.scene.picks.choices == {"goal": "capitals", "player_4": "hard"}
    player.press("options", "reset", "close")
    assert player.app.settings.last_choices["sea"] == {"map": "gone.tmx"}


def test_a_person_in_the_second_seat_can_fight_at_once(player):
    player.press(
        "fleet", "options", "player_1 more", "player_2 more", "player_2 more", "close", "easy", "quick"
    )
    match = player.app.session.match
    assert (match.seats, match.view(2).battle.stage) == ({1: "easy", 2: PERSON}, "turn")
