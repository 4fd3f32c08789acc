"""Which part of the world is on the screen, and how large."""

from math import dist, exp, floor

import pygame

Point = tuple[float, float]
"""In pixels of the world, which are those of the screen at zoom 1."""

ZOOMS = (0.5, 0.75, 1, 1.5, 2, 3)
GLIDE_RATE = 9.0
"""How fast a glide closes in: all but 1/e of the way in 1/GLIDE_RATE seconds."""


class Camera:
    def __init__(self, size: tuple[int, int], bounds: pygame.Rect) -> None:
        self.size = size
        self.bounds = bounds
        self.zoom: float = 1
        self.centre: Point = bounds.center
        self._goal: Point | None = None

    def resize(self, size: tuple[int, int]) -> None:
        self.size = size

    def pan(self, dx: float, dy: float) -> None:
        """Move the camera right and down by pixels of the screen."""
        self.jump_to((self.centre[0] + dx / self.zoom, self.centre[1] + dy / self.zoom))

    def zoom_by(self, steps: int, about: Point | None = None) -> None:
        """Zoom in, or out if `steps` is negative, keeping what is at the screen point `about` in place."""
        step = min(range(len(ZOOMS)), key=lambda at: abs(ZOOMS[at] - self.zoom)) + steps
        before, self.zoom = self.zoom, ZOOMS[max(0, min(step, len(ZOOMS) - 1))]
        if about is not None:
            growth = self.zoom / before - 1
            self.pan((about[0] - self.size[0] / 2) * growth, (about[1] - self.size[1] / 2) * growth)

    def jump_to(self, world: Point) -> None:
        self.centre, self._goal = self._inside(world), None

    @property
    def gliding(self) -> bool:
        return self._goal is not None

    def glide_to(self, world: Point) -> None:
        self._goal = self._inside(world)

    def bring_into_part(self, shares: tuple[float, float, float, float], points: list[Point]) -> None:
        """The part's left, top, width and height are shares of the screen's."""
        (width, height), (left, top, across, down) = self.size, shares
        self.bring_into(pygame.Rect(left * width, top * height, across * width, down * height), points)

    def bring_into(self, clear: pygame.Rect, points: list[Point]) -> None:
        """Glide no further than it takes to have the points, or else the first, in a part of the screen."""
        first, *rest = (pygame.Rect(self.to_screen(point), (1, 1)) for point in points)
        action = first.unionall(rest)
        moved = action.clamp(clear)
        if not clear.contains(moved):
            action, moved = first, first.clamp(clear)
        if moved != action:
            x, y = self.centre
            self.glide_to((x + (action.x - moved.x) / self.zoom, y + (action.y - moved.y) / self.zoom))

    def update(self, seconds: float) -> None:
        if self._goal is None:
            return
        x, y = pygame.Vector2(self._goal).lerp(self.centre, exp(-GLIDE_RATE * seconds))
        self.centre = (x, y)
        if dist(self.centre, self._goal) * self.zoom < 1:
            self.jump_to(self._goal)

    def to_screen(self, world: Point) -> tuple[int, int]:
        left, top = self._corner()
        return floor(world[0] * self.zoom) - left, floor(world[1] * self.zoom) - top

    def to_world(self, screen: Point) -> Point:
        left, top = self._corner()
        return (screen[0] + left) / self.zoom, (screen[1] + top) / self.zoom

    def view(self) -> pygame.Rect:
        """The part of the world that is on the screen."""
        left, top = self.to_world((0, 0))
        return pygame.Rect(
            floor(left), floor(top), self.size[0] / self.zoom + 2, self.size[1] / self.zoom + 2
        )

    def _corner(self) -> tuple[int, int]:
        # Whole pixels, so that everything in the world scrolls together instead of shimmering.
        return (
            round(self.centre[0] * self.zoom - self.size[0] / 2),
            round(self.centre[1] * self.zoom - self.size[1] / 2),
        )

    def _inside(self, world: Point) -> Point:
        return (
            max(self.bounds.left, min(world[0], self.bounds.right)),
            max(self.bounds.top, min(world[1], self.bounds.bottom)),
        )


def zoomed(image: pygame.Surface, zoom: float) -> pygame.Surface:
    """The image at a zoom: with crisp pixels when enlarged, and smoothed when shrunk."""
    if zoom == 1:
        return image
    width, height = round(image.width * zoom), round(image.height * zoom)
    if zoom > 1 or image.get_bytesize() < 3:
        return pygame.transform.scale(image, (width, height))
    # Only halving is exact: at other ratios smoothscale drifts across the image, which would show as seams.
    return pygame.transform.smoothscale(
        pygame.transform.scale(image, (2 * width, 2 * height)), (width, height)
    )
