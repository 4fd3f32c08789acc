"""Writes the translators' template from the code, the data and the maps: `python -m tools.translations`."""

import tomllib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from game.content.languages import LANGUAGES

ROOT = Path(__file__).resolve().parents[1]
TEMPLATE = LANGUAGES / "starkeel.pot"
_CALLS = {"tr": None, "tr_later": None, "tr_n": (1, 2)}
_HEADER = """\
# The text of Starkeel. docs/modding/translating.md tells how to translate it.
msgid ""
msgstr ""
"Project-Id-Version: Starkeel\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"

"""


def template() -> str:
    """With neither dates nor line numbers, so that it changes only when the text does."""
    catalogue, written = Catalog(), BytesIO()
    for file, _, message, _, _ in extract_from_dir(ROOT / "game", [("**.py", "python")], keywords=_CALLS):
        catalogue.add(message, locations=[(f"game/{Path(file).as_posix()}", 0)])
    folders = ("assets/data", "maps", "mods")
    for path in sorted(path for folder in folders for path in (ROOT / folder).rglob("*")):
        for words in _words_in(path):
            catalogue.add(words, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    for entry in catalogue:
        entry.flags.discard("python-format")  # a per cent sign is only ever a per cent sign
    write_po(written, catalogue, width=110, omit_header=True, include_lineno=False, sort_by_file=True)
    return _HEADER + written.getvalue().decode()


def _words_in(path: Path) -> Iterator[str]:
    if path.suffix == ".toml":
        yield from _prose(tomllib.loads(path.read_text(encoding="utf-8")))
    elif path.suffix == ".tmx":
        root = ElementTree.parse(path).getroot()
        yield from _prose([one.get("value") or one.text or "" for one in root.iter("property")])
        yield from _prose([one.get("name", "") for one in root.iter("object")])


def _prose(value: object) -> Iterator[str]:
    """Ids and file names are in lower case; whatever has a capital is for players to read."""
    if isinstance(value, dict):
        yield from _prose([part.title() if key == "slot" else part for key, part in value.items()])
    elif isinstance(value, list):
        for part in value:
            yield from _prose(part)
    elif isinstance(value, str) and value != value.lower():
        yield value


if __name__ == "__main__":
    TEMPLATE.parent.mkdir(exist_ok=True)
    TEMPLATE.write_text(template(), encoding="utf-8", newline="\n")
