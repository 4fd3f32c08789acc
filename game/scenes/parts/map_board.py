"""What a field and a chart share on the screen: a camera that follows the action, and a timeline."""

from typing import Protocol

from pygame import Rect, Vector2

from game.render.camera import ZOOMS, Camera
from game.render.projection import Projection
from game.render.timeline import Timeline
from game.rules.core.grid import Cell
from game.ui.canvas import Canvas, Point


class Grid(Protocol):
    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...


class MapBoard:
    clear: tuple[float, float, float, float]
    """The part of the window that no panel covers, in shares: left, top, width, height."""

    def __init__(self, canvas: Canvas, bounds: Rect) -> None:
        self.camera, self.timeline = Camera(canvas.size, bounds), Timeline()
        self.scale = 0.0
        """The canvas's."""
        self.fit(canvas)

    @property
    def field(self) -> Grid:
        raise NotImplementedError

    @property
    def projection(self) -> Projection:
        raise NotImplementedError

    def point_of(self, cell: Cell) -> Point:
        """In the world's pixels."""
        raise NotImplementedError

    def pick(self, pixel: Point, *, figures: bool = True) -> Cell | None:
        """The cell drawn at a pixel of the window. A figure stands for the cell that it is on."""
        raise NotImplementedError

    def step(self, way: Cell) -> Cell:
        """The step between cells that goes this way on the grid as it is drawn."""
        return way

    def pixel_of(self, cell: Cell) -> tuple[int, int]:
        return self.camera.to_screen(self.point_of(cell))

    def place_of(self, canvas: Canvas, point: Vector2 | Point, lower: float = 0) -> Point:
        """Where a point of the world, or one so much lower, is in the layout."""
        return canvas.to_layout(self.camera.to_screen((point[0], point[1] + lower)))

    def follow_all(self, cells: list[Cell]) -> None:
        """Bring these into the clear, or failing that the first, moving no further than it takes."""
        self.camera.bring_into_part(self.clear, [self.point_of(cell) for cell in cells])

    def update(self, seconds: float) -> None:
        self.camera.update(seconds)

    def fit(self, canvas: Canvas) -> None:
        """A larger window shows the map larger, as it does the panels."""
        self.camera.resize(canvas.size)
        if canvas.scale != self.scale:
            self.scale = canvas.scale
            self.camera.zoom = max(zoom for zoom in ZOOMS if zoom <= max(1, canvas.scale))
