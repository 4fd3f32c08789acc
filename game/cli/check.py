"""Check maps, data files and mods, and say what to change."""

import argparse
import json
from dataclasses import asdict
from typing import TYPE_CHECKING

from game.cli.arguments import add_mods, use_mods
from game.reading.paths import as_stored
from game.words import counted

if TYPE_CHECKING:
    from game.content.reports import Report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="+", type=as_stored, metavar="PATH", help="a map, a data file, a mod or a folder"
    )
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each")
    add_mods(parser)


def run(args: argparse.Namespace) -> int:
    from game.content.reports import reports

    use_mods(args)
    failed = False
    for path in args.paths:
        for report in reports(path):
            print(json.dumps(_as_json(report)) if args.json else _as_text(report))
            failed |= bool(report.errors)
    return int(failed)


def _as_text(report: "Report") -> str:
    verdict = [counted(len(report.errors), "error") if report.errors else "ok"]
    if report.warnings:
        verdict.append(counted(len(report.warnings), "warning"))
    lines = [f"{report.path}: {', '.join(verdict)}"]
    if report.summary and not report.errors:
        lines.append(f"  {report.summary}")
    for label, faults in (("error", report.errors), ("warning", report.warnings)):
        lines += (
            f"  {label}: {fault.message if fault.file == str(report.path) else fault}" for fault in faults
        )
    return "\n".join(lines)


def _as_json(report: "Report") -> dict[str, object]:
    return {
        "file": str(report.path),
        "ok": not report.errors,
        "errors": [asdict(fault) for fault in report.errors],
        "warnings": [asdict(fault) for fault in report.warnings],
        **report.reading,
    }
