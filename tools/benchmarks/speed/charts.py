"""A game on a chart, repeated side by side with itself for the same factions."""

from copy import copy
from itertools import product
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.rules.core.grid import Cell
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.chart import Chart
from game.rules.sea.contest.records import Contract
from game.rules.sea.land import Land
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.scenario import MOST_FACTIONS, Scenario
from game.rules.sea.towns.town import Town
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import Faction, State, World

Sheet = TypeVar("Sheet", Chart, Land)


class _Copy(NamedTuple):
    """What one copy adds to cells, and to the numbers of units, towns and spawn points."""

    x: int
    y: int
    units: int
    towns: int
    spawns: int

    def cell(self, cell: Cell) -> Cell:
        return cell[0] + self.x, cell[1] + self.y

    def unit(self, number: int | None) -> int | None:
        return None if number is None else number + self.units

    def town(self, town: Town) -> Town:
        return replace(
            town,
            id=town.id + self.towns,
            cell=self.cell(town.cell),
            lane=tuple(map(self.cell, town.lane)),
            cut=town.cut and replace(town.cut, cell=self.cell(town.cut.cell)),
        )

    def ship(self, ship: Ship) -> Ship:
        twin = replace(ship.copy(), id=ship.id + self.units, cell=self.cell(ship.cell))
        if orders := ship.orders:
            route = tuple(port + self.towns for port in orders.route)
            twin.orders = replace(orders, cell=self.cell(orders.cell), route=route)
        if lair := ship.lair:
            twin.lair = replace(lair, spawn=lair.spawn + self.spawns, cell=self.cell(lair.cell))
        return twin

    def troop(self, troop: Troop) -> Troop:
        return replace(
            troop,
            id=troop.id + self.units,
            cell=self.cell(troop.cell),
            aboard=self.unit(troop.aboard),
            bound=troop.bound and self.cell(troop.bound),
        )

    def contract(self, contract: Contract) -> Contract:
        return replace(
            contract,
            town=contract.town + self.towns,
            cell=self.cell(contract.cell),
            ship=self.unit(contract.ship),
            wreck=contract.wreck and self.cell(contract.wreck),
        )


def repeated_game(state: State, times: int) -> State:
    """So many times across and down. Each faction's gold, and room for ships and troops, grow to match."""
    world, chart = state.world, state.world.chart
    launched = max(faction.launched for faction in world.factions)
    numbers = launched * (MOST_FACTIONS + 1), len(world.towns), len(world.scenario.spawns)
    copies = [
        _Copy(column * chart.width, row * chart.height, *(place * number for number in numbers))
        for place, (row, column) in enumerate(product(range(times), repeat=2))
    ]
    wide: World = replace(
        world,
        catalogue=_roomier(world.catalogue, len(copies)),
        scenario=_scenario(world.scenario, copies, times),
        factions=[_faction(faction, copies, times, launched) for faction in world.factions],
        land=_sheet(world.land, times),
        towns=[one.town(town) for one in copies for town in world.towns],
        ships=[one.ship(ship) for one in copies for ship in world.ships],
        troops=[one.troop(troop) for one in copies for troop in world.troops],
        respawns={spawn + one.spawns: due for one in copies for spawn, due in world.respawns.items()},
        contracts=tuple(one.contract(contract) for one in copies for contract in world.contracts),
        news=tuple(replace(news, town=news.town + one.towns) for one in copies for news in world.news),
    )
    return State(wide, copy(state.dice))


def _sheet(sheet: Sheet, times: int) -> Sheet:
    return replace(sheet, rows=tuple(row * times for row in sheet.rows) * times)


def _roomier(catalogue: Catalogue, count: int) -> Catalogue:
    port, war = catalogue.tuning.port, catalogue.tuning.war
    tuning = replace(
        catalogue.tuning,
        port=replace(port, most_ships=port.most_ships * count),
        war=replace(war, most_troops=war.most_troops * count),
    )
    return replace(catalogue, tuning=tuning)


def _scenario(scenario: Scenario, copies: list[_Copy], times: int) -> Scenario:
    return replace(
        scenario,
        chart=_sheet(scenario.chart, times),
        land=scenario.land and _sheet(scenario.land, times),
        capitals=scenario.capitals * len(copies),
        gold=scenario.gold * len(copies),
        safe=tuple(one.cell(cell) for one in copies for cell in scenario.safe),
        towns=tuple(replace(site, cell=one.cell(site.cell)) for one in copies for site in scenario.towns),
        spawns=tuple(
            replace(spawn, cell=one.cell(spawn.cell)) for one in copies for spawn in scenario.spawns
        ),
    )


def _faction(faction: Faction, copies: list[_Copy], times: int, launched: int) -> Faction:
    return replace(
        faction,
        gold=faction.gold * len(copies),
        launched=launched * len(copies),
        chart=faction.chart and _sheet(faction.chart, times),
        land=faction.land and _sheet(faction.land, times),
        sightings=tuple(
            replace(seen, town=one.town(seen.town)) for one in copies for seen in faction.sightings
        ),
    )
