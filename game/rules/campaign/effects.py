"""What triggers and rewards bring about."""

from typing import assert_never

from msgspec.structs import replace

from game.rules.campaign import cues
from game.rules.campaign.arrivals import arrive_in_orbit, arrive_on_chart, arrive_on_field, vessels_of
from game.rules.campaign.company import Company, Member
from game.rules.campaign.cues import Arrival, Effect, NewObjective, Recruit, Reward
from game.rules.campaign.events import ObjectiveSet, Reinforced, Rewarded
from game.rules.campaign.nesting import board_state
from game.rules.campaign.outfitting import with_gift
from game.rules.campaign.play import Play
from game.rules.campaign.script import FOE, PLAYER
from game.rules.campaign.verdicts import STORY, decide_battle, is_lost, outcome_of, reopen_chart
from game.rules.campaign.war import Fight
from game.rules.core.contract import Outcome
from game.rules.fleet.register import register_of
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.muster import hire


def bring_about(play: Play, fight: Fight | None, effect: Effect, side: int) -> None:
    """In the battle, or with None in the chapter, for the side whose story it is."""
    progress = play.progress
    scene = fight.scene if fight else progress.scene
    match effect:
        case cues.Say():
            play.show("talk", effect.lines, side=side)
        case cues.Lesson():
            scene.lessons += (effect,) * progress.teaching
        case cues.Reward():
            _reward(play, fight, effect, side)
        case cues.Battle():
            progress.queue += (effect.battle,)
        case cues.Win() | cues.Lose():
            _decide(play, fight, effect)
        case _ if fight and outcome_of(play, fight):
            pass  # too late to change this battle
        case cues.Reinforce():
            _reinforce(play, fight, effect.units)
        case cues.NewObjective():
            scene.objective, scene.lessons = effect.text, ()
            _set_objective(play, fight, effect)
            play.tell(ObjectiveSet(effect.text), side)
        case _:
            assert_never(effect)


def enlist(data: Catalogue, company: Company, recruit: Recruit) -> str:
    """Returns the new member's name."""
    known = [*(member.character for member in company.party), *company.fallen]
    hero = hire(data, recruit.kind, known)
    hero = replace(hero, name=recruit.name or hero.name, level=recruit.level)
    company.party += (Member(hero, essential=recruit.essential),)
    return hero.name


def win_chart(play: Play) -> None:
    progress = play.progress
    if progress.stage == "chart":
        progress.stage, progress.scene.lessons = "closing", ()
        progress.queue += progress.chapter.closing


def end_war(play: Play, winner: int | None, reason: str) -> None:
    progress, world = play.progress, play.state.world
    if progress.outcome:
        return
    # Conquest's rounds are those of its chart, as in any game at sea.
    rounds = progress.rounds * (not progress.story.conquest) + (world.round if world else 0)
    progress.outcome = Outcome(winner, reason, rounds)
    if not progress.story.conquest:
        script, won = progress.script, winner == PLAYER
        play.show("ending" if won else "defeat", script.ending if won else script.defeat, script.title)


def _reward(play: Play, fight: Fight | None, reward: Reward, side: int) -> None:
    state, progress = play.state, play.progress
    company, gold = state.companies[side], reward.gold * progress.terms.gold // 100
    play.earn(side, gold)
    # A trigger fires again at each attempt on its battle, but a person joins only once.
    known = {member.character.name for member in company.party} | {one.name for one in company.fallen}
    names = [
        enlist(progress.story.ground_data, company, one) for one in reward.recruits if one.name not in known
    ]
    for gear in reward.gear:
        company.party = with_gift(progress.story.ground_data, company.party, gear)
    vessels = vessels_of(register_of(state.models), reward.fleet)
    company.fleet += vessels
    if fight and state.board:  # the fleet will be whatever leaves this battle
        play.tell(Reinforced(tuple(arrive_in_orbit(board_state(state), PLAYER, vessels))), side)
    if reward.heal:
        company.party = tuple(replace(member, wounds=0) for member in company.party)
        company.fleet = tuple(replace(vessel, hull=100, salvos_spent=()) for vessel in company.fleet)
    play.tell(Rewarded(gold, tuple(names), reward.fleet, reward.gear), side)


def _reinforce(play: Play, fight: Fight | None, arrivals: tuple[Arrival, ...]) -> None:
    state = play.state
    for arrival in arrivals:
        if fight and state.field:
            top = state.field.catalogue.tuning.growth.top_level
            level = max(1, min(top, arrival.level + play.progress.terms.levels * (arrival.side == FOE)))
            units = arrive_on_field(state.field, replace(arrival, level=level))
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
