"""Go straight into a game on a map, or on with a saved one."""

import argparse
import sys
from typing import TYPE_CHECKING, Any

from game.ai.policy import LEVELS
from game.cli.arguments import SEED, add_campaign, add_mods, use_mods
from game.cli.window import open_window
from game.faults import BadFile, Fault
from game.reading.paths import as_stored

if TYPE_CHECKING:
    from game.match.match import Match


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", type=as_stored, metavar="MAP_OR_SAVE")
    opponent = parser.add_mutually_exclusive_group()
    opponent.add_argument("--hotseat", action="store_true", help="people take turns at this keyboard")
    opponent.add_argument(
        "--ai", type=str.lower, choices=LEVELS, metavar="LEVEL", help=f"{', '.join(LEVELS)}; default: normal"
    )
    parser.add_argument("--seed", type=SEED, metavar="N", help="the same seed and orders give the same game")
    parser.add_argument(
        "--watch", action="store_true", help="begin again whenever the map or the data is saved"
    )
    add_campaign(parser)
    add_mods(parser)


def run(args: argparse.Namespace) -> int:
    from game.match.files import is_saved_game
    from game.scenes.dropped import match_on
    from game.scenes.session import begin, new_seed
    from game.scenes.theatres import HOTSEAT
    from game.scenes.watch import watch

    use_mods(args)
    if is_saved_game(args.path):
        saved = _saved_match(args)
        return open_window(lambda app: begin(app, saved, resumed=True))
    opponent = HOTSEAT if args.hotseat else args.ai or "normal"
    seed = new_seed() if args.seed is None else args.seed
    if args.watch and args.path.is_file():
        return open_window(lambda app: watch(app, args.path, opponent, seed, args.conquest, args.difficulty))
    match, warnings = match_on(args.path, opponent, seed, args.conquest, args.difficulty)
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)
    return open_window(lambda app: begin(app, match))


def _saved_match(args: argparse.Namespace) -> "Match[Any, Any, Any, Any]":
    from game.content.folders import home
    from game.match import files
    from game.match.save_store import Entry, SaveStore

    if args.hotseat or args.ai or args.watch or args.seed is not None:
        args.parser.error(
            "a save has its own players and dice: leave out --hotseat, --ai, --watch and --seed"
        )
    if args.conquest or args.difficulty:
        args.parser.error("a save has its own terms: leave out --conquest and --difficulty")
    try:
        contents = files.read(args.path)
    except BadFile as error:
        spare = SaveStore(home()).newest_good_save(Entry.at(args.path).game)
        offer = [Fault(str(spare.path), "this is the latest good save; play it instead")] if spare else []
        raise BadFile(*error.faults, *offer) from None
    if contents.starkeel == "replay":
        raise BadFile(Fault(str(args.path), "it is a replay, not a save; watch it with `starkeel replay`"))
    return files.match_in(contents)
