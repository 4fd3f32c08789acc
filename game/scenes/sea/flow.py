"""The ways into the chart's scenes."""

from game.content.loaded import LoadedMap
from game.match.billing import picture_of
from game.match.record import Billing
from game.match.sea import SeaMatch
from game.rules.sea.chart import Chart
from game.rules.sea.scenario import Scenario
from game.rules.sea.world import View
from game.scenes.app import App, Scene
from game.scenes.sea.board import Board
from game.scenes.sea.chart_scene import ChartScene
from game.scenes.sea.debrief import Debrief
from game.scenes.sea.departure import departure
from game.scenes.sea.duel_scene import DuelScene
from game.scenes.sea.primer import Primer
from game.scenes.sea.setup import Setup
from game.scenes.sea.spectacle import SeaSpectacle
from game.scenes.session import Session
from game.scenes.stand_in import map_or_stock_art
from game.scenes.theatres import HOTSEAT

SECRET = True


def setup(app: App) -> Scene:
    return Setup(app)


def quick_match(loaded: LoadedMap[Scenario], opponent: str, seed: int) -> SeaMatch:
    rivals = () if opponent == HOTSEAT else loaded.scenario.sides[1:]
    return departure(loaded, dict.fromkeys(rivals, opponent), seed)


def resume(app: App, session: Session) -> Scene:
    view: View = session.match.view(session.side)
    if view.world.outcome:
        return Debrief(app, session)
    board = own_board(app, session, session.match.billing, view)
    return (DuelScene if view.world.fight else ChartScene)(app, session, board)


def own_board(app: App, session: Session, billing: Billing, view: View) -> Board:
    """One for each person, so that no camera, clock or cloud passes from one to the next."""
    if "board" not in session.private:
        session.private["board"] = board_of(app, billing, view)
    board: Board = session.private["board"]
    if (last := session.shared.get("board", board)) is not board:
        last.stage.rest()
    session.shared["board"] = board
    return board


def spectacle(app: App, billing: Billing, view: View) -> SeaSpectacle:
    return SeaSpectacle(app, board_of(app, billing, view))


def primer(app: App) -> Scene:
    return Primer(app)


def board_of(app: App, billing: Billing, view: View) -> Board:
    tiled = picture_of(billing, "sea", lambda scenario: _agrees(view.world.chart, scenario.chart))
    return map_or_stock_art(app, tiled, lambda own: Board(view, own, app.canvas))


def _agrees(known: Chart, whole: Chart) -> bool:
    """As far as it has been explored."""
    same_size = (known.width, known.height) == (whole.width, whole.height)
    return same_size and all(known.terrain(cell) in (None, whole.terrain(cell)) for cell in known.cells())
