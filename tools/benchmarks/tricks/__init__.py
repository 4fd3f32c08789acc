"""The cheap tricks that players try, as bots on the public API. Each theatre names its own in `TRICKS`."""

from collections.abc import Callable
from typing import Any

from game.api import Game

Data = dict[str, Any]
Cell = list[int]
Trick = Callable[[Game], Data]
"""Gives the next command. It remembers nothing."""
