"""The hangars: docking, launching and merging, by dragging or by keys."""

from functools import partial
from math import ceil

from pygame import Rect

from game import ui
from game.render.fleet.sprites import emblem
from game.render.palette import Colour
from game.rules.core.grid import Cell
from game.rules.fleet import commands as order
from game.rules.fleet.battle import View
from game.rules.fleet.classes import BAYS
from game.rules.fleet.events import Event
from game.rules.fleet.forecast import forecast
from game.rules.fleet.hangar import Merger
from game.rules.fleet.room import command_points, hangar_room
from game.rules.fleet.scenario import square_name
from game.rules.fleet.unit import Unit
from game.scenes.app import App
from game.scenes.dialog import Answer, Dialog, Popup
from game.scenes.fleet import sheet, wording
from game.scenes.game_scene import GameScene
from game.scenes.saves.background_saver import Notice
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.controls import Control
from game.ui.dragging import DragControls
from game.ui.theme import BAD, BRIGHT, FAINT, GLEAM, GOOD, OUTLINE, QUIET, TRACK
from game.words import tr, tr_later, tr_n

FleetScene = GameScene[View, order.Command, Event]

_ABREAST = 6
_DEEDS = {"dock": tr_later("Dock"), "launch": tr_later("Launch"), "merge": tr_later("Merge")}


def carriers(view: View) -> list[Unit]:
    return [ship for ship in view.battle.on_board(view.side) if any(map(view.listing(ship).room, BAYS))]


