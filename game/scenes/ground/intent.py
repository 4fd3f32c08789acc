"""What a click would do, given the chosen unit, the armed action and the cell under the cursor."""

from dataclasses import dataclass
from dataclasses import replace as amended
from functools import cached_property

from msgspec.structs import replace

from game.render.marks import Marks, Style
from game.rules.core.grid import Cell
from game.rules.core.refusal import Refusal, Refused
from game.rules.ground import theatre
from game.rules.ground.battle import Battle, View
from game.rules.ground.catalogue import Handling, Power
from game.rules.ground.combat.marked_attacks import marks_on
from game.rules.ground.combat.reach import Reach, cells_in_reach, cells_in_reach_of_any
from game.rules.ground.combat.threat import enemies_in_reach, threatened_by
from game.rules.ground.commands import Action, CallSalvo, Move, Strike, Use
from game.rules.ground.effects import Restore
from game.rules.ground.forecast import Forecast, forecast_plan
from game.rules.ground.legality import check_means, check_victim, reach_for
from game.rules.ground.objectives import standing_structures
from game.rules.ground.options import Option, menu_of
from game.rules.ground.plans import approach, walks
from game.rules.ground.scenario import SIDES, Scenario
from game.rules.ground.side_goals import open_goals
from game.rules.ground.terrain.devices import aimed_from, at_hand, device_at, linked_to
from game.rules.ground.terrain.footing import beside, blocked, can_stand, on_edge
from game.rules.ground.unit import Unit
from game.scenes.ground.terrain_wording import bursting, changing_ground
from game.scenes.ground.throw_arrows import landings

Armed = Move | Strike | Use | CallSalvo
Areas = list[tuple[Style, frozenset[Cell]]]

_OUTLOOK = 8
"""How far round the end of a path the cells in sight are marked."""


@dataclass(frozen=True)
class Intent:
    marks: Marks
    plan: tuple[Action, ...] = ()
    forecast: Forecast | None = None
    refusal: Refusal | None = None
    subject: Unit | None = None
    """The unit under the cursor."""
    prospects: tuple[Unit, ...] = ()
    """The enemies that could be hit from the end of the path."""
    cell: Cell | None = None
    """The cell under the cursor, if it has a device or a marked attack."""
    arms: Use | None = None
    """A device at hand, which a click takes aim with."""

    def cells(self) -> set[Cell]:
        """Those that its forecast is about."""
        if not (forecast := self.forecast):
            return set()
        return {*forecast.path, *forecast.area, *(cell for _, cell in forecast.summoned)}

    def figures(self, battle: Battle) -> set[Cell]:
        """Where those whom it is about stand, and will stand."""
        cells = {unit.cell for unit in (self.subject, *self.prospects) if unit}
        if forecast := self.forecast:
            units = (
                self.plan[0].unit,
                *(one.unit for one in forecast.results),
                *(one.attacker for one in forecast.guards),
            )
            cells |= {battle.units[unit].cell for unit in units} | landings(forecast.results)
        return cells


