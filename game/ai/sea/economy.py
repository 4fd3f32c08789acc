"""`hard`'s estate: merchantmen first, then the army that its invasion needs, and never an idle town."""

from collections.abc import Callable, Iterator

from game.ai.sea.artillery import best_guns, defence_mission, siege_mission
from game.ai.sea.invasion import SOLDIER
from game.ai.sea.main_policy import Wishes
from game.ai.sea.outlook import Outlook
from game.ai.sea.port_orders import paying_building, ports_of, purchase
from game.ai.sea.research import best_warship, building_worth, wanted_technology
from game.ai.sea.town_orders import attack_worth, best_troops, defence_worth, ordered, wanted_transport
from game.ai.sea.unit_worth import ship_worths
from game.rules.sea.commands import Hurry, Produce, Research
from game.rules.sea.towns.production import check_item, cost_of, hurry_price
from game.rules.sea.towns.town import Town
from game.rules.sea.towns.yields import yields_of

_SHIP_ROUNDS, _ARMY_ROUNDS = 8, 5
"""With fewer rounds left, a new one comes too late."""
_CRATES_PER_MARKET = {"gold": 11, "points": 7, "capitals": 3, "slay": 3}
"""The hold that it wants for each port that it can trade in, by the chart's goal."""
_URGENT_BUILDING = 3
"""One that is worth so many times its price comes before the army."""
_RICH = 400

Shipwright = Callable[[Outlook], str | None]


def wanted_ship(outlook: Outlook) -> str | None:
    """A transport for a stranded army, holds for the known markets, and then warships."""
    world, ports = outlook.world, ports_of(outlook)
    ships, tuning = world.catalogue.ships, world.catalogue.tuning
    kinds = [kind for kind in sorted(ships) if ports and not check_item(world, ports[0], kind)]
    fleet = [
        *(ship.kind for ship in outlook.campaign.fleet),
        *(one for one in ordered(outlook) if one in ships),
    ]
    if not kinds or len(fleet) >= tuning.port.most_ships:
        return None
    if not fleet:
        return min(kinds, key=lambda kind: ships[kind].price)
    if outlook.rounds_left < _SHIP_ROUNDS:
        return None
    if transport := wanted_transport(outlook):
        return transport
    holds = sum(ships[kind].hold for kind in fleet)
    crates = (
        _CRATES_PER_MARKET[world.scenario.objective]
        * len(outlook.open_ports)
        * outlook.leaning("trade")
        // 100
    )
    if holds < crates:
        return max(kinds, key=lambda kind: ship_worths(tuning.war, ships[kind])["trade"])
    if not outlook.point:
        return None
    # A place in the fleet is for good, so it is kept for a ship that is one technology away.
    basics = {name for name, one in world.catalogue.technologies.items() if not one.requires}
    _, warship = best_warship(outlook, {*outlook.view.faction.technologies, *basics})
    return warship if warship in kinds else None


def estate(outlook: Outlook, shipwright: Shipwright = wanted_ship) -> Wishes:
    world, campaign = outlook.world, outlook.campaign
    for town in campaign.towns:
        if _in_peril(outlook, town):
            yield _order(outlook, town, None)
            if town.queue and town.queue[0] in world.catalogue.troops:
                yield Hurry(town.id)
    ship = shipwright(outlook)
    technology = wanted_technology(outlook)
    saving = outlook.spare_gold < outlook.free_gold or not outlook.campaign.fleet
    studying = technology and outlook.studying
    if not studying or saving or ship == wanted_transport(outlook):
        yield purchase(outlook, ship)
    budget = outlook.view.faction.gold if _outdated(outlook) else outlook.spare_gold
    if technology and (studying or not ship) and world.catalogue.technologies[technology].price <= budget:
        yield Research(technology)
    yield None
    for town in campaign.towns:
        yield _order(outlook, town, ship)
        yield None
    for town in campaign.towns:
        if town.queue and 0 < hurry_price(world, town) <= _hurry_budget(outlook, town):
            yield Hurry(town.id)
    if not ship and not technology:
        yield paying_building(outlook)


def _outdated(outlook: Outlook) -> bool:
    """Whether it has yet to learn to raise a proper soldier."""
    known, troops = (None, *outlook.view.faction.technologies), outlook.world.catalogue.troops.values()
    return outlook.studying and all(
        kind.attack < SOLDIER for kind in troops if kind.needs.technology in known
    )


