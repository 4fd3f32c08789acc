"""A generated sea in the replay viewer."""

import pygame

from game import ui
from game.render.timeline import Timeline
from game.rules.campaign.events import Event
from game.rules.campaign.war import View
from game.scenes.voyage import panels
from game.scenes.voyage.markers import markers
from game.scenes.voyage.sea_map import SeaMap


class RouteReplayView:
    def __init__(self, war: View) -> None:
        self.timeline, self.sea = Timeline(), SeaMap(war)

    def show(self, view: View) -> None:
        self.sea.show(view)

    def play(self, before: View, events: list[Event], after: View) -> None:
        self.sea.show(before)
        self.sea.play(self.timeline, events, after)

    def handle(self, event: pygame.Event) -> None:
        """There is no camera to move."""

    def update(self, seconds: float) -> None:
        self.sea.seconds += seconds

    def draw(self, canvas: ui.Canvas, controls: ui.Controls) -> None:
        self.sea.draw_under_markers(canvas)
        ui.show(canvas, controls, markers(self.sea, canvas.page, lambda _: None))
        self.sea.draw_over_markers(canvas)
        war = self.sea.war
        assert war.company
        party = ui.Panel(panels.party_row(war, war.company, None).grow(), inset=(12, 4)).tall(68)
        ui.show(
            canvas,
            controls,
            panels.frame(war, panels.top_bar(war, None), bool(war.company.party) and party.pad(4, bottom=98)),
        )
