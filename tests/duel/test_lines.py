"""The AI's arrays against the rules that they repeat."""

import pytest
from msgspec.structs import replace

from game.ai.duel.lines import DAMAGE_WORTH, FACE_DOWN, FACE_UP, Lines
from game.content.duel.catalogue import load_catalogue
from game.rules.core.dice import Dice
from game.rules.duel.bout import DuelView
from game.rules.duel.cards import card_of
from game.rules.duel.play import after, legal_plays
from tests.duel.tables import duel_of, ship

STOCK = load_catalogue()


def any_ship(side, dice):
    cards = [card_of(STOCK, dice.pick(sorted(STOCK.cards))) if dice.roll(0, 9) else None for _ in range(3)]
    return replace(
        ship(side, "-", durability=dice.roll(1, 14), power=dice.roll(4, 5), armour=dice.roll(0, 6)),
        cards=tuple(cards),
        order=dice.pick([None, *STOCK.orders.values()]),
        habit=dice.pick([None, *STOCK.habits.values()]),
    )


def place_among_the_lines(start, end, side):
    """Rounds that a sinking left unplayed make no difference, so any play will do for them."""
    place, hands = (), {one: start.unplayed(one) for one in start.sides}
    for number in range(len(start.rounds), 2):
        if number >= len(end.rounds):
            return (0, 0, 0, *place)
        decided, plays = end.rounds[number], []
        for one in (side, start.other(side)):
            plays.append(2 * hands[one].index(decided.slot_of(one)) + decided.ordered_by(one))
            hands[one].remove(decided.slot_of(one))
        manner = FACE_DOWN if decided.face_down else FACE_UP
        place = (manner, *plays, *place)
    return place


@pytest.mark.parametrize("seed", range(4))
def test_every_line_ends_as_the_rules_end_it(seed):
    dice = Dice.seeded(seed)
    for _ in range(40):
        duel, side = duel_of(any_ship(1, dice), any_ship(2, dice)), dice.roll(1, 2)
        for _ in range(2 * dice.roll(0, 1)):
            duel = after(duel, dice.pick(legal_plays(DuelView(duel.to_play, duel))))
        if duel.result:
            continue
        foe = duel.other(side)
        hands = ([[duel.usable(one, slot) for slot in duel.unplayed(one)]] for one in (side, foe))
        worths = Lines(duel, side, *hands).endings().worths
        for _ in range(8):
            end = duel
            while not end.result:
                end = after(end, dice.pick(legal_plays(DuelView(end.to_play, end))))
            expected = end.standing(side) + DAMAGE_WORTH * (end.damage_dealt(side) - end.damage_dealt(foe))
            assert worths[place_among_the_lines(duel, end, side)][0] == pytest.approx(expected, abs=1e-6)
