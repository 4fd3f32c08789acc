"""Steps and lines of sight, remembered for as long as a field stays as it is."""

from collections import deque
from typing import NamedTuple

from game.rules.core.grid import EIGHT_WAYS, Cell, disc
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.terrain.field import VOID, Field, Plot
from game.rules.ground.terrain.footing import can_step, wades
from game.rules.ground.terrain.sight import in_sight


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

    def follows(self, earlier: "Survey") -> bool:
        """The two can be compared plot by plot."""
        was, now = earlier.field, self.field
        return earlier.catalogue is self.catalogue and (was.width, was.height) == (now.width, now.height)

    def restepped(self, earlier: "Survey") -> list[Cell]:
        """The cells whose steps may not be what they were."""
        was, now = earlier.field, self.field
        changed = (cell for cell in now.changes_since(was) if _going(was[cell]) != _going(now[cell]))
        near = dict.fromkeys(cell for centre in changed for cell in disc(centre, 1))
        return [(x, y) for x, y in near if 0 <= x < now.width and 0 <= y < now.height]

    def learn_from(self, earlier: "Survey") -> None:
        """Keep whatever the changes to the field cannot have touched: a fire changes it every turn."""
        self._steps = dict(earlier._steps)
        for cell in self.restepped(earlier):
            self._steps.pop((cell, False), None)
            self._steps.pop((cell, True), None)
        changed = self.field.changes_since(earlier.field)
        if all(_outline(earlier.field[cell]) == _outline(self.field[cell]) for cell in changed):
            self._sight = earlier._sight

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


def _outline(plot: Plot) -> tuple[int, int, bool, str]:
    """All of a plot that a line of sight depends on."""
    return plot.height, plot.floor, plot.terrain == VOID, plot.obstacle.kind if plot.obstacle else ""


def _going(plot: Plot) -> tuple[object, ...]:
    """All of a plot that a step depends on."""
    return _outline(plot), plot.terrain, plot.fire > 0, plot.frost > 0


_recent: deque[Survey] = deque(maxlen=4)


def survey(catalogue: Catalogue, field: Field) -> Survey:
    # Found by identity: hashing a whole field would cost more than most answers.
    for known in _recent:
        if known.field is field and known.catalogue is catalogue:
            return known
    fresh = Survey(catalogue, field)
    if _recent and fresh.follows(_recent[0]):
        fresh.learn_from(_recent[0])
    _recent.appendleft(fresh)
    return fresh
