"""Reading files while the window goes on drawing."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from game import ui
from game.faults import BadFile
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.saves.background_saver import Notice
from game.words import tr

_Result = TypeVar("_Result")

PATIENCE_SECONDS = 0.1
"""What takes no longer is simply waited for: a box that came and went so fast would only flicker."""
_PIPS, _SECONDS_A_PIP = 5, 0.18


def is_ready(reading: Future[_Result]) -> bool:
    return bool(wait([reading], PATIENCE_SECONDS).done)


def when_read(
    app: App,
    job: Callable[[], _Result],
    then: Callable[[_Result], object],
    failed: Callable[[BadFile], object] | None = None,
    words: tuple[str, str] | None = None,
) -> None:
    """The job runs on the saving thread, and `then` or `failed` on this one, unless the player cancels.

    `words` are the title and the text of the box that stands meanwhile.
    """
    reading = app.saver.read(job)

    def finish() -> None:
        try:
            then(reading.result())
        except BadFile as error:
            if failed:
                failed(error)
            else:
                app.notify(Notice(str(error), bad=True))

    app.load(lambda: finish() if is_ready(reading) else app.push(Waiting(app, reading.done, finish, words)))


class Waiting(Popup):
    def __init__(
        self,
        app: App,
        done: Callable[[], bool],
        then: Callable[[], object],
        words: tuple[str, str] | None = None,
    ) -> None:
        super().__init__(app, ui.Controls(focus=tr("Cancel")))
        self._title, self._text = words or (tr("Reading…"), tr("A long game takes a moment."))
        self._done, self._then, self._seconds = done, then, 0.0

    @property
    def shows(self) -> int:
        """How many of its pips are lit."""
        return int(self._seconds / _SECONDS_A_PIP) % (_PIPS + 1)

    def content(self) -> ui.Node:
        line = ui.Row(ui.Paragraph(self._text, 15).grow(), ui.Pips(self.shows, _PIPS), y=ui.CENTRE)
        cancel = ui.Button(ui.Control(tr("Cancel"), self.app.pop), tr("Cancel"), primary=True).tall(38)
        return self.panel(self._title, line.pad(bottom=4), cancel).wide(380)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self._done():
            self.app.pop()
            self.app.load(self._then)
