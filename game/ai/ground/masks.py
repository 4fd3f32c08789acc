"""Sets of cells as the bits of one number. Where a unit could get to then takes microseconds."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import isqrt

from game.ai.policy import Thinking
from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle
from game.rules.ground.terrain.field import TOP_LEVEL
from game.rules.ground.terrain.footing import CLIMB
from game.rules.ground.terrain.survey import Survey, survey
from game.rules.ground.unit import Unit, gaits_among

Mask = int

_CELLS_A_STEP = 48


class Masks:
    def __init__(self, ground: Survey, earlier: "Masks | None", gaits: Iterable[bool]) -> None:
        """`gaits` says for whom it is charted: False for walkers, True for fliers."""
        self.ground, self._width, self._height = ground, ground.field.width, ground.field.height
        self._floors: defaultdict[int, Mask] = defaultdict(int, earlier._floors if earlier else {})
        self._steps: dict[bool, defaultdict[int, Mask]] = {
            flies: defaultdict(int, earlier._steps[flies] if earlier else {}) for flies in gaits
        }
        """For each way, as a shift of so many bits, the cells from which it can be stepped."""
        self._at_hand: dict[tuple[Cell, int], Mask] = {}

    def bit(self, cell: Cell) -> Mask:
        return 1 << cell[1] * self._width + cell[0]

    def of(self, cells: Iterable[Cell]) -> Mask:
        return sum(map(self.bit, set(cells)))

    def highest_first(self, mask: Mask) -> Iterator[Cell]:
        for floor in range(TOP_LEVEL, -1, -1):
            level = mask & self._floors.get(floor, 0)
            while level:
                at = level.bit_length() - 1
                level ^= 1 << at
                yield at % self._width, at // self._width

    def within(self, cell: Cell, radius: int) -> Mask:
        """Every other cell so near."""
        return _ring(self._width, self._height, cell, radius)

    def widened(self, mask: Mask, radius: int) -> Mask:
        """With every cell so near to any of its own."""
        west, east = _sides(self._width, self._height)
        rows = [mask]
        for _ in range(radius):
            rows.append(rows[-1] | (rows[-1] & ~west) >> 1 | (rows[-1] & ~east) << 1)
        for away in range(radius + 1):
            row = rows[_half_width(radius, away)]
            mask |= row << away * self._width | row >> away * self._width
        return mask

    def at_hand(self, cell: Cell, radius: int = 1) -> Mask:
        """Those of them that are neither too high nor too low for melee."""
        mask = self._at_hand.get((cell, radius))
        if mask is None:
            floor = self.ground.field[cell].floor
            levels = sum(self._floors.get(level, 0) for level in range(floor - CLIMB, floor + CLIMB + 1))
            mask = self._at_hand[cell, radius] = self.within(cell, radius) & levels
        return mask

    def strides(self, battle: Battle, unit: Unit, moves: int, enemies: Iterable[Cell]) -> list[Mask]:
        """Where it can be after no move, after one, and so on, as `journeys` has it."""
        barred = halts = 0
        for cell in enemies:
            barred |= self.bit(cell)
            halts |= self.at_hand(cell)
        if halts and battle.is_(unit, "slippery"):
            halts = 0
        speed, taken = battle.speed(unit), self.of(friend.cell for friend in battle.fighters(unit.side))
        ways = self._steps[battle.flies(unit)].items()
        strides = [found := self.bit(unit.cell)]
        for _ in range(0 if battle.rooted(unit) else moves):
            reached = frontier = strides[-1]
            for _ in range(speed):
                stepped = 0
                for shift, able in ways:
                    stepped |= (frontier & able) << shift if shift > 0 else (frontier & able) >> -shift
                stepped &= ~(reached | barred)
                reached |= stepped
                frontier = stepped & ~halts
            strides.append(reached & ~(found | taken))
            found |= strides[-1]
        return strides

    def serves(self, gaits: set[bool]) -> bool:
        return gaits <= self._steps.keys()

    def forget(self, cells: Iterable[Cell]) -> None:
        kept = ~self.of(cells)
        for masks in (self._floors, *self._steps.values()):
            for key in masks:
                masks[key] &= kept

    def chart(self, cell: Cell) -> None:
        bit, (x, y) = self.bit(cell), cell
        if cell in self.ground.field:
            self._floors[self.ground.field[cell].floor] |= bit
            for flies, ways in self._steps.items():
                for step in self.ground.steps(cell, flies):
                    ways[(step.cell[1] - y) * self._width + step.cell[0] - x] |= bit


def _half_width(radius: int, row: int) -> int:
    """Of a disc, so many rows from its middle."""
    return isqrt(radius * (radius + 1) - row * row)


@lru_cache(maxsize=4)
def _sides(width: int, height: int) -> tuple[Mask, Mask]:
    west = sum(1 << row * width for row in range(height))
    return west, west << width - 1


@lru_cache(maxsize=4096)
def _ring(width: int, height: int, cell: Cell, radius: int) -> Mask:
    (x, y), mask = cell, 0
    for row in range(max(0, y - radius), min(height, y + radius + 1)):
        half = _half_width(radius, row - y)
        left, right = max(0, x - half), min(width, x + half + 1)
        mask |= (1 << right - left) - 1 << row * width + left
    return mask ^ 1 << y * width + x


# Kept so that only what changes is charted again; it changes no answer.
_latest: list[Masks] = []


def masks_of(battle: Battle) -> Thinking[Masks]:
    ground = survey(battle.catalogue, battle.field)
    gaits = gaits_among(battle.catalogue, battle.units)
    earlier = next((m for m in _latest if ground.follows(m.ground) and m.serves(gaits)), None)
    if earlier and earlier.ground is ground:
        return earlier
    masks = Masks(ground, earlier, gaits)
    stale = ground.restepped(earlier.ground) if earlier else []
    masks.forget(stale)
    for count, cell in enumerate(stale if earlier else ground.field.cells(), 1):
        masks.chart(cell)
        if count % _CELLS_A_STEP == 0:
            yield
    _latest[:] = [masks]
    return masks
