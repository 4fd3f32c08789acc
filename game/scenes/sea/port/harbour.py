"""The port screen: the town and the ship, and the tabs."""

from collections.abc import Callable, Sequence
from functools import partial
from math import sin
from typing import Literal, NamedTuple

from game import ui
from game.rules.sea.commands import Command, Sail
from game.rules.sea.sailing.rigging import skill_points
from game.rules.sea.towns.town import Town
from game.scenes.app import App
from game.scenes.parts.pictures import mark
from game.scenes.parts.shop import GAP, SIGN_WIDTH, numbered_tabs, sign
from game.scenes.sea.contest.panels import port_banner
from game.scenes.sea.pictures import draw_vessel, port_backdrop
from game.scenes.sea.port import berth, cards, market, outfit, prices, works
from game.scenes.sea.port.subscreen import Host, Subscreen
from game.scenes.sea.port.visit import NO_SHIP, Visit, standing_of
from game.ui.theme import QUIET, SIDE_TEXT
from game.words import tr, tr_later

_SHIP_SCALE, _SHIP_AT = 0.76, (168, 322)


class Tab(NamedTuple):
    title: str
    mark: str
    content: Callable[[Visit], ui.Node]
    needs: tuple[Literal["port", "ship"], ...] = ()


TABS = {
    "market": Tab(tr_later("Market"), "hold", market.market_tab, ("port",)),
    "prices": Tab(tr_later("Prices"), "prices", prices.prices_tab),
    "cards": Tab(tr_later("Cards"), "cards", cards.cards_tab, ("ship",)),
    "armoury": Tab(tr_later("Armoury"), "armoury", cards.armoury_tab, ("port", "ship")),
    "captain": Tab(tr_later("Captain"), "captain", outfit.captain_tab, ("ship",)),
    "flags": Tab(tr_later("Flags"), "flags", outfit.flags_tab, ("port", "ship")),
    "town": Tab(tr_later("Works"), "town", works.works_tab, ("port",)),
    "shipyard": Tab(tr_later("Shipyard"), "shipyard", works.shipyard_tab, ("port",)),
}


class Harbour(Subscreen):
    """`Harbour(app, chart, ship.id, town.id)` opens any known port, and serves that ship or else the first
    that lies there. With no town it shows a ship at sea: its choice of three, captain and known prices.
    """

    def __init__(
        self,
        app: App,
        host: Host,
        ship: int | None,
        town: int | None,
        tab: str = "",
        govern: Callable[[Town], None] | None = None,
    ) -> None:
        """`govern` opens the screen of one of the side's towns."""
        super().__init__(app, host)
        self._ship, self._town, self._govern = ship, town, govern
        self.tab = tab or ("cards" if town is None else "market")
        self._seconds = 0.0

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def draw_backdrop(self, canvas: ui.Canvas) -> None:
        visit = self._call()
        port_backdrop(canvas, visit.town)
        if ship := visit.ship:
            draw_vessel(canvas, ship, _SHIP_AT, _SHIP_SCALE, 2 * sin(self._seconds * 1.4))

    def content(self) -> ui.Node:
        visit = self._call()
        if _shut(visit, TABS[self.tab]):
            self.tab = "prices"
        ways = ui.Grid(self.ways(visit), columns=2).tall(34)
        ship = berth.berth_panel(visit, self._board)
        left = ui.Column(_sign(visit), ways, ui.Space(), ship, self.way_back(), gap=GAP)
        tabs = numbered_tabs((_tab(visit, name) for name in TABS), self.tab, partial(setattr, self, "tab"))
        right = ui.Column(ui.Stack(self.banner()).grow(), tabs, TABS[self.tab].content(visit).tall(462))
        return ui.Row(left.wide(SIGN_WIDTH), right.grow(), gap=10)

    def ways(self, visit: Visit) -> list[ui.Node]:
        """The buttons under the sign, which lead to other screens."""
        if not (self._govern and visit.town and visit.town.side == visit.view.side):
            return []
        inland = partial(self._go_inland, self._govern, visit.town)
        tip = ui.Tip(tr(visit.town.name), (tr("Its citizens, its garrison and what it makes."),))
        return [ui.Button(ui.Control("to the town", inland, "inspect", tip), tr("To the town"), 14)]

    def banner(self) -> ui.Node | None:
        """What hangs over the painting, above the tabs."""
        visit = self._call()
        return port_banner(visit.view, visit.town) if visit.town else None

    def give(self, commands: Sequence[Command]) -> None:
        if isinstance(commands[0], Sail):
            self.app.pop()
            self.host.give(commands[0])
        else:
            super().give(commands)

    def _go_inland(self, govern: Callable[[Town], None], town: Town) -> None:
        self.app.pop()
        govern(town)

    def _call(self) -> Visit:
        view = self.host.view
        town = None if self._town is None else view.world.town(self._town)
        near = [ship for ship in view.fleet if (ship.cell == town.cell if town else ship.id == self._ship)]
        ship = next((ship for ship in near if ship.id == self._ship), near[0] if near else None)
        return self.visit(town, ship)

    def _board(self, ship: int) -> None:
        self._ship = ship
        self.memory.forget_plans()


def _tab(visit: Visit, name: str) -> ui.Tab[str]:
    tab, captain = TABS[name], visit.ship and visit.ship.captain
    can_learn = name == "captain" and captain and skill_points(visit.catalogue, captain)
    news = tr("New skill") if can_learn else ""
    return ui.Tab(name, tr(tab.title), ui.Image(mark(tab.mark), 30), why_not=_shut(visit, tab), news=news)


def _shut(visit: Visit, tab: Tab) -> str:
    if "port" in tab.needs and not visit.town:
        return tr("Only in port.")
    return tr(NO_SHIP) if "ship" in tab.needs and not visit.ship else ""


def _sign(visit: Visit) -> ui.Node:
    town, purse = visit.town, visit.view.faction.gold
    if not town:
        return sign(tr("At sea"), tr("Round {number}", number=visit.world.round), QUIET, purse)
    if town.side is None:
        return sign(tr(town.name), tr("Free port"), QUIET, purse)
    return sign(tr(town.name), standing_of(visit.view, town), SIDE_TEXT[town.side], purse)
