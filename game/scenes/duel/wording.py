"""A duel in words."""

from collections.abc import Sequence

from game.render import palette
from game.rules.core.refusal import Refusal
from game.rules.duel.bout import Combatant, Duel, Layer, Round
from game.rules.duel.cards import Card
from game.rules.duel.colours import Colour, bane_of, prey_of
from game.rules.duel.estimate import Odds
from game.scenes.duel import trick_wording
from game.scenes.duel.colour_names import colour_name
from game.scenes.parts.refusals import worded
from game.ui.controls import Tip
from game.ui.theme import BAD, GLEAM, GOOD, QUIET
from game.words import tr, tr_later, tr_n

_SOURCES = {
    "base": (tr_later("Card"), tr_later("the card's own")),
    "building": (tr_later("Port"), tr_later("a port's building for its type")),
    "equipment": (tr_later("Gear"), tr_later("the captain's equipment")),
    "skills": (tr_later("Skill"), tr_later("the captain's skills")),
    "flag": (tr_later("Flag"), tr_later("the ship's flag")),
    "power": (tr_later("Power"), tr_later("the ship's combat power")),
}
_REFUSALS = {
    "duel_over": tr_later("The duel is over."),
    "not_your_play": tr_later("It is the other side's play."),
    "no_such_slot": tr_later("There is no such slot."),
    "already_played": tr_later("It has been played."),
    "slot_not_empty": tr_later("{card} is in that slot."),
    "slot_empty": tr_later("That slot is empty."),
    "worn_out": tr_later("{card} is worn out, until it is repaired."),
    "no_such_card": tr_later("That card is not aboard."),
    "hand_size": tr_later("Choose {wanted} cards."),
    "choose_first": tr_later("The cards have to be chosen first."),
    "already_chosen": tr_later("The cards have been chosen."),
    "no_order": tr_later("The captain has no order left to give."),
    "only_a_lead_face_down": tr_later("Only the leader may play face down."),
    "no_bluffing_the_wild": tr_later("There is no bluffing where cards lie face up."),
    "last_card_face_up": tr_later("The last card is played face up."),
    "against_its_habit": tr_later("That is against its habit."),
}
_BY_LAYER: dict[Layer, str] = {
    "empty": tr_later("by default"),
    "colour": tr_later("by colour"),
    "level": tr_later("by level"),
    "power": tr_later("by power"),
}
_FIGURES = {
    "durability": (tr_later("Hull"), tr_later("The ship’s durability. At 0 it loses at once.")),
    "power": (
        tr_later("Power"),
        tr_later("The damage that it deals for a round won. It also decides a round between equal cards."),
    ),
    "points": (
        tr_later("Points"),
        tr_later(
            "A round won scores 1. Tricks and leads face down score more. The most points win the duel, "
            "and between equal points the most damage."
        ),
    ),
    "armour": (tr_later("Armour"), tr_later("It softens the damage of a round lost.")),
}


def refused(why: Refusal | None) -> str:
    return worded(why, _REFUSALS) if why else ""


def family(card: Card) -> str:
    return f"{colour_name(card.colour)}  ·  {tr(card.type.replace('_', ' ').title())}"


def level_parts(card: Card) -> list[str]:
    return [f"{tr(_SOURCES[source][0])} {levels}" for source, levels in card.level.parts().items()]


def card_tip(card: Card) -> Tip:
    colour, prey, bane = map(colour_name, (card.colour, prey_of(card.colour), bane_of(card.colour)))
    ring = tr("{colour} beats {prey} and loses to {bane}.", colour=colour, prey=prey, bane=bane)
    parts = (f"{levels:+} {tr(_SOURCES[source][1])}" for source, levels in card.level.parts().items())
    wear = tr(
        "Durability {left} of {full}. It wears when it is beaten.",
        left=card.durability,
        full=card.full_durability,
    )
    title = tr("{card}, level {level}", card=tr(card.name), level=card.level.total)
    return Tip(title, (*trick_wording.explained(card.tricks), *parts, ring, wear), f"duel/{card.kind}")


def figure_tip(figure: str) -> Tip:
    """For "points", or a ship's "durability", "power" or "armour"."""
    name, meaning = _FIGURES[figure]
    return Tip(tr(name), (tr(meaning),))


def captain(combatant: Combatant) -> str:
    return tr(combatant.name)


def vessel(combatant: Combatant) -> str:
    return tr(combatant.ship or combatant.name)


def owned_vessel(combatant: Combatant) -> str:
    owner, ship = tr(combatant.owner), vessel(combatant)
    if not (owner and combatant.ship):
        return ship
    if owner.endswith("s"):
        return tr("{owner}’ {ship}", owner=owner, ship=ship)
    return tr("{owner}’s {ship}", owner=owner, ship=ship)


def outcome(decided: Round, side: int, *, foreseen: bool) -> str:
    """For a card of that side."""
    if decided.winner is None:
        return tr("Draws") if foreseen else tr("Drawn")
    how = tr(_BY_LAYER[decided.layer])
    if decided.winner == side:
        return tr("Wins {how}", how=how) if foreseen else tr("Won {how}", how=how)
    return tr("Loses {how}", how=how) if foreseen else tr("Lost {how}", how=how)


