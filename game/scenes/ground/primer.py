"""How to play, on one page."""

from game.render.effects import icon
from game.scenes.app import App
from game.scenes.primer_page import PrimerPage

RULES = (
    (
        "move",
        "Actions",
        "Each hero has two or three a turn. One buys a move, an attack, a spell, an item, or a guard "
        "that strikes the first to come into reach. A move ends beside an enemy, so knights screen mages.",
    ),
    (
        "sword",
        "Hitting",
        "The chance is base + (bonus − dodge), and never less than the base. Armour takes damage off and "
        "changes no chance. Miss someone far too nimble for you, and they strike back.",
    ),
    (
        "exhausted",
        "Stamina",
        "Nearly everything costs some, more in heavy armour, and it does not come back. At 0 a fighter "
        "has half the base, half the dodge and one action, and cannot flee.",
    ),
    (
        "bow",
        "Height and cover",
        "Each level above the target adds to chance and damage. Shots need a line of sight, and a low "
        "wall beside the target is cover. Falls hurt, and deep water drowns.",
    ),
    (
        "powder_bomb",
        "Break things",
        "Areas never miss, and hurt friends too. Blasts level walls and dig craters, kegs chain, fire "
        "runs through brush, and frost turns water into a bridge.",
    ),
)
_MOUSE = (
    ("Left click", "Select, move, attack"),
    ("Right click", "Cancel, or inspect a unit"),
    ("Drag, wheel", "Pan, zoom"),
)
_KEYS = (
    (("up", "down", "left", "right"), "Move the cursor"),
    (("confirm",), "Act at the cursor"),
    (("cancel",), "Cancel, or the menu"),
    (("next",), "Next hero"),
    (("next_target",), "Next target"),
    (("slot_1", "slot_2", "slot_3"), "Choose an action"),
    (("pan_up", "pan_left", "pan_down", "pan_right"), "Pan"),
    (("zoom_in", "zoom_out"), "Zoom"),
    (("inspect",), "Inspect a unit"),
    (("threat",), "Enemy threat"),
    (("cutaway",), "Cut away upper levels"),
    (("log",), "Battle log"),
    (("undo",), "Undo"),
    (("proceed",), "End the turn"),
    (("quick_save", "quick_load"), "Quick save, quick load"),
)


class Primer(PrimerPage):
    def __init__(self, app: App) -> None:
        super().__init__(app, icon, RULES, _MOUSE, _KEYS)
