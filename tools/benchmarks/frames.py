"""The time of a whole ground frame at 1080p, beside that of one full-screen blit in the same run."""

import os
import tempfile
from statistics import median, quantiles
from time import perf_counter

import pygame

from game.content.folders import MAPS
from game.content.theatres import load_map
from game.rules.ground.commands import Ready
from game.scenes.app import App
from game.scenes.ground import flow
from game.scenes.ground.battle import BattleScene
from game.scenes.session import begin
from game.scenes.title import Title

SIZE, FRAMES = (1920, 1080), 600


def frame_times(app: App, scene: BattleScene, *, saving: bool) -> list[float]:
    """The camera scrolls and the mouse wanders over the field, with every panel up."""
    times = []
    for number in range(FRAMES):
        pointer = (500 + number * 3 % 900, 400 + number * 2 % 300)
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=pointer, rel=(3, 2), buttons=(0, 0, 0)))
        scene.board.camera.pan(2 if number // 100 % 2 else -2, 0)
        if saving and number % 20 == 0:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_F5))
            pygame.event.post(pygame.Event(pygame.KEYUP, key=pygame.K_F5))
        start = perf_counter()
        app.frame(1 / 60)
        times.append(1000 * (perf_counter() - start))
    return times


def blit_time(screen: pygame.Surface) -> float:
    picture, times = screen.copy(), []
    for _ in range(200):
        start = perf_counter()
        screen.blit(picture, (0, 0))
        times.append(1000 * (perf_counter() - start))
    return median(times)


def main() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as home:
        os.environ["STARKEEL_HOME"] = home
        app = App(SIZE)
        app.push(Title(app))
        match = flow.quick_match(load_map(MAPS / "ground" / "tinder-heath.tmx"), "normal", 1)
        match.give(Ready())
        begin(app, match)
        assert isinstance(app.scene, BattleScene)
        frame_times(app, app.scene, saving=False)  # fills the caches
        blit = blit_time(app.canvas.screen)
        print(f"one full-screen blit: {blit:.2f} ms")
        for name, saving in (("a frame with 25 units", False), ("while saving every twentieth frame", True)):
            times = frame_times(app, app.scene, saving=saving)
            middle, worst = median(times), quantiles(times, n=100)[-1]
            print(
                f"{name}: median {middle:.1f} ms ({middle / blit:.1f} blits), 99th percentile {worst:.1f} ms"
            )
        app.scribe.finish()


if __name__ == "__main__":
    main()
