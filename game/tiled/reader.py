"""Reads Tiled's maps and tilesets into the plain model."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from game.faults import BadFile
from game.reading.findings import Findings, blaming
from game.tiled.documents import open_document
from game.tiled.model import ID_MASK, TiledMap, Tileset
from game.tiled.normaliser import normalise
from game.tiled.parser import parse_map, parse_tileset
from game.tiled.project import custom_types
from game.tiled.sources import Sources
from game.tiled.tilesets import MapTilesets


def read_map(path: Path, stock_tilesets: Path | None = None) -> TiledMap:
    """The map, or a BadFile with every fault in it.

    A tileset that is not where the map says is looked for by its file name in `stock_tilesets`.
    """
    findings = Findings()
    tiled = salvage_map(path, findings, stock_tilesets)
    findings.raise_errors()
    return tiled


def salvage_map(
    path: Path,
    findings: Findings,
    stock_tilesets: Path | None = None,
    largest: int | None = None,
    substitutes: Mapping[Path, Path] | None = None,
) -> TiledMap:
    """As much of the map as can be read, so that the caller can add its own faults to the `findings`.

    Raises BadFile only if nothing can be read, or if the map is over `largest` cells either way.
    """
    try:
        root = open_document(path, "map", largest)
        with blaming(path):
            clean = normalise(
                root,
                path,
                Sources(findings, custom_types(path, findings), stock_tilesets, substitutes or {}),
                largest,
            )
    except BadFile as bad:
        raise BadFile(*findings.errors, *bad.faults) from None
    return replace(parse_map(clean), warnings=findings.warnings)


def read_tileset(path: Path) -> Tileset:
    """A tileset on its own, with global ids that begin at 1."""
    findings = Findings()
    root = open_document(path, "tileset")
    tilesets = MapTilesets(Sources(findings, custom_types(path, findings)))
    with findings.part(path):
        tilesets.add(root, path, range(1, ID_MASK + 1))
    findings.raise_errors()
    return parse_tileset(tilesets.tilesets[0])
