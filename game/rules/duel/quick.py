"""A duel as a game of its own: two rivals, the cards aboard, and the choice of three."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core.dice import Dice
from game.rules.core.refusal import Refusal, refusal
from game.rules.duel.bout import HAND, Combatant, Duel
from game.rules.duel.cards import Card, card_of, ship_cards
from game.rules.duel.catalogue import Catalogue, Rival
from game.rules.duel.memory import shown_after

SIDES = ATTACKER, DEFENDER = (1, 2)
CHOOSING_ORDER = (DEFENDER, ATTACKER)
"""The attacker chooses last, and so knows the hand of a foe whose cards lie face up."""


class Entrant(Struct, frozen=True):
    combatant: Combatant
    aboard: tuple[Card, ...]


class Scenario(Struct, frozen=True):
    attacker: Entrant
    defender: Entrant

    def entrant(self, side: int) -> Entrant:
        return self.attacker if side == ATTACKER else self.defender

    def with_combatant(self, combatant: Combatant) -> "Scenario":
        entrant = Entrant(combatant, self.entrant(combatant.side).aboard)
        return (
            Scenario(entrant, self.defender)
            if combatant.side == ATTACKER
            else Scenario(self.attacker, entrant)
        )


class State(Struct):
    catalogue: Catalogue
    scenario: Scenario
    dice: Dice
    hands: dict[int, tuple[Card, ...]] = {}
    """Of the sides that have chosen."""
    duel: Duel | None = None


class View(Struct, frozen=True):
    """A foe whose cards lie face down has nothing aboard, and once it has chosen, a hand of nothing."""

    side: int
    catalogue: Catalogue
    scenario: Scenario
    hands: dict[int, tuple[Card, ...]]
    duel: Duel | None


def open_game(catalogue: Catalogue, attacker: str, defender: str, seed: int) -> State:
    """Between two of the catalogue's rivals."""
    dice = Dice.seeded(seed)
    first = entrant_of(catalogue, catalogue.rivals[attacker], ATTACKER, dice)
    second = entrant_of(catalogue, catalogue.rivals[defender], DEFENDER, dice)
    return State(catalogue, Scenario(first, second), dice)


def remember(state: State, fought: Duel) -> None:
    """Before a rematch: each side knows the cards that the other has played."""
    for side in SIDES:
        combatant = state.scenario.entrant(side).combatant
        state.scenario = state.scenario.with_combatant(replace(combatant, shown=shown_after(fought, side)))


def entrant_of(catalogue: Catalogue, rival: Rival, side: int, dice: Dice) -> Entrant:
    kinds = list(rival.cards[: catalogue.tuning.cards_aboard])
    spare = [] if rival.wild else [kind for kind in ship_cards(catalogue) if kind not in kinds]
    while spare and len(kinds) < catalogue.tuning.cards_aboard:
        kinds.append(spare.pop(dice.roll(0, len(spare) - 1)))
    aboard = tuple(raised_card(catalogue, rival, kind) for kind in kinds)
    shown = () if rival.wild else aboard[: min(HAND, len(rival.cards))]
    return Entrant(replace(combatant_of(catalogue, rival, side), shown=shown), aboard)


def combatant_of(catalogue: Catalogue, rival: Rival, side: int) -> Combatant:
    return Combatant(
        side=side,
        name=rival.name,
        owner=rival.owner,
        ship=rival.ship,
        portrait=rival.portrait,
        picture=rival.picture,
        flag=rival.flag,
        livery=0 if rival.wild else side,
        durability=rival.durability,
        full_durability=rival.durability,
        power=rival.power,
        armour=rival.armour,
        face_up=rival.wild,
        order=catalogue.orders[rival.order] if rival.order else None,
        habit=catalogue.habits[rival.habit] if rival.habit else None,
    )


def hands_from(aboard: Sequence[Card]) -> list[tuple[int, ...]]:
    """Every choice of three usable cards, or of all of them if there are fewer."""
    usable = [place for place, card in enumerate(aboard) if not card.worn_out]
    return list(combinations(usable, min(HAND, len(usable))))


def check_hand(aboard: Sequence[Card], places: Sequence[int]) -> Refusal | None:
    for place in places:
        if not 0 <= place < len(aboard):
            return refusal("no_such_card")
        if aboard[place].worn_out:
            return refusal("worn_out", card=aboard[place].name)
    wanted = min(HAND, sum(not card.worn_out for card in aboard))
    return None if len(set(places)) == len(places) == wanted else refusal("hand_size", wanted=wanted)


def raised_card(catalogue: Catalogue, rival: Rival, kind: str) -> Card:
    levels: Counter[str] = Counter()
    for boost in rival.boosts:
        if boost.type == catalogue.cards[kind].type:
            levels[boost.source] += boost.levels
    return card_of(catalogue, kind, None, combat_power=rival.power, **levels)
