import pygame

from game.render import chunks
from game.render.camera import Camera
from game.render.marks import Marks
from game.render.surfaces import clear_surface
from tests.render.boards import field_of, stock_renderer


def test_a_field_drawn_whole_in_strips_is_what_a_camera_sees(monkeypatch):
    monkeypatch.setattr(chunks, "STRIP_WIDTH", 1)
    field = field_of("00~000", "012210", "011110", "000~~0")
    renderer = stock_renderer(field)
    marks = Marks((("deploy", frozenset({(0, 0), (1, 1), (5, 3)})),))
    whole, seen = (clear_surface(renderer.bounds.size) for _ in range(2))
    renderer.draw_whole(whole, marks, [])
    stock_renderer(field).draw(seen, Camera(seen.size, renderer.bounds), 0, marks, [])
    assert pygame.image.tobytes(whole, "RGBA") == pygame.image.tobytes(seen, "RGBA")
