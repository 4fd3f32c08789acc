"""A ship's errands on a contested chart. Deliveries are not among them: they only raise a port's prices."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.sea.contest.courting import contract_worth, port_worth, standing_worth
from game.ai.sea.nearest import nearest
from game.ai.sea.outlook import Outlook
from game.ai.sea.pathfinder import Pathfinder
from game.rules.core.grid import Cell
from game.rules.sea.chart import steps, within
from game.rules.sea.contest.contracts import can_escort
from game.rules.sea.contest.lanes import cut_from, is_open_sea
from game.rules.sea.contest.raids import is_warship
from game.rules.sea.contest.records import Contract
from game.rules.sea.contest.standing import protected_port
from game.rules.sea.contest.victories import is_a_menace
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.town import Town
from game.rules.sea.trade.port import income

_RAID_ROUNDS = 3
"""For how long a raid is expected to last, one's own or an enemy's."""
_PORT, _CITIZEN = 25, 12
"""A guess at a foreign port's gold in a round."""
_SHUT_MARKET = 15
_RACE_PERCENT = 70
"""Of a contract's worth, as a rival may get there first."""


class Mission(NamedTuple):
    gain: int
    steps: int
    goal: tuple[Cell, ...]


def missions(outlook: Outlook, pathfinder: Pathfinder) -> Iterator[Mission]:
    world, ship = outlook.world, pathfinder.ship
    if not world.scenario.contested:
        return
    ready = is_warship(world, ship) and 2 * ship.durability > pathfinder.stats.durability
    for contract in world.contracts:
        yield from _for_contract(outlook, pathfinder, contract, ready)
    if ready:
        yield from _reliefs(outlook, pathfinder)
    if ready and outlook.profile.wary:
        yield from _raids(outlook, pathfinder)


def bonus_for_beating(outlook: Outlook, foe: Ship) -> int:
    """In gold: a bounty, a free port's thanks, and lanes that open again."""
    view, world = outlook.view, outlook.world
    if not world.scenario.contested:
        return 0
    bonus = sum(contract_worth(view, one) for one in world.contracts if one.ship == foe.id)
    if is_a_menace(world, foe) and (port := protected_port(world, foe.cell)):
        bonus += standing_worth(view, port, world.catalogue.contest.free_port.protection)
    cut_off = (town for town in outlook.campaign.towns if town.cut and town.cut.cell == foe.cell)
    return bonus + sum(_relief_worth(outlook, town) for town in cut_off)


