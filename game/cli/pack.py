"""Check a mod, and write it as a zip to give to others."""

import argparse
import sys
from pathlib import Path

from game.cli.arguments import add_mods, use_mods
from game.faults import BadFile, Fault
from game.reading.findings import blaming
from game.reading.paths import as_stored
from game.words import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=as_stored, metavar="MOD", help="a mod's folder, or an installed one's name"
    )
    parser.add_argument("-o", "--output", type=Path, metavar="ZIP", help="default: NAME.zip in this folder")
    add_mods(parser)


def run(args: argparse.Namespace) -> int:
    from game.content.mods.archives import packed, shared_files
    from game.content.mods.choice import meant_by, use_exactly
    from game.content.mods.loose_ends import outside_files
    from game.content.mods.manifest import read_manifest
    from game.content.reports import reports
    from game.content.writing import write_whole

    if args.output and args.output.suffix.lower() != ".zip":
        args.parser.error(f"the output must be a .zip file, not {args.output}")
    mod = meant_by(args.folder)
    read_manifest(mod)
    # A friend has none of the mods that merely happen to be switched on here.
    use_mods(args) if args.mod else use_exactly(())
    found = list(reports(mod))
    errors = [fault for report in found for fault in report.errors]
    errors += (
        Fault(str(document), f"it needs {file}, which the zip would lack; move that into the mod")
        for file, document in outside_files(mod).items()
    )
    if errors:
        raise BadFile(*dict.fromkeys(errors), Fault(str(args.folder), "nothing was packed"))
    for warning in dict.fromkeys(fault for report in found for fault in report.warnings):
        print(f"warning: {warning}", file=sys.stderr)
    output = args.output or Path(f"{mod.name}.zip")
    with blaming(mod):
        write_whole(output, packed(mod))
    print(f"Packed {counted(len(shared_files(mod)), 'file')} into {output}")
    print("  To install it, drop it on the game's window")
    return 0
