"""Which of a controller's buttons do what. There are more actions than buttons."""

from collections.abc import Mapping

from game.ui.input.actions import ACTIONS, PANS

BUTTONS = (
    *("a", "b", "x", "y", "back", "", "start", "leftstick", "rightstick", "leftshoulder", "rightshoulder"),
    *("dpup", "dpdown", "dpleft", "dpright", "misc1", "paddle1", "paddle2", "paddle3", "paddle4", "touchpad"),
)
"""As SDL's mappings name and number them. The guide button is the system's."""
TRIGGERS = ("lefttrigger", "righttrigger")

_STOCK = {
    "confirm": "a",
    "cancel": "b",
    "next_target": "x",
    "proceed": "y",
    "previous": "leftshoulder",
    "next": "rightshoulder",
    "previous_action": "lefttrigger",
    "next_action": "righttrigger",
    "panels": "back",
    "more": "start",
    "zoom_out": "leftstick",
    "zoom_in": "rightstick",
    **{way: f"dp{way}" for way in ("up", "down", "left", "right")},
}
_ESSENTIAL = ("confirm", "cancel", "next_action", "panels", "more")
"""With these and the sticks, everything else can be reached."""
BINDABLE = (*_STOCK, *(action for action in ACTIONS if action not in (*_STOCK, *PANS, "quit")))


class ButtonBindings:
    def __init__(self) -> None:
        self.table = dict(_STOCK)
        """The button of each action that has one."""

    def action_for(self, button: str) -> str:
        return next((action for action, bound in self.table.items() if bound == button), "")

    def rebind(self, names: Mapping[str, str]) -> list[str]:
        """Start again from the stock buttons. Returns what is wrong with the choices that were left out."""
        faults: list[str] = []
        owners: dict[str, str] = {}
        for action, name in names.items():
            button = name.strip().lower()
            if action not in BINDABLE:
                faults.append(f"buttons: nothing is called {action!r}")
            elif not button or button not in (*BUTTONS, *TRIGGERS):
                faults.append(f"buttons: {action}: there is no button {name!r}")
            elif owners.setdefault(button, action) != action:
                faults.append(
                    f"buttons: {name} is bound to both {owners[button]} and {action}; it stays with the first"
                )
        table = {action: button for action, button in _STOCK.items() if button not in owners}
        table |= {action: button for button, action in owners.items()}
        lost = [action for action in _ESSENTIAL if action not in table]
        self.table = dict(_STOCK) if lost else table
        return faults + [f"buttons: {action} is left without a button, and needs one" for action in lost]

    def needs(self, button: str, taker: str) -> str:
        """The action that cannot give this button up to one that has none to give in return."""
        owner = self.action_for(button)
        return owner if owner in _ESSENTIAL and taker not in self.table else ""

    def choices_with(self, action: str, button: str) -> dict[str, str]:
        """For `rebind`: the buttons as they are, but with this one moved. If it was in use, the two swap."""
        table = {one: self.table.get(action) if old == button else old for one, old in self.table.items()}
        return {one: new for one, new in (table | {action: button}).items() if new and new != _STOCK.get(one)}


bindings = ButtonBindings()
"""As the player has them."""
