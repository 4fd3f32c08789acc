"""Frames while `hard` thinks, against frames while a person does, in the same games at their real pace."""

from collections.abc import Iterator
from itertools import count
from statistics import median
from time import perf_counter, sleep, thread_time
from typing import NamedTuple

import pygame

from game.ai.policy import decided
from game.rules.core.contract import WILD, Decision
from game.scenes.app import App
from game.scenes.game_scene import GameScene
from game.scenes.session import begin
from tools.benchmarks.speed.frames import in_progress
from tools.benchmarks.speed.games import AnyMatch
from tools.benchmarks.speed.timing import Figures, Frame, percentile_99
from tools.benchmarks.speed.window import FRAME_SECONDS, opened, restless

THEATRES = ("ground", "fleet", "sea", "duel")
_FRAMES, _PONDERING_FRAMES = 800, 200


class Milliseconds(NamedTuple):
    clock: float
    """The ratio goes by this, since a frame that waited for the AI would take none of the processor."""
    processor: float


def thinking_vs_quiet(theatres: tuple[str, ...] = THEATRES) -> Figures:
    app = opened()
    app.worker.start()
    figures: dict[str, float] = {}
    for theatre in theatres:
        thinking, quiet = list[Milliseconds](), list[Milliseconds]()
        for seed in count(1):
            _play(app, _against_hard(theatre, seed), thinking, quiet)
            if min(len(thinking), len(quiet)) >= _FRAMES:
                break
        own = _summary("thinking", thinking) | _summary("quiet", quiet)
        figures[theatre] = own["thinking_p99_ms"] / own["quiet_p99_ms"]
        figures |= {f"{theatre}_{key}": value for key, value in own.items()}
    assert app.worker.running
    app.worker.stop()
    app.saver.finish()
    return {"ratio": max(figures[theatre] for theatre in theatres), **figures}


def _against_hard(theatre: str, seed: int) -> AnyMatch:
    match = in_progress(theatre, seed)
    match.seats |= {side: "hard" for side in match.seats if side not in (WILD, *match.people)}
    return match


def _play(app: App, match: AnyMatch, thinking: list[Milliseconds], quiet: list[Milliseconds]) -> None:
    """The person's own orders, and frames in which the screen changes, are in neither list."""
    begin(app, match)
    watching = _watching(app)
    while isinstance(match.pending(), Decision) and min(len(thinking), len(quiet)) < _FRAMES:
        scene = app.scene
        if not isinstance(scene, GameScene):
            app.pop()
        elif report := scene.controls.listed.get("Continue"):  # a duel's waits to be read
            assert report.press
            report.press()
            app.frame(FRAME_SECONDS)
        elif match.waits_for_ai:
            taken = _timed(watching)
            thinking += [taken] * (app.scene is scene)
        elif not scene.awaits_orders:
            scene.hurry()
            app.frame(FRAME_SECONDS)
        elif len(quiet) <= len(thinking):
            quiet += _pondering(app)
        else:
            scene.give(decided(match.advice(match.view(scene.side), "normal")))
            scene.hurry()
            app.frame(FRAME_SECONDS)


def _watching(app: App) -> Frame:
    """The mouse wanders, and the game moves the camera."""
    numbers = count()

    def frame() -> None:
        number = next(numbers)
        pointer = (500 + number * 3 % 900, 400 + number * 2 % 300)
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=pointer, rel=(3, 2), buttons=(0, 0, 0)))
        app.frame(FRAME_SECONDS)

    return frame


def _pondering(app: App) -> Iterator[Milliseconds]:
    """Once the turn has begun and is saved, which would otherwise be the slowest of these frames."""
    frame = restless(app)
    app.saver.finish()
    return (_timed(frame) for _ in range(_PONDERING_FRAMES))


def _timed(frame: Frame) -> Milliseconds:
    clock, processor = perf_counter(), thread_time()
    frame()
    clock, processor = perf_counter() - clock, thread_time() - processor
    sleep(max(0, FRAME_SECONDS - clock))
    return Milliseconds(1000 * clock, 1000 * processor)


def _summary(name: str, times: list[Milliseconds]) -> dict[str, float]:
    clock, processor = zip(*times, strict=True)
    return {
        f"{name}_median_ms": median(clock),
        f"{name}_p99_ms": percentile_99(clock),
        f"{name}_processor_p99_ms": percentile_99(processor),
    }
