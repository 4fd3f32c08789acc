"""Units' pictures: animated figures, portraits and the bases that they stand on."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, get_args

import msgspec
from pygame import Surface

from game.content.folders import SPRITES
from game.faults import BadFile, Fault
from game.render.picture import with_alpha
from game.render.picture_files import picture_at, read_picture

Animation = Literal["idle", "walk", "strike", "cast", "flinch", "die"]
Facing = Literal["se", "sw", "nw", "ne"]
"""On screen: +x on the grid is `se`, and +y is `sw`."""

FOLDER = SPRITES / "units"
LOOPING: tuple[Animation, ...] = ("idle", "walk")
# Lets a time that is a whole number of frames, such as an impact, fall in the frame that starts then.
_ROUNDING = 1e-9

_Count = Annotated[int, msgspec.Meta(gt=0)]
_Index = Annotated[int, msgspec.Meta(ge=0)]


class Frame(NamedTuple):
    image: Surface
    anchor: tuple[int, int]
    """The pixel that stands on the middle of the cell. A flier's lies below its image."""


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


class Figure:
    """One kind of unit in one side's livery. `height` is from the anchor to the top of its idle pose."""

    def __init__(self, sheet: Surface, layout: Layout) -> None:
        self._clips = layout.animations
        self._frames = {
            (animation, facing): [_cut(sheet, layout, clip.first + step, row) for step in range(clip.frames)]
            for animation, clip in layout.animations.items()
            for row, facing in enumerate(layout.facings)
        }
        self.height: int = max(self._frames["idle", facing][0].anchor[1] for facing in layout.facings)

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


def figure(kind: str, side: int) -> Figure:
    return _figure(_picture_of(FOLDER, kind, f"{side}.png"))


def portrait(kind: str, side: int) -> Surface:
    return picture_at(_picture_of(FOLDER, kind, f"{side}-portrait.png"))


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


@cache
def _picture_of(folder: Path, kind: str, ending: str) -> Path:
    # Looked up among the folder's files, because a kind's name is a modder's text and not a path.
    pictures = {path.name: path for path in folder.glob("*.png")}
    return pictures.get(f"{kind}-{ending}") or folder / f"{read_layout(folder).fallback}-{ending}"


@cache
def _figure(path: Path) -> Figure:
    layout, sheet = read_layout(path.parent), with_alpha(read_picture(path))
    if sheet.size != layout.sheet_size:
        message = "is {}×{} pixels, but sheet.toml describes {}×{}".format(*sheet.size, *layout.sheet_size)
        raise BadFile(Fault(str(path), message))
    return Figure(sheet, layout)


@cache
def _ring(folder: Path, side: int, selected: bool) -> Frame:
    image = picture_at(folder / (f"ring-{side}-selected.png" if selected else f"ring-{side}.png"))
    return _cropped(image, image.get_rect().center)


def _cut(sheet: Surface, layout: Layout, column: int, row: int) -> Frame:
    width, height = layout.frame_size
    return _cropped(sheet.subsurface(column * width, row * height, width, height), layout.anchor)


def _cropped(image: Surface, anchor: tuple[int, int]) -> Frame:
    painted = image.get_bounding_rect()
    return Frame(image.subsurface(painted).copy(), (anchor[0] - painted.x, anchor[1] - painted.y))
