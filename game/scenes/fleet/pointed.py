"""The forecast and the card of the unit at the cursor."""

from pygame import Rect

from game import ui
from game.rules.fleet.forecast import FireForecast, fire_forecast
from game.rules.fleet.unit import Unit
from game.scenes.fleet import layout
from game.scenes.fleet.board_scene import BoardScene
from game.scenes.fleet.cards import clear_corner, show_card, unit_card
from game.scenes.fleet.outlook import dangers
from game.scenes.fleet.pointing import Spot, meaning, strike_on
from game.scenes.fleet.selection import FleetSelection
from game.ui.input.labels import by_device, mention
from game.ui.theme import OUTLINE
from game.words import tr


class Pointed:
    def __init__(self, scene: BoardScene) -> None:
        self._scene = scene
        self._cached: tuple[FleetSelection, Spot, FireForecast] | None = None

    def forecast(self, selection: FleetSelection, spot: Spot | None) -> FireForecast:
        """Of a click on the spot if that would fire, and otherwise of the main button."""
        if not (spot and spot.unit):
            return selection.forecast
        if not self._cached or self._cached[:2] != (selection, spot):
            forecast = selection.forecast
            if meaning(selection, spot) == "fire":
                forecast = fire_forecast(selection.view, selection.fire_at(spot.unit))
            elif strike := strike_on(selection, spot):
                forecast = fire_forecast(strike.there, strike.fire)
            self._cached = selection, spot, forecast
        return self._cached[2]

    def draw_card(self, canvas: ui.Canvas, selection: FleetSelection, spot: Spot, panel: Rect) -> None:
        """In a corner of the board. If it would hide ships there, over the panel, unless that is in use."""
        scene, table, unit = self._scene, self._scene.table, spot.unit
        if not unit or unit == selection.single:  # the panel has that one
            return
        vital = [table.square(cell) for cell in {spot.cell, *(one.cell for one in selection.units)}]
        busy = [table.berth(one) for one in table.tokens]
        pointed_at = panel.collidepoint(canvas.to_layout(scene.app.pointer))
        in_use = selection.aiming or scene.controls.browsing or pointed_at

        def place(size: tuple[int, int]) -> Rect:
            corner = clear_corner(layout.stretched(canvas, scene.room), vital, busy, size)
            if in_use or corner.collidelist(busy) < 0:
                return corner
            canvas.fill(OUTLINE, panel, 150)
            return corner.move_to(midbottom=panel.midbottom)

        def draw() -> None:
            show_card(canvas, self._card(selection, spot, unit), place)

        scene.draw_cached(canvas, "card", draw, (selection, spot, vital, in_use))

    def _card(self, selection: FleetSelection, spot: Spot, unit: Unit) -> ui.Node:
        act = by_device(tr("Click or {key}", key=mention("confirm")), mention("confirm"))
        if strike := strike_on(selection, spot):
            hint = tr("{act}: small craft fly here and fire", act=act)
            warnings = [words for words, _ in dangers(selection.view, strike.there, strike.move)]
            return unit_card(strike.there, unit, self.forecast(selection, spot), hint, warnings)
        if meaning(selection, spot) != "fire":
            return unit_card(selection.view, unit)
        hint = tr("{act}: all fire at this", act=act)
        if selection.aiming:
            hint = tr("{act}: aim this weapon here", act=act)
        return unit_card(selection.view, unit, self.forecast(selection, spot), hint)
