"""What keeps a ship's thinking from growing with the chart: of many ports it weighs only the nearest."""

from collections.abc import Callable
from typing import TypeVar

from game.rules.core.grid import Cell
from game.rules.sea.chart import steps

T = TypeVar("T")

PORTS_WEIGHED = 16


def nearest(ports: list[T], cell: Cell, cell_of: Callable[[T], Cell]) -> list[T]:
    """In the order in which they were given."""
    if len(ports) <= PORTS_WEIGHED:
        return ports
    ranked = sorted([(steps(cell, cell_of(port)), place) for place, port in enumerate(ports)])
    return [ports[place] for place in sorted(place for _, place in ranked[:PORTS_WEIGHED])]
