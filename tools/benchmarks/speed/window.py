"""The real game in a window, with a player who never keeps still."""

import gc
from collections.abc import Iterator
from itertools import count

import pygame

from game.render.camera import Camera
from game.scenes.app import App
from game.scenes.session import begin
from game.scenes.start import new_app
from tools.benchmarks.speed.games import AnyMatch
from tools.benchmarks.speed.timing import Frame

SIZE, SIZE_4K = (1920, 1080), (3840, 2160)
FRAME_SECONDS = 1 / 60
SCROLL = 3
"""Pixels of the world in a frame."""
SPAN = 816
"""Half the width of a shipped battlefield."""


def opened(match: AnyMatch | None = None, size: tuple[int, int] = SIZE) -> App:
    app = new_app(size)
    if match:
        begin(app, match)
    gc.freeze()  # as the game does
    return app


def sweep(span: float) -> Iterator[float]:
    """How far from the middle, scrolling to and fro over a span."""
    return (abs((frame * SCROLL + span / 2) % (2 * span) - span) - span / 2 for frame in count())


def restless(app: App, span: float = SPAN) -> Frame:
    """The mouse wanders over the field, and the camera sweeps to and fro about where the game has put it."""
    for _ in range(3):
        app.frame(1)
    camera: Camera | None = getattr(getattr(app.scene, "board", None), "camera", None)  # a fleet's has none
    x, y = camera.centre if camera else (0, 0)
    if camera:  # it must not come to rest at an edge, where a frame has less to do
        span = min(span, camera.bounds.width)
        x = min(max(x, camera.bounds.left + span / 2), camera.bounds.right - span / 2)
    numbers, offsets = count(), sweep(span)
    times = app.canvas.screen.width // SIZE[0]  # it goes over the same things in a larger window

    def frame() -> None:
        number = next(numbers)
        pointer = (times * (500 + number * 3 % 900), times * (400 + number * 2 % 300))
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=pointer, rel=(3, 2), buttons=(0, 0, 0)))
        if camera:
            camera.jump_to((x + next(offsets), y))
        app.frame(FRAME_SECONDS)

    return frame
