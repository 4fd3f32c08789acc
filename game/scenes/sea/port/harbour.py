"""The port screen: the town and the ship, and the tabs."""

from collections.abc import Callable, Sequence
from functools import partial
from math import sin
from typing import Literal, NamedTuple

import pygame
from pygame import Rect

from game.render.vessels import vessel_picture
from game.rules.sea.commands import Command, Sail
from game.rules.sea.sailing.rigging import skill_points
from game.rules.sea.towns.town import Town
from game.scenes.app import App
from game.scenes.backdrop import cover
from game.scenes.sea.port import berth, cards, market, outfit, prices, works
from game.scenes.sea.port.pictures import mark, painting
from game.scenes.sea.port.subscreen import Host, Subscreen
from game.scenes.sea.port.visit import LADEN_FOR, LEAVING, NO_SHIP, Visit, gold, standing_of
from game.ui import keys, kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.controls import Control, Tip
from game.ui.grid import grid
from game.ui.theme import BRIGHT, FAINT, GLEAM, GOOD, HEADING, QUIET, SIDE_TEXT
from game.words import tr, tr_later

_SHIP_SCALE, _SHIP_AT = 0.76, (168, 322)


class Tab(NamedTuple):
    title: str
    mark: str
    draw: Callable[[Visit, Rect], None]
    needs: tuple[Literal["port", "ship"], ...] = ()


TABS = {
    "market": Tab(tr_later("Market"), "hold", market.draw_market, ("port",)),
    "prices": Tab(tr_later("Prices"), "prices", prices.draw_prices),
    "cards": Tab(tr_later("Cards"), "cards", cards.draw_aboard, ("ship",)),
    "armoury": Tab(tr_later("Armoury"), "armoury", cards.draw_shop, ("port", "ship")),
    "captain": Tab(tr_later("Captain"), "captain", outfit.draw_captain, ("ship",)),
    "flags": Tab(tr_later("Flags"), "flags", outfit.draw_flags, ("port", "ship")),
    "town": Tab(tr_later("Works"), "town", works.draw_town, ("port",)),
    "shipyard": Tab(tr_later("Shipyard"), "shipyard", works.draw_shipyard, ("port",)),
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
        self._last_visit: Visit | None = None
        self._seconds = 0.0

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def draw(self, canvas: Canvas) -> None:
        visit, (x, y) = self._visit(canvas), canvas.page.topleft
        cover(canvas, painting(in_port=visit.town is not None))
        self._draw_ship(visit)
        _draw_sign(visit, Rect(x + 12, y + 12, 328, 60))
        if _shut(visit, TABS[self.tab]):
            self.tab = "prices"
        TABS[self.tab].draw(visit, Rect(x + 350, y + 246, 918, 462))
        self._draw_tabs(visit, Rect(x + 350, y + 200, 920, 40))
        berth.draw(visit, Rect(x + 12, y + 372, 328, 282), self._board)
        if self._govern and visit.town and visit.town.side == visit.view.side:
            inland = partial(self._go_inland, self._govern, visit.town)
            tip = Tip(tr(visit.town.name), (tr("Its citizens, its garrison and what it makes."),))
            control = Control("to the town", inland, "inspect", tip, rect=Rect(x + 12, y + 80, 161, 34))
            widgets.button(canvas, self.controls, control, tr("To the town"), size=14)
        self.draw_way_back(canvas)

    def _go_inland(self, govern: Callable[[Town], None], town: Town) -> None:
        self.app.pop()
        govern(town)

    def _visit(self, canvas: Canvas) -> Visit:
        """The same one while nothing changes, so that its sums are done once."""
        view, last = self.host.view, self._last_visit
        if last and last.view is view and last.canvas is canvas:
            return last
        town = None if self._town is None else view.world.town(self._town)
        near = [ship for ship in view.fleet if (ship.cell == town.cell if town else ship.id == self._ship)]
        ship = next((ship for ship in near if ship.id == self._ship), near[0] if near else None)
        self._last_visit = Visit(canvas, self.controls, view, town, ship, self.give, self.memory, self.pagers)
        return self._last_visit

    def _board(self, ship: int) -> None:
        self._ship, self._last_visit = ship, None
        self.memory.clear()

    def give(self, commands: Sequence[Command]) -> None:
        if isinstance(commands[0], Sail):
            self.app.pop()
            self.host.give(commands[0])
            return
        self._forget()
        super().give(commands)

    def _forget(self) -> None:
        for intention in (LEAVING, LADEN_FOR):
            self.memory.pop(intention, None)

    def undo(self) -> None:
        self._forget()
        super().undo()

    def _draw_ship(self, visit: Visit) -> None:
        if visit.ship:
            image, anchor = vessel_picture(visit.ship.kind, visit.ship.side)
            corner = (
                pygame.Vector2(_SHIP_AT) + visit.canvas.page.topleft - pygame.Vector2(anchor) * _SHIP_SCALE
            )
            rect = Rect(corner, pygame.Vector2(image.size) * _SHIP_SCALE)
            visit.canvas.image(image, rect.move(0, round(sin(self._seconds * 1.4) * 2)))

    def _draw_tabs(self, visit: Visit, row: Rect) -> None:
        canvas = visit.canvas
        for number, ((name, tab), rect) in enumerate(
            zip(TABS.items(), grid(row, len(TABS), 1, 4), strict=True)
        ):
            key, shut = f"slot_{number + 1}", _shut(visit, tab)
            control = Control(name, partial(setattr, self, "tab", name), key, why_not=shut, rect=rect)
            widgets.tile(canvas, self.controls, control, chosen=name == self.tab)
            canvas.image(mark(tab.mark), Rect(rect.left + 6, rect.top + 5, 30, 30), 90 if shut else 255)
            colour = FAINT if shut else GLEAM if name == self.tab else BRIGHT
            canvas.text(
                tr(tab.title),
                (rect.centerx + 16, rect.centery + 3),
                14,
                colour,
                "bold",
                CENTRE,
                fit=rect.width - 40,
            )
            kit.key_cap(canvas, keys.label(key), (rect.right - 12, rect.top + 1))
            captain = visit.ship and visit.ship.captain
            if name == "captain" and captain and skill_points(visit.catalogue, captain):
                kit.chip(canvas, tr("New skill"), (rect.centerx - 10, rect.top - 4), GOOD, 11)


def _shut(visit: Visit, tab: Tab) -> str:
    if "port" in tab.needs and not visit.town:
        return tr("Only in port.")
    return tr(NO_SHIP) if "ship" in tab.needs and not visit.ship else ""


def _draw_sign(visit: Visit, rect: Rect) -> None:
    canvas, town = visit.canvas, visit.town
    kit.panel(canvas, rect)
    left = rect.left + 16
    canvas.text(tr(town.name) if town else tr("At sea"), (left, rect.top + 21), 21, HEADING, "title", fit=200)
    gold(canvas, visit.view.faction.gold, (rect.right - 14, rect.centery), 20, RIGHT)
    kind, colour = tr("Free port") if town else tr("Round {number}", number=visit.world.round), QUIET
    if town and town.side is not None:
        kind, colour = standing_of(visit.view, town), SIDE_TEXT[town.side]
    canvas.text(kind, (left, rect.top + 43), 14, colour, fit=200)
