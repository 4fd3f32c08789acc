"""The panel beside the board: the units in hand, what is in their range, and the standing orders."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import structs

from game import ui
from game.rules.fleet import commands as order
from game.rules.fleet.combat.volleys import SALVO_ORDERS, StandingOrders
from game.rules.fleet.scenario import square_name
from game.rules.fleet.unit import Unit
from game.scenes.app import App
from game.scenes.fleet import wording
from game.scenes.fleet.commanders import commander_tile
from game.scenes.fleet.layout import side_panel
from game.scenes.fleet.log_panel import latest
from game.scenes.fleet.selection import FleetSelection
from game.scenes.fleet.unit_list import Entry, UnitList
from game.scenes.fleet.unit_panel import UnitPanel
from game.scenes.log import Line
from game.scenes.parts.cycle import next_after
from game.ui.theme import FAINT
from game.words import tr, tr_later, tr_n

_SALVO_ORDERS = {
    "judge": tr_later("Salvos: auto"),
    "fire": tr_later("Salvos: fire now"),
    "lock": tr_later("Salvos: lock"),
    "keep": tr_later("Salvos: keep"),
}
_LOCK = tr_later("A lock takes a turn or two, and breaks if the ship moves, but its salvo cannot miss.")
_ROW_HEIGHTS, _ALL_ROWS = (38, 58), 370
"""The rows get lower as there are more of them, so that the two lists share the panel."""


class OrdersPanel:
    def __init__(
        self,
        app: App,
        adopt: Callable[[FleetSelection], object],
        give: Callable[[order.Command], object],
        attack: Callable[[Unit], object],
    ) -> None:
        self._app, self._give = app, give
        self._adopt, self._attack, self._unit = adopt, attack, UnitPanel(app, adopt, give)

    def content(self, selection: FleetSelection, log: Sequence[Line]) -> ui.Node:
        view = selection.view
        standing_orders = ui.Column(
            commander_tile(self._app, view, self._give), self._standing_orders(selection)
        )
        news = _if_room(ui.Caption(tr("Dispatches")).pad(2, top=6), latest(log).grow()) if log else ui.Space()
        if unit := selection.single:
            last = self._last_row(selection, self._unit.way_back(selection))
            parts = *self._unit.parts(selection, unit), news, last, standing_orders
            return side_panel(tr(view.listing(unit).name), *parts, note=wording.byline(view, unit))
        where = ", ".join(sorted({square_name(unit.cell) for unit in selection.units}))
        note = f"{where} · {tr_n('{n} unit', '{n} units', len(selection.units))}" * bool(where)
        parts = *self._company(selection, news), self._last_row(selection), standing_orders
        return side_panel(tr("Your orders"), *parts, note=note)

    def _last_row(self, selection: FleetSelection, way_back: ui.Child = None) -> ui.Child:
        """A salvo that is about to leave can be switched between locking and firing at once."""
        if selection.aiming or not (other := selection.relocked):
            return way_back
        label = tr("This salvo: lock") if selection.locks else tr("This salvo: now")
        tip = ui.Tip(tr("Lock, or fire at once"), (tr("Switches the salvos of this attack only."), tr(_LOCK)))
        switch = ui.Button(ui.Control("relock", partial(self._adopt, other), "threat", tip), label, 13)
        return ui.Row(switch, way_back, gap=4, even=True)

    def _company(self, selection: FleetSelection, news: ui.Node) -> list[ui.Node]:
        view, units, targets = selection.view, selection.company, selection.targets
        if not units:
            left = tr("These units have acted. Only docked craft could still do so.")
            return [ui.Paragraph(left).pad(6, 6), news]
        height = max(_ROW_HEIGHTS[0], min(_ROW_HEIGHTS[1], _ALL_ROWS // (len(units) + len(targets))))
        own = UnitList(view, [self._own(selection, unit) for unit in units], height)
        if targets:
            legend = ui.Row(
                ui.Caption(tr("In range")), ui.Space(), ui.Text(tr("damage as planned"), 11, FAINT)
            )
            enemies = UnitList(view, [self._enemy(selection, unit) for unit in targets], height)
            return [own, legend.pad(2), enemies, news]
        how = tr(
            "Pick a lit square to move there together. A hollow diamond marks one that only the "
            "faster units reach. Pick a unit to order it alone."
        )
        rest = _if_room(ui.Paragraph(how, 13).pad(3), news) if selection.moves else news
        return [own, ui.Caption(tr("No enemy in range")).pad(2), rest]

    def _own(self, selection: FleetSelection, unit: Unit) -> Entry:
        view, shots = selection.view, [shot for shot in selection.fire.shots if shot.unit == unit.id]
        note = short = tr("moved") * unit.moved if unit in selection.party else tr("a later turn")
        if shots:
            first = tr(view.listing(view.battle.unit(shots[0].target)).name)
            others = len({shot.target for shot in shots}) - 1
            more = f" +{others}" * bool(others)
            note, short = tr("at {target}", target=first) + more, f"› {first}{more}"
        take = ui.Control(f"unit {unit.id}", lambda: self._adopt(selection.picking(unit)))
        return Entry(
            unit,
            take,
            note,
            unit.id == selection.ship,
            firing={shot.slot for shot in shots},
            short_note=short,
        )

    def _enemy(self, selection: FleetSelection, enemy: Unit) -> Entry:
        forecast, attack = selection.forecast, ui.Control(f"unit {enemy.id}", partial(self._attack, enemy))
        count = sum(one.shot.target == enemy.id and one.aim.weapon.salvos > 0 for one in forecast.shots)
        salvos = tr_n("{n} salvo", "{n} salvos", count) * bool(count)
        if not (guns := forecast.tolls.get(enemy.id)):
            return Entry(enemy, attack, salvos, place=square_name(enemy.cell))
        harm = wording.percent(guns.likely)
        note, short = (f"{harm} + {salvos}", f"{harm} + {count}") if count else (harm, harm)
        return Entry(
            enemy, attack, note, at_risk=guns.likely.middle, short_note=short, place=square_name(enemy.cell)
        )

    def _standing_orders(self, selection: FleetSelection) -> ui.Node:
        def button(name: str, key: str, label: str, then: StandingOrders, tip: ui.Tip) -> ui.Node:
            return ui.Button(
                ui.Control(name, lambda: self._adopt(selection.under(then)), key, tip), label, 13
            )

        orders = selection.orders
        following = next_after(orders.salvos, SALVO_ORDERS)
        other_salvos = structs.replace(orders, salvos=following)
        other_hold = structs.replace(orders, hold_attack_ii=not orders.hold_attack_ii)
        auto = tr("Auto keeps them for targets of their size, and locks when they would be likely to miss.")
        hold = tr("A ship that holds it fires first at small craft that attack, or at a salvo.")
        salvo_tip, hold_tip = (
            ui.Tip(tr("Missiles and torpedoes"), (auto, tr(_LOCK))),
            ui.Tip(tr("Attack II"), (hold,)),
        )
        held = tr("Attack II: hold") if orders.hold_attack_ii else tr("Attack II: fire")
        return ui.Row(
            button("salvos", "salvo", tr(_SALVO_ORDERS[orders.salvos]), other_salvos, salvo_tip),
            button("attack ii", "guard", held, other_hold, hold_tip),
            gap=4,
            even=True,
        ).tall(30)


def _if_room(*children: ui.Node) -> ui.Node:
    """They take what the others leave of the panel, and are left out if that is little."""
    return ui.Deferred(lambda room: ui.Column(*children) if room.height > 70 else ui.Space()).grow()
