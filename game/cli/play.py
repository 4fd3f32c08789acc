"""Go straight into a game on a map, or on with a saved one."""

import argparse
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from game.ai.policy import LEVELS
from game.cli.arguments import SEED, add_campaign, add_match_options, add_mods, use_mods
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
    add_match_options(parser)
    add_campaign(parser)
    add_mods(parser)


def run(args: argparse.Namespace) -> int:
    from game.content.map_files import is_voyage
    from game.match.files import is_saved_game
    from game.match.match_options import seed_among
    from game.scenes.dropped import match_on
    from game.scenes.saves.loading import open_match
    from game.scenes.session import new_seed, short_seed
    from game.scenes.theatres import HOTSEAT
    from game.scenes.watch import watch

    use_mods(args)
    if is_saved_game(args.path):
        saved = _saved_match(args)
        return open_window(lambda app: open_match(app, saved, resumed=True))
    opponent = HOTSEAT if args.hotseat else args.ai or "normal"
    seed = seed_among(args.set, args.seed, "--seed")
    by_lot = short_seed if is_voyage(args.path) else new_seed
    terms = (
        args.path,
        opponent,
        by_lot() if seed is None else seed,
        args.conquest,
        args.difficulty,
        args.set,
    )
    if args.watch and args.path.is_file():
        if args.set:
            with suppress(BadFile):  # the window tells of a map's faults, and waits for them to be mended
                _check_players(args, match_on(*terms)[0])
        return open_window(lambda app: watch(app, *terms))
    match, warnings = match_on(*terms)
    _check_players(args, match)
    if match.one_save:
        _check_tier(args, match)
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)
    return open_window(lambda app: open_match(app, match))


def _check_players(args: argparse.Namespace, match: "Match[Any, Any, Any, Any]") -> None:
    """--ai and --hotseat fill the seats that --set leaves open, and must not come to nothing."""
    if not match.people:
        args.parser.error("no seat is left for a person; `starkeel sim` plays AI against AI")
    if args.hotseat and len(match.people) < 2:
        args.parser.error("--hotseat needs two people, but --set leaves a seat for only one; leave one out")
    if args.ai and args.ai not in match.seats.values():
        args.parser.error(f"--ai is {args.ai}, but --set leaves no seat for that level; leave one out")


def _check_tier(args: argparse.Namespace, match: "Match[Any, Any, Any, Any]") -> None:
    progress = match.view(match.people[0]).progress
    if (needed := progress.terms.feat) and needed not in progress.feats:
        feat = progress.script.feats[needed]
        args.parser.error(f"the tier {progress.difficulty} is locked until you earn {feat.name}: {feat.text}")


def _saved_match(args: argparse.Namespace) -> "Match[Any, Any, Any, Any]":
    from game.content.folders import home
    from game.match import files
    from game.match.save_store import Entry, SaveStore

    if args.hotseat or args.ai or args.watch or args.seed is not None:
        args.parser.error(
            "a save has its own players and dice: leave out --hotseat, --ai, --watch and --seed"
        )
    if args.conquest or args.difficulty or args.set:
        args.parser.error("a save has its own terms: leave out --set, --conquest and --difficulty")
    try:
        contents = files.read(args.path)
    except BadFile as error:
        spare = SaveStore(home()).newest_good_save(Entry.at(args.path).game)
        offer = [Fault(str(spare.path), "this is the latest good save; play it instead")] if spare else []
        raise BadFile(*error.faults, *offer) from None
    if contents.starkeel == "replay":
        raise BadFile(Fault(str(args.path), "it is a replay, not a save; watch it with `starkeel replay`"))
    return files.match_in(contents)
