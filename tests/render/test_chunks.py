import random
from math import inf
from types import SimpleNamespace

import pygame
import pytest
from msgspec.structs import replace
from pygame import Rect

from game.content.folders import MAPS
from game.content.theatres import load_map
from game.render import chunks
from game.render.actor import Actor
from game.render.camera import ZOOMS, Camera
from game.render.chunk import CHUNK_SIZE, chunk_area
from game.render.chunks import Chunks
from game.render.ground.renderer import FieldRenderer
from game.render.ground.scenery import Scenery
from game.render.marks import Marks
from game.render.picture import Picture, PlacedPicture, changes_from
from game.rules.ground.terrain.field import Obstacle, Plot
from tests.render.boards import block, camera_on, differing, field_of, shot, stock_renderer

RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.fixture(scope="module")
def gate():
    return load_map(MAPS / "ground" / "drowned-gate.tmx")


@pytest.fixture
def surveyed(monkeypatch):
    """The chunks whose pieces have been asked for."""
    keys, pieces = [], Scenery.pieces
    monkeypatch.setattr(Scenery, "pieces", lambda scenery, key: keys.append(key) or pieces(scenery, key))
    return keys


def wrecked(plot, dice):
    return dice.choice(
        [
            Plot("earth", max(0, plot.height - 1), scar="crater"),
            Plot("shallows", plot.height),
            Plot("deep"),
            Plot("deep", frost=2),
            Plot("stone", 4, Obstacle("tree", 9)),
            replace(plot, obstacle=None, scar="rubble"),
            replace(plot, scar="scorch"),
        ]
    )


@pytest.mark.parametrize("zoom", ZOOMS)
def test_a_stage_that_has_changed_and_scrolled_looks_exactly_like_a_fresh_one(gate, zoom):
    field, dice = gate.scenario.field, random.Random(zoom)
    renderer = FieldRenderer(gate.tiled, field)
    camera = camera_on(renderer, 14, 8, 1, zoom)
    marks = Marks((("move", frozenset(field.cells())),), ((13, 8), (14, 8), (14, 9)))
    for step in range(10):
        shot(renderer, camera, step * 0.37, marks)
        cell = (dice.randint(11, 17), dice.randint(5, 11))
        field = field.with_plot(cell, wrecked(field[cell], dice))
        renderer.show(cell, field[cell])
        camera.pan(dice.randint(-20, 20), dice.randint(-20, 20))
    fresh = FieldRenderer(gate.tiled, field)
    assert not differing(shot(renderer, camera, 4.2), shot(fresh, camera, 4.2)).any()
    assert not differing(shot(renderer, camera, 4.2, marks), shot(fresh, camera, 4.2, marks)).any()


@pytest.mark.parametrize("spare", [0, inf])
def test_an_expected_change_shows_all_at_once_exactly_and_not_before_its_time(gate, monkeypatch, spare):
    monkeypatch.setattr(chunks, "SPARE_SECONDS", spare)
    field, cells = gate.scenario.field, [(13, 8), (14, 8), (14, 9)]
    renderer = FieldRenderer(gate.tiled, field)
    camera = Camera((200, 160), renderer.bounds)
    camera.jump_to(renderer.spot(14, 8, 1))
    screen, marks = pygame.Surface(camera.size), Marks((("move", frozenset([(13, 7), (12, 8)])),))
    actors = [Actor(block(RED, (20, 40)), (10, 40), 13, 7, field[13, 7].floor, BLUE)]

    def picture(renderer, seconds):
        renderer.draw(screen, camera, seconds, marks, actors)
        return screen.get_buffer().raw

    first, last = FieldRenderer(gate.tiled, field), field
    for cell in cells:
        last = last.with_plot(cell, Plot("stone", 4))
        renderer.expect(cell, last[cell], 1)
    renderer.expect((14, 8), Plot("sand"), 2)
    before, after = picture(first, 1), picture(FieldRenderer(gate.tiled, last), 1)
    assert before != after
    assert {picture(renderer, 0.99) for _ in range(50)} == {picture(first, 0.99)}
    assert next(now for _ in range(5000) if (now := picture(renderer, 1)) != before) == after
    renderer.catch_up()
    assert picture(renderer, 1) == picture(
        FieldRenderer(gate.tiled, last.with_plot((14, 8), Plot("sand"))), 1
    )


@pytest.mark.parametrize(("flags", "depth"), [(pygame.SRCALPHA, 32), (0, 24)])
def test_the_picture_is_the_same_on_any_kind_of_surface(flags, depth):
    renderer = stock_renderer(field_of("11", "10"))
    camera, marks = camera_on(renderer, 1, 1), Marks((("deploy", frozenset([(0, 0), (1, 1)])),))
    usual, screen = shot(renderer, camera, 0, marks), pygame.Surface(camera.size, flags, depth)
    renderer.rest()
    renderer.draw(screen, camera, 0, marks, ())
    assert not differing(usual, pygame.surfarray.array3d(screen)).any()
    assert pygame.surfarray.array_alpha(screen).min() == 255


def test_land_raised_from_the_open_sea_brings_its_pale_water_with_it():
    field = field_of(*["~" * 9] * 9)
    renderer = stock_renderer(field)
    camera = Camera((900, 500), renderer.bounds)
    shot(renderer, camera)
    renderer.show((8, 4), Plot("sand"))
    assert not differing(
        shot(renderer, camera), shot(stock_renderer(field.with_plot((8, 4), Plot("sand"))), camera)
    ).any()


