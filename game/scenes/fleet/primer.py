"""How to play, on one page."""

from game.render.fleet.sprites import emblem
from game.scenes.app import App
from game.scenes.primer_page import PrimerPage

RULES = (
    (
        "thrust",
        "A square at a time",
        "Sides take turns. In yours, the waiting units of one square each move once and then attack, "
        "never the other way round. A round ends when every unit has had its turn.",
    ),
    (
        "heavy_laser",
        "Guns",
        "Lasers reach only their own square, and all else one further. Attack I is for ships of its size "
        "or larger, Attack II for small ones. Ions strip shields, and barely scratch hull.",
    ),
    (
        "lock",
        "Salvos",
        "Missiles and torpedoes are few, and land as the round ends. Lock first and they cannot miss, but "
        "moving breaks the lock. Interceptors and held fire can shoot any salvo down.",
    ),
    (
        "hold",
        "Held fire",
        "Attack II that a ship does not fire is held. It strikes first at small craft that attack the "
        "ship, or at a salvo coming for any friend in its square.",
    ),
    (
        "merge",
        "Hangars and the reserve",
        "Command points cap what is in play. Dock battered squadrons of one model and merge them to free "
        "points, then bring the reserve in on your home row.",
    ),
)
_MOUSE = (
    ("Click a square", "Take it up, or move there"),
    ("Click an enemy", "All fire at this"),
    ("Click your unit", "Order it alone"),
    ("Right click", "Back to the whole square"),
)
_KEYS = (
    (("up", "down", "left", "right"), "Move the cursor"),
    (("next_target",), "Next target, or unit here"),
    (("confirm",), "Act at the cursor"),
    (("next",), "Next square, or unit"),
    (("proceed",), "Fire as shown, or end the turn"),
    (("slot_1", "slot_2", "slot_3"), "Aim one weapon"),
    (("slot_6", "slot_7", "slot_8"), "Intercept, escort, dock…"),
    (("salvo", "guard"), "Salvos; hold Attack II"),
    (("hangar", "reserve"), "Hangars; reserve"),
    (("undo", "log"), "Undo; battle log"),
    (("cancel",), "Back, or the menu"),
)


class Primer(PrimerPage):
    def __init__(self, app: App) -> None:
        super().__init__(app, emblem, RULES, _MOUSE, _KEYS)
