"""A duel in words."""

from game.rules.core.refusal import Refusal
from game.rules.duel.bout import Combatant, Duel, Layer, Round
from game.rules.duel.cards import Card
from game.rules.duel.colours import bane_of, prey_of
from game.ui.controls import Tip
from game.words import counted

_SOURCES = {
    "base": ("Card", "the card's own"),
    "building": ("Port", "a port's building for its type"),
    "equipment": ("Gear", "the captain's equipment"),
    "skills": ("Skill", "the captain's skills"),
    "flag": ("Flag", "the ship's flag"),
    "power": ("Power", "the ship's combat power"),
}
_REFUSALS = {
    "duel_over": "The duel is over.",
    "not_your_play": "It is the other side's play.",
    "no_such_slot": "There is no such slot.",
    "already_played": "It has been played.",
    "slot_not_empty": "{card} is in that slot.",
    "slot_empty": "That slot is empty.",
    "worn_out": "{card} is worn out. A port can repair it.",
    "no_such_card": "That card is not aboard.",
    "hand_size": "Choose {wanted} cards.",
    "choose_first": "The cards have to be chosen first.",
    "already_chosen": "The cards have been chosen.",
}
BY_LAYER: dict[Layer, str] = {
    "empty": "by default",
    "colour": "by colour",
    "level": "by level",
    "power": "by power",
    "drawn": "drawn",
}


def refused(why: Refusal | None) -> str:
    return _REFUSALS[why.code].format(**why.details) if why else ""


def family(card: Card) -> str:
    return f"{card.colour.title()}  ·  {card.type.replace('_', ' ').title()}"


def level_parts(card: Card) -> list[str]:
    return [f"{_SOURCES[source][0]} {levels}" for source, levels in card.level.parts().items()]


def card_tip(card: Card) -> Tip:
    prey, bane = prey_of(card.colour).title(), bane_of(card.colour).title()
    ring = f"{card.colour.title()} beats {prey} and loses to {bane}."
    parts = (f"{levels:+} {_SOURCES[source][1]}" for source, levels in card.level.parts().items())
    wear = f"Durability {card.durability} of {card.full_durability}. It wears when it is beaten."
    return Tip(f"{card.name}, level {card.level.total}", (*parts, ring, wear))


def vessel(combatant: Combatant) -> str:
    return combatant.ship or combatant.name


def owned_vessel(combatant: Combatant) -> str:
    owner = combatant.owner
    if not (owner and combatant.ship):
        return vessel(combatant)
    return f"{owner}{'’' if owner.endswith('s') else '’s'} {combatant.ship}"


def cost(duel: Duel, decided: Round) -> str:
    if decided.winner is None:
        return "A drawn round costs nothing"
    return f"{vessel(duel.combatant(duel.other(decided.winner)))} takes {decided.damage} damage"


def how_decided(duel: Duel, decided: Round) -> str:
    if decided.winner is None:
        return "Nothing between them"
    winner, loser = duel.combatant(decided.winner), duel.combatant(duel.other(decided.winner))
    won, lost = (one.cards[decided.slot_of(one.side)] for one in (winner, loser))
    if decided.layer == "empty" or not (won and lost):
        return "An empty slot loses"
    if decided.layer == "colour":
        return f"{won.colour.title()} beats {lost.colour.title()}"
    if decided.layer == "level":
        return f"Level {won.level.total} beats level {lost.level.total}"
    return f"Power {winner.power} beats power {loser.power}"


def ending(duel: Duel) -> str:
    result = duel.result
    if result is None or result.winner is None:
        return "Even in rounds and in damage."
    winner, loser = result.winner, duel.other(result.winner)
    name = duel.combatant(winner).name
    if result.reason == "sunk":
        return f"{name} wins: {vessel(duel.combatant(loser))} has no durability left."
    if result.reason == "rounds":
        return f"{name} wins by {counted(duel.rounds_won(winner), 'round')} to {duel.rounds_won(loser)}."
    return (
        f"Even in rounds. {name} wins on damage, {duel.damage_dealt(winner)} to {duel.damage_dealt(loser)}."
    )
