"""The town screen: its land, what it makes and what it has."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.rules.sea.towns.town import Town
from game.scenes.app import App
from game.scenes.sea.chart.board import Board
from game.scenes.sea.port.harbour import Harbour
from game.scenes.sea.port.pictures import mark
from game.scenes.sea.port.subscreen import Host
from game.scenes.sea.port.visit import Visit, standing_of
from game.scenes.sea.realm import fields, holdings, queue, shelves
from game.scenes.sea.realm.realm_screen import RealmScreen
from game.scenes.sea.realm.research import ResearchScreen
from game.ui import kit, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tip
from game.ui.grid import grid
from game.ui.theme import GLEAM, QUIET
from game.words import tr, tr_later, tr_n


class TownScreen(RealmScreen):
    """For one of the side's own towns."""

    def __init__(self, app: App, host: Host, town: int) -> None:
        super().__init__(app, host)
        self.town = town
        self._board: Board = host.session.private["board"]

    def draw(self, canvas: Canvas) -> None:
        town, corner = self.host.view.world.town(self.town), canvas.page.topleft
        assert town
        visit = self.open_up(canvas, tr(town.name), standing_of(self.host.view, town), town)
        shelves.draw(visit, town, Rect(350, 128, 670, 474).move(corner))
        queue.draw(visit, town, Rect(1028, 128, 240, 474).move(corner))
        fields.draw(visit, town, self._board.renderer, Rect(12, 162, 328, 492).move(corner))
        holdings.draw_buildings(visit, town, Rect(350, 610, 300, 98).move(corner))
        holdings.draw_garrison(visit, town, Rect(658, 610, 280, 98).move(corner))
        holdings.draw_resources(visit, town, Rect(946, 610, 322, 98).move(corner))
        _draw_golden_age(visit, Rect(350, 12, 300, 60).move(corner))
        self._draw_ways(visit, town, Rect(12, 80, 328, 74).move(corner))
        self.draw_way_back(canvas)

    def _draw_ways(self, visit: Visit, town: Town, area: Rect) -> None:
        towns = visit.world.towns_of(visit.view.side)
        at, alone = towns.index(town), "" if len(towns) > 1 else tr("You have only this town.")
        before, after = towns[at - 1], towns[(at + 1) % len(towns)]
        inland = "" if town.port else tr("{town} lies inland.", town=tr(town.name))
        ways: tuple[tuple[str, Callable[[], None], str, str, str], ...] = (
            (
                tr_later("Previous town"),
                partial(setattr, self, "town", before.id),
                "pan_left",
                tr(before.name),
                alone,
            ),
            (
                tr_later("Next town"),
                partial(setattr, self, "town", after.id),
                "pan_right",
                tr(after.name),
                alone,
            ),
            (tr_later("Port"), self._go_to_port, "inspect", tr("Its market, armoury and shipyard"), inland),
            (
                tr_later("Technology"),
                self._go_to_research,
                "technology",
                tr("Technologies unlock more to make"),
                "",
            ),
        )
        for (label, press, key, about, why_not), rect in zip(ways, grid(area, 2, 2), strict=True):
            control = Control(label.lower(), press, key, Tip(about), why_not, rect=rect)
            widgets.button(visit.canvas, self.controls, control, tr(label), size=14)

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
        visit.controls.add(Control("golden age", rect=rect))
        canvas.image(mark("golden_age"), Rect(rect.left + 12, rect.top + 10, 40, 40))
        title = tr_n("Golden age: {n} turn left", "Golden age: {n} turns left", turns)
        canvas.text(title, (rect.left + 62, rect.top + 21), 17, GLEAM, "title", fit=rect.width - 72)
        canvas.text(
            tr("+{percent}% production and gold", percent=percent),
            (rect.left + 62, rect.top + 42),
            14,
            QUIET,
            fit=rect.width - 72,
        )
