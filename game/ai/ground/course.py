"""An errand laid over the ground: how much nearer each cell brings a unit to it."""

from functools import lru_cache
from typing import NamedTuple

from game.ai.ground.errands import Errand, hunt, zone_of
from game.ai.ground.ways import STEP, Way, way_to
from game.ai.policy import Thinking
from game.rules.core.grid import Cell, around, disc, distance
from game.rules.ground.battle import Battle
from game.rules.ground.combat.reach import farthest, reach_of, reaches
from game.rules.ground.combat.threat import arsenal
from game.rules.ground.terrain.footing import beside, can_stand
from game.rules.ground.terrain.survey import Survey, survey
from game.rules.ground.unit import Unit


class Course(NamedTuple):
    errand: Errand
    way: Way | None
    """None if the unit is cut off, and can only draw near as the crow flies."""
    slack: int = 0
    """From this near it can strike next turn, so the last stretch matters less."""

    def barrier(self, cell: Cell) -> Cell | None:
        return self.way.barriers.get(cell) if self.way else None

    def shortfall(self, cell: Cell) -> int:
        """What it costs to be still so far away."""
        errand = self.errand
        if self.way and cell in self.way.lengths:
            length = self.way.lengths[cell]
            return errand.pull * (length - min(length, self.slack) * 2 // 3) // STEP
        crow = min((distance(cell, goal) for goal in errand.quarry or errand.zone), default=0)
        # A cell that the way does not know is a pit with no way out.
        return errand.pull * (crow + len(self.way.lengths)) * STEP if self.way else errand.pull * crow // 4


def set_course(battle: Battle, unit: Unit, wanted: Errand) -> Thinking[Course]:
    """Its errand if there is a way to it; failing that, a place to shoot from; failing that, any enemy."""
    for errand in dict.fromkeys((wanted, hunt(battle, unit))):
        way = yield from way_to(battle, unit, errand.zone or _at_hand(battle, unit, errand.quarry))
        if unit.cell in way.lengths:
            return Course(errand, way, _slack(battle, unit) if errand.quarry else 0)
        way = yield from way_to(battle, unit, (yield from _firing_line(battle, unit, errand.quarry)))
        if unit.cell in way.lengths:
            return Course(errand, way)
    return Course(wanted, None)


def prize_cells(battle: Battle, unit: Unit, course: Course) -> frozenset[Cell]:
    return frozenset(zone_of(battle, unit.side) if course.errand.prize else ())


def _slack(battle: Battle, unit: Unit) -> int:
    return STEP * (reach_of(battle, unit).cells - 1 + battle.speed(unit) * (not unit.exhausted))


def _at_hand(battle: Battle, unit: Unit, quarry: tuple[Cell, ...]) -> tuple[Cell, ...]:
    ground, flies = survey(battle.catalogue, battle.field), battle.flies(unit)
    return tuple(cell for target in quarry for cell in _footholds(ground, target, flies))


@lru_cache(maxsize=32)
def _footholds(ground: Survey, target: Cell, flies: bool) -> list[Cell]:
    """The cells beside the target from which a sword reaches it."""
    return [
        cell
        for cell in around(target)
        if can_stand(ground.catalogue, ground.field[cell], flies)
        and beside(ground.field, cell, target)
        and ground.sees(cell, target)
    ]


def _firing_line(battle: Battle, unit: Unit, quarry: tuple[Cell, ...]) -> Thinking[tuple[Cell, ...]]:
    flies = battle.flies(unit)
    cells: dict[Cell, None] = {}
    for reach in sorted(arsenal(battle, unit)):
        for target in quarry:
            yield
            for cell in disc(target, farthest(battle, reach)):
                fresh = cell not in cells and can_stand(battle.catalogue, battle.field[cell], flies)
                if fresh and cell != target and reaches(battle, reach, cell, target):
                    cells[cell] = None
    return tuple(cells)
