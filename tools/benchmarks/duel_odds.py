"""How much skill matters in a duel: `python -m tools.benchmarks.duel_odds [--duels N]`.

Each level meets each lower one on every deal, from both seats. In the first two tables equal ships hold
three cards of random colours and levels 1 to 3. The third is of whole quick duels between the stock
captains, who choose three cards of six.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import combinations
from math import sqrt

from game.ai.duel.levels import PLAYERS
from game.ai.policy import LEVELS, decided
from game.content.duel.catalogue import load_catalogue
from game.match.duel import SPEC
from game.match.match import Match
from game.rules.core.contract import Outcome
from game.rules.core.dice import Dice
from game.rules.duel.bout import HAND, Combatant
from game.rules.duel.cards import Card, Level
from game.rules.duel.colours import RING
from game.rules.duel.play import open_duel, play
from game.rules.duel.quick import SIDES, open_game
from game.rules.duel.secrecy import view_of

Z_95 = 1.96

Contest = Callable[[int, dict[int, str]], int | None]
"""From the number of a deal and each side's level: the winner."""


def tally(contest: Contest, level: str, against: str, duels: int) -> Counter[str]:
    """How many duels the first level "won", "lost" and "drew"."""
    results: Counter[str] = Counter()
    for number in range(duels):
        seat = SIDES[number % 2]
        winner = contest(number // 2, {side: level if side == seat else against for side in SIDES})
        results["drew" if winner is None else "won" if winner == seat else "lost"] += 1
    return results


def dealt(deal: int, levels: dict[int, str], *, face_up: bool) -> int | None:
    dice = Dice.seeded(deal)
    duel, _ = open_duel(load_catalogue(), *(_ship(side, dice, face_up) for side in SIDES))
    while not (result := duel.result):
        duel, _ = play(duel, decided(PLAYERS[levels[duel.to_play]](view_of(duel, duel.to_play), dice)))
    return result.winner


def quick(deal: int, levels: dict[int, str]) -> int | None:
    catalogue, dice = load_catalogue(), Dice.seeded(deal, 1)
    captains = [name for name, rival in catalogue.rivals.items() if not rival.wild]
    state = open_game(catalogue, dice.pick(captains), dice.pick(captains), deal)
    outcome = Match(SPEC, state, levels, deal, recorded=False).play_on()
    assert isinstance(outcome, Outcome)
    return outcome.winner


CONTESTS: dict[str, Contest] = {
    "face-up": partial(dealt, face_up=True),
    "face-down": partial(dealt, face_up=False),
    "quick": quick,
}


def _ship(side: int, dice: Dice, face_up: bool) -> Combatant:
    cards = tuple(Card("", "", dice.pick(RING), "", "", Level(dice.roll(1, 3)), 3, 3) for _ in range(HAND))
    return Combatant(
        side=side,
        name="",
        portrait="",
        picture="",
        durability=14,
        full_durability=14,
        power=5,
        armour=2,
        cards=cards,
        face_up=face_up,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, default=1000, help="for each line (default: 1000)")
    parser.add_argument("--only", choices=list(CONTESTS), help="one of the tables")
    arguments = parser.parse_args()
    for name in [arguments.only] if arguments.only else CONTESTS:
        for lower, upper in combinations(LEVELS, 2):
            results = tally(CONTESTS[name], upper, lower, arguments.duels)
            settled = max(1, results["won"] + results["lost"])
            share = results["won"] / settled
            margin = Z_95 * sqrt(share * (1 - share) / settled)
            pair = f"{name:9} {upper:6} beats {lower:6}"
            print(f"{pair} in {share:.1%} ± {margin:.1%} of {settled} decided duels", flush=True)


if __name__ == "__main__":
    main()
