"""What the player has in hand on the chart: the chosen unit, and the order being made ready for it."""

from game.rules.core.grid import Cell
from game.rules.core.refusal import refusal
from game.rules.sea.agenda import decisions_due
from game.rules.sea.chart import steps
from game.rules.sea.commands import Command
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.town import Town
from game.rules.sea.war.gunnery import targets
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import Unit, View
from game.scenes.parts.cycle import next_after
from game.scenes.sea import wording
from game.scenes.sea.orders.column import on_their_feet
from game.scenes.sea.orders.intent import Intent, Mode, aim_at, intent_at, why_not
from game.scenes.sea.orders.preview import OrderPreview
from game.words import tr


class ChartSelection:
    def __init__(self, view: View) -> None:
        self.view, self._due = view, decisions_due(view)
        self.chosen: int | None = None
        self.target: int | None = None
        """The ship whose panel is open."""
        self.route: tuple[int, ...] | None = None
        self.mode: Mode | None = None
        self._intents: dict[Cell | int, Intent] = {}
        self.preview = OrderPreview(view, None)

    @property
    def ship(self) -> Ship | None:
        return None if self.chosen is None else self.view.world.ship(self.chosen)

    @property
    def troop(self) -> Troop | None:
        return None if self.chosen is None else self.view.world.troop(self.chosen)

    @property
    def unit(self) -> Unit | None:
        return None if self.chosen is None else self.view.world.unit(self.chosen)

    def see(self, view: View) -> None:
        self.view, self._due = view, decisions_due(view)
        self.choose(self.chosen)

    def choose(self, number: int | None) -> None:
        self.chosen = number
        self.lay(None)

    def lay(self, route: tuple[int, ...] | None) -> None:
        self.route, self.target, self.mode, self._intents = route, None, None, {}
        self.preview = OrderPreview(self.view, self.unit, route)

    def switch(self, mode: Mode) -> None:
        """Into the mode, or out of it again."""
        wanted = None if self.mode == mode else mode
        self.lay(None)
        self.mode = wanted
        if wanted == "aiming":
            self.preview = OrderPreview(self.view, self.unit, aiming=True)

    def followers(self) -> list[int]:
        """The troops that would march with the chosen one."""
        troops = on_their_feet(self.view, self.troop.cell) if self.troop and self.mode == "leading" else []
        return [troop.id for troop in troops if troop.id != self.chosen]

    def call_at(self, cell: Cell) -> str:
        """Add the port there to the route, or take it off again. Returns why not, if it cannot be added."""
        town, route = self.view.world.town_at(cell), self.route or ()
        if town is None:
            return tr("A route is made of ports.")
        if not town.open_to(self.view.side):
            return wording.refused(refusal("port_closed", town=town.name))
        self.lay(tuple(port for port in route if port != town.id) if town.id in route else (*route, town.id))
        return ""

    def why_not(self, command: Command) -> str:
        return why_not(self.view, command)

    def why_no_route(self) -> str:
        ports = [town for town in self.view.world.towns if town.open_to(self.view.side)]
        return tr("Find a second port that will trade with you.") if len(ports) < 2 else ""

    def intent(self, cell: Cell | None) -> Intent:
        """The open target's, or else that of the cell."""
        if self.target is not None and (target := self.view.world.ship(self.target)):
            if target.id not in self._intents:
                self._intents[target.id] = aim_at(self.view, self.ship, target)
            return self._intents[target.id]
        return None if cell is None or self.route is not None else self.intent_at(cell)

    def intent_at(self, cell: Cell) -> Intent:
        if cell not in self._intents:
            self._intents[cell] = intent_at(self.view, self.unit, cell, self.mode)
        return self._intents[cell]

    def waiting(self) -> list[Unit]:
        due = {one.id for one in self._due if one.about != "town"}
        return [unit for unit in self.view.units if unit.id in due]

    def unused(self) -> list[Unit]:
        catalogue = self.view.world.catalogue
        return [unit for unit in self.waiting() if unit.moves >= unit.speed(catalogue) and not unit.attacked]

    def idle_towns(self) -> list[Town]:
        due = {one.id for one in self._due if one.about == "town"}
        return [town for town in self.view.world.towns if town.id in due]

    def next_unit(self, step: int = 1) -> Unit | None:
        """The next with something to do, or when none has, simply the next."""
        number, units = self.chosen, self.waiting() or self.view.units
        ordered = sorted(units, key=lambda unit: unit.id)[::step]
        later = [unit for unit in ordered if number is None or (unit.id - number) * step > 0]
        return next(iter(later or ordered), None)

    def next_mark(self, cursor: Cell | None) -> Cell | None:
        """For the keys: the next stranger or town, from the nearest outwards.

        On a route there are only towns, and while aiming only targets, those with units first.
        """
        world, unit = self.view.world, self.unit
        others = world.units if self.route is None else []
        strangers = {other.cell for other in others if other.side != self.view.side}
        towns = {town.cell for town in world.towns}
        cells = set(targets(self.view, unit)) if unit and self.mode == "aiming" else strangers | towns
        origin = unit.cell if unit else (0, 0)
        marks = sorted(cells, key=lambda cell: (cell not in strangers, steps(origin, cell), cell))
        return next_after(cursor, marks) if marks else None
