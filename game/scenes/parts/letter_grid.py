"""Letters on the screen, for typing with a controller."""

from collections.abc import Callable
from functools import partial

from game import ui
from game.words import tr

FIRST = "letter 12"
"""The control of the letter A."""

_COLUMNS, _ROWS = 12, 4
_DIGITS = "1234567890-'"
_PAGES = {
    "abc": _DIGITS + "abcdefghijklmnopqrstuvwxyz.,!?&_:/\\~",
    "àéñ": "àáâäãåąæçćčďèéêëęěğìíîïłñńňòóôöõøœřśšşßťùúûüýźżž",
    "абв": _DIGITS + "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєії",
}  # fmt: skip


class LetterGrid:
    def __init__(self, write: Callable[[str], object], erase: Callable[[], object]) -> None:
        self._write, self._erase = write, erase
        self._page, self._capital = next(iter(_PAGES)), True

    def node(self) -> ui.Node:
        letters = (self._letter(place, sign) for place, sign in enumerate(_PAGES[self._page]))
        pages = ui.tabs("letters", [ui.Tab(page, page) for page in _PAGES], self._page, self._turn_to)
        shift = ui.Control("shift", self._shift, "previous_action")
        tools = ui.Row(
            ui.Button(shift, tr("Capital"), 15, primary=self._capital),
            ui.Button(ui.Control("space", partial(self._write, " "), "next_action"), tr("Space"), 15),
            ui.Button(ui.Control("erase", self._erase, "next_target"), tr("Erase"), 15),
            even=True,
        )
        return ui.Column(
            pages.tall(30), ui.Grid(letters, _COLUMNS, _ROWS, 4).tall(164), tools.tall(36), gap=8
        )

    def _letter(self, place: int, sign: str) -> ui.Node:
        shown = sign.upper() if self._capital and len(sign.upper()) == 1 else sign
        return ui.Choice(ui.Control(f"letter {place}", partial(self._type, shown)), shown, 18)

    def _type(self, sign: str) -> None:
        self._capital = False
        self._write(sign)

    def _shift(self) -> None:
        self._capital = not self._capital

    def _turn_to(self, page: str) -> None:
        self._page = page
