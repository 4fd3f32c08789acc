"""Watch a replay, or verify it."""

import argparse

from game.cli.window import open_window
from game.faults import BadFile, Fault
from game.reading.paths import as_stored
from game.rules.core.contract import RULES_VERSION
from game.words import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=as_stored, metavar="FILE", help="a replay, or a save to watch as far as it goes"
    )
    parser.add_argument(
        "--verify", action="store_true", help="play its commands again and compare, with no window"
    )


def run(args: argparse.Namespace) -> int:
    from game.match.replay import Replay

    replay = Replay(args.file)
    if not args.verify:
        from game.scenes.replay_viewer import ReplayViewer

        return open_window(lambda app: app.push(ReplayViewer(app, replay)))
    then, note = replay.record.rules, ""
    if then != RULES_VERSION:
        note = f". The rules have changed since it began: it has version {then}, and this is {RULES_VERSION}"
    if difference := replay.first_difference():
        raise BadFile(Fault(str(args.file), f"it does not play again as it was recorded: {difference}{note}"))
    print(f"{args.file}: ok, {counted(len(replay.steps), 'step')} played again as recorded{note}")
    return 0
