"""The buttons at the bottom right of a game: a row of small ones, over the one that moves the game on."""

from game import ui


def corner(main: ui.Control, label: str, *small: ui.Node, height: int = 48) -> ui.Node:
    """Among the `small` ones are usually a game scene's `undo_button` and `menu_button`."""
    row = ui.Row(*small, gap=5, even=True).tall(32)
    big = ui.Button(main, label, max(18, height // 3), primary=True).tall(height)
    return ui.Column(row, big).align(y=ui.BOTTOM)
