"""The town screen: its land, what it makes and what it has."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.rules.sea.town import Town
from game.scenes.app import App
from game.scenes.sea.board import Board
from game.scenes.sea.port.ashore import Host
from game.scenes.sea.port.harbour import Harbour
from game.scenes.sea.port.pictures import mark
from game.scenes.sea.port.visit import Visit, grid
from game.scenes.sea.realm import fields, holdings, queue, shelves
from game.scenes.sea.realm.office import Office
from game.scenes.sea.realm.research import ResearchScreen
from game.ui import kit, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tip
from game.ui.theme import GLEAM, QUIET
from game.words import counted


class TownScreen(Office):
    """For one of the side's own towns."""

    def __init__(self, app: App, host: Host, town: int) -> None:
        super().__init__(app, host)
        self.town = town
        self._board: Board = host.session.private["board"]

    def draw(self, canvas: Canvas) -> None:
        town, corner = self.host.view.world.town(self.town), canvas.page.topleft
        assert town
        kind = "capital" if town.capital else "port" if town.port else "town"
        visit = self.open_up(canvas, town.name, f"Your {kind}", town)
        shelves.draw(visit, town, Rect(350, 128, 670, 474).move(corner))
        queue.draw(visit, town, Rect(1028, 128, 240, 474).move(corner))
        fields.draw(visit, town, self._board.stage, Rect(12, 162, 328, 492).move(corner))
        holdings.draw_buildings(visit, town, Rect(350, 610, 331, 98).move(corner))
        holdings.draw_garrison(visit, town, Rect(689, 610, 290, 98).move(corner))
        holdings.draw_resources(visit, town, Rect(987, 610, 281, 98).move(corner))
        _draw_golden_age(visit, Rect(350, 12, 300, 60).move(corner))
        self._draw_ways(visit, town, Rect(12, 80, 328, 74).move(corner))
        self.draw_way_back(canvas)

    def _draw_ways(self, visit: Visit, town: Town, area: Rect) -> None:
        towns = visit.world.towns_of(visit.view.side)
        at, alone = towns.index(town), "" if len(towns) > 1 else "You have only this town."
        before, after = towns[at - 1], towns[(at + 1) % len(towns)]
        inland = "" if town.port else f"{town.name} lies inland."
        ways: tuple[tuple[str, Callable[[], None], str, str, str], ...] = (
            ("Previous town", partial(setattr, self, "town", before.id), "pan_left", before.name, alone),
            ("Next town", partial(setattr, self, "town", after.id), "pan_right", after.name, alone),
            ("Port", self._go_to_port, "inspect", "Its market, armoury and shipyard", inland),
            ("Technology", self._go_to_research, "technology", "Technologies unlock more to make", ""),
        )
        for (label, press, key, about, why_not), rect in zip(ways, grid(area, 2, 2), strict=True):
            control = Control(label.lower(), rect, press, key, Tip(about), why_not)
            widgets.button(visit.canvas, self.controls, control, label, size=14)

    def _go_to_port(self) -> None:
        self.app.switch(Harbour(self.app, self.host, None, self.town, govern=self._come_back))

    def _come_back(self, town: Town) -> None:
        self.app.push(TownScreen(self.app, self.host, town.id))

    def _go_to_research(self) -> None:
        self.app.push(ResearchScreen(self.app, self.host))


def _draw_golden_age(visit: Visit, rect: Rect) -> None:
    if turns := visit.view.faction.golden_age:
        canvas, percent = visit.canvas, visit.catalogue.tuning.town.golden_age_percent
        kit.panel(canvas, rect, active=True)
        visit.controls.add(Control("golden age", rect))
        canvas.image(mark("golden_age"), Rect(rect.left + 12, rect.top + 10, 40, 40))
        title = f"Golden age: {counted(turns, 'turn')} left"
        canvas.text(title, (rect.left + 62, rect.top + 21), 17, GLEAM, "title")
        canvas.text(f"+{percent}% production and gold", (rect.left + 62, rect.top + 42), 14, QUIET)
