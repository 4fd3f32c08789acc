"""A file's parts, as a migration gets them and hands them on."""

from typing import NamedTuple

from game.match.changes import Json


class Sections(NamedTuple):
    header: Json
    thumbnail: Json
    state: bytes
    steps: list[bytes]
    """As text, like the state: a long game's would fill the memory as data."""
