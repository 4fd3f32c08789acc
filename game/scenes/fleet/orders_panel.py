"""The panel beside the board: the units in hand, what is in their range, and the standing orders."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import structs
from pygame import Rect

from game.rules.fleet import commands as order
from game.rules.fleet.combat.volleys import SALVO_ORDERS
from game.rules.fleet.scenario import square_name
from game.rules.fleet.unit import Unit
from game.scenes.app import App
from game.scenes.fleet import sheet, wording
from game.scenes.fleet.log_panel import draw_latest
from game.scenes.fleet.selection import FleetSelection
from game.scenes.fleet.unit_panel import UnitPanel
from game.scenes.log import Line
from game.ui import kit, widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import FAINT
from game.words import tr, tr_later, tr_n

_SALVO_ORDERS = {
    "judge": tr_later("Salvos: auto"),
    "fire": tr_later("Salvos: fire now"),
    "lock": tr_later("Salvos: lock"),
    "keep": tr_later("Salvos: keep"),
}
_TALLEST_ROW = 58


class OrdersPanel:
    def __init__(
        self,
        app: App,
        controls: Controls,
        adopt: Callable[[FleetSelection], object],
        give: Callable[[order.Command], object],
        attack: Callable[[Unit], object],
    ) -> None:
        self._controls, self._adopt, self._attack = controls, adopt, attack
        self._unit = UnitPanel(app, controls, adopt, give)

    def draw(self, canvas: Canvas, rect: Rect, selection: FleetSelection, log: Sequence[Line]) -> None:
        inside = Rect(rect.left + 10, rect.top + 42, rect.width - 20, rect.height - 88)
        if selection.single:
            kit.panel(
                canvas,
                rect,
                tr(selection.view.listing(selection.single).name),
                wording.byline(selection.view, selection.single),
            )
            spare = self._unit.draw(canvas, inside, selection, selection.single)
        else:
            where = ", ".join(sorted({square_name(unit.cell) for unit in selection.units}))
            units = tr_n("{n} unit", "{n} units", len(selection.units))
            kit.panel(canvas, rect, tr("Your orders"), f"{where} · {units}" * bool(where))
            end = self._draw_company(canvas, inside, selection)
            spare = Rect(inside.left, end, inside.width, inside.bottom - end)
        if log and spare.height > 80:
            kit.caption(canvas, tr("Dispatches"), (spare.left + 2, spare.top + 20))
            draw_latest(canvas, Rect(spare.left + 3, spare.top + 32, spare.width - 6, spare.height - 32), log)
        self._draw_standing_orders(canvas, Rect(inside.left, rect.bottom - 40, inside.width, 30), selection)

    def _draw_company(self, canvas: Canvas, rect: Rect, selection: FleetSelection) -> int:
        """Returns where it ends."""
        view, count = selection.view, len(selection.units)
        if not count:
            return canvas.paragraph(
                tr("Only docked craft or the reserve can still act."), rect.inflate(-12, -12)
            )
        room = Rect(rect.topleft, (rect.width, rect.height - 24))
        boxes = sheet.cells(room, count + len(selection.targets) + 2, _TALLEST_ROW)
        for unit, box in zip(selection.units, boxes, strict=False):
            widgets.tile(
                canvas,
                self._controls,
                Control(f"unit {unit.id}", partial(self._take, selection, unit), rect=box),
            )
            shots = [shot for shot in selection.fire.shots if shot.unit == unit.id]
            targets = list(dict.fromkeys(shot.target for shot in shots))
            note = tr("moved") * unit.moved
            if targets:
                first = tr(view.listing(view.battle.unit(targets[0])).name)
                note = tr("at {target}", target=first) + f" +{len(targets) - 1}" * (len(targets) > 1)
            sheet.row(canvas, box, view, unit, note, firing={shot.slot for shot in shots})
        top = boxes[count - 1].bottom + 26
        return self._draw_targets(
            canvas, Rect(rect.left, top, rect.width, rect.bottom - top), selection, boxes[0].height + 3
        )

    def _take(self, selection: FleetSelection, unit: Unit) -> None:
        self._adopt(selection.taking(selection.square, unit.id))

    def _draw_targets(self, canvas: Canvas, rect: Rect, selection: FleetSelection, tallest: int) -> int:
        caption = (rect.left + 2, rect.top - 11)
        if not selection.targets:
            kit.caption(canvas, tr("No enemy in range"), caption)
            if not selection.moves or rect.height < 80:
                return rect.top
            words = tr(
                "Click a lit square to move there together. A hollow diamond marks one that only the "
                "faster units reach. Click a unit to order it alone."
            )
            return canvas.paragraph(words, rect.inflate(-6, -4), 13)
        kit.caption(canvas, tr("In range"), caption, 130)
        canvas.text(tr("damage as planned"), (rect.right - 4, rect.top - 11), 11, FAINT, align=RIGHT, fit=140)
        boxes = sheet.cells(rect, len(selection.targets), tallest)
        for enemy, box in zip(selection.targets, boxes, strict=True):
            widgets.tile(
                canvas, self._controls, Control(f"unit {enemy.id}", partial(self._attack, enemy), rect=box)
            )
            guns = selection.forecast.tolls.get(enemy.id)
            salvos = sum(
                one.shot.target == enemy.id and one.aim.weapon.salvos > 0 for one in selection.forecast.shots
            )
            parts = [wording.percent(guns.likely)] if guns else []
            if salvos:
                cramped = guns and box.width <= sheet.WIDE_ROW
                parts.append(str(salvos) if cramped else tr_n("{n} salvo", "{n} salvos", salvos))
            sheet.row(
                canvas, box, selection.view, enemy, " + ".join(parts), guns.likely.middle if guns else 0
            )
        return boxes[-1].bottom

    def _draw_standing_orders(self, canvas: Canvas, rect: Rect, selection: FleetSelection) -> None:
        orders, half = selection.orders, Rect(rect.topleft, (rect.width // 2 - 2, rect.height))
        following = SALVO_ORDERS[(SALVO_ORDERS.index(orders.salvos) + 1) % len(SALVO_ORDERS)]
        salvo_tip = Tip(
            tr("Missiles and torpedoes"),
            (
                tr("Auto keeps them for targets of their size, and locks when they would be likely to miss."),
                tr("A lock takes a turn or two, and breaks if the ship moves, but its salvo cannot miss."),
            ),
        )
        hold_tip = Tip(
            tr("Attack II"),
            (tr("A ship that holds it fires first at small craft that attack, or at a salvo."),),
        )
        held = tr("Attack II: hold") if orders.hold_attack_ii else tr("Attack II: fire")
        other_salvos = structs.replace(orders, salvos=following)
        other_hold = structs.replace(orders, hold_attack_ii=not orders.hold_attack_ii)
        salvos = Control(
            "salvos", lambda: self._adopt(selection.under(other_salvos)), "salvo", salvo_tip, rect=half
        )
        widgets.button(canvas, self._controls, salvos, tr(_SALVO_ORDERS[orders.salvos]), size=13)
        right = half.move_to(right=rect.right)
        hold = Control(
            "attack ii", lambda: self._adopt(selection.under(other_hold)), "guard", hold_tip, rect=right
        )
        widgets.button(canvas, self._controls, hold, held, size=13)
