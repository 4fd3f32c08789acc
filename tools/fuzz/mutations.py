"""Ways to damage a file. Most keep its syntax, or nothing behind the parser would be tried."""

import json
import re
from collections.abc import Iterator
from random import Random
from typing import Any

_NUMBERS = (
    "0",
    "-1",
    "1",
    "2",
    "5",
    "99",
    "257",
    "0.5",
    "65536",
    "2147483648",
    "1e308",
    "9" * 30,
    "nan",
    "-inf",
)
_WORDS = ("", " ", "x", "true", "..", "/", "é海", "\\u0000", "\\ud800", "{}", "a" * 300)
_VALUES: tuple[Any, ...] = (
    None,
    True,
    0,
    -1,
    1,
    2,
    7,
    300,
    2**31,
    10**30,
    0.5,
    "",
    "x",
    "\ud800",
    [],
    {},
    [0],
    [[]],
)
_NUMBER = re.compile(r"(?<![\w.])-?\d+(?:\.\d+)?")
_QUOTED = re.compile(r'"[^"\n]*"')
_ATTRIBUTE = re.compile(r' \w+="[^"\n]*"')
_LIST = re.compile(r"(?<== )[\[{].*[\]}]")


def mutated(dice: Random, raw: bytes) -> bytes:
    if dice.random() < 0.1:
        return _bytes(dice, raw)
    text = raw.decode()
    change = _json if text.startswith("{") else _text
    for _ in range(dice.choice((1, 1, 1, 2, 4))):
        text = change(dice, text)
    return text.encode()


def _bytes(dice: Random, raw: bytes) -> bytes:
    at = dice.randrange(len(raw))
    rest = dice.choice((b"", raw[at + 1 :], raw[at + dice.randrange(200) :], raw[at // 2 :]))
    return raw[:at] + dice.randbytes(dice.randrange(3)) + rest


def damaged_picture(dice: Random, raw: bytes) -> bytes:
    """Half the time in the header, where its size is."""
    at = dice.randrange(dice.choice((32, len(raw))))
    return raw[:at] + dice.randbytes(1) + dice.choice((b"", raw[at + 1 :], raw[at + 1 :]))


def _text(dice: Random, text: str) -> str:
    """Of XML or TOML, a line at a time."""
    lines = text.split("\n")
    # Rows of cells would otherwise get nearly all the attention.
    worded = [at for at, line in enumerate(lines) if re.search("[a-z]", line)]
    at = dice.choice(worded) if worded and dice.random() < 0.9 else dice.randrange(len(lines))
    if dice.random() < 0.15:
        lines[at : at + 1] = dice.choice(([], [lines[at]] * 2, [dice.choice(lines)]))
        return "\n".join(lines)
    swaps = (
        (_NUMBER, dice.choice(_NUMBERS)),
        (_NUMBER, dice.choice(_NUMBERS[:6])),
        (_QUOTED, f'"{dice.choice(_WORDS + _NUMBERS)}"'),
        (_QUOTED, dice.choice(_QUOTED.findall(text) or ["1"])),
        (_ATTRIBUTE, ""),
        (_LIST, dice.choice(("[]", "{}", "[[]]", "1", "1979-05-27"))),
    )
    if places := [(found, new) for pattern, new in swaps for found in pattern.finditer(lines[at])]:
        found, new = dice.choice(places)
        lines[at] = lines[at][: found.start()] + new + lines[at][found.end() :]
    return "\n".join(lines)


def _json(dice: Random, text: str) -> str:
    """Of one value, or of one to a line, as in a save."""
    tree = [json.loads(line) for line in (text.splitlines() if "}\n{" in text else [text])]
    # Chosen by the path without its indices, so that a long list counts for no more than a short one.
    places: dict[str, list[tuple[Any, Any]]] = {}
    for path, holder, key in _places(tree, ""):
        places.setdefault(path, []).append((holder, key))
    if not places:
        return text
    alike = dice.choice(list(places.values()))
    (holder, key), (other, other_key) = dice.choice(alike), dice.choice(alike)
    roll = dice.random()
    if roll < 0.15:
        del holder[key]
    elif roll < 0.3:
        holder[key] = other[other_key]
    elif roll < 0.7 and type(holder[key]) is int:
        holder[key] = dice.choice((0, -1, holder[key] + 1, holder[key] - 1, 300, 2**31))
    else:
        holder[key] = dice.choice(_VALUES)
    return "\n".join(map(json.dumps, tree))


def _places(holder: Any, path: str) -> Iterator[tuple[str, Any, Any]]:
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        below = f"{path}.{key}" if isinstance(holder, dict) else f"{path}[]"
        yield below, holder, key
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key], below)
