"""Reading files while the window goes on drawing."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from game.faults import BadFile
from game.scenes.app import App
from game.scenes.dialog import Answer, Dialog
from game.scenes.saves.background_saver import Notice
from game.words import tr

_Result = TypeVar("_Result")

PATIENCE_SECONDS = 0.1
"""What takes no longer is simply waited for: a box that came and went so fast would only flicker."""


def is_ready(reading: Future[_Result]) -> bool:
    return bool(wait([reading], PATIENCE_SECONDS).done)


def when_read(
    app: App,
    job: Callable[[], _Result],
    then: Callable[[_Result], object],
    failed: Callable[[BadFile], object] | None = None,
) -> None:
    """The job runs on the saving thread, and `then` or `failed` on this one, unless the player cancels."""
    reading = app.saver.read(job)

    def finish() -> None:
        try:
            then(reading.result())
        except BadFile as error:
            if failed:
                failed(error)
            else:
                app.notify(Notice(str(error), bad=True))

    if is_ready(reading):
        finish()
    else:
        app.push(Waiting(app, reading.done, finish))


class Waiting(Dialog):
    def __init__(self, app: App, done: Callable[[], bool], then: Callable[[], object]) -> None:
        super().__init__(app, tr("Reading…"), tr("A long game takes a moment."), [Answer(tr("Cancel"))])
        self._done, self._then = done, then

    def update(self, seconds: float) -> None:
        if self._done():
            self.app.pop()
            self._then()
