"""The ground's drawing, beside pyscroll's, the every-tile loop's, and its own on a smaller map."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count, cycle
from pathlib import Path
from statistics import median

import pygame
from msgspec import structs

from game.content.theatres import load_map
from game.match.ground import GroundMatch
from game.render.actor import Actor
from game.render.camera import Camera
from game.render.figures import Animation, figure
from game.render.ground.renderer import FieldRenderer
from game.render.marks import Marks
from game.render.palette import SIDE_TONES
from game.rules.ground import theatre
from game.rules.ground.commands import CallSalvo, Ready
from game.rules.ground.scenario import Scenario
from game.scenes.ground import flow
from game.scenes.ground.battle import BattleScene
from game.scenes.session import begin
from tools.benchmarks.speed import peers
from tools.benchmarks.speed.fields import HEATH, orthogonal, repeated
from tools.benchmarks.speed.timing import Figures, compared, in_turns, milliseconds
from tools.benchmarks.speed.window import FRAME_SECONDS, SIZE, SPAN, opened, restless, sweep

_SPRITES, _WALKERS = 30, 5
_WALKING_SPEED = 3
"""Cells a second."""
_BLASTS = 7
_FRAMES_BEFORE_A_BLAST = 150
_FRAMES_AFTER_A_BLAST = 12
"""In these the player's panels come back, one after another."""


def map_vs_pyscroll() -> Figures:
    screen, loaded = pygame.display.set_mode(SIZE), load_map(HEATH)
    renderer = FieldRenderer(loaded.tiled, loaded.scenario.field)
    camera = Camera(SIZE, renderer.bounds)
    numbers, offsets, cast = count(), sweep(SPAN), _cast(loaded.scenario)

    def frame() -> None:
        camera.jump_to((renderer.bounds.centerx + next(offsets), renderer.bounds.centery))
        renderer.draw(screen, camera, next(numbers) * FRAME_SECONDS, Marks(), cast())

    def beside(name: str, *, on_top: bool) -> Figures:
        peer = peers.scrolled(orthogonal(), screen, _cast(loaded.scenario), on_top=on_top)
        return compared({"ours": frame, name: peer})

    figures, unhidden = beside("pyscroll", on_top=False), beside("pyscroll_on_top", on_top=True)
    return unhidden | figures | {"ratio_with_sprites_on_top": unhidden["ratio"]}


def frame_vs_naive() -> Figures:
    app = opened(_landed(HEATH))
    return compared({"ours": restless(app), "naive": peers.every_tile(HEATH, app)})


def large_vs_small() -> Figures:
    """The slower of two: the same battle in the middle of the large map, and scrolling on into the unseen."""
    huge = repeated(256, 220)
    return compared(
        {
            "large": restless(opened(_landed(huge))),
            "exploring": restless(opened(_landed(huge)), span=10_000),
            "small": restless(opened(_landed(HEATH))),
        }
    )


def weather_vs_plain() -> Figures:
    """The slowest of the skies, over the same battle on a clear day."""
    skies = [*(("night", weather) for weather in ("clear", "rain", "fog", "snow", "ash")), ("day", "clear")]
    return compared({"_".join(sky): restless(opened(_landed(HEATH, sky=sky))) for sky in skies}, 400)


def blast_vs_naive() -> Figures:
    """Each blast has a battle and a place of its own. The figure is the median of their worst frames."""
    app, blasts, naive = opened(), list[list[float]](), list[float]()
    peer, seeds = peers.every_tile(HEATH, app), count(1)
    while len(blasts) < _BLASTS:
        begin(app, _landed(HEATH, seed := next(seeds)))
        scene = app.scene
        assert isinstance(scene, BattleScene)
        for _ in range(_FRAMES_BEFORE_A_BLAST):
            app.frame(FRAME_SECONDS)
        whole = scene.board.field
        scene.give(_salvo(scene, seed))
        times = []
        while scene.timeline.busy:
            spent = milliseconds(lambda: app.frame(FRAME_SECONDS))
            if scene.board.field is not whole:
                times.append(spent)
        if times:  # or else every shell went wide
            times += (milliseconds(lambda: app.frame(FRAME_SECONDS)) for _ in range(_FRAMES_AFTER_A_BLAST))
            blasts.append(times)
            naive += in_turns([peer], 60)[0]
    worst = [max(times) for times in blasts]
    return {
        "ratio": median(worst) / median(naive),
        "worst_frame_median_ms": median(worst),
        "worst_frame_of_all_ms": max(worst),
        "worst_in_the_animation_median_ms": median(max(times[:-_FRAMES_AFTER_A_BLAST]) for times in blasts),
        "worst_after_it_median_ms": median(max(times[-_FRAMES_AFTER_A_BLAST:]) for times in blasts),
        "usual_frame_median_ms": median(map(median, blasts)),
        "naive_median_ms": median(naive),
    }


def _landed(path: Path, seed: int = 1, sky: tuple[str, str] = ("day", "clear")) -> GroundMatch:
    loaded = load_map(path)
    scenario = structs.replace(loaded.scenario, time_of_day=sky[0], weather=sky[1])
    match = flow.quick_match(replace(loaded, scenario=scenario), "normal", seed)
    match.give(Ready())
    return match


def _salvo(scene: BattleScene, seed: int) -> CallSalvo:
    """At high ground, where there is most to dig away."""
    battle = scene.view.battle
    caller = battle.fighters(scene.side)[0]
    salvos = [CallSalvo(caller.id, cell) for cell in battle.field.cells() if battle.field[cell].height >= 2]
    legal = [salvo for salvo in salvos if not theatre.check(scene.view, salvo)]
    return legal[seed * 37 % len(legal)]


def _cast(scenario: Scenario) -> Callable[[], list[Actor]]:
    """Gives the next frame's sprites: spread over the land, all animated, and some walking to and fro."""
    field, numbers = scenario.field, count()
    land = [cell for cell in field.cells() if field[cell].height and not field[cell].obstacle]
    cells = land[:: len(land) // _SPRITES][:_SPRITES]
    figures = cycle([figure(placed.kind, placed.side) for placed in scenario.placements])
    troupe = list(zip(cells, figures, strict=False))

    def actors() -> list[Actor]:
        now, cast = next(numbers) * FRAME_SECONDS, []
        for number, ((x, y), one) in enumerate(troupe):
            walks = number % (_SPRITES // _WALKERS) == 0
            gone = abs((now * _WALKING_SPEED + number) % 8 - 4) - 2 if walks else 0
            animation: Animation = "walk" if walks else "idle"
            image, anchor = one.frame(animation, "se", now + number * 0.37)
            cast.append(Actor(image, anchor, x + gone, y, field[round(x + gone), y].floor, SIDE_TONES[2][1]))
        return cast

    return actors
