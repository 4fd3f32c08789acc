"""Opening a save: from the load screen, by Continue, or by the quick-load key."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Any

from game.content.folders import home
from game.faults import BadFile
from game.match import files, voyage_store
from game.match.latest import latest_unfinished
from game.match.match import Match
from game.match.record import Lineage
from game.match.save_store import Entry, SaveStore
from game.scenes.app import App
from game.scenes.dialog import Answer, Dialog
from game.scenes.saves.background_saver import Notice
from game.scenes.saves.waiting import when_read
from game.scenes.session import begin
from game.words import tr, tr_later


def open_match(app: App, match: Match[Any, Any, Any, Any], *, resumed: bool = False) -> None:
    """For a match from a file or the command line, which may be a voyage."""
    if match.one_save:
        from game.scenes.logbook.setting_out import take_up  # with the campaign's rules

        take_up(app, match)
    else:
        begin(app, match, resumed=resumed)


def open_save(app: App, entry: Entry) -> None:
    """Or say why it does not open, and offer the latest save that does."""
    when_read(
        app,
        lambda: files.match_in(files.read(entry.path)),
        partial(open_match, app, resumed=True),
        lambda error: when_read(app, partial(_spare_for, entry), partial(_refuse, app, entry, error)),
    )


def continue_latest(app: App) -> None:
    _open_found(app, latest_unfinished, tr("There is no saved game."))


def quick_load(app: App, lineage: Lineage) -> None:
    _open_found(app, partial(SaveStore(home()).quick_save_for, lineage), tr("This game has no quick save."))


def when(written: datetime) -> str:
    try:
        return written.astimezone().strftime("%d %B %Y, %H:%M").lstrip("0")
    except (OverflowError, ValueError, OSError):  # a date that this system's calendar cannot hold
        return written.isoformat()


def _open_found(app: App, find: Callable[[], Entry | None], otherwise: str) -> None:
    def found(entry: Entry | None) -> None:
        if not entry:
            app.notify(Notice(otherwise))
        elif voyage_store.holds(entry):
            from game.scenes.logbook.setting_out import carry_on

            carry_on(app, entry.game)
        else:
            open_save(app, entry)

    when_read(app, find, found)


def _spare_for(damaged: Entry) -> tuple[Entry, str] | None:
    spare = SaveStore(home()).newest_good_save(damaged.game)
    return (spare, files.read_preview(spare.path).header.title) if spare else None


def _refuse(app: App, entry: Entry, error: BadFile, spare: tuple[Entry, str] | None) -> None:
    cause = error.faults[0].message
    text = tr("{file}: {fault}. The file is left as it is.", file=entry.path.name, fault=cause)
    answers = [Answer(tr("Back"))]
    if spare:
        good, title = spare
        offer = Answer(tr("Open that save"), partial(open_save, app, good))
        if good.game == entry.game:
            words, answers = tr_later("The latest good save is {title}, from {when}."), [offer, *answers]
        else:
            words = tr_later(
                "This game has no other save. The latest of another game is {title}, from {when}."
            )
            answers.append(offer)
        text += "\n" + tr(words, title=tr(title), when=when(good.written))
    app.push(Dialog(app, tr("This save does not open"), text, answers, 480))
