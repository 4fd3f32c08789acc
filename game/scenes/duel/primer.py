"""How to duel, on one page."""

from pygame import Rect

from game.rules.duel.cards import Card, Level
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.duel import auto_attack
from game.scenes.duel.card_face import CARD, draw_card
from game.scenes.duel.tokens import ring
from game.ui import keys, kit
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import Controls
from game.ui.theme import HEADING, QUIET

_RULES = (
    (
        "Three cards, three rounds",
        "The leader plays a card face up, and the other side answers it. The attacker leads first; after "
        "that, whoever won last. Whoever answers knows the result beforehand.",
    ),
    (
        "Colour, then level, then power",
        "Each colour beats the next on the ring. If neither beats the other, the higher level wins, and then "
        "the ship with more combat power. An empty slot loses.",
    ),
    (
        "Losing a round",
        "The ship takes the winner's power in damage, softened by its own armour. The beaten card loses "
        "durability too, and at 0 it cannot be played until a port repairs it.",
    ),
    (
        "Winning the duel",
        "A ship at durability 0 loses at once. Otherwise the most rounds win, and then the most damage.",
    ),
    (
        "A card's level",
        "Its own, raised by a port's building, the captain's gear and skills, the flag and the ship's power. "
        "Every card shows the sum.",
    ),
)
_KEYS = (
    (("slot_1", "slot_2", "slot_3"), "Play a card, or click it"),
    (("left", "right"), "See a card's forecast, or point at it"),
    (("confirm",), "Play it, or skip an animation"),
    ((auto_attack.KEY,), "Auto attack"),
    (("cancel",), "The menu"),
)
_EXAMPLE = Card("", "Drake's Breath", "flame", "cannon", "cannon", Level(3, building=1, flag=1), 3, 4)


class Primer(Popup):
    def __init__(self, app: App) -> None:
        super().__init__(app, Controls(focus="close"))

    def draw(self, canvas: Canvas) -> None:
        inside = self.box(canvas, (980, 520), "How to duel")
        y = inside.top + 10
        for title, text in _RULES:
            canvas.text(title, (inside.left, y), 18, HEADING, "title")
            y = canvas.paragraph(text, Rect(inside.left, y + 14, 530, 66), 15) + 24
        left = inside.right - 370
        draw_card(canvas, _EXAMPLE, CARD.move(left, inside.top + 4))
        ring(canvas, (left + 270, inside.top + 112), _EXAMPLE.colour)
        for number, (bindings, meaning) in enumerate(_KEYS):
            x, y = left, inside.top + 258 + number * 28
            for binding in bindings:
                x = kit.key_cap(canvas, keys.label(binding), (x, y), LEFT).right + 3
            canvas.text(meaning, (left + 80, y), 15, QUIET)
        self.close_button(canvas, inside)
