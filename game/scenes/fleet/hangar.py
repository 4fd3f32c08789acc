"""The hangars: docking, launching and merging, by dragging or by keys."""

from functools import partial
from math import ceil

from game import ui
from game.render.fleet.sprites import emblem
from game.render.palette import Colour
from game.rules.core.grid import Cell
from game.rules.fleet import commands as order
from game.rules.fleet.battle import View
from game.rules.fleet.classes import BAYS
from game.rules.fleet.combat.situation import is_scattered
from game.rules.fleet.forecast import forecast
from game.rules.fleet.hangar import Merger
from game.rules.fleet.room import command_points, hangar_room
from game.rules.fleet.scenario import square_name
from game.rules.fleet.unit import Unit
from game.scenes.app import App
from game.scenes.dialog import Answer, Dialog, Popup
from game.scenes.fleet import sheet, wording
from game.scenes.fleet.board_scene import BoardScene
from game.scenes.fleet.unit_list import Entry, UnitList
from game.scenes.saves.background_saver import Notice
from game.ui.dragging import DragControls
from game.ui.input.labels import by_device
from game.ui.theme import BAD, FAINT, GLEAM, GOOD, QUIET, TRACK
from game.words import tr, tr_later, tr_n

_ABREAST, _CRAFT_HEIGHT = 6, 116
_DEEDS = {"dock": tr_later("Dock"), "launch": tr_later("Launch"), "merge": tr_later("Merge")}
_HOW = tr_later("Drag craft in or out, or one docked squadron onto another. Or choose them, and press a key.")


def carriers(view: View) -> list[Unit]:
    return [ship for ship in view.battle.on_board(view.side) if any(map(view.listing(ship).room, BAYS))]


