"""The ways into a campaign's scenes."""

from game.content.loaded import LoadedMap
from game.match.campaign import CampaignMatch, new_campaign
from game.match.record import GameInfo
from game.match.voyages import feats_so_far
from game.rules.campaign.story import CampaignScenario
from game.rules.campaign.war import View
from game.scenes.app import App, Scene
from game.scenes.campaign import side_names as names
from game.scenes.campaign import wording
from game.scenes.campaign.auto_resolve import AutoResolve, is_delegated
from game.scenes.campaign.battles import FieldBattle, FieldDeployment, OrbitBattle, OrbitDeployment
from game.scenes.campaign.boards import put_away_the_unseen
from game.scenes.campaign.bout import BoutHand, BoutTable
from game.scenes.campaign.briefing import Briefing
from game.scenes.campaign.cards import Card
from game.scenes.campaign.chart import Chart
from game.scenes.campaign.chart_duel import Duel
from game.scenes.campaign.choice import ChoicePage
from game.scenes.campaign.chronicle import Chronicle
from game.scenes.campaign.company import Camp
from game.scenes.campaign.debrief import Debrief
from game.scenes.campaign.how_to_play import HowToPlay
from game.scenes.campaign.replay_view import CampaignReplayView
from game.scenes.campaign.screens import screen_of
from game.scenes.campaign.seats import rivals_of
from game.scenes.campaign.setup import Setup
from game.scenes.logbook.voyage_end import VoyageEnd
from game.scenes.session import Session
from game.scenes.theatres import flow_of
from game.scenes.voyage.how_to_play import HowToPlay as VoyageHelp
from game.scenes.voyage.route_scene import RouteScene

side_names = names.side_names
SECRET = True
setup = Setup

_PAGES = {
    "card": Card,
    "choice": ChoicePage,
    "briefing": Briefing,
    "debrief": Debrief,
    "camp": Camp,
    "route": RouteScene,
    "end": Chronicle,
}


def quick_match(loaded: LoadedMap[CampaignScenario], opponent: str, seed: int) -> CampaignMatch:
    feats = feats_so_far(loaded.scenario.story.script)
    return new_campaign(loaded, rivals_of(loaded.scenario, opponent), seed, feats=feats)


def audience(view: View) -> tuple[int, ...]:
    """Both sides of a battle may watch it. Its briefing and its debrief bring news for one alone."""
    screen = screen_of(view)
    on_the_ground = view.field and screen in ("battle", "delegated")
    in_orbit = view.board and screen == "battle" and view.board.battle.stage == "turn"
    return tuple(view.fight.sides) if view.fight and (on_the_ground or in_orbit) else (view.side,)


def name_of(view: View) -> str:
    return wording.faction(view, view.side)


def resume(app: App, session: Session) -> Scene:
    war: View = session.match.view(session.side)
    screen = screen_of(war)
    put_away_the_unseen(session, war)
    if is_delegated(session, war):
        return AutoResolve(app, session)
    if screen == "end" and session.match.one_save:
        return VoyageEnd(app, session)
    if screen in _PAGES:
        return _PAGES[screen](app, session)
    if screen == "chart":
        assert war.chart
        return (Duel if war.chart.world.fight else Chart)(app, session, war)
    if war.bout:
        return (BoutTable if war.bout.duel else BoutHand)(app, session)
    if war.field:
        placing = war.field.battle.deploying and not war.field.battle.outcome
        return (FieldDeployment if placing else FieldBattle)(app, session, war)
    assert war.board
    fighting = war.board.battle.stage == "turn" or war.board.battle.outcome
    return (OrbitBattle if fighting else OrbitDeployment)(app, session, war)


def replay_view(app: App, info: GameInfo, view: View) -> CampaignReplayView:
    return CampaignReplayView(app, view)


def how_to_play(app: App) -> Scene:
    """In a battle it is that theatre's."""
    war: View | None = app.session.match.view(app.session.side) if app.session else None
    if war and war.fight:
        return flow_of(war.progress.theatre_of(war.fight.battle)).how_to_play(app)
    if war and war.progress.crossing:
        return VoyageHelp(app)
    return flow_of("duel").how_to_play(app) if war and war.chart and war.chart.world.fight else HowToPlay(app)
