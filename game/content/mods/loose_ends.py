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
from game.tiled.reader import read_tileset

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
    "sprites/surfaces": ("lands/surfaces",),
    "sounds": (*_POWERS, "ground/weapons"),
    "sounds/music": (),
    "sounds/ambience": (),
}
"""For a folder, the tables whose ids name its files. In any other, a name is a word of some map or data."""
_NAMING_KEYS = {
    "sprites/surfaces": ("lands/surfaces", ("face", "foot")),
    "sounds/music": ("lands/lands", ("theme",)),
    "sounds/ambience": ("lands/lands", ("ambience",)),
}
"""For a folder, the table and the keys whose values name its files."""
_WAYS_TO_USE = {
    "sprites/surfaces": "give it an entry in data/lands/surfaces.toml",
    "sounds/music": "make it the theme of a land",
    "sounds/ambience": "make it the ambience of a land",
}
_FOR_TILED_ALONE = {"units.png": "sprites/units", "devices.png": "sprites/devices"}
_PARTS = re.compile(r"(-y|_decals|_left|_right)$")
_MISJOINED = re.compile(r"[_ .]?(?<!-)(sheet|portrait)$")


def check_loose_ends(mod: Path, beneath: Stack, findings: Findings) -> None:
    """Only warnings, and too slow for each start of the game."""
    needed = _needed_files(mod)
    _check_taken_ids(mod, beneath, findings)
    _check_voyage(mod, beneath, findings)
    _check_blending(mod, findings)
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


def _check_blending(mod: Path, findings: Findings) -> None:
    """A surface is drawn only in place of the tiles of a `landscape` tileset."""
    surfaces = _entries(find("data/lands/surfaces.toml", mod))
    for file in files_in(mod) if surfaces else ():
        if file.suffix.lower() in (".tsx", ".tsj"):
            with suppress(BadFile, Malformed):
                tileset = read_tileset(file)
                terrains = (fold(str(tile.properties.get("terrain", ""))) for tile in tileset.tiles.values())
                blended = next((name for name in terrains if name in surfaces), None)
                if blended and tileset.properties.get("landscape") is not True:
                    fault = f'the surface "{blended}" is not drawn in place of its tiles'
                    findings.warn(file, "", f"{fault}; give the tileset the bool property landscape = true")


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
                cure = _cure(file, folder, name, own | wanted if folder in _TABLES else own)
                findings.warn(file, "", f"nothing uses this file; {cure}")


def _cure(file: Path, folder: str, name: str, known: set[str]) -> str:
    """`knight_sheet` is meant as `knight-sheet`: as `knight` it would be taken for one still picture."""
    part = _MISJOINED.search(name) if folder == "sprites/units" else None
    if meant := nearest(name[: part.start()] if part else name, known):
        meant += f"-{part[1]}" if part else ""
        guess = f'did you mean "{file.name.lower().replace(name, meant)}"?'
        return f"{_WAYS_TO_USE[folder]}, or {guess}" if folder in _WAYS_TO_USE else guess
    return f"remove it, or {_WAYS_TO_USE.get(folder, 'name it after what it is for')}"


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
        for folder, (table, keys) in _NAMING_KEYS.items():
            for entry in _entries(find(f"data/{table}.toml", mod)).values():
                if isinstance(entry, dict):
                    names[folder].update(
                        fold(str(value)) for key, value in entry.items() if fold(key) in keys
                    )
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
