"""The files that a map is made from, found without reading it as a map: it may be broken."""

import html
import re
from contextlib import suppress
from pathlib import Path

from game.content.map_files import maps_in
from game.faults import BadFile
from game.reading.files import read_text
from game.reading.findings import Malformed
from game.reading.paths import find, matching

_PROPERTY = r"""(?:map|triggers)"[^<>{}]*?value"""
_REFERENCE = re.compile(rf"""\b(?:source|template|image|map|chart|{_PROPERTY})["']?\s*[=:]\s*(["'])(.+?)\1""")
_DOCUMENTS = (".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".json", ".xml")


def sources_of(map_file: Path) -> list[Path]:
    """The map, its project, and its tilesets, templates, pictures and linked maps, missing or not."""
    files = [map_file.absolute()]
    if map_file.suffix.lower() == ".toml":  # a campaign
        files += maps_in(files[0].parent)
    for document in files:
        if document == files[0] or document.suffix.lower() in _DOCUMENTS:
            files += [path for path in _referred_to(document) if path not in files]
    around = files[0].parents[:3]
    return files + [project for folder in around for project in matching(folder, "*.tiled-project")]


def _referred_to(document: Path) -> set[Path]:
    paths = set()
    with suppress(BadFile):
        for _, written in set(_REFERENCE.findall(read_text(document))):
            reference = html.unescape(written).replace("\\/", "/")
            with suppress(Malformed):
                paths.add(find(reference, document.parent) or document.parent / reference)
    return paths
