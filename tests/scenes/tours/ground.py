from msgspec.structs import replace

from game.content.ground.catalogue import load_catalogue
from game.match.ground import SPEC
from game.match.match import Match
from game.rules.ground.builds import as_veteran
from game.rules.ground.muster import open_battle
from game.rules.ground.scenario import Placement
from game.rules.ground.unit import recruit
from game.scenes.ground.debrief import Debrief, LevelChoice
from game.scenes.session import begin
from tests.boards import CATALOGUE, board
from tests.rules.test_morale import garrison
from tests.scenes.ground import at, fight, ledge, settled
from tests.scenes.hints import ask
from tests.scenes.test_traits import meet_traits


def stops(player):
    yield from _setup(player)
    yield from _battle(player)
    yield from _debrief(player)
    yield from _hotseat(player)
    yield from _army(player)
    yield from _morale(player)
    yield from _forecasts(player)
    yield from _traits(player)
    yield from _weather(player)
    yield from _entrance(player)
    yield from _pack_from_a_perk(player)


def _pack_from_a_perk(player):
    stock = load_catalogue()
    apothecary = as_veteran(stock, recruit(stock, "alchemist"), "apothecary", 2)
    fight(player, "* . . X", catalogue=stock, X="knight", parties={1: [apothecary]})
    player.key("e")
    settled(player)
    yield


def _entrance(player):
    scene = fight(player, "A . . X", catalogue=load_catalogue(), A="knight", X="marshal")
    scene.timeline.advance(1.5)
    yield


def _setup(player):
    player.press("ground")
    yield
    player.press("member 2", "dismiss", "member 0", "build", "perk sentinel", "perk shieldmate")
    yield
    player.press("start again", "close", "dismiss", "dismiss")
    yield
    player.press("hire alchemist", "hire mage", "hire knight", "map gull-cove", "hotseat")
    yield
    player.press("easy", "land")


def _battle(player):
    yield
    player.key("e")
    settled(player)
    yield
    for key in ("f1", "i", "e"):
        player.key(key)
        yield
        player.key("escape")
    ask(player)
    yield
    player.key("f4", "t", "c", "up", "left")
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


def _hotseat(player):
    """A field with a minimap, a blast that catches both sides, and a level to choose."""
    veteran = replace(recruit(CATALOGUE, "soldier"), experience=100)
    picture = "\n".join(["* X o Y" + " ." * 29, *[". " * 33] * 32])
    fight(player, picture, parties={1: [veteran]})
    yield
    player.key("e")
    settled(player)
    player.key("q")
    yield
    player.key("3")
    yield
    player.press("menu", "Concede", "Concede")
    player.until_in(Debrief)
    player.press("side 1")
    yield
    player.app.push(
        LevelChoice(player.app, load_catalogue(), lambda: recruit(load_catalogue(), "mage"), print)
    )
    player.wait(30)
    yield
    player.key("escape")


def _army(player):
    """Too many units for a line each in the roster."""
    scenario = board("\n".join([". . . . . . ."] * 4 + [". . . . . . X"])).battle.scenario
    army = tuple(Placement("mage", 1, (x, y)) for x in range(3) for y in range(5))
    battle = open_battle(CATALOGUE, replace(scenario, placements=army + scenario.placements), {}, 1)
    player.app.back_to_title()
    begin(player.app, Match(SPEC, battle, {}, 1))
    player.wait(30)
    yield


def _morale(player):
    """A garrison that wavers, and the debrief after it has broken."""
    state = garrison("A B . . . . .\n. . . . . . .\n. . . X Y Z .\n. . . . . . .", exhausted="XY")
    player.app.back_to_title()
    begin(player.app, Match(SPEC, state, {2: "easy"}, 1))
    player.wait(30)
    yield
    player.key("e", "e")
    player.until_in(Debrief)
    yield


def _traits(player):
    """In the forecast and on the sheet."""
    player.app.back_to_title()
    meet_traits(player)
    player.point(at(player, (2, 1)))
    yield
    player.key("i")
    yield
    player.key("escape")


def _forecasts(player):
    """A fall that may kill, a blast that throws both sides about, and the threat to a walk."""
    player.app.back_to_title()
    ledge(player)
    player.press("bash")
    player.point(at(player, (2, 1)))
    yield
    player.press("unit 1", "thunder_pot")
    player.point(at(player, (7, 2)))
    yield
    player.key("escape", "t")
    player.point(at(player, (3, 4)))
    yield


def _weather(player):
    """Its rule in the objectives and in the forecast, on a rotated field."""
    player.app.back_to_title()
    fight(player, "A . X .\n. 1 . o", A="mage", time_of_day="night", weather="fog")
    player.press("rotate_right")
    player.until(lambda: not player.scene.busy)
    player.press("bolt")
    player.point(at(player, (2, 0)))
    yield
