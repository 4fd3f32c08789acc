"""The board's squares by number, with the distances between them worked out once."""

from functools import lru_cache

from game.rules.core.grid import king_moves


class Lanes:
    def __init__(self, width: int, height: int) -> None:
        self.cells = [(x, y) for y in range(height) for x in range(width)]
        self.numbers = {cell: number for number, cell in enumerate(self.cells)}
        self.distances = [[king_moves(one, other) for other in self.cells] for one in self.cells]
        self.courses = [
            [
                king_moves(one, other) + (abs(one[0] - other[0]) + abs(one[1] - other[1])) / 10
                for other in self.cells
            ]
            for one in self.cells
        ]
        """Distances that favour the straight way: king moves alone make many squares equally near."""
        self.around = [[at for at, far in enumerate(row) if far <= 1] for row in self.distances]
        """Each square, with its neighbours."""


lanes_of = lru_cache(maxsize=4)(Lanes)
