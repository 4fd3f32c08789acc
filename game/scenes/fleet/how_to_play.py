"""How to play, on one page."""

from game.render.fleet.sprites import emblem
from game.scenes.app import App
from game.scenes.help_page import HelpPage
from game.words import tr_later

RULES = (
    (
        "thrust",
        tr_later("A ship at a time"),
        tr_later(
            "Sides take turns. In yours, one ship and the small craft in its square each move once and then "
            "attack, never the other way round. A round ends when every unit has had its turn."
        ),
    ),
    (
        "heavy_laser",
        tr_later("Guns"),
        tr_later(
            "Lasers reach only their own square, and all else one further. Attack I is for ships of its size "
            "or larger, Attack II for small ones. Ions strip shields, and barely scratch hull."
        ),
    ),
    (
        "lock",
        tr_later("Salvos"),
        tr_later(
            "Missiles and torpedoes are few, and land as the round ends. Lock first and they cannot miss, "
            "but moving breaks the lock. Interceptors and held fire can shoot any salvo down."
        ),
    ),
    (
        "hold",
        tr_later("Held fire"),
        tr_later(
            "Attack II that a ship does not fire is held. It strikes first at small craft that attack the "
            "ship, or at a salvo coming for any friend in its square."
        ),
    ),
    (
        "merge",
        tr_later("Hangars and the reserve"),
        tr_later(
            "Command points cap what is in play. Dock battered squadrons of one model and merge them to free "
            "points, then bring the reserve in on your home row."
        ),
    ),
)
_MOUSE = (
    (tr_later("Click a square"), tr_later("Take it up, or move there")),
    (tr_later("Click an enemy"), tr_later("All fire at this")),
    (tr_later("Click your unit"), tr_later("Order it alone")),
    (tr_later("Right click"), tr_later("Back to the whole square")),
)
_KEYS = (
    (("up", "down", "left", "right"), tr_later("Move the cursor")),
    (("next_target",), tr_later("Next target, or unit here")),
    (("confirm",), tr_later("Act at the cursor")),
    (("next",), tr_later("Next square, or unit")),
    (("proceed",), tr_later("Fire as shown, or end the turn")),
    (("slot_1", "slot_2", "slot_3"), tr_later("Aim one weapon")),
    (("slot_6", "slot_7", "slot_8"), tr_later("Intercept, escort, dock…")),
    (("salvo", "guard"), tr_later("Salvos; hold Attack II")),
    (("hangar", "reserve"), tr_later("Hangars; reserve")),
    (("undo", "log"), tr_later("Undo; battle log")),
    (("cancel",), tr_later("Back, or the menu")),
)


class HowToPlay(HelpPage):
    def __init__(self, app: App) -> None:
        super().__init__(app, emblem, RULES, _MOUSE, _KEYS)
