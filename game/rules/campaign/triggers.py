"""When triggers fire, and when lessons are learnt."""

from collections.abc import Iterator, Set
from typing import assert_never

from game.rules.campaign import cues
from game.rules.campaign.cues import Deed, Trigger
from game.rules.campaign.effects import bring_about
from game.rules.campaign.events import ChartEvent, LessonLearnt
from game.rules.campaign.play import Play
from game.rules.campaign.script import PLAYER
from game.rules.campaign.war import Fight
from game.rules.core.grid import Cell, distance
from game.rules.sea.events import ForcedToPort, Sank


def fire_triggers(play: Play, fight: Fight | None, deeds: Set[Deed] = frozenset()) -> bool:
    """Those of the battle, or with None those of the chapter. True if any fired."""
    progress = play.progress
    scene = fight.scene if fight else progress.scene
    if scene.lessons and scene.lessons[0].until in deeds:
        play.tell(LessonLearnt(scene.lessons[0]), PLAYER)
        scene.lessons = scene.lessons[1:]
    before = scene.fired
    for number, trigger in enumerate((progress.plan(fight.battle) if fight else progress.chapter).triggers):
        applies = not trigger.difficulties or progress.difficulty in trigger.difficulties
        if applies and number not in scene.fired and _holds(play, fight, trigger, deeds):
            scene.fired += (number,)
            for effect in trigger.then:
                bring_about(play, fight, effect, fight.sides[0] if fight else PLAYER)
    return scene.fired != before


def _holds(play: Play, fight: Fight | None, trigger: Trigger, deeds: Set[Deed]) -> bool:
    world = play.state.world
    match trigger:
        case cues.Start():
            return True
        case cues.Round():
            return _round(play, fight) >= trigger.round
        case cues.Enter():
            return any(distance(cell, trigger.at.cell) <= trigger.within for cell in _positions(play, fight))
        case cues.Fall():
            return trigger.name.casefold() in map(str.casefold, _fallen(play, fight))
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


def _positions(play: Play, fight: Fight | None) -> list[Cell]:
    state = play.state
    if not _round(play, fight):
        return []
    if fight and state.field:
        return [unit.cell for unit in state.field.fighters(PLAYER)]
    if fight and state.board:
        return [unit.cell for unit in state.board.on_board(PLAYER)]
    assert state.world
    return [ship.cell for ship in state.world.fleet(PLAYER)] + [one.cell for one in state.world.army(PLAYER)]


def _fallen(play: Play, fight: Fight | None) -> Iterator[str]:
    state = play.state
    if fight and state.field:
        yield from (unit.character.name for unit in state.field.units if unit.fate == "dead")
    elif fight and state.board:
        yield from (unit.model for unit in state.board.units if unit.station == "destroyed")
    else:
        for events in play.events.values():
            told = (one.event for one in events if isinstance(one, ChartEvent))
            yield from (event.ship.name for event in told if isinstance(event, Sank | ForcedToPort))
