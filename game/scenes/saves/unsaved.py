"""What the player is asked when a game that is being left cannot be saved."""

from collections.abc import Callable
from os.path import expanduser
from pathlib import Path

from platformdirs import user_documents_dir

from game.faults import BadFile, Fault
from game.match import files
from game.match.files import Document
from game.match.save_store import file_name
from game.scenes.app import App
from game.scenes.dialog import Answer, Dialog
from game.scenes.name_prompt import NamePrompt
from game.words import tr

_WIDTH, _LONGEST_PATH = 620, 1000


class Unsaved(Dialog):
    def __init__(
        self,
        app: App,
        contents: Document,
        fault: Fault,
        retry: Callable[[], object],
        leave: Callable[[], object],
    ) -> None:
        self._contents, self._retry, self._leave = contents, retry, leave
        text = tr(
            "{file} {fault}.\nIf you leave now, what has happened since the last save is lost.",
            file=fault.file,
            fault=fault.message,
        )
        answers = [
            Answer(tr("Try again"), retry),
            Answer(tr("Save elsewhere"), self._ask_where),
            Answer(tr("Keep playing"), key="cancel"),
            Answer(tr("Leave without saving"), leave),
        ]
        super().__init__(app, tr("This game is not saved"), text, answers, _WIDTH)

    def enter(self) -> None:
        """Closing the window again asks again, and does not pile one question on another."""
        self.app.scenes[:] = [one for one in self.app.scenes if one is self or not isinstance(one, Unsaved)]
        self.app.notices.clear()

    def _ask_where(self) -> None:
        title = tr("Save in which folder?")
        self.app.push(NamePrompt(self.app, title, user_documents_dir(), self._save_in, _LONGEST_PATH))

    def _save_in(self, typed: str) -> None:
        # Path.expanduser raises for a name that is no user's. Windows copies a path with quotes round it.
        folder = Path.home() / expanduser(typed.strip('"'))  # noqa: PTH111
        path = folder / file_name("manual", self._contents.header)
        try:
            files.write(path, self._contents)
        except BadFile as error:
            self.app.push(Unsaved(self.app, self._contents, error.faults[0], self._retry, self._leave))
            return
        text = tr("It is in {file}.\nTo play on, drop that file on the game's window.", file=path)
        self.app.push(Dialog(self.app, tr("Saved."), text, [Answer(tr("Leave"), self._leave)], _WIDTH))
