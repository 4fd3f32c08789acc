"""The game that Continue opens."""

from game.content.folders import home
from game.match.files import Preview
from game.match.save_store import Entry, SaveStore
from game.match.voyage_store import holds, under_way


def latest_unfinished() -> Entry | None:
    """A game whose newest save is of its end is finished, whatever earlier ones it has."""
    newest = {entry.game: entry for entry in reversed(SaveStore(home()).entries("save"))}
    entries = sorted([*under_way(), *newest.values()], key=lambda entry: entry.written, reverse=True)
    return next((entry for entry in entries if holds(entry) or not _is_of_an_end(entry)), None)


def _is_of_an_end(entry: Entry) -> bool:
    preview = entry.preview()
    return isinstance(preview, Preview) and preview.header.outcome is not None
