"""What a scene asks to have marked on the ground."""

from dataclasses import dataclass
from typing import Literal

from game.rules.core.grid import Cell

Style = Literal[
    "move",
    "far",
    "range",
    "threat",
    "danger",
    "one_enemy",
    "two_enemies",
    "three_enemies",
    "four_enemies",
    "many_enemies",
    "landing",
    "exit",
    "blast",
    "heal",
    "deploy",
    "enemy_deploy",
    "goal",
    "goal_on_deck",
    "side_goal",
    "marked",
    "seen",
    "cursor",
    "target",
]
THREAT_PIPS: tuple[Style, ...] = ("one_enemy", "two_enemies", "three_enemies", "four_enemies", "many_enemies")


@dataclass(frozen=True)
class Marks:
    areas: tuple[tuple[Style, frozenset[Cell]], ...] = ()
    """From bottom to top. Each has a border round the whole area."""
    path: tuple[Cell, ...] = ()
    """An arrow from the first cell to the last."""
