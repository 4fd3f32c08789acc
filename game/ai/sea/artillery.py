"""Which gun to make: what the next one is for, and the best buy for that."""

from game.ai.sea.outlook import Outlook
from game.ai.sea.unit_worth import Job, Mission, gun_worth
from game.rules.sea.chart import steps
from game.rules.sea.towns.production import check_item
from game.rules.sea.towns.town import Town

_BATTERY: tuple[Job, ...] = ("breach", "weaken", "kill", "weaken")
"""In the order in which an army wants them."""
_COAST, _LONGEST_MARCH = 2, 6
_RICH = 600
"""Spare gold from which a place in the army is scarcer than gold."""


def siege_mission(outlook: Outlook, town: Town, place: int) -> Mission:
    """For the gun at that place in the battery, if it sets out from the town."""
    campaign, target = outlook.campaign, outlook.campaign.target
    if not target:
        return Mission("sink", _COAST, outlook.spare_gold > _RICH)
    lethal = any(
        kind.guns.lethal_land and _can_make(outlook, town, name)
        for name, kind in outlook.world.catalogue.troops.items()
    )
    job = _BATTERY[place % len(_BATTERY)]
    if (job == "breach" and not campaign.is_walled(target)) or (job == "kill" and not lethal):
        job = "weaken"
    overland = campaign.islands[town.cell] == campaign.islands[target.cell] or not target.port
    march = min(steps(town.cell, target.cell), _LONGEST_MARCH) if overland else 1
    return Mission(job, march, outlook.spare_gold > _RICH)


def defence_mission(outlook: Outlook, town: Town) -> Mission | None:
    """For a town that has no gun, and an enemy in reach of one."""
    campaign = outlook.campaign
    if campaign.guns(campaign.troops_at(town.cell)) or not (foe := campaign.menace(town)):
        return None
    job: Job = "sink" if foe.domain == "sea" else "repel"
    return Mission(job, steps(foe.cell, town.cell), outlook.spare_gold > _RICH)


def best_guns(outlook: Outlook, mission: Mission) -> list[str]:
    """The best first, whether or not they can be made."""
    catalogue = outlook.world.catalogue
    worths = {name: gun_worth(catalogue.tuning.war, kind, mission) for name, kind in catalogue.troops.items()}
    return sorted(filter(worths.__getitem__, worths), key=lambda name: (-worths[name], name))


def _can_make(outlook: Outlook, town: Town, name: str) -> bool:
    why = check_item(outlook.world, town, name)
    return not why or why.code == "army_full"