def level_in(duel: Duel, decided: Round, side: int) -> int:
    """Of the side's card, with its tricks."""
    card = duel.usable(side, decided.slot_of(side))
    return card.level.total + decided.gain(side).level if card else 0


def score(duel: Duel, decided: Round) -> str:
    scorers = list(filter(decided.points, duel.sides))

    def scored(side: int) -> str:
        name, points, tricks = captain(duel.combatant(side)), decided.points(side), decided.gain(side).points
        if len(scorers) > 1:
            words = f"{name} +{points}"
            return words if side == decided.winner else tr("{points} by trick", points=words)
        words = tr_n("{name} +{n} point", "{name} +{n} points", points, name=name)
        return tr("{points} ({n} by trick)", points=words, n=tricks) if tricks else words

    return ", ".join(map(scored, scorers)) or tr("No points")


def tally(rounds: Sequence[Round], left: int, right: int) -> str:
    """The score after these rounds."""
    return "–".join(str(sum(one.points(side) for one in rounds)) for side in (left, right))


def cost(duel: Duel, decided: Round) -> str:
    hurt = sorted(
        (side for side in duel.sides if decided.damage_to(side)), key=lambda side: side == decided.winner
    )
    takes = (
        tr("{ship} takes {damage}", ship=vessel(duel.combatant(side)), damage=decided.damage_to(side))
        for side in hurt
    )
    return ", ".join(takes) or tr("No damage")


def known_cards(foe: Combatant) -> str:
    if foe.face_up:
        return tr("Its cards lie face up.")
    if foe.shown:
        return tr("The foe has shown these, and may have others.")
    return tr("The foe has shown you no card yet.")


def odds(end: Duel, side: int) -> tuple[str, palette.Colour]:
    """From how a duel against a habit ends with the best play."""
    foe, standing = end.other(side), end.standing(side)
    figures = {"dealt": end.damage_dealt(side), "taken": end.damage_dealt(foe)}
    if standing > 0 and not end.durability(foe) and not figures["taken"]:
        return tr("Played right, you are sure to sink it unharmed."), GOOD
    if standing > 0 and not end.durability(foe):
        return tr("Played right, you are sure to sink it, and take {taken} damage.", **figures), GOOD
    if standing > 0:
        return tr("Played right, a sure victory: you deal {dealt} damage and take {taken}.", **figures), GOOD
    if not end.durability(side):
        return tr("With these cards you are wrecked, however you play."), BAD
    if standing < 0:
        return tr(
            "With these cards a sure defeat: at best you deal {dealt} and take {taken}.", **figures
        ), BAD
    return tr("With these cards a draw at best: you deal {dealt} and take {taken}.", **figures), QUIET


def estimated(odds: Odds, foe: Combatant) -> tuple[str, palette.Colour]:
    """Of a duel that cannot be foreseen. It is no more than an estimate, so it is rounded."""
    percent = 5 * round(odds.chance / 5)
    if foe.shown or foe.face_up:
        words = tr("About {percent}% to win, by the cards that it has shown.", percent=percent)
    else:
        words = tr("About {percent}% to win, if its cards are the usual ones.", percent=percent)
    return words, GOOD if percent >= 60 else BAD if percent <= 40 else GLEAM


def flown_tip(colours: Sequence[Colour]) -> Tip:
    names = ", ".join(map(colour_name, colours)) or tr("none")
    how = tr("A captain flies the colours of the hand, but not which card has which.")
    return Tip(tr("Colours to come: {colours}", colours=names), (how,))


def how_decided(duel: Duel, decided: Round) -> str:
    if decided.winner is None:
        return tr("Nothing between them")
    winner, loser = duel.combatant(decided.winner), duel.combatant(duel.other(decided.winner))
    won, lost = (one.cards[decided.slot_of(one.side)] for one in (winner, loser))
    if decided.layer == "empty" or not (won and lost):
        return tr("An empty slot loses")
    if decided.layer == "colour":
        return tr("{colour} beats {other}", colour=colour_name(won.colour), other=colour_name(lost.colour))
    if decided.layer == "level":
        level, other = (level_in(duel, decided, one.side) for one in (winner, loser))
        return tr("Level {level} beats level {other}", level=level, other=other)
    return tr("Power {power} beats power {other}", power=winner.power, other=loser.power)


def ending(duel: Duel) -> str:
    result = duel.result
    if result is None or result.winner is None:
        return tr("Even in points and in damage.")
    winner, loser = result.winner, duel.other(result.winner)
    name = captain(duel.combatant(winner))
    if result.reason == "sunk":
        return tr(
            "{name} wins: {ship} has no durability left.", name=name, ship=vessel(duel.combatant(loser))
        )
    if result.reason == "rounds":
        won, lost = duel.points(winner), duel.points(loser)
        return tr_n(
            "{name} wins by {n} point to {lost}.",
            "{name} wins by {n} points to {lost}.",
            won,
            name=name,
            lost=lost,
        )
    dealt, taken = duel.damage_dealt(winner), duel.damage_dealt(loser)
    return tr(
        "Even in points. {name} wins on damage, {dealt} to {taken}.", name=name, dealt=dealt, taken=taken
    )
