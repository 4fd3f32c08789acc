"""The stops of the sea's tour that lie ashore: the port's tabs, the town, technology and diplomacy."""

from msgspec.structs import replace

from game.rules.sea.diplomacy.treaty import Price, peace, tribute
from game.rules.sea.fog import take_note
from game.rules.sea.sailing.ship import Stowed
from game.scenes.sea.port.harbour import TABS
from game.scenes.sea.realm.diplomacy import DiplomacyScreen
from game.scenes.sea.realm.offer import OfferPrompt
from game.scenes.sea.realm.research import ResearchScreen
from game.scenes.sea.realm.town import TownScreen
from tests.scenes.port_calls import HOME, Call, opening
from tests.scenes.test_realm import Audience, feud, realm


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
    for category, item in (("troops", "militia"), ("ships", "sloop"), ("artillery", "catapult")):
        audience.press(category, f"make {item}")
        yield
    for category in ("buildings", "guilds"):
        audience.press(category)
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
    yield from _seasoned_ship(call)
    yield from _busy_realm(audience)


def _seasoned_ship(call):
    state = opening(gold=12_345)
    ship = state.world.fleet(1)[0]
    ship.durability, ship.cargo = 3, dict.fromkeys(state.world.catalogue.goods, 1)
    ship.cards += (Stowed("chain_shot", 0), Stowed("drakes_breath", 1))
    ship.captain = replace(ship.captain, experience=state.world.catalogue.tuning.fight.ranks[1])
    call.at(state, "captain")
    call.press("equip linstock", "equip ledger", "learn gunnery", "captain")
    yield
    call.press("cards", "card 0")
    yield
    for town, tab in ((None, "captain"), (HOME, "market")):
        state = opening()
        ship = state.world.fleet(1)[0]
        ship.cell, ship.durability = (5, 3), 2
        call.at(state, tab, town)
        yield


def _busy_realm(audience):
    state = realm(gold=5000)
    world = state.world
    world.factions[1].golden_age = 7
    standing = ("palace", "market", "lighthouse", "walls", "granary", "barracks", "foundry", "tavern")
    queue = ("frigate", "militia", "engineer", "galleon", "catapult", "workshop")
    world.put_town(replace(world.town(HOME), citizens=8, buildings=standing, queue=queue))
    take_note(world, 1, [(world.town(HOME).cell, 3)])
    audience.open(state, TownScreen, HOME)
    audience.press("buildings")
    yield
    audience.press("technology", "research masonry", "research drill")
    yield
    audience.open(realm(), DiplomacyScreen)
    audience.press("war", "Declare war")
    yield
    audience.open(feud(), DiplomacyScreen)
    yield
    audience.press("peace", "town +1", "resource +1", "ask")
    yield
    state = realm()
    state.world.turn, state.world.offer = 2, tribute(1, 2, Price(1, 300, 1, "iron"))
    audience.open(state)
    audience.player.until_in(OfferPrompt)
    yield