class Hangar(Popup):
    def __init__(self, app: App, battle: FleetScene, near: Cell | None) -> None:
        self._drags = DragControls(self._drop)
        super().__init__(app, self._drags)
        self._battle, view = battle, battle.view
        self._carrier = max(
            carriers(view), key=lambda one: (one.cell == near, len(view.battle.docked_in(one.id)))
        ).id
        self._picked: list[int] = []

    def topic(self) -> str:
        view, attended = self._battle.view, self.controls.attended
        unit = self._unit_named(attended.name if attended else "") or view.battle.unit(self._carrier)
        return wording.topic(view.listing(unit))

    def draw(self, canvas: Canvas) -> None:
        view = self._battle.view
        carrier, points = view.battle.unit(self._carrier), command_points(view)
        inside = self.box(
            canvas,
            (1080, 600),
            tr("Hangars"),
            tr("{used} of {limit} command points in use", used=points.used, limit=points.limit),
        )
        self._draw_carriers(canvas, Rect(inside.topleft, (250, inside.height)))
        left, width = inside.left + 266, inside.width - 266
        sheet.picture(
            canvas, sheet.look_of(view.listing(carrier), view.side), Rect(left, inside.top, 220, 80), 2
        )
        for number, bay in enumerate(bay for bay in BAYS if view.listing(carrier).room(bay)):
            gauge = Rect(left + 250 + number * 270, inside.top + 24, 240, 30)
            ui.show(canvas, self.controls, sheet.gauge(bay, hangar_room(view, carrier, bay)), gauge)
        flying = [
            one
            for one in view.battle.at(carrier.cell)
            if one.side == view.side and view.listing(one).rules.bay
        ]
        docked = view.battle.docked_in(carrier.id)
        self._draw_zone(canvas, Rect(left, inside.top + 88, width, 190), "deck", tr("In the hangar"), docked)
        outside = tr("Flying in {square}", square=square_name(carrier.cell))
        self._draw_zone(canvas, Rect(left, inside.top + 286, width, 160), "space", outside, flying)
        self._draw_buttons(canvas, Rect(left, inside.bottom - 40, width, 40))
        words, colour = self._foretold()
        canvas.text(words, (left + width / 2, inside.bottom - 66), 15, colour, "bold", CENTRE, fit=width)
        if (held := self._unit_named(self._drags.held)) and self._dragged_over():
            look = sheet.look_of(view.listing(held), held.side, held.craft)
            sheet.draw_ship(canvas, look, canvas.to_layout(self.app.pointer), 56, 220)

    def _draw_carriers(self, canvas: Canvas, rect: Rect) -> None:
        view = self._battle.view
        ships = carriers(view)
        for ship, box in zip(ships, sheet.cells(rect, len(ships), 52), strict=True):
            control = Control(f"carrier {ship.id}", partial(self._open, ship.id), rect=box)
            widgets.tile(canvas, self.controls, control, chosen=ship.id == self._carrier)
            aboard = sum(unit.craft for unit in view.battle.docked_in(ship.id))
            where = square_name(ship.cell)
            note = tr("{square} · {number} aboard", square=where, number=aboard) if aboard else where
            sheet.row(canvas, box, view, ship, note)

    def _draw_zone(self, canvas: Canvas, rect: Rect, name: str, title: str, units: list[Unit]) -> None:
        view = self._battle.view
        self.controls.add(Control(name, rect=rect))
        kit.plate(canvas, rect, OUTLINE, GLEAM if self._dragged_over() == name else TRACK)
        kit.caption(canvas, title, (rect.left + 12, rect.top + 15))
        if not units:
            canvas.text(tr("No small craft"), rect.center, 14, FAINT, align=CENTRE)
            return
        columns = max(_ABREAST, ceil(len(units) / 2))
        width, height = (
            (rect.width - 16) // columns,
            min(116, (rect.height - 34) // ceil(len(units) / columns)),
        )
        for number, unit in enumerate(units):
            row, column = divmod(number, columns)
            box = Rect(rect.left + 10 + column * width, rect.top + 28 + row * height, width - 4, height - 4)
            control = Control(f"craft {unit.id}", partial(self._pick, unit.id), rect=box)
            widgets.tile(canvas, self.controls, control, chosen=unit.id in self._picked)
            listing, spent = view.listing(unit), unit.turn == "done"
            frame = Rect(box.left + 4, box.top + 4, box.width - 8, box.height - 40)
            sheet.picture(
                canvas, sheet.look_of(listing, unit.side, unit.craft), frame, 2.2, 140 if spent else 255
            )
            canvas.text(
                wording.name(view, unit),
                (box.centerx, box.bottom - 27),
                14,
                BRIGHT,
                "bold",
                CENTRE,
                fit=box.width - 6,
            )
            note = tr("has acted") if spent else wording.points(listing)
            canvas.text(note, (box.centerx, box.bottom - 11), 11, QUIET, align=CENTRE, fit=box.width - 6)

    def _draw_buttons(self, canvas: Canvas, rect: Rect) -> None:
        for number, (name, label) in enumerate(_DEEDS.items()):
            commands = self._commands(name)
            refusals = (wording.why_not(self._battle.view, command) for command in commands)
            why_not = next(filter(None, refusals), "") if commands else tr("Choose some small craft first.")
            box = Rect(rect.left + number * 190, rect.top, 180, rect.height)
            control = Control(
                name, partial(self._carry_out, commands), f"slot_{number + 1}", why_not=why_not, rect=box
            )
            widgets.button(canvas, self.controls, control, tr(label), primary=name == "merge")
            canvas.image(emblem(name), Rect(box.left + 10, box.top + 5, 28, 28), 80 if why_not else 255)
        self.close_button(canvas, rect)

    def _foretold(self) -> tuple[str, Colour]:
        """What letting go would do, or else what merging the chosen squadrons would."""
        view, over = self._battle.view, self._dragged_over()
        command = self._meaning(self._drags.held, over) if over else None
        if not command and len(self._picked) > 1:
            command = order.Merge(tuple(self._picked))
        if not command:
            return (
                tr(
                    "Drag craft in or out, or one docked squadron onto another. "
                    "Or choose them, and press a key."
                ),
                QUIET,
            )
        if why_not := wording.why_not(view, command):
            return why_not, BAD
        if isinstance(merger := forecast(view, command), Merger):
            return _merger(merger), BAD if merger.scrapped else GOOD
        docking = isinstance(command, order.Dock)
        return tr("Docking takes its turn.") if docking else tr("It may still move and attack."), GOOD

    def _dragged_over(self) -> str:
        under = self.controls.at(self.app.canvas.to_layout(self.app.pointer))
        return under.name if under and self._drags.held not in ("", under.name) else ""

    def _unit_named(self, control: str) -> Unit | None:
        kind, _, number = control.partition(" ")
        return self._battle.view.battle.find(int(number)) if kind == "craft" else None

    def _meaning(self, held: str, onto: str) -> order.Command | None:
        unit, other = self._unit_named(held), self._unit_named(onto)
        if not unit or not (other or onto in ("deck", "space")):
            return None
        inward = not other.on_board if other else onto == "deck"
        if unit.on_board:
            return order.Dock(unit.id, self._carrier) if inward else None
        if not inward:
            return order.Launch(unit.id)
        return order.Merge((other.id, unit.id)) if other else None

    def _commands(self, name: str) -> list[order.Command]:
        if name == "merge":
            return [order.Merge(tuple(self._picked))] if self._picked else []
        return [
            order.Dock(unit, self._carrier) if name == "dock" else order.Launch(unit) for unit in self._picked
        ]

    def _open(self, carrier: int) -> None:
        self._carrier, self._picked = carrier, []

    def _pick(self, unit: int) -> None:
        if unit in self._picked:
            self._picked.remove(unit)
        else:
            self._picked.append(unit)

    def _drop(self, held: str, onto: str) -> None:
        if command := self._meaning(held, onto):
            self._carry_out([command])

    def _carry_out(self, commands: list[order.Command]) -> None:
        merger = forecast(self._battle.view, commands[0])
        if isinstance(merger, Merger) and merger.scrapped:
            answers = [
                Answer(tr("Merge and scrap"), partial(self._give, commands)),
                Answer(tr("Cancel"), None, "cancel"),
            ]
            self.app.push(
                Dialog(
                    self.app,
                    tr_n("Scrap {n} fighter?", "Scrap {n} fighters?", merger.scrapped),
                    _merger(merger),
                    answers,
                )
            )
        else:
            self._give(commands)

    def _give(self, commands: list[order.Command]) -> None:
        for command in commands:
            if why_not := wording.why_not(self._battle.view, command):
                self.app.notify(Notice(why_not, bad=True))
                break
            self._battle.give(command)
            self._battle.hurry()
        self._picked = []
        if not self._battle.awaits_orders:
            self.app.pop()


def _merger(merger: Merger) -> str:
    freed = tr_n("{n} command point", "{n} command points", merger.points_freed)
    if not merger.scrapped:
        return tr(
            "Merging gives a squadron of {craft}, scraps nothing and frees {points}.",
            craft=merger.craft,
            points=freed,
        )
    return tr(
        "Merging gives a squadron of {craft}, scraps {scrapped} and frees {points}.",
        craft=merger.craft,
        scrapped=merger.scrapped,
        points=freed,
    )
