"""`pyinstaller build.spec` makes dist/starkeel/, which runs without Python, and on macOS dist/Starkeel.app."""

import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pygame
from PyInstaller.utils.hooks import copy_metadata

ROOT = Path(SPECPATH)
sys.path.insert(0, str(ROOT))

from game.render.surfaces import clear_surface
from game.ui.fonts import FILES as FONTS
from tools.licences import collect_licences

ICON = ROOT / "assets" / "sprites" / "icons" / "starkeel.png"
MACOS = sys.platform == "darwin"
UNUSED = [
    *("tkinter", "readline", "curses", "sqlite3", "ssl", "_ssl", "_hashlib", "setuptools", "pkg_resources"),
    *("cffi", "zstandard._cffi", "zstandard.backend_cffi", "yaml", "pytest", "mypy", "babel"),
    *("PIL._avif", "PIL.AvifImagePlugin", "PIL._imagingft", "PIL._imagingcms", "PIL._imagingtk"),
    *("PIL._imagingmath", "PIL._imagingmorph"),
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
    hiddenimports=[*modules, "isal.igzip_lib"],  # which isal imports from C
    excludes=UNUSED,
)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="starkeel",
    icon=str(ICON) if sys.platform == "win32" else None,
    console=not MACOS,  # or the app would have no place in the Dock, and no keyboard
    hide_console="hide-early" if sys.platform == "win32" else None,  # subcommands still print in a terminal
)
collected = COLLECT(program, analysis.binaries, analysis.datas, name="starkeel")
folder = Path(collected.name)

# Debugging symbols are a quarter of the size. Libraries that a wheel has relinked break when stripped.
if sys.platform == "linux" and shutil.which("strip"):
    patterns = ("libpython*", "python3*/**/*.so", "zstandard/*.so")
    bulky = [path for pattern in patterns for path in (folder / "_internal").glob(pattern)]
    subprocess.run(["strip", "--strip-debug", *bulky], check=True)

shutil.copy(ICON, folder)
shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
collect_licences(folder / "licences")

if MACOS:
    # PyInstaller would blur the pixel art as it enlarged it. Apple's icons fill four fifths of 1024 pixels.
    small, large, app_icon = pygame.image.load(ICON), clear_surface((1024, 1024)), Path(workpath) / "icon.png"
    enlarged = pygame.transform.scale_by(small, 824 // small.width)
    large.blit(enlarged, enlarged.get_rect(center=large.get_rect().center))
    pygame.image.save(large, app_icon)
    BUNDLE(
        collected,
        # They go in before the app is signed, after which it must not change.
        Tree(str(folder / "licences"), "licences"),
        [("LICENSE.txt", str(ROOT / "LICENSE"), "DATA")],
        name="Starkeel.app",
        icon=str(app_icon),
        version=version("starkeel"),
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.strategy-games",
        },
    )
