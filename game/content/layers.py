"""Lays data files over each other, key by key, before anything is asked of their types."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from game.reading.files import read_text
from game.reading.findings import Findings, Malformed
from game.reading.values import fold, quoted, suggestion

Layers = Mapping[str, Sequence[Path]]
"""For each table, the file that has all of it, and then those that change it."""
Table = dict[str, Any]

LIKE = "like"
"""The key with which an entry starts as a copy of another."""


def read_toml(file: Path, parse_float: Callable[[str], object] = float) -> Table:
    import tomllib  # the title screen does without

    # Text copied from a web page has spaces that only look like spaces, and from a Mac loose accents.
    text = unicodedata.normalize("NFC", read_text(file)).replace("\N{NO-BREAK SPACE}", " ")
    try:
        table = tomllib.loads(text, parse_float=parse_float)
        # Messages quote values, and Python refuses to write out a number of thousands of digits.
        quoted(table)
    except ValueError as error:
        raise Malformed(f"the TOML is broken: {error}{_cure(str(error))}") from None
    except RecursionError:
        raise Malformed("the TOML is nested too deeply") from None
    return table


def _cure(complaint: str) -> str:
    if complaint.startswith("Invalid value"):
        return '; put a text in straight "quotes", and write true, false and 1.5 just so'
    if complaint.startswith(("Cannot overwrite", "Cannot declare")):
        return "; that name is there twice, so remove one"
    if complaint.startswith("Invalid statement"):
        return "; a line must be a [name], a key = value or a # comment, so mend or remove it"
    return "; mend that line"


def read_layers(files: Sequence[Path], findings: Findings) -> Table | None:
    """None if any of the files cannot be read."""
    table: Table | None = {}
    for number, file in enumerate(files):
        below, table = table, None
        with findings.part(file):
            layer = read_toml(file)
            if not layer and not number:
                raise Malformed("the file is empty; restore it from a copy")
            table = None if below is None else overlaid(below, layer) if number else layer
    return table


def folded(raw: object) -> Table:
    if not isinstance(raw, dict):
        raise Malformed(f"it is {quoted(raw)}; make it a table of keys and values")
    table: Table = {}
    for name, value in raw.items():
        if fold(name) in table:
            raise Malformed(f'"{name}" is there twice, in different letter case; remove one')
        table[fold(name)] = value
    return table


def overlaid(below: Table, above: Table) -> Table:
    """Tables are merged. A list, like any other value, is replaced whole."""
    table = folded(below)
    for name, value in folded(above).items():
        both = isinstance(value, dict) and isinstance(table.get(name), dict)
        table[name] = overlaid(table[name], value) if both else value
    return table


def model_of(entry: object) -> object:
    """What the entry says that it is like, if anything."""
    keys = entry.items() if isinstance(entry, dict) else ()
    return next((value for key, value in keys if fold(key) == LIKE), None)


def likened(entry: Any, kin: Table) -> Any:
    """The entry over the one of its `kin` that it is like, and so on down."""
    seen: list[str] = []
    while (model := model_of(entry)) is not None:
        name = fold(str(model))
        if name not in kin:
            raise Malformed(f"{quoted(model)} is unknown; {suggestion(name, kin)}")
        if name in seen:
            raise Malformed(f"{quoted(model)} is in the end like itself; spell one of them out")
        seen.append(name)
        entry = overlaid(kin[name], {key: value for key, value in folded(entry).items() if key != LIKE})
    return entry
