from game.rules.ground.commands import Move
from game.scenes.ground.panel_turns import PanelTurns
from tests.scenes.ground import fight


def editions(turns, seconds, inputs, shown):
    turns.next_frame(seconds)
    return [turns.edition(name, inputs, shown) for name in "ab"]


def test_panels_follow_one_a_frame_unless_there_is_input_or_frames_are_long():
    turns = PanelTurns()
    assert editions(turns, 1 / 60, 0, "first") == [1, 1]
    assert [editions(turns, 1 / 60, 0, "second") for _ in range(4)] == [[1, 1], [2, 1], [2, 2], [2, 2]]
    assert editions(turns, 1 / 60, 1, "third") == [3, 3]
    assert editions(turns, 1 / 10, 1, "fourth") == [4, 4]


def test_soon_after_an_order_is_played_out_the_panels_are_as_if_all_were_laid_out_again(player):
    scene = fight(player, "A . . . X\nB . . . .")
    scene.give(Move(0, (1, 0)))
    while not scene.awaits_orders:
        player.app.frame(1 / 31)
    for _ in range(5):
        player.app.frame(0)
    kept, refusals = player.pixels(), {name: one.why_not for name, one in player.controls.items()}
    player.app.changes += 1
    player.app.frame(0)
    assert refusals == {name: one.why_not for name, one in player.controls.items()}
    assert kept == player.pixels()
