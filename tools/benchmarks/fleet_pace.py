"""How long does a fleet battle take a person? Run `python -m tools.benchmarks.fleet_pace`.

A script plays whole battles on the screen against `normal`. It gives the very orders that `normal` would,
so the games are close, and it splits fire, docks, merges and calls its reserve. Turns, presses and animation
are counted. The seconds that a person spends on each are assumed.
"""

import argparse
import os
import sys
from collections import Counter
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from game.ai.fleet.levels import POLICIES
from game.ai.policy import decided
from game.cli.arguments import SEED, whole_number
from game.content.folders import MAPS
from game.content.loaded import LoadedMap
from game.content.theatres import load_map
from game.rules.core.dice import Dice
from game.rules.fleet.commands import EndTurn
from game.rules.fleet.scenario import Scenario
from game.scenes.app import App
from game.scenes.fleet import match_setup
from game.scenes.fleet.battle import BattleScene
from game.scenes.session import begin
from game.scenes.start import new_app
from tools.benchmarks.fleet_presses import presses

SECONDS = {
    "fleets to buy and deploy": 120,
    "rounds": 10,
    "own turns": 8,
    "presses": 3,
    "enemy turns": 1,
    "seconds of animation": 1,
}
MOST_MINUTES = 17
_LEVEL, _FRAME = "normal", 1 / 30


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.fleet_pace", description=__doc__)
    parser.add_argument("--map", type=Path, default=MAPS / "fleet" / "high-orbit.tmx")
    parser.add_argument("--games", type=whole_number(1, 1_000_000), default=20)
    parser.add_argument("--seed", type=SEED, default=7001, help="of the first game")
    args = parser.parse_args()
    board = load_map(args.map)
    if board.theatre != "fleet":
        parser.error(f"{args.map} is a {board.theatre} map")
    with TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", STARKEEL_HOME=home)
        app = new_app((1280, 720))
        games = [_play(app, board, seed) for seed in range(args.seed, args.seed + args.games)]
        app.saver.finish()
    for name, seconds in SECONDS.items():
        count = mean(game[name] for game in games)
        print(f"  {count:6.1f} {name:<26} at {seconds:>3} s {count * seconds / 60:5.1f} min")
    minutes = [sum(game[name] * seconds for name, seconds in SECONDS.items()) / 60 for game in games]
    brisk, wins = mean(minutes) <= MOST_MINUTES, sum(game["wins"] for game in games)
    print(f"{mean(minutes):.1f} minutes a battle, from {min(minutes):.0f} to {max(minutes):.0f}", end="")
    print(f"; the script won {wins} of {len(games)}{'' if brisk else '  MISSED'}")
    return 0 if brisk else 1


def _play(app: App, board: LoadedMap[Scenario], seed: int) -> Counter[str]:
    match, dice = match_setup.new_match(board, _LEVEL, seed), Dice.seeded(seed, 1)
    match_setup.draw_up(match)
    match.play_on()
    begin(app, match)
    (side,), given, frames = match.people, [], 0
    while isinstance(scene := app.scene, BattleScene):
        scene.update(_FRAME)
        frames += scene.timeline.busy
        if scene.awaits_orders:
            given.append((scene.view, decided(POLICIES[_LEVEL](scene.view, dice))))
            scene.give(given[-1][1])
    turns = Counter(step.side == side for step in match.steps if isinstance(step.command, EndTurn))
    battle = match.view(side).battle
    return Counter(
        {
            "fleets to buy and deploy": 1,
            "rounds": battle.round,
            "own turns": turns[True],
            "presses": presses(given).total(),
            "enemy turns": turns[False],
            "seconds of animation": round(frames * _FRAME),
            "wins": bool(battle.outcome and battle.outcome.winner == side),
        }
    )


if __name__ == "__main__":
    sys.exit(main())
