"""The panel that says what the player is trying to do, and by when."""

from game import ui
from game.ui.theme import BAD, HEADING, QUIET


def objective_panel(caption: str, limit: str, *rows: ui.Child, late: bool) -> ui.Node:
    """The `limit` is the last round in words, and turns red when it is `late`."""
    top = ui.Row(ui.Caption(caption), ui.Space(), ui.Text(limit, 11, BAD if late else QUIET), gap=3)
    return ui.Panel(top, *rows, gap=2, inset=(14, 9))


def progress_row(words: ui.Node, count: str, size: int = 14) -> ui.Node:
    return ui.Row(words.grow(), count and ui.Bold(count, size, HEADING))
