"""Check maps, data files and mods, and say what to change."""

import argparse
import json
import os
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.arguments import SEED, add_mods, use_mods
from game.faults import Fault
from game.reading.paths import as_stored
from game.words import counted

if TYPE_CHECKING:
    from game.content.reports import Report
    from game.match.match_options import Offer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        type=as_stored,
        metavar="PATH",
        help="a map, a data file, a folder, or a mod: its folder, its zip or its installed name",
    )
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each")
    parser.add_argument("--options", action="store_true", help="list the match options that each map allows")
    parser.add_argument("--seed", type=SEED, default=1, metavar="N", help="for a campaign's generated seas")
    add_mods(parser)


def run(args: argparse.Namespace) -> int:
    from game.content.reports import reports

    use_mods(args)
    listed: set[Fault] = set()
    for path in args.paths:
        for report in reports(_or_installed(path), args.seed):
            offers = _offers(report) if args.options else []
            print(json.dumps(_as_json(report, offers)) if args.json else _as_text(report, offers, listed))
            listed.update(report.errors)
    return int(bool(listed))


def _or_installed(path: Path) -> Path:
    """A file or folder of that name comes first."""
    from game.content.mods.manifest import installed, name_among

    mods = {} if os.path.lexists(path) else installed()
    name = name_among(str(path), mods)
    return mods[name] if name else path


def _offers(report: "Report") -> list["Offer"]:
    from game.content.games import load_game
    from game.match.agreement import sheet_of

    playable = "theatre" in report.reading and not report.errors
    return list(sheet_of(load_game(report.unpacked or report.path)).offers.values()) if playable else []


def _as_text(report: "Report", offers: list["Offer"], listed: set[Fault]) -> str:
    """A fault in a mod's data is one of each of its maps too, so those already `listed` are only counted."""
    verdict = [counted(len(report.errors), "error") if report.errors else "ok"]
    if report.warnings:
        verdict.append(counted(len(report.warnings), "warning"))
    lines = [f"{report.path}: {', '.join(verdict)}"]
    if report.summary and not report.errors:
        lines.append(f"  {report.summary}")
    errors = [fault for fault in report.errors if fault not in listed]
    if repeated := len(report.errors) - len(errors):
        lines.append(f"  {counted(repeated, 'error')} listed above")
    for label, faults in (("error", errors), ("warning", report.warnings)):
        lines += (
            f"  {label}: {fault.message if fault.file == str(report.path) else fault}" for fault in faults
        )
    lines += (f"  {one.key:<18}{_as_typed(one.usual):<10}  {one.kind.range}" for one in offers)
    return "\n".join(lines)


def _as_typed(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(value) or "none"
    return ("yes" if value else "no") if isinstance(value, bool) else str(value) or "-"


def _as_json(report: "Report", offers: list["Offer"]) -> dict[str, object]:
    options = {one.key: {"usual": one.usual, "range": one.kind.range} for one in offers}
    return {
        "file": str(report.path),
        "ok": not report.errors,
        "errors": [asdict(fault) for fault in report.errors],
        "warnings": [asdict(fault) for fault in report.warnings],
        **report.reading,
        **({"options": options} if options else {}),
    }