def _order(outlook: Outlook, town: Town, ship: str | None) -> Produce | None:
    """An order that has been begun is kept, unless the town must be manned at once."""
    world = outlook.world
    kept = town.queue and not check_item(world, town, town.queue[0])
    if kept and (town.queue[0] in world.catalogue.troops or not _in_peril(outlook, town)):
        return None
    wishes = best_troops(outlook, defence_worth) if kept else _wishes(outlook, town, ship)
    if item := next((item for item in wishes if not check_item(world, town, item)), None):
        return Produce(town.id, (item,))
    idle = not kept and (town.queue or not town.minting)
    return Produce(town.id, ()) if idle else None


def _in_peril(outlook: Outlook, town: Town) -> bool:
    campaign = outlook.campaign
    menaced = campaign.besiegers(town) or campaign.transport_off(town)
    return bool(menaced) and len(campaign.garrison(town)) < campaign.guards_wanted(town)


def _hurry_budget(outlook: Outlook, town: Town) -> int:
    catalogue, item = outlook.world.catalogue, town.queue[0]
    if item in catalogue.ships:
        return outlook.free_gold
    if item not in catalogue.troops:
        return 0
    return outlook.spare_gold - (0 if outlook.at_war else _RICH) if outlook.campaign.target else 0


def _wishes(outlook: Outlook, town: Town, ship: str | None) -> Iterator[str]:
    """The most urgent first. The town may be unable to make some."""
    campaign = outlook.campaign
    if not campaign.garrison(town) or _in_peril(outlook, town):
        yield from best_troops(outlook, defence_worth)
    if mission := defence_mission(outlook, town):
        yield from best_guns(outlook, mission)
    # The army has few places, and they are not filled with soldiers that will soon be outdated.
    recruiting = outlook.at_war or not _outdated(outlook)
    marching = recruiting and outlook.rounds_left >= _ARMY_ROUNDS and (campaign.conquers or campaign.target)
    if ship and town.capital and ship == wanted_transport(outlook):
        yield ship
    # An early landing finds the towns ill guarded, and holds them longest.
    if marching and campaign.target and not campaign.is_a_force(campaign.field_army):
        yield from _recruits(outlook, town)
    if ship and town.capital and not outlook.at_war:
        yield ship
    buildings = _buildings(outlook, town)
    if not outlook.at_war:
        yield from (name for name, worth in buildings if worth >= _URGENT_BUILDING)
    if recruiting and len(campaign.garrison(town)) < campaign.guards_wanted(town):
        yield from best_troops(outlook, defence_worth)
    if marching:
        yield from _recruits(outlook, town)
    yield from (name for name, worth in buildings if worth >= 1 and not (outlook.at_war and campaign.target))
    if marching and campaign.target:
        # Soldiers alone would fill the army, and leave no place for guns against the next walls.
        if (guns := len(campaign.guns(campaign.field_army))) < outlook.profile.battery:
            yield from best_guns(outlook, siege_mission(outlook, town, guns))
        yield from best_troops(outlook, attack_worth)
    # What is left still beats minting, wherever a tie is broken on points.
    yield from (name for name, _ in buildings if outlook.point)


def _recruits(outlook: Outlook, town: Town) -> Iterator[str]:
    """What the field army lacks."""
    campaign, troops = outlook.campaign, outlook.world.catalogue.troops
    kinds = [troops[one.kind] for one in campaign.field_army]
    kinds += [troops[name] for name in ordered(outlook) if name in troops]
    soldiers, guns = sum(kind.attack > 0 for kind in kinds), sum(kind.guns.bombards for kind in kinds)
    lacking = campaign.force + 1 - sum(kind.attack for kind in kinds) // SOLDIER
    if guns < min(soldiers, campaign.battery - max(0, lacking)):
        yield from best_guns(outlook, siege_mission(outlook, town, guns))
    if lacking > 0:
        yield from best_troops(outlook, attack_worth)


def _buildings(outlook: Outlook, town: Town) -> list[tuple[str, float]]:
    """Those that could be finished in time, each with its worth for its price, the best first."""
    world, catalogue = outlook.world, outlook.world.catalogue
    production = yields_of(world, town).production
    begun = {name for name in ordered(outlook) if name in catalogue.buildings}
    worths = []
    for name, building in sorted(catalogue.buildings.items()):
        turns = -((town.stock - cost_of(catalogue, name)) // max(1, production))
        if not building.wonder and outlook.spare_gold > building.price:
            turns = 1
        if max(1, turns) <= outlook.rounds_left and not (building.wonder and name in begun):
            worth = building_worth(outlook, town, building, production, outlook.rounds_left - turns)
            worths.append((name, worth * outlook.leaning("building") / 100 / building.price))
    return sorted(worths, key=lambda one: -one[1])
