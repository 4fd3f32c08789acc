"""How to play, on one page."""

from game.render.effects import icon
from game.scenes.app import App
from game.scenes.help_page import HelpPage
from game.words import tr_later

RULES = (
    (
        "move",
        tr_later("Actions"),
        tr_later(
            "Each hero has two or three a turn. One buys a move, an attack, a spell, an item, or a guard "
            "that strikes the first to come into reach. A move ends beside an enemy, so knights screen mages."
        ),
    ),
    (
        "sword",
        tr_later("Hitting"),
        tr_later(
            "The chance is base + (bonus − dodge), and never less than the base. Armour takes damage off and "
            "changes no chance. Miss someone far too nimble for you, and they strike back."
        ),
    ),
    (
        "exhausted",
        tr_later("Stamina"),
        tr_later(
            "Strong attacks spend it, as does being hit or surrounded. At 0 a fighter has half the base "
            "and dodge and one weak action, takes more criticals and cannot flee. Slay or exhaust enough "
            "of a garrison, and the rest break."
        ),
    ),
    (
        "bow",
        tr_later("Height and cover"),
        tr_later(
            "Each level above the target adds to chance and damage, a blast's too. Shots need a line of "
            "sight, and a low wall beside the target is cover. Push enemies off ledges: every fall hurts, "
            "and deep water drowns."
        ),
    ),
    (
        "powder_bomb",
        tr_later("Break things"),
        tr_later(
            "Areas never miss, and hurt friends too. Blasts level walls and dig craters, kegs chain, fire "
            "runs through brush, and frost turns water into a bridge."
        ),
    ),
)
FIELD_RULES = (
    (
        "marked",
        tr_later("Marked attacks"),
        tr_later(
            "Striped cells are struck when the turn of the marker’s enemy ends, whatever has become of the "
            "marker. They know no sides: step off them, and push enemies onto them."
        ),
    ),
    (
        "lever",
        tr_later("Devices"),
        tr_later(
            "Whoever stands beside a lever, gate, brazier, gun or chest can use it for an action. Each "
            "works once a turn, for either side."
        ),
    ),
    (
        "side_goal",
        tr_later("Side goals"),
        tr_later(
            "A star marks a task that the battle can be won without. If you meet it and win, the "
            "survivors get its experience, gold and gear."
        ),
    ),
)
"""Only the encyclopedia has room for these."""
_MOUSE = (
    (tr_later("Left click"), tr_later("Select, move, attack")),
    (tr_later("Right click"), tr_later("Cancel, or inspect a unit")),
    (tr_later("Drag, wheel"), tr_later("Pan, zoom")),
)
_KEYS = (
    (("up", "down", "left", "right"), tr_later("Move the cursor")),
    (("confirm",), tr_later("Act at the cursor")),
    (("cancel",), tr_later("Cancel, or the menu")),
    (("next",), tr_later("Next hero")),
    (("next_target",), tr_later("Next target")),
    (("slot_1", "slot_2", "slot_3"), tr_later("Choose an action")),
    (("pan_up", "pan_left", "pan_down", "pan_right"), tr_later("Pan")),
    (("zoom_in", "zoom_out", "rotate_left", "rotate_right"), tr_later("Zoom, rotate")),
    (("inspect",), tr_later("Inspect a unit")),
    (("threat",), tr_later("Enemy threat")),
    (("cutaway",), tr_later("Cut away upper levels")),
    (("log", "hint"), tr_later("Battle log, hint")),
    (("proceed",), tr_later("End the turn")),
    (("quick_save", "quick_load"), tr_later("Quick save, quick load")),
)


class HowToPlay(HelpPage):
    def __init__(self, app: App) -> None:
        super().__init__(app, icon, RULES, _MOUSE, _KEYS)
