"""The ways into a quick duel's scenes."""

from game.match.record import Billing
from game.rules.duel.quick import View
from game.scenes.app import App, Scene
from game.scenes.duel.bout import BoutScene
from game.scenes.duel.choosing import Choosing
from game.scenes.duel.primer import Primer
from game.scenes.duel.setup import Setup
from game.scenes.duel.spectacle import DuelSpectacle
from game.scenes.session import Session

SECRET = True


def setup(app: App) -> Scene:
    return Setup(app)


def resume(app: App, session: Session) -> Scene:
    return (BoutScene if session.match.view(session.side).duel else Choosing)(app, session)


def spectacle(app: App, billing: Billing, view: View) -> DuelSpectacle:
    return DuelSpectacle(view)


def primer(app: App) -> Scene:
    return Primer(app)
