"""Words for what the fleet's rules give as codes and numbers."""

from collections.abc import Iterator

from game.rules.core.contract import ROUND_LIMIT, Outcome
from game.rules.core.refusal import Refusal
from game.rules.fleet.battle import View
from game.rules.fleet.catalogue import Order
from game.rules.fleet.classes import Slot
from game.rules.fleet.combat.gunnery import Aim, held_guns, interception_chance
from game.rules.fleet.combat.situation import fighting_craft, is_scattered
from game.rules.fleet.commands import Command
from game.rules.fleet.legality import check, why_not_attack
from game.rules.fleet.refusals import REFUSALS
from game.rules.fleet.register import Listing, Range
from game.rules.fleet.scenario import Goal, Terrain, opponent, square_name
from game.rules.fleet.score import ON_SCORE
from game.rules.fleet.tuning import Tuning
from game.rules.fleet.unit import Unit
from game.scenes.fleet import glossary
from game.scenes.parts.refusals import worded
from game.ui.theme import side_name
from game.words import span, tr, tr_later, tr_n

_TERRAIN = {
    "nebula": tr_later("Nebula: +{agility} agility to all inside."),
    "asteroids": tr_later("Asteroids: closed to cruisers and larger, until {hits} more hits clear them."),
    "debris": tr_later("Debris: salvos do only {share}% of their damage to all inside."),
    "gravity_well": tr_later(
        "Gravity well: +{chance} to hit all inside, and a move that begins here is one square."
    ),
}
_GOALS = {"relay": tr_later("Relay"), "station": tr_later("Station"), "convoy": tr_later("Convoy")}
_BAYS = {"fighters": tr_later("fighters"), "shuttles": tr_later("shuttles")}
_CLASSES = {
    "fighter": tr_later("Fighter"),
    "shuttle": tr_later("Shuttle"),
    "freighter": tr_later("Freighter"),
    "corvette": tr_later("Corvette"),
    "frigate": tr_later("Frigate"),
    "cruiser": tr_later("Cruiser"),
    "battleship": tr_later("Battleship"),
    "tactical": tr_later("Tactical ship"),
}
_CAUSES = {
    "distance": tr_later("distance {amount}"),
    "projectors": tr_later("projectors {amount}"),
    "nebula": tr_later("nebula {amount}"),
    "gravity_well": tr_later("gravity well {amount}"),
    "crossfire": tr_later("crossfire {amount}"),
    "crowding": tr_later("crowding {amount}"),
    "shaken": tr_later("shaken {amount}"),
    "scattered": tr_later("scattered {amount}"),
    "order": tr_later("your order {amount}"),
    "evasion": tr_later("their order {amount}"),
}
_HOLDING = {
    "either": tr_later("Holding Attack II for any threat"),
    "craft": tr_later("Holding Attack II for small craft"),
    "salvos": tr_later("Holding Attack II for salvos"),
}
_STATIONS = {
    "reserve": tr_later("reserve"),
    "destroyed": tr_later("destroyed"),
    "withdrawn": tr_later("withdrawn"),
}


def refused(why: Refusal | None) -> str:
    return worded(why, REFUSALS, bay=tr(_BAYS.get(str(why.details.get("bay")), ""))) if why else ""


def why_not(view: View, command: Command) -> str:
    return refused(check(view, command))


def percent(figure: Range) -> str:
    return f"{span(figure.least, figure.most)}%"


def points(listing: Listing) -> str:
    return tr_n("{n} point", "{n} points", listing.command_points)


def topic(listing: Listing) -> str:
    return f"fleet/{listing.id}"


def weapon(slot: Slot) -> str:
    return f"{glossary.term(slot[1])} {'I' * slot[0]}"


def terrain(tuning: Tuning, kind: Terrain, hits_to_clear: int) -> str:
    """Nothing for open space."""
    if kind not in _TERRAIN:
        return ""
    share, chance = tuning.debris_salvo_percent, tuning.gravity_well_chance
    return tr(_TERRAIN[kind], agility=tuning.nebula_agility, hits=hits_to_clear, share=share, chance=chance)


def goal_kind(goal: Goal) -> str:
    return tr(_GOALS[goal.kind])


def effects(order: Order) -> str:
    """From its fields, so that a mod's order needs no words of its own."""
    points = order.command_points
    parts = (
        order.chance and tr("+{amount} to hit", amount=order.chance),
        order.agility and tr("+{amount} agility", amount=order.agility),
        order.moves and tr_n("+{n} move", "+{n} moves", order.moves),
        order.screening and tr("+{amount} to shoot salvos down", amount=order.screening),
        points and tr_n("+{n} command point for good", "+{n} command points for good", points),
        order.breaks_locks and tr("breaks enemy locks"),
    )
    return ", ".join(part for part in parts if isinstance(part, str))


