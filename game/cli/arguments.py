"""Arguments that more than one subcommand takes."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from game.faults import BadFile


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            raise argparse.ArgumentTypeError(f"'{text}' is not a whole number") from None
        if not least <= number <= most:
            raise argparse.ArgumentTypeError(f"{number} is not between {least} and {most}")
        return number

    return parse


SEED = whole_number(-(2**63), 2**63 - 1)


def add_match_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--set",
        type=_key_and_value,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="a match option, such as round_limit=10; may be repeated. `check MAP --options` lists them",
    )


def _key_and_value(text: str) -> tuple[str, str]:
    key, sign, value = text.partition("=")
    if not (sign and key.strip()):
        raise argparse.ArgumentTypeError(f"'{text}' is not KEY=VALUE, as in round_limit=10")
    return key, value


def add_mods(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--mod",
        type=Path,
        action="append",
        metavar="MOD",
        help="use this mod, by folder, zip or name, in place of those switched on; may be repeated",
    )


def use_mods(args: argparse.Namespace, map_file: Path | None = None) -> None:
    """Those that were asked for or are switched on, and the one that the map belongs to."""
    from game.content.mods.choice import use_exactly, use_switched_on, visit

    if args.mod:
        use_exactly(args.mod)
    else:
        for name, faults in use_switched_on().items():
            print(f"warning: the mod {name} is left out: {BadFile(*faults)}", file=sys.stderr)
    if map_file:
        visit(map_file)


def add_campaign(parser: argparse.ArgumentParser) -> None:
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument(
        "--difficulty", default="", metavar="NAME", help="of a campaign; default: as the enemy's AI"
    )
    mode.add_argument("--conquest", action="store_true", help="play a chart with landings and orbit")
