"""Opens a map, tileset or template, saved as XML or as JSON, as one kind of tree."""

import json
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring

from game.tiled.files import read_text
from game.tiled.findings import Malformed, blaming
from game.tiled.json_form import tree_of


def open_document(path: Path, kind: str) -> Element:
    """The root of the file, which must be a `kind`. The content decides the format, not the suffix."""
    text = read_text(path)
    with blaming(path):
        opening = text.lstrip()[:1]
        if not opening:
            raise Malformed("the file is empty; save it again from Tiled")
        if opening not in "<{":
            raise Malformed(f"this is not a Tiled {kind}: it is neither XML nor a JSON object")
        root = parse_xml(text) if opening == "<" else tree_of(parse_json(text))
        if root.tag != kind:
            raise Malformed(f'this is not a Tiled {kind}: it holds a "{root.tag}"')
        return root


def parse_xml(text: str) -> Element:
    # Entities can swell a small file to gigabytes, and Tiled never writes one.
    if "<!ENTITY" in text:
        raise Malformed("XML entities are not allowed; remove the <!ENTITY> declarations")
    try:
        return fromstring(text.lstrip())
    except ParseError as error:
        raise Malformed(f"the XML is broken ({error}); mend it there, or save it again from Tiled") from None


def parse_json(text: str) -> object:
    try:
        return json.loads(text)
    except ValueError as error:
        raise Malformed(f"the JSON is broken ({error}); mend it there, or save it again from Tiled") from None
    except RecursionError:
        raise Malformed("the JSON is nested too deeply to be a Tiled file") from None