def to_win(needed: int | None) -> str:
    if not needed:
        return tr("The higher score wins after the last round.")
    return tr("The leader wins when a round ends at {score} or more, or after the last round.", score=needed)


def ship_class(listing: Listing) -> str:
    return tr(_CLASSES[listing.ship_class])


def called(listing: Listing, craft: int) -> str:
    return f"{tr(listing.name)} ×{craft}" if listing.rules.bay else tr(listing.name)


def name(view: View, unit: Unit) -> str:
    return called(view.listing(unit), unit.craft)


def byline(view: View, unit: Unit) -> str:
    """What goes beside a unit's name in a heading, whose typeface is poor at figures."""
    listing = view.listing(unit)
    kind = ship_class(listing) + f" ×{unit.craft}" * bool(listing.rules.bay)
    return f"{kind} · {whereabouts(view, unit)}"


def whereabouts(view: View, unit: Unit) -> str:
    if unit.carrier is not None:
        return tr("in {carrier}", carrier=name(view, view.battle.unit(unit.carrier)))
    return square_name(unit.cell) if unit.on_board else tr(_STATIONS[unit.station])


def chance_parts(first: Aim, *others: Aim) -> str:
    """Of weapons of one kind at one target. A part in which they differ is given as a range."""
    if first.locked:
        return tr("A locked salvo cannot miss")
    parts, agility = first.modifiers, first.target.agility
    words = [
        tr(
            "{accuracy} − agility {agility}",
            accuracy=parts.pop("accuracy"),
            agility=span(agility.least, agility.most),
        )
    ]
    for cause in parts:
        values = sorted((aim.modifiers[cause] for aim in (first, *others)), key=abs)
        if largest := values[-1]:
            part = tr(_CAUSES[cause], amount=span(abs(values[0]), abs(largest)))
            words += ["+" if largest > 0 else "−", part]
    return " ".join(words)


def doings(view: View, unit: Unit) -> Iterator[str]:
    """What a unit is up to, and what is coming for it."""
    battle = view.battle
    if is_scattered(view, unit):
        yield tr(
            "Scattered until it docks: only {craft} fire, with +{agility} agility, and it cannot intercept",
            craft=fighting_craft(view, unit),
            agility=view.register.tuning.scattered_agility,
        )
    if unit.shaken:
        yield tr("Shaken: −{chance} to hit for one turn", chance=view.register.tuning.fire.shaken_chance)
    if why_not_attack(view, unit):
        yield tr("Just arrived: it cannot attack this round")
    if unit.intercepting:
        yield tr("Intercepting: {chance}% against each salvo", chance=interception_chance(view, unit))
    if ship := battle.find(unit.escorting):
        yield tr("Escorting the salvos of {ship}", ship=name(view, ship))
    if held_guns(view, unit) and battle.stage == "turn":
        known = unit.side == view.side and not view.public
        yield tr(_HOLDING[unit.preference]) if known else tr("Holding Attack II")
    for lock in unit.locks:
        target = name(view, battle.unit(lock.target))
        yield tr_n(
            "Locking on {target}: {n} turn", "Locking on {target}: {n} turns", lock.turns, target=target
        )
    if locks := sum(lock.target == unit.id for other in battle.units for lock in other.locks):
        yield tr_n("Under {n} lock", "Under {n} locks", locks)
    if salvos := sum(salvo.target == unit.id for salvo in battle.salvos):
        yield tr_n(
            "{n} salvo inbound, landing as the round ends",
            "{n} salvos inbound, landing as the round ends",
            salvos,
        )
    if docked := battle.docked_in(unit.id):
        yield tr("Carrying {craft}", craft=", ".join(name(view, one) for one in docked))


def ending(outcome: Outcome) -> str:
    if outcome.reason == ROUND_LIMIT:
        return tr("Time ran out, and the score decided it.")
    if outcome.winner is None:
        return tr("Neither fleet is left.")
    if outcome.reason == ON_SCORE:
        return tr("{side} has reached the winning score.", side=side_name(outcome.winner))
    loser = side_name(opponent(outcome.winner))
    if outcome.reason == "conceded":
        return tr("{side} has conceded.", side=loser)
    return tr("{side} has nothing left to fight with.", side=loser)
