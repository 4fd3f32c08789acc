"""The question before a turn ends with something left undone."""

from collections.abc import Sequence
from typing import NamedTuple

from game.scenes.app import App
from game.scenes.dialog import Answer, Dialog


class Reminder(NamedTuple):
    words: str
    remedy: Answer
    """Takes the player to it. Of several with one label, the first is offered."""


def end_turn(app: App, question: str, end: Answer, reminders: Sequence[Reminder]) -> None:
    """With nothing to remind the player of, it ends at once."""
    if reminders:
        remedies: dict[str, Answer] = {}
        for reminder in reminders:
            remedies.setdefault(reminder.remedy.label, reminder.remedy)
        lines = dict.fromkeys(reminder.words for reminder in reminders)
        app.push(Dialog(app, question, "\n".join(lines), [end, *remedies.values()]))
    elif end.then:
        end.then()
