"""One card, face or back, at any size. `card_rect(width)` gives the proportions."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game import ui
from game.render.cards import ART_SIZE, card_art
from game.render.palette import EARTH, SIDE_TONES, Colour
from game.render.picture_cache import pictures
from game.render.surfaces import clear_surface
from game.rules.duel.cards import Card
from game.rules.duel.colours import Colour as CardColour
from game.scenes.duel import trick_wording, wording
from game.scenes.duel.colour_names import colour_name
from game.scenes.duel.tokens import TONES, token
from game.ui import shapes
from game.ui.input import labels
from game.ui.theme import BAD, BRIGHT, FAINT, GLEAM, GOOD, HEADING, OUTLINE, PANEL, QUIET, TRACK
from game.words import spoken, tr

Label = tuple[str, Colour]

CARD, _LIFT = Rect(0, 0, 150, 216), 10
SLOT = CARD.inflate(0, 2 * _LIFT)
_MOST_PIPS = 6
_LEAST_READABLE = 11
"""A line that does not fit at this size leaves out some words, and the tip has them."""
_DIMMED = (120, 120, 140)


class Readiness(NamedTuple):
    """Of a card, in the round that is being played."""

    levels: int = 0
    """Those that tricks add."""
    trick: bool | None = None
    """Whether the conditions of its trick hold. None outside a round."""


_AT_REST = Readiness()


class CardFace(ui.Node):
    """A card in a layout, as large as fits its room. None is an empty slot."""

    def __init__(self, card: Card | None, *, dim: bool = False) -> None:
        self._card, self._dim = card, dim

    def natural_width(self, context: ui.Context) -> int:
        return CARD.width

    def natural_height(self, context: ui.Context, width: int) -> int:
        return card_rect(width).height

    def paint(self, context: ui.Context, rect: Rect) -> None:
        draw_card(context.canvas, self._card, CARD.fit(rect), dim=self._dim)


class CardBack(CardFace):
    def __init__(self, livery: int, flown: Sequence[CardColour] = ()) -> None:
        self._livery, self._flown = livery, flown

    def paint(self, context: ui.Context, rect: Rect) -> None:
        draw_back(context.canvas, self._livery, CARD.fit(rect), flown=self._flown)


class HandCard(CardFace):
    """At full size on a shelf, with room to be lifted. Its control's key is shown at its foot."""

    def __init__(
        self,
        card: Card | None,
        label: Label | None = None,
        *,
        dim: bool = False,
        lifted: bool = False,
        glow: Colour | None = None,
        readiness: Readiness = _AT_REST,
    ) -> None:
        super().__init__(card, dim=dim)
        self._label, self._lifted, self._glow, self._readiness = label, lifted, glow, readiness
        self.size(*SLOT.size)

    def paint(self, context: ui.Context, rect: Rect) -> None:
        canvas, face = context.canvas, CARD.move_to(center=rect.center).move(0, -_LIFT * self._lifted)
        if self._glow:
            shapes.plate(canvas, face.inflate(6, 6), self._glow, cut=9)
        draw_card(canvas, self._card, face, dim=self._dim, readiness=self._readiness)
        if self._label:
            shapes.chip(canvas, self._label[0], (face.centerx, face.top + 93), self._label[1])
        if self._control and self._control.key:
            shapes.key_cap(canvas, labels.label(self._control.key), face.midbottom)


def card_rect(width: float) -> Rect:
    return Rect(0, 0, round(width), round(width * CARD.height / CARD.width))


def draw_card(
    canvas: ui.Canvas,
    card: Card | None,
    rect: Rect,
    *,
    dim: bool = False,
    breadth: float = 1,
    readiness: Readiness = _AT_REST,
) -> None:
    """None is an empty slot. A `breadth` below 1 shows the card partly turned over."""
    dim = dim or bool(card and card.worn_out)
    _put(canvas, _face(card, _scale(canvas, rect), dim, readiness, spoken()), rect, breadth)


def draw_back(
    canvas: ui.Canvas, livery: int, rect: Rect, breadth: float = 1, flown: Sequence[CardColour] = ()
) -> None:
    """`flown` are the colours that the card may have."""
    image = _back(livery if livery in SIDE_TONES else 0, _scale(canvas, rect), tuple(flown), spoken())
    _put(canvas, image, rect, breadth)


def _scale(canvas: ui.Canvas, rect: Rect) -> float:
    return canvas.scale * rect.width / CARD.width


def _put(canvas: ui.Canvas, image: Surface, rect: Rect, breadth: float) -> None:
    if breadth < 1:
        image = pygame.transform.smoothscale(image, (max(1, image.width * breadth), image.height))
    canvas.blit(image, image.get_rect(center=canvas.to_pixels(rect).center).topleft)


def _blank(scale: float) -> ui.Canvas:
    canvas = ui.Canvas(clear_surface((round(CARD.width * scale), round(CARD.height * scale))))
    canvas.scale = scale
    return canvas


