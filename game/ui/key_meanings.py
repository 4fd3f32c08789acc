"""What each key binding is called on the screen."""

from game.words import tr, tr_later

_MEANINGS = {
    "confirm": tr_later("Confirm"),
    "cancel": tr_later("Cancel, menu"),
    "next": tr_later("Next unit or button"),
    "up": tr_later("Cursor up"),
    "down": tr_later("Cursor down"),
    "left": tr_later("Cursor left"),
    "right": tr_later("Cursor right"),
    "pan_up": tr_later("Pan up"),
    "pan_down": tr_later("Pan down"),
    "pan_left": tr_later("Pan left"),
    "pan_right": tr_later("Pan right"),
    "zoom_in": tr_later("Zoom in"),
    "zoom_out": tr_later("Zoom out"),
    "proceed": tr_later("End turn, go on"),
    "next_here": tr_later("Next in this cell"),
    "towns": tr_later("Towns"),
    "technology": tr_later("Technology"),
    "diplomacy": tr_later("Diplomacy"),
    "next_target": tr_later("Next target"),
    "guard": tr_later("Guard, hold, move a stack"),
    "flee": tr_later("Flee, land"),
    "salvo": tr_later("Salvo, bombard"),
    "threat": tr_later("Show threats, scan"),
    "cutaway": tr_later("Cut away, company"),
    "inspect": tr_later("Inspect, visit"),
    "reports": tr_later("Reports"),
    "hangar": tr_later("Hangars, sky lift"),
    "reserve": tr_later("Reserve, strike"),
    "log": tr_later("Log"),
    "remove": tr_later("Remove"),
    "repair": tr_later("Repair, mint"),
    "load_cargo": tr_later("Load cargo"),
    "set_sail": tr_later("Set sail"),
    "skip_lesson": tr_later("Skip the lesson"),
    "undo": tr_later("Undo"),
    "speed": tr_later("Animation speed"),
    "quick_save": tr_later("Quick save"),
    "quick_load": tr_later("Quick load"),
    "help": tr_later("How to play"),
    "panels": tr_later("Go round the panels"),
    "encyclopedia": tr_later("Encyclopedia"),
    "full_screen": tr_later("Full screen"),
}


def meaning_of(binding: str) -> str:
    if binding.startswith("slot_"):
        return tr("Action {number}", number=binding.removeprefix("slot_"))
    return tr(_MEANINGS[binding])
