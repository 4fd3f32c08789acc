"""Measure the game's speed, each time beside a peer in the same run. See docs/development/measurements.md."""

import argparse
import json
import os
import sys

from tools.benchmarks.speed.measures import MEASURES, take_apart
from tools.benchmarks.speed.timing import Figures


def worded(name: str, figures: Figures) -> str:
    heading, at_most = name, MEASURES[name].at_most
    if at_most is not None:
        ratio = figures["ratio"]
        verdict = "its peer is not installed" if ratio is None else "met" if ratio <= at_most else "MISSED"
        heading = f"{name}: {ratio} (at most {at_most}: {verdict})"
    return "\n".join([heading, *(f"  {key}: {value}" for key, value in figures.items() if key != "ratio")])


def as_json(results: dict[str, Figures]) -> dict[str, object]:
    """A ratio is a number under its own key, and the times that it came from are under `details`."""
    ratios = {name: figures for name, figures in results.items() if MEASURES[name].at_most is not None}
    return results | {name: figures["ratio"] for name, figures in ratios.items()} | {"details": ratios}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks", description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=f"{', '.join(MEASURES)}; default: all")
    parser.add_argument("--json", action="store_true", help="print only JSON on standard output")
    args = parser.parse_args()
    if unknown := [name for name in args.measures if name not in MEASURES]:
        parser.error(f"there is no measure {unknown[0]!r}; choose from {', '.join(MEASURES)}")
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or a measure would take being stopped for a closed window
    results = {}
    for name in args.measures or MEASURES:
        results[name] = take_apart(name)
        print(worded(name, results[name]), file=sys.stderr if args.json else sys.stdout, flush=True)
    if args.json:
        print(json.dumps(as_json(results), indent=2))


if __name__ == "__main__":
    main()
