"""Go straight into a battle."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.ai.mind import LEVELS
from game.cli.arguments import SEED

if TYPE_CHECKING:
    from game.scenes.app import App, Scene


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("map", type=Path, metavar="MAP")
    opponent = parser.add_mutually_exclusive_group()
    opponent.add_argument("--hotseat", action="store_true", help="two people take turns at this keyboard")
    opponent.add_argument(
        "--ai", type=str.lower, choices=LEVELS, metavar="LEVEL", help=f"{', '.join(LEVELS)}; default: normal"
    )
    parser.add_argument(
        "--seed", type=SEED, metavar="N", help="the same seed and orders give the same battle"
    )


def run(args: argparse.Namespace) -> int:
    from game.content.catalogue import load_catalogue
    from game.content.ground.load import load_ground
    from game.rules.ground.muster import parties_of
    from game.scenes.ground import flow
    from game.scenes.ground.landing import HOTSEAT, Landing

    catalogue = load_catalogue()
    ground = load_ground(args.map, catalogue)
    for warning in ground.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    opponent = HOTSEAT if args.hotseat else args.ai or "normal"
    landing = Landing(catalogue, ground, parties_of(catalogue, ground.scenario), opponent, args.seed)
    return open_title(lambda app: flow.deployment(app, landing))


def open_title(over_it: "Callable[[App], Scene] | None" = None) -> int:
    from game.scenes.app import App, NoDisplay
    from game.scenes.title import Title

    try:
        app = App()
    except NoDisplay as error:
        print(
            f"starkeel: cannot open a window: {error}. check, render, sim and odds need none.",
            file=sys.stderr,
        )
        return 1
    app.push(Title(app))
    if over_it:
        app.push(over_it(app))
    app.run()
    return 0