def _for_contract(
    outlook: Outlook, pathfinder: Pathfinder, contract: Contract, ready: bool
) -> Iterator[Mission]:
    world, ship = outlook.world, pathfinder.ship
    town, times, farther = world.town(contract.town), 1, 0
    goal: tuple[Cell, ...] = ()
    match contract.kind:
        case "escort" if town and contract.ship == ship.id:
            goal, times = (town.cell,), 2
        case "escort" if town and contract.ship is None and can_escort(world, ship):
            goal, farther = (contract.cell,), steps(contract.cell, town.cell)
        case "bounty" if ready and contract.ship is not None and not world.ship(contract.ship):
            goal = (contract.cell,) if steps(ship.cell, contract.cell) > 1 else ()
        case "wreck":
            goal = _search(outlook, contract)
    # This turn's moves are counted apart, so that a ship does not give up on the way.
    range_left = ship.moves + (contract.until - world.round) * pathfinder.stats.speed
    in_range = any(steps(ship.cell, cell) + farther <= range_left for cell in goal)
    distance = pathfinder.steps_to(*goal) if in_range else None
    if (
        distance
        and distance + farther <= range_left
        and not _nearer_comrade(outlook, ship, contract, goal[0])
    ):
        gain = times * contract_worth(outlook.view, contract)
        yield Mission(gain * _RACE_PERCENT // 100, distance + farther, goal)


def _nearer_comrade(outlook: Outlook, ship: Ship, contract: Contract, cell: Cell) -> bool:
    """One ship is enough for a contract."""
    if contract.ship == ship.id:
        return False
    able = (
        one
        for one in outlook.campaign.fleet
        if one.fit and (contract.kind == "wreck" or is_warship(outlook.world, one))
    )
    return any(2 * steps(one.cell, cell) < steps(ship.cell, cell) for one in able)


def _search(outlook: Outlook, contract: Contract) -> tuple[Cell, ...]:
    """The wreck if it has been seen, and otherwise a sweep round the mark, a quarter in each round."""
    world = outlook.world
    if contract.wreck:
        return tuple(
            cell for cell in sorted(within(world.chart, contract.wreck, 1)) if is_open_sea(world, cell)
        )
    reach, (x, y) = world.catalogue.contest.contract.search_steps // 2, contract.cell
    dx, dy = ((reach, 0), (0, reach), (-reach, 0), (0, -reach))[world.round % 4]
    waters = world.waters
    afloat = waters.water | waters.unexplored
    spot = next(
        (one for one in sorted(within(world.chart, (x + dx, y + dy), 1)) if waters.bit(one) & afloat), None
    )
    return (spot or contract.cell,)


def _relief_worth(outlook: Outlook, town: Town) -> int:
    """What is stolen counts twice. A port that joined is also on its way to leaving."""
    world = outlook.world
    stolen = 2 * income(world, town, if_open=True) * min(_RAID_ROUNDS, outlook.rounds_left)
    have = town.standing.get(outlook.view.side)
    neglect = world.catalogue.contest.free_port.neglect
    return stolen + (port_worth(outlook.view) * neglect // max(have, neglect, 1) if have else 0)


def _reliefs(outlook: Outlook, pathfinder: Pathfinder) -> Iterator[Mission]:
    """To a raider that is out of sight. One in sight is weighed as any other prey."""
    gains: dict[Cell, int] = {}
    for town in outlook.campaign.towns:
        if town.cut and not outlook.world.ships_at(town.cut.cell):
            gains[town.cut.cell] = gains.get(town.cut.cell, 0) + _relief_worth(outlook, town)
    for cell, gain in gains.items():
        if (distance := pathfinder.steps_to(cell)) and distance > pathfinder.stats.sight:
            yield Mission(gain, distance, (cell,))


def _raids(outlook: Outlook, pathfinder: Pathfinder) -> Iterator[Mission]:
    """From where it lies, from the nearest cell of each lane, or from the end at which lanes meet.

    Any ship that has nowhere to sail raids if it can.
    """
    world, ship, rounds = outlook.world, pathfinder.ship, min(_RAID_ROUNDS, outlook.rounds_left)
    ports = [town for town in world.towns if town.side and town.port and world.at_war(ship.side, town.side)]
    ports = nearest(ports, ship.cell, lambda town: town.cell)
    others = [other for other in outlook.campaign.fleet if other.raiding and other is not ship]
    ports = [town for town in ports if not any(cut_from(world, town, other.cell) for other in others)]
    held = {other.cell for other in world.ships if other is not ship}
    cells = {ship.cell} if is_open_sea(world, ship.cell) else set()
    for town in ports:
        if lane := [cell for cell in town.lane if cell not in held and is_open_sea(world, cell)]:
            cells |= {min(lane, key=lambda cell: steps(cell, ship.cell)), lane[-1]}
    for cell in sorted(cells):
        cuts = [(town, cut) for town in ports if (cut := cut_from(world, town, cell))]
        gain = sum(
            2 * (_PORT + _CITIZEN * town.citizens) + _SHUT_MARKET * (cut.how == "blockade")
            for town, cut in cuts
        )
        if gain and (distance := pathfinder.steps_to(cell)) is not None:
            keenness = outlook.leaning("raiding")
            yield Mission(
                gain * rounds * keenness // 100, distance + (rounds - 1) * pathfinder.stats.speed, (cell,)
            )
