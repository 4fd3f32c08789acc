"""Steps and lines of sight, remembered for as long as a field stays as it is."""

from collections import deque
from typing import NamedTuple

from game.rules.core.grid import EIGHT_WAYS, Cell
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.field import Field
from game.rules.ground.footing import can_step, wades
from game.rules.ground.sight import in_sight


class Step(NamedTuple):
    cell: Cell
    climb: int
    wade: bool
    fire: bool
    diagonal: bool


class Survey:
    def __init__(self, catalogue: Catalogue, field: Field) -> None:
        self.catalogue, self.field = catalogue, field
        self._steps: dict[tuple[Cell, bool], tuple[Step, ...]] = {}
        self._sight: dict[tuple[Cell, Cell], bool] = {}

    def steps(self, cell: Cell, flies: bool = False) -> tuple[Step, ...]:
        """The steps that the ground allows from a cell, whoever stands around."""
        steps = self._steps.get((cell, flies))
        if steps is None:
            steps = self._steps[cell, flies] = self._find_steps(cell, flies)
        return steps

    def sees(self, a: Cell, b: Cell) -> bool:
        line = (a, b) if a < b else (b, a)
        seen = self._sight.get(line)
        if seen is None:
            seen = self._sight[line] = in_sight(self.catalogue, self.field, a, b)
        return seen

    def _find_steps(self, cell: Cell, flies: bool) -> tuple[Step, ...]:
        (x, y), field, here = cell, self.field, self.field[cell]
        ways = [
            (dx, dy) for dx, dy in EIGHT_WAYS if can_step(self.catalogue, here, field[x + dx, y + dy], flies)
        ]
        steps = []
        for dx, dy in ways:
            to, diagonal = (x + dx, y + dy), bool(dx and dy)
            if diagonal and ((dx, 0) not in ways or (0, dy) not in ways):
                continue  # it would cut a corner
            plot = field[to]
            if flies:
                steps.append(Step(to, 0, False, False, diagonal))
            else:
                climb = max(0, plot.floor - here.floor)
                steps.append(Step(to, climb, wades(self.catalogue, plot), plot.fire > 0, diagonal))
        return tuple(steps)


_recent: deque[Survey] = deque(maxlen=4)


def survey(catalogue: Catalogue, field: Field) -> Survey:
    # Found by identity: hashing a whole field would cost more than most answers.
    for known in _recent:
        if known.field is field and known.catalogue is catalogue:
            return known
    _recent.appendleft(Survey(catalogue, field))
    return _recent[0]
