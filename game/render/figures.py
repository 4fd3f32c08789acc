"""Units' pictures: animated figures, portraits and the bases that they stand on."""

from functools import cache, lru_cache
from math import pi, sin
from pathlib import Path
from typing import Annotated, Literal, get_args

import msgspec
import pygame
from pygame import Rect, Surface

from game.content.folders import SPRITES
from game.content.map_files import Stamps, stamps
from game.content.mods.pictures import SHEET_ROWS, modded, names_in, supersedes
from game.content.mods.stack import until_mods_change
from game.faults import BadFile, Fault
from game.render.frame import Frame
from game.render.memory import cleared_with_game, cleared_with_land
from game.render.palette import INK
from game.render.picture_files import picture_at, read_picture
from game.render.surfaces import clear_surface, with_alpha
from game.rules.ground.scenario import Placement
from game.rules.ground.unit import Character

Animation = Literal["idle", "walk", "strike", "cast", "flinch", "die"]
Facing = Literal["se", "sw", "nw", "ne"]
"""On screen: +x on the grid is `se`, and +y is `sw`."""

PORTRAITS = SPRITES / "portraits"
FOLDER = SPRITES / "units"
LOOPING: tuple[Animation, ...] = ("idle", "walk")
# Lets a time that is a whole number of frames, such as an impact, fall in the frame that starts then.
_ROUNDING = 1e-9
PORTRAIT_SIZE = (116, 136)
_LARGEST_STILL = Rect(0, 0, 80, 80)
_SWAYS = {
    "idle": (0, 1),
    "walk": (0, 5),
    "strike": (14, 2),
    "cast": (0, 8),
    "flinch": (-7, 0),
    "die": (-4, 0),
}
"""How far forward and up a still picture moves in the middle of each animation."""

_Count = Annotated[int, msgspec.Meta(gt=0)]
_Index = Annotated[int, msgspec.Meta(ge=0)]


