"""How much choices matter in a duel: `python -m tools.benchmarks.duel_odds [--duels N]`.

Equal ships hold three cards each, of random colours and levels 1 to 3. Each AI meets `random` on every
deal, from both seats.
"""

import argparse
from collections import Counter
from math import sqrt

from game.ai.duel.levels import PLAYERS
from game.ai.mind import LEVELS, Thinking
from game.content.duel.catalogue import load_catalogue
from game.rules.core.dice import Dice
from game.rules.duel.bout import HAND, Combatant
from game.rules.duel.cards import Card, Level
from game.rules.duel.colours import RING
from game.rules.duel.commands import DuelCommand
from game.rules.duel.play import open_duel, play
from game.rules.duel.quick import SIDES
from game.rules.duel.secrecy import view_of

Z_95 = 1.96


def tally(level: str, duels: int, *, face_up: bool) -> Counter[str]:
    """How many duels this level "won", "lost" and "drew" against `random`."""
    results: Counter[str] = Counter()
    for number in range(duels):
        dice, seat = Dice.seeded(number // 2), SIDES[number % 2]
        duel, _ = open_duel(load_catalogue(), *(_ship(side, dice, face_up) for side in SIDES))
        dice = Dice.seeded(number, 1)
        while not (result := duel.result):
            player = PLAYERS[level if duel.to_play == seat else "random"]
            duel, _ = play(duel, _decided(player(view_of(duel, duel.to_play), dice)))
        results["drew" if result.winner is None else "won" if result.winner == seat else "lost"] += 1
    return results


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


def _decided(thinking: Thinking[DuelCommand]) -> DuelCommand:
    try:
        while True:
            next(thinking)
    except StopIteration as decision:
        command: DuelCommand = decision.value
        return command


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, default=4000, help="for each line (default: 4000)")
    duels = parser.parse_args().duels
    for face_up in (True, False):
        for level in LEVELS:
            results = tally(level, duels, face_up=face_up)
            decided = max(1, results["won"] + results["lost"])
            share = results["won"] / decided
            margin = Z_95 * sqrt(share * (1 - share) / decided)
            hands = "face up" if face_up else "face down"
            print(f"{hands:9} {level:6} wins {share:.1%} ± {margin:.1%} of {decided} decided duels")


if __name__ == "__main__":
    main()
