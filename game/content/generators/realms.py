"""Settles a chart: towns, their works and garrisons, ships, and what lives in the sea."""

from game.content.drafts.chart import ChartDraft
from game.content.drafts.draft import Value
from game.content.generators.symmetric_grid import SymmetricGrid, apart, spread, way_back
from game.rules.core.grid import FOUR_WAYS, Cell, around, disc

_TOWN_SPACING = 5
_CAPITAL_SPACING = 15
_FEWEST_TOWNS = 10
_MOST_TOWNS = {2: 12, 4: 20}
"""By the number of factions."""
_GOODS = ("fish", "timber", "iron", "cloth", "spice", "pearls")
_SHIPS = ("frigate", "sloop", "carrack")
_GARRISON = ("militia", "musketeers", "catapult", "engineer")
_MONSTERS = ("serpent", "siren", "kraken", "ghost_ship")
_STEMS = (
    "Alder", "Brine", "Cockle", "Dun", "Eider", "Fallow", "Gull", "Herring", "Kelp", "Larch", "Marl",
    "Nether", "Oyster", "Pitch", "Rook", "Samphire", "Tar", "Whin", "Wrack", "Yarrow",
)  # fmt: skip
_ENDINGS = ("mouth", "wick", "haven", " Quay", "ness", " Hythe", "port", "holm", " Bay", "stead")


class Realms:
    """Everything is chosen for the first faction, and repeated for the others."""

    def __init__(self, grid: SymmetricGrid, draft: ChartDraft, inland: dict[Cell, int]) -> None:
        self._grid, self._draft = grid, draft
        self._land = {cell for cell in grid.cells if inland[cell]}
        self._water = {cell for cell in grid.cells if not inland[cell]}
        self._shore = [cell for cell in grid.cells if inland[cell] == 1 and grid.margin(cell)]
        self._towns: list[Cell] = []
        self._taken: set[Cell] = set()
        self._names = [stem + grid.dice.pick(_ENDINGS) for stem in grid.shuffled(_STEMS)]
        self._goods = grid.shuffled(_GOODS)

    def settle(self, home: Cell) -> bool:
        """False if the land has too little room."""
        roomy = [cell for cell in self._sites(_CAPITAL_SPACING) if len(self._hinterland(cell)) >= 9]
        if not roomy:
            return False
        capital = min(roomy, key=lambda cell: apart(cell, home))
        buildings = "palace, walls, granary"
        self._found(capital, ("iron", "timber"), True, capital=True, citizens=5, buildings=buildings)
        for kind in _GARRISON:
            self._station(capital, kind)
        berths = [cell for cell in spread([capital], self._water) if cell != capital]
        for kind, cell in zip(_SHIPS, berths[::2], strict=False):
            self._station(cell, kind)
        if not (sites := self._sites()):
            return False
        colony = min(sites, key=lambda cell: apart(cell, capital))
        self._found(colony, ("horses", "saltpetre"), True, citizens=3, buildings="granary")
        self._station(colony, "militia")
        while len(self._towns) < _MOST_TOWNS[len(self._grid.images(capital))] and (sites := self._sites()):
            resource = self._grid.dice.pick(("coal", "coal", "saltpetre", "iron"))
            self._found(max(sites, key=self._solitude), (resource,), False, citizens=2)
        self._stock_the_sea()
        return len(self._towns) >= _FEWEST_TOWNS

    def _sites(self, from_twins: int = _TOWN_SPACING) -> list[Cell]:
        return [
            cell
            for cell in self._shore
            if self._solitude(cell) >= _TOWN_SPACING
            and len(self._hinterland(cell)) >= 3
            and sum(near in self._water for near in around(cell)) >= 3
            and self._grid.aloof(cell, from_twins)
        ]

    def _solitude(self, cell: Cell) -> float:
        return min((apart(cell, town) for town in self._towns), default=99)

    def _hinterland(self, town: Cell) -> dict[Cell, int]:
        """The land that it works and can walk to, with the steps there."""
        return spread([town], self._land.intersection(disc(town, 2)))

    def _found(self, town: Cell, resources: tuple[str, ...], owned: bool, **properties: Value) -> None:
        grid = self._grid
        # Each town wants what the last and the next one sell, so that every cargo has a market.
        self._goods = [*self._goods[1:], self._goods[0]]
        properties |= {"exports": self._goods[0], "imports": f"{self._goods[1]}, {self._goods[-1]}"}
        grid.put(self._draft.terrain, town, "plains")
        for side, cell in enumerate(grid.images(town), 1):
            own = properties | {"side": side} if owned else properties
            self._draft.place("town", cell, self._names.pop(), (1, 1), **own)
            self._towns.append(cell)
            self._taken.add(cell)
        steps = self._hinterland(town)
        plots = grid.shuffled(cell for cell in steps if cell not in self._taken)
        plots[1:] = sorted(plots[1:], key=lambda cell: -apart(cell, plots[0]))  # so that roads do not loop
        roads = [town]
        for resource, cell in zip(resources, plots, strict=False):
            self._add(cell, resource)
            roads += way_back(grid.dice, spread(roads, steps), cell)[:-1]
        for cell in roads if owned else ():
            self._add(cell, "road")
        fields = [cell for cell in plots[len(resources) :] if self._draft.terrain[cell] == "plains"]
        for cell in fields[: 1 + owned]:
            self._add(cell, "irrigation")

    def _add(self, cell: Cell, feature: str) -> None:
        self._draft.features += [(image, feature) for image in self._grid.images(cell)]
        self._taken.update(self._grid.images(cell))

    def _station(self, cell: Cell, kind: str) -> None:
        for side, image in enumerate(self._grid.images(cell), 1):
            self._draft.place("unit", image, kind=kind, side=side)
            self._taken.add(image)

    def _stock_the_sea(self) -> None:
        """The worse the creature, the further it is from a capital."""
        grid = self._grid
        capitals = grid.images(self._towns[0])
        voyage = spread(capitals, self._water)
        open_sea = [
            cell for cell in voyage if voyage[cell] > 5 and self._water.issuperset(around(cell, FOUR_WAYS))
        ]
        creatures = [("merchant", 6), ("giant_crab", 8), ("corsair", 12), (grid.dice.pick(_MONSTERS), 14)]
        if len(capitals) > 2:  # each comes four times over
            creatures[2:] = [("serpent", 12)]
        for rank, (kind, every) in enumerate(creatures):
            band = open_sea[len(open_sea) * rank // len(creatures) :][: len(open_sea) // len(creatures)]
            free = [cell for cell in band if self._taken.isdisjoint(disc(cell, 2)) and grid.aloof(cell, 5)]
            for cell in grid.images(grid.dice.pick(free)) if free else ():
                self._draft.place("spawn", cell, kind=kind, every=every)
                self._taken.add(cell)
