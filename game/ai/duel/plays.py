"""Choosing the card to play."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from game.ai.duel.equilibrium import Solution
from game.ai.duel.guesses import likely_cards
from game.ai.policy import Thinking
from game.rules.core.dice import Dice
from game.rules.duel.bout import Duel, DuelView
from game.rules.duel.cards import Card
from game.rules.duel.commands import DuelCommand
from game.rules.duel.play import after, forecast_play, legal_plays

GUESSES = 15
"""How many hands are imagined behind the backs."""
VICTORY = 1000
"""Against 1 for each point of damage."""
_LOTS = 12
"""A mix is rounded to so many parts, which drops the plays that the solver had not quite given up."""


def by_lot(view: DuelView, dice: Dice) -> Thinking[DuelCommand]:
    yield
    return dice.pick(legal_plays(view))


def greedily(view: DuelView, dice: Dice) -> Thinking[DuelCommand]:
    """Leads its highest card, and answers with the lowest that does best in this round."""
    yield

    def worth(command: DuelCommand) -> tuple[int, int]:
        card = view.duel.usable(view.side, command.slot)
        level = card.level.total if card else 0
        if view.duel.led is None:
            return 0, level
        (outcome,) = forecast_play(view, command).rounds
        return (outcome.winner == view.side) - outcome.lost_by(view.side), -level

    return max(legal_plays(view), key=worth)


def looking_ahead(view: DuelView, dice: Dice) -> Thinking[DuelCommand]:
    """Plays out the rest: first for what it can force, then for the most room for the foe to err."""
    choices = legal_plays(view)
    if len(choices) == 1:
        return choices[0]
    forced: Counter[int] = Counter()
    hoped: Counter[int] = Counter()
    for duel in _guesses(view, dice):
        yield
        for choice in choices:
            sure, likely = prospects(after(duel, choice.slot), view.side)
            forced[choice.slot] += sure
            hoped[choice.slot] += likely
    return max(choices, key=lambda choice: (forced[choice.slot], hoped[choice.slot]))


def solving(view: DuelView, dice: Dice) -> Thinking[DuelCommand]:
    """Against backs it plays the mix that gives least away. Against faces, looking ahead is exact."""
    duel, choices = view.duel, legal_plays(view)
    foe = duel.combatant(duel.other(view.side))
    if len(choices) == 1 or foe.face_up:
        return (yield from looking_ahead(view, dice))
    hand = [duel.usable(view.side, choice.slot) for choice in choices]
    led = [] if duel.led is None else [duel.usable(foe.side, duel.led)]
    seen = [card for card in (*duel.combatant(view.side).cards, *foe.cards) if card]
    solution = Solution(duel, [*likely_cards(seen), *hand, *led])
    yield from solution.solve()
    shares = zip(choices, solution.mix(hand, led), strict=True)
    return dice.pick([choice for choice, share in shares for _ in range(round(share * _LOTS))])


def prospects(duel: Duel, side: int) -> tuple[int, int]:
    """The result against the best replies (1, 0 or -1), and its worth against replies by lot."""
    if result := duel.result:
        sign = 0 if result.winner is None else 1 if result.winner == side else -1
        return sign, sign * VICTORY + duel.damage_dealt(side) - duel.damage_dealt(duel.other(side))
    futures = [prospects(after(duel, slot), side) for slot in duel.unplayed(duel.to_play)]
    if duel.to_play == side:
        return max(futures)
    return min(sure for sure, _ in futures), sum(likely for _, likely in futures) // len(futures)


def _guesses(view: DuelView, dice: Dice) -> Iterator[Duel]:
    """Each likely card comes up equally often in each hidden slot."""
    duel = view.duel
    foe = duel.combatant(duel.other(view.side))
    hidden = [slot for slot in duel.unplayed(foe.side) if view.face_down(foe.side, slot)]
    if not hidden:
        yield duel
        return
    likely = likely_cards([card for card in duel.combatant(view.side).cards if card])
    piles: dict[int, list[Card]] = {slot: [] for slot in hidden}
    for _ in range(GUESSES):
        cards = list(foe.cards)
        for slot, pile in piles.items():
            pile += [] if pile else likely
            cards[slot] = pile.pop(dice.roll(0, len(pile) - 1))
        armed = replace(foe, cards=tuple(cards))
        yield replace(duel, attacker=armed) if foe is duel.attacker else replace(duel, defender=armed)
