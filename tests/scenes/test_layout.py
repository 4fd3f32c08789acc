"""Every scene, at the smallest and largest size and scale, in a language with long words."""

import calendar
import pkgutil
from importlib import import_module

import pytest

import game.scenes
from game.scenes.app import Scene
from tests.scenes import tours
from tests.scenes.proofreader import Proofreader
from tests.scenes.windows import TwinWindows

TOURS = [module.name for module in pkgutil.iter_modules(tours.__path__)]
UNTRANSLATED = {"Starkeel", "English", "Enter", "Esc", "Tab", "Start", "View", "abc", *calendar.month_name}


def scenes_of(area):
    """Those that a player can see: the ones on which no other is built."""
    for module in pkgutil.walk_packages(game.scenes.__path__, "game.scenes."):
        import_module(module.name)
    found, unsorted = set(), [Scene]
    while unsorted:
        scene = unsorted.pop()
        built_on_it = [one for one in scene.__subclasses__() if one.__module__.startswith("game.")]
        unsorted += built_on_it
        # A campaign builds on the theatres' scenes, which are still seen without it.
        bases = [one for one in built_on_it if area_of(one) != "campaign" or area in ("campaign", "shared")]
        if not bases and area_of(scene) == area:
            found.add(scene)
    return found


def area_of(scene):
    """A package with no tour of its own is on the shared one."""
    folder = [*scene.__module__.split("."), ""][2]
    return folder if folder in TOURS else "shared"


@pytest.mark.parametrize("area", TOURS)
def test_nothing_is_clipped_overlapping_or_left_in_english(player, monkeypatch, area):
    """Nor different in a window with an alpha channel. A tour is slow, so it is walked once for both."""
    twins = TwinWindows(monkeypatch)
    tour, reader = import_module(f"tests.scenes.tours.{area}"), Proofreader(player.app)
    player.app.prefer(language="pseudo")
    player.wait()
    for _ in tour.stops(player):
        reader.read_at_every_size()
        if not twins.show_alike(player.app):
            reader.faults.add(f"{type(player.scene).__name__}: it has other pixels in a window with alpha")
        player.app.frame(0)  # which lists the controls where the tour's own window has them
    english = reader.english - UNTRANSLATED - getattr(tour, "NAMES", set())
    faults = [*sorted(reader.faults), *(f"{word!r} is not translated" for word in sorted(english))]
    faults += [f"{scene} is not on the tour" for scene in scenes_of(area) - reader.scenes]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("painted", [True, False])
def test_the_proofreader_finds_each_kind_of_fault(player, painted):
    class Slovenly(Scene):
        def draw(self, canvas):
            canvas.text("much too long for its room", (10, 10), fit=30)
            canvas.text("off the edge", (1260, 40))
            canvas.text("under", (10, 70))
            canvas.text("over", (20, 72))
            game.ui.shapes.plate(canvas, canvas.area.move_to(topleft=(0, 90), size=(40, 30)), (0, 0, 0))
            canvas.text("out of its box", (10, 100))

    player.app.push(Slovenly(player.app))
    reader = Proofreader(player.app)
    reader.scenes = set() if painted else {Slovenly}
    reader.read_at_every_size()
    assert {fault.partition(": ")[2] for fault in reader.faults} >= {
        "'much too long for its room' is cut short",
        "'off the edge' leaves the screen",
        "'under' is overlapped by 'over'",
        "'out of its box' crosses the edge of a box",
    }
    assert "under" in reader.english
