"""Counts the presses and the seconds of animation in fleet battles that are played on the screen.

The script plays as a hasty person would. It takes the units that it is offered, moves them towards the
nearest goal or enemy if they can get nearer, and then presses the main button.
"""

import argparse
import os
from collections import Counter
from tempfile import TemporaryDirectory

import pygame

from game.content.folders import MAPS
from game.content.theatres import load_map
from game.rules.core.grid import Cell, king_moves
from game.rules.fleet.commands import EndTurn, Enter
from game.rules.fleet.options import options
from game.rules.fleet.scenario import opponent
from game.scenes.app import App
from game.scenes.fleet import match_setup
from game.scenes.fleet.battle import BattleScene
from game.scenes.fleet.pointing import move_handle
from game.scenes.session import begin
from game.scenes.start import new_app

_FRAME = 1 / 30


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.fleet_pace", description=__doc__)
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--seed", type=int, default=7001, help="of the first game")
    parser.add_argument("--opponent", default="normal", choices=("easy", "normal", "hard", "hotseat"))
    args = parser.parse_args()
    with TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", STARKEEL_HOME=home)
        app, total = new_app((1280, 720)), Counter[str]()
        for seed in range(args.seed, args.seed + args.games):
            total += _play(app, args.opponent, seed)
        app.saver.finish()
    own, others, seconds = total["own turns"], total["other turns"], total["frames"] * _FRAME
    print(f"a battle: {own / args.games:.0f} turns by hand and {others / args.games:.0f} by the AI")
    print(f"presses: {total['presses'] / args.games:.0f} a battle, {total['presses'] / own:.2f} a turn")
    print(f"animation: {seconds / args.games:.0f} s a battle, {seconds / (own + others):.2f} s a turn")


def _play(app: App, level: str, seed: int) -> Counter[str]:
    match = match_setup.new_match(load_map(MAPS / "fleet" / "high-orbit.tmx"), level, seed)
    match_setup.draw_up(match)
    match.play_on()
    begin(app, match)
    counts = Counter[str]()
    while isinstance(scene := app.scene, BattleScene):
        scene.update(_FRAME)
        counts["frames"] += scene.timeline.busy
        if scene.awaits_orders:
            app.frame(0)
        if scene.awaits_orders and (pixel := _next_click(scene)):
            app.debouncer.advance(1)
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                pygame.event.post(pygame.Event(kind, pos=pixel, button=pygame.BUTTON_LEFT))
            app.frame(0)
            counts["presses"] += 1
    for step in match.steps:
        counts["own turns" if step.side in match.people else "other turns"] += isinstance(
            step.command, EndTurn
        )
    return counts


def _next_click(scene: BattleScene) -> tuple[int, int] | None:
    selection, battle = scene.selection, scene.view.battle
    aims = [goal.cell for goal in battle.goals if goal.side != scene.side]
    aims += [enemy.cell for enemy in battle.on_board(opponent(scene.side))]

    def way(cell: Cell) -> int:
        return min((king_moves(cell, aim) for aim in aims), default=0)

    together = [cell for cell, move in selection.moves.items() if len(move.units) == len(selection.units)]
    if together and way(best := min(sorted(together), key=way)) < way(selection.units[0].cell):
        return move_handle(scene.table, best).center
    main = scene.controls.listed["proceed"]
    if main.why_not:
        scene.give(
            next(
                one
                for option in options(scene.match.view(scene.side))
                for one in option.choices
                if isinstance(one, Enter)
            )
        )
        return None
    return main.rect.center


if __name__ == "__main__":
    main()
