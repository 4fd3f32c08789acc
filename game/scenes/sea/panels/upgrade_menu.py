"""What a troop can be upgraded to, and the way to disband a unit."""

from collections.abc import Callable
from functools import partial

from game import ui
from game.rules.sea.commands import Command, Disband, Upgrade
from game.rules.sea.war.troop import Troop
from game.rules.sea.war.upgrading import upgrade_price, upgrades_of
from game.rules.sea.world import Unit
from game.scenes.app import App
from game.scenes.dialog import Answer, Dialog, Popup
from game.scenes.parts.gold import gold
from game.scenes.parts.pictures import mark
from game.scenes.sea import wording
from game.scenes.sea.orders.selection import ChartSelection
from game.scenes.sea.realm.items import figures_of, picture_of, tip_of
from game.words import tr

_MOST_ROWS = 7


class UpgradeMenu(Popup):
    def __init__(
        self, app: App, selection: ChartSelection, troop: Troop, order: Callable[[Command], object]
    ) -> None:
        self._troop, self._order = troop, order
        self._catalogue = selection.view.world.catalogue
        self._reasons = {
            kind: selection.why_not(Upgrade(troop.id, kind)) for kind in upgrades_of(self._catalogue, troop)
        }
        self._kinds = sorted(self._reasons, key=lambda kind: bool(self._reasons[kind]))
        possible = (f"upgrade {kind}" for kind in self._kinds if not self._reasons[kind])
        super().__init__(app, ui.Controls(focus=next(possible, "close")))
        self._pager = ui.Pager("upgrades", min(len(self._kinds), _MOST_ROWS))

    def content(self) -> ui.Node:
        tiles = self._pager.grid(self._kinds, self._tile, gap=5)
        title = tr("Upgrade {troop}", troop=wording.name(self._catalogue, self._troop))
        note = tr("It keeps its rank, and loses this turn")
        return self.panel(title, tiles, self.footer(self._pager.buttons()), note=note).wide(740)

    def _tile(self, name: str) -> ui.Node:
        kind, why_not = self._catalogue.troops[name], self._reasons[name]
        control = ui.Control(
            f"upgrade {name}", partial(self._choose, name), tip=tip_of(self._catalogue, name), why_not=why_not
        )
        words = ui.Column(ui.Bold(tr(kind.name), 15), ui.Note(why_not or tr(kind.about), 13), gap=0)
        picture = ui.Image(picture_of(self._catalogue, name, self._troop.side), 42)
        price = gold(upgrade_price(self._catalogue, self._troop, name), 15)
        figures = (
            ui.Row(ui.Image(mark(icon), 18), ui.Bold(value, 13), gap=1).wide(42)
            for icon, _, value in figures_of(kind)[:3]
        )
        return ui.Tile(
            control, ui.Row(picture, words.grow(), ui.Row(*figures, gap=2), price, gap=9), inset=(7, 4)
        )

    def _choose(self, kind: str) -> None:
        self.app.pop()
        self._order(Upgrade(self._troop.id, kind))


def ask_to_disband(
    app: App, selection: ChartSelection, unit: Unit, order: Callable[[Command], object]
) -> None:
    title = tr("Disband {unit}?", unit=wording.name(selection.view.world.catalogue, unit))
    answers = [Answer(tr("Keep it")), Answer(tr("Disband"), partial(order, Disband(unit.id)))]
    app.push(Dialog(app, title, tr("It makes room for another. Nothing is paid back."), answers))
