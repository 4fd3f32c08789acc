"""What a building or a technology is worth in gold, to `hard`."""

from game.ai.sea.outlook import Outlook
from game.ai.sea.town_orders import attack_worth, defence_worth
from game.ai.sea.unit_worth import ship_worths
from game.rules.sea.catalogue import Building, Catalogue, TroopKind, UnitKind
from game.rules.sea.towns.town import Town

_FOOD, _RANK, _SHELTER = 15, 12, 12
"""A round's worth of a granary and of a barracks, and the worth of each percent of a town's best defence."""
_ARMS = 200
"""A round's worth of an army that is twice as good."""
_GUNBOAT = 100
"""A round's worth of warships that are twice as good."""
_HORIZON = 25
_LEAD_TIME = 6
"""Rounds before what a technology brings is in use."""
_PAYBACK = 1.5


def building_worth(outlook: Outlook, town: Town, building: Building, production: int, rounds: int) -> float:
    """For so many rounds. On points its price counts as well."""
    world, catalogue = outlook.world, outlook.world.catalogue
    industry = production * building.production_percent * catalogue.tuning.town.gold_per_production / 150
    each_round = building.income + industry * bool(outlook.point)
    each_round += _FOOD * bool(building.food_kept_percent) + _RANK * building.rank * outlook.campaign.conquers
    best = max((catalogue.buildings[name].shelter for name in town.buildings), default=0)
    threatened = outlook.campaign.conquers or outlook.campaign.has_enemies
    shelter = (
        threatened * _SHELTER * max(building.shelter - best, building.shelter // 4 * bool(building.guards))
    )
    return each_round * rounds + shelter + building.price * (world.scenario.objective == "points")


def wanted_technology(outlook: Outlook) -> str | None:
    """The next step towards the one that brings most for the price of all the steps to it."""
    catalogue, known = outlook.world.catalogue, set(outlook.view.faction.technologies)
    rounds = min(_HORIZON, outlook.rounds_left - _LEAD_TIME)
    if rounds <= 0 or not (outlook.campaign.conquers or outlook.campaign.target):
        return None
    best, choice = _PAYBACK, None
    for name in sorted(set(catalogue.technologies) - known):
        way = _way_to(catalogue, name, known)
        worth = _arms_gain(outlook, known, way) * _ARMS * rounds + _works_gain(outlook, way, rounds)
        worth += _fleet_gain(outlook, known, way) * _GUNBOAT * rounds
        if (ratio := worth / sum(catalogue.technologies[step].price for step in way)) > best:
            best, choice = ratio, way[0]
    return choice


def _way_to(catalogue: Catalogue, name: str, known: set[str]) -> list[str]:
    before = [earlier for earlier in catalogue.technologies[name].requires if earlier not in known]
    return list(dict.fromkeys([*(step for one in before for step in _way_to(catalogue, one, known)), name]))


def _arms_gain(outlook: Outlook, known: set[str], way: list[str]) -> float:
    """By how much the best soldier, guard and gun would improve, on average."""
    troops = outlook.world.catalogue.troops.values()
    before, after = (
        [kind for kind in troops if _allowed(outlook, kind, some)] for some in (known, {*known, *way})
    )
    gains = [
        max([1, *map(worth, after)]) / max([1, *map(worth, before)]) - 1
        for worth in (attack_worth, defence_worth, _firepower)
    ]
    return sum(gains) / len(gains)


def best_warship(outlook: Outlook, technologies: set[str]) -> tuple[float, str]:
    """The worth in a duel and the id of the best that the technologies allow."""
    catalogue = outlook.world.catalogue
    return max(
        (
            (ship_worths(catalogue.tuning.war, kind)["duel"], name)
            for name, kind in catalogue.ships.items()
            if _allowed(outlook, kind, technologies)
        ),
        default=(0, ""),
    )


def _fleet_gain(outlook: Outlook, known: set[str], way: list[str]) -> float:
    if len(outlook.campaign.fleet) >= outlook.world.catalogue.tuning.port.most_ships:
        return 0
    now = best_warship(outlook, known)[0]
    return (best_warship(outlook, {*known, *way})[0] - now) / max(1, now)


def _allowed(outlook: Outlook, kind: UnitKind, technologies: set[str]) -> bool:
    needs = kind.needs
    supplied = any(set(needs.resources) <= set(town.resources) for town in outlook.campaign.towns)
    return (
        supplied and needs.faction in (None, outlook.view.side) and needs.technology in (None, *technologies)
    )


def _firepower(kind: TroopKind) -> int:
    guns = kind.guns
    return guns.bombards * guns.rate * (guns.strength + 8) * (1 + guns.lethal_land)


def _works_gain(outlook: Outlook, way: list[str], rounds: int) -> float:
    world, gain = outlook.world, 0.0
    for building in world.catalogue.buildings.values():
        if building.needs.technology in way and not building.wonder:
            for town, production in outlook.industry:
                gain += max(0, building_worth(outlook, town, building, production, rounds) - building.price)
    return gain
