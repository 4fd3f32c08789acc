"""Reduced motion, animation speed, and names in any script."""

import pygame
import pytest

from game.render.comfort import allowed
from game.scenes.app import Scene
from game.ui import fonts
from game.ui.controls import Control, Controls
from game.ui.input import actions


def flips(player, monkeypatch):
    """The brightness of each frame as the window shows it."""
    shown = []
    monkeypatch.setattr(
        player.app.window, "flip", lambda: shown.append(brightness(player.app.window.native.get_surface()))
    )
    return shown


def brightness(picture):
    return sum(pygame.transform.average_color(picture)[:3])


@pytest.mark.parametrize("motion", [True, False])
def test_a_new_screen_fades_in_unless_motion_is_off(player, monkeypatch, motion):
    player.app.prefer(motion=motion)
    shown = flips(player, monkeypatch)
    player.press("load")
    undimmed = brightness(player.app.canvas.screen)
    player.wait(4)
    assert shown[-1] == undimmed and (shown[0] < undimmed) == motion


@pytest.mark.parametrize("motion", [True, False])
def test_the_title_moves_unless_motion_is_off(player, motion):
    player.app.prefer(motion=motion)
    player.wait()
    before = player.pixels()
    player.wait()
    assert (player.pixels() != before) == motion


def test_a_faster_pace_takes_fewer_frames(player):
    player.press("ground")
    player.key("e")
    frames = {}
    for _ in range(5):
        player.key("v")
        timeline, pace = player.scene.timeline, player.app.settings.pace
        timeline.during(timeline.now, 0.79, lambda share: None)
        frames[pace] = 0
        while timeline.busy:
            player.wait()
            frames[pace] += 1
    assert frames == {"slow": 14, "normal": 8, "fast": 4, "faster": 2, "instant": 1}


def test_flashes_and_shake_follow_the_settings(player):
    player.press("settings", "flashes more")
    assert (allowed.flashes, allowed.shake) == (False, True)


@pytest.mark.parametrize(
    "name", ["海の戦い", "حرب", "\ufe0f", "\u0301", "a\x00b", "🌊" * 300, "W" * 5000], ids=range(7)
)
def test_any_name_can_be_drawn(player, name):
    class Named(Scene):
        def draw(self, canvas):
            self.end = canvas.text(name, (0, 100), fit=200, halo=True)

    player.app.push(Named(player.app))
    player.wait()
    assert player.scene.end <= 200


def test_a_sign_that_the_games_fonts_lack_is_taken_from_another(monkeypatch):
    rings = "⚭"
    assert fonts._lacks(fonts.FILES["body"], rings)
    monkeypatch.setattr(fonts, "_spares", lambda: [fonts.FILES["title"]])

    def width(words, face):
        return fonts.font_for(words, face, 40).render(words, True, (9, 9, 9)).width

    assert width(f"ill{rings}", "body") == width("ill", "body") + width(rings, "title")


def test_enter_presses_the_only_button_at_once():
    controls, pressed = Controls(focus="gone"), []
    controls.add(Control("continue", lambda: pressed.append(True), rect=pygame.Rect(0, 0, 9, 9)))
    controls.handle(actions.pressed("confirm"), (0, 0))
    assert pressed
