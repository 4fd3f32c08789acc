"""Fleet boards: goals, gas, rocks and wreckage, the same from either home row."""

from game.content.drafts.board import SKIES, BoardDraft
from game.content.generators.symmetric_grid import SymmetricGrid, title
from game.rules.core.dice import Dice

_SIDE = 6
_STORMY_PERCENT = 30
_BRIEFING = "Both admirals have the same sky. Take its relays, and hold its stations."


def random_board(seed: int) -> BoardDraft:
    grid = SymmetricGrid(dice := Dice.seeded(seed), _SIDE, _SIDE, "half turn")
    draft = BoardDraft(terrain=dict.fromkeys(grid.cells, "space"), sky=dice.pick(SKIES))
    # Two belts a side cannot close a row, nor wall a corner in, so capital ships always have a way across.
    kinds = ["asteroids"] * dice.roll(1, 2) + ["nebula"] * dice.roll(1, 2)
    kinds += [dice.pick(("debris", "gravity_well")) for _ in range(dice.roll(1, 2))]
    squares = grid.shuffled((x, y) for x, y in grid.cells if 0 < y < _SIDE // 2)
    for square, kind in zip(squares, kinds, strict=False):
        grid.put(draft.terrain, square, kind)
    # One pair on the flanks and one between them, and none where a capital ship cannot go.
    for columns, kinds in (((0, _SIDE - 1), ["station", "relay"]), (range(1, _SIDE - 1), ["relay"])):
        open_squares = [(x, y) for x, y in squares if x in columns and draft.terrain[x, y] != "asteroids"]
        kind = dice.pick(kinds)
        for cell in grid.images(max(open_squares, key=lambda square: square[1])):
            draft.place(kind, cell)
    if grid.chance(_STORMY_PERCENT):
        draft.place("storm", (0, _SIDE // 2 - 1), size=(1, 2), drift="right")
        draft.place("storm", (_SIDE - 1, _SIDE // 2 - 1), size=(1, 2), drift="left")
    draft.properties = {"title": title(dice, ("Orbit", "Drift", "Veil", "Belt")), "briefing": _BRIEFING}
    return draft
