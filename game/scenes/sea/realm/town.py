"""The town screen: its land, what it makes and what it has."""

from collections.abc import Callable
from functools import partial

from game import ui
from game.rules.sea.towns.town import Town
from game.scenes.app import App
from game.scenes.parts.cycle import next_after
from game.scenes.parts.pictures import mark
from game.scenes.parts.shop import GAP, SIGN_WIDTH
from game.scenes.sea.chart.board import Board
from game.scenes.sea.port.harbour import Harbour
from game.scenes.sea.port.subscreen import Host, Subscreen
from game.scenes.sea.port.visit import Visit, standing_of
from game.scenes.sea.realm import fields, holdings, production, queue
from game.scenes.sea.realm.research import ResearchScreen
from game.ui.theme import GLEAM
from game.words import tr, tr_later, tr_n


class TownScreen(Subscreen):
    """For one of the side's own towns."""

    def __init__(self, app: App, host: Host, town: int) -> None:
        super().__init__(app, host)
        self.town, self._category = town, "troops"
        self._board: Board = host.session.private["board"]
        self._land = ui.Node().size(304)
        """Room for the land. It is drawn in every frame, since the chart takes some to catch up."""

    def draw(self, canvas: ui.Canvas) -> None:
        super().draw(canvas)
        town = self._town()
        land = fields.Land(self.host.view.world, town, self._board.renderer)
        ui.show(canvas, self.controls, land, self._land.rect)

    def content(self) -> ui.Node:
        town = self._town()
        visit, name = self.visit(town), self.sign(tr(town.name), standing_of(self.host.view, town))
        land = fields.fields_panel(visit, town, self._land)
        left = ui.Column(name, self._ways(visit, town), land.grow(), self.way_back(), gap=GAP)
        choices = production.production_panel(
            visit, town, self._category, partial(setattr, self, "_category")
        )
        making = ui.Row(choices.grow(), queue.queue_panel(visit, town).wide(240), gap=GAP).tall(474)
        right = ui.Column(_golden_age(visit), ui.Space(), making, holdings.holdings_row(visit, town), gap=GAP)
        return ui.Row(left.wide(SIGN_WIDTH), right.grow(), gap=10)

    def _town(self) -> Town:
        town = self.host.view.world.town(self.town)
        assert town
        return town

    def _ways(self, visit: Visit, town: Town) -> ui.Node:
        def way(label: str, press: Callable[[], None], key: str, about: str, why_not: str = "") -> ui.Node:
            return ui.Button(ui.Control(label.lower(), press, key, ui.Tip(about), why_not), tr(label), 14)

        def turn(label: str, step: int, key: str) -> ui.Node:
            other = next_after(town, towns, step)
            alone = "" if len(towns) > 1 else tr("You have only this town.")
            return way(label, partial(setattr, self, "town", other.id), key, tr(other.name), alone)

        towns = visit.world.towns_of(visit.view.side)
        inland = "" if town.port else tr("{town} lies inland.", town=tr(town.name))
        ways = (
            turn(tr_later("Previous town"), -1, "pan_left"),
            turn(tr_later("Next town"), 1, "pan_right"),
            way(
                tr_later("Port"), self._go_to_port, "inspect", tr("Its market, armoury and shipyard"), inland
            ),
            way(
                tr_later("Technology"),
                self._go_to_research,
                "technology",
                tr("Technologies unlock more to make"),
            ),
        )
        return ui.Grid(ways, columns=2).tall(74)

    def _go_to_port(self) -> None:
        self.app.switch(Harbour(self.app, self.host, None, self.town, govern=self._come_back))

    def _come_back(self, town: Town) -> None:
        self.app.push(TownScreen(self.app, self.host, town.id))

    def _go_to_research(self) -> None:
        self.app.push(ResearchScreen(self.app, self.host))


def _golden_age(visit: Visit) -> ui.Node | None:
    turns, percent = visit.view.faction.golden_age, visit.catalogue.tuning.town.golden_age_percent
    if not turns:
        return None
    title = ui.Heading(tr_n("Golden age: {n} turn left", "Golden age: {n} turns left", turns), 17, GLEAM)
    words = ui.Column(title, ui.Note(tr("+{percent}% production and gold", percent=percent)), gap=-2)
    panel = ui.Panel(ui.Row(ui.Image(mark("golden_age"), 40), words, gap=10), active=True)
    return panel.control(ui.Control("golden age")).align(ui.LEFT)
