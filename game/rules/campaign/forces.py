"""Who and what a ground battle opens with. The forecast of a landing and the field itself both ask here."""

from msgspec.structs import replace

from game.rules.campaign.advantages import edge, less
from game.rules.campaign.company import Company
from game.rules.campaign.script import FOE
from game.rules.campaign.sites import Landing
from game.rules.campaign.war import Battery, Progress
from game.rules.ground.scenario import Placement

_MOST_SHELLS = 16


def fire_support(progress: Progress, company: Company, battle: str, landing: Landing) -> tuple[Battery, ...]:
    """The chart's guns, the company's advantages, and then the map's own. Only a party can call them."""
    scenario, stock = progress.ground(battle, landing.field).scenario, progress.story.ground_data.tuning.salvo
    names = [one.name for one in company.advantages if one.what == "salvos" for _ in range(one.by)]
    names = names[: max(0, edge(company, "salvos"))] + [""] * scenario.fire_support
    batteries = (*landing.batteries, *(Battery(name, stock.strength, stock.shells) for name in names))
    shells = edge(company, "shells")
    laid = tuple(replace(one, shells=max(1, min(_MOST_SHELLS, one.shells + shells))) for one in batteries)
    return laid if scenario.deploy else ()


def vigour_of(company: Company, landing: Landing) -> int:
    """The percent of its hit points that the garrison begins with."""
    return max(1, min(100, less(landing.vigour, company, "weaken")))


def added_levels(progress: Progress, battle: str, landing: Landing) -> int:
    return progress.terms_of(battle).levels + landing.levels + sum(one.levels for one in landing.hardships)


def placements(progress: Progress, battle: str, landing: Landing) -> tuple[list[Placement], list[Placement]]:
    """The map's units as the difficulty has them, and those of them that come a second time."""
    forces = progress.terms_of(battle).forces * (100 + sum(one.forces for one in landing.hardships)) // 100
    levels, top = added_levels(progress, battle, landing), progress.story.ground_data.tuning.growth.top_level
    placed = [
        replace(one, level=max(1, min(top, one.level + levels))) if one.side == FOE else one
        for one in progress.ground(battle, landing.field).scenario.placements
    ]
    return _scaled(placed, forces)


def defenders(progress: Progress, battle: str, landing: Landing) -> list[Placement]:
    placed, extras = placements(progress, battle, landing)
    return [one for one in (*placed, *extras) if one.side == FOE]


def _scaled(placed: list[Placement], percent: int) -> tuple[list[Placement], list[Placement]]:
    """Those that stay, and those that come twice. Named units and leaders are always there, once."""
    rank_and_file = [one for one in placed if one.side == FOE and not one.name and one.role != "leader"]
    count = len(rank_and_file)
    wanted = max(1, (count * percent + 50) // 100) if count else 0
    # Evenly through the list, which map makers tend to fill group by group.
    chosen = [rank_and_file[number * count // wanted] for number in range(wanted)]
    staying = [one for one in placed if one not in rank_and_file or one in chosen]
    return staying, [one for number, one in enumerate(chosen) if one in chosen[:number]]
