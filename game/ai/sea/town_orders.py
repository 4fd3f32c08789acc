"""Running the towns: what each makes, what is hurried, and which technology is bought."""

from collections.abc import Callable, Iterator

from game.ai.sea.artillery import best_guns, defence_mission, siege_mission
from game.ai.sea.outlook import Outlook
from game.rules.sea.catalogue import Building, TroopKind
from game.rules.sea.commands import Command, Hurry, Produce, Research
from game.rules.sea.towns.production import check_item, hurry_price
from game.rules.sea.towns.town import Town

_ARMY_FOR_GUNS = 4
"""Soldiers that it must have before it orders artillery."""
_TOWNS_PER_ENGINEER = 3
_BUILDING_ROUNDS = 14
"""Works of peace begun with fewer rounds left do not pay."""
_RICH = 500
"""Spare gold above which it hurries troops, where gold counts towards the goal."""
_SPARE_BERTHS = 2
"""For guns, in a ship that carries a force."""


def queue_orders(outlook: Outlook, town: Town) -> Iterator[Command]:
    """An order that has been begun is kept, unless it can no longer be made or the town stands open."""
    world, campaign = outlook.world, outlook.campaign
    wishes = _wishes(outlook, town)
    if kept := bool(town.queue) and not check_item(world, town, town.queue[0]):
        defenders = best_troops(outlook, defence_worth)
        if campaign.garrison(town) or not campaign.besiegers(town) or town.queue[0] in defenders:
            return
        wishes = iter(defenders)
    if item := next((item for item in wishes if not check_item(world, town, item)), None):
        yield Produce(town.id, (item,))
    elif not kept and (town.queue or not town.minting):
        yield Produce(town.id, ())


def spending(outlook: Outlook) -> Iterator[Command]:
    world, campaign, gold = outlook.world, outlook.campaign, outlook.view.faction.gold
    arming = [town for town in campaign.towns if town.queue and town.queue[0] in world.catalogue.troops]
    for town in arming:
        if (
            len(campaign.besiegers(town)) > len(campaign.garrison(town))
            and 0 < hurry_price(world, town) <= gold
        ):
            yield Hurry(town.id)
    if not campaign.conquers and not campaign.target:
        return
    if (name := _wanted_technology(outlook)) and world.catalogue.technologies[
        name
    ].price <= outlook.spare_gold:
        yield Research(name)
    for town in arming if campaign.target else ():
        if 0 < hurry_price(world, town) <= outlook.spare_gold - (0 if outlook.at_war else _RICH):
            yield Hurry(town.id)


def wanted_transport(outlook: Outlook) -> str | None:
    """The ship to get, if an army must cross the water and the fleet has not the room."""
    campaign, world = outlook.campaign, outlook.world
    ships, target = world.catalogue.ships, campaign.target
    if not target or not campaign.stranded or any(item in ships for item in ordered(outlook)):
        return None
    kind = max(sorted(ships), key=lambda kind: ships[kind].berths)
    room = min(ships[kind].berths, outlook.profile.force + _SPARE_BERTHS)
    roomy = [ship for ship in campaign.ferries if campaign.berths(ship) >= room]
    crowded = len(roomy) < outlook.profile.ferries and len(campaign.stranded) > ships[kind].berths
    return kind if crowded or not roomy else None


def ordered(outlook: Outlook) -> list[str]:
    return [item for town in outlook.campaign.towns for item in town.queue]


