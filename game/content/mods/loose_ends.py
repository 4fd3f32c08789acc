"""What is likely a mistake in a mod, though it loads: files that nothing uses, or that a friend will lack."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from game.content.folders import ASSETS, DATA, MAPS, SPRITES, TILESETS
from game.content.layers import LIKE, model_of, read_toml
from game.content.map_files import files_in, is_campaign, maps_in
from game.content.mods.named_pictures import pictures_named_in
from game.content.mods.pictures import pictures_of, subject_of
from game.content.mods.sounds import effect_of, sounds_of
from game.content.mods.stack import Stack
from game.content.mods.vetting import data_files, vet
from game.content.sources import sources_of
from game.content.voyage import catalogue as voyage_data
from game.faults import BadFile
from game.reading.files import read_text
from game.reading.findings import Findings, Malformed
from game.reading.paths import find
from game.reading.values import fold, nearest
from game.rules.campaign.cues import MOODS

_POWERS = ("ground/spells", "ground/bombs", "ground/items")
_GEAR = ("ground/weapons", "ground/weapon_types", "ground/armours", "ground/trinkets")
_HULLS = ("sea/ships", "sea/wild")
_TABLES = {
    "sprites/units": ("ground/heroes", "ground/enemies"),
    "sprites/icons": (
        *_POWERS,
        *_GEAR,
        "ground/conditions",
        "ground/perks",
        "ground/builds",
        "ground/obstacles",
        "voyage/relics",
    ),
    "sprites/devices": ("ground/obstacles",),
    "sprites/effects": (),
    "sprites/cards/art": ("duel/types",),
    "sprites/vessels/chart": _HULLS,
    "sprites/vessels/pictures": _HULLS,
    "sprites/vessels/busts": ("sea/captains", "sea/wild"),
    "sprites/vessels/flags": ("sea/flags",),
    **{f"sprites/troops/{size}": ("sea/troops",) for size in ("chart", "pictures")},
    **{f"sprites/fleet/ships/{size}": ("fleet/models",) for size in ("small", "medium", "large")},
    "sprites/fleet/commanders": ("fleet/commanders",),
    **{
        f"sprites/port/{one}": (f"sea/{one}",)
        for one in ("goods", "equipment", "buildings", "resources", "technologies")
    },
    "sprites/port/skills": ("sea/skills", "gauntlet/skills"),
    "sounds": (*_POWERS, "ground/weapons"),
}
"""For a folder, the tables whose ids name its files. In any other, a name is a word of some map or data."""
_FOR_TILED_ALONE = {"units.png": "sprites/units", "devices.png": "sprites/devices"}
_PARTS = re.compile(r"(-y|_decals|_left|_right)$")


def check_loose_ends(mod: Path, beneath: Stack, findings: Findings) -> None:
    """Only warnings, and too slow for each start of the game."""
    needed = _needed_files(mod)
    _check_taken_ids(mod, beneath, findings)
    _check_voyage(mod, beneath, findings)
    _check_unused(mod, beneath, {file.resolve() for file in needed}, findings)
    for file, document in _outside(mod, needed).items():
        cure = "a friend's copy will lack it, so move it into the mod and point to it there"
        findings.warn(document, "", f"it needs {file}, which is outside the mod; {cure}")


def outside_files(mod: Path) -> dict[Path, Path]:
    """Those that the mod needs, and that are neither in it nor stock, each with a file that needs it."""
    return _outside(mod, _needed_files(mod))


def _outside(mod: Path, needed: dict[Path, Path]) -> dict[Path, Path]:
    homes = mod.resolve(), ASSETS, MAPS
    return {
        file: document
        for file, document in needed.items()
        if file.suffix != ".tiled-project" and file.exists()
        if not any(file.is_relative_to(home) or file.resolve().is_relative_to(home) for home in homes)
    }


def _needed_files(mod: Path) -> dict[Path, Path]:
    """Each with a map, campaign or tileset that needs it."""
    tilesets = (file for file in files_in(mod) if file.suffix.lower() in (".tsx", ".tsj"))
    documents = [file.resolve() for file in (*maps_in(mod), *filter(is_campaign, files_in(mod)), *tilesets)]
    return {file: document for document in documents for file in sources_of(document)}


def _check_taken_ids(mod: Path, beneath: Stack, findings: Findings) -> None:
    """The earlier entry's keys all stay, so `like` has nothing left to give."""
    for place, file in data_files(mod).items():
        owners = {"the stock data": DATA.parent} | {f'the mod "{other.name}"': other for other in beneath}
        earlier = {name: owner for owner, folder in owners.items() for name in _entries(find(place, folder))}
        for name, entry in _entries(file).items():
            if name in earlier and model_of(entry) is not None:
                fault = f"{earlier[name]} has this id already, so you change that entry, and copy nothing"
                cure = f"give yours another id, or to change that one on purpose, leave out {LIKE}"
                findings.warn(file, name, f"{fault}; {cure}")


