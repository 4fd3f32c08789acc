"""Maps from a seed.

A seed gives the same map everywhere: chance comes only from `Dice`, sets are sorted before they are
walked, and the arithmetic keeps to what IEEE 754 defines exactly (no `sin`, `hypot`, `**` or float `sum`).
"""

from game.content.generators.saving import GENERATORS, write_random_map

__all__ = ["GENERATORS", "write_random_map"]
