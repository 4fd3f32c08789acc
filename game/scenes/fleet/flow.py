"""The ways into a fleet battle's scenes."""

from game.content.loaded import LoadedMap
from game.match.billing import picture_of
from game.match.fleet import FleetMatch
from game.match.record import Billing
from game.rules.fleet.battle import View
from game.rules.fleet.scenario import Scenario
from game.scenes.app import App, Scene
from game.scenes.fleet import muster
from game.scenes.fleet.battle import BattleScene
from game.scenes.fleet.debrief import Debrief
from game.scenes.fleet.deployment import Deployment
from game.scenes.fleet.primer import Primer
from game.scenes.fleet.purchase import Purchase
from game.scenes.fleet.setup import Setup
from game.scenes.fleet.spectacle import FleetSpectacle
from game.scenes.session import Session
from game.tiled.model import TiledMap

SECRET = True


def setup(app: App) -> Scene:
    return Setup(app)


def quick_match(loaded: LoadedMap[Scenario], opponent: str, seed: int) -> FleetMatch:
    return muster.new_match(loaded, muster.usual_factions(), opponent, seed)


def resume(app: App, session: Session) -> Scene:
    view: View = session.match.view(session.side)
    battle = view.battle
    if battle.outcome:
        return Debrief(app, session)
    if battle.stage == "purchase" and battle.turn == view.side:
        return Purchase(app, session)
    if "map" not in session.shared:
        session.shared["map"] = map_of(session.match.billing, view)
    return (BattleScene if battle.stage == "turn" else Deployment)(app, session, session.shared["map"])


def spectacle(app: App, billing: Billing, view: View) -> FleetSpectacle:
    return FleetSpectacle(map_of(billing, view), view)


def primer(app: App) -> Scene:
    return Primer(app)


def map_of(billing: Billing, view: View) -> TiledMap | None:
    return picture_of(billing, "fleet", lambda scenario: scenario.terrain == view.battle.scenario.terrain)
