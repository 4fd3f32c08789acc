"""How much skill, order and each rule matter in a duel: `python -m tools.benchmarks.duel_odds [TABLE...]`.

In `face-up` and `face-down` equal ships are dealt three stock cards by lot, and in `chosen` six, of which
they take three. `quick` is a first meeting of two stock captains, and `series` that and three rematches.
Two players meet on every deal from both seats. Shares are of decided duels.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from math import sqrt

from game.ai.duel.levels import POLICIES
from game.rules.duel.bout import Duel
from game.rules.duel.quick import ATTACKER, SIDES
from game.rules.duel.tricks import NO_GAIN
from tools.benchmarks.duel_odds.contests import AGAINST_MONSTERS, CONTESTS, Contest, Player, winners_by_order
from tools.benchmarks.duel_odds.denials import DENIED, READS_NO_HABIT

Z_95 = 1.96
PAIRS = ("easy,random", "normal,random", "normal,easy", "hard,normal")


def meetings(contest: Contest, first: Player, second: Player, seed: int) -> Iterator[tuple[Duel, int]]:
    """Without end. Each duel comes with the seat of the first player."""
    for deal in count(seed):
        for seat in SIDES:
            for duel in contest(deal, {side: first if side == seat else second for side in SIDES}):
                yield duel, seat


def alone(contest: Contest, player: Player, arguments: argparse.Namespace) -> list[Duel]:
    """The same player in both seats, so each deal is played once."""
    duels = (duel for deal in count(arguments.seed) for duel in contest(deal, dict.fromkeys(SIDES, player)))
    return list(islice(duels, arguments.duels))


def share(standings: list[int]) -> str:
    decided = max(1, len(standings) - standings.count(0))
    won = standings.count(1) / decided
    return f"{won:.1%} ± {Z_95 * sqrt(won * (1 - won) / decided):.1%} of {decided} decided duels"


def share_of_first(contest: Contest, first: Player, second: Player, arguments: argparse.Namespace) -> str:
    met = islice(meetings(contest, first, second, arguments.seed), arguments.duels)
    return share([duel.standing(seat) for duel, seat in met])


def levels(name: str, arguments: argparse.Namespace) -> Iterator[str]:
    for pair in arguments.pair or PAIRS:
        upper, lower = pair.split(",")
        wins = share_of_first(CONTESTS[name], POLICIES[upper], POLICIES[lower], arguments)
        yield f"{upper} beats {lower} in {wins}"


def order(arguments: argparse.Namespace) -> Iterator[str]:
    deals = [winners_by_order(arguments.seed + deal) for deal in range(arguments.duels)]
    settled = sum(len(one) == 1 for one in deals)
    yield f"no order of play changes the result in {settled / len(deals):.1%} of deals"
    yield f"only one side can win in {sum(not one >= set(SIDES) for one in deals) / len(deals):.1%}"


def equals(arguments: argparse.Namespace) -> Iterator[str]:
    for name in ("face-down", "chosen"):
        duels = alone(CONTESTS[name], POLICIES["normal"], arguments)
        yield f"{name}: the attacker wins {share([duel.standing(ATTACKER) for duel in duels])}"
    yield from _uses(duels)
    yield from _winning_hands(duels)


def rules(arguments: argparse.Namespace) -> Iterator[str]:
    normal = POLICIES["normal"]
    for denial, player in DENIED.items():
        wins = share_of_first(CONTESTS["series"], player, normal, arguments)
        yield f"normal that {denial} beats normal in {wins}"
    for name, player in (("normal", normal), ("normal that reads no habit", READS_NO_HABIT)):
        duels = (
            duel for deal in count(arguments.seed) for duel in AGAINST_MONSTERS(deal, {1: player, 2: normal})
        )
        wins = share([duel.standing(ATTACKER) for duel in islice(duels, arguments.duels)])
        yield f"{name} beats monsters in {wins}"


def _uses(duels: list[Duel]) -> Iterator[str]:
    free = [one for duel in duels for one in duel.rounds[:-1]]
    backs = [one for one in free if one.face_down]
    hidden = sum(one.orders[0] for one in backs)
    plain = [
        gain
        for duel in duels
        for one in duel.rounds
        for gain, order in zip(one.gains, one.orders, strict=True)
        if not order
    ]
    yield f"before the last round, {len(backs) / len(free):.0%} of leads are face down"
    yield f"{hidden / max(1, len(backs)):.0%} of those hide the order"
    early, helped = sum(sum(one.orders) for one in free), sum(gain != NO_GAIN for gain in plain)
    yield f"{early / len(duels) / len(SIDES):.0%} of orders are given before the last round"
    yield f"a trick works for {helped / len(plain):.0%} of cards played without the order"


def _winning_hands(duels: list[Duel]) -> Iterator[str]:
    """A hand counts once for each card and each colour in it, so the colours add up to more than 100%."""
    hands = [
        ([card for card in duel.combatant(side).cards if card], duel.standing(side) > 0)
        for duel in duels
        for side in SIDES
        if duel.standing(side)
    ]
    for feature in ("colour", "kind"):
        held = Counter(value for hand, _ in hands for value in {getattr(card, feature) for card in hand})
        won = Counter(
            value for hand, wins in hands if wins for value in {getattr(card, feature) for card in hand}
        )
        for value, times in won.most_common(5):
            among, wins = 2 * times / len(hands), times / held[value]
            yield f"{value} is in {among:.1%} of winning hands, and its hands win {wins:.0%}"


TABLES: dict[str, Callable[[argparse.Namespace], Iterator[str]]] = {
    "order": order,
    **{name: partial(levels, name) for name in CONTESTS},
    "equals": equals,
    "rules": rules,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=f"of {', '.join(TABLES)} (default: all)")
    parser.add_argument("--duels", type=int, default=1000, help="for each line (default: 1000)")
    parser.add_argument("--seed", type=int, default=7001, help="of the first deal (default: 7001)")
    parser.add_argument("--pair", action="append", choices=PAIRS, help="only these two levels")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.tables if name not in TABLES]:
        parser.error(f"there is no table {unknown[0]}; choose from {', '.join(TABLES)}")
    for name in arguments.tables or TABLES:
        for line in TABLES[name](arguments):
            print(f"{name:9} {line}", flush=True)


if __name__ == "__main__":
    main()
