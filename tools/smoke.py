"""Tries an installed or frozen game from an empty folder: `python -m tools.smoke PROGRAM`."""

import argparse
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer

LARGEST_BUILD = 140_000_000
_WINDOW_SECONDS, _THINKING_SECONDS = 5, 120
_DECISION = re.compile(r"The worker, process \d+, gives ")
_HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


class Trial:
    def __init__(self, program: Path, folder: Path) -> None:
        self._program, self._folder = program, folder
        outside = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        self._environment = outside | _HEADLESS | {"STARKEEL_HOME": str(folder / "home")}

    def run(self, *arguments: str) -> str:
        done = self._start(arguments, 300)
        if done.returncode:
            sys.exit(f"exit code {done.returncode}\n{done.stdout}{done.stderr}")
        return done.stdout

    def stays_open(self, *arguments: str) -> None:
        try:
            done = self._start(arguments, _WINDOW_SECONDS)
        except subprocess.TimeoutExpired as still_open:
            if still_open.stderr:
                sys.exit(f"the window complained: {still_open.stderr!r}")
        else:
            sys.exit(f"the window closed by itself\n{done.stderr}")

    def thinks_apart(self, *arguments: str) -> None:
        """A decision comes from the worker, which then ends with the game although that is killed."""
        print("+ starkeel", *arguments, flush=True)
        with subprocess.Popen(
            [self._program, *arguments],
            cwd=self._folder,
            env=self._environment | {"STARKEEL_TRACE_WORKER": "1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as game:
            assert game.stdout
            (patience := Timer(_THINKING_SECONDS, game.kill)).start()
            first = game.stdout.readline()
            patience.cancel()
            game.kill()
            try:
                rest = game.communicate(timeout=_THINKING_SECONDS)[0]  # the worker holds the pipe open too
            except subprocess.TimeoutExpired:
                sys.exit("the worker has outlived the game")
        if not _DECISION.match(first):
            sys.exit(f"no decision came from the worker\n{first}{rest}")
        print(first, end="")

    def _start(self, arguments: tuple[str, ...], seconds: int) -> subprocess.CompletedProcess[str]:
        print("+ starkeel", *arguments, flush=True)
        return subprocess.run(
            [self._program, *arguments],
            cwd=self._folder,
            env=self._environment,
            capture_output=True,
            text=True,
            timeout=seconds,
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.smoke", description=__doc__)
    parser.add_argument("program", type=Path)
    program = parser.parse_args().program.absolute()
    if (program.parent / "_internal").is_dir():
        size = sum(path.lstat().st_size for path in program.parent.rglob("*") if not path.is_dir())
        print(f"The build is {size / 1e6:.0f} MB.")
        if size >= LARGEST_BUILD:
            sys.exit(f"It should be under {LARGEST_BUILD / 1e6:.0f} MB.")
    with TemporaryDirectory() as name:
        folder = Path(name)
        trial = Trial(program, folder)
        trial.run("--version")
        trial.run("odds", "ground", "--base", "8", "--bonus", "2", "--dodge", "1")
        trial.run("new", "ground", "field", "--seed", "1")
        field = str(next((folder / "field").glob("*.tmx")))
        trial.run("check", field)
        trial.run("render", field, "-o", "field.png")
        series = ("--games", "2", "--seed", "1", "--ai", "easy,easy", "--jobs", "2", "--record", "games")
        if json.loads(trial.run("sim", field, *series, "--json"))["games"] != 2:
            sys.exit("sim did not play both games")
        trial.run("replay", str(next((folder / "games").iterdir())), "--verify")
        trial.stays_open()
        trial.stays_open("play", field)
        trial.thinks_apart("play", field, "--set", "player_1=hard", "--set", "player_2=person")


if __name__ == "__main__":
    main()
