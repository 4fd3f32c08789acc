"""The chart's codes and data, put into words."""

from collections.abc import Iterable, Mapping
from typing import assert_never

from game.rules.core.refusal import Refusal
from game.rules.sea.catalogue import Building, Catalogue, TaskKind, UnitKind
from game.rules.sea.relations import partners
from game.rules.sea.scenario import Scenario
from game.rules.sea.ship import Ship
from game.rules.sea.treaty import Treaty
from game.rules.sea.troop import Troop
from game.rules.sea.world import Spoils, Unit, View, World
from game.words import counted

REFUSALS = {
    "aboard": "It is aboard a ship, and must land first.",
    "already_agreed": "That is agreed already.",
    "already_asked": "You have made them an offer in this turn already.",
    "already_attacked": "It has attacked in this turn already.",
    "already_automatic": "It finds its own work already.",
    "already_built": "It stands here already.",
    "already_fortified": "It is fortified already.",
    "already_has": "The ship has that already.",
    "already_known": "You know that already.",
    "already_there": "It is there already.",
    "army_full": "An army has at most {most} troops.",
    "at_peace": "You are at peace with {name}. Declare war first.",
    "at_war": "You are at war with them.",
    "bad_quantity": "Choose another amount.",
    "cannot_assault": "This unit cannot assault.",
    "cannot_bombard": "This unit cannot bombard.",
    "cannot_capture": "Only troops that can assault can take a town.",
    "cannot_hurt": "These guns can do no more harm there.",
    "cards_full": "A ship carries at most {most} cards.",
    "cell_held": "Foreign troops hold that cell.",
    "cell_taken": "Another ship lies there.",
    "fleet_full": "A fleet has at most {most} ships.",
    "foreign_land": "That is another faction’s territory.",
    "game_over": "The game is over.",
    "hand_size": "Choose exactly {wanted} to fight with.",
    "hold_full": "The hold has room for {room} more.",
    "in_a_duel": "The duel must be fought first.",
    "in_town": "There are no works to do in a town.",
    "inland": "Only a town on the coast can do that.",
    "land": "That is dry land.",
    "last_card": "A ship must keep one card.",
    "needs_resource": "It needs {name}, joined to the town or bought in a deal.",
    "needs_technology": "It needs the technology {name}.",
    "no_approach": "Every cell beside it is taken, dry or too far round.",
    "no_berth": "The ship has no free berth.",
    "no_defender": "Nobody is there to assault.",
    "no_duel": "No duel is being fought.",
    "no_moves": "It has no moves left in this turn.",
    "no_offer": "No offer awaits an answer.",
    "no_orders": "The ship has no halted orders to take up.",
    "no_skill_point": "The captain must gain a rank first, by fighting duels.",
    "no_such_card": "There is no such card aboard.",
    "no_such_faction": "No such faction is in the game.",
    "no_such_port": "No such port is known.",
    "no_such_ship": "Choose one of your ships first.",
    "no_such_target": "The target is out of sight.",
    "no_such_treaty": "There is no such treaty.",
    "no_such_unit": "Choose one of your units first.",
    "no_supply": "The seller has none of it to sell.",
    "no_usable_card": "Every card aboard is worn out. Repair them in a port.",
    "no_way": "There is no way there.",
    "not_aboard": "There are {aboard} aboard.",
    "not_adjacent": "The troop must stand right beside it.",
    "not_an_engineer": "Only an engineer can do that.",
    "not_at_war": "You are at peace already.",
    "not_for_the_wild": "Monsters and neutral ships cannot do that.",
    "not_in_port": "The ship must lie in a port.",
    "not_on_sale": "That is not sold here.",
    "not_visible": "You cannot see that cell. Bring a unit nearer to spot for the guns.",
    "not_your_town": "Only a town of your own can do that.",
    "not_your_turn": "It is not your turn.",
    "nothing_to_clear": "There is no pollution or crater here.",
    "nothing_to_hit": "There is nothing there to hit.",
    "nothing_to_hurry": "There is nothing to hurry.",
    "off_the_chart": "That is beyond the edge of the chart.",
    "offer_pending": "An offer must be answered first.",
    "out_of_range": "Out of range: it is {distance} away, and the guns reach {range}.",
    "own_ship": "That is one of your own.",
    "own_target": "You cannot fire on what is your own.",
    "passive": "It only ever defends itself.",
    "port_closed": "{town} is closed to your ships.",
    "protected": "The ship was beaten, and is protected. It can act again in {turns}.",
    "queue_full": "A queue holds at most {most}.",
    "requires": "It needs {name} first.",
    "route_repeats": "A route calls at each port once.",
    "route_too_short": "A route needs at least two ports.",
    "target_in_port": "Nobody can be attacked in a port.",
    "target_in_safe_water": "It lies in safe water, inside the buoys.",
    "target_protected": "It was beaten, and is protected for {turns}.",
    "too_dear": "It costs {price} gold, and you have {gold}.",
    "too_far": "Too far: it is {distance} away. Your range is {range}, and you can sail {moves} more.",
    "undamaged": "It needs no repair.",
    "unexplored": "That is unexplored.",
    "water": "Troops need a ship to cross water.",
    "wonder_taken": "That wonder stands elsewhere already.",
    "wonder_unhurried": "A wonder cannot be hurried.",
    "worn_out": "{card} is worn out. Repair it in a port.",
    "wrecked": "The ship is a wreck. Repair it before it leaves port.",
    "wrong_ground": "The ground here does not suit it.",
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
    capture = "To take a capital, beat its defenders and march a troop into it."
    limit = f"After round {world.scenario.round_limit}, the most points win."
    return [capture, limit] if world.scenario.objective == "capitals" else [limit]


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


def task(world: World, troop: Troop) -> str:
    """What one of the player's troops is about."""
    if ship := world.ship(troop.aboard) if troop.aboard is not None else None:
        return f"Aboard {ship.name}"
    if troop.job:
        return f"{world.catalogue.tasks[troop.job.task].name}: {counted(troop.job.turns, 'turn')}"
    if troop.automatic:
        return "Automatic"
    if troop.bound:
        return f"To {town.name}" if (town := world.town_at(troop.bound)) else "On the march"
    if troop.fortified:
        return "Fortified"
    return "Awaiting orders" if troop.moves else "Done for this turn"


def name(catalogue: Catalogue, unit: Unit) -> str:
    return unit.name if isinstance(unit, Ship) else catalogue.troops[unit.kind].name


def guns(kind: UnitKind) -> str:
    """Nothing for a kind without any."""
    guns = kind.guns
    if not guns.bombards:
        return f"Fires in defence of its stack, with strength {guns.strength}." if guns.supports else ""
    traits = {"kills troops": guns.lethal_land, "sinks ships": guns.lethal_sea, "Blitz": kind.blitz}
    numbers = f"Strength {guns.strength}, range {guns.range}, {counted(guns.rate, 'roll')} a salvo"
    return ", ".join([numbers, *(trait for trait, has in traits.items() if has)]) + "."


def cost_of_war(view: View, rival: int) -> str:
    factions = view.world.factions
    allies = " and ".join(factions[side].name for side in partners(view.world, rival) if side != view.side)
    warning = f" If you strike its territory, its pact brings in {allies}." if allies else ""
    return f"You are at peace with {factions[rival].name}. War ends any treaty between you.{warning}"


def ruins(catalogue: Catalogue, destroyed: Iterable[str]) -> str:
    """What a salvo destroyed."""
    known: dict[str, Building | TaskKind] = {**catalogue.buildings, **catalogue.tasks}
    *most, last = (known[each].name.lower() if each in known else f"a {each}" for each in destroyed)
    return f"{', '.join(most)} and {last}" if most else last


def treaty(catalogue: Catalogue, terms: Treaty) -> str:
    if terms.kind == "deal":
        return f"a deal in {catalogue.resources[terms.resource].name.lower()}"
    return "peace" if terms.kind == "peace" else "a pact"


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