class Clip(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Where an animation lies in a sheet's row, and how fast it plays."""

    first: _Index
    frames: _Count
    frame_seconds: Annotated[float, msgspec.Meta(ge=0.001, le=60)]
    impact: _Index = 0

    def __post_init__(self) -> None:
        if self.impact >= self.frames:
            raise ValueError(f"the impact must be one of the frames, 0 to {self.frames - 1}")


class Layout(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What sheet.toml says of every sheet."""

    frame_size: tuple[_Count, _Count]
    anchor: tuple[int, int]
    facings: tuple[Facing, ...]
    fallback: str
    animations: dict[Animation, Clip]

    def __post_init__(self) -> None:
        if sorted(self.facings) != sorted(get_args(Facing)):
            raise ValueError(f"facings must name each of {', '.join(get_args(Facing))} once")
        if missing := [name for name in get_args(Animation) if name not in self.animations]:
            raise ValueError(f"animations are missing: {', '.join(missing)}")

    @property
    def sheet_size(self) -> tuple[int, int]:
        columns = max(clip.first + clip.frames for clip in self.animations.values())
        return columns * self.frame_size[0], len(self.facings) * self.frame_size[1]


class FigureSheet:
    """One kind of unit in one side's livery. `height` is from the anchor to the top of its idle pose."""

    def __init__(self, sheet: Surface, layout: Layout) -> None:
        self._clips = layout.animations
        self._frames = {
            (animation, facing): [_cut(sheet, layout, clip.first + step, row) for step in range(clip.frames)]
            for animation, clip in layout.animations.items()
            for row, facing in enumerate(layout.facings)
        }
        self.height: int = max(self._frames["idle", facing][0].anchor[1] for facing in layout.facings)
        poses = (self._frames["idle", facing][0] for facing in layout.facings)
        self.reach = Rect().unionall([image.get_rect(x=-x, y=-y) for image, (x, y) in poses]).inflate(2, 2)
        """Round those poses, from the anchor."""

    def frame(self, animation: Animation, facing: Facing, seconds: float) -> Frame:
        """Idle and walk loop; the others hold their last frame."""
        frames = self._frames[animation, facing]
        step = int(max(0, seconds) / self._clips[animation].frame_seconds + _ROUNDING)
        return frames[step % len(frames) if animation in LOOPING else min(step, len(frames) - 1)]

    def duration(self, animation: Animation) -> float:
        clip = self._clips[animation]
        return clip.frames * clip.frame_seconds

    def impact(self, animation: Animation) -> float:
        """Seconds into a strike or a cast at which the blow lands or the shot leaves."""
        clip = self._clips[animation]
        return clip.impact * clip.frame_seconds


def figure(kind: str, side: int) -> FigureSheet:
    return _figure_of(FOLDER, kind, side)


def own_figure(character: Character, side: int) -> str | None:
    """What to ask `figure` for, if one is drawn for their kind and a word of their name: `knight-maren`."""
    kind = character.kind
    for name in (f"{kind}-{word}" for word in character.name.lower().split() if word.isalpha()):
        files = (name, f"{name}-sheet", f"{name}-{side}")
        if not name.endswith(("-sheet", "-portrait")) and any(
            supersedes(FOLDER, file, kind) for file in files
        ):
            return name
    return None


def portrait(kind: str, side: int) -> Surface:
    return _portrait(FOLDER, kind, side)


def likeness(character: Character | Placement, side: int) -> Surface:
    """The face that speaks for them in a story, if a word of their name has one, or else their kind's."""
    return likeness_of(character.name, character.kind, side)


def likeness_of(name: str, kind: str, side: int) -> Surface:
    own = _picture_of(PORTRAITS, *name.lower().split())
    return picture_at(own) if own else portrait(kind, side)


def base_ring(side: int, selected: bool) -> Frame:
    return _ring(FOLDER, side, selected)


@cache
def read_layout(folder: Path) -> Layout:
    path = folder / "sheet.toml"
    try:
        return msgspec.toml.decode(path.read_bytes(), type=Layout)
    except OSError as error:
        raise BadFile(Fault(str(path), f"cannot be read: {error.strerror}")) from error
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BadFile(Fault(str(path), str(error))) from error


def _picture_of(folder: Path, *names: str) -> Path | None:
    # Looked up among the folder's files, because a kind's name is a modder's text and not a path.
    return next((folder / f"{name}.png" for name in names if name in names_in(folder)), None)


@cleared_with_land
def _figure_of(folder: Path, kind: str, side: int) -> FigureSheet:
    still, fallback = (
        _picture_of(folder, f"{kind}-sheet", kind),
        folder / f"{read_layout(folder).fallback}-{side}.png",
    )
    file = modded(still or _picture_of(folder, f"{kind}-{side}", f"{kind}-1") or fallback)
    rows = len(SHEET_ROWS) if still and still.stem.endswith("-sheet") else int(bool(still))
    return _figure(file, stamps([file]), rows)


@cleared_with_game
@lru_cache(maxsize=16)
def _figure(path: Path, _saved: Stamps, rows: int) -> FigureSheet:
    """Cutting a sheet up is slow, so it is kept until its own file changes. A whole sheet has 0 `rows`."""
    layout, sheet = read_layout(FOLDER), read_picture(path)
    sheet = _posed(_drawings(sheet, rows), layout) if rows else sheet
    if sheet.size != layout.sheet_size:
        message = "is {}×{} pixels, but sheet.toml describes {}×{}".format(*sheet.size, *layout.sheet_size)
        raise BadFile(Fault(str(path), message))
    return FigureSheet(sheet, layout)


@until_mods_change
def _portrait(folder: Path, kind: str, side: int) -> Surface:
    still, drawn = (
        _picture_of(folder, f"{kind}-sheet", kind),
        (f"{kind}-{side}-portrait", f"{kind}-1-portrait"),
    )
    if path := _picture_of(folder, f"{kind}-portrait", *(() if still else drawn)):
        return picture_at(path)
    if not still and not _picture_of(folder, f"{kind}-{side}", f"{kind}-1"):
        return picture_at(folder / f"{read_layout(folder).fallback}-{side}-portrait.png")
    pose, face = figure(kind, side).frame("idle", "se", 0).image, clear_surface(PORTRAIT_SIZE)
    face.fill(INK[2])
    if pose.width and pose.height:
        place = pose.get_rect().fit(face.get_rect().inflate(-12, -12))
        face.blit(pygame.transform.scale(pose, place.size), place)
    return face


def _drawings(picture: Surface, rows: int) -> dict[str, list[Surface]]:
    """The frames of each animation that a still picture or a simple sheet has, all cut to one box."""
    side, picture = picture.height // rows, with_alpha(picture)
    cells = [[picture]]
    if rows > 1:
        cells = [
            [picture.subsurface(x, y, side, side) for x in range(0, picture.width, side)]
            for y in range(0, picture.height, side)
        ]
    painted = [[cell for cell in row if cell.get_bounding_rect()] for row in cells]
    boxes = [cell.get_bounding_rect() for row in painted for cell in row] or [Rect()]
    box = boxes[0].unionall(boxes)
    size = box.fit(_LARGEST_STILL).size if max(box.size) > _LARGEST_STILL.width else box.size
    drawn = {name: row for name, row in zip(SHEET_ROWS, painted, strict=False) if row}
    cut = {
        name: [pygame.transform.smoothscale(cell.subsurface(box), size) for cell in row]
        for name, row in drawn.items()
    }
    return {"idle": next(iter(cut.values()), [clear_surface((1, 1))])[:1]} | cut


def _posed(drawings: dict[str, list[Surface]], layout: Layout) -> Surface:
    """A whole sheet from drawings that face right. Where there are none, it hops, lunges, reels and fades."""
    sheet, still = clear_surface(layout.sheet_size), drawings["idle"][:1]
    (width, height), (x, y) = layout.frame_size, layout.anchor
    for row, facing in enumerate(layout.facings):
        ahead = 1 if facing.endswith("e") else -1
        for animation, clip in layout.animations.items():
            frames = drawings.get("strike" if animation == "cast" else animation, still)
            for step in range(clip.frames):
                image = pygame.transform.flip(frames[step * len(frames) // clip.frames], ahead < 0, False)
                sway = _SWAYS[animation] if len(frames) == 1 else (0, 0)
                forward, up = (round(way * sin(pi * step / clip.frames)) for way in sway)
                image.set_alpha(255 - 200 * step // clip.frames if animation == "die" else 255)
                foot = ((clip.first + step) * width + x + ahead * forward, row * height + y + 4 - up)
                sheet.blit(image, image.get_rect(midbottom=foot))
    return sheet


@until_mods_change
def _ring(folder: Path, side: int, selected: bool) -> Frame:
    image = picture_at(folder / (f"ring-{side}-selected.png" if selected else f"ring-{side}.png"))
    return _cropped(image, image.get_rect().center)


def _cut(sheet: Surface, layout: Layout, column: int, row: int) -> Frame:
    width, height = layout.frame_size
    return _cropped(sheet.subsurface(column * width, row * height, width, height), layout.anchor)


def _cropped(image: Surface, anchor: tuple[int, int]) -> Frame:
    painted = image.get_bounding_rect()
    return Frame(with_alpha(image.subsurface(painted)), (anchor[0] - painted.x, anchor[1] - painted.y))
