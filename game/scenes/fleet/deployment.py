"""Placing the fleet on the home row, in hangars and in reserve."""

from functools import partial

import pygame
from pygame import Rect

from game import ui
from game.render import sound
from game.render.palette import BLUE
from game.rules.core.grid import Cell
from game.rules.fleet import commands as order
from game.rules.fleet.battle import View
from game.rules.fleet.classes import BAYS
from game.rules.fleet.deployment import automatic_deployment
from game.rules.fleet.events import Event
from game.rules.fleet.options import actions
from game.rules.fleet.room import fleet_room
from game.rules.fleet.scenario import opponent, square_name
from game.rules.fleet.unit import Unit
from game.scenes.app import App
from game.scenes.dialog import Answer, Dialog
from game.scenes.fleet import layout, sheet, wording
from game.scenes.fleet.cards import Card, clear_corner
from game.scenes.fleet.status import draw_status
from game.scenes.fleet.table import Table, brackets, outline
from game.scenes.game_scene import GameScene
from game.scenes.session import Session
from game.tiled.model import TiledMap
from game.ui import keys, kit, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.controls import Control, Controls
from game.ui.keys import binding_of
from game.ui.theme import BRIGHT, GLEAM, SIDE_TEXT, side_name
from game.words import tr

_MOST_CARRIERS = 10


