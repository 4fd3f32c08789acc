"""Parts of a screen that are laid out once, and then only shown again until something changes."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from pygame import Rect, Surface

from game.render.kept_tape import KeptTape
from game.render.parts import paint, shifted
from game.render.surfaces import clear_surface
from game.ui.canvas import Canvas, Point
from game.ui.controls import Control, Controls

_Result = TypeVar("_Result")
_OUT_OF_SIGHT = (-1000, -1000)
_SPRITES_KEPT = 256


@dataclass
class _CachedPanel:
    reasons: object
    tape: KeptTape
    controls: dict[str, Control]
    result: Any


class PanelCache:
    def __init__(self) -> None:
        self._kept: dict[str, _CachedPanel] = {}

    def draw(
        self, canvas: Canvas, controls: Controls, name: str, draw: Callable[[], _Result], depends_on: object
    ) -> _Result:
        """Calls `draw` only if there has been a press or a change of attention, or `depends_on` differs."""
        listed, panel = controls.listed, self._kept.get(name)
        reasons = (canvas, controls, controls.moment, depends_on)
        if panel and panel.reasons == reasons:
            canvas.compositor.fblits(panel.tape.play())
            listed.update(panel.controls)
            result: _Result = panel.result
            return result
        before = dict(listed)
        result, tape = canvas.compositor.taped(draw)
        self._kept.pop(name, None)
        if tape is not None:
            added = {key: control for key, control in listed.items() if before.get(key) is not control}
            self._kept[name] = _CachedPanel(reasons, KeptTape(tape), added, result)
        return result


_sprites: WeakKeyDictionary[Canvas, dict[Hashable, tuple[Surface, int, int]]] = WeakKeyDictionary()


def draw_as_sprite(canvas: Canvas, at: Point, draw: Callable[..., object], *about: Hashable) -> None:
    """What `draw(canvas, x, y, *about)` draws, as one kept picture that can be put anywhere."""
    kept, key, scale = _sprites.setdefault(canvas, {}), (draw, about), canvas.scale
    if key not in kept:
        if len(kept) >= _SPRITES_KEPT:
            kept.clear()
        tape = canvas.recorded(lambda: draw(canvas, *_OUT_OF_SIGHT, *about))
        first, *rest = (Rect(corner, image.size) for image, corner in tape)
        whole = first.unionall(rest)
        picture = clear_surface(whole.size)
        paint(picture, shifted(tape, -whole.x, -whole.y))
        kept[key] = (
            picture,
            whole.x - round(_OUT_OF_SIGHT[0] * scale),
            whole.y - round(_OUT_OF_SIGHT[1] * scale),
        )
    picture, right, down = kept[key]
    canvas.blit(picture, (round(at[0] * scale) + right, round(at[1] * scale) + down))
