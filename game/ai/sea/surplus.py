"""What to do with gold that nothing urgent needs: better arms, learning, and works that count as points."""

from collections.abc import Iterator

from game.ai.sea.artillery import best_guns, siege_mission
from game.ai.sea.outlook import Outlook
from game.ai.sea.town_orders import attack_worth, best_troops, defence_worth
from game.ai.sea.unit_worth import gun_worth
from game.rules.sea.commands import Build, Command, Hurry, Research, Upgrade
from game.rules.sea.towns.production import hurry_price
from game.rules.sea.war.troop import Troop
from game.rules.sea.war.upgrading import upgrade_price

_BETTER = 1.25
"""An upgrade must make a troop so many times as good."""
_ARMS_ROUNDS, _STUDY_ROUNDS = 3, 10
"""With fewer rounds left, they come too late."""


def upgrades(outlook: Outlook, troops: list[Troop]) -> Iterator[Command]:
    """For those of them that are in a town. Guns come first."""
    campaign, world = outlook.campaign, outlook.world
    troops = [troop for troop in troops if world.town_at(troop.cell)]
    if not troops or not outlook.profile.invests or outlook.rounds_left < _ARMS_ROUNDS:
        return
    # An army that cannot set out is worth more than the merchantman that is being saved for.
    purse = outlook.spare_gold if campaign.is_a_force(campaign.field_army) else outlook.free_gold
    if purse <= 0 or not (campaign.target or campaign.has_enemies):
        return
    for troop in sorted(troops, key=lambda troop: bool(campaign.kind(troop).attack)):
        gold = outlook.spare_gold if troop.id in campaign.garrisons else purse
        for kind in _better_kinds(outlook, troop):
            if upgrade_price(world.catalogue, troop, kind) <= gold:
                yield Upgrade(troop.id, kind)


def surplus(outlook: Outlook) -> Iterator[Command | None]:
    """The best use first. None is a pause."""
    world = outlook.world
    yield from upgrades(outlook, outlook.campaign.army)
    yield None
    gold = outlook.spare_gold
    if gold <= 0 or not outlook.profile.invests:
        return
    if world.scenario.objective == "gold":
        return
    if outlook.rounds_left >= _STUDY_ROUNDS and (price_and_name := _next_study(outlook)):
        price, name = price_and_name
        if price <= gold:
            yield Research(name)
        return
    yield from _works(outlook, gold)


def _next_study(outlook: Outlook) -> tuple[int, str] | None:
    """The cheapest technology that is open to it, with its price. It saves up for that."""
    known = set(outlook.view.faction.technologies)
    tree = outlook.world.catalogue.technologies.items()
    return min(
        ((one.price, name) for name, one in tree if name not in known and known >= set(one.requires)),
        default=None,
    )


def _better_kinds(outlook: Outlook, troop: Troop) -> list[str]:
    campaign, catalogue = outlook.campaign, outlook.world.catalogue
    kinds, old = catalogue.troops, campaign.kind(troop)
    if old.attack:
        worth = defence_worth if troop.id in campaign.garrisons else attack_worth
        return [name for name in best_troops(outlook, worth) if worth(kinds[name]) >= _BETTER * worth(old)]
    battery, town = campaign.guns(campaign.field_army), outlook.world.town_at(troop.cell)
    if troop not in battery or not town or town.side != troop.side:
        return []
    mission = siege_mission(outlook, town, battery.index(troop))._replace(rich=True)
    least = _BETTER * gun_worth(catalogue.tuning.war, old, mission)
    return [
        one
        for one in best_guns(outlook, mission)
        if gun_worth(catalogue.tuning.war, kinds[one], mission) >= least
    ]


def _works(outlook: Outlook, gold: int) -> Iterator[Command]:
    """Gold in the treasury counts for less than what it buys, even at the price of a hurry."""
    world, towns = outlook.world, outlook.campaign.towns
    buildings, tuning = world.catalogue.buildings, world.catalogue.tuning
    for_sale = sorted((-one.income, one.price, name) for name, one in buildings.items() if one.for_sale)
    safest = sorted(towns, key=lambda town: not town.capital)
    for _, price, name in for_sale:
        if price <= gold:
            yield from (Build(town.id, name) for town in safest if name not in (*town.buildings, *town.queue))
    if tuning.goal.treasury_percent * tuning.town.hurry_percent < 100**2:
        for town in safest:
            if town.queue and town.queue[0] in buildings and hurry_price(world, town) <= gold:
                yield Hurry(town.id)
