"""Make a map or a mod to start from, with what Tiled needs to open it."""

import argparse
import os
import shlex
import shutil
from pathlib import Path
from subprocess import list2cmdline

from game.cli.arguments import SEED, add_mods, use_mods
from game.content.folders import DATA
from game.reading.paths import as_stored


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("what", type=str.lower, choices=("ground", "fleet", "sea", "mod", "project"))
    parser.add_argument(
        "folder", type=as_stored, metavar="DIR", help="a new or empty folder; for a project, any"
    )
    parser.add_argument("--seed", type=SEED, metavar="N", help="generate the map; default: a small fixed one")
    parser.add_argument(
        "--land", type=str.lower, default="", metavar="NAME", help="generate a ground map in this land"
    )
    add_mods(parser)


def run(args: argparse.Namespace) -> int:
    from game.content.mods.manifest import mod_around
    from game.content.mods.starter import refresh_project, write_new_mod
    from game.content.new_map import write_new_map

    if args.land and args.what not in ("ground", "mod"):
        args.parser.error("only a ground map has a land; leave out --land")
    if args.what == "project":
        project, kept = refresh_project(args.folder)
        print(f"Wrote {project}; open it again in Tiled")
        for copy in kept:
            print(f"  A template differed, and is kept as {copy}")
        return 0
    if args.land or args.mod:
        use_mods(args)
        _check_land(args)
    mod = args.what == "mod"
    path, project = (
        write_new_mod(args.folder, args.seed, args.land)
        if mod
        else write_new_map(args.what, args.folder, args.seed, args.land)
    )
    made = args.folder if mod else path
    # A map within a mod is read with it anyway.
    mods = "" if mod_around(path) and not mod else "".join(f" --mod {_typed(one)}" for one in args.mod or ())
    print(f"Made {made}")
    print(f"  Play it:   starkeel play {_typed(path)}{mods} --watch")
    print(f"  Edit it:   open {project} in Tiled (mapeditor.org), and then {path.name}")
    print(f"  Check it:  starkeel check {_typed(made)}{mods}")
    if mod:
        print(f"  Its unit:  {args.folder / 'data' / 'ground' / 'enemies.toml'}")
        print(f"  To copy:   the stock entries are in {DATA}")
        print("  Keep it:   drop the folder on the game's window, and switch it on")
        print(f"  Share it:  starkeel pack {_typed(made)}")
    if not shutil.which("starkeel"):
        print("For F5 and F6 in Tiled, put starkeel on the PATH, or give its path under File > Commands.")
    return 0


def _check_land(args: argparse.Namespace) -> None:
    from game.content.lands.catalogue import load_catalogue

    lands = load_catalogue().lands
    if args.land and args.land not in lands:
        args.parser.error(f'there is no land "{args.land}"; choose one of {", ".join(lands)}')


def _typed(path: Path) -> str:
    """As it must be typed into this system's shell."""
    return list2cmdline([path]) if os.name == "nt" else shlex.quote(str(path))
