"""Fulfilling contracts. None is signed: whoever does what it asks before the deadline is paid."""

from collections.abc import Callable
from functools import cache, partial

from msgspec.structs import replace

from game.rules.core.contract import WILD
from game.rules.sea.chart import steps
from game.rules.sea.contest.events import ContractAdvanced, ContractFulfilled
from game.rules.sea.contest.records import Contract, ContractKind
from game.rules.sea.contest.standing import change_standing, crates_brought, is_courted, sale_standing
from game.rules.sea.contest.tuning import Reward
from game.rules.sea.events import Event
from game.rules.sea.fog import Lookout, contract_as_seen, in_sight, lookouts
from game.rules.sea.play import Play
from game.rules.sea.sailing.rigging import stats_of
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.town import Town
from game.rules.sea.world import World


def reward_for(world: World, kind: ContractKind) -> Reward:
    tuning = world.catalogue.contest.contract
    rewards = {"delivery": tuning.delivery, "escort": tuning.escort, "bounty": tuning.bounty}
    return rewards.get(kind, tuning.wreck)


def contract_of(world: World, town: Town) -> Contract | None:
    return next((one for one in world.contracts if one.town == town.id), None)


def crates_lacking(world: World, contract: Contract, side: int) -> int:
    return world.catalogue.contest.contract.crates - contract.delivered.get(side, 0)


def sale_reward(world: World, side: int, town: Town, good: str, crates: int) -> int:
    """The gold that a sale earns besides its price, by completing a delivery."""
    contract = contract_of(world, town)
    return (
        reward_for(world, "delivery").gold
        if contract and _completes(world, contract, side, town, good, crates)
        else 0
    )


def _completes(world: World, contract: Contract, side: int, town: Town, good: str, crates: int) -> bool:
    return contract.good == good and crates_brought(town, good, crates) >= crates_lacking(
        world, contract, side
    )


def credit_sale(play: Play, side: int, town: Town, good: str, crates: int) -> None:
    """`town` is as it was before the sale."""
    world = play.world
    change_standing(play, town.id, side, sale_standing(world, town, good, crates), "trade")
    contract = contract_of(world, town)
    if not contract or contract.good != good or not (brought := crates_brought(town, good, crates)):
        return
    if _completes(world, contract, side, town, good, crates):
        fulfil(play, contract, side)
    else:
        delivered = contract.delivered | {side: contract.delivered.get(side, 0) + brought}
        advance(play, replace(contract, delivered=dict(sorted(delivered.items()))), side)


def follow_contracts(play: Play) -> None:
    """After every command: what ships have done by lying where they do."""
    watch = cache(partial(lookouts, play.world))
    for contract in play.world.contracts:
        if contract.kind == "escort":
            _follow_convoy(play, contract)
        elif contract.kind == "wreck":
            _follow_search(play, contract, watch)


def advance(play: Play, contract: Contract, side: int) -> None:
    put_contract(play.world, contract)
    play.tell(side, ContractAdvanced(contract_as_seen(play.world, contract, side)))


def put_contract(world: World, contract: Contract) -> None:
    world.contracts = tuple(contract if one.town == contract.town else one for one in world.contracts)


def fulfil(play: Play, contract: Contract, side: int) -> None:
    world, reward = play.world, reward_for(play.world, contract.kind)
    close(play, contract, lambda seen: ContractFulfilled(seen, side, reward.gold))
    world.factions[side].gold += reward.gold
    if (town := world.town(contract.town)) and is_courted(world, town):
        change_standing(play, town.id, side, reward.standing, "contract")


def close(play: Play, contract: Contract, event_of: Callable[[Contract], Event]) -> None:
    play.world.contracts = tuple(one for one in play.world.contracts if one.town != contract.town)
    proclaim(play, contract, event_of)


def proclaim(play: Play, contract: Contract, event_of: Callable[[Contract], Event]) -> None:
    for side in play.world.scenario.sides:
        play.tell(side, event_of(contract_as_seen(play.world, contract, side)))


def can_escort(world: World, ship: Ship) -> bool:
    strong = stats_of(world.catalogue, ship).power >= world.catalogue.contest.lane.warship_power
    return strong and ship.side != WILD and ship.fit


def _follow_convoy(play: Play, contract: Contract) -> None:
    world = play.world
    if contract.ship is None:
        if escort := next((ship for ship in world.ships_at(contract.cell) if can_escort(world, ship)), None):
            advance(play, replace(contract, ship=escort.id), escort.side)
    elif (escort := world.ship(contract.ship)) and world.town_at(escort.cell) == world.town(contract.town):
        fulfil(play, contract, escort.side)


def _follow_search(play: Play, contract: Contract, watch: Callable[[int], list[Lookout]]) -> None:
    world, wreck = play.world, contract.wreck
    if wreck is None:
        return
    for ship in world.ships:
        if ship.side != WILD and steps(ship.cell, wreck) <= 1 and ship.fit:
            fulfil(play, replace(contract, finders=world.scenario.sides), ship.side)
            return
    for side in world.scenario.sides:
        if side not in contract.finders and in_sight(watch(side), wreck):
            contract = replace(contract, finders=tuple(sorted((*contract.finders, side))))
            advance(play, contract, side)
