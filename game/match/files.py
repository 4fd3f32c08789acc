"""Saves and replays as files: a header, a thumbnail, a state and the steps. Reading never changes a file."""

import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import accumulate, islice
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct, field

from game.content.match_options.kinds import Value
from game.content.match_options.table import split_key
from game.content.writing import write_whole
from game.faults import BadFile, Fault
from game.match import migrations, packing
from game.match.changes import Json
from game.match.decoding import NONSENSE, exactly, possible_state
from game.match.match import Match
from game.match.match_options import declared
from game.match.migrations.sections import Sections
from game.match.packing import BLOCK, GZIP, Allowance, BlockCache, Unreadable
from game.match.record import GameInfo, Lineage, Record, Series, Step
from game.match.spec import PERSON, WILD_LEVEL, TheatreSpec
from game.match.theatres import THEATRES, spec_of
from game.reading import held_files
from game.reading.values import quoted
from game.rules.core.contract import WILD, Outcome

Kind = Literal["save", "replay"]
Moment = Annotated[datetime, Meta(tz=True)]

SUFFIXES: dict[Kind, str] = {"save": ".starsave", "replay": ".starreplay"}
THUMBNAIL = (192, 108)

_PREVIEW_BYTES = 1 << 17
"""So much of a file's start holds its header and its thumbnail."""
_LARGEST_GIGABYTES = 1
"""Far beyond any game. It keeps a disk image that is dropped on the window out of the memory."""
_LINES_BEFORE_STEPS = 3


class Header(Struct, frozen=True, kw_only=True):
    """All that the load screen needs."""

    starkeel: Kind
    version: int
    rules: int
    name: str
    """What the player called it."""
    written: Moment
    theatre: str
    title: str
    map: str
    mods: tuple[str, ...]
    seed: int
    seats: dict[int, str]
    choices: dict[str, Value] = field(name="settings")
    series: Series
    lineage: Lineage
    steps: int
    place: str
    round: int
    due: int | None
    """The side that must decide."""
    outcome: Outcome | None


class Label(NamedTuple):
    """Enough to sort files, and to group them by game."""

    game: str
    written: datetime


class Preview(NamedTuple):
    header: Header
    thumbnail: bytes


@dataclass(frozen=True)
class Document:
    starkeel: Kind
    name: str
    written: datetime
    thumbnail: bytes
    """Rows of red, green and blue bytes, or nothing."""
    game: Record[Any, Any]

    @property
    def header(self) -> Header:
        game, pending = self.game, self.game.pending
        return Header(
            starkeel=self.starkeel,
            version=migrations.current_version(),
            rules=game.rules,
            name=self.name,
            written=self.written,
            theatre=game.theatre,
            title=game.info.title,
            map=game.info.map,
            mods=game.info.mods,
            seed=game.seed,
            seats=game.seats,
            choices=game.choices,
            series=game.series,
            lineage=game.lineage,
            steps=len(game.steps),
            place=game.place,
            due=None if isinstance(pending, Outcome) else pending.side,
            round=pending.rounds if isinstance(pending, Outcome) else pending.round,
            outcome=pending if isinstance(pending, Outcome) else None,
        )


def document(kind: Kind, game: Record[Any, Any], name: str = "", thumbnail: bytes = b"") -> Document:
    return Document(kind, name, datetime.now(UTC), thumbnail, game)


def write(path: Path, contents: Document) -> None:
    """Raises BadFile."""
    write_whole(path, encoded(contents))


def encoded(contents: Document) -> bytes:
    game = contents.game
    lines = [packing.packed([line]) for line in (contents.header, contents.thumbnail, game.state)]
    return packing.joined([*lines, *game.blocks.members(game.steps)])


def is_saved_game(path: Path) -> bool:
    """By its name or its first bytes, whether or not it opens."""
    if path.suffix.lower() in SUFFIXES.values():
        return True
    with suppress(Unreadable):
        start = _bytes_of(path, 32)
        return start.startswith(GZIP) or b'starkeel":' in start
    return False


def read(path: Path) -> Document:
    """Raises BadFile, naming the cause."""
    with blaming(path):
        return _document(path, history=True)[0]


def read_label(path: Path) -> Label:
    """Only the start of a sound file is read, whatever its format. Raises BadFile."""
    with suppress(Unreadable, zlib.error, *NONSENSE):
        start = zlib.decompressobj(wbits=31).decompress(_bytes_of(path, _PREVIEW_BYTES), _PREVIEW_BYTES)
        if b"\n" in start:
            header = msgspec.json.decode(start.partition(b"\n")[0])
        else:
            header = migrations.header_of_format_1(start)
        return Label(*msgspec.convert((header["lineage"]["game"], header["written"]), tuple[str, Moment]))
    header = read_preview(path).header
    return Label(header.lineage.game, header.written)


def read_preview(path: Path) -> Preview:
    """Only the start of a sound file of today's format is read. Raises BadFile."""
    with suppress(Unreadable, *NONSENSE):
        members = packing.unpacked(_bytes_of(path, _PREVIEW_BYTES), Allowance(0))
        first, second = (text.rstrip() for _, text in islice(members, 2))
        if (header := exactly(first, Header)).version == migrations.current_version():
            return Preview(header, msgspec.json.decode(second, type=bytes))
    with blaming(path):
        contents, steps = _document(path, history=False)
        return Preview(msgspec.structs.replace(contents.header, steps=steps), contents.thumbnail)


