"""The gauntlet under the contract that every theatre keeps. Its duels are the quick duel's own."""

from collections.abc import Sequence

from msgspec.structs import astuple, replace

from game.rules.core.choices import Choices, by_kind
from game.rules.core.contract import WILD, Decision, Option, Outcome
from game.rules.core.dice import Dice
from game.rules.core.refusal import Refusal, Refused, refusal
from game.rules.duel import theatre as duels
from game.rules.duel.forecast import Forecast
from game.rules.duel.quick import Entrant
from game.rules.duel.theatre import revealed
from game.rules.gauntlet.commands import Command, Reward, SailOn
from game.rules.gauntlet.events import Event, RewardTaken
from game.rules.gauntlet.flaws import flaws
from game.rules.gauntlet.rewards import check_reward, legal_rewards, rewarded
from game.rules.gauntlet.road import conclude, meet
from game.rules.gauntlet.run import FOE, PLAYER, Encounter, State, View
from game.rules.gauntlet.ship import ending_of, fitted

__all__ = [
    "apply",
    "check",
    "flaws",
    "forecast",
    "imagine",
    "options",
    "pending",
    "revealed",
    "sides",
    "view",
]


def sides(state: State) -> tuple[int, ...]:
    return PLAYER, WILD


def pending(state: State) -> Decision | Outcome:
    """Its rounds are the foes."""
    run = state.run
    if ending := ending_of(state):
        return Outcome(PLAYER if ending == "cleared" else FOE, ending, run.number)
    if run.phase != "duel":
        return Decision(PLAYER, run.phase, run.number)
    due = duels.pending(state)
    assert isinstance(due, Decision)
    return Decision(PLAYER if due.side == PLAYER else WILD, due.about, run.number)


def view(state: State, side: int) -> View:
    seen = duels.view(state, PLAYER if side == PLAYER else FOE)
    run = replace(state.run, road=tuple(map(_from_afar, state.run.road)))
    if side != PLAYER:
        run = replace(run, ship=replace(run.ship, hold=(), skills=()))
    return View(seen.side, seen.catalogue, seen.scenario, seen.hands, seen.duel, state.gauntlet, run)


def check(view: View, command: Command) -> Refusal | None:
    run = view.run
    if view.side == PLAYER and ending_of(view):
        return refusal("game_over")
    if isinstance(command, Reward):
        return check_reward(run, command)
    if run.phase == "reward":
        return refusal("take_a_reward_first")
    if isinstance(command, SailOn):
        return refusal("in_a_duel") if run.phase == "duel" else None
    return duels.check(view, command) if run.phase == "duel" else refusal("sail_on_first")


def options(view: View) -> Sequence[Option[Command]]:
    if view.run.phase == "duel":
        return [Choices[Command](option.choices) for option in duels.options(view)]
    commands: list[Command] = [*legal_rewards(view.run), SailOn()]
    return by_kind(command for command in commands if not check(view, command))


def forecast(view: View, command: Command) -> Forecast | Entrant | None:
    """For a reward, the ship as it will be."""
    if isinstance(command, Reward):
        return None if check(view, command) else fitted(view, rewarded(view, command))
    return None if isinstance(command, SailOn) or view.run.phase != "duel" else duels.forecast(view, command)


def apply(state: State, command: Command) -> dict[int, list[Event]]:
    due = pending(state)
    if why := check(view(state, due.side if isinstance(due, Decision) else PLAYER), command):
        raise Refused(why)
    if isinstance(command, SailOn):
        return {PLAYER: [meet(state)]}
    if isinstance(command, Reward):
        ship = rewarded(state, command)
        state.run = replace(state.run, ship=ship, phase="sail", cards_offered=(), skills_offered=())
        return {PLAYER: [RewardTaken(command)]}
    events: list[Event] = [*duels.apply(state, command)[PLAYER]]
    if state.duel and state.duel.result:
        events.append(conclude(state, state.duel))
    return {PLAYER: events}


def imagine(view: View, dice: Dice) -> State:
    """A captain on the road is taken to have only the cards that are known."""
    bout = duels.imagine(view, dice)
    road = tuple(
        replace(
            one, entrant=Entrant(one.entrant.combatant, one.entrant.aboard or one.entrant.combatant.shown)
        )
        for one in view.run.road
    )
    run = replace(view.run, road=road)
    return State(*astuple(bout), gauntlet=view.gauntlet, run=run)


def _from_afar(foe: Encounter) -> Encounter:
    combatant = foe.entrant.combatant
    return foe if combatant.face_up else replace(foe, entrant=Entrant(combatant, ()))
