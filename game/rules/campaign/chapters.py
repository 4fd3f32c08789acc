"""The course of the story: from chapter to chapter, and within one from battle to chart to battle."""

from game.rules.campaign.advantages import leave_behind
from game.rules.campaign.arrivals import vessels_of
from game.rules.campaign.battles import check_forces, claim, open_scripted, settle
from game.rules.campaign.company import Company, Member
from game.rules.campaign.cues import Line
from game.rules.campaign.effects import bring_about, end_war, win_chart
from game.rules.campaign.events import ChapterBegan
from game.rules.campaign.fortunes import enlist
from game.rules.campaign.nesting import battle_pending
from game.rules.campaign.play import Play
from game.rules.campaign.pursuit import enter_sea, is_across, pursuers_strike, sight_sea
from game.rules.campaign.script import FOE, PLAYER
from game.rules.campaign.seafaring import keep_flags_flying, lay_up, put_to_sea
from game.rules.campaign.story import CampaignScenario
from game.rules.campaign.triggers import fire_triggers
from game.rules.campaign.verdicts import is_lost
from game.rules.campaign.war import Fight, Progress, Scene, State
from game.rules.core.contract import Outcome
from game.rules.core.dice import Dice
from game.rules.fleet.register import register_of
from game.rules.ground.muster import Party
from game.rules.sea.goals import LAST_AFLOAT
from game.rules.sea.world import World
from game.words import tr_later

_NOBODY_TO_SEND = Line("", tr_later("The company has nothing to send, and sails past."))


def open_campaign(scenario: CampaignScenario, seed: int, party: Party = ()) -> State:
    """A `party` takes the place of the script's."""
    story, first = scenario.story, next(iter(scenario.story.script.chapters))
    progress = Progress(
        story=story, difficulty=scenario.difficulty, chapter_id=first, scene=Scene(), feats=scenario.feats
    )
    muster, companies = story.script.company, {}
    for side in range(1, story.factions + 1) if story.conquest else [PLAYER]:
        company = companies[side] = Company(
            gold=muster.gold * progress.terms.gold // 100,
            party=tuple(map(Member, party)),
            faction=muster.faction,
            fleet=vessels_of(register_of(scenario.models), muster.fleet),
            ship=muster.ship,
        )
        for recruit in () if party else muster.party:
            enlist(story.ground_data, company, recruit)
    state = State(
        progress=progress,
        charts=scenario.charts,
        models=scenario.models,
        companies=companies,
        dice=Dice.seeded(seed),
    )
    play = Play(state)
    _begin_chapter(play, first)
    advance(play)
    return state


def advance(play: Play) -> None:
    """After every command: until somebody has something to read or to decide."""
    while not play.progress.outcome and _step(play):
        pass
    keep_flags_flying(play.state)


def _step(play: Play) -> bool:
    state, progress = play.state, play.progress
    if state.fight:
        return _step_in_battle(play, state.fight)
    if progress.pages or progress.camp:
        return False
    if progress.queue:
        _come_to_battle(play, progress.queue[0])
    elif progress.stage == "opening":
        _set_sail(play)
    elif progress.stage == "route":
        return _step_on_route(play)
    elif progress.stage == "chart":
        assert state.world
        return fire_triggers(play, None) or _judge_chart(play, state.world)
    elif progress.stage == "closing":
        progress.stage = "epilogue"
        if progress.chapter.debrief or state.world:
            play.show("chapter_won", progress.chapter.debrief, progress.chapter.title)
    elif progress.stage == "epilogue":
        progress.stage = "over"
        bring_about(play, None, progress.chapter.epilogue, PLAYER)
    elif progress.sequel:
        _begin_chapter(play, progress.sequel)
    else:
        end_war(play, PLAYER, "ending")
    return True


def _set_sail(play: Play) -> None:
    progress = play.progress
    progress.stage = "route" if progress.crossing else "chart"
    if progress.crossing:
        enter_sea(play)
    elif scenario := play.state.charts.get(progress.chapter.chart):
        put_to_sea(play, scenario)
    else:
        win_chart(play)


def _step_on_route(play: Play) -> bool:
    if is_across(play.progress):
        win_chart(play)
    elif play.progress.passage.lead < 0:
        bring_about(play, None, pursuers_strike(play), PLAYER)
    else:
        return False
    return True


def _come_to_battle(play: Play, battle: str) -> None:
    """On a route there is no camp to find forces in, unless the battle must be won."""
    state, progress, plan = play.state, play.progress, play.progress.plan(battle)
    unready = check_forces(progress, register_of(state.models), state.companies[PLAYER], battle)
    if unready and plan.optional and progress.stage == "route":
        progress.queue = progress.queue[1:]
        play.show("talk", (_NOBODY_TO_SEND,))
    elif plan.camp or unready:
        progress.camp = True
    else:
        open_scripted(play)


def _step_in_battle(play: Play, fight: Fight) -> bool:
    state = play.state
    if fight.settled:
        if play.progress.pages:
            return False
        state.fight, state.field, state.board, state.bout, state.integrity = None, None, None, None, {}
    elif not fire_triggers(play, fight):
        if not isinstance(outcome := battle_pending(state), Outcome):
            return False
        settle(play, fight, outcome)
    return True


def _begin_chapter(play: Play, name: str) -> None:
    progress = play.progress
    lay_up(play.state)
    for company in play.state.companies.values():
        leave_behind(company)
    progress.strengthened = tuple(one for one in progress.strengthened if one.battle)
    progress.chapter_id, progress.stage = name, "opening"
    sight_sea(progress)
    play.tell(ChapterBegan(name), *play.events)
    chapter = progress.chapter
    progress.scene = Scene(objective=chapter.objective)
    progress.queue, progress.goals, progress.sequel = chapter.opening, chapter.win, chapter.next
    if chapter.briefing or len(progress.script.chapters) > 1:
        play.show("chapter", chapter.briefing, chapter.title)
    bring_about(play, None, chapter.prologue, PLAYER)


def _judge_chart(play: Play, world: World) -> bool:
    """True if anything came of it."""
    progress, outcome = play.progress, world.outcome
    if progress.story.conquest:
        if outcome:
            end_war(play, outcome.winner, outcome.reason)
        return False
    if is_lost(play, None):
        end_war(play, FOE, outcome.reason if outcome else LAST_AFLOAT)
        return True
    ours = {town.id for town in world.towns_of(PLAYER)}
    if taken := [
        one for one in progress.landmarks.sites if one.town in ours and one.battle not in progress.won
    ]:
        claim(play, taken[0].battle, PLAYER)
    elif outcome or (progress.goals and set(progress.goals) <= set(progress.won)):
        win_chart(play)
    else:
        return False
    return True
