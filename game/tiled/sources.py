"""What every part of one reading shares: where its files are, its project's classes, and its faults."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

from game.reading.findings import Findings, Malformed
from game.reading.paths import file_name, find
from game.tiled.attributes import class_name
from game.tiled.images import Image, embedded
from game.tiled.model import Properties
from game.tiled.properties import CustomTypes, overlaid


@dataclass(frozen=True)
class Sources:
    findings: Findings
    types: CustomTypes
    stock_tilesets: Path | None = None
    substitutes: Mapping[Path, Path] = field(default_factory=dict)
    """Files to read in place of others."""

    def properties(self, node: Element) -> Properties:
        """The node's own, over those of its class."""
        return overlaid(self.types.defaults(class_name(node)), self.types.stated(node))

    def locate(self, what: str, reference: str, document: Path) -> Path:
        """The file that a document refers to. Maps are passed around without the stock files."""
        if path := find(reference, document.parent):
            return self.substitutes.get(path, path)
        missing = f'the {what} "{reference}" is missing'
        if stock := self._stock(what, reference):
            stands_in = f'{missing}, so the stock "{stock.name}" stands in; point Tiled at {stock}'
            self.findings.warn(document, "", stands_in)
            return self.substitutes.get(stock, stock)
        raise Malformed(f"{missing}; put it there, or point Tiled at where it is now")

    def _stock(self, what: str, reference: str) -> Path | None:
        """A tileset is known by its file name, and any other file by its path from a stock folder."""
        if self.stock_tilesets is None:
            return None
        if what == "tileset":
            return find(file_name(reference), self.stock_tilesets)
        assets = self.stock_tilesets.parent
        folder = assets.parent / "maps" / "templates" if what == "template" else assets
        _, named, rest = ("/" + reference.replace("\\", "/").lower()).rpartition(f"/{folder.name}/")
        return find(f"./{rest}", folder) if named else None

    def locate_image(self, image: Element, document: Path) -> Image:
        return embedded(image, document) or self.locate("picture", image.attrib["source"], document)