def _check_voyage(mod: Path, beneath: Stack, findings: Findings) -> None:
    """Its data rests on the other theatres'. A mod that spoils only the Voyage still serves for those."""
    changed = {place.split("/")[1] for place in data_files(mod)}
    if (
        "voyage" in changed
        or changed.isdisjoint(("ground", "duel", "fleet", "lands"))
        or vet(mod, beneath).errors
    ):
        return
    try:
        voyage_data.catalogue_with((*beneath, mod))
    except BadFile as bad:
        findings.warn(mod, "", f"with this mod the Voyage cannot be played: {bad.faults[0]}")


def _check_unused(mod: Path, beneath: Stack, needed: set[Path], findings: Findings) -> None:
    names, words = (
        cache(partial(_names_by_folder, (*beneath, mod))),
        cache(partial(_words_in, (*beneath, mod))),
    )
    for folder, name, stock, file in _assets(mod):
        if stock.name in _FOR_TILED_ALONE and stock.parent == TILESETS:
            findings.warn(
                file,
                "",
                f"only Tiled shows it; the game's own pictures are in {_FOR_TILED_ALONE[stock.name]}",
            )
        elif not stock.exists() and file.resolve() not in needed:
            own = {
                subject_of(one) if folder != "sounds" else effect_of(one) for one in stock.parent.glob("*.*")
            }
            wanted = names()[folder] if folder in _TABLES else words()
            if name not in own | wanted and not _is_of_a_person(folder, name, wanted, words()):
                meant = nearest(name, own | wanted if folder in _TABLES else own)
                cure = (
                    f'did you mean "{file.name.lower().replace(name, meant)}"?'
                    if meant
                    else "remove it, or name it after what it is for"
                )
                findings.warn(file, "", f"nothing uses this file; {cure}")


def _is_of_a_person(folder: str, name: str, wanted: set[str], words: set[str]) -> bool:
    """As `maren-angry` among the portraits, `knight-maren` among the units, or `rook_adair` as a bust."""
    first, _, second = name.rpartition("-")
    if folder in ("sprites/portraits", "sprites/units"):
        return first in wanted and second in (*words, *MOODS)
    return folder == "sprites/vessels/busts" and words.issuperset(name.split("_"))


def _assets(mod: Path) -> Iterator[tuple[str, str, Path, Path]]:
    """Of each: its folder, what it stands for, its path among the stock files, and its own."""
    for stock, file in pictures_of(mod, Findings()).items():
        yield stock.parent.relative_to(ASSETS).as_posix(), _PARTS.sub("", subject_of(stock)), stock, file
    for folder, file in sounds_of(mod):
        yield folder, effect_of(file), ASSETS / folder / fold(file.name), file
    for file in files_in(own) if (own := find("tilesets", mod)) else ():
        if file.suffix.lower() in (".tsx", ".tsj", ".png") and not (TILESETS / fold(file.name)).exists():
            used_by_name = file.suffix.lower() == ".tsx"  # by a land
            yield "tilesets", fold(file.stem if used_by_name else file.name), TILESETS / fold(file.name), file


def _names_by_folder(mods: Stack) -> dict[str, set[str]]:
    names = defaultdict[str, set[str]](set)
    for folder, tables in _TABLES.items():
        for home in (SPRITES.parent, *mods):
            names[folder].update(*(_entries(find(f"data/{table}.toml", home)) for table in tables))
    for mod in mods:
        for place, file in data_files(mod).items():
            for _, folder, name in pictures_named_in(place.split("/")[1], file):
                names[f"sprites/{folder}"].add(name)
    names["sounds"] |= names["sprites/effects"]
    return names


def _words_in(mods: Stack) -> set[str]:
    """Of their maps and data, and of the stock story, to whose people a mod may give faces."""
    words: set[str] = set()
    for file in (file for folder in (*mods, DATA, MAPS / "campaign") for file in files_in(folder)):
        if file.suffix.lower() in (".toml", ".tmx", ".tmj", ".json"):
            with suppress(BadFile):
                words.update(re.findall(r"[^\W\d][\w-]*", fold(read_text(file))))
    return words


def _entries(file: Path | None) -> dict[str, object]:
    with suppress(BadFile, Malformed):
        return {fold(name): entry for name, entry in read_toml(file).items()} if file else {}
    return {}
