"""How often a level wins the Voyage against `normal`, where it is lost, and what its battles cost."""

import argparse
import dataclasses
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from statistics import mean
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.policy import LEVELS, Policy, Thinking
from game.content.games import load_game
from game.content.mods.choice import use_exactly
from game.content.voyage.catalogue import VOYAGE
from game.content.voyage.inspection import check_seas
from game.match.campaign import SPEC
from game.match.match import Match
from game.match.series import share
from game.reading.findings import Findings
from game.rules.campaign.commands import Choose, Command, SailTo
from game.rules.campaign.cues import Reward
from game.rules.campaign.options import own_options
from game.rules.campaign.script import FOE, PLAYER
from game.rules.campaign.story import CampaignScenario
from game.rules.campaign.voyage import Relic
from game.rules.campaign.war import Progress, Result, View
from game.rules.core.contract import Outcome
from game.rules.core.dice import Dice
from tools.benchmarks.voyage_pace import SECONDS, Tally, minutes


class Run(NamedTuple):
    seed: int
    won: bool
    end: str
    start: tuple[str, ...]
    """The captain, the party and the ship."""
    battles: list[tuple[str, Result]]
    """Each with its kind."""
    counts: dict[str, int]
    pace: Counter[str]


@cache
def _scenario(tier: str) -> CampaignScenario:
    """With every captain open."""
    use_exactly(())
    scenario: CampaignScenario = load_game(VOYAGE, difficulty=tier).scenario
    return replace(scenario, feats=tuple(scenario.story.script.feats))


def _kind(progress: Progress, battle: str) -> str:
    for chapter, crossing in progress.story.crossings.items():
        for stop in crossing.stops:
            if stop.battle == battle:
                return f"{chapter} {stop.kind} {stop.danger or battle}"
    return "other duel"


def _without_relics(scenario: CampaignScenario) -> CampaignScenario:
    """They are still found and taken, but do nothing."""
    script = scenario.story.script
    idle = {
        name: Relic(name=one.name, conditions=one.conditions, weight=one.weight, then=(Reward(),))
        for name, one in script.relics.items()
    }
    return replace(scenario, story=replace(scenario.story, script=replace(script, relics=idle)))


def _by_lot(policy: Policy[View, Command], view: View, dice: Dice) -> Thinking[Command]:
    """It fights and shops as before, but draws lots for its answers and its stops."""
    command = yield from policy(view, dice)
    if not isinstance(command, Choose | SailTo):
        return command
    return dice.pick(
        [one for kind in own_options(view) for one in kind.choices if type(one) is type(command)]
    )


def play(level: str, tier: str, without: str, seed: int) -> Run:
    """Raises AssertionError if its seas do not pass `check`, or it is impossible as it begins or ends."""
    state = SPEC.open(_without_relics(_scenario(tier)) if without == "relics" else _scenario(tier), seed)
    policy = SPEC.policies[level]
    player = Tally(partial(_by_lot, policy) if without == "planning" else policy)
    spec = dataclasses.replace(SPEC, policies={**SPEC.policies, "player": player})
    findings = Findings()
    check_seas(state.progress.story, VOYAGE, findings)
    assert not findings.errors and not list(SPEC.rules.flaws(state)), (seed, findings.errors)
    outcome = Match(spec, state, {PLAYER: "player", FOE: "normal"}, seed, recorded=False).play_on()
    assert isinstance(outcome, Outcome) and not list(SPEC.rules.flaws(state))
    progress, company, won = state.progress, state.companies[PLAYER], outcome.winner == PLAYER
    battles = [(_kind(progress, one.battle), one) for one in progress.results]
    counts = {
        "stops": progress.passage.stops,
        "events": len(progress.passage.events),
        "caught": progress.passage.caught,
        "relics": len(company.relics),
        "fallen": len(company.fallen),
        "heroes": len(company.party),
        "level": max((one.character.level for one in company.party), default=0),
        "gold": company.gold,
    }
    start = tuple(one.answer for one in progress.decisions[:3])
    end = "won" if won else f"{outcome.reason} at {battles[-1][0]} ({battles[-1][1].reason})"
    return Run(seed, won, end, start, battles, counts, player.counts)


def report(level: str, runs: list[Run]) -> str:
    lines = [f"{level} wins{share(sum(one.won for one in runs), len(runs))} of {len(runs)}"]
    lines += [f"  {count:>3} {end}" for end, count in Counter(one.end for one in runs).most_common()]
    by_kind: dict[str, list[Result]] = defaultdict(list)
    for kind, result in (battle for one in runs for battle in one.battles):
        by_kind[kind].append(result)
    lines.append("battles: fought, won, mean rounds, mean dead")
    for kind, results in sorted(by_kind.items()):
        rounds, dead = mean(one.rounds for one in results), mean(len(one.fallen) for one in results)
        lines.append(
            f"  {kind:<30}{len(results):>4}{mean(one.won for one in results):>6.0%}{rounds:>6.1f}{dead:>6.2f}"
        )
    starts, wins = (
        Counter(name for one in runs if one.won or every for name in one.start) for every in (True, False)
    )
    lines.append(
        "starts: " + ", ".join(f"{name} {wins[name]}/{count}" for name, count in sorted(starts.items()))
    )
    if won := [one for one in runs if one.won]:
        means = (f"{key} {mean(one.counts[key] for one in won):.1f}" for key in won[0].counts)
        lines.append(f"a won run: {', '.join(means)}")
        for name, seconds in SECONDS.items():
            count = mean(one.pace[name] for one in won)
            lines.append(f"  {count:6.1f} {name:<32} at {seconds:>2} s {count * seconds / 60:5.1f} min")
        lengths = sorted(minutes(one.pace) for one in won)
        lines.append(f"  {mean(lengths):.0f} minutes, from {lengths[0]:.0f} to {lengths[-1]:.0f}")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.voyage", description=__doc__)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("--tier", default="", help="default: the first")
    parser.add_argument("--without", choices=("relics", "planning"), default="")
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--seed", type=int, default=7001, help="the first")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs) as pool:
        runs = pool.map(
            partial(play, args.level, args.tier, args.without), range(args.seed, args.seed + args.games)
        )
        print(report(args.level, list(runs)))


if __name__ == "__main__":
    main()
