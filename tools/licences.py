"""Gathers the licences of everything that a frozen build carries."""

import re
import shutil
import sys
import sysconfig
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

_LICENCE = re.compile(r"licen[cs]e|copying|notice|\b(lgpl|ofl)\b", re.IGNORECASE)
_NOT_TEXT = (".py", ".pyc", ".pyi", ".html")
_NATIVE = """\
Python and the wheels of pygame-ce and numpy bring shared libraries, which differ from system to system.
Each is a file of its own in _internal/, unchanged, and can be replaced there.

zlib licence     SDL2, SDL2_image, SDL2_mixer, SDL2_ttf, zlib
BSD              FLAC, Ogg, Vorbis, Opus, opusfile, WavPack, WebP, OpenBLAS, libuuid
MIT              Brotli, HarfBuzz, libxmp, libffi
LGPL 2.1         FluidSynth, mpg123, libsndfile, libquadmath (the text is in pygame-ce/)
their own terms  FreeType, libjpeg, libpng, libtiff, bzip2, xz
GPL 3 with the GCC runtime exception: libgcc, libstdc++, libgfortran (the text is in numpy/)

pygame-ce keeps the texts of its libraries' licences in docs/licenses of its source:
https://github.com/pygame-community/pygame-ce
"""


def collect_licences(folder: Path) -> None:
    """A folder for each package, with its licences and its own account of itself."""
    for package in (*needed_by("starkeel"), distribution("pyinstaller")):  # whose launcher starts the game
        own = folder / package.name
        own.mkdir(parents=True, exist_ok=True)
        for file in package.files or ():
            if _LICENCE.search(str(file)) and file.suffix not in _NOT_TEXT:
                name = "-".join(part for part in file.parts[1:] if part != "licenses")
                shutil.copy(str(file.locate()), own / name)
        (own / "METADATA.txt").write_text(package.read_text("METADATA") or "", encoding="utf-8")
    (folder / "native-libraries.txt").write_text(_NATIVE, encoding="utf-8")
    bases = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    places = (base / name for base in bases for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"))  # or conda's
    (folder / "python").mkdir(exist_ok=True)
    shutil.copy(next(path for path in places if path.is_file()), folder / "python")


def needed_by(name: str) -> list[Distribution]:
    """All that the package needs on this system, directly or not, without its extras."""
    found: dict[str, Distribution] = {}
    for needed in map(Requirement, distribution(name).requires or ()):
        if not needed.marker or needed.marker.evaluate({"extra": ""}):
            found |= {
                package.name: package for package in (distribution(needed.name), *needed_by(needed.name))
            }
    return list(found.values())
