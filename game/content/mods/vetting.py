"""Everything that is wrong with a mod, short of its maps."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from game.content.folders import DATA
from game.content.map_files import Stamps, files_in, maps_in
from game.content.mods.manifest import MANIFEST, namesakes, read_manifest, stamps_of
from game.content.mods.named_pictures import check_named_pictures
from game.content.mods.pictures import pictures_of
from game.content.mods.requirements import unmet
from game.content.mods.sounds import check_sounds, sounds_of
from game.content.mods.stack import Stack, tilesets_of
from game.content.theatres import DATA_READERS
from game.reading.findings import Findings
from game.reading.paths import case_clashes, find
from game.reading.values import fold, suggestion
from game.tiled.reader import read_tileset
from game.words import counted

_Clashes = tuple[tuple[Path, ...], ...]
"""Groups of paths that differ only in letter case."""


def vet(mod: Path, beneath: Stack) -> Findings:
    """The mods `beneath` it are sound, so that whatever goes wrong is its doing."""
    return _vet(mod, beneath, stamps_of((*beneath, mod)), _clashes(mod))


def contents(mod: Path) -> str:
    """One line for `check`."""
    counts = {"map": len(maps_in(mod)), "data file": len(data_files(mod))}
    counts["picture"] = len(pictures_of(mod, Findings()))
    counts |= {"sound": len(sounds)} if (sounds := sounds_of(mod)) else {}
    return "a mod with " + ", ".join(counted(number, noun) for noun, number in counts.items())


def data_files(mod: Path) -> dict[str, Path]:
    """By their places, such as `data/ground/heroes.toml`."""
    return {place: file for place, file in _files(mod) if place in _places()}


@lru_cache(maxsize=64)
def _vet(mod: Path, beneath: Stack, _stamps: Stamps, clashes: _Clashes) -> Findings:
    findings = Findings()
    needs = []
    with findings.part(mod):
        needs = list(unmet(read_manifest(mod), beneath))
    for key, fault in needs:
        findings.error(find(MANIFEST, mod) or mod, key, fault)
    if needs or not find(MANIFEST, mod):  # without what it needs, all else would be echoes
        return findings
    for first, second, *_ in clashes:
        cure = "Windows and macOS keep only one of them, so rename or remove one"
        findings.error(second, "", f'it is there twice, also as "{first.name}"; {cure}')
    _check_places(mod, findings)
    changed = {place.split("/")[1] for place in data_files(mod)}
    for theatre, reader in DATA_READERS.items():
        if theatre in changed or (theatre in ("sea", "gauntlet") and "duel" in changed):
            with findings.part(mod):
                reader.catalogue_with((*beneath, mod))
    pictures_of(mod, findings)
    check_sounds(mod, findings)
    for place, file in data_files(mod).items():
        check_named_pictures(place.split("/")[1], file, (*beneath, mod), findings)
    for tileset in tilesets_of((mod,)).values():
        with findings.part(tileset):
            read_tileset(tileset)
    return findings


def _clashes(mod: Path) -> _Clashes:
    """Of its own name among those installed, and of its files and folders."""
    if not find(MANIFEST, mod):
        return ()
    files = files_in(mod)
    folders = {mod / parent for file in files for parent in file.relative_to(mod).parents[:-1]}
    return tuple(tuple(group) for group in (namesakes(mod), *case_clashes([*folders, *files])) if group)


def _check_places(mod: Path, findings: Findings) -> None:
    """A data file that is silently passed over costs its author an evening."""
    places = _places()
    for place, file in _files(mod):
        if place in places:
            continue
        homes = [one for one in places if one.endswith(f"/{fold(file.name)}")]
        if homes:
            findings.error(file, "", f"the game does not look here; move it to {' or '.join(homes)}")
        elif place.startswith("data/") and place.endswith(".toml"):
            findings.error(file, "", f"the game reads no data file of this name; {suggestion(place, places)}")
        elif place.removesuffix(".txt") in places:
            findings.error(file, "", "the editor has added .txt to its name; take that off")
        elif place.startswith("sprites/") and place.endswith(".toml"):
            findings.warn(file, "", "it is ignored, since a mod's sprites are laid out like the stock ones")


def _files(mod: Path) -> Iterator[tuple[str, Path]]:
    return ((fold(file.relative_to(mod).as_posix()), file) for file in files_in(mod))


@lru_cache(maxsize=1)
def _places() -> tuple[str, ...]:
    return tuple(
        f"data/{theatre}/{table}.toml"
        for theatre, reader in DATA_READERS.items()
        for table in reader.catalogue_files(DATA / theatre)
    )
