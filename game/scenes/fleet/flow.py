"""The ways into a fleet battle's scenes."""

from game.content.loaded import LoadedMap
from game.match.fleet import FleetMatch
from game.match.game_info import picture_of
from game.match.record import GameInfo
from game.render.fleet.sky import Sky
from game.rules.fleet.battle import View
from game.rules.fleet.scenario import SIDES, Scenario
from game.scenes.app import App, Scene
from game.scenes.fallback_art import map_or_stock_art
from game.scenes.fleet import match_setup
from game.scenes.fleet import side_names as names
from game.scenes.fleet.battle import BattleScene
from game.scenes.fleet.debrief import Debrief
from game.scenes.fleet.deployment import Deployment
from game.scenes.fleet.how_to_play import HowToPlay
from game.scenes.fleet.purchase import Purchase
from game.scenes.fleet.replay_view import FleetReplayView
from game.scenes.fleet.setup import Setup
from game.scenes.session import Session
from game.tiled.model import TiledMap
from game.ui.theme import side_name

side_names = names.side_names
SECRET = True
setup, how_to_play = Setup, HowToPlay


def quick_match(loaded: LoadedMap[Scenario], opponent: str, seed: int) -> FleetMatch:
    return match_setup.new_match(loaded, opponent, seed)


def audience(view: View) -> tuple[int, ...]:
    """The fighting is shown from the public view."""
    return SIDES if view.battle.stage == "turn" else (view.side,)


def name_of(view: View) -> str:
    return side_name(view.side)


def resume(app: App, session: Session) -> Scene:
    view: View = session.match.view(session.side)
    battle = view.battle
    if battle.outcome:
        return Debrief(app, session)
    if battle.stage == "purchase" and battle.turn == view.side:
        return Purchase(app, session)
    if "map" not in session.shared:
        session.shared["map"] = map_of(app, session.match.info, view)
    return (BattleScene if battle.stage == "turn" else Deployment)(app, session, session.shared["map"])


def replay_view(app: App, info: GameInfo, view: View) -> FleetReplayView:
    return FleetReplayView(map_of(app, info, view), view)


def map_of(app: App, info: GameInfo, view: View) -> TiledMap | None:
    """If its picture can still be had. Otherwise the player is told that stock art stands in."""
    scenario = view.battle.scenario

    def tried(tiled: TiledMap | None) -> TiledMap | None:
        Sky(tiled, scenario)
        return tiled

    return map_or_stock_art(
        app, picture_of(info, "fleet", lambda own: own.terrain == scenario.terrain), tried
    )
