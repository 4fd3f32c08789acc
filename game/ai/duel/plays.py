"""Choosing the card to play, and whether to give the order, to lead face down or to yield."""

from collections.abc import Iterator

import numpy as np

from game.ai.duel.card_table import Worths
from game.ai.duel.guesses import Hands, any_hands, chosen_hands
from game.ai.duel.lines import CALLED, FACE_UP, YIELDED, Endings, Lines
from game.ai.duel.prospects import Skill, first_round, for_foe, leads
from game.ai.policy import Thinking
from game.rules.core.dice import Dice
from game.rules.duel.best_line import best_line, is_foreseeable
from game.rules.duel.bout import DuelView
from game.rules.duel.commands import DuelCommand, PlayCard, YieldRound
from game.rules.duel.forecast import forecast_play
from game.rules.duel.play import legal_plays, play_of

GUESSES = 15
"""How many hands `normal` imagines behind the backs."""
GUESSES_OF_HARD = (60, 240)
"""By the round. The second has a hundredth of the lines."""
GUESSES_AT_SEA = (20, 60)
"""Of `hard` on the chart, where a game has a hundred duels."""
FLAWLESS, FOE_BY_LOT = Skill(1, 1), Skill(1, 0)
HALF_BLIND = Skill(0.6, 0.5)
"""Neither side will see the other's hand, so neither will always find the best play."""
_GUESSES_A_STEP = (10, 240)
_SHARPNESS = 6
"""A foe is taken to make a lead that is better by 1 e to this power times as often."""
_SLIP = 0.01
"""How often it makes any lead at all, so that no bluff is ruled out."""
_AS_GOOD = 0.02
"""Plays this near the best are mixed with it."""


def by_lot(view: DuelView, dice: Dice) -> Thinking[DuelCommand]:
    yield
    return dice.pick(legal_plays(view))


def greedily(view: DuelView, dice: Dice) -> Thinking[DuelCommand]:
    """Leads its highest card face up, and answers with the lowest that does best in this round."""
    yield
    duel = view.duel

    def worth(command: DuelCommand) -> tuple[int, int]:
        forecast = forecast_play(view, command)
        if duel.led is None or not forecast.certain:
            return 0, forecast.level
        (outcome,) = forecast.rounds
        return outcome.points(view.side) - outcome.points(duel.leader), -forecast.level

    return max((one for one in legal_plays(view) if one == play_of(duel, view.side, one.slot)), key=worth)


def looking_ahead(view: DuelView, dice: Dice) -> Thinking[DuelCommand]:
    return best_of(view, legal_plays(view), dice)


def best_of(view: DuelView, choices: list[DuelCommand], dice: Dice) -> Thinking[DuelCommand]:
    """Plays out the rest: first for what it can force, then for the most room for the foe to err."""
    duel = view.duel
    if len(choices) == 1:
        return choices[0]
    yield
    if is_foreseeable(duel, view.side):
        return best_line(duel, view.side).plays[0]
    guesses = 1 if duel.combatant(duel.other(view.side)).face_up else GUESSES
    endings = _lines(view, any_hands(view, guesses, dice)).endings()
    yield
    forced, hoped = (
        _of_choices(view, choices, first_round(endings, skill), skill).mean(1)
        for skill in (FLAWLESS, FOE_BY_LOT)
    )
    return choices[max(range(len(choices)), key=lambda at: (round(forced[at], 2), round(hoped[at], 5)))]


def reading_the_foe(
    view: DuelView, dice: Dice, guesses: tuple[int, int] = GUESSES_OF_HARD
) -> Thinking[DuelCommand]:
    """Weighs each guess by how well it explains what the foe has done, and mixes plays that are as good."""
    duel, choices = view.duel, legal_plays(view)
    if len(choices) == 1 or duel.combatant(duel.other(view.side)).face_up:
        return (yield from looking_ahead(view, dice))
    yield
    hands = chosen_hands(view, guesses[len(duel.rounds)], dice)
    worths, weight = np.zeros(len(choices)), 0.0
    for endings in in_steps(_lines(view, hands), len(hands), len(duel.rounds)):
        yield
        table = first_round(endings, HALF_BLIND)
        weights = _odds_of_the_lead(view, table)
        worths += _of_choices(view, choices, table, HALF_BLIND) @ weights
        weight += weights.sum()
    worths = np.round(worths / weight, 3)
    return dice.pick(
        [one for one, worth in zip(choices, worths, strict=True) if worth >= worths.max() - _AS_GOOD]
    )


def in_steps(lines: Lines, guesses: int, rounds_played: int) -> Iterator[Endings]:
    step = _GUESSES_A_STEP[rounds_played]
    return (lines.endings(slice(first, first + step)) for first in range(0, guesses, step))


def _lines(view: DuelView, hands: Hands) -> Lines:
    ours = [view.duel.usable(view.side, slot) for slot in view.duel.unplayed(view.side)]
    return Lines(view.duel, view.side, [ours] * len(hands), hands)


def _of_choices(view: DuelView, choices: list[DuelCommand], table: Worths, skill: Skill) -> Worths:
    """For [choice, guess], from the table of the first round."""
    duel = view.duel
    slots = duel.unplayed(view.side)
    plays = [2 * slots.index(one.slot) + (isinstance(one, PlayCard) and one.order) for one in choices]
    if duel.led is None:
        return leads(table, skill.theirs)[
            [int(isinstance(one, PlayCard) and one.face_down) for one in choices], plays
        ]
    answered = CALLED if duel.led_face_down else FACE_UP
    manners = [YIELDED if isinstance(one, YieldRound) else answered for one in choices]
    return table[manners, plays, int(duel.led_order)]


def _odds_of_the_lead(view: DuelView, table: Worths) -> Worths:
    """For each guess, how likely the foe was to lead as it has."""
    duel = view.duel
    if duel.led is None:
        return np.ones(table.shape[-1])
    liking = np.exp(_SHARPNESS * leads(for_foe(table), HALF_BLIND.ours))
    odds: Worths = liking[int(duel.led_face_down), int(duel.led_order)] / liking.sum((0, 1)) + _SLIP
    return odds
