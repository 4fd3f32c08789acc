"""A ship's three cards in miniature. Their tips say the rest."""

from pygame import Rect

from game.render.cards import card_art
from game.rules.duel.bout import HAND
from game.rules.duel.cards import Card
from game.rules.sea.sailing.rigging import cards_aboard
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.world import World
from game.scenes.duel.card_face import draw_back
from game.scenes.duel.tokens import TONES, token
from game.scenes.duel.wording import card_tip
from game.ui import kit
from game.ui.canvas import CENTRE, Canvas
from game.ui.controls import Control, Controls
from game.ui.theme import BAD, GLEAM, PANEL

_CARD, _STEP = Rect(0, 0, 41, 56), 45


def draw_hand(canvas: Canvas, controls: Controls, world: World, ship: Ship, at: tuple[int, int]) -> None:
    """Another faction's cards are not in the view, and show their backs."""
    aboard = cards_aboard(world, ship)
    places = [_CARD.move(at[0] + slot * _STEP, at[1]) for slot in range(HAND)]
    for rect in () if aboard else places:
        draw_back(canvas, ship.side, rect.inflate(-2, 0))
    for rect, place in zip(places, ship.hand, strict=False):
        controls.add(Control(f"card {ship.id} {place}", tip=card_tip(aboard[place]), rect=rect))
        _draw_face(canvas, aboard[place], rect)


def _draw_face(canvas: Canvas, card: Card, rect: Rect) -> None:
    tones = TONES[card.colour]
    kit.plate(canvas, rect, PANEL, tones[2], 3)
    art = Rect(rect.left + 2, rect.top + 2, rect.width - 4, 27)
    canvas.image(card_art(card.picture, card.colour), art, 70 if card.worn_out else 255)
    token(canvas, card.colour, (rect.left + 12, rect.top + 38), 7)
    level = "×" if card.worn_out else str(card.level.total)
    canvas.text(level, (rect.right - 11, rect.top + 38), 15, BAD if card.worn_out else GLEAM, "bold", CENTRE)
    gauge = Rect(rect.left + 4, rect.bottom - 6, rect.width - 8, 2)
    kit.bar(canvas, gauge, card.durability / card.full_durability, tones)
