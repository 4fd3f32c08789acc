"""The Court's fleet, and the smoke under which it takes the sea behind the company."""

from math import sin

import pygame
from pygame import Rect, Surface

from game import ui
from game.content.mods.stack import until_mods_change
from game.render.palette import FIRE, VIOLET
from game.render.sea.sheets import cloud
from game.render.surfaces import clear_surface
from game.render.vessels import chart_sprite
from game.rules.campaign.script import FOE
from game.scenes.voyage.courses import ROW_HEIGHTS
from game.ui import shapes
from game.ui.theme import BAD
from game.words import tr

_HARD_BEHIND, _A_DAY, _EDGE = 62, 34, 56
"""From the company's ship: with no day in hand, and for each day. It keeps inside the page's edge."""
_SMOKE, _SMOKE_ALPHA = (44, 16, 44), 150
_BANK_WIDTH, _PUFF_GAP = 96, 40
_LABEL_HEIGHT = ROW_HEIGHTS[1] + 56
"""Below the names of the middle row's stops, over which it passes."""
_SHIPS = (
    ("frigate", -14, ROW_HEIGHTS[0]),
    ("galleon", -70, ROW_HEIGHTS[0] + 12),
    ("ironclad", -4, ROW_HEIGHTS[1]),
    ("frigate", -66, ROW_HEIGHTS[1] - 14),
    ("galleon", -120, ROW_HEIGHTS[1] + 10),
    ("galleon", -16, ROW_HEIGHTS[2]),
    ("bomb_ketch", -76, ROW_HEIGHTS[2] - 10),
)


def front_for(ship: float, lead: int) -> float:
    """How far across the page the pursuit has come."""
    return max(_EDGE, ship - _HARD_BEHIND - _A_DAY * lead)


def draw_pursuers(canvas: ui.Canvas, front: float, seconds: float) -> None:
    left, top = canvas.page.left + round(front), canvas.page.top
    bank = Rect(left - _BANK_WIDTH + 22, 0, _BANK_WIDTH, canvas.area.height)
    canvas.image(_bank(bank.height), bank)
    canvas.fill(_SMOKE, Rect(0, 0, bank.left, bank.height), _SMOKE_ALPHA)
    for number, (kind, behind, y) in enumerate(_SHIPS):
        image, anchor = chart_sprite(kind, FOE, "right", seconds + number * 0.4)
        x = left + behind + round(3 * sin(seconds * 0.6 + number))
        canvas.image(image, Rect((x - anchor[0], top + y - anchor[1] - 6), image.size))
    label = tr("The Court")
    middle = max(canvas.width(label, 13, "bold") / 2 + 10, left - 8)
    shapes.chip(canvas, label, (middle, top + _LABEL_HEIGHT), BAD, 13)


@until_mods_change
def _bank(height: int) -> Surface:
    """The smoke's billowing edge, which has a glowing rim."""
    shape = clear_surface((_BANK_WIDTH, height))
    shape.fill(VIOLET[0], (0, 0, _BANK_WIDTH // 2, height))
    for number, y in enumerate(range(0, height + _PUFF_GAP, _PUFF_GAP)):
        picture, rect = cloud(0, "body", number)
        shape.blit(picture.strip, rect.move_to(right=_BANK_WIDTH - 4 - number * 7 % 19).move(0, y))
    body, bank = pygame.mask.from_surface(shape), clear_surface(shape.size)
    body.to_surface(bank, setcolor=(*FIRE[1], 220), unsetcolor=None, dest=(3, 0))
    return body.to_surface(bank, setcolor=(*_SMOKE, _SMOKE_ALPHA), unsetcolor=None)
