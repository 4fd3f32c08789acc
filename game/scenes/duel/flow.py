"""The ways into a quick duel's scenes."""

from game.match.record import GameInfo
from game.rules.duel.quick import View
from game.scenes.app import App, Scene
from game.scenes.duel.choosing import Choosing
from game.scenes.duel.duel_scene import QuickDuelScene
from game.scenes.duel.how_to_play import HowToPlay
from game.scenes.duel.replay_view import DuelReplayView
from game.scenes.duel.setup import Setup
from game.scenes.session import Session

SECRET = True
setup, how_to_play = Setup, HowToPlay


def resume(app: App, session: Session) -> Scene:
    return (QuickDuelScene if session.match.view(session.side).duel else Choosing)(app, session)


def replay_view(app: App, info: GameInfo, view: View) -> DuelReplayView:
    return DuelReplayView(view)
