"""The duel AIs by the names of their levels.

`PLAYERS` play a card in any duel, `CHOOSERS` pick three from those aboard, and `POLICIES` do both in a quick
duel. There `hard` knows both ships when it chooses, and so does better than its chooser.
"""

from collections.abc import Callable, Sequence
from functools import partial

from game.ai.duel import hands, plays
from game.ai.duel.reading import EFFORT_AT_SEA
from game.ai.policy import LEVELS, Policy, Thinking
from game.rules.core.dice import Dice
from game.rules.duel.bout import DuelView
from game.rules.duel.cards import Card
from game.rules.duel.commands import ChooseHand, Command, DuelCommand
from game.rules.duel.quick import View

Chooser = Callable[[Sequence[Card], Sequence[Card], Dice], tuple[int, ...]]
"""From the cards aboard and those that the foe is known to hold, if any: the places of a hand."""

PLAYERS: dict[str, Policy[DuelView, DuelCommand]] = {
    "random": plays.by_lot,
    "easy": plays.greedily,
    "normal": plays.looking_ahead,
    "hard": plays.reading_the_foe,
}
PLAYERS_AT_SEA = PLAYERS | {"hard": partial(plays.reading_the_foe, effort=EFFORT_AT_SEA)}
CHOOSERS: dict[str, Chooser] = {
    "random": hands.by_lot,
    "easy": hands.highest,
    "normal": hands.best_cover,
    "hard": hands.best_cover,
}
AUTO_ATTACK = "normal"


def _decide(level: str, view: View, dice: Dice) -> Thinking[Command]:
    if view.duel:
        return (yield from PLAYERS[level](DuelView(view.side, view.duel, view.catalogue), dice))
    if level == "hard":
        return ChooseHand((yield from hands.best_in_play(view, dice)))
    return ChooseHand(CHOOSERS[level](view.scenario.entrant(view.side).aboard, hands.foes_cards(view), dice))


POLICIES: dict[str, Policy[View, Command]] = {level: partial(_decide, level) for level in LEVELS}
