"""The logbook: an entry for each voyage that is over."""

from datetime import datetime
from os.path import isfile
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from game.content.result_files import Count, ResultFiles, Seed, Words
from game.faults import Fault

Fate = Literal["won", "lost", "given_up"]


class Hero(Struct, frozen=True):
    name: Words
    kind: Words
    level: Count


class Keepsake(Struct, frozen=True):
    """A relic."""

    name: Words
    text: Words
    picture: Words


class LogEntry(Struct, frozen=True, kw_only=True):
    """It has names as they were shown, so that it can be read when their data has gone."""

    game: Annotated[str, Meta(pattern=r"^[0-9a-f]{12}\Z")]
    campaign: Words
    """Its title. Each campaign has its own feats."""
    day: Annotated[datetime, Meta(tz=True)]
    seed: Seed
    difficulty: Words
    tier: Words
    """The name of that difficulty."""
    captain: Words
    portrait: Words
    ship: Words
    party: tuple[Hero, ...]
    fallen: tuple[Hero, ...]
    relics: tuple[Keepsake, ...]
    seas: tuple[Words, ...]
    """Those that it reached, or else its chapters."""
    stops: Count
    victories: Count
    battles: Count
    decisions: tuple[tuple[Words, Words], ...]
    fate: Fate
    place: Words
    """The title of its ending, or where it was lost or given up."""
    feats: tuple[Words, ...]
    modded: bool
    by_ai: bool
    replay: Annotated[str, Meta(pattern=r"^[\w.-]*\Z")]
    """A file in `replays`."""


class Logbook(NamedTuple):
    entries: list[LogEntry]
    """Newest first."""
    faults: tuple[Fault, ...]
    """Of the files that cannot be read. They are left as they are."""

    def feats(self, campaign: str) -> list[str]:
        own = (entry for entry in self.entries if entry.campaign == one_line(campaign))
        return sorted({feat for entry in own for feat in entry.feats})


_FILES = ResultFiles(
    folder="logbook", format="starkeel logbook", version=1, shape=LogEntry, what="an entry of a logbook"
)


def keep_entry(entry: LogEntry) -> None:
    """Nothing happens if its voyage has one already. Raises BadFile."""
    _FILES.keep(entry.game, entry)


def is_logged(game: str) -> bool:
    return isfile(_FILES.path(game))  # noqa: PTH113 (before Python 3.14, a Path raises in a closed folder)


def read_logbook() -> Logbook:
    entries, faults = _FILES.read_all()
    return Logbook(sorted(entries, key=lambda entry: entry.day, reverse=True), faults)


def one_line(text: str) -> str:
    """Data may have line breaks and the like, and an entry may not."""
    return "".join(max(letter, " ") for letter in text)
