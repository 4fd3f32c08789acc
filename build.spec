"""`pyinstaller build.spec` makes dist/starkeel/, which runs without Python."""

import shutil
import subprocess
import sys
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

ROOT = Path(SPECPATH)
sys.path.insert(0, str(ROOT))

from game.ui.fonts import FILES as FONTS
from tools.licences import collect_licences

ICON = ROOT / "assets" / "sprites" / "icons" / "starkeel.png"
UNUSED = [
    *("tkinter", "readline", "curses", "sqlite3", "ssl", "_ssl", "_hashlib", "setuptools", "pkg_resources"),
    *("cffi", "zstandard._cffi", "zstandard.backend_cffi", "yaml", "PIL", "pytest", "mypy", "babel"),
    *("numpy.f2py", "numpy.testing", "pygame.tests", "pygame.docs", "pygame.examples"),
]

# Theatres and subcommands are imported by name, which PyInstaller cannot follow.
modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for path in (ROOT / "game").rglob("*.py")
    if not path.name.startswith("__")
]
stock = [(str(ROOT / folder), f"game/stock/{folder}") for folder in ("assets", "maps", "mods")]
fonts = [(str(path), f"{path.parents[1].name}/files") for path in FONTS.values()]

analysis = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=stock + fonts + copy_metadata("starkeel"),
    hiddenimports=modules,
    excludes=UNUSED,
)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="starkeel",
    icon=None if sys.platform == "linux" else str(ICON),
    hide_console="hide-early" if sys.platform == "win32" else None,  # subcommands still print in a terminal
)
folder = Path(COLLECT(program, analysis.binaries, analysis.datas, name="starkeel").name)

# Debugging symbols are a quarter of the size. Libraries that a wheel has relinked break when stripped.
if sys.platform == "linux" and shutil.which("strip"):
    patterns = ("libpython*", "python3*/**/*.so", "zstandard/*.so")
    bulky = [path for pattern in patterns for path in (folder / "_internal").glob(pattern)]
    subprocess.run(["strip", "--strip-debug", *bulky], check=True)

shutil.copy(ICON, folder)
shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
collect_licences(folder / "licences")
