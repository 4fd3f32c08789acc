"""A company's advantages, and what strengthens its enemy, in the player's words."""

from typing import assert_never

from game.rules.campaign.advantages import theatre_using
from game.rules.campaign.cues import Advantage, Edge, Strengthen
from game.rules.campaign.story import Theatre
from game.rules.duel.colours import RING
from game.scenes.duel.colour_names import colour_name
from game.words import signed, tr, tr_later, tr_n

MARKS: dict[Edge, str] = {
    "salvos": "bombard",
    "shells": "bombard",
    "weaken": "army",
    "card_levels": "cards",
    "power": "power",
    "armour": "armour",
    "sabotage": "durability",
    "command_points": "sight",
    "jamming": "sight",
    "loot": "gold",
    "discount": "prices",
    "offers": "deal",
}
_ONCE: dict[Theatre | None, str] = {
    "ground": tr_later("{gain} in the next landing"),
    "duel": tr_later("{gain} in the next duel"),
    "fleet": tr_later("{gain} in the next fight for orbit"),
    None: tr_later("{gain} until your next battle"),
}
_ALWAYS: dict[Theatre | None, str] = {
    "ground": tr_later("{gain} in every landing"),
    "duel": tr_later("{gain} in every duel"),
    "fleet": tr_later("{gain} in every fight for orbit"),
    None: "{gain}",
}


def advantage(one: Advantage, *, at_sea: bool = True) -> str:
    """With where it counts and for how long. A chapter that is `at_sea` is called a sea."""
    words = tr((_ONCE if one.until == "battle" else _ALWAYS)[theatre_using(one)], gain=gain(one))
    return for_the_chapter(words, at_sea=at_sea) if one.until == "chapter" else words


def for_the_chapter(words: str, *, at_sea: bool) -> str:
    return tr("{what} on this sea", what=words) if at_sea else tr("{what} in this chapter", what=words)


def gain(one: Advantage) -> str:
    """What it changes, and no more."""
    count, by, off = abs(one.by), signed(one.by), signed(-one.by)
    match one.what:
        case "salvos":
            return tr_n("{by} salvo", "{by} salvos", count, by=by)
        case "shells":
            return tr_n("{by} shell a salvo", "{by} shells a salvo", count, by=by)
        case "weaken":
            return tr("{by}% enemy hit points", by=off)
        case "card_levels" if one.cards:
            cards = _family(one.cards)
            return tr_n(
                "{by} level to {cards} cards", "{by} levels to {cards} cards", count, by=by, cards=cards
            )
        case "card_levels":
            return tr_n("{by} level to your cards", "{by} levels to your cards", count, by=by)
        case "power":
            return tr("{by} power", by=by)
        case "armour":
            return tr("{by} armour", by=by)
        case "sabotage":
            return tr("{by}% enemy hull", by=off)
        case "command_points":
            return tr_n("{by} command point", "{by} command points", count, by=by)
        case "jamming":
            return tr("{by}% enemy hulls", by=off)
        case "loot":
            return tr("{by}% gold from rewards", by=by)
        case "discount":
            return tr("{by}% on prices in port", by=off)
        case "offers":
            return tr_n("{by} reward to choose from", "{by} rewards to choose from", count, by=by)
        case _:
            assert_never(one.what)


def strengthening(one: Strengthen, *, duel: bool = False) -> str:
    """What it changes, and no more. That is something else in a `duel`."""
    by, count = signed(one.levels), abs(one.levels)
    if duel:
        forces = tr("{by}% enemy hull", by=signed(one.forces))
        levels = tr_n("{by} level to the enemy's cards", "{by} levels to the enemy's cards", count, by=by)
    else:
        forces = tr("{by}% enemy forces", by=signed(one.forces))
        levels = tr_n("{by} enemy level", "{by} enemy levels", count, by=by)
    return ", ".join([forces] * bool(one.forces) + [levels] * bool(one.levels))


def _family(name: str) -> str:
    colour = next((one for one in RING if one == name), None)
    return colour_name(colour) if colour else tr(name.replace("_", " ").title())
