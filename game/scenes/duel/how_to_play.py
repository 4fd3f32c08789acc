"""How to duel, on one page."""

from game import ui
from game.render.effects import icon
from game.rules.duel.cards import Card, Level
from game.scenes.app import App
from game.scenes.duel import auto_attack
from game.scenes.duel.card_face import CardFace
from game.scenes.duel.tokens import ring
from game.scenes.help_page import HelpPage
from game.ui.input.labels import by_device
from game.words import tr_later

RULES = (
    (
        "leader",
        tr_later("Three cards, three rounds"),
        tr_later(
            "The leader plays a card face up, and the other side answers it. The attacker leads first; "
            "after that, whoever won last. Whoever answers knows the result beforehand."
        ),
    ),
    (
        "fireball",
        tr_later("Colour, then level, then power"),
        tr_later(
            "Each colour beats the next on the ring. If neither beats the other, the higher level wins, "
            "and then the ship with more combat power. An empty slot loses."
        ),
    ),
    (
        "heavy",
        tr_later("Losing a round"),
        tr_later(
            "The ship takes the winner's power in damage, softened by its own armour. The beaten card loses "
            "durability too, and at 0 it cannot be played until a port repairs it."
        ),
    ),
    (
        "sword",
        tr_later("Winning the duel"),
        tr_later(
            "A ship at durability 0 loses at once. Otherwise the most rounds win, and then the most damage."
        ),
    ),
    (
        "hammer",
        tr_later("A card's level"),
        tr_later(
            "Its own, raised by a port's building, the captain's gear and skills, the flag and the "
            "ship's power. Every card shows the sum."
        ),
    ),
)
_KEYS = (
    (("slot_1", "slot_2", "slot_3"), tr_later("Play a card")),
    (("left", "right"), tr_later("See its forecast")),
    (("confirm",), tr_later("Play it, or skip an animation")),
    (("cancel",), tr_later("The menu")),
)
_EXAMPLE = Card("", "Drake's Breath", "flame", "cannon", "cannon", Level(3, building=1, flag=1), 3, 4)


class HowToPlay(HelpPage):
    heading = tr_later("How to duel")

    def __init__(self, app: App) -> None:
        auto = (by_device(auto_attack.KEY, "next_action"),), tr_later("Auto attack")
        super().__init__(app, icon, RULES, (), (*_KEYS, auto))

    def above_keys(self) -> ui.Node:
        return ui.Row(CardFace(_EXAMPLE), ring(_EXAMPLE.colour).align(ui.CENTRE).grow())
