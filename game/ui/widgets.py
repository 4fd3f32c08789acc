"""Controls with a look: buttons, tiles that can be chosen, and tips."""

import pygame
from pygame import Rect

from game.render.palette import EARTH, SEA, STONE
from game.ui import keys, kit
from game.ui.canvas import CENTRE, RIGHT, Canvas, leading
from game.ui.controls import Control, Controls
from game.ui.theme import ACCENT, BAD, BRIGHT, FAINT, GLEAM, HEADING, OUTLINE, PANEL, QUIET, RAISED, TRACK
from game.words import tr

_TIP_WIDTH, _TIP_MARGIN, _TIP_SIZE = 290, 10, 13


def button(
    canvas: Canvas, controls: Controls, control: Control, label: str, *, primary: bool = False, size: int = 16
) -> None:
    rect, lit = control.rect, controls.add(control)
    if control.why_not:
        edge, base, face, words = TRACK, PANEL, PANEL, FAINT
    elif primary:
        edge, base, face, words = EARTH[2], EARTH[3], EARTH[5] if lit else EARTH[4], OUTLINE
    else:
        edge, base, face, words = STONE[0], PANEL, TRACK if lit else RAISED, BRIGHT
    kit.button(canvas, rect, GLEAM if lit else edge, base, face)
    right, middle = rect.right, rect.centery - 1
    if control.key:
        right = kit.key_cap(canvas, keys.label(control.key), (rect.right - 7, middle), RIGHT).left + 3
    at = ((rect.left + right) / 2, middle)
    canvas.text(label, at, size, words, "bold", CENTRE, fit=right - rect.left - 6)


def tile(canvas: Canvas, controls: Controls, control: Control, *, chosen: bool = False) -> None:
    """The ground of one choice among several. The caller draws what is on it."""
    lit = controls.add(control)
    colour = SEA[0] if chosen else PANEL if control.why_not else TRACK if lit else RAISED
    kit.plate(canvas, control.rect, colour, BRIGHT if lit else ACCENT if chosen else TRACK)


def choice(
    canvas: Canvas, controls: Controls, control: Control, label: str, *, chosen: bool, size: int = 14
) -> None:
    tile(canvas, controls, control, chosen=chosen)
    colour = FAINT if control.why_not else GLEAM if chosen else BRIGHT
    canvas.text(label, control.rect.center, size, colour, "bold", CENTRE, fit=control.rect.width - 8)


def focus_ring(canvas: Canvas, control: Control | None) -> None:
    """Marks where the keys are, also on what has no lit look of its own."""
    if control:
        ring = canvas.to_pixels(control.rect.inflate(6, 6))
        pygame.draw.rect(canvas.screen, GLEAM, ring, max(2, round(2 * canvas.scale)), round(4 * canvas.scale))


def tooltip(canvas: Canvas, control: Control | None) -> None:
    if not control or not (control.tip or control.why_not):
        return
    title, texts = (control.tip.title, control.tip.lines) if control.tip else ("", ())
    inner = _TIP_WIDTH - 2 * _TIP_MARGIN
    worded = [*((text, QUIET) for text in texts), (control.why_not, BAD)]
    if control.tip and control.tip.topic:
        worded.append((tr("{key}: more in the encyclopedia", key=keys.label("encyclopedia")), FAINT))
    lines = [(line, colour) for text, colour in worded for line in canvas.wrap(text, _TIP_SIZE, inner)]
    widest = max([canvas.width(title, 15, "bold"), *(canvas.width(line, _TIP_SIZE) for line, _ in lines)])
    height = len(lines) * leading(_TIP_SIZE) + (22 if title else 0) + 14
    rect = Rect(0, 0, widest + 2 * _TIP_MARGIN, height).move_to(midbottom=control.rect.midtop).move(0, -8)
    if control.tip and control.tip.beside:
        rect.topleft = control.rect.right + 8, control.rect.top
    elif rect.top < 0:
        rect.top = control.rect.bottom + 8
    rect.clamp_ip(canvas.area.inflate(-8, -8))
    kit.plate(canvas, rect.inflate(2, 2), OUTLINE)
    kit.plate(canvas, rect, OUTLINE, EARTH[3])
    x, y = rect.left + _TIP_MARGIN, rect.top + 16
    if title:
        canvas.text(title, (x, y + 1), 15, HEADING, "bold")
        y += 22
    for number, (line, colour) in enumerate(lines):
        canvas.text(line, (x, y + number * leading(_TIP_SIZE)), _TIP_SIZE, colour)
