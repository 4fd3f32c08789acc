"""A translated sentence in which some parts have a colour."""

import re

from game.ui.canvas import Run

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def phrase(sentence: str, /, **parts: Run | int) -> list[Run]:
    """`phrase(tr("{who} falls"), who=(name, colour))`: the translator chooses the order."""
    runs: list[Run] = []
    for number, piece in enumerate(_PLACEHOLDER.split(sentence)):
        part = parts.get(piece, f"{{{piece}}}") if number % 2 else piece
        if part != "":
            runs.append(str(part) if isinstance(part, int) else part)
    return runs
