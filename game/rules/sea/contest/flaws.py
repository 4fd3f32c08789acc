"""What would make the contracts, lanes, privateers and news of a game read from a file impossible."""

from collections.abc import Iterator

from game.rules.core.contract import WILD
from game.rules.sea.contest.records import Contract
from game.rules.sea.towns.town import Town
from game.rules.sea.world import World


def contest_flaws(world: World) -> Iterator[str]:
    catalogue, contest, sides = world.catalogue, world.catalogue.contest, world.scenario.sides
    if world.scenario.contested and (
        contest.privateer.kind not in catalogue.wild
        or not set(contest.free_port.garrison) <= set(catalogue.troops)
    ):
        yield "the data has no kind for privateers or for garrisons"
    if len({one.town for one in world.contracts}) < len(world.contracts):
        yield "a port offers two contracts"
    if not all(_is_possible(world, contract) for contract in world.contracts):
        yield "there is a contract that cannot have been offered"
    for news in world.news:
        priced = news.good in catalogue.goods and news.usual > 0
        if not world.town(news.town) or priced == (news.kind == "storm"):
            yield "there is news that cannot have come"
    for ship in world.ships:
        if ship.cruise and (ship.side != WILD or ship.cruise.prey not in (WILD, *sides)):
            yield f"ship {ship.id} ({ship.name}) cannot be a privateer"
    for faction in world.factions:
        if letter := faction.letter:
            hired = letter.ship is None or ((one := world.ship(letter.ship)) and one.cruise)
            if faction.side == WILD or letter.against not in sides or not hired:
                yield f"{faction.name} has a privateer that does not exist"


def town_contest_flaws(world: World, town: Town) -> Iterator[str]:
    if any(side not in world.scenario.sides or have < 0 for side, have in town.standing.items()):
        yield "has a standing that is out of range"
    if any(cell not in world.chart for cell in (*town.lane, *([town.cut.cell] if town.cut else []))):
        yield "has a lane that is off the chart"


def _is_possible(world: World, contract: Contract) -> bool:
    placed = all(cell in world.chart for cell in (contract.cell, contract.wreck or contract.cell))
    good = contract.good in world.catalogue.goods if contract.kind == "delivery" else not contract.good
    sides = {*contract.delivered, *contract.finders} <= set(world.scenario.sides)
    return bool(world.town(contract.town)) and placed and good and sides
