"""The ledger's screen, with a tab for each table."""

from collections.abc import Callable
from functools import partial

from game import ui
from game.rules.core.grid import Cell
from game.rules.sea.towns.budget import budget
from game.rules.sea.towns.town import Town
from game.scenes.app import App
from game.scenes.backdrop import sea_backdrop
from game.scenes.parts.pictures import mark
from game.scenes.parts.shop import GAP, numbered_tabs
from game.scenes.sea import wording
from game.scenes.sea.contest.tab import Show, free_ports_tab
from game.scenes.sea.ledger.routes import routes_tab
from game.scenes.sea.ledger.towns import towns_tab
from game.scenes.sea.port.prices import prices_tab
from game.scenes.sea.port.subscreen import Host, Subscreen
from game.words import signed, tr, tr_later

_TABS = {
    "towns": (tr_later("Towns"), "town"),
    "routes": (tr_later("Routes"), "hold"),
    "prices": (tr_later("Prices"), "prices"),
    "free ports": (tr_later("Free ports"), "deal"),
}


class Ledger(Subscreen):
    def __init__(
        self, app: App, host: Host, ship: int | None, govern: Callable[[Town], None], show: Show
    ) -> None:
        """Routes are reckoned for the `ship`, or without one for the largest hold."""
        super().__init__(app, host)
        self._ship, self._govern, self._show = ship, govern, show
        self.tab: str = host.session.private.get("ledger", "towns")

    def draw_backdrop(self, canvas: ui.Canvas) -> None:
        sea_backdrop(canvas, in_port=False, dim=True)

    def content(self) -> ui.Node:
        view = self.host.view
        world = view.world
        largest = max(view.fleet, key=lambda ship: world.catalogue.hull(ship.kind).hold, default=None)
        visit = self.visit(ship=next((ship for ship in view.fleet if ship.id == self._ship), largest))
        tables = {
            "towns": partial(towns_tab, visit, self._govern),
            "routes": partial(routes_tab, visit, partial(setattr, self, "_ship")),
            "prices": partial(prices_tab, visit),
            "free ports": partial(free_ports_tab, visit, self._go_to),
        }
        tabs = (
            ui.Tab(name, tr(title), ui.Image(mark(picture), 30))
            for name, (title, picture) in _TABS.items()
            if name != "free ports" or world.scenario.contested
        )
        income = tr("{gold} a round", gold=signed(budget(world, view.side).net))
        sign = self.sign(tr("Ledger"), f"{wording.faction(world, view.side)} · {income}")
        top = ui.Row(sign, numbered_tabs(tabs, self.tab, self._turn_to).grow(), gap=10, y=ui.BOTTOM)
        return ui.Column(top, tables[self.tab]().grow(), self.way_back().align(ui.LEFT), gap=GAP)

    def _go_to(self, cell: Cell) -> None:
        self.app.pop()
        self._show(cell)

    def _turn_to(self, tab: str) -> None:
        self.tab = self.host.session.private["ledger"] = tab
