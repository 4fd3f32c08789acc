"""Small duels, from a few words."""

from pathlib import Path

from game.content.duel.catalogue import load_catalogue
from game.rules.duel.bout import Combatant
from game.rules.duel.cards import Card, Level
from game.rules.duel.play import open_duel, play, play_of

DATA = Path(__file__).parents[1] / "data"
CATALOGUE = load_catalogue(DATA)


def card(words):
    """A colour, then perhaps its level and its durability: "flame 2 0". A dash is an empty slot."""
    if words == "-":
        return None
    colour, *numbers = words.split()
    level, durability = [*map(int, numbers), *(1, 3)[len(numbers) :]]
    return Card(colour, colour.title(), colour, "gun", "cannon", Level(level), durability, 3)


def ship(side, cards, durability=20, power=5, armour=2, **more):
    return Combatant(
        side=side,
        name=f"Captain {side}",
        portrait="captain_1",
        picture="sloop",
        durability=durability,
        full_durability=20,
        power=power,
        armour=armour,
        cards=tuple(map(card, cards.split(", "))),
        **more,
    )


def duel_of(attacker, defender):
    return open_duel(CATALOGUE, attacker, defender)[0]


def played(duel, *slots):
    """Each slot by whichever side is to play."""
    for slot in slots:
        duel, _ = play(duel, play_of(duel, duel.to_play, slot))
    return duel
