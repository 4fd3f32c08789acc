"""The buttons at the bottom right of a game: a row of small ones, over the one that moves the game on."""

from game import ui


def corner(main: ui.Control, label: str, *small: ui.Node, height: int = 48, primary: bool = True) -> ui.Node:
    """Among the `small` ones are usually a game scene's `undo_button` and `menu_button`."""
    row = ui.Row(*small, gap=5, even=True).tall(32)
    return ui.Column(row, ui.Button(main, label, 18, primary=primary).tall(height)).align(y=ui.BOTTOM)
