"""Is the stock fleet catalogue balanced? Run `python -m tools.benchmarks.fleet_balance`.

It plays the AIs' mixed fleets against each other, and then a fleet of each one model against them.
Last it counts how often `hard`, which tries fleets out before it buys one, takes each model.
"""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import mean, median

from game.ai.fleet.buying import purchase
from game.ai.fleet.levels import POLICIES
from game.ai.fleet.profile import HARD
from game.ai.policy import decided
from game.content.fleet.catalogue import load_catalogue
from game.content.folders import MAPS
from game.content.theatres import load_map
from game.match.fleet import factions_for
from game.rules.core.contract import ROUND_LIMIT, Outcome
from game.rules.core.dice import Dice
from game.rules.fleet import theatre
from game.rules.fleet.battle import Battle, View
from game.rules.fleet.catalogue import Catalogue
from game.rules.fleet.commands import BuyFleet, Command
from game.rules.fleet.events import Event, TurnBegan
from game.rules.fleet.muster import open_battle
from game.rules.fleet.purchase import budget, on_sale
from game.rules.fleet.register import Listing
from game.rules.fleet.scenario import SIDES, Scenario
from game.rules.fleet.tally import tally

MOST_WINS = 0.6
MOST_AT_THE_LIMIT = 0.1
MOST_TAKEN = 0.9


def fleet_of_one(view: View, listing: Listing) -> BuyFleet:
    """Small craft cannot fly without hangars, so they get as few carriers as will do."""
    fleet: Counter[str] = Counter()
    if bay := listing.rules.bay:
        carrier = max(on_sale(view), key=lambda one: one.room(bay) / one.price)
        while (spent := budget(view, fleet)).credits.free >= listing.price:
            needs_room = spent.room[bay].free < 1 and spent.command_points.free > carrier.command_points
            fleet[carrier.id if needs_room and spent.credits.free >= carrier.price else listing.id] += 1
    else:
        fleet[listing.id] = view.battle.scenario.credits_of(view.side) // listing.price
    return BuyFleet(dict(fleet))


@dataclass(frozen=True)
class Played:
    battle: Battle
    outcome: Outcome
    counts: Counter[str]
    fullest: list[float]
    """As each round began, the share of all units on the board that was in the fullest square."""


