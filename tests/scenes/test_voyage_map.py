"""The map of a generated sea, by mouse, keys and controller."""

from unittest.mock import patch

import pygame
import pytest

from game.match import files
from game.match.replay import Replay
from game.rules.campaign import cues
from game.rules.campaign.commands import Choose, SailTo
from game.scenes.campaign.briefing import Briefing
from game.scenes.campaign.company import Camp, Quarters
from game.scenes.campaign.training import Training
from game.scenes.dialog import Dialog
from game.scenes.duel.replay_view import DuelReplayView
from game.scenes.replay_viewer import ReplayViewer
from game.scenes.voyage.prospects import standings
from game.scenes.voyage.route_scene import RouteScene
from game.ui.canvas import Canvas
from tests.campaign.crossing import Crossing
from tests.scenes import hints
from tests.scenes.campaigner import ready
from tests.scenes.pad import PadPlayer
from tests.scenes.voyager import embark, lie_before, rig, stop_of


@pytest.fixture(autouse=True)
def no_islands(monkeypatch):
    """Painting them takes most of a test's time. The tour has them."""
    monkeypatch.setattr("game.scenes.voyage.archipelago.Archipelago.draw", lambda *_: None)


def words_on_screen(player):
    player.app.changes += 1
    with patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text:
        player.wait()
    return " ".join(call.args[1] for call in text.call_args_list)


@pytest.mark.parametrize(
    ("lead", "expected"),
    [(0, "lost called lost lost open lost ahead"), (1, "open called open ahead open ahead ahead")],
)
def test_a_stop_fades_when_the_days_in_hand_no_longer_reach_it(lead, expected):
    game = Crossing()
    assert game.stops[1].onward == (4,)
    rig(game, track=(1,), lead=lead)
    assert standings(game.view.progress) == expected.split()


def test_a_stops_card_has_the_numbers_with_which_its_battle_opens(player):
    def rigged():
        game = Crossing()
        game.happen(cues.Reward(relics=("gun",)), cues.Strengthen(forces=60, levels=1))
        return game

    game, cards = rigged(), {}
    embark(player, game)
    for kind in ("landing", "duel", "orbit"):
        player.point(player.pixel_of(f"stop {stop_of(game, kind)}"))
        cards[kind] = words_on_screen(player), set(player.controls)
    assert not game.passage.track and all("+40 gold" in words for words, _ in cards.values())
    (ashore := rigged()).call_at("landing")
    assert f"{len(ashore.state.field.fighters(2))} enemies" in cards["landing"][0]
    assert f"{len(ashore.state.fight.batteries)} salvos" in cards["landing"][0]
    (afloat := rigged()).call_at("duel")
    assert f"hull {afloat.state.bout.scenario.defender.combatant.durability} " in cards["duel"][0]
    assert {"model 2 poker", "model 1 narwhal"} <= cards["orbit"][1] and "×2" in cards["orbit"][0]


def test_the_briefing_for_orbit_shows_the_fleet_that_the_map_showed(player):
    game = Crossing()
    embark(player, game)
    lie_before(player, game, stop := stop_of(game, "orbit"))
    player.press(f"stop {stop}", "sail")
    player.until_in(Briefing)
    assert "unseen" not in words_on_screen(player) and "model 2 poker" in player.controls


def test_the_mouse_chooses_and_confirms_and_is_warned_of_the_last_day(player):
    game = Crossing()
    rig(game, track=(1, 4), lead=1)
    scene = embark(player, game)
    assert game.stops[3].kind == "port"
    player.press("stop 0", "stop 0")
    assert "sail" not in player.controls and "out of reach" in words_on_screen(player)
    player.press("stop 3")
    assert player.scene is scene and scene.chosen == 3
    player.press("stop 3")
    assert isinstance(player.scene, Dialog)
    player.key("return")
    assert (player.scene, game.passage.lead) == (scene, 1)
    berth = scene.sea.ship
    player.press("sail", "Sail all the same")
    player.wait(5)
    assert player.scene is scene and scene.sea.ship != berth
    ready(player, Camp)
    assert "Set sail" in words_on_screen(player)
    player.press("hire knight", "onward")
    ready(player, RouteScene)
    assert (game.passage.track[-1], game.passage.lead, len(game.company.party)) == (3, 0, 3)
    player.point(player.pixel_of("stop 6"))
    assert "catch you here" in words_on_screen(player).replace("  ", " ")


def test_keys_take_a_perk_at_sea_follow_a_hint_and_sail(player):
    game = Crossing()
    embark(player, game)
    assert hints.ask(player).startswith("Sail to") and hints.advised(player) == SailTo(player.scene.chosen)
    game.happen(cues.Reward(experience=150))
    lie_before(player, game, stop_of(game, "port"))
    player.key("k")
    assert isinstance(player.scene, Training)
    player.press(
        next(
            name for name, one in player.controls.items() if "perk" in name and one.press and not one.why_not
        )
    )
    assert game.company.party[0].character.level == 2 and game.company.gold == 100
    player.key("escape", "c")
    assert isinstance(player.scene, Quarters)
    while not isinstance(player.scene, RouteScene):
        player.key("escape")
    player.click((5, 300), pygame.BUTTON_RIGHT)
    player.key("right", "e")
    assert game.passage.stops == 0
    player.key("return", "e")
    assert game.passage.stops == 1


def test_a_controller_sails_and_gives_up_behind_a_question():
    player, game = PadPlayer(), Crossing()
    player.tap("down")
    rig(game, track=(0,))
    embark(player, game)
    player.press("stop 3")
    assert game.passage.track == (0,)
    player.tap("a", "a")
    ready(player, Camp)
    player.tap("y")
    ready(player, RouteScene)
    player.tap("b")
    player.press("Give up")
    assert not game.state.progress.outcome
    player.press("Give up")
    assert game.state.progress.outcome.reason == "concession"
    player.app.saver.finish()


def test_a_replay_shows_the_answer_the_course_and_the_duel(player, tmp_path):
    game = Crossing()
    game.happen(cues.Choice(title="Wreck", answers=(cues.Answer(text="Board"), cues.Answer(text="Pass"))))
    game.match = type(game.match)(game.match.spec, game.state, {2: "normal"}, 1)
    game.give(Choose(1), SailTo(stop_of(game, "duel")))
    files.write(tmp_path / "sea.replay", files.document("replay", game.match.record()))
    player.app.push(viewer := ReplayViewer(player.app, Replay(tmp_path / "sea.replay")))
    assert all(words in words_on_screen(player) for words in ("Wreck", "Board", "Pass"))
    sea = viewer.replay_view.inner.sea
    berth = sea.ship
    player.until(lambda: sea.ship != berth)
    player.until(lambda: not viewer.busy)
    assert isinstance(viewer.replay_view.inner, DuelReplayView)