def test_a_change_redraws_only_the_chunks_round_it(surveyed, monkeypatch):
    renderer = stock_renderer(field_of(*["1" * 20] * 20))
    camera = Camera((1000, 600), renderer.bounds)
    screen = pygame.Surface(camera.size)
    monkeypatch.setattr(chunks, "SPARE_SECONDS", inf)
    for _ in ("what is near", "the rest, as the camera has not moved"):
        renderer.draw(screen, camera, 0, Marks(), ())
    everything = set(surveyed)
    surveyed.clear()
    shot(renderer, camera)
    assert surveyed == []
    renderer.show((14, 10), Plot("earth", 0, scar="crater"))
    shot(renderer, camera)
    assert len(everything) >= 12
    assert len(surveyed) == 1
    assert chunk_area(surveyed[0]).collidepoint(renderer.spot(14, 10, 0))


def test_a_huge_map_draws_no_more_chunks_than_a_small_one(surveyed):
    counts = []
    for side in (20, 200):
        renderer = stock_renderer(field_of(*["0" * side] * side))
        surveyed.clear()
        shot(renderer, camera_on(renderer, 10, 10))
        counts.append(len(surveyed))
    assert counts[0] == counts[1] <= 9


def test_the_minimap_follows_changes(gate):
    field, crater = gate.scenario.field, Plot("earth", 0, scar="crater")
    renderer = FieldRenderer(gate.tiled, field)
    before = renderer.minimap((300, 300))
    renderer.show((12, 5), crater)
    after, fresh = (
        renderer.minimap((300, 300)),
        FieldRenderer(gate.tiled, field.with_plot((12, 5), crater)).minimap((300, 300)),
    )
    assert after.size == (300, round(300 * renderer.bounds.height / renderer.bounds.width))
    assert (
        pygame.image.tobytes(before, "RGB")
        != pygame.image.tobytes(after, "RGB")
        == pygame.image.tobytes(fresh, "RGB")
    )


def blinking(size, milliseconds):
    strip = block(RED, (size, 2 * size))
    strip.fill(BLUE, (0, size, size, size))
    return Picture(strip, (milliseconds, milliseconds))


def test_animations_in_one_chunk_each_keep_their_own_time():
    pieces = [PlacedPicture.at(blinking(100, 300), 0, 0), PlacedPicture.at(blinking(10, 70), 150, 150)]
    drawn = Chunks(SimpleNamespace(pieces=lambda key: pieces, prepare=lambda key: iter(())), (0, 0, 0))
    screen = pygame.Surface((CHUNK_SIZE, CHUNK_SIZE))
    camera = Camera(screen.size, Rect(0, 0, CHUNK_SIZE, CHUNK_SIZE))
    for now in range(0, 1500, 33):
        drawn.draw(screen, camera, now)
        assert screen.get_at((50, 50))[:3] == (RED, BLUE)[now // 300 % 2]
        assert screen.get_at((155, 155))[:3] == (RED, BLUE)[now // 70 % 2]


@pytest.mark.parametrize("colour", [(0, 0, 0), (255, 0, 255), (255, 1, 254)])
def test_a_frame_is_kept_as_its_changes_only_if_they_give_it_back_exactly(colour):
    base, frame = pygame.Surface((4, 4), depth=32), pygame.Surface((4, 4), depth=32)
    base.fill((9, 9, 9))
    frame.fill((9, 9, 9))
    frame.set_at((1, 2), colour)
    changes = changes_from(base, frame)
    assert (changes is None) == (colour == (255, 1, 254))
    base.blit(changes or frame)
    assert pygame.image.tobytes(base, "RGB") == pygame.image.tobytes(frame, "RGB")


class Stickers(list):
    def within(self, area):
        return self


@pytest.mark.parametrize("zoom", [0.75, 1, 1.5, 3, 301 / CHUNK_SIZE])
def test_a_screen_that_is_kept_through_scrolls_and_marks_is_the_one_that_is_drawn_afresh(zoom):
    dice = random.Random(zoom)
    speckles = pygame.image.frombytes(dice.randbytes(700 * 700 * 3), (700, 700), "RGB")
    pieces = [
        PlacedPicture.at(blinking(600, 200), -300, -300),
        PlacedPicture.at(Picture(speckles), -661, -350),
        PlacedPicture.at(blinking(21, 70), -9, 5),
    ]
    source = SimpleNamespace(pieces=lambda key: pieces, prepare=lambda key: iter(()))
    colours = [(*dice.randbytes(3), 150) for _ in range(4)]
    stickers = [(block(colour, (40, 30)), dice.randint(-40, 20), dice.randint(-30, 10)) for colour in colours]
    kept, fresh, camera = (
        Chunks(source, RED),
        Chunks(source, RED),
        Camera((151, 110), Rect(-90, -90, 180, 180)),
    )
    camera.zoom = zoom
    for step in range(30):
        camera.pan(*(dice.choice([0, 1, -3, 17, -60, 170]) for _ in "xy"))
        overlays = [Stickers(dice.sample(stickers, dice.randint(2, 4)))]
        one, other = pygame.Surface(camera.size, depth=32), pygame.Surface(camera.size, depth=24)
        fresh.redraw_all()
        kept.draw(one, camera, step * 45, overlays)
        fresh.draw(other, camera, step * 45, overlays)
        assert pygame.image.tobytes(one, "RGB") == pygame.image.tobytes(other, "RGB")


def test_a_resting_camera_has_the_field_drawn_that_it_may_glide_to(surveyed, monkeypatch):
    monkeypatch.setattr(chunks, "SPARE_SECONDS", inf)
    renderer = stock_renderer(field_of(*["1" * 10] * 10))
    camera = camera_on(renderer, 0, 9)
    for _ in range(2):
        shot(renderer, camera)
    surveyed.clear()
    monkeypatch.setattr(chunks, "work_until", lambda *_: True)
    shot(renderer, camera_on(renderer, 9, 0))
    assert surveyed == []
