"""A gauntlet in the replay viewer: the road between duels, and each duel as a quick one."""

import pygame

from game import ui
from game.render.timeline import Timeline
from game.rules.duel import events as duel
from game.rules.gauntlet.events import Event, RewardTaken
from game.rules.gauntlet.run import View
from game.scenes.backdrop import backdrop
from game.scenes.duel.replay_view import DuelReplayView
from game.scenes.gauntlet import panels
from game.scenes.gauntlet.offers import offers_panel
from game.ui.panel_cache import PanelCache

_PAUSE = 2.0
"""On the road and at the end of a duel, in seconds."""


class GauntletReplayView:
    def __init__(self, view: View) -> None:
        self._view, self._duel = view, DuelReplayView(view)
        self._taken: RewardTaken | None = None
        self._panel_cache = PanelCache()

    @property
    def timeline(self) -> Timeline:
        return self._duel.timeline

    def show(self, view: View) -> None:
        if view.scenario != self._view.scenario:
            self._duel = DuelReplayView(view)
        self._view, self._taken = view, None
        self._duel.show(view)

    def play(self, before: View, events: list[Event], after: View) -> None:
        self.show(before)
        if before.run.phase == "duel":
            self._duel.play(before, [event for event in events if isinstance(event, duel.Event)], after)
        else:
            self._taken = next((event for event in events if isinstance(event, RewardTaken)), None)
        if before.run.phase != "duel" or after.run.phase != "duel":
            self.timeline.at(self.timeline.free_at + _PAUSE, lambda: None)

    def handle(self, event: pygame.Event) -> None:
        self._duel.handle(event)

    def update(self, seconds: float) -> None:
        self._duel.update(seconds)

    def draw(self, canvas: ui.Canvas, controls: ui.Controls) -> None:
        if self._view.run.phase == "duel":
            self._duel.draw(canvas, controls)
            return
        backdrop(canvas, dim=True)
        self._panel_cache.draw(
            canvas,
            controls,
            "road",
            lambda: ui.show(canvas, controls, self._road(), canvas.page),
            (self._view.run, self._taken),
        )

    def _road(self) -> ui.Node:
        view, at = self._view, self._view.run.number - 1
        if view.run.phase != "reward":
            return panels.page(panels.road_panel(view, view.run.beaten), panels.hold_panel(view))
        offers = offers_panel(view, self._taken.reward if self._taken else None, lambda reward: None)
        middle = ui.Row(offers.grow(), panels.foe_panel(view, at), gap=6)
        return panels.page(panels.road_panel(view, at), middle.tall(344))