class Adviser:
    """For one unit, for as long as nothing happens in the battle."""

    def __init__(self, view: View, unit: Unit) -> None:
        self.view, self.unit = view, unit
        self.options: list[Option] = menu_of(view, unit)
        self._walks = walks(view.battle, unit)
        self._stand: Cell | None = None
        self._ranges: dict[Armed, Areas] = {}
        self._last: tuple[Armed | None, Cell | None, Intent] | None = None

    def intent(self, armed: Armed | None, cell: Cell | None) -> Intent:
        if self._last is None or self._last[:2] != (armed, cell):
            self._last = (armed, cell, self._with_device(self._consider(armed, cell), armed, cell))
        return self._last[2]

    def targets(self, armed: Armed | None) -> list[Cell]:
        """The cells that are worth cycling through."""
        battle = self.view.battle
        if isinstance(armed, Use) and battle.catalogue.power(armed.power).target == "friend":
            return [friend.cell for friend in battle.fighters(self.unit.side)]
        x, y = self.unit.cell
        cells = [enemy.cell for enemy in battle.enemies_of(self.unit)]
        if battle.scenario.objective == "destroy":
            cells += standing_structures(battle, self.unit.side)
        return sorted(cells, key=lambda cell: (cell[0] - x) ** 2 + (cell[1] - y) ** 2)

    @cached_property
    def exits(self) -> frozenset[Cell]:
        """The cells from which it could flee."""
        battle = self.view.battle
        edge = (cell for cell in battle.field.cells() if on_edge(battle.field, cell))
        return frozenset(
            c for c in edge if can_stand(battle.catalogue, battle.field[c], battle.flies(self.unit))
        )

    @cached_property
    def _reach_areas(self) -> Areas:
        near = frozenset(cell for cell, moves in self._walks.items() if len(moves) == 1)
        return (
            [("far", frozenset((*self._walks, self.unit.cell))), ("move", near | {self.unit.cell})]
            if near
            else []
        )

    def _with_device(self, intent: Intent, armed: Armed | None, cell: Cell | None) -> Intent:
        battle = self.view.battle
        if not (cell := noteworthy(battle, cell)):
            return intent
        linked: Areas = [("target", frozenset(linked_to(battle, cell)))]
        intent = amended(intent, cell=cell, marks=Marks((*intent.marks.areas, *linked), intent.marks.path))
        name = at_hand(battle, self.unit).get(cell)
        if armed or intent.plan or not name or not battle.catalogue.power(name).range:
            return intent
        arms = Use(self.unit.id, name, self.unit.cell)
        why = check_means(battle, self.unit, arms)
        return amended(intent, arms=None if why else arms, refusal=why)

    def _consider(self, armed: Armed | None, cell: Cell | None) -> Intent:
        battle = self.view.battle
        areas = (
            list(self._reach_areas) if armed is None or isinstance(armed, Move) else self._range_areas(armed)
        )
        if cell is None or cell not in battle.field:
            return Intent(Marks(tuple(areas)))
        subject = battle.unit_at(cell)
        action = self._meant(armed, cell, subject)
        if action is None:
            return Intent(Marks(tuple(areas)), subject=subject)
        plan = self._plan(action)
        try:
            forecast = forecast_plan(self.view, plan)
        except Refused as refused:
            if armed is None and subject:
                areas = [("threat", frozenset(threatened_by(battle, subject)))]
            return Intent(Marks(tuple(areas)), refusal=refused.refusal, subject=subject)
        prospects: list[Unit] = []
        if isinstance(action, Move):
            self._stand, prospects = action.cell, enemies_in_reach(battle, self.unit, action.cell)
            outlook = Reach(battle.weather.shortened(_OUTLOOK), "spell")
            areas.append(("seen", frozenset(cells_in_reach(battle, outlook, action.cell))))
        helps = isinstance(action, Use) and _helps(battle.catalogue.power(action.power))
        areas.append(("heal" if helps else "blast", forecast.area))
        struck = [cell] if forecast.attack else [enemy.cell for enemy in prospects]
        areas += [("landing", landings(forecast.results)), ("target", frozenset(struck))]
        return Intent(Marks(tuple(areas), forecast.path), plan, forecast, None, subject, tuple(prospects))

    def _meant(self, armed: Armed | None, cell: Cell, subject: Unit | None) -> Armed | None:
        """With nothing armed, a click moves, or strikes what can be struck; on a friend it only selects."""
        if armed:
            return replace(armed, cell=cell)
        if subject and subject.side == self.unit.side:
            return None
        if (
            not subject
            and (device := device_at(self.view.battle, cell))
            and self._is_to_be_used(cell, device[1])
        ):
            return self._handling(cell, *device)
        strike = Strike(self.unit.id, cell)
        return Move(self.unit.id, cell) if check_victim(self.view.battle, self.unit, strike) else strike

    def _is_to_be_used(self, cell: Cell, use: Handling) -> bool:
        """An open gate is walked through, and a target is struck."""
        battle = self.view.battle
        goals = (
            goal for goal in open_goals(battle) if goal.side == self.unit.side and goal.task == "destroy"
        )
        wanted_broken = any(cell in goal.cells for goal in goals)
        return use.by_hand and blocked(battle.catalogue, battle.field[cell]) and not wanted_broken

    def _handling(self, cell: Cell, name: str, use: Handling) -> Armed | None:
        """A device that must be aimed is walked up to first."""
        field = self.view.battle.field
        if not use.range:
            return Use(self.unit.id, name, cell)
        stand = next((stand for stand in self._walks if beside(field, stand, cell)), None)
        return None if beside(field, self.unit.cell, cell) or not stand else Move(self.unit.id, stand)

    def _plan(self, action: Armed) -> tuple[Action, ...]:
        if isinstance(action, Move):
            return self._walks.get(action.cell, (action,))
        battle = self.view.battle
        use = battle.catalogue.handling(action.power) if isinstance(action, Use) else None
        if isinstance(action, CallSalvo) or (use and use.range) or not theatre.check(self.view, action):
            return (action,)
        if check_victim(battle, self.unit, action):
            return (action,)
        # Where the pointer last crossed the field is no choice of where to throw from.
        rather = None if self._is_thrown(action) else self._stand
        return approach(self.view, action, self._walks, rather) or (action,)

    def _range_areas(self, armed: Strike | Use | CallSalvo) -> Areas:
        """What it reaches from here, inside what it would after a walk."""
        if armed not in self._ranges:
            battle, unit = self.view.battle, self.unit
            reach, spare = reach_for(battle, unit, armed), battle.actions_left(unit) - 1
            near = frozenset(cells_in_reach(battle, reach, aimed_from(battle, unit, armed)))
            stands = [cell for cell, moves in self._walks.items() if len(moves) <= spare]
            far = cells_in_reach_of_any(battle, reach, stands, near) if self._is_thrown(armed) else set()
            self._ranges[armed] = [("far", near | far if far else frozenset()), ("range", near)]
        return list(self._ranges[armed])

    def _is_thrown(self, action: Armed) -> bool:
        """It is a bomb or a spell for any cell."""
        catalogue = self.view.battle.catalogue
        if not isinstance(action, Use) or catalogue.handling(action.power):
            return False
        return catalogue.power(action.power).target == "cell"


