"""What every part of one reading shares: where its files are, its project's classes, and its faults."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from game.tiled.attributes import class_name
from game.tiled.files import file_name, find
from game.tiled.findings import Findings, Malformed
from game.tiled.model import Properties
from game.tiled.properties import CustomTypes, overlaid


@dataclass(frozen=True)
class Sources:
    findings: Findings
    types: CustomTypes
    stock_tilesets: Path | None = None

    def properties(self, node: Element) -> Properties:
        """The node's own, over those of its class."""
        return overlaid(self.types.defaults(class_name(node)), self.types.stated(node))

    def locate(self, what: str, reference: str, document: Path) -> Path:
        """The file that a document refers to."""
        if path := find(reference, document.parent):
            return path
        raise Malformed(
            f'the {what} "{reference}" is missing; put it there, or point Tiled at where it is now'
        )

    def locate_tileset(self, reference: str, document: Path) -> Path:
        """Maps are passed around without the stock tilesets, so those are found by name."""
        moved = self.stock_tilesets and not find(reference, document.parent)
        if moved and self.stock_tilesets and (stock := find(file_name(reference), self.stock_tilesets)):
            message = f'the tileset "{reference}" is missing, so the stock "{stock.name}" stands in'
            self.findings.warn(document, "", f"{message}; point Tiled at {stock}")
            return stock
        return self.locate("tileset", reference, document)

    def locate_image(self, image: Element, document: Path) -> Path:
        if not image.get("source"):
            raise Malformed("the picture is embedded in the file; save it as a PNG and use that")
        return self.locate("picture", image.attrib["source"], document)
