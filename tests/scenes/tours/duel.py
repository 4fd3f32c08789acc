from game.match.duel import quick_duel
from game.rules.duel.commands import ChooseHand, PlayCard
from game.scenes.duel.report import ReportPopup
from game.scenes.replay_viewer import ReplayViewer
from game.scenes.session import begin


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
    yield from _bluff(player)


def _bluff(player):
    """From the leader's seat, and then from that of the captain who must answer a back."""
    for side in (1, 2):
        match = quick_duel("isolde", "sefa", {}, 3)
        for command in (ChooseHand((1, 2, 4)), ChooseHand((0, 1, 3)), PlayCard(0, True, True))[: side + 1]:
            match.give(command)
        match.seats[3 - side] = "normal"
        player.app.back_to_title()
        begin(player.app, match)
        player.until(lambda: player.scene.table.awaits_card)
        player.wait()
        yield
        player.press("order", *["face down"] * (side == 1))
        player.point(player.pixel_of("card 1"))
        yield
