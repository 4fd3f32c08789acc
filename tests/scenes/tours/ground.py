from game.scenes.ground.debrief import Debrief
from tests.scenes.ground import settled


def stops(player):
    yield from _setup(player)
    yield from _battle(player)
    yield from _debrief(player)


def _setup(player):
    player.press("ground")
    yield
    player.press("dismiss", "dismiss", "dismiss")
    yield
    player.press("hire alchemist", "hire mage", "hire knight", "map gull-cove", "hotseat")
    yield
    player.press("easy", "land")


def _battle(player):
    yield
    player.key("e")
    settled(player)
    yield
    for keys in (["f1"], ["i"], ["e"], ["escape"]):
        player.key(*keys)
        yield
        player.key("escape")
    player.key("t", "c", "up", "left")
    yield
    player.key("q")
    yield
    for _ in range(2):
        player.key("e", "e")
        settled(player)
    for slot in "234":
        player.key(slot, "q")
        yield
    player.key("escape", "tab", "q", "f2")
    yield
    player.key("f2", "return")
    settled(player)
    player.key("l")
    yield
    player.key("escape")


def _debrief(player):
    player.press("menu", "Concede")
    yield
    player.press("Concede")
    player.until_in(Debrief)
    yield
