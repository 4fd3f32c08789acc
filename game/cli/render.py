"""Draw a map as a PNG picture."""

import argparse
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.arguments import add_mods, use_mods
from game.faults import BadFile, Fault
from game.reading.paths import as_stored

if TYPE_CHECKING:
    from pygame import Surface


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("map", type=as_stored, metavar="MAP", help="a map saved by Tiled")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="PNG", help="the file to write")
    parser.add_argument(
        "--plain",
        action="store_true",
        help="only the tile and image layers, as Tiled shows them; any map will do",
    )
    add_mods(parser)


def run(args: argparse.Namespace) -> int:
    from game.content.drafts.picture_copies import present
    from game.content.sources import sources_of
    from game.content.writing import write_whole
    from game.render.memory import collecting_seldom, release_memory
    from game.render.picture_files import as_png

    if args.output.suffix.lower() != ".png":
        args.parser.error(f"the output must be a .png file, not {args.output}")
    output = Path(os.path.realpath(args.output))
    if not present(output.parent):
        raise BadFile(Fault(str(args.output), "cannot be written: there is no such folder"))
    if present(output) and any(present(one) and one.samefile(output) for one in sources_of(args.map)):
        args.parser.error(f"{args.output} is one of the map's own pictures; choose another name")
    if not args.plain:
        use_mods(args, args.map)
    with collecting_seldom():
        picture, warnings = _plain(args.map) if args.plain else _battle(args.map)
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)
    release_memory()  # of the drawing, which makes room for the file
    write_whole(output, as_png(picture))
    return 0


def _plain(path: Path) -> tuple["Surface", tuple[Fault, ...]]:
    from game.content.folders import TILESETS
    from game.render.flat import draw_flat
    from game.tiled.reader import read_map

    tiled = read_map(path, TILESETS)
    return draw_flat(tiled), tiled.warnings


def _battle(path: Path) -> tuple["Surface", tuple[Fault, ...]]:
    from game.content.theatres import load_map

    loaded = load_map(path)
    overview = import_module(f"game.render.{loaded.theatre}.overview")
    return overview.draw_overview(loaded.tiled, loaded.scenario), loaded.warnings
