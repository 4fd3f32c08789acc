"""Brings the saves and replays of older releases up to today's format. The manual says how to change it."""

from collections.abc import Callable

from game.match.migrations.format_1 import header_of_format_1, sections_of_format_1, to_format_2
from game.match.migrations.sections import Sections
from game.match.packing import Allowance

__all__ = ["STEPS", "current_version", "header_of_format_1", "migrated", "sections_of_format_1"]

STEPS: tuple[Callable[[Sections, Allowance], Sections], ...] = (to_format_2,)
"""The first takes a file from format 1 to 2, the next from 2 to 3, and so on."""


def current_version() -> int:
    return len(STEPS) + 1


def migrated(sections: Sections, allowance: Allowance) -> Sections:
    for version, step in enumerate(STEPS, 1):
        if sections.header["version"] == version:
            sections = step(sections, allowance)
            sections = sections._replace(header=sections.header | {"version": version + 1})
    return sections
