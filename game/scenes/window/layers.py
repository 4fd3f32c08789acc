"""Answers a press that opens or closes a box at once, from the last frame, before anything is laid out."""

from collections.abc import Sequence

from game.scenes.window.base_scene import BaseScene
from game.ui.canvas import Canvas
from game.ui.theme import OUTLINE


class Layers:
    """Draws the scenes that show, and knows which parts of the frame are whose."""

    def __init__(self) -> None:
        self._ends: dict[BaseScene, int] = {}
        """For each scene of the last frame, how many parts had been drawn by its end."""

    def draw(self, canvas: Canvas, scenes: Sequence[BaseScene]) -> None:
        self._ends = {}
        for scene in scenes:
            scene.controls.begin()
            scene.draw(canvas)
            self._ends[scene] = canvas.compositor.count

    def has_drawn(self, scene: BaseScene) -> bool:
        """In the last frame."""
        return scene in self._ends

    def foreshadow(self, canvas: Canvas, scenes: Sequence[BaseScene]) -> bool:
        """Take away the boxes that have closed, and dim for those that have opened. False if it cannot."""
        staying = [scene for scene in scenes if scene in self._ends]
        if not staying:
            return False
        if len(staying) < len(self._ends) and not canvas.compositor.keep_first(self._ends[staying[-1]]):
            return False
        for scene in scenes[len(staying) :]:
            canvas.fill(OUTLINE, canvas.area, scene.veil)
        return True
