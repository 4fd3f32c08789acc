"""What sets one level apart from another, and the currency in which all of them reckon."""

from typing import NamedTuple

HIT_POINT = 100
"""Everything is priced in hundredths of a hit point, so that a chance in percent keeps it whole."""


class LevelProfile(NamedTuple):
    caution: int
    """How much of the harm it expects next turn counts against a cell, in percent."""
    focus: int
    """How much it prefers the dangerous and the nearly dead, in percent."""
    tactical: bool
    """Minds formation, stamina and counterattacks; deploys, and knows when it is beaten."""
    breadth: int
    """How many targets it tries for each spell, and how many cells for each target."""
    squad: int = 0
    """How many units it plans for together, looking ahead to the enemy's answer."""


EASY = LevelProfile(caution=0, focus=0, tactical=False, breadth=2)
NORMAL = LevelProfile(caution=50, focus=140, tactical=True, breadth=3)
HARD = NORMAL._replace(squad=4)
