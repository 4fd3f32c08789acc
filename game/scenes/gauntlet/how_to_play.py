"""How to run the gauntlet, on one page."""

from game import ui
from game.render.effects import icon
from game.scenes.app import App
from game.scenes.duel.how_to_play import HowToPlay
from game.scenes.help_page import HelpPage
from game.words import tr, tr_later

_RULES = (
    (
        "skull",
        tr_later("A row of foes"),
        tr_later(
            "Beat each in a card duel to reach the next. They grow harder, and the last is a great monster. "
            "The road shows them all, with the cards that they are known to have."
        ),
    ),
    (
        "heavy",
        tr_later("Wear stays with you"),
        tr_later(
            "Your ship keeps its damage, and your cards their wear. A card at durability 0 cannot be played. "
            "If the ship sinks, the gauntlet is over."
        ),
    ),
    (
        "chest",
        tr_later("One reward for each victory"),
        tr_later(
            "A card, a repair or a skill. Later cards come at higher levels; with six aboard, one must go. "
            "A repair mends the ship and all its cards. A skill lasts to the end."
        ),
    ),
    (
        "flee",
        tr_later("A few chances"),
        tr_later(
            "A duel that you lose or draw takes one, and is fought again. The foe keeps its damage, and "
            "remembers your cards. With no chance left, you are driven off."
        ),
    ),
    (
        "leader",
        tr_later("The best results"),
        tr_later("The most foes beaten come first, then the fewest defeats, then the most hull left."),
    ),
)
_MOUSE = (
    (tr_later("Click a foe"), tr_later("See its cards")),
    (tr_later("Click a reward"), tr_later("See what it would change")),
)
_KEYS = (
    (("slot_1", "slot_2", "slot_3", "slot_4", "slot_5"), tr_later("Choose a reward")),
    (("proceed",), tr_later("Take it, and sail on")),
    (("hint",), tr_later("Hint")),
    (("cancel",), tr_later("The menu")),
)


class HowToRun(HelpPage):
    heading = tr_later("How to run the gauntlet")

    def __init__(self, app: App) -> None:
        super().__init__(app, icon, _RULES, _MOUSE, _KEYS)

    def links(self) -> list[ui.Node]:
        control = ui.Control("duel", lambda: self.app.replace(self, HowToPlay(self.app)))
        return [ui.Button(control, tr("How to duel")).size(190, 40)]