def match_in(contents: Document) -> Match[Any, Any, Any, Any]:
    return Match.resumed(spec_of(contents.game.theatre), contents.game)


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turns whatever comes of a bad save into a BadFile that names it."""
    try:
        yield
    except Unreadable as why:
        raise BadFile(Fault(str(path), str(why))) from None
    except msgspec.DecodeError as error:
        raise BadFile(Fault(str(path), f"it is damaged: {error}")) from None
    except NONSENSE as error:
        raise BadFile(Fault(str(path), f"it is damaged: {error!r}")) from None


def _bytes_of(path: Path, most: int = -1) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Unreadable("it is not an ordinary file")
        if status.st_size > _LARGEST_GIGABYTES << 30:
            raise Unreadable(f"it is over {_LARGEST_GIGABYTES} GB, and no game is that large")
        with held_files.open_to_read(path) as file:
            return file.read(most)
    except FileNotFoundError:
        raise Unreadable("there is no such file") from None
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror}") from None


def _document(path: Path, *, history: bool) -> tuple[Document, int]:
    """And how many steps the file has, even if they are not read."""
    data = _bytes_of(path)
    allowance = Allowance(len(data))
    members = list(packing.unpacked(data, allowance))
    sections = _sections(b"".join(text for _, text in members))
    if (theatre := sections.header["theatre"]) not in THEATRES:
        raise Unreadable(f'it is a game of "{theatre}", a theatre that this Starkeel does not have')
    if (promised := sections.header["steps"]) != len(sections.steps):
        raise Unreadable(f"it is cut short or damaged: it has {len(sections.steps)} steps of {promised}")
    up_to_date = sections.header["version"] == migrations.current_version()
    sections = migrations.migrated(sections if history else sections._replace(steps=[]), allowance)
    header: Header = exactly(msgspec.json.encode(sections.header), Header)
    spec = spec_of(header.theatre)
    state = possible_state(spec, sections.state)
    shape: Any = Step  # made particular at run time, which the type checker cannot follow
    shape = shape[spec.command, spec.event]
    steps = tuple(exactly(line, shape) for line in sections.steps)
    _check_seats(spec, state, header.seats, {step.side for step in steps})
    _check_options(spec, header)
    game = Record(
        theatre=header.theatre,
        info=GameInfo(header.title, header.map, header.mods),
        seed=header.seed,
        seats=header.seats,
        choices=header.choices,
        series=header.series,
        rules=header.rules,
        lineage=header.lineage,
        pending=spec.rules.pending(state),
        place=spec.place(state),
        state=msgspec.json.decode(sections.state),
        steps=steps,
        blocks=_blocks_in(members, steps) if up_to_date and history else BlockCache(),
    )
    thumbnail = msgspec.convert(sections.thumbnail, bytes)
    return Document(header.starkeel, header.name, header.written, thumbnail, game), header.steps


def _sections(text: bytes) -> Sections:
    """Format 1 is a single JSON object, which an editor may have spread over many lines."""
    lines = text.strip().splitlines()
    if not lines or not lines[0].startswith(b"{"):
        raise Unreadable("it is not a Starkeel save or replay")
    try:
        fields = _fields(lines[0] if lines[0].endswith(b"}") else text)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        if b'"starkeel"' in text[:64]:
            raise Unreadable(f"it is damaged or cut short: {error}") from None
        fields = {}
    kind, version = (msgspec.json.decode(fields.get(key, b"null")) for key in ("starkeel", "version"))
    if kind not in tuple(SUFFIXES):
        raise Unreadable("it is not a Starkeel save or replay")
    if type(version) is not int or version < 1:
        raise Unreadable("it is damaged: it has no format version")
    if version > (newest := migrations.current_version()):
        raise Unreadable(f"it is from a newer Starkeel (format {version}; this one reads up to {newest})")
    if version == 1:
        return migrations.sections_of_format_1(fields)
    if len(lines) < _LINES_BEFORE_STEPS:
        raise Unreadable("it is cut short")
    header, thumbnail, state, *steps = lines
    return Sections(msgspec.json.decode(header), msgspec.json.decode(thumbnail), state, steps)


def _fields(text: bytes) -> dict[str, msgspec.Raw]:
    return msgspec.json.decode(text, type=dict[str, msgspec.Raw])


def _check_seats(spec: TheatreSpec[Any, Any, Any, Any], state: Any, seats: Json, movers: set[int]) -> None:
    sides, levels = set(spec.rules.sides(state)), {PERSON, *spec.policies} - {WILD_LEVEL}
    seated = all(seat == WILD_LEVEL if side == WILD else seat in levels for side, seat in seats.items())
    if not seated or set(seats) != sides or not movers <= sides:
        raise Unreadable(f"it holds an impossible game: the seats are {seats}")


def _check_options(spec: TheatreSpec[Any, Any, Any, Any], header: Header) -> None:
    sides = set(header.seats) - {WILD}
    for key, value in header.choices.items():
        option = declared(spec.match_options, key)
        seated = option and (option.scope == "game" or split_key(key)[1] in sides)
        if not (option and seated and option.kind.holds(value)):
            raise Unreadable(f"it holds an impossible game: the option {quoted(key)} is {quoted(value)}")
    if not set(header.series.wins) <= sides:
        raise Unreadable(f"it holds an impossible game: the wins of its series are {header.series.wins}")


def _blocks_in(members: list[tuple[bytes, bytes]], steps: tuple[object, ...]) -> BlockCache:
    """So that the first save after a load packs nothing again."""
    blocks, lengths = BlockCache(), [text.count(b"\n") for _, text in members]
    for (packed, text), length, end in zip(members, lengths, accumulate(lengths), strict=True):
        done = end - _LINES_BEFORE_STEPS
        if packed and length == BLOCK and done % BLOCK == 0 and 0 < done <= len(steps):
            blocks.keep(done - BLOCK, steps[done - 1], packing.member(packed, text))
    return blocks
