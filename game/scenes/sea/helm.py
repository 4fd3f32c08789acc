"""What the player has in hand on the chart: the chosen ship, its target, and a trade route being laid."""

from game.rules.core.grid import Cell
from game.rules.core.refusal import refusal
from game.rules.sea import theatre
from game.rules.sea.chart import steps
from game.rules.sea.commands import Command, Ply
from game.rules.sea.rigging import stats_of
from game.rules.sea.ship import Ship
from game.rules.sea.world import View
from game.scenes.sea import wording
from game.scenes.sea.intent import Intent, aim_at, intent_at
from game.scenes.sea.pilot import Pilot


class Helm:
    def __init__(self, view: View) -> None:
        self.view = view
        self.chosen: int | None = None
        self.target: int | None = None
        """The ship whose panel is open."""
        self.route: tuple[int, ...] | None = None
        self._intents: dict[Cell | int, Intent] = {}
        self.pilot = Pilot(view, None)

    @property
    def ship(self) -> Ship | None:
        return None if self.chosen is None else self.view.world.ship(self.chosen)

    def see(self, view: View) -> None:
        self.view = view
        self.choose(self.chosen)

    def choose(self, number: int | None) -> None:
        self.chosen, self.target = number, None
        self._intents = {}
        self.lay(None)

    def lay(self, route: tuple[int, ...] | None) -> None:
        self.route, self.target = route, None
        self.pilot = Pilot(self.view, self.ship, route)

    def call_at(self, cell: Cell) -> str:
        """Add the port there to the route, or take it off again. Returns why not, if it cannot be added."""
        town, route = self.view.world.town_at(cell), self.route or ()
        if town is None:
            return "A route is made of ports."
        if not town.open_to(self.view.side):
            return wording.refused(refusal("port_closed", town=town.name))
        self.lay(tuple(port for port in route if port != town.id) if town.id in route else (*route, town.id))
        return ""

    def ply(self) -> Ply | None:
        return None if self.chosen is None else Ply(self.chosen, self.route or ())

    def why_not(self, command: Command) -> str:
        return wording.refused(theatre.check(self.view, command))

    def why_no_route(self) -> str:
        ports = [town for town in self.view.world.towns if town.open_to(self.view.side)]
        return "Find a second port that will trade with you." if len(ports) < 2 else ""

    def intent(self, cell: Cell | None) -> Intent:
        """The open target's, or else that of the cell."""
        if self.target is not None and (target := self.view.world.ship(self.target)):
            if target.id not in self._intents:
                self._intents[target.id] = aim_at(self.view, self.ship, target)
            return self._intents[target.id]
        return None if cell is None or self.route is not None else self.intent_at(cell)

    def intent_at(self, cell: Cell) -> Intent:
        if cell not in self._intents:
            self._intents[cell] = intent_at(self.view, self.ship, cell)
        return self._intents[cell]

    def waiting(self) -> list[Ship]:
        """The ships that can still sail, or that need the player to mend them."""
        return [ship for ship in self.view.fleet if ship.moves and (not ship.orders or ship.orders.halted)]

    def unused(self) -> list[Ship]:
        catalogue = self.view.world.catalogue
        whole = [ship for ship in self.waiting() if ship.moves >= stats_of(catalogue, ship).speed]
        return [ship for ship in whole if not ship.attacked]

    def next_ship(self) -> Ship | None:
        others = [ship for ship in self.waiting() if ship.id != self.chosen]
        return _after(others or self.view.fleet, self.chosen)

    def next_mark(self, cursor: Cell | None) -> Cell | None:
        """For the keys: the next stranger or port, from the nearest outwards. On a route, only ports."""
        world, origin = self.view.world, self.ship.cell if self.ship else (0, 0)
        strangers = {ship.cell for ship in world.ships if ship.side != self.view.side and self.route is None}
        ports = {town.cell for town in world.towns}
        marks = sorted(strangers | ports, key=lambda cell: (cell in ports, steps(origin, cell), cell))
        return marks[(marks.index(cursor) + 1) % len(marks) if cursor in marks else 0] if marks else None


def _after(ships: list[Ship], number: int | None) -> Ship | None:
    return min(ships, key=lambda ship: (number is not None and ship.id <= number, ship.id), default=None)
