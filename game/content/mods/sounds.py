"""A mod's sounds: where the game looks for them, and whether they will play."""

from collections.abc import Iterator
from pathlib import Path

from game.content.map_files import files_in
from game.content.mods.stack import in_use, until_mods_change
from game.reading.files import opened
from game.reading.findings import Findings, Malformed
from game.reading.paths import find
from game.reading.values import fold, suggestion

FOLDERS = ("sounds", "sounds/music", "sounds/ambience")
_OTHER_FORMATS = (".wav", ".mp3", ".flac", ".m4a", ".aac", ".opus", ".oga", ".wma", ".aiff", ".mid")
_VORBIS, _FIRST_PAGE = b"\x01vorbis", 58
"""The mark of the only codec that the mixer streams, and the bytes within which it stands."""


def effect_of(file: Path) -> str:
    """`hit` for `hit.ogg` and for its take `hit-2.ogg`."""
    name, _, take = fold(file.stem).rpartition("-")
    return name if take.isdigit() else fold(file.stem)


@until_mods_change
def modded_takes() -> dict[str, list[Path]]:
    """By effect. A mod's takes of one replace all that came before."""
    takes: dict[str, list[Path]] = {}
    for mod in in_use():
        files = [file for folder, file in sounds_of(mod) if folder == "sounds"]
        takes |= {name: [file for file in files if effect_of(file) == name] for name in map(effect_of, files)}
    return takes


def sounds_of(mod: Path) -> list[tuple[str, Path]]:
    """Each with its folder."""
    return [
        (folder, file) for folder, file in _files(mod) if folder in FOLDERS and file.suffix.lower() == ".ogg"
    ]


def check_sounds(mod: Path, findings: Findings) -> None:
    from tinytag import TinyTag, TinyTagException  # the title screen does without

    for folder, file in _files(mod):
        if file.suffix.lower() in _OTHER_FORMATS:
            findings.warn(file, "", "the game plays only .ogg files; export it as Ogg Vorbis")
        elif file.suffix.lower() == ".ogg" and folder not in FOLDERS:
            findings.warn(file, "", f"the game looks for nothing in {folder}; {suggestion(folder, FOLDERS)}")
    for _, file in sounds_of(mod):
        with findings.part(file), opened(file) as reading:
            try:
                seconds = TinyTag.get(filename="sound.ogg", file_obj=reading, tags=False).duration
            except TinyTagException:
                seconds = None
            if not seconds:
                raise Malformed("this is not an Ogg sound, whatever its name; export it as Ogg Vorbis")
            reading.seek(0)
            if _VORBIS not in reading.read(_FIRST_PAGE):
                raise Malformed("this Ogg file holds Opus or another codec; export it as Ogg Vorbis")


def _files(mod: Path) -> Iterator[tuple[str, Path]]:
    if own := find("sounds", mod):
        yield from ((fold(file.parent.relative_to(own.parent).as_posix()), file) for file in files_in(own))
