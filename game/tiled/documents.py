"""Opens a map, tileset or template, saved as XML or as JSON, as one kind of tree."""

import json
import unicodedata
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring

import msgspec

from game.reading.files import read_text
from game.reading.findings import Malformed, blaming
from game.tiled import limits
from game.tiled.json_form import tree_of

_TOO_MANY_PARTS = (
    f"the file is over the limit of {limits.PARTS:,} parts; remove objects, properties or layers"
)


def open_document(path: Path, kind: str, largest: int | None = None) -> Element:
    """The root of the file, which must be a `kind`. The content decides the format, not the suffix."""
    text = unicodedata.normalize("NFC", read_text(path))  # as in data files, so that names match
    with blaming(path):
        opening = text.lstrip()[:1]
        if not opening:
            raise Malformed("the file is empty; save it again from Tiled")
        if opening not in "<{":
            raise Malformed(f"this is not a Tiled {kind}: it is neither XML nor a JSON object")
        root = parse_xml(text) if opening == "<" else tree_of(parse_json(text), largest)
        if root.tag != kind:
            raise Malformed(f'this is not a Tiled {kind}: it holds a "{root.tag}"')
        return root


def parse_xml(text: str) -> Element:
    # Entities can swell a small file to gigabytes, and Tiled never writes one.
    if "<!ENTITY" in text:
        raise Malformed("XML entities are not allowed; remove the <!ENTITY> declarations")
    if _elements(text) > limits.PARTS:
        text = _with_cells_as_csv(text)
    if _elements(text) > limits.PARTS:
        limits.check_counts(layers=text.count("<layer"), objects=text.count("<object "))
        raise Malformed(_TOO_MANY_PARTS)
    try:
        root = fromstring(text.lstrip())
    except ParseError as error:
        raise Malformed(f"the XML is broken ({error}); mend it there, or save it again from Tiled") from None
    if root.tag.startswith("{"):  # an XML editor's namespace, which Tiled ignores
        for node in root.iter():
            node.tag = node.tag.rpartition("}")[2]
    return root


def _elements(text: str) -> int:
    return text.count("<") - text.count("</")


def _with_cells_as_csv(text: str) -> str:
    """An element for each of a million cells would take most of a gigabyte."""
    parts = text.split("<data>", limits.LAYERS)
    for at in range(1, len(parts)):
        cells, end, rest = parts[at].partition("</data>")
        for old, new in ((" />", "/>"), ("<tile/>", "0,"), ('<tile gid="', ""), ('"/>', ",")):
            cells = cells.replace(old, new)
        parts[at] = f"<data>{parts[at]}" if "<tile" in cells else f'<data encoding="csv">{cells}{end}{rest}'
    return "".join(parts)


def parse_json(text: str) -> object:
    if text.count("{") + text.count("[") > limits.PARTS:
        limits.check_counts(layers=text.count('"tilelayer"'), objects=text.count('"rotation"'))
        raise Malformed(_TOO_MANY_PARTS)
    # This is several times faster, and the standard parser is better at saying what is wrong.
    with suppress(ValueError, RecursionError):
        return msgspec.json.decode(text)
    try:
        return json.loads(text)
    except ValueError as error:
        raise Malformed(f"the JSON is broken ({error}); mend it there, or save it again from Tiled") from None
    except RecursionError:
        raise Malformed("the JSON is nested too deeply to be a Tiled file") from None