def _wishes(outlook: Outlook, town: Town) -> Iterator[str]:
    """The most urgent first. The town may be unable to make some."""
    campaign, troops = outlook.campaign, outlook.world.catalogue.troops
    kinds = [
        troops[name]
        for name in (*ordered(outlook), *(one.kind for one in outlook.campaign.army))
        if name in troops
    ]
    soldiers, guns = sum(kind.attack > 0 for kind in kinds), sum(kind.guns.bombards for kind in kinds)
    free = soldiers - len(campaign.garrisons)
    warlike = campaign.conquers or campaign.target
    lasting = outlook.rounds_left >= _BUILDING_ROUNDS
    if len(campaign.garrison(town)) < campaign.guards_wanted(town):
        yield from best_troops(outlook, defence_worth)
    if outlook.profile.invests and (mission := defence_mission(outlook, town)):
        yield from best_guns(outlook, mission)
    if transport := wanted_transport(outlook):
        yield transport
    if warlike and soldiers >= _ARMY_FOR_GUNS and guns < min(free, campaign.battery):
        yield from best_guns(outlook, siege_mission(outlook, town, guns))
    if warlike and free < campaign.force:
        yield from best_troops(outlook, attack_worth)
    if lasting and sum(kind.engineer for kind in kinds) <= len(campaign.towns) // _TOWNS_PER_ENGINEER:
        yield from best_troops(outlook, lambda kind: kind.engineer)
    builder = outlook.leaning("building") > outlook.leaning("conquest")
    if (
        not warlike
        or free >= (1 if builder else 2) * campaign.force
        or (town.capital and not campaign.target)
    ):
        yield from _buildings(outlook, town)
    if campaign.target and (outlook.at_war or free < 2 * campaign.force):
        yield from best_troops(outlook, attack_worth)
    if outlook.profile.plans_ahead and outlook.world.scenario.objective == "points":
        # Any building counts for more points than the gold that the town would mint instead.
        buildings = outlook.world.catalogue.buildings
        yield from sorted(buildings, key=lambda name: (-buildings[name].income, buildings[name].price, name))


def best_troops(outlook: Outlook, worth: Callable[[TroopKind], int]) -> list[str]:
    troops = outlook.world.catalogue.troops
    able = [name for name in sorted(troops) if worth(troops[name]) > 0]
    return sorted(able, key=lambda name: (-worth(troops[name]), troops[name].price))


def defence_worth(kind: TroopKind) -> int:
    return kind.attack and kind.defence


def attack_worth(kind: TroopKind) -> int:
    return kind.attack and 3 * kind.attack + 2 * kind.defence


def _buildings(outlook: Outlook, town: Town) -> list[str]:
    buildings, rounds = outlook.world.catalogue.buildings, outlook.rounds_left
    threatened = outlook.campaign.has_enemies

    def worth(building: Building) -> int:
        """In gold."""
        growth = building.production_percent // 2 + building.food_kept_percent // 5
        defence = threatened * bool(building.guards) * building.shelter * town.citizens
        return (building.income + growth + 10 * building.rank * outlook.campaign.conquers) * rounds + defence

    begun = {name for name in ordered(outlook) if name in buildings and buildings[name].wonder}
    paying = [
        name for name in sorted(set(buildings) - begun) if worth(buildings[name]) > buildings[name].price
    ]
    return sorted(paying, key=lambda name: -worth(buildings[name]) / buildings[name].price)


def _wanted_technology(outlook: Outlook) -> str | None:
    """The one that brings the best soldiers for its price, while there is time to raise them."""
    catalogue, known = outlook.world.catalogue, outlook.view.faction.technologies
    if outlook.rounds_left < _BUILDING_ROUNDS:
        return None
    open_to_us = [
        kind for kind in catalogue.troops.values() if kind.needs.faction in (None, outlook.view.side)
    ]

    def promise(name: str) -> float:
        brought = sum(attack_worth(kind) for kind in open_to_us if kind.needs.technology == name)
        return (1 + brought) / catalogue.technologies[name].price

    names = [
        name
        for name, technology in sorted(catalogue.technologies.items())
        if name not in known and set(technology.requires) <= set(known)
    ]
    best = max(names, key=promise, default=None)
    cheap = best and catalogue.technologies[best].price * (1 + len(known) // 2) <= outlook.spare_gold
    return best if cheap else None
