"""What a round in the middle of a game on the chart asks of a person: watching, and giving orders.

`normal` plays every side up to the first round that is measured. Then the first side is a person's, whose
orders are still those of `normal`, but are given on the screen.
"""

import argparse
import os
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from game.content.folders import MAPS
from game.content.theatres import load_map
from game.match.sea import SeaMatch
from game.match.spec import PERSON
from game.rules.core.contract import Decision
from game.rules.sea.agenda import decisions_due
from game.rules.sea.commands import Command, EndTurn
from game.scenes.app import App
from game.scenes.sea.chart_scene import ChartScene
from game.scenes.sea.match_setup import new_match
from game.scenes.session import Session
from game.scenes.start import new_app

_FRAME = 1 / 60
_LEVEL, _SIDE = "normal", 1


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.chart_pace", description=__doc__)
    parser.add_argument("--map", type=Path, default=MAPS / "sea" / "four-winds.tmx")
    parser.add_argument("--seed", type=int, default=7001)
    parser.add_argument("--rounds", type=int, nargs=2, default=(12, 20), metavar=("FIRST", "LAST"))
    args = parser.parse_args()
    with TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", STARKEEL_HOME=home)
        app, loaded = new_app((1280, 720)), load_map(args.map)
        match = new_match(loaded, dict.fromkeys(loaded.scenario.sides, _LEVEL), args.seed)
        while isinstance(due := match.pending(), Decision) and due.round < args.rounds[0]:
            match.think()
        match.seats[_SIDE] = PERSON
        counts = _play(app, match, args.rounds[1])
        app.saver.finish()
    rounds = max(1, counts["rounds"])
    print(f"over {rounds} rounds, in each:")
    print(f"  the rivals' turns, and standing orders: {counts['watching'] * _FRAME / rounds:.1f} s")
    print(f"  units and towns that await orders: {counts['due'] / rounds:.1f}")
    print(f"  the animation of the person's own orders: {counts['ordering'] * _FRAME / rounds:.1f} s")


def _play(app: App, match: SeaMatch, last: int) -> Counter[str]:
    """Frames are counted, and not timed. Duels are left out."""
    counts, part = Counter[str](), "watching"
    session = Session(app, match)
    app.close_to_title(session.opening())
    while isinstance(due := match.pending(), Decision) and due.round <= last:
        scene = app.scene
        if not isinstance(scene, ChartScene):  # a duel, its report or an offer
            while isinstance(due := match.pending(), Decision) and due.about != "turn":
                match.give(_advice(match, due.side))
            app.close_to_title(session.scene())
        elif scene.awaits_orders:
            if part == "watching":
                counts.update(rounds=1, due=len(decisions_due(scene.view)))
            scene.give(command := _advice(match, _SIDE))
            part = "watching" if isinstance(command, EndTurn) else "ordering"
        else:
            scene.update(_FRAME)
            counts[part] += 1
    return counts


def _advice(match: SeaMatch, side: int) -> Command:
    thinking = match.advice(match.view(side), _LEVEL if side else "wild")
    while True:
        try:
            next(thinking)
        except StopIteration as decided:
            command: Command = decided.value
            return command


if __name__ == "__main__":
    main()
