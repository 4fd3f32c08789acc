"""What triggers and rewards bring about."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.rules.campaign import cues
from game.rules.campaign.arrivals import arrive_in_orbit, arrive_on_chart, arrive_on_field, vessels_of
from game.rules.campaign.circumstances import Circumstances
from game.rules.campaign.cues import Arrival, Effect, NewObjective
from game.rules.campaign.events import AdvantageGained, EnemyStrengthened, ObjectiveSet, Reinforced
from game.rules.campaign.fortunes import give, take
from game.rules.campaign.lessons import set_lesson
from game.rules.campaign.nesting import board_state
from game.rules.campaign.play import Play
from game.rules.campaign.script import FOE, PLAYER
from game.rules.campaign.unfolding import Unfolded, unfold
from game.rules.campaign.verdicts import STORY, decide_battle, is_lost, outcome_of, reopen_chart
from game.rules.campaign.veterans import make_veterans
from game.rules.campaign.war import Fight, Page
from game.rules.core.contract import Outcome
from game.rules.fleet.register import register_of


def bring_about(play: Play, fight: Fight | None, effects: Iterable[Effect], side: int) -> None:
    """In the battle, or with None in the chapter, for the side whose story it is."""
    let_happen(play, fight, unfold(play, effects, side), side)


def let_happen(play: Play, fight: Fight | None, unfolded: Unfolded, side: int) -> None:
    for effect in unfolded.effects:
        if not isinstance(effect, cues.Choice):
            _happen(play, fight, effect, side)
        elif not play.progress.outcome:
            page = Page(kind="choice", side=side, title=effect.title, lines=effect.lines, choice=effect)
            play.progress.pages += (replace(page, waiting=unfolded.waiting, in_battle=fight is not None),)


def _happen(play: Play, fight: Fight | None, effect: Effect, side: int) -> None:
    progress = play.progress
    scene = fight.scene if fight else progress.scene
    match effect:
        case cues.Say():
            play.show("talk", effect.lines, side=side)
        case cues.Lesson():
            if progress.teaching:
                set_lesson(scene, effect)
        case cues.Reward():
            give(play, fight, effect, side)
        case cues.Toll():
            take(play, effect, side, Circumstances.of(play.state, side).gold)
        case cues.Advantage():
            play.state.companies[side].advantages += (effect,)
            play.tell(AdvantageGained(effect), side)
        case cues.Strengthen():
            progress.strengthened += (effect,)
            play.tell(EnemyStrengthened(effect), side)
        case cues.Battle():
            progress.queue += (effect.battle,)
        case cues.Camp():
            progress.camp = not progress.outcome
        case cues.Win() | cues.Lose():
            _decide(play, fight, effect)
        case _ if fight and outcome_of(play, fight):
            pass  # too late to change this battle
        case cues.Reinforce():
            _reinforce(play, fight, effect.units)
        case cues.NewObjective():
            scene.objective, scene.lessons, scene.shown = effect.text, (), None
            _set_objective(play, fight, effect)
            play.tell(ObjectiveSet(effect.text), side)


def win_chart(play: Play) -> None:
    progress = play.progress
    if progress.stage in ("chart", "route"):
        progress.stage, progress.scene.lessons = "closing", ()
        progress.queue += progress.chapter.closing


def end_war(play: Play, winner: int | None, reason: str) -> None:
    progress, world = play.progress, play.state.world
    if progress.outcome:
        return
    # Conquest's rounds are those of its chart, as in any game at sea.
    rounds = progress.rounds * (not progress.story.conquest) + (world.round if world else 0)
    progress.outcome = Outcome(winner, reason, rounds)
    progress.camp = False
    progress.pages = tuple(page for page in progress.pages if not page.choice)
    if progress.story.conquest:
        return
    script, now = progress.script, Circumstances.of(play.state, PLAYER)
    if winner != PLAYER:
        play.show("defeat", script.defeat, script.title)
        return
    progress.ending = next((name for name, one in script.endings.items() if now.meet(one.conditions)), "")
    ending = script.endings.get(progress.ending)
    play.show("ending", ending.lines if ending else script.ending, ending.title if ending else script.title)


def _reinforce(play: Play, fight: Fight | None, arrivals: tuple[Arrival, ...]) -> None:
    state = play.state
    for arrival in arrivals:
        if fight and state.field:
            top = state.field.catalogue.tuning.growth.top_level
            added = play.progress.terms_of(fight.battle).levels * (arrival.side == FOE)
            level = max(1, min(top, arrival.level + added))
            units = arrive_on_field(state.field, replace(arrival, level=level))
            make_veterans(state.field, units)
            play.tell(Reinforced(tuple(units)), *fight.sides)
        elif fight:
            vessels = vessels_of(register_of(state.models), {arrival.kind: arrival.count})
            units = arrive_in_orbit(board_state(state), arrival.side, vessels)
            play.tell(Reinforced(tuple(units)), fight.sides[arrival.side - 1])
        elif state.world:
            reopen_chart(play, arrival)
            if not state.world.outcome:
                with play.on_chart() as chart:
                    arrive_on_chart(chart, arrival)


def _set_objective(play: Play, fight: Fight | None, objective: NewObjective) -> None:
    if not fight:
        play.progress.goals = objective.win or play.progress.goals
    elif (battle := play.state.field) and objective.goal:
        # The ground counts rounds survived from the first, and a new objective counts from now.
        rounds = objective.rounds + (battle.round - 1) * (objective.goal == "survive")
        battle.held = {}
        battle.scenario = replace(
            battle.scenario,
            objective=objective.goal,
            goals={PLAYER: tuple(at.cell for at in objective.cells)},
            objective_rounds=rounds,
            round_limit=max(battle.scenario.round_limit, battle.round + objective.rounds),
        )


def _decide(play: Play, fight: Fight | None, effect: cues.Win | cues.Lose) -> None:
    if isinstance(effect, cues.Lose):
        if fight:
            decide_battle(play, fight, FOE)
        else:
            end_war(play, FOE, STORY)
    elif not is_lost(play, fight):
        play.progress.sequel = effect.next or play.progress.sequel
        if fight:
            decide_battle(play, fight, PLAYER)
        else:
            win_chart(play)
