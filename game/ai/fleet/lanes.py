"""The board's squares by number, with the ways between them worked out once."""

from functools import lru_cache

from game.rules.core.grid import king_moves
from game.rules.fleet.battle import Battle
from game.rules.fleet.scenario import Terrain

_BLOCK = 9
"""A square and its neighbours."""


class Lanes:
    def __init__(self, terrain: tuple[tuple[Terrain, ...], ...]) -> None:
        self.cells = [(x, y) for y, row in enumerate(terrain) for x in range(len(row))]
        self.numbers = {cell: number for number, cell in enumerate(self.cells)}
        self.distances = [[king_moves(one, other) for other in self.cells] for one in self.cells]
        self.nebula = [terrain[y][x] == "nebula" for x, y in self.cells]
        self.asteroids = [terrain[y][x] == "asteroids" for x, y in self.cells]
        self._ways: dict[tuple[int, int, int], list[int]] = {}

    def towards(self, start: int, goal: int, moves: int) -> list[int]:
        """The squares within reach: the nearest to the goal first, and of those the straightest."""
        if (start, goal, moves) not in self._ways:
            x, y = self.cells[goal]

            def way_left(at: int) -> tuple[int, int]:
                return self.distances[goal][at], abs(self.cells[at][0] - x) + abs(self.cells[at][1] - y)

            near = (at for at, distance in enumerate(self.distances[start]) if distance <= moves)
            self._ways[start, goal, moves] = sorted(near, key=way_left)
        return self._ways[start, goal, moves]

    def beside(self, start: int, goal: int, moves: int, shunned: int) -> int:
        """Of the squares within reach and next to the goal, the furthest from the one that is shunned."""
        near = [at for at in self.towards(start, goal, moves)[:_BLOCK] if self.distances[goal][at] == 1]
        return max(near, key=self.distances[shunned].__getitem__, default=goal)


_lanes = lru_cache(maxsize=4)(Lanes)


def lanes_of(battle: Battle) -> Lanes:
    columns, rows = range(battle.scenario.width), range(battle.scenario.height)
    return _lanes(tuple(tuple(battle.terrain((x, y)) for x in columns) for y in rows))
