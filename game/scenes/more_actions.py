"""For a controller: a list of what the screen below offers on no button."""

from functools import partial

from game.scenes.app import App
from game.scenes.dialog import Answer, Dialog
from game.ui.input.actions import LISTED, meaning_of
from game.ui.input.labels import label
from game.words import tr

_EVERYWHERE = ("encyclopedia", "full_screen")


class MoreActions(Dialog):
    def __init__(self, app: App) -> None:
        below = app.scene
        # Any other control's key may be borrowed for something else than its name says.
        undo = (one.key for one in below.controls.listed.values() if one.key == "undo" and not one.why_not)
        offered = {*below.offers, *undo, *_EVERYWHERE}
        if app.session and app.session.match.one_save:
            offered -= {"quick_save", "quick_load"}
        actions = [action for action in LISTED if action in offered and not label(action)]
        answers = [Answer(meaning_of(action), partial(app.perform, action)) for action in actions]
        super().__init__(app, tr("More"), "", [*answers, Answer(tr("Close"), key="cancel")])
