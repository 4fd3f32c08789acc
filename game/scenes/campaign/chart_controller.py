"""Turns what the player points at into a landing, a sortie or an order to the fleet in orbit."""

from functools import partial

from game.render import sound
from game.rules.campaign import commands as order
from game.rules.campaign import theatre
from game.rules.campaign.sky import aim_strike
from game.rules.core.grid import Cell
from game.rules.core.refusal import Refusal
from game.rules.sea.commands import Command, Disband
from game.rules.sea.events import Event
from game.rules.sea.fog import visible_cells
from game.rules.sea.towns.town import Town
from game.rules.sea.world import Unit, View
from game.scenes.campaign import wording
from game.scenes.campaign.campaign_scene import CampaignScene
from game.scenes.campaign.company import Port
from game.scenes.cursor import Cursor
from game.scenes.parts.cycle import next_after
from game.scenes.sea.chart.board import Board
from game.scenes.sea.orders.controller import ChartController
from game.scenes.sea.orders.selection import ChartSelection

Sighting = type[order.Scan | order.OrbitalStrike]


class CampaignController(ChartController):
    """A click may also be for the fleet in orbit, and a port has the company's quarters."""

    def __init__(
        self,
        scene: CampaignScene[View, Command, Event],
        selection: ChartSelection,
        board: Board,
        cursor: Cursor,
    ) -> None:
        super().__init__(scene, selection, board, cursor)
        self._scene = scene
        self.sighting: Sighting | None = None

    def why_not(self, command: Command) -> str:
        if isinstance(command, Disband):
            return wording.refused(theatre.check(self._scene.war, order.OnChart(command)))
        return super().why_not(command)

    def sight(self, sighting: Sighting) -> None:
        wanted = None if self.sighting is sighting else sighting
        self.choose(None)
        self.sighting = wanted

    def find_target(self) -> None:
        """The next cell that can be struck, those with units first."""
        war, world = self._scene.war, self.selection.view.world
        cells = [
            cell
            for cell in visible_cells(self.selection.view)
            if not isinstance(aim_strike(war, cell), Refusal)
        ]
        cells.sort(key=lambda cell: (not world.units_at(cell), cell))
        if cells:
            self.cursor.put(next_after(self.cursor.cell, cells))
        else:
            sound.play("refuse")

    def choose(self, unit: Unit | None) -> None:
        self.sighting = None
        super().choose(unit)

    def confirm(self, cell: Cell) -> None:
        if self.sighting:
            self.sortie(self.sighting(cell))
        else:
            super().confirm(cell)

    def cancel(self, *, menu: bool) -> None:
        if self.sighting:
            self.sighting = None
        else:
            super().cancel(menu=menu)

    def open_subscreen(self, town: Town | None, tab: str = "") -> None:
        sound.play("bell" if town else "page")
        self.app.push(Port(self._scene, self.selection.chosen, town.id if town else None, tab, self.govern))

    def sortie(self, command: order.Sortie) -> None:
        """An act of war against a faction at peace is asked about first."""
        why = theatre.check(self._scene.war, command)
        if why and why.code == "at_peace":
            self.ask_about_war(int(why.details["side"]), partial(self._set_out, command))
        elif why:
            sound.play("refuse")
        else:
            self._set_out(command)

    def _set_out(self, command: order.Sortie) -> None:
        self.sighting = None
        self._scene.order(command)
