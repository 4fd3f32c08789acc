"""The measures by name, and how one is taken."""

import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from typing import NamedTuple

from tools.benchmarks.speed.timing import Figures


class Measure(NamedTuple):
    module: str
    """In `speed`. It has a function of the measure's name."""
    at_most: float | None = None
    """For a ratio, which its figures then give as `ratio`."""


MEASURES = {
    "map_vs_pyscroll": Measure("drawing", 0.6),
    "frame_vs_naive": Measure("drawing", 0.7),
    "large_vs_small": Measure("drawing", 1.3),
    "weather_vs_plain": Measure("drawing", 1.3),
    "blast_vs_naive": Measure("drawing", 1.0),
    "start_vs_bare": Measure("start", 1.6),
    "change_vs_frame": Measure("changes", 5.0),
    "ai_vs_wesnoth": Measure("thinking", 0.7),
    "sea_ai_growth": Measure("thinking", 15.0),
    "frame_4k_in_blits": Measure("frames", 3.0),
    "thinking_vs_quiet": Measure("turn_frames", 1.5),
    "hard_slowest_turn": Measure("thinking"),
    "ai_growth": Measure("thinking"),
    "memory": Measure("memory"),
}


def take(name: str) -> Figures:
    figures: Figures = getattr(import_module(f"tools.benchmarks.speed.{MEASURES[name].module}"), name)()
    return {key: None if value is None else round(value, 3) for key, value in figures.items()}


def take_apart(name: str) -> Figures:
    """In a process and a home of its own, so that no measure finds another's caches, saves or mods."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["STARKEEL_HOME"] = home
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            return pool.submit(take, name).result()
