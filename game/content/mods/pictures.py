"""Which file stands for a stock picture while mods are in use, and whether a mod's picture will do."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from game.content.folders import ASSETS, SPRITES, TILESETS
from game.content.lands.files import SURFACES
from game.content.lands.kinds import DECAL_SIZE, FRAMES, SURFACE_SIZE
from game.content.layers import model_of, read_toml
from game.content.map_files import files_in
from game.content.mods.stack import Stack, in_use, until_mods_change
from game.faults import BadFile
from game.reading.findings import Findings, Malformed
from game.reading.paths import find
from game.reading.values import fold, suggestion
from game.tiled.images import image_size, verify_png

_STRETCHED = (
    "icons",
    "devices",
    "portraits",
    "story",
    "port",
    "fleet/ships",
    "fleet/icons",
    "fleet/goals",
    "fleet/commanders",
    "fleet/skies",
    "title.png",
)
"""The game scales these to fit, so any size will do."""
_SHEETS = ("vessels", "troops", "cards/art")
"""These are cut into frames, and may have one row or a row for each side."""
_UNITS = SPRITES / "units"
SHEET_ROWS = ("idle", "walk", "strike", "die")
"""Of a unit's simple sheet, `ID-sheet.png`."""


def modded(stock: Path) -> Path:
    return _overlay().get(stock, stock) if in_use() else stock


@until_mods_change
def names_in(folder: Path) -> frozenset[str]:
    """Of the pictures in a stock folder, and of those that mods add to it."""
    added = (path for path in _overlay() if path.parent == folder)
    return frozenset(path.stem for path in (*folder.glob("*.png"), *added))


@until_mods_change
def supersedes(folder: Path, special: str, usual: str) -> bool:
    """Whether there is the more special picture. A stock one yields where a mod has redrawn the usual."""
    redrawn = {subject_of(path) for path in _overlay() if path.parent == folder}
    return special in names_in(folder) and (
        subject_of(Path(f"{special}.png")) in redrawn or usual not in redrawn
    )


def pictures_of(mod: Path, findings: Findings) -> dict[Path, Path]:
    """Those that will do, each by the path that it would have among the stock ones."""
    pictures = {}
    for stock, file in _candidates(mod, findings):
        with findings.part(file):
            _check(stock, file)
            pictures[stock] = file
    return pictures


@until_mods_change
def _overlay() -> dict[Path, Path]:
    overlay: dict[Path, Path] = {}
    for mod in in_use():
        overlay |= pictures_of(mod, Findings())
    for name, models in likenesses(in_use()).items():
        for model in models:
            known = {path: path for path in _stock_sprites()} | overlay
            drawn = {
                path.parent for path in known if subject_of(path) == name and "-portrait" not in path.name
            }
            for path, file in known.items():
                if subject_of(path) == model and path.parent not in drawn:
                    overlay.setdefault(path.parent / (name + path.name.removeprefix(model)), file)
    return overlay


def subject_of(picture: Path) -> str:
    """`knight` for `knight.png`, `knight-1.png` and `knight-1-portrait.png`."""
    whole = picture.stem.removesuffix("-portrait").removesuffix("-sheet")
    name, _, side = whole.rpartition("-")
    return name if side.isdigit() else whole


def likenesses(mods: Stack) -> dict[str, list[str]]:
    """Each entry of theirs that is like another, with that other, what that is like, and so on."""
    models = dict(pair for mod in mods for pair in _likenesses(mod))
    lines = {name: [model] for name, model in models.items()}
    for line in lines.values():
        while line[-1] in models and models[line[-1]] not in line:
            line.append(models[line[-1]])
    return lines


def _likenesses(mod: Path) -> Iterator[tuple[str, str]]:
    """Each entry that is like another, with that other."""
    data = find("data", mod)
    for file in files_in(data) if data else ():
        with suppress(BadFile, Malformed):
            entries = read_toml(file) if file.suffix.lower() == ".toml" else {}
            yield from (
                (fold(name), fold(str(model))) for name in entries if (model := model_of(entries[name]))
            )


@cache
def _stock_sprites() -> tuple[Path, ...]:
    return tuple(SPRITES.rglob("*.png"))


def _candidates(mod: Path, findings: Findings) -> Iterator[tuple[Path, Path]]:
    folders = {path.parent.relative_to(ASSETS).as_posix() for path in _stock_sprites()} | {
        "sprites/portraits",
        "sprites/surfaces",
    }
    for stock in (SPRITES, TILESETS):
        own = find(stock.name, mod)
        for file in files_in(own) if own else ():
            wanted = stock / fold(file.relative_to(own or mod).as_posix())
            folder = wanted.parent.relative_to(ASSETS).as_posix()
            if stock == TILESETS:
                if wanted.suffix == ".png" and wanted.exists():
                    yield wanted, file
            elif wanted.suffix in (".jpg", ".jpeg", ".gif", ".bmp", ".webp"):
                findings.warn(file, "", "the game reads only .png sprites; save it as one")
            elif wanted.suffix == ".png" and folder not in folders:
                findings.warn(
                    file, "", f"the game looks for nothing in {folder}; {suggestion(folder, folders)}"
                )
            elif wanted.suffix == ".png":
                yield wanted, file


def _check(stock: Path, file: Path) -> None:
    indexed = verify_png(file)
    if stock.parent == TILESETS and not stock.with_suffix(".tsx").exists() and not indexed:
        raise Malformed(f"the game reads its colours by number; keep the indexed palette of {stock}")
    width, height = size = image_size(file)
    place = stock.relative_to(ASSETS).as_posix().removeprefix("sprites/")
    if place.startswith(_STRETCHED):
        return
    if stock.parent == SURFACES:
        _check_surface(stock.stem, width, height)
        return
    if place.startswith(_SHEETS):
        sizes = [image_size(path) for path in stock.parent.glob("*.png")]
        least = min(one[0] for one in sizes), min(one[1] for one in sizes)
        if width < least[0] or height < least[1]:
            raise Malformed(
                f"it is {width}×{height} pixels; make it {least[0]}×{least[1]} or more, "
                f"laid out like those in {stock.parent}"
            )
        return
    if stock.parent == _UNITS and stock.stem.endswith("-sheet"):
        if height % len(SHEET_ROWS) or width % (height // len(SHEET_ROWS)):
            cure = f"make it {len(SHEET_ROWS)} rows of square frames: {', '.join(SHEET_ROWS)}"
            raise Malformed(f"it is {width}×{height} pixels; {cure}")
        return
    if stock.parent == _UNITS and not stock.stem.startswith("ring-"):
        if stock.stem == subject_of(stock) or stock.stem.endswith("-portrait"):
            return
        stock = _UNITS / "knight-1.png"
    if stock.exists() and size != (wanted := image_size(stock)):
        raise Malformed(f"it is {width}×{height} pixels; make it {wanted[0]}×{wanted[1]}, like {stock}")


def _check_surface(name: str, width: int, height: int) -> None:
    if name.endswith("_decals"):
        fits = height == DECAL_SIZE[1] and not width % DECAL_SIZE[0]
        cure = f"a row of pictures of {DECAL_SIZE[0]}×{DECAL_SIZE[1]}"
    else:
        fits = width == SURFACE_SIZE and height in (SURFACE_SIZE, FRAMES * SURFACE_SIZE)
        cure = f"{SURFACE_SIZE}×{SURFACE_SIZE}, or {FRAMES} such frames one below the other"
    if not fits:
        raise Malformed(f"it is {width}×{height} pixels; make it {cure}")
