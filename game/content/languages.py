"""The languages that the game can speak: gettext catalogues, and a made-up one that tests the layouts."""

import re
from functools import lru_cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from struct import error as struct_error
from textwrap import wrap

from game.content.folders import ASSETS, home
from game.faults import BadFile, Fault
from game.reading import held_files
from game.reading.paths import matching

ENGLISH, PSEUDO = "", "pseudo"
LANGUAGES = ASSETS / "languages"

_ACCENTED = str.maketrans("aceinosuyzACEINOSUYZ", "áçéíñöšüýžÁÇÉÍÑÖŠÜÝŽ")
_PLACEHOLDER = re.compile(r"(\{[^{}]*\})")
_LONGER = 0.25


class Pseudo(NullTranslations):
    """English accented, bracketed and a quarter longer: what is untranslated or cut short stands out."""

    def gettext(self, message: str) -> str:
        return _disguised(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return _disguised(msgid1 if n == 1 else msgid2)


def catalogues() -> dict[str, Path]:
    """By the file's name. The player's own come last, and win."""
    folders = (LANGUAGES, home() / "languages")
    return {path.stem: path for folder in folders for path in matching(folder, "*.mo") if path.is_file()}


def language(name: str) -> NullTranslations:
    if name in (ENGLISH, PSEUDO):
        return Pseudo() if name else NullTranslations()
    if not (path := catalogues().get(name)):
        raise BadFile(Fault(str(home() / "languages"), f"has no catalogue for the language {name!r}"))
    try:
        with held_files.open_to_read(path) as file:
            return GNUTranslations(file)
    except (OSError, ValueError, LookupError, struct_error) as error:
        raise BadFile(Fault(str(path), f"is not a compiled gettext catalogue ({error})")) from error


@lru_cache(maxsize=4096)
def _disguised(english: str) -> str:
    parts = _PLACEHOLDER.split(english)
    parts[::2] = [words.translate(_ACCENTED) for words in parts[::2]]
    extra = round(_LONGER * sum(map(len, parts[::2])))
    padding = " ".join(wrap("õ" * extra, 6))  # in short runs, which wrap as words do
    return f"[{''.join(parts)}{padding}]"
