from game.scenes.duel.report import ReportPopup
from game.scenes.replay_viewer import ReplayViewer


def stops(player):
    player.press("duel", "kraken 2")
    yield
    player.key("f1")
    yield
    player.key("escape", "e")
    player.until(lambda: player.scene.awaits_orders)
    player.key("1", "2", "4")
    yield
    player.key("e")
    table = player.scene.table
    while True:
        player.until(lambda: table.awaits_card or table.reporting)
        if table.reporting:
            break
        card = next(name for name in player.controls if name.startswith("card "))
        player.point(player.pixel_of(card))
        yield
        player.press(card)
    yield
    player.app.push(ReportPopup(player.app, table.view.duel, 2))
    yield
    player.key("escape")
    player.app.saver.finish()
    player.key("escape")
    player.press("replays")
    player.key("return")
    player.until_in(ReplayViewer)
    yield
