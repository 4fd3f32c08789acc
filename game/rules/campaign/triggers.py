"""When triggers fire."""

from collections.abc import Iterable, Iterator, Set
from typing import assert_never

from game.rules.campaign import cues, lessons, namesakes
from game.rules.campaign.circumstances import Circumstances
from game.rules.campaign.cues import Deed, Effect, Trigger
from game.rules.campaign.effects import bring_about, let_happen
from game.rules.campaign.events import ChartEvent, LessonLearnt
from game.rules.campaign.namesakes import Named, bearers, sides_meant
from game.rules.campaign.play import Play
from game.rules.campaign.script import FOE, PLAYER
from game.rules.campaign.unfolding import unfold
from game.rules.campaign.verdicts import has_more_to_come, is_lost, outcome_of, reopen_battle, resume_battle
from game.rules.campaign.war import Fight
from game.rules.core.grid import Cell, distance
from game.rules.ground.battle import Battle
from game.rules.ground.objectives import verdict
from game.rules.ground.unit import Unit
from game.rules.sea.events import ForcedToPort, Sank
from game.words import tr_later

_NEWCOMERS = cues.NewObjective(text=tr_later("Defeat the newcomers."), goal="slay")


def fire_triggers(play: Play, fight: Fight | None, deeds: Set[Deed] = frozenset()) -> bool:
    """Those of the battle, or with None those of the chapter. True if any fired."""
    progress = play.progress
    scene = fight.scene if fight else progress.scene
    for lesson in lessons.learn(scene, deeds) if deeds and progress.teaching else ():
        play.tell(LessonLearnt(lesson), PLAYER)
    before = scene.fired
    while due := _due(play, fight, deeds):
        scene.fired += tuple(due)
        bring_to_pass(play, fight, [effect for trigger in due.values() for effect in trigger.then])
    lessons.make_way(
        scene, _round(play, fight), lessons.ROUNDS_IN_BATTLE if fight else lessons.ROUNDS_ON_CHART
    )
    if fight and play.state.field:
        _keep_places_for_wards(play, fight, play.state.field)
    return scene.fired != before


def _triggers(play: Play, fight: Fight | None) -> tuple[Trigger, ...]:
    return (play.progress.plan(fight.battle) if fight else play.progress.chapter).triggers


def _due(play: Play, fight: Fight | None, deeds: Set[Deed]) -> dict[int, Trigger]:
    """By their numbers. In a step that loses, whatever was written for a victory stays unsaid."""
    progress, fired = play.progress, (fight.scene if fight else play.progress.scene).fired
    due = {
        number: trigger
        for number, trigger in enumerate(_triggers(play, fight))
        if trigger.applies_on(progress.difficulty)
        and number not in fired
        and _holds(play, fight, trigger, deeds)
        and Circumstances.of(play.state, _whose(fight)).meet(trigger.conditions)
    }
    if due and (progress.outcome or is_lost(play, fight) or any(one.does(cues.Lose) for one in due.values())):
        return {number: one for number, one in due.items() if one.does(cues.Lose) or not one.does(cues.Win)}
    return due


def _whose(fight: Fight | None) -> int:
    return fight.sides[0] if fight else PLAYER


def bring_to_pass(play: Play, fight: Fight | None, written: Iterable[Effect]) -> None:
    """Effects that may take back a victory that has just been won."""
    unfolded, field = unfold(play, written, _whose(fight)), play.state.field
    effects = unfolded.effects
    outcome = outcome_of(play, fight) if fight else None
    decisive = any(isinstance(effect, cues.Win | cues.Lose) for effect in effects)
    goes_on = outcome and not decisive and has_more_to_come(outcome, effects)
    if goes_on:
        reopen_battle(play)
    veterans = len(field.units) if field else 0
    let_happen(play, fight, unfolded, _whose(fight))
    if goes_on:
        if field:
            _put_off_victory(play, field, [unit for unit in field.units[veterans:] if unit.side == FOE])
        resume_battle(play)


