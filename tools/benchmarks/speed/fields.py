"""The maps that are measured: the busiest shipped battlefield, and others made from it."""

from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.content.folders import MAPS, home

HEATH = MAPS / "ground" / "tinder-heath.tmx"
"""26×22 cells on five levels, with 20 enemies."""
BUSIEST = {"ground": HEATH, "fleet": MAPS / "fleet" / "mirror.tmx", "sea": MAPS / "sea" / "mirror.tmx"}
"""The map of each theatre."""


def repeated(width: int, height: int, source: Path = HEATH) -> Path:
    """A map side by side with itself. The battle is in the middle."""
    root = _read(source)
    columns, rows, unit = (int(root.attrib[key]) for key in ("width", "height", "tileheight"))
    for layer in root.iter("layer"):
        data = layer.findall("data")[0]
        gids = (data.text or "").replace("\n", "").split(",")
        data.text = ",".join(
            gids[y % rows * columns + x % columns] for y in range(height) for x in range(width)
        )
    for sized in (root, *root.iter("layer")):
        sized.attrib.update(width=str(width), height=str(height))
    shift = {"x": width // 2 // columns * columns * unit, "y": height // 2 // rows * rows * unit}
    for item in root.iter("object"):
        item.attrib.update({axis: str(float(item.attrib[axis]) + way) for axis, way in shift.items()})
    return _written(root, f"{source.stem}-{width}x{height}")


def thinned(one_in: int) -> Path:
    """The heath with only so few of its enemies, and without the side goals that need the others."""
    root = _read(HEATH)
    first = {Path(one.attrib["source"]).stem: int(one.attrib["firstgid"]) for one in root.iter("tileset")}
    items = [(group, item) for group in root.iter("objectgroup") for item in group.findall("object")]
    enemies = [item for _, item in items if first["units"] <= int(item.get("gid", 0)) < first["devices"]]
    for group, item in items:
        if item.get("type") == "side_goal" or (item in enemies and enemies.index(item) % one_in):
            group.remove(item)
    return _written(root, "heath-thinned")


def orthogonal() -> Path:
    """The same layers and tiles on a square grid, for pyscroll, whose isometric renderer does not run."""
    root = _read(HEATH)
    root.set("orientation", "orthogonal")
    return _written(root, "heath-orthogonal")


def _read(path: Path) -> Element:
    root = ElementTree.parse(path).getroot()
    for tileset in root.iter("tileset"):
        tileset.set("source", str((path.parent / tileset.attrib["source"]).resolve()))
    return root


def _written(root: Element, name: str) -> Path:
    path = home() / f"{name}.tmx"
    ElementTree.ElementTree(root).write(path, encoding="UTF-8", xml_declaration=True)
    return path
