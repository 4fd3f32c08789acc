"""A leader's attitude and its answer to an offer, put into words."""

from collections.abc import Iterable
from typing import NamedTuple

from game import ui
from game.render.palette import Colour
from game.rules.sea.diplomacy.attitude import Circumstance, Mood, attitude, mood, reasons
from game.rules.sea.diplomacy.treaty import Treaty
from game.rules.sea.diplomacy.willingness import Motive, considerations, willingness
from game.rules.sea.world import View
from game.ui.theme import BAD, GLEAM, GOOD, QUIET
from game.words import tr, tr_later

_MOODS: dict[Mood, tuple[str, Colour]] = {
    "hostile": (tr_later("Hostile"), BAD),
    "wary": (tr_later("Wary"), GLEAM),
    "neutral": (tr_later("Indifferent"), QUIET),
    "cordial": (tr_later("Cordial"), GOOD),
    "friendly": (tr_later("Friendly"), GOOD),
}
_CIRCUMSTANCES: dict[Circumstance, str] = {
    "at_war": tr_later("Is at war with us"),
    "partner": tr_later("Is our partner"),
    "dealing": tr_later("Deals with us"),
    "common_enemy": tr_later("Fights our enemy"),
    "about_to_win": tr_later("Is about to win"),
    "trespass": tr_later("Has soldiers on our land"),
}
_MOTIVES: dict[Motive, str] = {
    "attitude": tr_later("What we think of you"),
    "ambition": tr_later("It would tie our hands"),
    "weariness": tr_later("We are tired of this war"),
    "other_wars": tr_later("We have other enemies"),
    "fortunes": tr_later("How the war has gone"),
    "invaded": tr_later("Your soldiers are on our land"),
    "invading": tr_later("Our soldiers are on your land"),
    "needs_capital": tr_later("Only one can hold every capital"),
    "behind": tr_later("You would win in peace"),
    "price": tr_later("The price"),
    "pride": tr_later("We pay no tribute gladly"),
    "caution": tr_later("Your wars would be ours"),
    "nobody_to_fear": tr_later("There is nobody else to fear"),
    "entangled": tr_later("You have enemies that we have not"),
    "common_threat": tr_later("Another is about to win"),
    "profit": tr_later("It brings gold"),
    "wanted": tr_later("We want it"),
    "unwanted": tr_later("We have no use for it"),
}

Weighed = tuple[str, int]


class Verdict(NamedTuple):
    words: str
    colour: Colour
    grounds: list[Weighed]


def feeling(view: View, rival: int) -> Verdict:
    """Of the rival's leader for the side."""
    world = view.world
    names = {act: kind.name for act, kind in world.catalogue.deeds.items()}
    names |= {str(why): words for why, words in _CIRCUMSTANCES.items()}
    total = attitude(world, rival, view.side)
    word, colour = _MOODS[mood(world, total)]
    grounds = [(tr(names[why]), weight) for why, weight in reasons(world, rival, view.side)]
    return Verdict(f"{tr(word)} {signed(total)}" if total else tr(word), colour, grounds)


def verdict(view: View, treaty: Treaty) -> Verdict:
    """The computer's, on an offer from the side."""
    world, rival, price = view.world, treaty.other(view.side), treaty.price
    grounds = [(tr(_MOTIVES[why]), weight) for why, weight in considerations(world, rival, treaty)]
    if willingness(world, rival, treaty) < 0:
        return Verdict(tr("They would refuse"), BAD, grounds)
    unsure = price and price.payer == rival and (price.gold or price.town is not None)
    return Verdict(
        tr("They would agree, if they have it") if unsure else tr("They would agree"), GOOD, grounds
    )


def signed(weight: int) -> str:
    return f"{weight:+}".replace("-", "−")


def ground_lines(grounds: Iterable[Weighed]) -> tuple[str, ...]:
    return tuple(f"{signed(weight)}  {words}" for words, weight in grounds)


def ground_rows(grounds: Iterable[Weighed], size: int = 14) -> ui.Node:
    """As many as fit."""
    rows = (
        ui.Row(ui.Text(words, size), ui.Space(), ui.Bold(signed(weight), size, GOOD if weight > 0 else BAD))
        for words, weight in grounds
    )
    return ui.Fitting(ui.Column, list(rows), gap=2)
