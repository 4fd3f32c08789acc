"""New contracts, and those whose time is up."""

from msgspec.structs import replace

from game.rules.core.contract import WILD
from game.rules.core.grid import Cell
from game.rules.sea.chart import steps, within
from game.rules.sea.contest.contracts import close, contract_of, proclaim, put_contract, reward_for
from game.rules.sea.contest.events import ContractLapsed, ContractOffered
from game.rules.sea.contest.lanes import is_open_sea
from game.rules.sea.contest.privateers import launch_outlaw
from game.rules.sea.contest.records import CONTRACT_KINDS, Contract, Cruise
from game.rules.sea.contest.standing import free_ports, is_courted
from game.rules.sea.goals import contenders
from game.rules.sea.play import Play
from game.rules.sea.towns.town import Town
from game.rules.sea.world import World

_NEAREST, _FARTHEST = 5, 9
"""Steps from its port to an outlaw or to a wreck's mark."""
_LONGEST_ESCORT = 14


def review_contracts(play: Play) -> None:
    """As a round begins. An outlaw's whereabouts are given out anew."""
    world = play.world
    for contract in world.contracts:
        outlaw = (
            world.ship(contract.ship) if contract.kind == "bounty" and contract.ship is not None else None
        )
        if contract.until < world.round or (contract.kind == "bounty" and not outlaw):
            close(play, contract, ContractLapsed)
        elif outlaw:
            put_contract(world, replace(contract, cell=outlaw.cell))


def withdraw_contracts(play: Play) -> None:
    """After every command: those of ports that are no longer free, and convoys that cannot be fetched."""
    world = play.world
    for contract in world.contracts:
        waiting = contract.kind == "escort" and contract.ship is None
        towns = [world.town(contract.town), *([world.town_at(contract.cell)] if waiting else [])]
        if not all(town and is_courted(world, town) for town in towns):
            close(play, contract, ContractLapsed)


def offer_contract(play: Play) -> None:
    """By lot, if there is room for one. Word of it puts its ports on every faction's chart."""
    world, dice = play.world, play.dice
    ports = [town for town in free_ports(world) if not contract_of(world, town)]
    kinds = [kind for kind in CONTRACT_KINDS for _ in range(reward_for(world, kind).weight)]
    most = world.catalogue.contest.contract.per_faction * len(contenders(world))
    if not ports or not kinds or len(world.contracts) >= most:
        return
    # The first comes from the port that is nearest to all, so that rivals soon meet there.
    first = world.round == 1 and not world.contracts
    town = min(ports, key=lambda port: _remoteness(world, port)) if first else dice.pick(ports)
    kind = dice.pick(kinds)
    until = min(world.round + reward_for(world, kind).rounds - 1, world.scenario.round_limit)
    draft = Contract(kind=kind, town=town.id, until=until, cell=town.cell)
    draw_up = {"delivery": _delivery, "escort": _escort, "bounty": _bounty, "wreck": _wreck}[kind]
    if contract := draw_up(play, town, draft):
        world.contracts += (contract,)
        posts = [(cell, 1) for cell in dict.fromkeys((town.cell, contract.cell)) if world.town_at(cell)]
        for side in world.scenario.sides:
            play.look(side, posts)
        proclaim(play, contract, ContractOffered)


def _remoteness(world: World, port: Town) -> int:
    homes = (town for town in world.towns if town.side and town.capital)
    return max((steps(town.cell, port.cell) for town in homes), default=0)


def _delivery(play: Play, town: Town, draft: Contract) -> Contract | None:
    return replace(draft, good=play.dice.pick(town.imports)) if town.imports else None


def _escort(play: Play, town: Town, draft: Contract) -> Contract | None:
    waters = play.world.waters
    shores = waters.beside(sum(waters.rings(waters.bit(town.cell), waters.water, _LONGEST_ESCORT)[1:]))
    others = [
        one.cell for one in free_ports(play.world) if one.id != town.id and waters.bit(one.cell) & shores
    ]
    return replace(draft, cell=play.dice.pick(others)) if others else None


def _bounty(play: Play, town: Town, draft: Contract) -> Contract | None:
    """On a privateer if one is at large, and otherwise on an outlaw that appears for it."""
    world = play.world
    wanted = {contract.ship for contract in world.contracts}
    outlaw = next(
        (ship for ship in world.ships if ship.cruise and ship.raiding and ship.id not in wanted), None
    )
    if not outlaw and world.scenario.spawns and (cells := _offing(world, town)):
        outlaw = launch_outlaw(play, play.dice.pick(cells), Cruise(WILD, draft.until))
    if not outlaw or not outlaw.cruise:
        return None
    return replace(draft, ship=outlaw.id, cell=outlaw.cell, until=min(draft.until, outlaw.cruise.until))


def _wreck(play: Play, town: Town, draft: Contract) -> Contract | None:
    world = play.world
    if not (cells := _offing(world, town)):
        return None
    wreck = play.dice.pick(cells)
    near = within(world.chart, wreck, world.catalogue.contest.contract.search_steps)
    return replace(
        draft, wreck=wreck, cell=play.dice.pick([one for one in sorted(near) if is_open_sea(world, one)])
    )


def _offing(world: World, town: Town) -> list[Cell]:
    """Open water some way from the port, with no ship or town near."""
    waters = world.waters
    ring = sum(waters.rings(waters.bit(town.cell), waters.water, _FARTHEST)[_NEAREST:])
    held = waters.area((*(ship.cell for ship in world.ships), *(one.cell for one in world.towns)))
    return list(waters.cells(ring & ~held & ~waters.beside(held) & ~waters.area(world.scenario.safe)))
