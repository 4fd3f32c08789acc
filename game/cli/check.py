"""Check maps and data files, and say what to change."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.content.reports import Report
    from game.rules.ground.scenario import Scenario


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a map, a data file or a folder")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each")


def run(args: argparse.Namespace) -> int:
    from game.content.reports import reports

    failed = False
    for path in args.paths:
        for report in reports(path):
            print(json.dumps(_as_json(report)) if args.json else _as_text(report))
            failed |= bool(report.errors)
    return int(failed)


def _as_text(report: "Report") -> str:
    verdict = [_counted(len(report.errors), "error") if report.errors else "ok"]
    if report.warnings:
        verdict.append(_counted(len(report.warnings), "warning"))
    lines = [f"{report.path}: {', '.join(verdict)}"]
    if report.scenario and not report.errors:
        lines.append(f"  {_summary(report.scenario)}")
    for label, faults in (("error", report.errors), ("warning", report.warnings)):
        lines += (
            f"  {label}: {fault.message if fault.file == str(report.path) else fault}" for fault in faults
        )
    return "\n".join(lines)


def _summary(scenario: "Scenario") -> str:
    parts = [
        f"{scenario.field.width}×{scenario.field.height} cells",
        f"objective {scenario.objective}",
        _counted(len(scenario.placements), "unit"),
        *(
            f"side {side} deploys on {_counted(len(cells), 'cell')}"
            for side, cells in scenario.deploy.items()
        ),
    ]
    return f"{scenario.title}: {', '.join(parts)}"


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _as_json(report: "Report") -> dict[str, object]:
    return {
        "file": str(report.path),
        "ok": not report.errors,
        "errors": [asdict(fault) for fault in report.errors],
        "warnings": [asdict(fault) for fault in report.warnings],
        **(_reading(report.scenario) if report.scenario else {}),
    }


def _reading(scenario: "Scenario") -> dict[str, object]:
    field = scenario.field
    rows = [[field[x, y] for x in range(field.width)] for y in range(field.height)]
    return {
        "theatre": "ground",
        "width": field.width,
        "height": field.height,
        "elevation": [[plot.height for plot in row] for row in rows],
        "terrain": [[plot.terrain for plot in row] for row in rows],
        "obstacles": [
            {"kind": obstacle.kind, "x": x, "y": y}
            for x, y in field.cells()
            if (obstacle := field[x, y].obstacle)
        ],
        "units": [
            {"kind": unit.kind, "side": unit.side, "level": unit.level, "x": unit.cell[0], "y": unit.cell[1]}
            for unit in scenario.placements
        ],
        "deploy": scenario.deploy,
    }
