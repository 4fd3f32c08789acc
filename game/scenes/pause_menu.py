"""The menu of a game in play."""

from collections.abc import Callable, Sequence
from functools import partial

from game.scenes.app import App
from game.scenes.dialog import Answer, Dialog
from game.scenes.match_options.in_force import OptionsInForce
from game.scenes.menus.settings import SettingsPage
from game.scenes.name_prompt import NamePrompt
from game.scenes.saves.load_screen import LoadScreen
from game.scenes.saves.voyage_saver import NO_WAY_BACK
from game.scenes.session import Session
from game.words import tr


def pause_menu(
    app: App,
    session: Session,
    picture: bytes,
    hint: Callable[[], object] | None,
    extras: Sequence[Answer],
    starting_again: str,
) -> Dialog:
    """`picture` is a save's thumbnail, and `starting_again` says what that does to this game."""
    save = partial(session.save, "manual", thumbnail=picture)
    name_prompt = partial(NamePrompt, app, tr("Save the game"), tr(session.match.info.title), save)
    again = Answer(tr("Start again"), session.start_again)
    saving = [
        Answer(tr("Save"), lambda: app.push(name_prompt())),
        Answer(tr("Quick save"), partial(session.save, "quick", thumbnail=picture), "quick_save"),
        Answer(tr("Load"), partial(app.open, partial(LoadScreen, app, "save"))),
    ]
    restart = [asking_first(app, tr("Start again?"), starting_again, tr("Keep playing"), again)]
    one_save = session.match.one_save
    answers = [
        Answer(tr("Resume")),
        *([Answer(tr("Hint"), hint, "hint")] if hint else []),
        *([] if one_save else saving),
        Answer(tr("How to play"), partial(app.open, partial(session.flow.how_to_play, app)), "help"),
        Answer(tr("Encyclopedia"), app.look_up, "encyclopedia"),
        Answer(tr("Settings"), lambda: app.push(SettingsPage(app))),
        Answer(tr("Match options"), lambda: app.push(OptionsInForce(app, session.match))),
        *extras,
        *([] if one_save else restart),
        Answer(tr("Leave to the title"), app.back_to_title),
    ]
    return Dialog(app, tr("Paused"), tr(NO_WAY_BACK) if one_save else "", answers)


def asking_first(app: App, question: str, warning: str, stay: str, answer: Answer) -> Answer:
    """An entry of the menu whose `answer` cannot be taken back."""
    dialog = Dialog(app, question, warning, [Answer(stay), answer])
    return Answer(answer.label, partial(app.push, dialog))
