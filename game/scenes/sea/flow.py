"""The ways into the chart's scenes."""

from game.content.loaded import LoadedMap
from game.match.game_info import picture_of
from game.match.record import GameInfo
from game.match.sea import SeaMatch
from game.rules.sea.chart import Chart
from game.rules.sea.scenario import Scenario
from game.rules.sea.world import View
from game.scenes.app import App, Scene
from game.scenes.fallback_art import map_or_stock_art
from game.scenes.sea import wording
from game.scenes.sea.chart.board import Board
from game.scenes.sea.chart_scene import ChartScene
from game.scenes.sea.debrief import Debrief
from game.scenes.sea.duel_scene import DuelScene
from game.scenes.sea.how_to_play import HowToPlay
from game.scenes.sea.match_setup import new_match
from game.scenes.sea.replay_view import SeaReplayView
from game.scenes.sea.setup import Setup
from game.scenes.session import Session
from game.scenes.theatres import ai_seats

SECRET = True
setup, how_to_play = Setup, HowToPlay


def quick_match(loaded: LoadedMap[Scenario], opponent: str, seed: int) -> SeaMatch:
    return new_match(loaded, ai_seats(opponent, *loaded.scenario.sides[1:]), seed)


def audience(view: View) -> tuple[int, ...]:
    """Even a duel is fought over the side's own chart."""
    return (view.side,)


def side_names(view: View) -> dict[int, str]:
    return {}


def name_of(view: View) -> str:
    return wording.faction(view.world, view.side)


def resume(app: App, session: Session) -> Scene:
    view: View = session.match.view(session.side)
    if view.world.outcome:
        return Debrief(app, session)
    board = own_board(app, session, session.match.info, view)
    return (DuelScene if view.world.fight else ChartScene)(app, session, board)


def own_board(app: App, session: Session, info: GameInfo, view: View) -> Board:
    """One for each person, so that no camera, clock or cloud passes from one to the next."""
    if "board" not in session.private:
        session.private["board"] = board_of(app, info, view)
    board: Board = session.private["board"]
    if (last := session.shared.get("board", board)) is not board:
        last.renderer.rest()
    session.shared["board"] = board
    return board


def replay_view(app: App, info: GameInfo, view: View) -> SeaReplayView:
    return SeaReplayView(app, board_of(app, info, view))


def board_of(app: App, info: GameInfo, view: View) -> Board:
    tiled = picture_of(info, "sea", lambda scenario: _agrees(view.world.chart, scenario.chart))
    return map_or_stock_art(app, tiled, lambda own: Board(view, own, app.canvas))


def _agrees(known: Chart, whole: Chart) -> bool:
    """As far as it has been explored."""
    same_size = (known.width, known.height) == (whole.width, whole.height)
    return same_size and all(known.terrain(cell) in (None, whole.terrain(cell)) for cell in known.cells())
