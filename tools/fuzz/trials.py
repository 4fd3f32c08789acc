"""What is done with a damaged file: whatever is accepted is also drawn or played for a while."""

import gzip
import json
import shutil
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from game.content.folders import ASSETS, DATA, MAPS, TILESETS
from game.content.map_files import maps_in
from game.content.mods.choice import use_exactly
from game.content.mods.manifest import MANIFEST
from game.content.reports import reports
from game.content.theatres import MAP_READERS, load_map
from game.faults import BadFile
from game.match import files
from game.match.match import Match
from game.match.replay import Replay
from game.match.spec import PERSON
from game.match.theatres import spec_of
from game.render.flat import draw_flat
from game.render.ground.overview import draw_overview
from game.tiled.reader import read_map
from tools.fuzz.mutations import damaged_picture, mutated

SAMPLER = Path(__file__).parent / "sampler"
"""Two small maps that between them have most of Tiled's forms."""
SAVES = Path(__file__).parents[2] / "tests" / "samples"
_LEVEL = "easy"
_THOUGHTS = 120


def shipped_map(dice: Random, folder: Path) -> None:
    source = dice.choice([path for theatre in MAP_READERS for path in maps_in(MAPS / theatre)])
    path = folder / source.name
    path.write_bytes(mutated(dice, source.read_bytes().replace(b"../../assets", ASSETS.as_posix().encode())))
    _check_and_play(path)


def tiled_file(dice: Random, folder: Path) -> None:
    shutil.copytree(SAMPLER, folder, dirs_exist_ok=True)
    maps = maps_in(folder)
    victim = dice.choice(sorted(folder.iterdir()) + maps * 2)
    victim.write_bytes((damaged_picture if victim.suffix == ".png" else mutated)(dice, victim.read_bytes()))
    path = victim if victim in maps else dice.choice(maps)
    draw_flat(read_map(path, TILESETS))
    _check_and_play(path)
    loaded = load_map(path)
    draw_overview(loaded.tiled, loaded.scenario)


def data_file(dice: Random, folder: Path) -> None:
    """As part of a mod, which is how players meet one."""
    source = dice.choice(
        [path for theatre in MAP_READERS for path in sorted((DATA / theatre).glob("*.toml"))]
    )
    source = dice.choice(sorted((DATA / "duel").glob("*.toml"))) if dice.random() < 0.1 else source
    path = folder / "data" / source.relative_to(DATA)
    path.parent.mkdir(parents=True)
    path.write_bytes(mutated(dice, source.read_bytes()))
    (folder / MANIFEST).write_text('name = "Damaged"', encoding="utf-8")
    try:
        use_exactly([folder])
        theatre = source.parent.name if source.parent.name in MAP_READERS else "sea"
        _play(dice.choice(maps_in(MAPS / theatre)))
    finally:
        use_exactly(())


def saved_game(dice: Random, folder: Path) -> None:
    source = dice.choice(sorted(path for path in SAVES.iterdir() if path.suffix in files.SUFFIXES.values()))
    path = folder / source.name
    if dice.random() < 0.05:
        path.write_bytes(damaged_picture(dice, source.read_bytes()))
    else:
        path.write_bytes(gzip.compress(mutated(dice, gzip.decompress(source.read_bytes())), 1))
    match = files.match_in(files.read(path))
    match.seats = {side: _LEVEL if seat == PERSON else seat for side, seat in match.seats.items()}
    _think(match)
    if dice.random() < 0.2:
        Replay(path).first_difference()


TRIALS: dict[str, Callable[[Random, Path], None]] = {
    "map": shipped_map,
    "tiled": tiled_file,
    "data": data_file,
    "save": saved_game,
}
"""Each damages a file in the folder and uses it. Only BadFile may come of that."""


def _check_and_play(path: Path) -> None:
    (report,) = reports(path)
    json.dumps(report.reading)
    if report.errors:
        raise BadFile(*report.errors)
    _play(path)


def _play(path: Path) -> None:
    loaded = load_map(path)
    spec = spec_of(loaded.theatre)
    state = spec.open(loaded.scenario, 1)
    match = Match(spec, state, dict.fromkeys(spec.rules.sides(state), _LEVEL), 1)
    _think(match)
    files.document("save", match.record())


def _think(match: Match[Any, Any, Any, Any]) -> None:
    for _ in range(_THOUGHTS):
        match.think()
