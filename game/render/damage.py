"""Where one frame differs from the one before."""

from collections.abc import Iterator

from pygame import Rect

from game.render.parts import Tape

_MOST_AREAS = 120
"""More than these take longer to paint one by one than the screen does."""
_PIXELS_A_PART = 30_000
"""To paint round a part that has come or gone takes about as long as so much of the screen."""


def damage(old: Tape, new: Tape, screen: Rect) -> list[Rect]:
    """Rectangles round every part that has come or gone. They may overlap."""
    if old[:1] != new[:1]:  # another backdrop, or a map that has scrolled
        return [screen]
    before, now = set(old), set(new)
    if len(changed := before ^ now) * _PIXELS_A_PART > screen.w * screen.h:
        return [screen]
    if [part for part in old if part in now] != [part for part in new if part in before]:
        return [screen]
    areas: list[Rect] = []
    for image, at in changed:
        if area := screen.clip(at, image.size):
            _join(areas, area)
        if len(areas) > _MOST_AREAS:
            return [screen]
    return areas if sum(area.w * area.h for area in areas) < screen.w * screen.h else [screen]


def _join(areas: list[Rect], area: Rect) -> None:
    """With one that it meets, if their bounds are no larger than the two apart."""
    for at in area.collidelistall(areas):
        other = areas[at]
        both = area.union(other)
        if both.w * both.h <= area.w * area.h + other.w * other.h:
            del areas[at]
            _join(areas, both)
            return
    areas.append(area)


def outside(inner: Rect, outer: Rect) -> Iterator[Rect]:
    """What is left of a rectangle without one inside it."""
    if not inner:
        return iter([outer])
    above = Rect(outer.left, outer.top, outer.width, inner.top - outer.top)
    below = Rect(outer.left, inner.bottom, outer.width, outer.bottom - inner.bottom)
    left = Rect(outer.left, inner.top, inner.left - outer.left, inner.height)
    right = Rect(inner.right, inner.top, outer.right - inner.right, inner.height)
    return filter(None, (above, below, left, right))
