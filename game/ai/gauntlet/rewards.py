"""Choosing a reward, by how likely it leaves the ship to reach the end of the road."""

from collections.abc import Sequence
from math import exp

import numpy as np

from game.ai.duel.guesses import expected_cards
from game.ai.duel.hand_merit import merits
from game.ai.policy import Thinking
from game.rules.core.dice import Dice
from game.rules.duel.bout import HAND, ROUNDS
from game.rules.duel.cards import Card
from game.rules.duel.clash import damage
from game.rules.duel.quick import Entrant, hands_from
from game.rules.gauntlet import theatre
from game.rules.gauntlet.commands import Command, Reward, TakeCard, TakeRepair
from game.rules.gauntlet.rewards import legal_rewards, rewarded
from game.rules.gauntlet.run import Flagship, View
from game.rules.gauntlet.ship import fitted, skills_of

_STEEPNESS = 0.5
"""How fast the odds of a duel, and half as fast those of a round, rise with a hand's merit."""
_EVEN_MERIT = 0.5
_GROWTH = 0.5
"""The merit that each later reward is expected to add."""
_LATER_REPAIRS = 0.12
"""The share of its durability that each later reward is expected to give the ship back."""
_NEARLY_WORN = 0.3
"""The merit that a hand loses for each card that one more beating wears out."""
_HOPELESS = -9.0


def by_lot(view: View, dice: Dice) -> Command:
    return dice.pick(dice.pick(theatre.options(view)).commands())


def first_to_hand(view: View) -> Reward:
    """A repair when the ship is half gone. Otherwise a card while there is room, and then a skill."""
    ours, offered = fitted(view, view.run.ship), legal_rewards(view.run)
    if 2 * ours.combatant.durability < ours.combatant.full_durability:
        return TakeRepair()
    return offered[0] if isinstance(offered[0], TakeCard) and offered[0].replacing is None else offered[-1]


def best_of(view: View, offered: Sequence[Reward]) -> Thinking[Reward]:
    prospects = {}
    for reward in offered:
        yield
        prospects[reward] = round(_prospect(view, rewarded(view, reward)), 4)
    return max(prospects, key=prospects.__getitem__)


def _prospect(view: View, ship: Flagship) -> float:
    """A rough chance of neither sinking nor being driven off, at the worst point of the road that is left."""
    ours, run = fitted(view, ship), view.run
    hull, full = float(ours.combatant.durability), ours.combatant.full_durability
    mends, lowest, defeats = sum(skill.mends for skill in skills_of(view, ship)), hull, 0.0
    for later, foe in enumerate(one.entrant for one in run.road[run.beaten :]):
        edge = _STEEPNESS * (_best_merit(ours.aboard, foe) + _GROWTH * later - _EVEN_MERIT)
        duels = min(1 / _odds(2 * edge), ROUNDS)
        blow = damage(view.catalogue.tuning.stakes, foe.combatant, ours.combatant)
        hull -= duels * ROUNDS * _odds(-edge) * blow
        lowest, defeats = min(lowest, hull), defeats + duels - 1
        hull += mends + _LATER_REPAIRS * full
    spare = view.gauntlet.tuning.defeats - run.defeats
    return 1000 * _odds(lowest / 6) * _odds(spare - 0.5 - defeats)


def _best_merit(aboard: Sequence[Card], foe: Entrant) -> float:
    hands = hands_from(aboard)
    if len(hands[0]) < HAND:
        return _HOPELESS
    places, theirs = (
        np.array(hands),
        foe.aboard or expected_cards(foe.combatant.shown or aboard, foe.combatant.shown),
    )
    frail = np.array([card.durability == 1 for card in aboard])[places].sum(1)
    return float((merits(aboard, places, theirs) - _NEARLY_WORN * frail).max())


def _odds(lead: float) -> float:
    return 1 / (1 + exp(min(30, -lead)))
