"""Choosing the card to play, and whether to give the order or to lead face down."""

import numpy as np

from game.ai.duel.card_table import Worths
from game.ai.duel.guesses import Hands, any_hands
from game.ai.duel.lines import FACE_DOWN, FACE_UP, Lines
from game.ai.duel.prospects import Skill, first_round, leads
from game.ai.duel.reading import EFFORT, Effort, worths_by_reading
from game.ai.policy import Thinking
from game.rules.core.dice import Dice
from game.rules.duel.best_line import best_line, is_foreseeable
from game.rules.duel.bout import DuelView
from game.rules.duel.commands import DuelCommand, PlayCard
from game.rules.duel.forecast import forecast_play
from game.rules.duel.play import legal_plays, play_of

GUESSES = 15
"""How many hands `normal` imagines behind the backs."""
FLAWLESS, FOE_BY_LOT = Skill(1, 1), Skill(1, 0)
_AS_GOOD = 0.01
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
    view: DuelView, dice: Dice, effort: tuple[Effort, Effort] = EFFORT
) -> Thinking[DuelCommand]:
    """Works out what the foe would do with each hand that it may hold, and mixes the best replies."""
    duel, choices = view.duel, legal_plays(view)
    if len(choices) == 1 or duel.attacker.face_up or duel.defender.face_up:
        return (yield from looking_ahead(view, dice))
    yield
    by_play = yield from worths_by_reading(view, effort[len(duel.rounds)], dice)
    worths = np.round(by_play[_manners(view, choices), _plays(view, choices)], 3)
    return dice.pick(
        [one for one, worth in zip(choices, worths, strict=True) if worth >= worths.max() - _AS_GOOD]
    )


def _lines(view: DuelView, hands: Hands) -> Lines:
    ours = [view.duel.usable(view.side, slot) for slot in view.duel.unplayed(view.side)]
    return Lines(view.duel, view.side, [ours] * len(hands), hands)


def _of_choices(view: DuelView, choices: list[DuelCommand], table: Worths, skill: Skill) -> Worths:
    """For [choice, guess], from the table of the first round."""
    duel, plays = view.duel, _plays(view, choices)
    if duel.led is None:
        return leads(table, skill.theirs)[_manners(view, choices), plays]
    if not duel.led_face_down:
        return table[FACE_UP, plays, int(duel.led_order)]
    # The order is as likely to go with the back as not.
    blind: Worths = table[FACE_DOWN, plays, :2].mean(1)
    return blind


def _plays(view: DuelView, choices: list[DuelCommand]) -> list[int]:
    slots = view.duel.unplayed(view.side)
    return [2 * slots.index(one.slot) + (isinstance(one, PlayCard) and one.order) for one in choices]


def _manners(view: DuelView, choices: list[DuelCommand]) -> list[int]:
    hidden = (view.duel.led_face_down or (isinstance(one, PlayCard) and one.face_down) for one in choices)
    return [FACE_DOWN if one else FACE_UP for one in hidden]
