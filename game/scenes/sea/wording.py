"""The chart's codes and data, put into words."""

from collections.abc import Iterable, Mapping
from typing import assert_never

from game.rules.core.refusal import Refusal
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.scenario import Scenario
from game.rules.sea.ship import Ship
from game.rules.sea.world import Spoils, World
from game.words import counted

REFUSALS = {
    "already_attacked": "This ship has attacked in this turn already.",
    "already_built": "It stands here already.",
    "already_has": "The ship has that already.",
    "already_there": "The ship is there already.",
    "bad_quantity": "Choose another amount.",
    "cards_full": "A ship carries at most {most} cards.",
    "cell_taken": "Another ship lies there.",
    "fleet_full": "A fleet has at most {most} ships.",
    "game_over": "The game is over.",
    "hand_size": "Choose exactly {wanted} to fight with.",
    "hold_full": "The hold has room for {room} more.",
    "in_a_duel": "The duel must be fought first.",
    "land": "That is dry land.",
    "last_card": "A ship must keep one card.",
    "no_approach": "Every cell beside it is taken, dry or too far round.",
    "no_duel": "No duel is being fought.",
    "no_moves": "The ship has no moves left in this turn.",
    "no_orders": "The ship has no halted orders to take up.",
    "no_skill_point": "The captain must gain a rank first, by fighting duels.",
    "no_such_card": "There is no such card aboard.",
    "no_such_port": "No such port is known.",
    "no_such_ship": "Choose one of your ships first.",
    "no_such_target": "The target is out of sight.",
    "no_usable_card": "Every card aboard is worn out. Repair them in a port.",
    "no_way": "There is no way there by water.",
    "not_aboard": "There are {aboard} aboard.",
    "not_for_the_wild": "Monsters and neutral ships cannot do that.",
    "not_in_port": "The ship must lie in a port.",
    "not_on_sale": "That is not sold here.",
    "not_your_town": "Only a port of your own can do that.",
    "not_your_turn": "It is not your turn.",
    "off_the_chart": "That is beyond the edge of the chart.",
    "own_ship": "That is one of your own.",
    "passive": "It only ever defends itself.",
    "port_closed": "{town} is closed to your ships.",
    "protected": "The ship was beaten, and is protected. It can act again in {turns}.",
    "requires": "It needs {name} first.",
    "route_repeats": "A route calls at each port once.",
    "route_too_short": "A route needs at least two ports.",
    "target_in_port": "Nobody can be attacked in a port.",
    "target_in_safe_water": "It lies in safe water, inside the buoys.",
    "target_protected": "It was beaten, and is protected for {turns}.",
    "too_dear": "It costs {price} gold, and you have {gold}.",
    "too_far": "Too far: it is {distance} away. Your range is {range}, and you can sail {moves} more.",
    "undamaged": "It needs no repair.",
    "worn_out": "{card} is worn out. Repair it in a port.",
    "wrecked": "The ship is a wreck. Repair it before it leaves port.",
}

HINDRANCES = {
    "enemy": "heaves to: an enemy is in sight",
    "ship_in_the_way": "heaves to: a ship is in the way",
    "no_way": "can find no way on",
    "port_closed": "finds the port closed",
}

MEASURES = {"capitals": "capitals", "gold": "gold", "slay": "points", "points": "points"}
"""What a faction's standing is counted in, by the goal."""


def refused(refusal: Refusal | None) -> str:
    if refusal is None:
        return ""
    details = refusal.details | {"turns": counted(int(refusal.details.get("turns", 0)), "turn")}
    return REFUSALS[refusal.code].format(**details)


def objective(scenario: Scenario) -> str:
    match scenario.objective:
        case "capitals":
            return "Hold every capital"
        case "gold":
            return f"Amass {scenario.gold:,} gold"
        case "slay":
            return f"Slay {scenario.quarry}"
        case "points":
            return "Lead on points at the end"
    assert_never(scenario.objective)


def terms(world: World) -> list[str]:
    """The small print of the goal."""
    rounds = counted(world.catalogue.tuning.goal.blockade_rounds, "round")
    blockade = f"To take a capital, keep a ship in its marked roadstead, unopposed, for {rounds}."
    limit = f"After round {world.scenario.round_limit}, the most points win."
    return [blockade, limit] if world.scenario.objective == "capitals" else [limit]


def duty(world: World, ship: Ship) -> str:
    """What one of the player's ships is about."""
    if not ship.durability:
        return "Wrecked: repair it"
    if ship.protection:
        return f"Protected for {counted(ship.protection, 'turn')}"
    if ship.orders and ship.orders.halted:
        return "Halted"
    if orders := ship.orders:
        goal = town.name if (town := world.town_at(orders.cell)) else "open water"
        return f"{'Trading:' if orders.route else 'To'} {goal}"
    if town := world.town_at(ship.cell):
        return f"In {town.name}"
    return "Awaiting orders" if ship.moves else "At anchor"


def allegiance(world: World, ship: Ship) -> str:
    if ship.side:
        return world.factions[ship.side].name
    what = "monster" if world.catalogue.wild[ship.kind].monster else "neutral ship"
    return f"{'Aggressive' if ship.aggressive else 'Passive'} {what}"


def goods(catalogue: Catalogue, names: Iterable[str]) -> str:
    return ", ".join(catalogue.goods[name].name.lower() for name in names)


def cargo(catalogue: Catalogue, crates: Mapping[str, int]) -> str:
    return ", ".join(f"{count} {catalogue.goods[good].name.lower()}" for good, count in crates.items())


def spoils(catalogue: Catalogue, taken: Spoils) -> str:
    parts = (
        f"{taken.gold} gold" if taken.gold else "",
        cargo(catalogue, taken.cargo),
        f"{taken.experience} experience" if taken.experience else "",
        f"{taken.renown} renown" if taken.renown else "",
    )
    return ", ".join(filter(None, parts))
