"""How often each level clears the gauntlet, and `normal` with one fixed pick of reward."""

import argparse
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import cycle

from game.ai.gauntlet.levels import POLICIES
from game.ai.gauntlet.rewards import best_of
from game.ai.policy import LEVELS, Thinking
from game.content.duel.catalogue import load_catalogue
from game.content.mods.choice import use_exactly
from game.match.gauntlet import SPEC
from game.match.match import Match
from game.rules.core.contract import Outcome
from game.rules.core.dice import Dice
from game.rules.gauntlet.commands import Command, Reward, TakeCard, TakeRepair, TakeSkill
from game.rules.gauntlet.events import FoeBeaten, FoeMet
from game.rules.gauntlet.rewards import legal_rewards
from game.rules.gauntlet.road import captains
from game.rules.gauntlet.run import PLAYER, View

_FIXED: dict[str, type[Reward]] = {"cards": TakeCard, "repairs": TakeRepair, "skills": TakeSkill}


def _always(kind: type[Reward], view: View, dice: Dice) -> Thinking[Command]:
    """It still takes the best of that kind."""
    offered = [one for one in legal_rewards(view.run) if isinstance(one, kind)]
    return best_of(view, offered) if offered else POLICIES["normal"](view, dice)


def report(player: str, seeds: range) -> str:
    """The captains take turns."""
    fixed = {name: partial(_always, kind) for name, kind in _FIXED.items()}
    spec = replace(SPEC, policies={**SPEC.policies, **fixed})
    endings, taken, cleared_by = Counter[str](), Counter[str](), Counter[str]()
    fought, won = Counter[int](), Counter[int]()
    for seed, captain in zip(seeds, cycle(captains(load_catalogue()))):
        match = Match(spec, spec.open(captain, seed), {PLAYER: player}, seed, recorded=False)
        outcome = match.play_on()
        assert isinstance(outcome, Outcome)
        endings[outcome.reason] += 1
        cleared_by[captain] += outcome.winner == PLAYER
        taken.update(name for name, kind in _FIXED.items() for one in match.commands if isinstance(one, kind))
        fought.update(one.number for one in match.events(PLAYER) if isinstance(one, FoeMet))
        won.update(one.number for one in match.events(PLAYER) if isinstance(one, FoeBeaten))
    by_foe = " ".join(f"{won[number] / fought[number]:.0%}" for number in sorted(fought))
    return (
        f"{player}: clears {endings['cleared']} of {len(seeds)}, beats {won.total() / len(seeds):.1f} foes\n"
        f"  endings {dict(endings)}, duels won against each foe {by_foe}\n"
        f"  rewards {dict(taken)}, cleared by {dict(cleared_by)}"
    )


def main() -> None:
    known = [*LEVELS, *_FIXED]
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.gauntlet", description=__doc__)
    parser.add_argument("players", nargs="*", metavar="PLAYER", help=f"of {', '.join(known)} (default: all)")
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--seed", type=int, default=7001, help="the first")
    args = parser.parse_args()
    if unknown := [player for player in args.players if player not in known]:
        parser.error(f"no such player: {', '.join(unknown)}")
    if args.games < 1:
        parser.error("--games must be 1 or more")
    use_exactly(())
    for player in args.players or known:
        print(report(player, range(args.seed, args.seed + args.games)), flush=True)


if __name__ == "__main__":
    main()
