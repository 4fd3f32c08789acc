"""The ways into the gauntlet's scenes."""

from game.match.record import GameInfo
from game.rules.gauntlet.run import PLAYER, View
from game.rules.gauntlet.ship import ending_of
from game.scenes.app import App, Scene
from game.scenes.duel.how_to_play import HowToPlay
from game.scenes.gauntlet.debrief import GauntletDebrief
from game.scenes.gauntlet.duel_scenes import GauntletChoosing, GauntletDuel
from game.scenes.gauntlet.how_to_play import HowToRun
from game.scenes.gauntlet.replay_view import GauntletReplayView
from game.scenes.gauntlet.road_scene import Road
from game.scenes.gauntlet.setup import GauntletSetup
from game.scenes.session import Session
from game.words import tr

SECRET = False
setup = GauntletSetup


def audience(view: View) -> tuple[int, ...]:
    return (PLAYER,)


def side_names(view: View) -> dict[int, str]:
    return {}


def name_of(view: View) -> str:
    return tr(view.scenario.attacker.combatant.name)


def how_to_play(app: App) -> Scene:
    in_a_duel = any(isinstance(scene, GauntletChoosing | GauntletDuel) for scene in app.scenes)
    return HowToPlay(app) if in_a_duel else HowToRun(app)


def resume(app: App, session: Session) -> Scene:
    view: View = session.match.view(PLAYER)
    if view.run.phase == "duel":
        return (GauntletDuel if view.duel else GauntletChoosing)(app, session)
    return (GauntletDebrief if ending_of(view) else Road)(app, session)


def replay_view(app: App, info: GameInfo, view: View) -> GauntletReplayView:
    return GauntletReplayView(view)