class Deployment(GameScene[View, order.Command, Event]):
    """It also fills the moment in which an AI buys and deploys."""

    room = layout.ROOM

    def __init__(self, app: App, session: Session, tiled: TiledMap | None) -> None:
        super().__init__(app, session, Controls(focus="engage"))
        self.table = Table(tiled, self.view, self.room, stretch=True)
        self._chosen: int | None = None

    @property
    def busy(self) -> bool:
        return super().busy or self.table.gliding

    @property
    def _pointed_at(self) -> Unit | None:
        """On the board or in the list."""
        kind, _, number = (self.controls.attended.name if self.controls.attended else "").partition(" ")
        return self.view.battle.find(int(number)) if kind in ("ship", "unit") else None

    def topic(self) -> str:
        unit = self._pointed_at or self.view.battle.find(self._chosen)
        return wording.topic(self.view.listing(unit)) if unit else ""

    def suits(self, view: View) -> bool:
        battle = view.battle
        return (
            battle.stage != "turn"
            and not battle.outcome
            and (battle.stage == "deployment" or battle.turn != view.side)
        )

    def settle(self) -> None:
        self.table.show(self.view)

    def handle(self, event: pygame.Event) -> None:
        super().handle(event)
        right_click = event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_RIGHT
        if right_click or (binding_of(event) == "cancel" and self._chosen):
            self._chosen = None
        elif binding_of(event) == "cancel":
            self.open_menu()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.table.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        view, table = self.view, self.table
        table.draw_sky(canvas)
        for cell in view.battle.scenario.home_row(self.side) if self._chosen else ():
            self._draw_square(canvas, self._chosen or 0, cell)
        table.draw_ships(canvas)
        for unit in () if self._chosen else table.tokens:
            self.controls.add(Control(f"ship {unit}", partial(self._choose, unit), rect=table.berth(unit)))
        if self._chosen in table.tokens:
            brackets(canvas, table.berth(self._chosen), GLEAM, 8, 2)
        enemy = opponent(self.side)
        far = table.square(view.battle.scenario.home_row(enemy)[0]).centery
        kit.chip(
            canvas,
            tr("{side} deploys on this row, unseen", side=side_name(enemy)),
            (table.rect.centerx, far),
            SIDE_TEXT[enemy],
        )
        words = (
            tr("Click a square of your home row.")
            if self._chosen
            else tr("The fleet is drawn up. Click a unit to move it.")
        )
        canvas.text(words, table.rect.center, 18, BRIGHT, "bold", CENTRE, halo=True)
        draw_status(canvas, self.controls, view, (tr("Deployment"), SIDE_TEXT[self.side]))
        for number, bay in enumerate(BAYS):
            rect = Rect(504 + number * 228, 8, 220, 52)
            kit.panel(canvas, rect)
            ui.show(canvas, self.controls, sheet.gauge(bay, fleet_room(view, bay)), rect.inflate(-28, -20))
        self._draw_fleet(canvas, layout.side_panel(canvas))
        self._draw_buttons(canvas)
        if self.app.scene is self and (pointed := self._pointed_at):
            self._draw_card(canvas, pointed)

    def _draw_card(self, canvas: Canvas, unit: Unit) -> None:
        table, card = self.table, Card(self.view, unit)
        if unit.id in table.tokens:
            outline(canvas, BRIGHT, table.berth(unit.id))
        home = [table.square(cell) for cell in self.view.battle.scenario.home_row(self.side)]
        card.draw(
            canvas, clear_corner(layout.stretched(canvas, self.room).inflate(-8, -8), card.size, home, ())
        )

    def _draw_square(self, canvas: Canvas, unit: int, cell: Cell) -> None:
        command, inside = order.Place(unit, cell), self.table.square(cell).inflate(-5, -5).move(1, 1)
        why_not = wording.why_not(self.view, command)
        key = f"slot_{cell[0] + 1}" * (cell[0] < 10)
        lit = self.controls.add(
            Control(square_name(cell), partial(self._order, command), key, why_not=why_not, rect=inside)
        )
        if not why_not:
            canvas.fill(BLUE[2], inside, 60)
            outline(canvas, BRIGHT if lit else BLUE[2], inside, 1 + lit)
        if key:
            kit.key_cap(canvas, keys.label(key), (inside.left + 12, inside.top + 12))

    def _draw_fleet(self, canvas: Canvas, rect: Rect) -> None:
        view = self.view
        units = [unit for unit in view.battle.units if unit.side == self.side]
        kit.panel(
            canvas,
            rect,
            tr("Your fleet"),
            tr("{count} in reserve", count=len(view.battle.reserve(self.side))),
        )
        boxes = sheet.cells(
            Rect(rect.left + 10, rect.top + 42, rect.width - 20, rect.height - 88), len(units)
        )
        for unit, box in zip(units, boxes, strict=True):
            control = Control(f"unit {unit.id}", partial(self._choose, unit.id), rect=box)
            widgets.tile(canvas, self.controls, control, chosen=unit.id == self._chosen)
            sheet.row(canvas, box, view, unit, wording.whereabouts(view, unit))
        stow = recall = tr("Choose a unit first.")
        if chosen := view.battle.find(self._chosen):
            option = actions(view, chosen).get("stow")
            stow = wording.reason(option.why_not) if option else tr("Only small craft can dock.")
            recall = (
                wording.why_not(view, order.Place(chosen.id)) if chosen.in_play else tr("It is in reserve.")
            )
        half = Rect(rect.left + 10, rect.bottom - 40, 141, 30)
        call_back = partial(self._order, order.Place(self._chosen or 0))
        for control, label in (
            (Control("hangar", self._stow, "hangar", why_not=stow, rect=half), tr("To hangar")),
            (
                Control("reserve", call_back, "reserve", why_not=recall, rect=half.move(145, 0)),
                tr("To reserve"),
            ),
        ):
            widgets.button(canvas, self.controls, control, label, size=13)

    def way_out(self, rect: Rect) -> tuple[Control, str]:
        return Control("shipyard", partial(self._order, order.Reconsider()), rect=rect), tr("Shipyard")

    def _draw_buttons(self, canvas: Canvas) -> None:
        small, main = layout.turn_buttons(canvas)
        automatic = Control("automatic", lambda: self._order(automatic_deployment(self.view)), rect=small[1])
        for control, label in (
            self.way_out(small[0]),
            (automatic, tr("Automatic")),
            (Control("menu", self.open_menu, rect=small[2]), tr("Menu")),
        ):
            widgets.button(canvas, self.controls, control, label, size=14)
        why_not = wording.why_not(self.view, order.Ready())
        engage = Control("engage", partial(self._order, order.Ready()), "proceed", why_not=why_not, rect=main)
        widgets.button(canvas, self.controls, engage, tr("Engage"), primary=True, size=24)

    def _choose(self, unit: int) -> None:
        self._chosen = None if unit == self._chosen else unit

    def _stow(self) -> None:
        view = self.view
        answers: list[Answer] = []
        for place in actions(view, view.battle.unit(self._chosen or 0))["stow"].choices[:_MOST_CARRIERS]:
            assert isinstance(place, order.Place) and place.carrier
            ship = view.battle.unit(place.carrier)
            label = f"{len(answers) + 1}. {wording.name(view, ship)} · {square_name(ship.cell)}"
            answers.append(Answer(label, partial(self._order, place)))
        self.app.push(
            Dialog(self.app, tr("Into which hangar?"), "", [*answers, Answer(tr("Cancel"), None, "cancel")])
        )

    def _order(self, command: order.Command) -> None:
        if self.awaits_orders:
            self._chosen = None
            sound.play("signal")
            self.give(command)
            self.hurry()
