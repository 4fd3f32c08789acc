from game.content.folders import home
from game.content.gauntlet.results import read_results
from game.scenes.gauntlet.debrief import GauntletDebrief
from game.scenes.gauntlet.duel_scenes import GauntletChoosing
from game.scenes.gauntlet.road_scene import Road
from game.scenes.session import begin
from tests.scenes.tours.gauntlet import play_until, well_found


def test_a_reward_is_chosen_the_last_foe_is_fought_and_the_result_is_kept(player):
    match = well_found(beaten=6)
    play_until(match, lambda run: run.phase == "reward")
    prize = match.view(1).run.cards_offered[0]
    player.app.prefer(pace="instant")
    begin(player.app, match)
    player.wait()
    player.key("e", "1", "e")
    assert isinstance(player.scene, Road)
    player.press("card 2", "sail on")
    assert isinstance(player.scene, GauntletChoosing) and match.view(1).run.ship.hold[1] == prize
    player.until(lambda: player.scene.awaits_orders)
    player.key("1", "3", "4", "e")
    table = player.scene.table
    while not table.reporting:
        player.until(lambda: table.awaits_card or table.reporting)
        if table.awaits_card:
            player.press(next(name for name in player.controls if name.startswith("card ")))
    (kept,) = read_results().best
    assert (kept.ending, kept.beaten, kept.modded) == ("cleared", 8, False)
    player.wait()
    player.key("e")
    assert isinstance(player.scene, GauntletDebrief) and read_results().best == [kept]


def test_a_gauntlet_that_is_left_is_continued(player):
    player.press("duel", "gauntlet", "mei", "begin")
    view = player.scene.view
    player.key("escape")
    player.press("Leave to the title", "continue")
    player.until_in(Road)
    assert player.scene.view == view and view.run.ship.captain == "mei"


def test_a_result_that_cannot_be_written_is_told_of(player):
    home().mkdir(parents=True, exist_ok=True)
    (home() / "gauntlets").write_text("")
    match = well_found(beaten=7)
    play_until(match, lambda run: run.beaten == 8)
    begin(player.app, match)
    assert isinstance(player.scene, GauntletDebrief)
    assert "could not be kept" in str(player.app.notices)
