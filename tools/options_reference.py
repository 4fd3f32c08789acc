"""Writes the tables of docs/play/match-options.md: `python -m tools.options_reference`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from game.content.match_options.table import NAME, MatchOption
from game.match.match_options import PLAYER, SEED
from game.match.theatres import spec_of

PAGE = Path(__file__).resolve().parents[1] / "docs" / "play" / "match-options.md"
BEGINNING = "<!-- python -m tools.options_reference writes the rest of this page. -->\n"
_HEADINGS = {
    "ground": "On the ground",
    "fleet": "In orbit",
    "sea": "On a chart, and in a conquest",
    "duel": "In a duel",
}
_KEYS = {"game": "`{0}`", "side": "`{0}`, `{0}_N`", "player": "`{0}_N`"}


def page(old: str) -> str:
    tables = [_table("In every game", (SEED, PLAYER, NAME))]
    for theatre, heading in _HEADINGS.items():
        tables.append(
            _table(heading, (one for one in spec_of(theatre).match_options.options if one is not NAME))
        )
    return "\n".join([old.partition(BEGINNING)[0] + BEGINNING, *tables])


def _table(heading: str, options: Iterable[MatchOption[Any]]) -> str:
    rows = (
        f"| {_KEYS[one.scope].format(one.key)} | {one.kind.range} | {one.usually} | {one.help} |\n"
        for one in options
    )
    return f"## {heading}\n\n| key | values | default | meaning |\n|---|---|---|---|\n{''.join(rows)}"


if __name__ == "__main__":
    PAGE.write_text(page(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
