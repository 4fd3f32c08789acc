"""How a voyage is sailed, on one page."""

from pygame import Surface

from game.scenes.app import App
from game.scenes.help_page import HelpPage
from game.scenes.parts.pictures import mark
from game.scenes.voyage.wording import hourglass
from game.words import tr_later

_RULES = (
    (
        "captain",
        tr_later("Cross each sea"),
        tr_later(
            "Sail from stop to stop, and beat the boss at the far end. A stop's disc shows what it is, its "
            "red diamonds the danger, and the small disc the kind of prize. Greater danger pays better."
        ),
    ),
    (
        "wait",
        tr_later("Keep your lead"),
        tr_later(
            "Sailing onward is free. Sailing abeam, to the stop above or below, costs a day, and so does a "
            "lost landing. The boss costs one too: with none in hand, the Court catches you there."
        ),
    ),
    (
        "armoury",
        tr_later("Three kinds of fight"),
        tr_later(
            "Your heroes fight the landings, your ship the duels, and your fleet for orbit. Wounds and "
            "damage last from stop to stop. A port heals, hires, sells and repairs."
        ),
    ),
    (
        "renown",
        tr_later("Grow as you go"),
        tr_later(
            "After a victory, choose a reward. Many relics turn a win of one kind into help in another. A "
            "star on a hero means a level: open the company and choose a perk, wherever you are."
        ),
    ),
    (
        "war",
        tr_later("No second try"),
        tr_later(
            "A hero who dies is gone. The voyage ends if your ship sinks, if the last hero falls, or if a "
            "boss beats you. The same seed gives the same seas."
        ),
    ),
)
_MOUSE = (
    (tr_later("Point at a stop"), tr_later("What waits there")),
    (tr_later("Click a stop"), tr_later("Choose it")),
    (tr_later("Click it again"), tr_later("Sail there")),
)
_KEYS = (
    (("left", "up", "down", "right"), tr_later("Look at another stop")),
    (("confirm",), tr_later("Choose it, and then sail")),
    (("proceed",), tr_later("Sail to the chosen stop")),
    (("cutaway",), tr_later("The company")),
    (("hangar",), tr_later("Ship and relics")),
    (("hint",), tr_later("Hint")),
)


class HowToPlay(HelpPage):
    def __init__(self, app: App) -> None:
        super().__init__(app, _picture, _RULES, _MOUSE, _KEYS)


def _picture(name: str) -> Surface:
    return hourglass() if name == "wait" else mark(name)
