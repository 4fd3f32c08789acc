"""Draws changed ground out of sight, a little in each frame, so that a blast drops none."""

from collections import deque
from collections.abc import Callable
from itertools import chain
from typing import NamedTuple

from pygame import Rect

from game.render.chunk import Chunk, ChunkKey, chunk_area, chunks_over
from game.render.chunks import LOOK_AHEAD_MILLISECONDS, Chunks
from game.render.ground.scenery import Scenery, Survey
from game.render.steps import Steps
from game.rules.core.grid import Cell
from game.rules.ground.terrain.field import Plot

LATEST_MILLISECONDS = 600
"""A change that is this overdue is shown, whatever that costs."""


class Change(NamedTuple):
    cell: Cell
    plot: Plot
    due: int
    """In milliseconds."""


class BackgroundRedraw:
    """Works on the changes that are due next. Meanwhile picture, picking and hiding go by the old surveys."""

    def __init__(self, scenery: Scenery, chunks: Chunks, shown: Callable[[Rect], object]) -> None:
        """`shown` hears of each area as its change takes effect."""
        self._scenery, self._chunks, self._shown = scenery, chunks, shown
        self._waiting: deque[Change] = deque()
        self._due: int | None = None
        self._areas: list[Rect] = []
        self._surveying: dict[ChunkKey, Steps | None] = {}
        """With None for a chunk that is not drawn, and need only be forgotten."""
        self._renewed: dict[ChunkKey, tuple[Survey, Chunk]] = {}

    @property
    def is_idle(self) -> bool:
        return self._due is None and not self._waiting

    def expect(self, change: Change) -> None:
        self._waiting.append(change)

    def steps(self, now: int) -> Steps:
        if self._due is None and self._waiting:
            cell, _, due = self._waiting[0]
            # Ground that has never been surveyed would show the change too soon, so that comes first.
            for key in self._scenery.unsurveyed_round(cell) if due > now else ():
                yield from self._chunks.preparing(key)
            self._due = due
        if self._due is None:
            return
        while self._has_more(self._due):
            self._take_in(self._waiting.popleft())
            yield None
        yield from chain(*filter(None, self._surveying.values()))
        for moment in (max(now, self._due), max(now, self._due) + LOOK_AHEAD_MILLISECONDS):
            for _, chunk in self._renewed.values():
                yield from chunk.drawing(moment)

    def show_what_is_ready(self, now: int) -> None:
        if self._due is None or now < self._due:
            return
        if now > self._due + LATEST_MILLISECONDS:
            self.show_all(until=now)
        elif not self._has_more(self._due) and self._is_drawn(now):
            self.show_all(until=self._due)

    def show_all(self, until: float = float("inf")) -> None:
        """What is not ready is left for the next frame to draw."""
        while self._has_more(until):
            self._take_in(self._waiting.popleft())
        for key in self._surveying:
            if key in self._renewed:
                self._scenery.surveys[key], chunk = self._renewed[key]
                self._chunks.replace(key, chunk)
            else:
                self._scenery.surveys.forget(key)
                self._chunks.redraw(chunk_area(key))
        for area in self._areas:
            self._shown(area)
        self._due, self._areas, self._surveying, self._renewed = None, [], {}, {}

    def start_again(self) -> None:
        """What has been drawn so far is of the wrong zoom or cutaway."""
        self._renewed.clear()
        self._surveying = {key: steps and self._renewing(key) for key, steps in self._surveying.items()}

    def _has_more(self, until: float) -> bool:
        return bool(self._waiting) and self._waiting[0].due <= until

    def _is_drawn(self, now: int) -> bool:
        begun = (key for key, steps in self._surveying.items() if steps)
        return all(key in self._renewed and self._renewed[key][1].is_drawn(now) for key in begun)

    def _take_in(self, change: Change) -> None:
        if change.plot == self._scenery.plot(change.cell):
            return
        area = self._scenery.change(change.cell, change.plot)
        touching = area.collidelist(self._areas)
        self._areas.append(area if touching < 0 else area.union(self._areas.pop(touching)))
        for key in chunks_over(area):
            self._renewed.pop(key, None)
            self._surveying[key] = self._renewing(key) if key in self._chunks else None

    def _renewing(self, key: ChunkKey) -> Steps:
        def deliver(survey: Survey) -> None:
            self._renewed[key] = survey, self._chunks.made_of(key, survey.pieces)

        return self._scenery.surveying(key, deliver)
