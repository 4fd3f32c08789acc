"""Saves and replays as files: gzip round versioned JSON. Reading never changes a file."""

import gzip
import stat
import zlib
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, Generic, Literal

import msgspec
from msgspec import Meta, Struct

from game.content.writing import write_whole
from game.faults import BadFile, Fault
from game.match import migrations
from game.match.changes import Json, changed
from game.match.match import Match, state_from
from game.match.record import Record
from game.match.staging import PERSON, WILD_LEVEL, Staging
from game.match.theatres import THEATRES, staging_of
from game.rules.core.contract import WILD, Command, Decision, Event

Kind = Literal["save", "replay"]

SUFFIXES: dict[Kind, str] = {"save": ".starsave", "replay": ".starreplay"}
LARGEST_MEGABYTES = 64
"""Of a file, packed or unpacked."""
THUMBNAIL = (192, 108)

_GZIP = b"\x1f\x8b"
_LARGEST = LARGEST_MEGABYTES << 20
# What rules and migrations raise when they are handed data of the right types that makes no sense.
_NONSENSE = (
    LookupError,
    TypeError,
    ValueError,
    AttributeError,
    ArithmeticError,
    RecursionError,
    StopIteration,
)


class Document(Struct, Generic[Command, Event], frozen=True, kw_only=True):
    starkeel: Kind
    version: int
    name: str = ""
    """What the player called it."""
    written: Annotated[datetime, Meta(tz=True)]
    thumbnail: bytes = b""
    """Rows of red, green and blue bytes, or nothing."""
    game: Record[Command, Event]


def document(
    kind: Kind, game: Record[Any, Any], name: str = "", thumbnail: bytes = b""
) -> Document[Any, Any]:
    version, now = migrations.current_version(), datetime.now(UTC)
    return Document(starkeel=kind, version=version, name=name, written=now, thumbnail=thumbnail, game=game)


def write(path: Path, contents: Document[Any, Any]) -> None:
    text = msgspec.json.encode(contents)
    if len(text) > _LARGEST:  # it must not replace a file that opens
        raise BadFile(
            Fault(str(path), f"cannot be written: the game is over the limit of {LARGEST_MEGABYTES} MB")
        )
    write_whole(path, gzip.compress(text, compresslevel=6, mtime=0))


def is_saved_game(path: Path) -> bool:
    """By its name or its first bytes, whether or not it opens."""
    if path.suffix.lower() in SUFFIXES.values():
        return True
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(_GZIP)) == _GZIP or b'starkeel":' in file.read(32)
    except OSError:
        return False


def read(path: Path) -> Document[Any, Any]:
    """Raises BadFile, naming the cause."""
    try:
        return _understood(_parsed(_unpacked(_bytes_of(path))))
    except _Unreadable as why:
        raise BadFile(Fault(str(path), str(why))) from None


def match_in(contents: Document[Any, Any]) -> Match[Any, Any, Any, Any]:
    return Match.resumed(staging_of(contents.game.theatre), contents.game)


def checked_state(staging: Staging[Any, Any, Any, Any], data: Json, path: Path) -> Any:
    """One of the earlier states of a file that has been read. Raises BadFile."""
    try:
        return _possible_state(staging, data)
    except _Unreadable as why:
        raise BadFile(Fault(str(path), str(why))) from None


class _Unreadable(Exception):
    pass


def _bytes_of(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise _Unreadable("it is not an ordinary file")
        if status.st_size > _LARGEST:
            raise _Unreadable(f"it is larger than the limit of {LARGEST_MEGABYTES} MB")
        return path.read_bytes()
    except OSError as error:
        raise _Unreadable(f"cannot be read: {error.strerror}") from None


def _unpacked(packed: bytes) -> bytes:
    if len(packed) < len(_GZIP):
        raise _Unreadable("it is cut short" if packed else "it is empty")
    # One of gzip's two marks is enough, so that a damaged mark is not taken for another kind of file.
    if packed[0] != _GZIP[0] and packed[1] != _GZIP[1]:
        return packed.removeprefix(b"\xef\xbb\xbf")
    unpacker = zlib.decompressobj(wbits=31)
    try:
        text = unpacker.decompress(packed, _LARGEST + 1)
    except zlib.error:
        raise _Unreadable("it is damaged: its contents do not match their checksum") from None
    if len(text) > _LARGEST:
        raise _Unreadable(f"it unpacks to more than the limit of {LARGEST_MEGABYTES} MB")
    if not unpacker.eof:
        raise _Unreadable("it is cut short, or damaged near its end")
    return text


def _parsed(text: bytes) -> Json:
    try:
        data = msgspec.json.decode(text)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        if b'"starkeel"' in text[:64]:
            raise _Unreadable(f"it is damaged or cut short: {error}") from None
        data = None
    if not isinstance(data, dict) or data.get("starkeel") not in tuple(SUFFIXES):
        raise _Unreadable("it is not a Starkeel save or replay")
    version, newest = data.get("version"), migrations.current_version()
    if type(version) is not int or version < 1:
        raise _Unreadable("it is damaged: it has no format version")
    if version > newest:
        raise _Unreadable(f"it is from a newer Starkeel (format {version}; this one reads up to {newest})")
    return data


def _understood(data: Json) -> Document[Any, Any]:
    try:
        data = migrations.migrated(data)
        theatre = data["game"]["theatre"]
    except _NONSENSE as error:
        raise _Unreadable(f"it is damaged: {error!r}") from None
    if theatre not in THEATRES:
        raise _Unreadable(f'it is a game of "{theatre}", a theatre that this Starkeel does not have')
    staging = staging_of(theatre)
    shape: Any = Document  # made particular at run time, which the type checker cannot follow
    try:
        contents: Document[Any, Any] = msgspec.json.decode(
            msgspec.json.encode(data), type=shape[staging.command, staging.event]
        )
    except (msgspec.ValidationError, RecursionError) as error:
        raise _Unreadable(f"it is damaged: {error}") from None
    _check_game(staging, contents.game)
    return contents


def _check_game(staging: Staging[Any, Any, Any, Any], game: Record[Any, Any]) -> None:
    sides = staging.rules.sides(_possible_state(staging, game.state))
    levels = {PERSON, *staging.minds} - {WILD_LEVEL}
    seated = all(seat == WILD_LEVEL if side == WILD else seat in levels for side, seat in game.seats.items())
    if not seated or set(game.seats) != set(sides) or any(step.side not in sides for step in game.steps):
        raise _Unreadable(f"it holds an impossible game: the seats are {game.seats}")
    state, undoable = game.state, True
    for step in reversed(game.steps):
        try:
            state = changed(state, step.back)
        except _NONSENSE:
            raise _Unreadable("it is damaged: its history does not fit its state") from None
        if undoable := undoable and not step.lock:
            _possible_state(staging, state)


def _possible_state(staging: Staging[Any, Any, Any, Any], data: Json) -> Any:
    rules = staging.rules
    try:
        state = state_from(staging, data)
        flaw = next(rules.flaws(state), None)
        if not flaw and isinstance(pending := rules.pending(state), Decision):
            rules.view(state, pending.side)
    except msgspec.ValidationError as error:
        flaw = str(error)
    except _NONSENSE as error:
        flaw = f"its parts do not fit together ({error!r})"
    if flaw:
        raise _Unreadable(f"it holds an impossible state: {flaw}")
    return state