class Hangar(Popup):
    def __init__(self, app: App, battle: BoardScene, near: Cell | None) -> None:
        self._drags = DragControls(self._drop)
        super().__init__(app, self._drags)
        self._battle, view = battle, battle.view
        self._carrier = max(
            carriers(view), key=lambda one: (one.cell == near, len(view.battle.docked_in(one.id)))
        ).id
        self._picked: list[int] = []
        self._over = ""
        """The control that something is being dragged over."""

    @property
    def shows(self) -> object:
        return self._over

    def topic(self) -> str:
        view, attended = self._battle.view, self.controls.attended
        unit = self._battle.unit_named(attended.name if attended else "", "craft") or view.battle.unit(
            self._carrier
        )
        return wording.topic(view.listing(unit))

    def update(self, seconds: float) -> None:
        under = self.controls.at(self.app.canvas.to_layout(self.app.pointer))
        self._over = under.name if under and self._drags.held not in ("", under.name) else ""

    def draw(self, canvas: ui.Canvas) -> None:
        super().draw(canvas)
        if (held := self._battle.unit_named(self._drags.held, "craft")) and self._over:
            look = sheet.look_of(self._battle.view.listing(held), held.side, held.craft)
            sheet.draw_ship(canvas, look, canvas.to_layout(self.app.pointer), 56, 220)

    def content(self) -> ui.Node:
        view = self._battle.view
        carrier, points = view.battle.unit(self._carrier), command_points(view)
        listing, (words, colour) = view.listing(carrier), self._foretold()
        bays = (
            sheet.gauge(bay, hangar_room(view, carrier, bay)).wide(240) for bay in BAYS if listing.room(bay)
        )
        picture = sheet.portrait(listing, view.side, most=2).size(220, 80)
        near = view.battle.at(carrier.cell)
        flying = [one for one in near if one.side == view.side and view.listing(one).rules.bay]
        hangar = ui.Column(
            ui.Row(picture, *bays, gap=30, y=ui.CENTRE),
            self._zone("deck", tr("In the hangar"), view.battle.docked_in(carrier.id)).grow(),
            self._zone("space", tr("Flying in {square}", square=square_name(carrier.cell)), flying).grow(),
            ui.Bold(words, 15, colour).align(ui.CENTRE).pad(y=4),
            self.footer(*(self._deed(*each) for each in enumerate(_DEEDS, 1))).tall(40),
            gap=8,
        )
        ships = UnitList(view, [*map(self._entry, carriers(view))], 52).wide(250)
        note = tr("{used} of {limit} command points in use", used=points.used, limit=points.limit)
        body = ui.Row(ships, hangar.grow(), gap=16)
        return self.panel(tr("Hangars"), body.grow(), note=note).size(1080, 600)

    def _entry(self, ship: Unit) -> Entry:
        aboard = sum(unit.craft for unit in self._battle.view.battle.docked_in(ship.id))
        where = square_name(ship.cell)
        note = tr("{square} · {number} aboard", square=where, number=aboard) if aboard else where
        control = ui.Control(f"carrier {ship.id}", partial(self._open, ship.id))
        return Entry(ship, control, note, chosen=ship.id == self._carrier)

    def _zone(self, name: str, title: str, units: list[Unit]) -> ui.Node:
        craft: ui.Node = ui.Text(tr("No small craft"), 14, FAINT).align(ui.CENTRE)
        if units:
            craft = ui.Grid(map(self._craft, units), max(_ABREAST, ceil(len(units) / 2)), gap=4)
            craft.tall(_CRAFT_HEIGHT * ceil(len(units) / _ABREAST)).align(y=ui.TOP)
        edge = GLEAM if self._over == name else TRACK
        return ui.Plate(ui.Caption(title), craft.grow(), edge=edge, inset=(10, 8)).control(ui.Control(name))

    def _craft(self, unit: Unit) -> ui.Node:
        listing, spent = self._battle.view.listing(unit), unit.turn == "done"
        note: ui.Node = ui.Note(tr("has acted") if spent else wording.points(listing), 11)
        if is_scattered(self._battle.view, unit):
            note = ui.Row(ui.Image(emblem("scattered"), 14), ui.Text(tr("scattered"), 11, BAD), gap=3)
        return ui.Tile(
            ui.Control(f"craft {unit.id}", partial(self._pick, unit.id)),
            sheet.portrait(listing, unit.side, unit.craft, most=2.2, alpha=140 if spent else 255).grow(),
            ui.Bold(wording.called(listing, unit.craft)).align(ui.CENTRE),
            note.align(ui.CENTRE),
            chosen=unit.id in self._picked,
            inset=(4, 3),
        )

    def _deed(self, number: int, name: str) -> ui.Node:
        commands = self._commands(name)
        refusals = (wording.why_not(self._battle.view, command) for command in commands)
        why_not = next(filter(None, refusals), "") if commands else tr("Choose some small craft first.")
        control = ui.Control(name, partial(self._carry_out, commands), f"slot_{number}", why_not=why_not)
        face = ui.Row(ui.Image(emblem(name), 28), ui.Bold(tr(_DEEDS[name]), 16).align(ui.CENTRE).grow())
        return ui.Button(control, face.pad(left=7), primary=name == "merge").wide(180)

    def _foretold(self) -> tuple[str, Colour]:
        """What letting go would do, or else what merging the chosen squadrons would."""
        view, over = self._battle.view, self._over
        command = self._meaning(self._drags.held, over) if over else None
        if not command and len(self._picked) > 1:
            command = order.Merge(tuple(self._picked))
        here = view.battle.unit(self._carrier).cell
        if not command and any(
            one.in_play and (one.side, one.cell) == (view.side, here) and is_scattered(view, one)
            for one in view.battle.units
        ):
            return tr("Docking forms a scattered squadron anew. Merging two frees points."), GLEAM
        if not command:
            return by_device(tr(_HOW), tr("Choose small craft, and then Dock, Launch or Merge.")), QUIET
        if why_not := wording.why_not(view, command):
            return why_not, BAD
        if isinstance(merger := forecast(view, command), Merger):
            return _merger(merger), BAD if merger.scrapped else GOOD
        docking = isinstance(command, order.Dock)
        return tr("Docking takes its turn.") if docking else tr("It may still move and attack."), GOOD

    def _meaning(self, held: str, onto: str) -> order.Command | None:
        unit, other = self._battle.unit_named(held, "craft"), self._battle.unit_named(onto, "craft")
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
            title = tr_n("Scrap {n} fighter?", "Scrap {n} fighters?", merger.scrapped)
            scrap = Answer(tr("Merge and scrap"), partial(self._give, commands))
            self.app.push(
                Dialog(self.app, title, _merger(merger), [scrap, Answer(tr("Cancel"), None, "cancel")])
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
            "Merging forms a fresh squadron of {craft}, scraps nothing and frees {points}.",
            craft=merger.craft,
            points=freed,
        )
    return tr(
        "Merging forms a fresh squadron of {craft}, scraps {scrapped} and frees {points}.",
        craft=merger.craft,
        scrapped=merger.scrapped,
        points=freed,
    )
