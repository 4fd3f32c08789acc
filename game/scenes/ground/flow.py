"""The ways into a ground battle's scenes."""

from game.content.ground.catalogue import load_catalogue
from game.content.loaded import LoadedMap
from game.match.game_info import picture_of
from game.match.ground import GroundMatch
from game.match.record import GameInfo
from game.rules.ground.battle import Battle, View
from game.rules.ground.muster import parties_of
from game.rules.ground.scenario import SIDES, Scenario
from game.scenes.app import App, Scene
from game.scenes.fallback_art import map_or_stock_art
from game.scenes.ground import side_names as names
from game.scenes.ground.battle import BattleScene
from game.scenes.ground.board import Board
from game.scenes.ground.debrief import Debrief
from game.scenes.ground.deployment import Deployment
from game.scenes.ground.how_to_play import HowToPlay
from game.scenes.ground.match_setup import new_match
from game.scenes.ground.replay_view import GroundReplayView
from game.scenes.ground.setup import Setup
from game.scenes.session import Session
from game.ui.theme import side_name

SECRET = False
setup, how_to_play = Setup, HowToPlay


def quick_match(loaded: LoadedMap[Scenario], opponent: str, seed: int) -> GroundMatch:
    return new_match(loaded, parties_of(load_catalogue(), loaded.scenario), opponent, seed)


def audience(view: View) -> tuple[int, ...]:
    return SIDES


def name_of(view: View) -> str:
    return side_name(view.side)


def side_names(view: View) -> dict[int, str]:
    return names.side_names(view.battle.scenario)


def resume(app: App, session: Session) -> Scene:
    battle: Battle = session.match.view(session.side).battle
    if battle.outcome:
        if board := session.shared.pop("board", None):
            board.renderer.rest()  # its pictures are a third of the memory in use
        return Debrief(app, session)
    if "board" not in session.shared:
        session.shared["board"] = board_of(app, session.match.info, battle)
    return (Deployment if battle.deploying else BattleScene)(app, session, session.shared["board"])


def replay_view(app: App, info: GameInfo, view: View) -> GroundReplayView:
    return GroundReplayView(app, board_of(app, info, view.battle), view)


def board_of(app: App, info: GameInfo, battle: Battle) -> Board:
    tiled = picture_of(info, "ground", lambda scenario: _same_ground(scenario, battle.scenario))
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
