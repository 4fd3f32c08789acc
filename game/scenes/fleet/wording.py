"""Words for what the fleet's rules give as codes and numbers."""

from collections.abc import Iterator

from game.rules.core.contract import ROUND_LIMIT, Outcome
from game.rules.core.refusal import Refusal
from game.rules.fleet.battle import View
from game.rules.fleet.classes import Slot
from game.rules.fleet.commands import Command
from game.rules.fleet.gunnery import Aim, held_guns, interception_chance
from game.rules.fleet.legality import REFUSALS, check
from game.rules.fleet.register import Listing, Range
from game.rules.fleet.scenario import opponent, square_name
from game.rules.fleet.unit import Unit
from game.ui.theme import SIDE_NAMES
from game.words import counted, span

PREFERENCES = {"either": "any threat", "craft": "small craft", "salvos": "salvos"}
TERRAIN = {
    "nebula": "Nebula: +{agility} agility to all inside.",
    "asteroids": "Asteroids: closed to cruisers and larger, until {hits} more hits clear them.",
}


def reason(why: Refusal | None) -> str:
    return REFUSALS[why.code].format(**why.details) if why else ""


def why_not(view: View, command: Command) -> str:
    return reason(check(view, command))


def percent(figure: Range) -> str:
    return f"{span(figure.least, figure.most)}%"


def weapon(slot: Slot) -> str:
    return f"{slot[1].replace('_', ' ').capitalize()} {'I' * slot[0]}"


def ship_class(listing: Listing) -> str:
    return "Tactical ship" if listing.ship_class == "tactical" else listing.ship_class.title()


def called(listing: Listing, craft: int) -> str:
    return f"{listing.name} ×{craft}" if listing.rules.bay else listing.name


def name(view: View, unit: Unit) -> str:
    return called(view.listing(unit), unit.craft)


def byline(view: View, unit: Unit) -> str:
    """What goes beside a unit's name in a heading, whose typeface is poor at figures."""
    listing = view.listing(unit)
    kind = counted(unit.craft, listing.ship_class) if listing.rules.bay else ship_class(listing)
    return f"{kind} · {whereabouts(view, unit)}"


def whereabouts(view: View, unit: Unit) -> str:
    if unit.carrier is not None:
        return f"in {name(view, view.battle.unit(unit.carrier))}"
    return square_name(unit.cell) if unit.on_board else unit.station


def chance_parts(first: Aim, *others: Aim) -> str:
    """Of weapons of one kind at one target. A part in which they differ is given as a range."""
    if first.locked:
        return "A locked salvo cannot miss"
    parts, agility = first.modifiers, first.target.agility
    words = [f"{parts.pop('accuracy')} − agility {span(agility.least, agility.most)}"]
    for cause in parts:
        values = sorted((aim.modifiers[cause] for aim in (first, *others)), key=abs)
        if largest := values[-1]:
            words.append(f"{'+' if largest > 0 else '−'} {cause} {span(abs(values[0]), abs(largest))}")
    return " ".join(words)


def doings(view: View, unit: Unit) -> Iterator[str]:
    """What a unit is up to, and what is coming for it."""
    battle = view.battle
    if unit.intercepting:
        yield f"Intercepting: {interception_chance(view, unit)}% against each salvo"
    if ship := battle.find(unit.escorting):
        yield f"Escorting the salvos of {name(view, ship)}"
    if held_guns(view, unit) and battle.stage == "turn":
        yield "Holding Attack II" + f" for {PREFERENCES[unit.preference]}" * (unit.side == view.side)
    for lock in unit.locks:
        yield f"Locking on {name(view, battle.unit(lock.target))}: {counted(lock.turns, 'turn')}"
    if locks := sum(lock.target == unit.id for other in battle.units for lock in other.locks):
        yield f"Under {counted(locks, 'lock')}"
    if salvos := sum(salvo.target == unit.id for salvo in battle.salvos):
        yield f"{counted(salvos, 'salvo')} inbound, landing as the round ends"
    if docked := battle.docked_in(unit.id):
        yield "Carrying " + ", ".join(name(view, one) for one in docked)


def verdict(outcome: Outcome, people: list[int]) -> str:
    if outcome.winner is None:
        return "A draw"
    if len(people) != 1:
        return f"{SIDE_NAMES[outcome.winner]} wins"
    return "Victory" if outcome.winner in people else "Defeat"


def ending(outcome: Outcome) -> str:
    if outcome.reason == ROUND_LIMIT:
        return "Time ran out, and the score decided it."
    if outcome.winner is None:
        return "Neither fleet is left."
    loser = SIDE_NAMES[opponent(outcome.winner)]
    return (
        f"{loser} has conceded."
        if outcome.reason == "conceded"
        else f"{loser} has nothing left to fight with."
    )
