"""A ground field while it is being shaped."""

from collections.abc import Callable, Iterable
from math import sqrt

from game.content.drafts.field import FieldDraft
from game.content.generators.symmetric_grid import SymmetricGrid, Symmetry, block, length
from game.rules.core.dice import Dice
from game.rules.core.grid import FOUR_WAYS, Cell, around

SIDE = 28
MIDDLE = SIDE // 2
ZONE = 4
"""The width of a camp, and of the goal."""
WATERS = ("deep", "shallows")


class Island(SymmetricGrid):
    """The camps lie left and right on the screen, so that neither side looks uphill at the other."""

    def __init__(self, dice: Dice, symmetry: Symmetry) -> None:
        super().__init__(dice, SIDE, SIDE, symmetry)
        self.draft = FieldDraft(terrain=dict.fromkeys(self.cells, "deep"))
        self.terrain, self.heights, self.props = self.draft.terrain, self.draft.heights, self.draft.props
        self.heights.update(dict.fromkeys(self.cells, 0))
        shift = dice.roll(0, 1)
        self.camp = block((5 + shift, 19 + shift), ZONE, ZONE)
        self.goal = self.square(ZONE)
        """Empty if the battle is a rout."""
        self.kept: set[Cell] = set()
        """Cells that nothing may be scattered on."""
        self.built: set[Cell] = set()
        """Cells that get ornaments, but neither road nor cover, and need not be within reach."""

    def view(self, cell: Cell) -> tuple[float, float]:
        """Cells to the right of the centre on the screen, and cells nearer than it."""
        x, y = self.from_centre(cell)
        return (x - y) / sqrt(2), (x + y) / sqrt(2)

    def radius(self, cell: Cell) -> float:
        return length(*self.from_centre(cell))

    def square(self, width: int) -> list[Cell]:
        return block((MIDDLE - width // 2, MIDDLE - width // 2), width, width)

    def lay(self, cells: Iterable[Cell], terrain: str, level: int) -> None:
        for cell in cells:
            self.put(self.terrain, cell, terrain)
            self.put(self.heights, cell, level)

    def keep(self, cells: Iterable[Cell]) -> None:
        for image in (image for cell in cells for image in self.images(cell)):
            self.props.pop(image, None)
            self.kept.add(image)

    def land(self) -> list[Cell]:
        return [cell for cell in self.cells if self.terrain[cell] not in WATERS]

    def raise_land(self, depth: float, relief: Callable[[Cell], float]) -> None:
        """A ragged oval, `depth` cells from its centre to its near shore, with beaches here and there."""
        coast, beach = self.noise(4), self.noise(5)
        for cell in self.cells:
            across, down = self.view(cell)
            inland = (1 - length(across / 13.6, down / depth)) * depth + 1.9 * coast[cell]
            inland = min(inland, self.margin(cell) - 1.0)
            if inland > 0:
                sandy = inland < 1.1 + 1.4 * beach[cell]
                level = 0 if sandy else max(1, min(4, int(relief(cell)), int(inland + 1.5)))
                self.terrain[cell], self.heights[cell] = "sand" if sandy else "grass", level
        self._wear_down()

    def patch(self, terrain: str, above: float, grain: int = 3) -> None:
        """Turns some of the grass into another terrain: the less, the higher `above` is."""
        noise = self.noise(grain)
        for cell in self.cells:
            if self.terrain[cell] == "grass" and noise[cell] > above:
                self.terrain[cell] = terrain

    def _wear_down(self) -> None:
        """Levels lone spikes and pits, which are hard to read and no use to stand on."""
        before = dict(self.heights)
        for cell in self.land():
            levels = sorted(before[near] for near in around(cell, FOUR_WAYS))
            if before[cell] not in levels:
                level = levels[2] if before[cell] > levels[2] else levels[1]
                self.terrain[cell], self.heights[cell] = "grass" if level else "sand", level
