"""Placing the fleet on the home row, in hangars and in reserve."""

from functools import partial

import pygame

from game import ui
from game.render import sound
from game.render.palette import BLUE
from game.rules.core.grid import Cell
from game.rules.fleet import commands as order
from game.rules.fleet.battle import View
from game.rules.fleet.classes import BAYS
from game.rules.fleet.deployment import automatic_deployment
from game.rules.fleet.options import actions
from game.rules.fleet.room import fleet_room
from game.rules.fleet.scenario import opponent, square_name
from game.rules.fleet.unit import Unit
from game.scenes.app import App
from game.scenes.dialog import Answer, Dialog
from game.scenes.fleet import guidance, layout, wording
from game.scenes.fleet.board_scene import BoardScene
from game.scenes.fleet.cards import clear_corner, show_card, unit_card
from game.scenes.fleet.commanders import commander_tile
from game.scenes.fleet.status import gauge_panel, status_strip
from game.scenes.fleet.strokes import brackets, outline
from game.scenes.fleet.unit_list import Entry, UnitList
from game.scenes.parts.corner import corner
from game.scenes.parts.prompts import hints
from game.scenes.session import Session
from game.tiled.model import TiledMap
from game.ui import shapes
from game.ui.input import labels
from game.ui.input.actions import action_of
from game.ui.theme import ACCENT, BRIGHT, GLEAM, SIDE_TEXT, side_name
from game.words import tr

_MOST_CARRIERS = 10


class Deployment(BoardScene):
    """It also fills the moment in which an AI buys and deploys."""

    def __init__(self, app: App, session: Session, tiled: TiledMap | None) -> None:
        super().__init__(app, session, tiled, ui.Controls(focus="engage"))
        self._chosen: int | None = None

    @property
    def _pointed_at(self) -> Unit | None:
        """On the board or in the list."""
        attended = self.controls.attended
        return self.unit_named(attended.name, "ship", "unit") if attended else None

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

    def handle(self, event: pygame.Event) -> None:
        super().handle(event)
        right_click = event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_RIGHT
        if right_click or (action_of(event) == "cancel" and self._chosen):
            self._chosen = None
        elif action_of(event) == "cancel":
            self.open_menu()

    def draw(self, canvas: ui.Canvas) -> None:
        view, table = self.view, self.table
        table.draw_sky(canvas)
        for cell in view.battle.scenario.home_row(self.side) if self._chosen else ():
            self._draw_square(canvas, self._chosen or 0, cell)
        table.draw_ships(canvas)
        for unit in () if self._chosen else table.tokens:
            self.controls.add(ui.Control(f"ship {unit}", partial(self._choose, unit)).at(table.berth(unit)))
        if self._chosen in table.tokens:
            brackets(canvas, table.berth(self._chosen), GLEAM, 8, 2)
        enemy = opponent(self.side)
        far = table.square(view.battle.scenario.home_row(enemy)[0]).top + 14
        unseen = tr("{side} deploys on this row, unseen", side=side_name(enemy))
        shapes.chip(canvas, unseen, (table.rect.centerx, far), SIDE_TEXT[enemy])
        words = tr("The fleet is drawn up. Choose a unit to move it.")
        if self._chosen:
            words = tr("Choose a square of your home row.")
        pointed_square = table.cell_at(canvas.to_layout(self.app.pointer))
        lines = (pointed_square and guidance.about_square(view, pointed_square)) or [[(words, ACCENT)]]
        ui.show(canvas, self.controls, hints(*lines).pad(bottom=2), layout.foot(canvas, self.room))
        self.show_cached(canvas, "panels", self._panels, self._chosen)
        if self.app.scene is self and (pointed := self._pointed_at):
            self._draw_card(canvas, pointed)

    def _draw_card(self, canvas: ui.Canvas, unit: Unit) -> None:
        if unit.id in self.table.tokens:
            outline(canvas, BRIGHT, self.table.berth(unit.id))
        home = [self.table.square(cell) for cell in self.view.battle.scenario.home_row(self.side)]
        place = partial(clear_corner, layout.stretched(canvas, self.room), home, ())
        self.draw_cached(
            canvas, "card", lambda: show_card(canvas, unit_card(self.view, unit), place), unit, home
        )

    def _draw_square(self, canvas: ui.Canvas, unit: int, cell: Cell) -> None:
        command, inside = order.Place(unit, cell), self.table.inside(cell)
        why_not, key = wording.why_not(self.view, command), f"slot_{cell[0] + 1}" * (cell[0] < 10)
        control = ui.Control(square_name(cell), partial(self._order, command), key, why_not=why_not)
        lit = self.controls.add(control.at(inside))
        if not why_not:
            canvas.fill(BLUE[2], inside, 60)
            outline(canvas, BRIGHT if lit else BLUE[2], inside, 1 + lit)
        if key:
            shapes.key_cap(canvas, labels.label(key), (inside.left + 12, inside.top + 12))

    def _panels(self) -> ui.Node:
        view, ready = self.view, order.Ready()
        bays = (gauge_panel(bay, fleet_room(view, bay)).wide(220) for bay in BAYS)
        status = status_strip(view, (tr("Deployment"), SIDE_TEXT[self.side]), *bays)
        automatic = ui.Control("automatic", lambda: self._order(automatic_deployment(view)))
        small = self.way_out(), ui.Button(automatic, tr("Automatic"), 14), self.menu_button()
        engage = ui.Control(
            "engage", partial(self._order, ready), "proceed", why_not=wording.why_not(view, ready)
        )
        return layout.round_the_board(status, self._fleet(), corner(engage, tr("Engage"), *small))

    def _fleet(self) -> ui.Node:
        view = self.view
        units = UnitList(view, [self._entry(unit) for unit in view.battle.units if unit.side == self.side])
        recall = order.Place(self._chosen or 0)
        no_hangar = no_recall = tr("Choose a unit first.")
        if chosen := view.battle.find(self._chosen):
            option = actions(view, chosen).get("stow")
            no_hangar = wording.refused(option.why_not) if option else tr("Only small craft can dock.")
            no_recall = wording.why_not(view, recall) if chosen.in_play else tr("It is in reserve.")
        hangar = ui.Control("hangar", self._stow, "hangar", why_not=no_hangar)
        reserve = ui.Control("reserve", partial(self._order, recall), "reserve", why_not=no_recall)
        buttons = ui.Button(hangar, tr("To hangar"), 13), ui.Button(reserve, tr("To reserve"), 13)
        note = tr("{count} in reserve", count=len(view.battle.reserve(self.side)))
        row = ui.Row(*buttons, gap=4, even=True).tall(30)
        return layout.side_panel(
            tr("Your fleet"), units.grow(), row, commander_tile(self.app, view, self._order), note=note
        )

    def _entry(self, unit: Unit) -> Entry:
        control = ui.Control(f"unit {unit.id}", partial(self._choose, unit.id))
        return Entry(unit, control, wording.whereabouts(self.view, unit), chosen=unit.id == self._chosen)

    def way_out(self) -> ui.Node:
        return ui.Button(ui.Control("shipyard", partial(self._order, order.Reconsider())), tr("Shipyard"), 14)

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
