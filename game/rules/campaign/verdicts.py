"""The story's say in how a battle or a chart ends. An outcome stands once its triggers have fired."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.campaign import cues
from game.rules.campaign.events import ChartEvent, Event, FieldEvent, OrbitEvent
from game.rules.campaign.nesting import battle_pending, board_state
from game.rules.campaign.play import Play
from game.rules.campaign.script import FOE, PLAYER
from game.rules.campaign.war import Fight
from game.rules.core.contract import ROUND_LIMIT, WILD, Outcome
from game.rules.fleet import events as fleet
from game.rules.fleet import turns as fleet_turns
from game.rules.fleet.play import Play as BoardPlay
from game.rules.fleet.score import ON_SCORE
from game.rules.ground import events as ground
from game.rules.ground import objectives
from game.rules.ground import turns as ground_turns
from game.rules.sea import events as sea
from game.rules.sea.goals import LAST_AFLOAT

STORY = "story"
_FINAL = (STORY, "concession", "conceded")
_ON_TIME = ("survive", "hold", ROUND_LIMIT, ON_SCORE)
"""Won by rounds that are over, which nobody who arrives now can take back."""


def outcome_of(play: Play, fight: Fight | None) -> Outcome | None:
    """Of the battle, or with None of the chart."""
    if fight:
        return due if isinstance(due := battle_pending(play.state), Outcome) else None
    return play.state.world.outcome if play.state.world else None


def is_lost(play: Play, fight: Fight | None) -> bool:
    """A draw is no victory, and nor is a lead at the round limit of a chart that battles must win."""
    outcome, world = outcome_of(play, fight), play.state.world
    if not fight and world and world.factions[PLAYER].out:
        return True
    if outcome is None:
        return False
    return outcome.winner != PLAYER or (
        not fight and bool(play.progress.goals) and outcome.reason == ROUND_LIMIT
    )


def decide_battle(play: Play, fight: Fight, winner: int) -> None:
    """A loss overrules whatever else the step came to, and a win overrules nothing."""
    outcome = outcome_of(play, fight)
    if outcome and winner in (PLAYER, outcome.winner):
        return
    reopen_battle(play)
    if play.state.field:
        with play.on_field() as field:
            objectives.finish(field, [winner], STORY, outcome.rounds if outcome else None)
    else:
        board = BoardPlay(board_state(play.state))
        fleet_turns.end(board, winner, STORY)
        play.relay_orbit(board.seen)


def has_more_to_come(outcome: Outcome, effects: Sequence[cues.Effect]) -> bool:
    """These effects give a battle that has just been won a new goal, or more enemies."""
    if outcome.winner != PLAYER or outcome.reason in _FINAL:
        return False
    if any(isinstance(one, cues.NewObjective) and one.goal for one in effects):
        return True
    return outcome.reason not in _ON_TIME and any(one.side == FOE for one in cues.arrivals_in(effects))


def reopen_battle(play: Play) -> None:
    battle = play.state.field or play.state.board
    assert battle
    battle.outcome = None
    _retract(play, ground.Ended, fleet.Ended)


def resume_battle(play: Play) -> None:
    """Finish whatever the outcome that was taken back had cut short."""
    if play.state.field:
        with play.on_field() as field:
            ground_turns.resume(field, play.turn_ending)
        return
    board = BoardPlay(board_state(play.state))
    fleet_turns.resume(board)
    play.relay_orbit(board.seen)


def reopen_chart(play: Play, arrival: cues.Arrival) -> None:
    """For newcomers whose faction, or whose monster, the player has finished off in this very step."""
    world = play.state.world
    assert world
    outcome, faction = world.outcome, world.factions[arrival.side]
    if is_lost(play, None) or play.progress.stage != "chart":
        return
    if (struck_off := ChartEvent(sea.FactionOut(arrival.side))) in play.events[PLAYER]:
        if outcome and outcome.reason != LAST_AFLOAT:
            return
        faction.out = False
        world.wars = tuple(sorted((*world.wars, (PLAYER, arrival.side))))
        for events in play.events.values():
            events[:] = [one for one in events if one != struck_off]
    elif arrival.side == WILD and outcome and outcome.reason == "slay":
        quarry = arrival.name or world.catalogue.wild[arrival.kind].name
        world.scenario = replace(world.scenario, quarry=quarry)
    else:
        return
    world.outcome = None
    _retract(play, sea.GameEnded)


def _retract(play: Play, *kinds: type) -> None:
    def stands(event: Event) -> bool:
        return not (
            isinstance(event, ChartEvent | FieldEvent | OrbitEvent) and isinstance(event.event, kinds)
        )

    for events in play.events.values():
        events[:] = filter(stands, events)