def _put_off_victory(play: Play, battle: Battle, newcomers: list[Unit]) -> None:
    """If the objective has been met all the same, beating the newcomers takes its place."""
    if newcomers and verdict(battle):
        for unit in newcomers:
            unit.role = "leader"
        bring_about(play, play.state.fight, [_NEWCOMERS], PLAYER)


def _keep_places_for_wards(play: Play, fight: Fight, battle: Battle) -> None:
    """Whoever must not fall is not left outside a zone that is too small for everyone, as a leader is not."""
    scenario, party = battle.scenario, battle.fighters(PLAYER)
    if scenario.objective != "reach" or len(party) <= len(scenario.goals.get(PLAYER, party)):
        return
    for trigger in _triggers(play, fight):
        fatal = trigger.does(cues.Lose) and trigger.applies_on(play.progress.difficulty)
        if fatal and isinstance(trigger, cues.Fall) and PLAYER in sides_meant(trigger, _cast(play, fight)):
            for unit in party:
                if unit.character.name.casefold() == trigger.name.casefold():
                    unit.role = "leader"


def _holds(play: Play, fight: Fight | None, trigger: Trigger, deeds: Set[Deed]) -> bool:
    world = play.state.world
    match trigger:
        case cues.Start():
            return True
        case cues.Round():
            return _round(play, fight) >= trigger.round
        case cues.Enter():
            cells = _positions(play, fight, trigger.side)
            return any(distance(cell, trigger.at.cell) <= trigger.within for cell in cells)
        case cues.Fall():
            bereft = bearers(trigger.name, _fallen(play, fight))
            return bool(bereft and bereft & sides_meant(trigger, _cast(play, fight)))
        case cues.Did():
            return trigger.deed in deeds
        case cues.Won():
            return trigger.battle in play.progress.won
        case cues.Hold():
            towns = world.towns_of(trigger.side) if world else []
            return any(town.name.casefold() == trigger.town.casefold() for town in towns)
        case cues.Treasury():
            return (world.factions[PLAYER] if world else play.state.companies[PLAYER]).gold >= trigger.gold
        case _:
            assert_never(trigger)


def _round(play: Play, fight: Fight | None) -> int:
    """0 until everyone has deployed."""
    state = play.state
    if fight and state.field:
        return 0 if state.field.deploying else state.field.round
    if fight and state.board:
        return state.board.round if state.board.stage == "turn" else 0
    return state.world.round if state.world else 0


def _positions(play: Play, fight: Fight | None, side: int) -> list[Cell]:
    state = play.state
    if not _round(play, fight):
        return []
    if fight and state.field:
        return [unit.cell for unit in state.field.fighters(side)]
    if fight and state.board:
        return [unit.cell for unit in state.board.on_board(side)]
    assert state.world
    return [unit.cell for unit in state.world.units_of(side)]


def _fallen(play: Play, fight: Fight | None) -> Iterator[Named]:
    state = play.state
    if fight and state.field:
        # A captive hero comes back, and any other captive does not.
        lost = (u for u in state.field.units if u.fate == "dead" or (u.fate == "captured" and not u.in_party))
        yield from ((unit.character.name, unit.side) for unit in lost)
    elif fight and state.board:
        yield from ((unit.model, unit.side) for unit in state.board.units if unit.station == "destroyed")
    else:
        for events in play.events.values():
            told = (one.event for one in events if isinstance(one, ChartEvent))
            yield from (
                (one.ship.name, one.ship.side) for one in told if isinstance(one, Sank | ForcedToPort)
            )


def _cast(play: Play, fight: Fight | None) -> Iterator[Named]:
    state, script = play.state, play.progress.script
    arrivals = cues.arrivals_in(cues.effects_of(_triggers(play, fight)))
    if fight and state.field:
        return namesakes.on_field(script, state.field.catalogue, state.field.scenario, arrivals)
    if fight:
        return namesakes.in_orbit(script, state.models.models, play.progress.plan(fight.battle), arrivals)
    assert state.world
    return namesakes.on_chart(state.world.catalogue, state.world.scenario, arrivals)
