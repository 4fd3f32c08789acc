"""What it is worth to a unit to end its turn on a cell, and what it costs to get there."""

from collections import Counter

from game.ai.ground.course import Course, prize_cells
from game.ai.ground.danger import Danger, Foe
from game.ai.ground.hazards import beside_fire, brinks, kegs, may_give_way
from game.ai.ground.marks import loss_on
from game.ai.ground.means import level_edge, menace, shoots
from game.ai.ground.profile import HIT_POINT, LevelProfile
from game.ai.ground.thin_ground import sinks_by_a_blast, sinks_by_staying
from game.ai.ground.trait_worth import Footing
from game.ai.ground.worth import wear
from game.rules.core.grid import Cell, around, disc, distance
from game.rules.ground.battle import Battle
from game.rules.ground.combat import stamina
from game.rules.ground.combat.reach import farthest, reach_of, reaches
from game.rules.ground.movement import Route
from game.rules.ground.scenario import SIDES
from game.rules.ground.terrain.footing import beside, soaks
from game.rules.ground.terrain.thin_ground import under_weight
from game.rules.ground.unit import Unit

_FIRE = 7 * HIT_POINT
_DOUSED = 4 * HIT_POINT
_THIN_ICE = 2 * HIT_POINT
_DROWNING = 200 * HIT_POINT
_UNLIMITED = 1 << 60
_MARK_PERCENT = 150
"""Of the damage that is marked on a cell: it takes breath too, and cannot miss."""
_LEVEL_PERCENT, _SHOOTERS_LEVEL_PERCENT = 120, 280
"""Of the edge that a level gives."""

# The tolls of a walk: enough to break ties, so that nobody shuffles about for nothing.
_MOVE, _STEP, _BREATH = 20, 2, 12

_BUNCHED = 440
_KEG = 600
_CORNERED = 900
_BRINK_PERCENT, _AFLOAT_PERCENT = 40, 70
"""Of the hit points that it stands to lose."""
_SCREEN = 120
_GUARD_PERCENT = 50
"""Of a blow: the enemy may go for someone else."""

_LEADERS_CAUTION, _STRANDED_CAUTION = 30, 100
_PATIENT_ROUNDS, _IMPATIENCE = 4, 15
"""After so many rounds caution fades by so many percent a round, so that no stand-off lasts."""


def caution_of(battle: Battle, unit: Unit, profile: LevelProfile, course: Course) -> int:
    if course.way is None:
        return _STRANDED_CAUTION
    patience = max(0, 100 - _IMPATIENCE * max(0, battle.round - _PATIENT_ROUNDS))
    if unit.role == "leader":
        wounds = 100 - 100 * unit.hp // unit.build.hp
        return _LEADERS_CAUTION * patience // 100 + wounds * 2 // 3
    return profile.caution * patience // 100


def _hemmed_in(battle: Battle, unit: Unit, profile: LevelProfile) -> int:
    """What it costs a unit's side that it begins a turn surrounded."""
    worn = wear(unit, stamina.cost(battle, unit, "surrounded"))
    return menace(battle, unit) * profile.focus * worn // 10_000


