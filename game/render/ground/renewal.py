"""Draws changed ground out of sight, a little in each frame, so that a blast drops none."""

from itertools import chain

from pygame import Rect

from game.render.chunks import (
    LOOK_AHEAD_MILLISECONDS,
    Chunk,
    ChunkKey,
    Chunks,
    Steps,
    chunk_area,
    chunks_over,
)
from game.render.ground.scenery import Scenery, Survey


class Renewal:
    """Until it takes effect, the picture, picking and hiding all go on by the old surveys."""

    def __init__(self, scenery: Scenery, chunks: Chunks) -> None:
        self._scenery, self._chunks = scenery, chunks
        self._keys: set[ChunkKey] = set()
        self._areas: list[Rect] = []
        self._surveying: dict[ChunkKey, Steps] = {}
        self._renewed: dict[ChunkKey, tuple[Survey, Chunk]] = {}

    def add(self, area: Rect) -> None:
        touching = area.collidelist(self._areas)
        self._areas.append(area if touching < 0 else area.union(self._areas.pop(touching)))
        for key in chunks_over(area):
            self._keys.add(key)
            self._renewed.pop(key, None)
            if key in self._chunks or key in self._surveying:
                self._surveying[key] = self._renewing(key)

    def steps(self, milliseconds: int) -> Steps:
        return chain(*self._surveying.values(), self._drawing(milliseconds))

    def is_ready(self, milliseconds: int) -> bool:
        surveyed = len(self._renewed) == len(self._surveying)
        return surveyed and all(chunk.is_drawn(milliseconds) for _, chunk in self._renewed.values())

    def take_effect(self) -> list[Rect]:
        """What is not ready is left for the next frame to draw. Returns the areas that have changed."""
        for key in self._keys:
            if key in self._renewed:
                self._scenery.surveys[key], chunk = self._renewed[key]
                self._chunks.replace(key, chunk)
            else:
                self._scenery.surveys.forget(key)
                self._chunks.redraw(chunk_area(key))
        return self._areas

    def _renewing(self, key: ChunkKey) -> Steps:
        def deliver(survey: Survey) -> None:
            self._renewed[key] = survey, self._chunks.made_of(key, survey.pieces)

        return self._scenery.surveying(key, deliver)

    def _drawing(self, milliseconds: int) -> Steps:
        for moment in (milliseconds + LOOK_AHEAD_MILLISECONDS, milliseconds):
            for _, chunk in self._renewed.values():
                yield from chunk.drawing(moment)