def _helps(power: Power) -> bool:
    return power.target == "friend" or all(isinstance(effect, Restore) for effect in power.effects)


def noteworthy(battle: Battle, cell: Cell | None) -> Cell | None:
    """The cell, if it has a device, a marked attack, or ground that needs explaining."""
    if cell is None:
        return None
    notable = (device_at, marks_on, changing_ground, bursting)
    return cell if any(has(battle, cell) for has in notable) else None


def deploy_areas(scenario: Scenario) -> Areas:
    """Each zone in its side's colour, whoever is looking."""
    return [
        ("deploy" if side == SIDES[0] else "enemy_deploy", frozenset(zone))
        for side, zone in scenario.deploy.items()
    ]


def goal_areas(battle: Battle) -> Areas:
    scenario = battle.scenario
    if scenario.objective == "destroy":
        cells = [cell for side in scenario.goals for cell in standing_structures(battle, side)]
    else:
        cells = [cell for zone in scenario.goals.values() for cell in zone]
    if not cells or scenario.objective not in ("destroy", "reach", "hold"):
        return []
    # The usual mark would hide that there are only planks underfoot.
    field, terrains = battle.field, battle.catalogue.terrains
    decks = frozenset(cell for cell in cells if terrains[field[cell].terrain].deep)
    if not decks or scenario.objective == "destroy":
        return [("goal", frozenset(cells))]
    standing = frozenset(cell for cell in decks if field[cell].obstacle or field[cell].frost)
    return [("goal", frozenset(cells) - decks), ("goal_on_deck", standing)]
