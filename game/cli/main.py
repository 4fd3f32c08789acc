"""Starkeel, a turn-based tactics game. With no command it opens the title screen."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn, Protocol

from game.cli.window import open_window, use_the_players_mods
from game.content.release import version
from game.faults import BadFile, BadOption

BAD_FILE, BAD_USAGE, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


class Subcommand(Protocol):
    def add_arguments(self, parser: argparse.ArgumentParser) -> None: ...

    def run(self, args: argparse.Namespace) -> int: ...


SUBCOMMANDS = ("play", "check", "new", "pack", "render", "sim", "replay", "odds")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_USAGE, f"{self.prog}: {message}\nSee '{self.prog} --help'.\n")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        print(parser.prog, version())
        parser.exit()


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # A file's name may be in a script that the terminal's encoding lacks.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    argv = sys.argv[1:] if argv is None else argv
    args = _parser().parse_args(argv) if argv else None  # a double click waits for no subcommand's imports
    try:
        code = args.run(args) if args and args.command else open_window(use_the_players_mods)
        sys.stdout.flush()
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except BadFile as error:
        print(error, file=sys.stderr)
        return BAD_FILE
    except BadOption as error:
        assert args
        args.parser.error(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    return code


def _is_closed_pipe(error: OSError) -> bool:
    """Whoever was reading, such as `head`, has seen enough. Windows calls that an invalid argument."""
    on_windows = os.name == "nt" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (on_windows and not sys.stdout.isatty())


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="starkeel", description=__doc__)
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name in SUBCOMMANDS:
        module: Subcommand = import_module(f"game.cli.{name}")
        summary = (module.__doc__ or "").partition("\n")[0]
        subparser = commands.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(parser=subparser, run=module.run)
        module.add_arguments(subparser)
    return parser
