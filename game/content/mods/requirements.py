"""What a mod needs: a version of the game, and other mods beneath it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.mods.manifest import Manifest, installed, name_among, read_manifest
from game.content.mods.stack import Stack
from game.content.release import version
from game.faults import BadFile
from game.reading.paths import caseless
from game.reading.values import quoted


class Requirement(NamedTuple):
    name: str
    """Of the other mod's folder."""
    least: str

    @classmethod
    def of(cls, text: str) -> "Requirement":
        name, _, least = text.partition(">=")
        return cls(name.strip(), least.strip())


def with_required(mods: Iterable[Path]) -> Stack:
    """Each comes after those that it requires, from among them or else from those installed."""
    wanted, ordered = tuple(dict.fromkeys(mods)), dict[Path, None]()

    def add(mod: Path, waiting: Stack) -> None:
        for need in _needs(mod):
            other = _named(need.name, wanted) or _named(need.name, installed().values())
            if other and other not in (*waiting, mod, *ordered):
                add(other, (*waiting, mod))
        ordered[mod] = None

    for mod in wanted:
        add(mod, ())
    return tuple(ordered)


def unmet(manifest: Manifest, beneath: Stack) -> Iterator[tuple[str, str]]:
    """The key of each need that is not met, and what is wrong."""
    if manifest.game and not _is_version(manifest.game):
        yield (
            "game",
            f'it is {quoted(manifest.game)}; write the least version of the game, as in "{version()}"',
        )
    elif manifest.game and _is_older(version(), manifest.game):
        yield "game", f"it needs Starkeel {manifest.game} or later, and this is {version()}; update the game"
    for at, need in enumerate(map(Requirement.of, manifest.requires)):
        if fault := _fault(need, _named(need.name, beneath)):
            yield f"requires[{at}]", fault


def _fault(need: Requirement, found: Path | None) -> str:
    if not need.name or set(need.name) & set("<=>") or (need.least and not _is_version(need.least)):
        return 'write a mod\'s folder name, alone or as in "name >= 1.2"'
    if found is None and name_among(need.name, installed()):
        return f'it needs the mod "{need.name}", which has faults or needs this one in turn; mend that first'
    if found is None:
        return f'it needs the mod "{need.name}", which is not installed; drop that on the game\'s window'
    has = read_manifest(found).version
    if need.least and (not _is_version(has) or _is_older(has, need.least)):
        return f'it needs version {need.least} or later of "{need.name}", not {quoted(has)}; update that'
    return ""


def _needs(mod: Path) -> list[Requirement]:
    with suppress(BadFile):
        return [Requirement.of(text) for text in read_manifest(mod).requires]
    return []


def _named(name: str, mods: Iterable[Path]) -> Path | None:
    return next((mod for mod in mods if caseless(mod.name) == caseless(name)), None)


def _is_version(text: str) -> bool:
    with suppress(ValueError):
        return not _is_older(text, text)
    return False


def _is_older(one: str, other: str) -> bool:
    """Raises ValueError for what is no version."""
    from packaging.version import Version  # the title screen does without

    return Version(one) < Version(other)
