"""Choosing the mods to use: those that the player has switched on, and the one that a map belongs to."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from game.content.folders import home
from game.content.map_files import Stamps
from game.content.mods.archives import is_archive, unpacked
from game.content.mods.manifest import MANIFEST, installed, mod_around, name_among, stamps_of
from game.content.mods.pictures import likenesses
from game.content.mods.requirements import with_required
from game.content.mods.stack import Stack, forget_data, in_use, use
from game.content.writing import keep_copy, write_whole
from game.faults import BadFile, Fault
from game.reading.files import read_text
from game.reading.findings import Findings
from game.reading.paths import as_stored, caseless, find


@dataclass
class _Choice:
    wanted: Stack = ()
    base: Stack = ()
    """Those of them that are sound: what is in use, less a mod that is only being visited."""
    stamps: Stamps = ()
    likenesses: dict[str, list[str]] = field(default_factory=dict)


_choice = _Choice()


def switched_on() -> list[str]:
    """The names of installed mods, in their order."""
    names = _listed() or []
    present = installed() if names else {}
    return list(dict.fromkeys(filter(None, (name_among(name, present) for name in names))))


def switch_on(names: Sequence[str]) -> None:
    """These and what they require, now and in later runs. Raises BadFile if the choice cannot be kept.

    One that is on, but whose folder is away just now, keeps its place. A damaged list is copied aside.
    """
    earlier, at_hand = _listed(), installed()
    keys = {folder: name for name, folder in at_hand.items()}
    folders = with_required(at_hand[found] for name in names if (found := name_among(name, at_hand)))
    chosen = [keys[folder] for folder in folders] + [name for name in names if not name_among(name, at_hand)]
    if earlier is None and find(_list_file().name, home()):
        keep_copy(_list_file(), "mods.damaged.json")
    for place, name in enumerate(earlier or ()):
        if not name_among(name, [*at_hand, *chosen]):
            chosen.insert(place, name)
    write_whole(_list_file(), json.dumps(chosen, indent=1).encode())
    use_switched_on()


def use_switched_on() -> dict[str, tuple[Fault, ...]]:
    """A broken mod is left out until it is mended. Returns the faults of each, by its name."""
    names = switched_on()
    folders = installed() if names else {}
    _choice.wanted = tuple(folders[name] for name in names)
    return end_visit()


def use_exactly(folders: Iterable[Path]) -> None:
    """Each is a folder, a zip, or the name of an installed mod. Raises BadFile if any is broken."""
    _choice.wanted = _all_sound(map(meant_by, folders))
    end_visit()


def visit(path: Path | None) -> None:
    """Also use the mod that this file is part of, until the next visit. Raises BadFile if it is broken."""
    mod = path and mod_around(path)
    if mod is None or mod in _choice.base:
        _use(_all_sound(_choice.base))
    else:
        _use(_all_sound((*beneath(mod), mod)))


@contextmanager
def visiting(path: Path) -> Iterator[None]:
    """If the block fails, whatever is being played keeps its mods."""
    before = in_use()
    try:
        visit(path)
        yield
    except BadFile:
        if in_use() != before:
            _use(before)
        raise


def end_visit() -> dict[str, tuple[Fault, ...]]:
    """Back to the mods that were chosen, as they now are. Returns the faults of those that are left out."""
    _choice.base, broken = _sift(_choice.wanted)
    _use(_choice.base)
    return {mod.name: faults for mod, faults in broken.items()}


def beneath(mod: Path) -> Stack:
    """The mods that this one is laid over, or would be. A copy of it, installed under its name, is not."""
    base, mod = _choice.base, mod.resolve()
    if mod in base:
        return base[: base.index(mod)]
    others = tuple(one for one in base if caseless(one.name) != caseless(mod.name))
    needed = with_required((*others, mod))
    return others if needed[:-1] == others else _sift(one for one in needed if one != mod)[0]


def meant_by(typed: Path) -> Path:
    """Raises BadFile for a zip that will not do."""
    folder, present = as_stored(typed), installed()
    if is_archive(folder):
        return unpacked(folder)
    name = name_among(str(typed), present)
    return present[name] if name and not find(MANIFEST, folder) else folder.resolve()


def _list_file() -> Path:
    return home() / "mods.json"


def _listed() -> list[str] | None:
    with suppress(BadFile, ValueError, RecursionError):
        if isinstance(names := json.loads(read_text(_list_file())), list):
            return list(dict.fromkeys(map(str, names)))
    return None


def _all_sound(mods: Iterable[Path]) -> Stack:
    sound, broken = _sift(mods)
    if broken:
        raise BadFile(*(fault for faults in broken.values() for fault in faults))
    return sound


def _sift(mods: Iterable[Path]) -> tuple[Stack, dict[Path, tuple[Fault, ...]]]:
    sound: Stack = ()
    broken = {}
    for mod in with_required(mods):
        if errors := _vet(mod, sound).errors:
            broken[mod] = errors
        else:
            sound += (mod,)
    return sound, broken


def _vet(mod: Path, below: Stack) -> Findings:
    from game.content.mods.vetting import (
        vet,  # with every theatre's rules, which the title screen does without
    )

    return vet(mod, below)


def _use(mods: Stack) -> None:
    """What has been read is kept, unless the mods or their files have changed."""
    before, _choice.stamps = _choice.stamps, stamps_of(mods)
    changed = {file.suffix.lower() for file, *_ in set(before) ^ set(_choice.stamps)}
    if mods == in_use() and not changed:
        return
    models, _choice.likenesses = _choice.likenesses, likenesses(mods)
    if mods == in_use() and changed == {".toml"} and models == _choice.likenesses:
        forget_data()
    else:
        use(mods)
