"""Does any class, build or trinket always or never pay? Run `python -m tools.benchmarks.ground_balance`.

Each side has four heroes for the same points, whose class, build, trinket and weapon are all drawn by lot.
Builds and trinkets come in pairs, which tells twice as much a game, and no two heroes have both alike.
One least-squares fit over all the games tells their effects apart.
A figure is the chance to win with one of these in place of an average one, or for a named weapon, in place
of the class's usual one.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from dataclasses import replace as changed
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from msgspec.structs import replace

from game.ai.policy import LEVELS
from game.cli.arguments import SEED, whole_number
from game.content.folders import MAPS
from game.content.ground.catalogue import load_catalogue
from game.content.theatres import load_map
from game.match.game_info import info_of
from game.match.series import Game, SeriesRunner, fixtures, play_series, share
from game.match.spec import TheatreSpec
from game.rules.core.dice import Dice
from game.rules.ground.battle import State, other
from game.rules.ground.builds import as_veteran, leading_build
from game.rules.ground.catalogue import Catalogue, Perk, Trinket, Weapon
from game.rules.ground.events import Attacked, Event, Triggered, Used
from game.rules.ground.muster import hire, open_battle, parties_of, points, veterans
from game.rules.ground.rewards import suits
from game.rules.ground.scenario import SIDES, Scenario
from game.rules.ground.unit import Character

FAIR = (0.4, 0.6)
_Z = 1.96
_SIGNS = dict(zip(SIDES, (1, -1), strict=True))


@dataclass(frozen=True)
class DrawnParties(SeriesRunner):
    levels: int = 0
    """That each hero has taken along its build. At 0 they are recruits with their usual gear."""

    def spec(self) -> TheatreSpec[Any, Any, Any, Any]:
        return changed(super().spec(), open=partial(open_drawn, levels=self.levels), count=count)


class VeteransAndRecruits(SeriesRunner):
    def spec(self) -> TheatreSpec[Any, Any, Any, Any]:
        return changed(super().spec(), open=_open_unlike)


def open_drawn(scenario: Scenario, seed: int, levels: int) -> State:
    catalogue, dice = load_catalogue(), Dice.seeded(seed, 0)
    while True:
        first, second = (_draw(catalogue, dice, levels) for _ in SIDES)
        if (spent := points(catalogue, first)) == points(catalogue, second):
            scenario = replace(scenario, party_points=spent, own_points={})
            return open_battle(catalogue, scenario, dict(zip(SIDES, (first, second), strict=True)), seed)


def _open_unlike(scenario: Scenario, seed: int) -> State:
    catalogue, side = load_catalogue(), _veterans_side(seed)
    parties = parties_of(catalogue, scenario, Dice.seeded(seed, 0))
    parties[side] = veterans(catalogue, scenario, side, Dice.seeded(seed, 1), parties[other(side)])
    return open_battle(catalogue, scenario, parties, seed)


def _veterans_side(seed: int) -> int:
    return SIDES[seed % 2]


def _draw(catalogue: Catalogue, dice: Dice, levels: int) -> list[Character]:
    """Two builds, each with each of two trinkets."""

    def one_of(names: Sequence[str]) -> str:
        return dice.pick(names) if names else ""

    def two_of(names: Sequence[str]) -> list[str]:
        return [first := one_of(names), one_of([name for name in names if name != first]) or first]

    builds = [(kind, one_of(catalogue.heroes[kind].builds)) for kind in two_of(list(catalogue.heroes))]
    party: list[Character] = []
    for (kind, build), trinket in product(builds, two_of(list(catalogue.trinkets))):
        hero = hire(catalogue, kind, party)
        if levels:
            hero = as_veteran(catalogue, hero, build, levels) if build else hero
            rare = [
                name for name, one in catalogue.weapons.items() if one.rare and suits(catalogue, hero, name)
            ]
            weapon = (dice.roll(0, 1) and one_of(rare)) or hero.weapon
            hero = replace(hero, weapon=weapon, trinket=trinket, finds=tuple(filter(None, (weapon, trinket))))
        party.append(hero)
    return party


def count(state: State, events: Sequence[Event]) -> Counter[str]:
    """`side1 X`: how many that side had. `borne X` and `acts X`: on both sides."""
    battle, counts = state.battle, Counter[str]()
    catalogue = battle.catalogue
    triggered = Counter((event.unit, event.name) for event in events if isinstance(event, Triggered))
    used = Counter((event.unit, event.power) for event in events if isinstance(event, Used | Attacked))
    for unit in (unit for unit in battle.units if unit.in_party):
        hero, kind = unit.character, battle.kind(unit)
        gear = [hero.weapon] * battle.weapon(unit).rare + [hero.trinket] * bool(hero.trinket)
        for name in (leading_build(catalogue, hero) or hero.kind, *gear):
            counts[f"side{unit.side} {name}"] += 1
        for name in (*hero.perks, *gear):
            entry = _carriers(catalogue)[name]
            names = {trait.name or entry.name for trait in entry.traits}
            powers = {*getattr(entry, "spells", ()), *getattr(entry, "pack", ())} - {*kind.spells}
            counts[f"borne {name}"] += 1
            counts[f"acts {name}"] += sum(triggered[unit.id, one] for one in names)
            counts[f"acts {name}"] += sum(max(0, used[unit.id, one] - kind.pack.count(one)) for one in powers)
    return counts


def _carriers(catalogue: Catalogue) -> dict[str, Perk | Trinket | Weapon]:
    return {**catalogue.weapons, **catalogue.trinkets, **catalogue.perks}


def fit(games: Sequence[Game]) -> Callable[[Sequence[str]], tuple[float, float] | None]:
    """Gives the mean chance to win with any of some names, and half the width of its 95% interval."""
    names = sorted({key.split(" ", 1)[1] for game in games for key in game.counts if key.startswith("side")})
    # The last column takes up the advantage of moving first.
    had = np.array([[*(_lead(game, name) for name in names), 1] for game in games], float)
    won = np.array([_SIGNS.get(game.outcome.winner or 0, 0) / 2 for game in games])
    # The sides are equal in heads, points and trinkets, so the smallest solution is relative to the average.
    inverse = np.linalg.pinv(had.T @ had, rcond=1e-9)
    effects, spare = inverse @ had.T @ won, len(games) - np.linalg.matrix_rank(had)
    noise = ((won - had @ effects) ** 2).sum() / max(1, spare)

    def chance(some: Sequence[str]) -> tuple[float, float] | None:
        weights = np.array([*(name in some for name in names), 0], float)
        if spare <= 0 or not weights.any():
            return None
        weights /= weights.sum()
        return 0.5 + weights @ effects, _Z * np.sqrt(max(0, noise * weights @ inverse @ weights))

    return chance


def _lead(game: Game, name: str) -> int:
    return sum(sign * game.counts[f"side{side} {name}"] for side, sign in _SIGNS.items())


def report(catalogue: Catalogue, games: Sequence[Game]) -> bool:
    """True unless something is outside the bounds by more than chance explains, or never acts."""
    chance, totals, sound = fit(games), Counter[str](), True
    for game in games:
        totals.update(game.counts)
    groups: dict[str, dict[str, tuple[str, ...]]] = {
        "Classes": {name: (name, *kind.builds) for name, kind in catalogue.heroes.items()},
        "Builds": {name: (name,) for name in catalogue.builds},
        "Trinkets": {name: (name,) for name in catalogue.trinkets},
        "Named weapons": {name: (name,) for name, weapon in catalogue.weapons.items() if weapon.rare},
    }
    for title, rows in groups.items():
        print(title)
        for name, some in rows.items():
            if found := chance(some):
                beyond = max(FAIR[0] - found[0], found[0] - FAIR[1]) * (title != "Named weapons")
                verdict = "OUT" if beyond > found[1] else "out?" if beyond > 0 else ""
                print(f"  {name:<18}{found[0]:>5.0%} ± {found[1]:<5.0%}{verdict}")
                sound &= verdict != "OUT"
    print("Times that each acts in a battle")
    for name, entry in _carriers(catalogue).items():
        if borne := totals[f"borne {name}"]:
            acts, passive = totals[f"acts {name}"], _is_passive(entry)
            verdict = "always in force" if passive else "DEAD" if not acts else ""
            print(f"  {name:<18}{'' if passive else f'{acts / borne:.2f}':>5} of {borne:<5}{verdict}")
            sound &= verdict != "DEAD"
    return sound


def _is_passive(entry: Perk | Trinket | Weapon) -> bool:
    """No event tells of it."""
    grants = getattr(entry, "spells", ()) or getattr(entry, "pack", ())
    return not grants and all(trait.when == "always" for trait in entry.traits)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--map", type=Path, default=MAPS / "ground" / "mirror.tmx")
    parser.add_argument("--level", choices=LEVELS, default="normal")
    parser.add_argument("--games", type=whole_number(1, 1_000_000), default=600)
    parser.add_argument("--seed", type=SEED, default=1)
    parser.add_argument("--jobs", type=whole_number(1, 256), default=1)
    parser.add_argument(
        "--perks", type=whole_number(0, 9), default=4, help="of each hero; 0 for plain recruits"
    )
    parser.add_argument(
        "--veterans", action="store_true", help="play hired veterans against recruits instead"
    )
    args = parser.parse_args()
    loaded = load_map(args.map)
    if loaded.theatre != "ground" or len(loaded.scenario.deploy) < len(SIDES):
        parser.error(f"{args.map} is not a ground map for two parties")
    place = loaded.theatre, loaded.scenario, info_of(loaded)
    runner = VeteransAndRecruits(*place) if args.veterans else DrawnParties(*place, levels=args.perks)
    schedule = fixtures(args.games, args.seed, (args.level, args.level), swap=False)
    games = list(play_series(runner.play, schedule, args.jobs))
    if args.veterans:
        wins = sum(game.outcome.winner == _veterans_side(game.fixture.seed) for game in games)
        print(f"Veterans win{share(wins, len(games))} of {len(games)}")
        return 0 if FAIR[0] <= wins / len(games) <= FAIR[1] else 1
    sound = report(load_catalogue(), games)
    print("Nothing is dead, or surely out of bounds." if sound else "Not balanced.")
    return 0 if sound else 1


if __name__ == "__main__":
    sys.exit(main())