class Positions:
    def __init__(
        self, battle: Battle, unit: Unit, profile: LevelProfile, course: Course, danger: Danger, caution: int
    ) -> None:
        self._battle, self._unit, self._profile = battle, unit, profile
        self._course, self._danger, self._caution = course, danger, caution
        self._flies, self._shoots = battle.flies(unit), shoots(battle, unit)
        self._level = (
            level_edge(battle) * (_SHOOTERS_LEVEL_PERCENT if self._shoots else _LEVEL_PERCENT) // 100
        )
        self._reach = reach_of(battle, unit)
        self._range = farthest(battle, self._reach)
        self._prized = prize_cells(battle, unit, course)
        self._friends = [friend for friend in battle.fighters(unit.side) if friend.id != unit.id]
        self._friends_cells = [friend.cell for friend in self._friends]
        wary = profile.tactical and bool(danger.foes)
        self._runs = self._runs_at_shooters() if wary and not self._shoots else []
        self._by_kegs = {c for keg, radius in kegs(battle) for c in disc(keg, radius)} if wary else set()
        self._by_foes = {cell for foe in danger.foes for cell in around(foe.unit.cell)}
        self._by_fire = beside_fire(battle)
        fire = battle.catalogue.tuning.field.fire_condition
        self._burning = any(condition.name == fire for condition in unit.conditions)
        breath = _BREATH * (1 + 2 * (2 * unit.stamina < unit.build.stamina)) * profile.tactical
        self._climb, self._wade, self._march = (
            breath * stamina.cost(battle, unit, drain) for drain in ("climb", "wade", "march")
        )
        self._surrounded = _hemmed_in(battle, unit, profile)
        # A squad counts whom it surrounds by where everyone ends up.
        self._flanks = self._flanking_cells() if profile.tactical and not profile.squad else Counter[Cell]()
        self._footing = Footing(battle, unit)
        self._grounds: dict[Cell, int] = {}
        self._hopes: dict[Cell, int] = {}
        self._worths: dict[Cell, int] = {}

    def hope(self, cell: Cell) -> int:
        """What the cell would be worth with no enemy about: quick, and never less than `worth`."""
        if cell not in self._hopes:
            self._hopes[cell] = self._progress(cell) + self.ground(cell) + self._flanks[cell]
        return self._hopes[cell]

    def worth(self, cell: Cell) -> int:
        if cell not in self._worths:
            self._worths[cell] = self.hope(cell) - self._risk(cell, _UNLIMITED)
        return self._worths[cell]

    def worth_if_within(self, cell: Cell, loss: int) -> int | None:
        """None if it falls that far short of its `hope`, or farther, which is soon seen."""
        risk = self.hope(cell) - self._worths[cell] if cell in self._worths else self._risk(cell, loss)
        return self.hope(cell) - risk if risk < loss else None

    def toll(self, route: Route) -> int:
        if not route.steps:
            return 0
        unit = self._unit
        toll = _MOVE * (1 + len(route.stops)) + self._march * (unit.moved_last_turn and not unit.moved)
        burnt = False
        for _, climb, wade, fire, _ in route.steps:
            toll += _STEP + climb * self._climb + wade * self._wade
            burnt |= fire
        return toll + _FIRE * (burnt and not self._burning)

    def ambush(self, cell: Cell) -> int:
        return self._danger.ambush(self._unit.cell, cell) * self._caution // 200

    def best_guard(self) -> int:
        """The most that standing guard can be worth."""
        if not self._danger.foes:
            return 0
        blow = menace(self._battle, self._unit) // self._battle.actions_a_turn(self._unit)
        return blow * _GUARD_PERCENT // 100

    def guard(self, cell: Cell) -> int:
        """It is worth something if an enemy would have to step into reach to strike."""
        comers = (foe for foe in self._danger.foes if self._danger.melee_blows(foe, cell))
        expected = any(not reaches(self._battle, self._reach, cell, foe.unit.cell) for foe in comers)
        return self.best_guard() if expected else 0

    def ground(self, cell: Cell) -> int:
        """Height, traits, marked attacks, fire and ice."""
        if cell not in self._grounds:
            self._grounds[cell] = self._ground(cell)
        return self._grounds[cell]

    def _ground(self, cell: Cell) -> int:
        catalogue, plot = self._battle.catalogue, self._battle.field[cell]
        worth = plot.floor * self._level
        if self._footing.matters:
            worth += self._footing.worth(cell)
        if self._battle.marked:
            worth -= _MARK_PERCENT * loss_on(self._battle, self._unit, cell) // 100
        if self._flies:
            return worth
        if plot.fire:
            worth -= _FIRE
        if self._burning and soaks(catalogue, plot):
            worth += _DOUSED
        if catalogue.terrains[plot.terrain].deep:
            gives_way = plot.fire if plot.obstacle else plot.frost <= len(SIDES)
            worth -= _DROWNING if gives_way else _THIN_ICE * (plot.obstacle is None)
        elif under_weight(self._battle, self._unit, cell):
            worth -= _DROWNING if sinks_by_staying(self._battle, self._unit, cell) else _THIN_ICE
        elif self._profile.tactical and catalogue.terrains[plot.terrain].burns:
            worth -= _FIRE * (cell in self._by_fire)
        return worth

    def _flanking_cells(self) -> Counter[Cell]:
        """Where it would be the second beside an enemy, with what that takes out of the enemy."""
        battle, cells = self._battle, Counter[Cell]()
        for enemy in battle.enemies_of(self._unit):
            close = set(around(enemy.cell)).intersection(self._friends_cells)
            if sum(beside(battle.field, enemy.cell, cell) for cell in close) == 1:
                worth = _hemmed_in(battle, enemy, self._profile)
                cells.update({c: worth for c in around(enemy.cell) if beside(battle.field, enemy.cell, c)})
        return cells

    def _progress(self, cell: Cell) -> int:
        errand, (x, y), span = self._course.errand, cell, self._range
        prize = errand.prize if cell in self._prized else 0
        for target in errand.quarry:
            near = -span <= target[0] - x <= span and -span <= target[1] - y <= span
            if near and reaches(self._battle, self._reach, cell, target):
                return prize
        return prize - self._course.shortfall(cell)

    def _risk(self, cell: Cell, enough: int) -> int:
        """It is counted no further once it has come to `enough`."""
        life, tactical = self._unit.hp * HIT_POINT, self._profile.tactical
        foes: list[Foe] = []
        risk = radius = bunched = 0
        for foe, harm in self._danger.harm(cell):
            foes.append(foe)
            if tactical and foe.blast_radius > radius:
                radius = foe.blast_radius
                bunched = _BUNCHED * self._company(cell, 2 * radius)
            harm = min(harm, life)
            risk = (
                harm + harm**2 // (2 * life) + bunched
            )  # the nearer it comes to killing, the more it counts
            if risk * self._caution // 100 >= enough:
                return enough
        if tactical and foes:
            risk += self._formation(cell, foes, blasted=radius > 0)
        return risk * self._caution // 100 + self._unscreened(cell)

    def _formation(self, cell: Cell, foes: list[Foe], *, blasted: bool) -> int:
        battle, risk = self._battle, 0
        if blasted:
            afloat = not self._flies and may_give_way(battle, cell)
            afloat = afloat or sinks_by_a_blast(battle, self._unit, cell, stays=True)
            risk += self._unit.hp * _AFLOAT_PERCENT * afloat
        if not self._flies and brinks(battle, cell, max([foe.throw for foe in foes])):
            risk += self._unit.hp * _BRINK_PERCENT
        if cell in self._by_kegs and any(foe.shot for foe in foes):
            risk += _KEG
        if cell not in self._by_foes:
            return risk
        close = [foe for foe in foes if beside(battle.field, cell, foe.unit.cell)]
        risk += self._surrounded * (len(close) > 1)
        return risk + _CORNERED * (self._shoots and any(foe.footholds for foe in close))

    def _company(self, cell: Cell, span: int) -> int:
        """How many friends are within so many king's moves."""
        x, y = cell
        cells = self._friends_cells
        return len([1 for at_x, at_y in cells if -span <= at_x - x <= span and -span <= at_y - y <= span])

    def _unscreened(self, cell: Cell) -> int:
        """A fighter belongs between its shooters and whoever could run at them."""
        if not self._runs:
            return 0
        return _SCREEN * any(
            max(distance(cell, foe), distance(cell, ward)) >= gap for foe, ward, gap in self._runs
        )

    def _runs_at_shooters(self) -> list[tuple[Cell, Cell, int]]:
        """From where, to where, and how far."""
        wards = [friend.cell for friend in self._friends if shoots(self._battle, friend)]
        return [
            (foe.unit.cell, ward, distance(foe.unit.cell, ward))
            for foe in self._danger.foes
            for ward in wards
            if self._danger.melee_blows(foe, ward) == 1
        ]
