"""A frame that is painted only where it has changed is the same as one that is painted whole."""

import random

import pygame
import pytest
from pygame import Rect, Vector2

from game.render import strokes
from game.render.camera import Camera
from game.render.compositor import Compositor, Inset
from game.render.kept_layer import KeptLayer
from game.render.parts import Shape, excerpt, filled, grouped, paint
from game.render.surfaces import clear_surface, opaque_surface

SIZE = (240, 160)
GROUND = filled((10, 20, 30), Rect((0, 0), SIZE))


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def whole(parts, size=SIZE):
    paint(surface := opaque_surface(size), parts)
    return pixels(surface)


def show(compositor, parts):
    with compositor.frame():
        compositor.fblits(parts)


def random_part(dice):
    colour = tuple(dice.randrange(250) for _ in range(3))
    start, end, third = (Vector2(dice.uniform(-30, 250), dice.uniform(-30, 170)) for _ in range(3))
    rect = Rect(start, (dice.randint(12, 150), dice.randint(12, 100)))
    sprite, panel = clear_surface(rect.size), opaque_surface(rect.size)
    pygame.draw.ellipse(sprite, (*colour, 140), sprite.get_rect())
    pygame.draw.rect(panel, (1, *colour[1:]), panel.get_rect(), border_radius=5)
    panel.set_colorkey((0, 0, 0), pygame.RLEACCEL)
    parts = [
        (sprite, rect.topleft),
        (panel, rect.topleft),
        filled(colour, rect),
        filled(colour, rect, 90),
        strokes.line(colour, start, end, dice.randint(1, 6)),
        strokes.polygon(colour, start, end, third),
        strokes.disc(colour, start, dice.uniform(1, 30)),
        strokes.outline(colour, rect, dice.randint(1, 5), dice.choice((0, 6))),
    ]
    return dice.choice([*parts, grouped(dice.sample(parts, 3))])


@pytest.mark.parametrize("seed", range(4))
def test_parts_that_come_go_and_change_places_leave_nothing_behind(seed):
    dice, surface = random.Random(seed), opaque_surface(SIZE)
    compositor, parts = Compositor(surface), [random_part(dice) for _ in range(12)]
    for step in range(60):
        at, other = dice.randrange(12), dice.randrange(12)
        match step % 4:
            case 0:
                parts[at], parts[other] = parts[other], parts[at]
            case 1:
                parts[at] = parts[other]
            case _:
                parts[at] = random_part(dice)
        ground = filled((step // 7, 0, 0), surface.get_rect())
        show(compositor, [ground, *parts])
        assert pixels(surface) == whole([ground, *parts]), step


def test_only_what_has_changed_is_painted():
    compositor, painted = Compositor(opaque_surface(SIZE)), []

    def note(surface, rect, edition):
        painted.append(surface.get_clip().w * surface.get_clip().h)

    def area(edition, *parts):
        painted.clear()
        show(compositor, [(Shape(SIZE, note, (edition,)), (0, 0)), *parts])
        return sum(painted)

    panel, dot = filled((9, 9, 9), Rect(0, 0, 40, 160)), filled((9, 9, 9), Rect(100, 9, 5, 4), 99)
    assert [area(1, panel), area(1, panel), area(1, panel, dot)] == [240 * 160, 0, 20]
    assert area(2, panel, dot) == 240 * 160


def test_what_was_drawn_straight_on_the_surface_is_gone_in_the_next_frame():
    compositor, over = Compositor(surface := opaque_surface(SIZE)), filled((0, 99, 0), Rect(0, 0, 9, 9))
    show(compositor, [GROUND, over])
    with compositor.frame():
        compositor.fblits([GROUND])
        compositor.surface.fill((200, 0, 0), (0, 0, 20, 20))
        compositor.fblits([over])
    assert pixels(surface) == whole([GROUND, filled((200, 0, 0), Rect(0, 0, 20, 20)), over])
    show(compositor, [GROUND, over])
    assert pixels(surface) == whole([GROUND, over])


def test_a_picture_that_is_painted_over_shows_as_its_next_edition():
    compositor, picture = Compositor(surface := opaque_surface(SIZE)), opaque_surface((300, 200))
    area = Rect((7, 3), SIZE)
    for edition in (1, 2):
        pygame.draw.circle(picture, (90 * edition, 0, 0), (100, 80), 60)
        show(compositor, [(excerpt(picture, area, edition), (0, 0))])
        assert pixels(surface) == pixels(picture.subsurface(area))


def test_an_inset_is_like_a_subsurface():
    dice, room, surface = random.Random(1), Rect(30, 20, 150, 100), opaque_surface(SIZE)
    compositor, parts = Compositor(surface), [random_part(dice) for _ in range(12)]
    with compositor.frame():
        compositor.fblits([filled((0, 0, 0), surface.get_rect())])
        Inset(compositor, room).fblits(parts)
    expected = opaque_surface(SIZE)
    paint(expected.subsurface(room), parts)
    assert pixels(surface) == pixels(expected)


@pytest.mark.parametrize(("width", "radius"), [(1, 0), (3, 0), (1, 4), (3, 12), (6, 12)])
def test_an_outline_is_pygames_own(width, radius):
    rect, expected = Rect(10, 10, 90, 50), opaque_surface(SIZE)
    pygame.draw.rect(expected, (200, 9, 9), rect, width, radius)
    assert whole([strokes.outline((200, 9, 9), rect, width, radius)]) == pixels(expected)


def test_a_kept_layer_moves_with_the_camera_and_is_made_again_for_a_zoom_or_a_reason():
    layer, camera, made = KeptLayer(), Camera(SIZE, Rect(0, 0, 400, 400)), []

    def mark(camera):
        return [filled((200, 9, 9), Rect(camera.to_screen((190, 195)), (8, 8)))]

    for pan, zoom, reason in ((0, 1, "a"), (13, 1, "a"), (5, 2, "a"), (0, 2, "b")):
        camera.zoom, surface = zoom, opaque_surface(SIZE)
        camera.pan(pan, -pan)
        layer.get(camera, lambda fixed: made.append(fixed.zoom) or mark(fixed), reason).draw(surface, camera)
        assert pixels(surface) == whole(mark(camera))
    assert made == [1, 2, 2]