@pictures.cached
def _face(card: Card | None, scale: float, dim: bool, readiness: Readiness, _language: object) -> Surface:
    canvas = _blank(scale)
    if card is None:
        shapes.plate(canvas, CARD, OUTLINE, TRACK, 8)
        lines = ui.Heading(tr("Empty slot"), 18, FAINT), ui.Text(tr("loses its round"), 13, FAINT)
        ui.show(canvas, ui.Controls(), ui.Column(*lines, gap=3, x=ui.CENTRE).align(y=ui.CENTRE).pad(7), CARD)
        return canvas.screen
    _, body, light = TONES[card.colour]
    shapes.plate(canvas, CARD, OUTLINE, cut=8)
    shapes.plate(canvas, CARD.inflate(-2, -2), body, light, 7)
    shapes.plate(canvas, CARD.inflate(-10, -10), PANEL, OUTLINE, 2)
    canvas.image(card_art(card.picture, card.colour), Rect((6, 6), ART_SIZE))
    canvas.fill(body, Rect(5, 106, CARD.width - 10, 2))
    token(canvas, card.colour, (21, 21), 13)
    shapes.plate(canvas, Rect(100, 4, 46, 23), OUTLINE, GOOD if readiness.levels else EARTH[3], 3)
    level, tone = card.level.total + readiness.levels, GOOD if readiness.levels else GLEAM
    canvas.text(tr("Lv {level}", level=level), (123, 15.5), 16, tone, "bold", ui.CENTRE, fit=44)
    _write_on(canvas, card, readiness.levels)
    _write_tricks(canvas, card, readiness.trick)
    if dim:
        canvas.screen.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    if card.worn_out:
        shapes.chip(canvas, tr("Worn out"), (CARD.centerx, 62), BAD, 17)
    return canvas.screen


def _write_tricks(canvas: ui.Canvas, card: Card, ready: bool | None) -> None:
    lines = [(trick_wording.line(trick), BRIGHT) for trick in card.tricks] or [(tr("No trick"), FAINT)]
    if len(card.tricks) == 1:
        occasion, effects = trick_wording.on_the_face(card.tricks[0]), trick_wording.effects(card.tricks[0])
        if canvas.width(occasion, _LEAST_READABLE) > CARD.width - 20:
            occasion = trick_wording.occasion(card.tricks[0])
        lines = [(occasion, GOOD if ready else QUIET), (effects, QUIET if ready is False else BRIGHT)]
    shapes.plate(canvas, Rect(8, 159, CARD.width - 16, 36), OUTLINE, GOOD if ready else OUTLINE, 3)
    for number, (line, colour) in enumerate(lines):
        at = CARD.centerx, 177 + (number - (len(lines) - 1) / 2) * 15
        bold = number and len(card.tricks) == 1
        canvas.text(
            line, at, 14 if bold else 13, colour, "bold" if bold else "body", ui.CENTRE, fit=CARD.width - 20
        )


def _write_on(canvas: ui.Canvas, card: Card, raised: int) -> None:
    middle, room = CARD.centerx, CARD.width - 14
    canvas.text(tr(card.name), (middle, 119), 17, HEADING, "title", ui.CENTRE, fit=room)
    canvas.text(wording.family(card), (middle, 136), 13, TONES[card.colour][2], align=ui.CENTRE, fit=room)
    named, trick = wording.level_parts(card), [f"{tr('Trick')} {raised}"] * bool(raised)
    bare = [str(levels) for levels in card.level.parts().values()]
    forms = [" + ".join(parts + trick) for parts in (named, named[:1] + bare[1:], bare)]
    parts = next((form for form in forms if canvas.width(form, _LEAST_READABLE) <= room), forms[-1])
    canvas.text(parts, (middle, 150), 12, QUIET, align=ui.CENTRE, fit=room)
    canvas.text(tr("Durability"), (12, 203), 12, QUIET, fit=64)
    if card.full_durability <= _MOST_PIPS:
        shapes.pips(canvas, (CARD.right - 11, 203), card.durability, card.full_durability, 4.6)
    else:
        left = f"{card.durability} / {card.full_durability}"
        canvas.text(left, (CARD.right - 12, 203), 13, GLEAM, "bold", ui.RIGHT)


@pictures.cached
def _back(livery: int, scale: float, flown: tuple[CardColour, ...], _language: object) -> Surface:
    canvas, (shadow, body, _) = _blank(scale), SIDE_TONES[livery]
    shapes.plate(canvas, CARD, OUTLINE, cut=8)
    shapes.plate(canvas, CARD.inflate(-2, -2), EARTH[2], EARTH[4], 7)
    shapes.plate(canvas, CARD.inflate(-10, -10), PANEL, OUTLINE, 3)
    shapes.plate(canvas, CARD.inflate(-20, -20), PANEL, EARTH[3], 9)
    for row in range(-6, 7):
        for column in range(-4 + row % 2, 5, 2):
            canvas.polygon(
                shadow, (CARD.centerx + column * 13.5, CARD.centery + row * 14), shapes.star(4.5, 4, 0.4)
            )
    for tone, radius in ((OUTLINE, 54), (EARTH[4], 51), (OUTLINE, 49), (shadow, 46), (OUTLINE, 34)):
        canvas.polygon(tone, CARD.center, shapes.star(radius, 32))
    canvas.polygon(body, CARD.center, shapes.star(44, 8, 0.35))
    canvas.polygon(OUTLINE, CARD.center, shapes.star(69, 4, 0.25))
    canvas.polygon(EARTH[5], CARD.center, shapes.star(62, 4, 0.22))
    shapes.badge(canvas, livery, CARD.center, 7)
    if flown:
        shapes.plate(canvas, Rect(12, 148, CARD.width - 24, 56), OUTLINE, EARTH[3], 4)
        words = tr("One of") if len(set(flown)) > 1 else colour_name(flown[0])
        canvas.text(words, (CARD.centerx, 158), 13, QUIET, align=ui.CENTRE, fit=CARD.width - 32)
        for number, colour in enumerate(flown):
            token(canvas, colour, (CARD.centerx + 38 * (number - (len(flown) - 1) / 2), 184), 13)
    return canvas.screen
