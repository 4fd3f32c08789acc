"""A quick duel under the contract that every theatre keeps."""

from collections.abc import Hashable, Set
from copy import copy

from msgspec.structs import replace

from game.rules.core.choices import Choices
from game.rules.core.contract import Decision, Outcome
from game.rules.core.dice import Dice
from game.rules.core.refusal import Refusal, Refused, refusal
from game.rules.duel.bout import HAND, DuelView
from game.rules.duel.cards import Card, card_of
from game.rules.duel.commands import ChooseHand, Command
from game.rules.duel.events import DuelEvent, Event, HandChosen
from game.rules.duel.flaws import flaws
from game.rules.duel.forecast import Forecast, forecast_play
from game.rules.duel.play import check_play, legal_plays, open_duel, play
from game.rules.duel.quick import (
    CHOOSING_ORDER,
    SIDES,
    Entrant,
    Scenario,
    State,
    View,
    check_hand,
    hands_from,
)
from game.rules.duel.secrecy import events_for, imagine_duel, revealed_in, view_of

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
    return SIDES


def pending(state: State) -> Decision | Outcome:
    duel = state.duel
    if duel is None:
        return Decision(CHOOSING_ORDER[len(state.hands)], "hand", 1)
    if result := duel.result:
        return Outcome(result.winner, result.reason, len(duel.rounds))
    return Decision(duel.to_play, "lead" if duel.led is None else "answer", len(duel.rounds) + 1)


def view(state: State, side: int) -> View:
    entrants = {one: state.scenario.entrant(one) for one in SIDES}
    known = {one for one in SIDES if one == side or entrants[one].combatant.face_up}
    scenario = Scenario(*(entrants[s] if s in known else replace(entrants[s], aboard=()) for s in SIDES))
    hands = {one: hand if one in known else () for one, hand in state.hands.items()}
    return View(side, state.catalogue, scenario, hands, state.duel and view_of(state.duel, side).duel)


def check(view: View, command: Command) -> Refusal | None:
    if not isinstance(command, ChooseHand):
        return check_play(DuelView(view.side, view.duel), command) if view.duel else refusal("choose_first")
    if view.side in view.hands:
        return refusal("already_chosen")
    if view.side != CHOOSING_ORDER[len(view.hands)]:
        return refusal("not_your_play")
    return check_hand(view.scenario.entrant(view.side).aboard, command.cards)


def options(view: View) -> list[Choices[Command]]:
    if view.duel:
        return [Choices((one,)) for one in legal_plays(DuelView(view.side, view.duel))]
    if view.side != CHOOSING_ORDER[len(view.hands)]:
        return []
    return [Choices(tuple(map(ChooseHand, hands_from(view.scenario.entrant(view.side).aboard))))]


def forecast(view: View, command: Command) -> Forecast | None:
    if view.duel is None or isinstance(command, ChooseHand):
        return None
    return forecast_play(DuelView(view.side, view.duel), command)


def apply(state: State, command: Command) -> dict[int, list[Event]]:
    side = state.duel.to_play if state.duel else CHOOSING_ORDER[len(state.hands)]
    if why := check(view(state, side), command):
        raise Refused(why)
    if isinstance(command, ChooseHand):
        opening = _choose(state, side, command.cards)
        return {one: [HandChosen(side), *events_for(opening, one)] for one in SIDES}
    assert state.duel
    state.duel, events = play(state.duel, command)
    return {one: [*events_for(events, one)] for one in SIDES}


def imagine(view: View, dice: Dice) -> State:
    dice, hands = copy(dice), dict(view.hands)
    duel = view.duel and imagine_duel(DuelView(view.side, view.duel), view.catalogue, dice)
    entrants = []
    for side in SIDES:
        entrant = view.scenario.entrant(side)
        if side != view.side and not entrant.combatant.face_up:
            cards = duel.combatant(side).cards if duel else _by_lot(view, dice)
            entrant = Entrant(entrant.combatant, tuple(card for card in cards if card))
            if side in hands:
                hands[side] = entrant.aboard
        entrants.append(entrant)
    return State(view.catalogue, Scenario(*entrants), dice, hands, duel)


def revealed(view: View) -> Set[Hashable]:
    return revealed_in(DuelView(view.side, view.duel)) if view.duel else frozenset()


def _choose(state: State, side: int, places: tuple[int, ...]) -> list[DuelEvent]:
    aboard = state.scenario.entrant(side).aboard
    state.hands[side] = tuple(aboard[place] for place in places)
    if len(state.hands) < len(SIDES):
        return []
    armed = (replace(state.scenario.entrant(one).combatant, cards=state.hands[one]) for one in SIDES)
    state.duel, events = open_duel(state.catalogue, *armed)
    return events


def _by_lot(view: View, dice: Dice) -> tuple[Card, ...]:
    return tuple(card_of(view.catalogue, dice.pick(sorted(view.catalogue.cards))) for _ in range(HAND))
