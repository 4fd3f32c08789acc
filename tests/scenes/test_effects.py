"""The sprites, effects and rising words that the theatres share."""

from math import inf
from types import SimpleNamespace

import pytest
from pygame import Rect, Surface

from game.render.camera import Camera
from game.render.comfort import allowed
from game.render.compositor import Recorder
from game.render.effects import Effect
from game.render.frame import Frame
from game.scenes.ground.debris import Debris
from game.scenes.parts.effect_layer import EffectLayer
from game.scenes.parts.floating_words import FloatingWords, WordStyle
from game.scenes.parts.unit_sprite import UnitSprite

FIRST, SECOND = (Frame(Surface((4, 2)), (0, 0)) for _ in range(2))
BLINK = Effect((FIRST, SECOND), 1, loops=False)
HERE, WHITE = (0, 0, 0), (255, 255, 255)


def test_a_burst_shows_its_frames_in_its_time_and_only_then():
    layer = EffectLayer()
    layer.burst(2, BLINK, HERE)
    seen = [list(layer.frames(now)) for now in (1.9, 2, 2.6, 3)]
    assert seen == [[], [(FIRST, HERE)], [(SECOND, HERE)], []]


def test_a_missile_climbs_its_arc_and_comes_down_pointing_along_it():
    layer, courses = EffectLayer(), []
    layer.fly(0, 2, BLINK, (HERE, (40, 0, 0)), 10, lambda frame, course, _: courses.append(course) or frame)
    spots = [spot for now in (0, 1, 1.5) for _, spot in layer.frames(now)]
    assert spots == [HERE, (20, 0, 10), (30, 0, 7.5)]
    assert courses == pytest.approx([45, 0, -27], abs=1)


def written(words, now):
    """By text: how far down it is, and its alpha."""
    seen = {}
    canvas = SimpleNamespace(text=lambda text, at, *_, alpha, halo: seen.update({text: (at[1], alpha)}))
    words.draw(canvas, now, lambda spot: spot[:2])
    return seen


def test_words_at_one_spot_take_turns_and_fade_at_the_end():
    words = FloatingWords(WordStyle(seconds=2, fade=1, rise=20, pause=1))
    for text, spot in (("first", HERE), ("second", HERE), ("apart", (5, 0, 0))):
        words.add(0, spot, text, WHITE)
    assert written(words, 0.5) == {"first": (-5, 255), "apart": (-5, 255)}
    assert written(words, 1.5) == {"first": (-15, 128), "apart": (-15, 128), "second": (-5, 255)}
    assert written(words, 2) == {"second": (-10, 255)}


def test_or_else_a_new_word_pushes_the_last_one_up():
    words = FloatingWords(WordStyle(seconds=2, fade=1, rise=20, row=22))
    words.add(0, HERE, "first", WHITE)
    words.add(1, HERE, "second", WHITE)
    assert written(words, 1) == {"first": (-22, 255), "second": (0, 255)}


class Dummy(UnitSprite):
    flash = 0.5, (9, 9, 9)

    def picture(self, animation, seconds):
        return Frame(FIRST.image, animation)

    def length_of(self, animation):
        return 1 if animation == "strike" else inf


def test_a_strike_ends_by_itself_and_a_walk_when_the_sprite_catches_up():
    sprite = Dummy(SimpleNamespace(id=1))
    sprite.play("strike", 5)
    assert [sprite.frame(now).anchor for now in (5.9, 6)] == ["strike", None]
    sprite.play("walk", 5)
    assert sprite.frame(99).anchor == "walk"
    sprite.catch_up(sprite.unit)
    assert sprite.frame(99).anchor is None


@pytest.mark.parametrize(("flashes", "reds"), [(True, [0, 9, 0]), (False, [0, 0, 0])])
def test_a_blow_lights_a_sprite_up_for_a_moment_if_flashes_are_allowed(monkeypatch, flashes, reds):
    monkeypatch.setattr(allowed, "flashes", flashes)
    sprite = Dummy(SimpleNamespace(id=1))
    sprite.strike(1)
    assert [sprite.frame(now).image.get_at((0, 0)).r for now in (0.9, 1.4, 1.5)] == reds


def test_debris_flies_up_from_its_spot_at_its_time_and_is_gone_after():
    debris, camera = Debris(lambda x, y, level: (x, y - 16 * level)), Camera((200, 200), Rect(-9, -9, 18, 18))
    for _ in range(5):
        debris.throw(1, (0, 0, 0), ((255, 0, 0),), 3)

    def places(now):
        screen = Recorder(camera.size)
        debris.draw(screen, camera, now)
        return [at for _, at in screen.parts]

    assert places(0.9) == []
    assert set(places(1)) == {(98, 98)}
    assert [y < 85 for _, y in places(1.25)] == [True] * 15
    assert places(2) == []
