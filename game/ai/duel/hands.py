"""Choosing three cards from those aboard."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.ai.duel.equilibrium import Solution
from game.ai.duel.guesses import likely_cards
from game.ai.duel.plays import prospects
from game.ai.policy import Thinking
from game.rules.core.dice import Dice
from game.rules.duel.bout import HAND, Duel
from game.rules.duel.cards import Card
from game.rules.duel.clash import compare
from game.rules.duel.play import open_duel
from game.rules.duel.quick import SIDES, View, hands_from


def by_lot(aboard: Sequence[Card], known: Sequence[Card], dice: Dice) -> tuple[int, ...]:
    return dice.pick(hands_from(aboard))


def highest(aboard: Sequence[Card], known: Sequence[Card], dice: Dice) -> tuple[int, ...]:
    return max(hands_from(aboard), key=lambda hand: sum(aboard[place].level.total for place in hand))


def best_cover(aboard: Sequence[Card], known: Sequence[Card], dice: Dice) -> tuple[int, ...]:
    """Cards that win often, and between them have an answer to as much as possible."""
    foes = known or likely_cards(aboard)
    scores = [[max(-1, min(1, compare(card, foe, 0)[0])) for foe in foes] for card in aboard]

    def worth(hand: tuple[int, ...]) -> tuple[int, int]:
        against = zip(*(scores[place] for place in hand), strict=True)
        return sum(sum(one) + max(one) for one in against), sum(aboard[place].durability for place in hand)

    return max(hands_from(aboard), key=worth)


def best_in_play(view: View) -> Thinking[tuple[int, ...]]:
    """The hand that fares best when this very duel is played out, with these ships and from this seat."""
    aboard = view.scenario.entrant(view.side).aboard
    hands = {places: tuple(aboard[place] for place in places) for places in hands_from(aboard)}

    def opened(hand: tuple[Card, ...]) -> Duel:
        held = view.hands | {view.side: hand}
        ships = (replace(view.scenario.entrant(side).combatant, cards=held.get(side, ())) for side in SIDES)
        return open_duel(view.catalogue, *ships)[0]

    if any(view.hands.values()):
        results = {}
        for places, hand in hands.items():
            yield
            results[places] = prospects(opened(hand), view.side)
        return max(results, key=results.__getitem__)
    if len(hands) == 1:
        return next(iter(hands))
    # The foe brings its best too.
    strongest = sorted(aboard, key=lambda card: card.level.total)[-HAND:]
    solution = Solution(opened(()), [*likely_cards(strongest), *aboard])
    yield from solution.solve()
    return max(hands, key=lambda places: round(solution.worth(hands[places], view.side), 6))
