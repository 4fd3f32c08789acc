from game.content.folders import home
from game.match.replay import Replay
from game.rules.sea.commands import Commission, EndTurn
from game.scenes.hand_over import Cover
from game.scenes.replay_viewer import ReplayViewer
from game.scenes.sea.chart_scene import ChartScene
from tests.scenes.sailor import Sailor
from tests.scenes.test_chart import EASY
from tests.sea.contests import LANE, SOUND, Contest, eventful_sound


def test_a_warship_is_sent_raiding_by_its_button_after_a_declaration_of_war():
    game = Contest(SOUND.replace("1", "x").replace("2", "1").replace("x", "2"), at_war=False)
    game.alter("h", side=2, lane=(LANE, (0, 0)))
    frigate = game.move(game.at(5, 3), LANE)
    sailor = Sailor().embark(game, EASY)
    sailor.press(f"ship {frigate.id}", "raid", "Declare war")
    sailor.until_orders()
    assert sailor.world.ship(frigate.id).raiding


def test_the_ledger_hires_a_privateer_and_leads_back_to_the_chart():
    game = eventful_sound()
    sailor = Sailor().embark(game, EASY)
    sailor.press("free ports", "privateer 2")
    assert sailor.match.steps[-1].command == Commission(2)
    sailor.press(f"contract {game.town('i').id}")
    assert isinstance(sailor.scene, ChartScene)


def pictures_of_the_victim(patron):
    """Three people play a round. Then side 1 looks at the chart, the log, the ledger and the replay."""
    game = Contest(SOUND.replace("...s.f", "t..s.f"), at_war=False, objective="capitals")
    sailor = Sailor().embark(game)
    for side in (1, 2, 3):
        sailor.take_over()
        if side == patron:
            sailor.press("free ports", "privateer 1", "leave")
        sailor.scene.give(EndTurn())
    sailor.take_over()
    sailor.until_orders()
    sailor.wait()
    assert sailor.world.town(game.town("h").id).cut
    pictures = [sailor.pixels()]
    for way, back in (("log", "escape"), ("free ports", "escape")):
        sailor.press(way)
        pictures.append(sailor.pixels())
        sailor.key(back)
    sailor.app.saver.finish()
    viewer = ReplayViewer(
        sailor.app, Replay(max(home().rglob("*.starsave"), key=lambda path: path.stat().st_mtime_ns))
    )
    sailor.app.push(viewer)
    sailor.wait()
    assert isinstance(sailor.scene, Cover)
    sailor.press("ready")
    sailor.until(lambda: not viewer.playing)
    sailor.app.notices.clear()
    assert viewer.sides == [1] and Commission(1) in sailor.match.commands
    assert viewer.replay.view(viewer.position, 1).world.town(game.town("h").id).cut
    return [*pictures, sailor.pixels()]


def test_on_a_shared_screen_the_victim_sees_the_same_whoever_pays_a_privateer():
    one, other = pictures_of_the_victim(2), pictures_of_the_victim(3)
    assert [first == second for first, second in zip(one, other, strict=True)] == [True] * len(one)
    assert len(set(one)) == len(one)
