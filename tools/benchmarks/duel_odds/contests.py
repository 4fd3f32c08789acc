"""The kinds of duel that are measured. Each turns a seed and two players into finished duels."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import permutations, product

from msgspec.structs import replace

from game.ai.policy import Policy, decided
from game.content.duel.catalogue import load_catalogue
from game.rules.core.contract import Decision
from game.rules.core.dice import Dice
from game.rules.duel import theatre
from game.rules.duel.bout import HAND, Combatant, Duel
from game.rules.duel.cards import card_of, ship_cards
from game.rules.duel.commands import ChooseHand, Command, PlayCard
from game.rules.duel.play import after
from game.rules.duel.quick import SIDES, Entrant, Scenario, State, View, open_game, remember

Player = Policy[View, Command]
Players = Mapping[int, Player]
Contest = Callable[[int, Players], Iterator[Duel]]

SERIES = 4


def fair_deal(seed: int, aboard: int, *, face_up: bool = False) -> State:
    """Equal ships, each with so many of the stock cards and a captain's order, all drawn by lot."""
    catalogue, dice = load_catalogue(), Dice.seeded(seed, 1)
    entrants = []
    for side in SIDES:
        kinds = ship_cards(catalogue)
        cards = tuple(card_of(catalogue, kinds.pop(dice.roll(0, len(kinds) - 1))) for _ in range(aboard))
        ship = Combatant(
            side=side,
            name="",
            portrait="",
            picture="",
            durability=14,
            full_durability=14,
            power=5,
            armour=2,
            face_up=face_up,
            order=dice.pick(list(catalogue.orders.values())),
        )
        entrants.append(Entrant(ship, cards))
    return State(catalogue, Scenario(*entrants), dice)


def stock_rivals(seed: int, *, wild: bool = False) -> State:
    catalogue, dice = load_catalogue(), Dice.seeded(seed, 1)
    captains = [name for name, rival in catalogue.rivals.items() if not rival.wild]
    foes = [name for name, rival in catalogue.rivals.items() if rival.wild == wild]
    return open_game(catalogue, dice.pick(captains), dice.pick(foes), seed)


def played(opening: Callable[[int], State], duels: int, seed: int, players: Players) -> Iterator[Duel]:
    """After the first they are rematches, in which each side remembers what the other has played."""
    state, dice = opening(seed), Dice.seeded(seed, 2)
    for _ in range(duels):
        while isinstance(due := theatre.pending(state), Decision):
            theatre.apply(state, decided(players[due.side](theatre.view(state, due.side), dice)))
        duel = state.duel
        assert duel
        yield duel
        state = replace(state, hands={}, duel=None)
        remember(state, duel)


CONTESTS: dict[str, Contest] = {
    "face-up": partial(played, partial(fair_deal, aboard=HAND, face_up=True), 1),
    "face-down": partial(played, partial(fair_deal, aboard=HAND), 1),
    "chosen": partial(played, partial(fair_deal, aboard=2 * HAND), 1),
    "quick": partial(played, stock_rivals, 1),
    "series": partial(played, stock_rivals, SERIES),
}
AGAINST_MONSTERS: Contest = partial(played, partial(stock_rivals, wild=True), 1)


def winners_by_order(seed: int) -> set[int | None]:
    """Of a fair deal, over the 36 orders of the two hands. Nobody gives an order or leads face down."""
    state = fair_deal(seed, HAND)
    for side in SIDES:
        state.scenario = state.scenario.with_combatant(
            replace(state.scenario.entrant(side).combatant, order=None)
        )
        theatre.apply(state, ChooseHand(tuple(range(HAND))))
    winners = set()
    for orders in product(permutations(range(HAND)), repeat=len(SIDES)):
        duel = state.duel
        assert duel
        while not (result := duel.result):
            duel = after(duel, PlayCard(orders[SIDES.index(duel.to_play)][len(duel.rounds)]))
        winners.add(result.winner)
    return winners
