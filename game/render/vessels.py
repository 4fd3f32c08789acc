"""Ships, sea monsters, busts and flags. Each is loaded when first asked for, and an unknown id falls back.

A livery is a side's colours: 1 blue, 2 orange, 3 violet, 4 green, and 0 for nobody's. Monsters have none.
"""

from typing import Literal

import pygame
from pygame import Surface

from game.content.folders import SPRITES
from game.content.mods.pictures import supersedes
from game.content.mods.stack import until_mods_change
from game.render.frame import Frame
from game.render.sheet_cells import cell_of, named_in

Heading = Literal["up", "right", "down", "left"]
HEADINGS: tuple[Heading, ...] = ("up", "right", "down", "left")

VESSELS = SPRITES / "vessels"
CHART_SIZE, CHART_ANCHOR, CHART_FRAMES, BOB_SECONDS = (68, 68), (34, 46), 4, 1.6
PICTURE_SIZE, PICTURE_ANCHOR = (420, 350), (210, 316)
BUST_SIZE = (174, 224)
FLAG_SIZE, FLAG_FRAMES, FLAG_SECONDS = (136, 92), 8, 1.1
SITS_LOW = 8
"""A hull lies this far below the middle of its cell, so that its masts overflow the cell less."""

_FALLBACKS = {"chart": "sloop", "pictures": "sloop", "busts": "captain_1", "flags": "pennant"}


def chart_sprite(name: str, livery: int, heading: Heading, seconds: float = 0) -> Frame:
    """For a cell of 48 pixels, on whose middle the anchor goes. It bobs as the seconds pass."""
    column = HEADINGS.index(heading) * CHART_FRAMES + int(seconds / BOB_SECONDS * CHART_FRAMES) % CHART_FRAMES
    x, y = CHART_ANCHOR
    return Frame(_cut("chart", name, CHART_SIZE, column, livery), (x, y - SITS_LOW))


@until_mods_change
def vessel_picture(name: str, livery: int, *, facing_left: bool = False) -> Frame:
    """In full, for the duel. The anchor is on the waterline."""
    image, (x, y) = _cut("pictures", name, PICTURE_SIZE, 0, livery), PICTURE_ANCHOR
    if facing_left:
        return Frame(pygame.transform.flip(image, True, False), (image.width - x, y))
    return Frame(image, (x, y))


@until_mods_change
def bust(name: str, livery: int, *, facing_left: bool = False) -> Surface:
    """Of a captain or monster, on a ground of its own."""
    return pygame.transform.flip(_cut("busts", name, BUST_SIZE, 0, livery), facing_left, False)


def own_bust(person: str, usual: str) -> str:
    """The bust that is named after them, as `rook_adair`, or else the usual one."""
    name = "_".join(person.lower().split())
    return name if supersedes(VESSELS / "busts", name, usual) else usual


def flag(name: str, livery: int, seconds: float = 0) -> Surface:
    """On its pole. It waves as the seconds pass."""
    return _cut("flags", name, FLAG_SIZE, int(seconds / FLAG_SECONDS * FLAG_FRAMES) % FLAG_FRAMES, livery)


@until_mods_change
def _cut(kind: str, name: str, size: tuple[int, int], column: int, livery: int) -> Surface:
    """A sheet has a row for each livery, or only one."""
    return cell_of(named_in(VESSELS / kind, name, _FALLBACKS[kind]), size, column, livery)
