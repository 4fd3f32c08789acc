"""The maps that are measured: the busiest shipped battlefield, and others made from it."""

from copy import deepcopy
from itertools import product
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.content.folders import MAPS, home

HEATH = MAPS / "ground" / "tinder-heath.tmx"
"""26×22 cells on five levels, with 20 enemies."""
BUSIEST = {"ground": HEATH, "fleet": MAPS / "fleet" / "mirror.tmx", "sea": MAPS / "sea" / "mirror.tmx"}
"""The map of each theatre."""


def repeated(width: int, height: int, *, garrisoned: bool = False) -> Path:
    """The heath side by side with itself. The battle is in the middle; if `garrisoned`, all have enemies."""
    root = _heath()
    columns, rows, unit = (int(root.attrib[key]) for key in ("width", "height", "tileheight"))
    for layer in root.iter("layer"):
        data = layer.findall("data")[0]
        gids = (data.text or "").replace("\n", "").split(",")
        data.text = ",".join(
            gids[y % rows * columns + x % columns] for y in range(height) for x in range(width)
        )
    for sized in (root, *root.iter("layer")):
        sized.attrib.update(width=str(width), height=str(height))
    middle = (width // 2 // columns * columns, height // 2 // rows * rows)
    corners = list(product(range(0, width, columns), range(0, height, rows))) if garrisoned else [middle]
    for group in root.findall("objectgroup"):
        for item in group.findall("object"):
            group.remove(item)
            for x, y in corners if "gid" in item.attrib else [middle]:
                place = {"x": float(item.attrib["x"]) + x * unit, "y": float(item.attrib["y"]) + y * unit}
                group.append(twin := deepcopy(item))
                twin.attrib.update({axis: str(value) for axis, value in place.items()})
    for number, item in enumerate(root.iter("object"), 1):
        item.set("id", str(number))
    return _written(root, f"heath-{width}x{height}{'-garrisoned' * garrisoned}")


def orthogonal() -> Path:
    """The same layers and tiles on a square grid, for pyscroll, whose isometric renderer does not run."""
    root = _heath()
    root.set("orientation", "orthogonal")
    return _written(root, "heath-orthogonal")


def _heath() -> Element:
    root = ElementTree.parse(HEATH).getroot()
    for tileset in root.iter("tileset"):
        tileset.set("source", str((HEATH.parent / tileset.attrib["source"]).resolve()))
    return root


def _written(root: Element, name: str) -> Path:
    path = home() / f"{name}.tmx"
    ElementTree.ElementTree(root).write(path, encoding="UTF-8", xml_declaration=True)
    return path
