from msgspec.structs import replace

from game.rules.core.dice import Dice
from game.rules.duel.bout import DuelView
from game.rules.duel.cards import card_of
from game.rules.duel.commands import ChooseHand, PlayCard, PlayEmpty
from game.rules.duel.quick import SIDES, Entrant, Scenario, open_game
from game.rules.duel.secrecy import imagine_duel
from game.rules.duel.tricks import ChangeLevel, FaceDown, ScorePoints, Trick
from tests.duel.tables import CATALOGUE

SEEDS = range(6)
_AMBUSH = Trick(tests=(FaceDown(),), then=(ChangeLevel("level", 2),))
_FEINT = Trick(when="lost", then=(ScorePoints(1), ChangeLevel("next_level", 1)))
TRICKY = replace(
    CATALOGUE,
    cards={
        name: replace(card, tricks=((_AMBUSH, _FEINT)[at % 2],))
        for at, (name, card) in enumerate(CATALOGUE.cards.items())
    },
    rivals={
        name: replace(rival, habit="greedy") if rival.wild else replace(rival, order="aim")
        for name, rival in CATALOGUE.rivals.items()
    },
)


def new_game(seed):
    return open_game(TRICKY, "anne", ("bart", "eel")[seed % 2], seed)


def wanted(command):
    return True


def wild_commands(dice):
    hand = tuple(dice.roll(-1, 6) for _ in range(dice.roll(0, 4)))
    card = PlayCard(dice.roll(-1, 3), bool(dice.roll(0, 1)), bool(dice.roll(0, 1)))
    return [card, PlayEmpty(dice.roll(-1, 3)), ChooseHand(hand)]


def tamper(state, side, dice):
    """The dice are hidden, and so is all that a face-down foe holds and has not played."""
    state.dice = Dice.seeded(dice.roll(0, 2**32))
    if state.duel:
        state.duel = imagine_duel(DuelView(side, state.duel), state.catalogue, dice)
    entrants = {one: state.scenario.entrant(one) for one in SIDES}
    for foe, entrant in entrants.items():
        if foe != side and not entrant.combatant.face_up:
            cards = tuple(
                card_of(state.catalogue, dice.pick(sorted(state.catalogue.cards))) for _ in range(3)
            )
            entrants[foe] = Entrant(entrant.combatant, cards)
            if foe in state.hands:
                state.hands[foe] = cards
    state.scenario = Scenario(*entrants.values())


def spoil(state):
    attacker = state.scenario.attacker
    overfull = replace(attacker, combatant=replace(attacker.combatant, durability=999))
    state.scenario = replace(state.scenario, attacker=overfull)
