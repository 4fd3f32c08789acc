"""The stops of the sea's tour that lie ashore: the port's tabs, the town, technology and diplomacy."""

from game.rules.sea.diplomacy.treaty import peace
from game.scenes.sea.port.harbour import TABS
from game.scenes.sea.realm.diplomacy import DiplomacyScreen
from game.scenes.sea.realm.offer import OfferPrompt
from game.scenes.sea.realm.research import ResearchScreen
from game.scenes.sea.realm.town import TownScreen
from tests.scenes.port_calls import HOME, Call, opening
from tests.scenes.test_realm import Audience, realm


def stops(player):
    call = Call(player, by_keys=False)
    call.at(opening(ships=("frigate", "sloop")))
    call.press("buy 5 fish")
    for tab in TABS:
        call.press(tab)
        yield
    audience = Audience(player, by_keys=False)
    audience.open(realm(), TownScreen, HOME)
    yield
    for shelf, item in (("troops", "militia"), ("ships", "sloop"), ("artillery", "catapult")):
        audience.press(shelf, f"make {item}")
        yield
    for shelf in ("buildings", "guilds"):
        audience.press(shelf)
        yield
    audience.open(realm(), ResearchScreen)
    yield
    audience.open(realm(), DiplomacyScreen)
    yield
    state = realm(at_war=True)
    state.world.turn, state.world.offer = 2, peace(1, 2)
    audience.open(state)
    player.until_in(OfferPrompt)
    yield
