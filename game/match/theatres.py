"""The theatres by name. Each is imported when it is first played."""

from importlib import import_module
from typing import Any

from game.match.spec import TheatreSpec

THEATRES = (
    "ground",
    "fleet",
    "sea",
    "duel",
    "campaign",
    "gauntlet",
)  # fmt: skip


def spec_of(theatre: str) -> TheatreSpec[Any, Any, Any, Any]:
    if theatre not in THEATRES:
        raise KeyError(theatre)
    spec: TheatreSpec[Any, Any, Any, Any] = import_module(f"game.match.{theatre}").SPEC
    return spec
