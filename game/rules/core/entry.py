"""The base of everything that is read from a data file."""

from msgspec import Struct


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    """Something that a data file spells out."""
