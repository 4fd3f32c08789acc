"""The ways into a quick duel's scenes."""

from game.match.record import GameInfo
from game.rules.duel.quick import SIDES, View
from game.scenes.app import App, Scene
from game.scenes.duel.choosing import Choosing
from game.scenes.duel.duel_scene import QuickDuelScene
from game.scenes.duel.how_to_play import HowToPlay
from game.scenes.duel.replay_view import DuelReplayView
from game.scenes.duel.setup import Setup
from game.scenes.session import Session
from game.ui.theme import side_name

SECRET = True
setup, how_to_play = Setup, HowToPlay


def audience(view: View) -> tuple[int, ...]:
    """A last card is no secret: it is played before the other side has anything more to decide."""
    last_card = view.duel is not None and len(view.duel.unplayed(view.side)) <= 1
    return SIDES if last_card or view.scenario.entrant(view.side).combatant.face_up else (view.side,)


def side_names(view: View) -> dict[int, str]:
    return {}


def name_of(view: View) -> str:
    return side_name(view.side)


def resume(app: App, session: Session) -> Scene:
    return (QuickDuelScene if session.match.view(session.side).duel else Choosing)(app, session)


def replay_view(app: App, info: GameInfo, view: View) -> DuelReplayView:
    return DuelReplayView(view)
