"""Fleet boards: banks of gas and belts of rock, the same from either home row."""

from game.content.drafts.board import SKIES, BoardDraft
from game.content.generators.symmetric_grid import SymmetricGrid, title
from game.rules.core.dice import Dice

_SIDE = 6
_BRIEFING = "Both admirals have the same sky. Light ships can hide in the gas and slip through the rocks."


def random_board(seed: int) -> BoardDraft:
    grid = SymmetricGrid(dice := Dice.seeded(seed), _SIDE, _SIDE, "half turn")
    draft = BoardDraft(terrain=dict.fromkeys(grid.cells, "space"), sky=dice.pick(SKIES))
    # Two belts a side cannot close a row, nor wall a corner in, so capital ships always have a way across.
    kinds = ["asteroids"] * dice.roll(1, 2) + ["nebula"] * dice.roll(1, 3)
    squares = grid.shuffled((x, y) for x, y in grid.cells if 0 < y < _SIDE // 2)
    for square, kind in zip(squares, kinds, strict=False):
        grid.put(draft.terrain, square, kind)
    draft.properties = {"title": title(dice, ("Orbit", "Drift", "Veil", "Belt")), "briefing": _BRIEFING}
    return draft