@dataclass(frozen=True)
class Trial:
    catalogue: Catalogue
    scenario: Scenario
    level: str

    def play(self, seed: int, factions: Mapping[int, str], one_model: Mapping[int, str]) -> Played:
        """Straight through the rules, as nothing needs to be saved or undone."""
        state, dice = open_battle(self.catalogue, self.scenario, factions, seed), Dice.seeded(seed, 1)
        seen: dict[int, list[Event]] = {side: [] for side in SIDES}
        fullest: list[float] = []
        counts = Counter[str]()
        while not isinstance(pending := theatre.pending(state), Outcome):
            view = theatre.view(state, pending.side)
            if pending.about == "turn":
                counts["commands"] += 1
                if len(fullest) < pending.round:
                    squares = Counter(unit.cell for unit in view.battle.units if unit.on_board)
                    fullest.append(max(squares.values(), default=0) / max(1, squares.total()))
            if pending.about == "purchase" and pending.side in one_model and not view.battle.basket:
                command: Command = fleet_of_one(view, view.register.models[one_model[pending.side]])
            else:
                command = decided(POLICIES[self.level](view, dice))
            for side, events in theatre.apply(state, command).items():
                seen[side] += events
        counts["turns"] = sum(isinstance(event, TurnBegan) for event in seen[SIDES[0]])
        for side in SIDES:
            counts.update(asdict(tally(seen[side])[side]))
        return Played(state.battle, pending, counts, fullest)

    def mixed(self, seeds: range) -> list[Played]:
        return [self.play(seed, factions_for([*self.catalogue.factions], seed), {}) for seed in seeds]

    def wins_of(self, model: str, seeds: range) -> float:
        """From each seat, and against each faction, in turn."""
        factions, wins = list(self.catalogue.factions), 0
        for seed in seeds:
            side, other = SIDES if seed % 2 else reversed(SIDES)
            seats = {side: self.catalogue.models[model].faction, other: factions[seed // 2 % len(factions)]}
            wins += self.play(seed, seats, {side: model}).outcome.winner == side
        return wins / len(seeds)

    def taken(self, faction: str, seeds: range) -> Counter[str]:
        """In how many of the faction's fleets `hard` buys each model, against each faction in turn."""
        factions, taken = list(self.catalogue.factions), Counter[str]()
        for seed in seeds:
            seats = dict(zip(SIDES, (faction, factions[seed % len(factions)]), strict=True))
            view = theatre.view(open_battle(self.catalogue, self.scenario, seats, seed), SIDES[0])
            taken.update(decided(purchase(view, Dice.seeded(seed), HARD)).keys())
        return taken


def report_mixed(games: Sequence[Played]) -> bool:
    """True if the figures are within their bounds."""
    winners = [(game.outcome.winner, game.battle) for game in games if game.outcome.winner]
    wins = Counter(battle.factions[winner] for winner, battle in winners)
    wins.update(f"side {winner}" for winner, _ in winners)
    at_limit = mean(game.outcome.reason == ROUND_LIMIT for game in games)
    print(f"{len(games)} games between mixed fleets")
    for name, count in sorted(wins.items()):
        print(f"  {name + ' wins':<24}{count / len(games):7.1%}")
    commanders = commanders_wins(games)
    for name, won in sorted(commanders.items()):
        print(f"  {name + ' wins':<24}{mean(won):7.1%} of {len(won)} against other commanders")
    print(f"  {'reach the round limit':<24}{at_limit:7.1%}")
    print(f"  {'median rounds':<24}{median(game.outcome.rounds for game in games):7.1f}")
    print(f"  {'units a side':<24}{mean(len(game.battle.units) for game in games) / len(SIDES):7.1f}")
    print("In a game, on average, and the share of games with any")
    for name in games[0].counts:
        if name not in ("rolls", "hits", "expected_hundredths"):
            counts = [game.counts[name] for game in games]
            print(f"  {name.replace('_', ' '):<24}{mean(counts):7.2f}{mean(map(bool, counts)):7.0%}")
    even = all(1 - MOST_WINS <= mean(won) <= MOST_WINS for won in commanders.values())
    return even and max(wins.values(), default=0) <= MOST_WINS * len(games) and at_limit < MOST_AT_THE_LIMIT


def commanders_wins(games: Sequence[Played]) -> dict[str, list[bool]]:
    """Whether each won, in each of its decided games against another."""
    wins = defaultdict(list)
    for game in games:
        if game.outcome.winner and len(set(game.battle.commanders.values())) > 1:
            for side, commander in game.battle.commanders.items():
                wins[commander].append(side == game.outcome.winner)
    return wins


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--map", type=Path, default=MAPS / "fleet" / "mirror.tmx")
    parser.add_argument("--level", choices=list(POLICIES), default="normal")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", type=int, default=400, help="between mixed fleets")
    parser.add_argument("--each", type=int, default=40, help="games for each fleet of one model")
    parser.add_argument("--fleets", type=int, default=200, help="that `hard` buys for each faction")
    arguments = parser.parse_args()
    trial = Trial(load_catalogue(), load_map(arguments.map).scenario, arguments.level)
    balanced = True
    if arguments.games > 0:
        balanced = report_mixed(trial.mixed(range(arguments.seed, arguments.seed + arguments.games)))
    if arguments.each > 0:
        print(f"Wins of a fleet of one model against mixed fleets, in {arguments.each} games each")
        for model in trial.scenario.roster or trial.catalogue.models:
            share = trial.wins_of(model, range(arguments.seed, arguments.seed + arguments.each))
            print(f"  {model:<24}{share:7.1%}", flush=True)
            balanced &= share <= MOST_WINS
    if arguments.fleets > 0:
        print(f"The share of {arguments.fleets} fleets of its faction in which `hard` takes a model")
        seeds = range(arguments.seed, arguments.seed + arguments.fleets)
        taken = sum((trial.taken(faction, seeds) for faction in trial.catalogue.factions), Counter[str]())
        for model in trial.scenario.roster or trial.catalogue.models:
            print(f"  {model:<24}{taken[model] / arguments.fleets:7.1%}")
            balanced &= 0 < taken[model] <= MOST_TAKEN * arguments.fleets
    print("Balanced." if balanced else "Not balanced.")
    return 0 if balanced else 1


if __name__ == "__main__":
    sys.exit(main())
