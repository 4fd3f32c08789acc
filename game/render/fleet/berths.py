"""Where each unit lies in a square, so that however many share it, none covers another."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil, sqrt
from typing import NamedTuple

from pygame import Rect

BARS = 6
"""The height kept below each ship for its bars."""
_NARROWEST, _LOWEST, _GAP = 24, 11, 2
_SCALES = tuple(step / 20 for step in range(20, 3, -1))
_REFERENCE, _LEVELLING = 120, 0.36
"""A ship shorter than the reference shrinks less in a crowd, or the smallest would vanish."""


class Guest(NamedTuple):
    id: int
    side: int
    width: int
    height: int


class Berth(NamedTuple):
    rect: Rect
    """Of the ship and its bars."""
    scale: float


@lru_cache(maxsize=256)
def berths(guests: tuple[Guest, ...], size: tuple[int, int]) -> dict[int, Berth]:
    """By id, from the square's top left. Guests keep their order, and each side its own rows if it can."""
    for scale in _SCALES:
        sized = [(guest, _berth(guest, scale)) for guest in guests]
        for apart in (True, False) if scale < 0.5 else (True,):
            rows = _rows(sized, size[0], apart=apart)
            tall = sum(max(berth.rect.height for _, berth in row) for row in rows)
            if tall <= size[1] and all(berth.rect.width <= size[0] for _, berth in sized):
                return dict(_spread(rows, size, size[1] - tall))
    return dict(_grid(guests, size))


def _berth(guest: Guest, scale: float) -> Berth:
    own = min(1, scale * (_REFERENCE / guest.width) ** _LEVELLING) if scale < 1 else 1
    width, height = max(_NARROWEST, ceil(guest.width * own)), max(_LOWEST, ceil(guest.height * own))
    return Berth(Rect(0, 0, width + _GAP, height + BARS), own)


_Row = list[tuple[Guest, Berth]]


def _rows(sized: _Row, width: int, *, apart: bool) -> list[_Row]:
    rows: list[_Row] = []
    for guest, berth in sized:
        joins = bool(rows) and sum(other.rect.width for _, other in rows[-1]) + berth.rect.width <= width
        if joins and not (apart and rows[-1][-1][0].side != guest.side):
            rows[-1].append((guest, berth))
        else:
            rows.append([(guest, berth)])
    return rows


def _spread(rows: list[_Row], size: tuple[int, int], spare: int) -> Iterator[tuple[int, Berth]]:
    top = 0
    for row in rows:
        top += spare // (len(rows) + 1)
        tallest, left = max(berth.rect.height for _, berth in row), 0
        gap = (size[0] - sum(berth.rect.width for _, berth in row)) // (len(row) + 1)
        for guest, berth in row:
            rect = berth.rect.move(left + gap, top + (tallest - berth.rect.height) // 2)
            left = rect.right
            yield guest.id, Berth(rect, berth.scale)
        top += tallest


def _grid(guests: Sequence[Guest], size: tuple[int, int]) -> Iterator[tuple[int, Berth]]:
    """The last resort: an equal share for each."""
    columns = ceil(sqrt(len(guests) * size[0] / size[1] / 1.4))
    width, height = size[0] // columns, size[1] // ceil(len(guests) / columns)
    for number, guest in enumerate(guests):
        row, column = divmod(number, columns)
        scale = min(1, width / guest.width, max(2, height - BARS) / guest.height)
        yield guest.id, Berth(Rect(column * width, row * height, width, height), scale)
