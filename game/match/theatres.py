"""The theatres by name. Each is imported when it is first played."""

from importlib import import_module
from typing import Any

from game.match.staging import Staging

THEATRES = (
    "ground",
    "fleet",
    "sea",
    "duel",
    "campaign",
)  # fmt: skip


def staging_of(theatre: str) -> Staging[Any, Any, Any, Any]:
    if theatre not in THEATRES:
        raise KeyError(theatre)
    staging: Staging[Any, Any, Any, Any] = import_module(f"game.match.{theatre}").STAGING
    return staging
