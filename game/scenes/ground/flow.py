"""The ways into a ground battle's scenes."""

from game.content.ground.catalogue import load_catalogue
from game.content.loaded import LoadedMap
from game.match.billing import picture_of
from game.match.ground import GroundMatch
from game.match.record import Billing
from game.rules.ground.battle import Battle, View
from game.rules.ground.muster import parties_of
from game.rules.ground.scenario import Scenario
from game.scenes.app import App, Scene
from game.scenes.ground.battle import BattleScene
from game.scenes.ground.board import Board
from game.scenes.ground.debrief import Debrief
from game.scenes.ground.deployment import Deployment
from game.scenes.ground.landing import landing
from game.scenes.ground.primer import Primer
from game.scenes.ground.setup import Setup
from game.scenes.ground.spectacle import GroundSpectacle
from game.scenes.session import Session
from game.scenes.stand_in import map_or_stock_art

SECRET = False


def setup(app: App) -> Scene:
    return Setup(app, "normal")


def quick_match(loaded: LoadedMap[Scenario], opponent: str, seed: int) -> GroundMatch:
    return landing(loaded, parties_of(load_catalogue(), loaded.scenario), opponent, seed)


def resume(app: App, session: Session) -> Scene:
    battle: Battle = session.match.view(session.side).battle
    if battle.outcome:
        session.shared.pop("board", None)  # its pictures are a third of the memory in use
        return Debrief(app, session)
    if "board" not in session.shared:
        session.shared["board"] = board_of(app, session.match.billing, battle)
    return (Deployment if battle.deploying else BattleScene)(app, session, session.shared["board"])


def spectacle(app: App, billing: Billing, view: View) -> GroundSpectacle:
    return GroundSpectacle(app, board_of(app, billing, view.battle), view)


def primer(app: App) -> Scene:
    return Primer(app)


def board_of(app: App, billing: Billing, battle: Battle) -> Board:
    tiled = picture_of(billing, "ground", lambda scenario: _same_ground(scenario, battle.scenario))
    return map_or_stock_art(app, tiled, lambda own: Board(own, battle, app.canvas))


def _same_ground(a: Scenario, b: Scenario) -> bool:
    """The same tiles in the same places. Retuned hit points make no difference to the picture."""

    def tiles(scenario: Scenario) -> list[object]:
        plots = scenario.field.plots
        return [
            scenario.field.width,
            *((p.terrain, p.floor, p.tile, p.obstacle and p.obstacle.tile) for p in plots),
        ]

    return tiles(a) == tiles(b)
