"""A campaign in the replay viewer: whichever theatre the war is in."""

from contextlib import AbstractContextManager, nullcontext
from typing import Any

import pygame

from game.render.timeline import Timeline
from game.rules.campaign.events import Answered, Event
from game.rules.campaign.war import View
from game.scenes.app import App
from game.scenes.backdrop import backdrop
from game.scenes.campaign.boards import battle_info, chart_info
from game.scenes.campaign.landmarks import draw_landmarks
from game.scenes.campaign.match_adapter import BOUT, CHART, FIELD, ORBIT, Part
from game.scenes.campaign.replayed_choice import READING_SECONDS, choice_panel
from game.scenes.campaign.side_names import in_battle, side_names
from game.scenes.sea.replay_view import SeaReplayView
from game.scenes.theatres import ReplayView, flow_of
from game.scenes.voyage.replay_view import RouteReplayView
from game.ui.canvas import CENTRE, Canvas
from game.ui.controls import Controls
from game.ui.layout.node import show
from game.ui.theme import HEADING, OUTLINE, renumbered, side_name
from game.words import tr

_PARTS = FIELD, ORBIT, BOUT, CHART


class CampaignReplayView:
    def __init__(self, app: App, war: View) -> None:
        self._app, self._war, self._between = app, war, Timeline()
        self._key: object = None
        self.inner: ReplayView | None = None
        self._route: RouteReplayView | None = None
        """It is kept through a sea's battles."""
        self._answer = ""
        """To the choice that is shown."""

    @property
    def timeline(self) -> Timeline:
        return self.inner.timeline if self.inner else self._between

    def show(self, view: View) -> None:
        self._war, self._answer, part = view, "", _part_of(view)
        with _inner_names(view):
            if _theatre_key(view) != self._key:
                self._key, self.inner = (
                    _theatre_key(view),
                    self._inner_view(part, view) if part else self._sea(view),
                )
            if self.inner:
                self.inner.show(part.view(view) if part else view)

    def play(self, before: View, events: list[Event], after: View) -> None:
        if _theatre_key(before) != self._key:  # the viewer passes over steps in which nothing is seen
            self.show(before)
        part = _part_of(before)
        if answered := next((one for one in events if isinstance(one, Answered)), None):
            self._war, self._answer = before, answered.decided.answer
            self.timeline.during(self.timeline.free_at, READING_SECONDS, lambda _: None)
        if self.inner and not part:
            self.inner.play(before, events, after)
        elif self.inner and part and part.view(after) and (own := part.unwrap(events)):
            with _inner_names(before):
                self.inner.play(part.view(before), own, part.view(after))

    def handle(self, event: pygame.Event) -> None:
        if self.inner:
            self.inner.handle(event)

    def update(self, seconds: float) -> None:
        if self.inner:
            self.inner.update(seconds)

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        if self.inner:
            with _inner_names(self._war):
                self.inner.draw(canvas, controls)
        else:
            backdrop(canvas, dim=True)
        if self._war.page and self._war.page.choice:
            canvas.fill(OUTLINE, canvas.area, 150)
            show(canvas, controls, choice_panel(self._war, self._answer))
        elif not self.inner:
            title = tr(self._war.progress.chapter.title)
            canvas.text(title, canvas.area.center, 54, HEADING, "title", CENTRE, halo=True, fit=1100)

    def _sea(self, war: View) -> ReplayView | None:
        if not (crossing := war.progress.crossing):
            return None
        if not self._route or self._route.sea.crossing != crossing:
            self._route = RouteReplayView(war)
        return self._route

    def _inner_view(self, part: Part, war: View) -> ReplayView:
        info = chart_info(war) if part is CHART else battle_info(war)
        inner = flow_of(part.theatre).replay_view(self._app, info, part.view(war))
        if isinstance(inner, SeaReplayView):
            board = inner.board
            board.landmarks = lambda canvas: draw_landmarks(canvas, board, self._war)
        return inner


def _inner_names(war: View) -> AbstractContextManager[None]:
    if not war.fight or _part_of(war) is CHART:
        return nullcontext()
    typed = (side for side in war.fight.sides if side_name(side) != side_names(war).get(side))
    return renumbered({side: war.fight.inner(side) for side in typed}, in_battle(war))


def _part_of(war: View) -> Part | None:
    return next((part for part in _PARTS if part.view(war)), None)


def _theatre_key(war: View) -> tuple[Any, ...]:
    """What one picture lasts for. Reinforcements need a new one, whose log knows them."""
    cast = len(war.field.battle.units) if war.field else 0
    return _part_of(war), war.progress.chapter_id, war.fight and war.fight.battle, cast
