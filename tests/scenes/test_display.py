"""The game on dense screens, and in full screen. The tours try a window with an alpha channel."""

import pytest

from game.scenes.menus.settings import SettingsPage
from tests.scenes.driver import Player
from tests.scenes.windows import use_windows


@pytest.mark.parametrize(
    ("driver", "desktop", "density", "points", "pixels"),
    [
        ("cocoa", (1512, 982), 2, (1280, 720), (2560, 1440)),
        ("windows", (3840, 2160), 2, (1280, 720), (2560, 1440)),
        ("windows", (1920, 1080), 1.5, (1088, 612), (1632, 918)),
        ("windows", (1366, 768), 1, (1280, 720), (1280, 720)),
        ("x11", (1920, 1080), 1, (1280, 720), (1280, 720)),
        ("x11", (3840, 2160), 1, (1920, 1080), (1920, 1080)),
    ],
)
def test_the_first_window_suits_the_desktop_and_is_drawn_in_real_pixels(
    monkeypatch, driver, desktop, density, points, pixels
):
    use_windows(monkeypatch, driver=driver, desktop=desktop, density=density)
    app = Player(None).app
    assert (app.window.size, app.canvas.screen.size, app.canvas.area.size) == (points, pixels, (1280, 720))


@pytest.mark.parametrize("density", [1.25, 2])
def test_a_click_on_a_dense_screen_presses_what_is_under_the_pointer(monkeypatch, density):
    use_windows(monkeypatch, density=density)
    player = Player()
    player.click(player.controls["settings"].rect.center)  # a point is a unit of the layout here
    assert isinstance(player.scene, SettingsPage)


def test_a_dragged_map_stays_under_the_pointer_on_a_dense_screen(monkeypatch):
    use_windows(monkeypatch, density=2)
    player = Player()
    player.click(player.controls["ground"].rect.center)
    player.click(player.controls["land"].rect.center)
    player.wait(20)
    camera = player.scene.board.camera
    held = camera.to_world((1200, 600))
    player.drag((600, 300), (640, 280))
    assert camera.to_world((1280, 560)) == pytest.approx(held, abs=1)


def test_the_interface_size_and_the_kept_window_are_in_points(monkeypatch):
    use_windows(monkeypatch, density=2)
    player = Player(None)
    player.resize((1600, 900))
    player.app.prefer(scale=100)
    again = Player(None).app
    assert (again.settings.window, again.canvas.screen.size) == ((1600, 900), (3200, 1800))
    assert again.canvas.area.size == (1600, 900)


def test_full_screen_and_back_leaves_the_window_as_it_was(player):
    player.resize((1000, 700))
    player.key("f11")
    assert player.app.canvas.screen.size == player.app.window.desktop
    player.key("f11")
    assert player.app.canvas.screen.size == (1000, 700)
