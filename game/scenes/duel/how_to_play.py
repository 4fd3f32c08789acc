"""How to duel, on one page."""

from game import ui
from game.render.effects import icon
from game.rules.duel.cards import Card, Level
from game.rules.duel.tricks import InRound, ScorePoints, Trick
from game.scenes.app import App
from game.scenes.duel import auto_attack
from game.scenes.duel.card_face import CardFace
from game.scenes.duel.intent import BLUFF_KEY, ORDER_KEY
from game.scenes.duel.tokens import ring
from game.scenes.help_page import HelpPage
from game.ui.input.labels import by_device
from game.words import tr, tr_later

RULES = (
    (
        "leader",
        tr_later("Three cards, three rounds"),
        tr_later(
            "The leader plays a card, and the other side answers it. The attacker leads first; after that, "
            "whoever won last. Point at a card to see what it would bring."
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
        "sword",
        tr_later("The most points win"),
        tr_later(
            "A round won scores 1 point, and damages the loser's ship and card. A ship at durability 0 loses "
            "at once. Between equal points, the most damage wins."
        ),
    ),
    (
        "lightning",
        tr_later("Tricks, and one order"),
        tr_later(
            "A card's trick turns green when it can work. Your captain's order adds many levels to one "
            "card: the last, unless you give it sooner."
        ),
    ),
    (
        "dagger",
        tr_later("Colours and hidden leads"),
        tr_later(
            "A captain's backs show the hand's colours, but not which is which. For a higher stake you "
            "may hide your lead, and whether your order goes with it."
        ),
    ),
)
MORE_RULES = (
    (
        "claw",
        tr_later("Monsters keep to habits"),
        tr_later(
            "Their cards lie face up, and their habit says which comes next. So you can plan the whole duel, "
            "and on the chart settle a sure victory at once. The great ones have a rule of their own."
        ),
    ),
    (
        "marked",
        tr_later("Rivals remember"),
        tr_later(
            "The cards that a captain has played against you are shown when you next choose your three. "
            "The captain remembers yours too. Of the others, expect Flame to be strong in round 1, Gale in "
            "round 2, Tide in round 3, Storm as a lead and Stone as an answer."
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
        "hammer",
        tr_later("A card's level"),
        tr_later(
            "Its own, raised by a port's building, the captain's gear and skills, the flag and the "
            "ship's power. Every card shows the sum."
        ),
    ),
)
_PAGES = {tr_later("The duel"): RULES, tr_later("Foes and cards"): MORE_RULES}
_KEYS = (
    (("slot_1", "slot_2", "slot_3"), tr_later("Play a card")),
    ((ORDER_KEY,), tr_later("Give the order with it")),
    ((BLUFF_KEY,), tr_later("Lead it face down")),
    (("left", "right"), tr_later("See its forecast")),
    (("confirm",), tr_later("Play it, or skip an animation")),
    (("cancel",), tr_later("The menu")),
)
_OPENER = Trick(when="won", tests=(InRound(1),), then=(ScorePoints(1),))
_EXAMPLE = Card(
    "", "Drake's Breath", "flame", "cannon", "cannon", Level(3, building=1, flag=1), 3, 4, (_OPENER,)
)


class HowToPlay(HelpPage):
    heading = tr_later("How to duel")

    def __init__(self, app: App) -> None:
        auto = (by_device(auto_attack.KEY, "next_action"),), tr_later("Auto attack")
        super().__init__(app, icon, RULES, (), (*_KEYS, auto))

    def links(self) -> list[ui.Node]:
        shown = next(page for page, rules in _PAGES.items() if rules is self.rules)
        return [ui.tabs("", [ui.Tab(page, tr(page)) for page in _PAGES], shown, self._turn_to).wide(366)]

    def _turn_to(self, page: str) -> None:
        self.rules = _PAGES[page]

    def above_keys(self) -> ui.Node:
        return ui.Row(CardFace(_EXAMPLE), ring(_EXAMPLE.colour).align(ui.CENTRE).grow())
