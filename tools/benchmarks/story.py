"""Do the story's links decide it, and does waiting pay? Run `python -m tools.benchmarks.story [PLAYER ...]`.

Each player is `normal` but for one habit, and plays the same seeds against `normal`.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace as amended
from typing import Any, TypeVar

from msgspec.structs import replace

from game.ai.campaign.levels import POLICIES
from game.ai.policy import Policy, Thinking
from game.cli.arguments import SEED, whole_number
from game.content.folders import MAPS
from game.content.games import load_game
from game.match.game_info import info_of
from game.match.match import Match
from game.match.series import FIRST_SEAT, Game, SeriesRunner, fixtures, play_series, share
from game.match.spec import TheatreSpec
from game.rules.campaign import cues
from game.rules.campaign.commands import Choose, Command, Land, OnChart, OnField
from game.rules.campaign.legality import check
from game.rules.campaign.script import PLAYER
from game.rules.campaign.sites import on_the_way
from game.rules.campaign.war import View
from game.rules.core.dice import Dice
from game.rules.core.grid import Cell
from game.rules.ground.commands import Concede
from game.rules.sea.commands import Bombard, EndTurn
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.war.troop import Troop

_Unit = TypeVar("_Unit", Ship, Troop)

_NORMAL = POLICIES["normal"]
_IDLE_ROUNDS = 10
_ROUNDS_BEFORE_CONCEDING = 2


def _unlinked(view: View, dice: Dice) -> Thinking[Command]:
    """It never shells a site or lifts its fleet. It loses no time over either, and still calls salvos."""
    if view.page and (choice := view.page.choice):
        aloft = [_makes_orbit_a_goal(view, answer) for answer in choice.answers]
        if any(aloft):
            return Choose(aloft.index(False))
    if not view.chart or view.fight or view.page or view.progress.camp:
        return (yield from _NORMAL(view, dice))
    sites, skyless = {site.cell for site in view.progress.landmarks.sites}, _without_orbit(view)
    # An order may be refused because of what was hidden. The rest of the turn is then played with that seen.
    for seen in (_without_targets(skyless), skyless):
        command = yield from _NORMAL(seen, dice)
        while (gun := _gun_laid_on(sites, command)) is not None:
            seen = _with_gun_spent(seen, gun)
            command = yield from _NORMAL(seen, dice)
        if not check(view, command):
            return command
    return OnChart(EndTurn())


def _gun_laid_on(sites: set[Cell], command: Command) -> int | None:
    shot = command.command if isinstance(command, OnChart) else None
    return shot.unit if isinstance(shot, Bombard) and shot.cell in sites else None


def _with_gun_spent(view: View, gun: int) -> View:
    assert view.chart
    world = view.chart.world

    def spent(unit: _Unit) -> _Unit:
        """One that may fire again has its moves taken too."""
        return (
            replace(unit, attacked=True, moves=0 if unit.attacked else unit.moves) if unit.id == gun else unit
        )

    ships, troops = list(map(spent, world.ships)), list(map(spent, world.troops))
    return replace(view, chart=replace(view.chart, world=replace(world, ships=ships, troops=troops)))


def _makes_orbit_a_goal(view: View, answer: cues.Answer) -> bool:
    orbit = view.progress.chapter.orbit
    return any(isinstance(one, cues.NewObjective) and orbit in one.win for one in answer.then)


def _without_orbit(view: View) -> View:
    progress = view.progress
    chapters = progress.script.chapters | {progress.chapter_id: replace(progress.chapter, orbit="")}
    story = replace(progress.story, script=replace(progress.script, chapters=chapters))
    return replace(view, progress=replace(progress, story=story))


def _without_targets(view: View) -> View:
    """Its sites have no walls or troops to fire at, so it lands at once."""
    assert view.chart
    progress, world = view.progress, view.chart.world
    sites = {site.cell for site in progress.landmarks.sites if site.battle not in progress.won}
    towns = [replace(town, buildings=()) if town.cell in sites else town for town in world.towns]
    troops = [troop for troop in world.troops if troop.cell not in sites]
    return replace(view, chart=replace(view.chart, world=replace(world, towns=towns, troops=troops)))


def _idler(view: View, dice: Dice) -> Thinking[Command]:
    """On each chart it sits out ten rounds before it begins, for whatever they bring."""
    idle = view.chart and view.chart.world.round <= _IDLE_ROUNDS and not check(view, OnChart(EndTurn()))
    return OnChart(EndTurn()) if idle else (yield from _NORMAL(view, dice))


def _repeater(view: View, dice: Dice) -> Thinking[Command]:
    """It gives up each side mission after two rounds, which is no setback, and then fights it again."""
    progress = view.progress
    if view.fight and view.field and not view.page:
        battle = view.fight.battle
        fresh = battle not in on_the_way(progress) and all(one.battle != battle for one in progress.results)
        if fresh and progress.plan(battle).optional and view.field.battle.round >= _ROUNDS_BEFORE_CONCEDING:
            return OnField(Concede())
    given_up = [one.battle for one in progress.results if one.reason == "concession"]
    for battle in given_up:
        if sum(one.battle == battle for one in progress.results) == 1 and view.chart:
            why = check(view, Land(battle))
            if not why or (why.code == "already_landed" and not check(view, OnChart(EndTurn()))):
                return OnChart(EndTurn()) if why else Land(battle)
    return (yield from _NORMAL(view, dice))


PLAYERS: dict[str, Policy[View, Command]] = {
    "normal": _NORMAL,
    "unlinked": _unlinked,
    "idler": _idler,
    "repeater": _repeater,
}


class StoryRunner(SeriesRunner):
    def spec(self) -> TheatreSpec[Any, Any, Any, Any]:
        spec = super().spec()
        return amended(spec, policies={**spec.policies, **PLAYERS})

    def play_out(self, match: Match[Any, Any, Any, Any]) -> Counter[str]:
        match.play_on()
        view: View = match.view(FIRST_SEAT)
        progress, heroes = view.progress, view.company.party if view.company else ()
        assert progress.outcome
        counts = Counter({f"end {progress.ending or progress.outcome.reason}": 1})
        counts["injuries"] = sum(len(one.carried_off) for one in progress.results)
        counts["levels"] = sum(one.character.level for one in heroes if one.essential)
        counts["heroes"] = sum(one.essential for one in heroes)
        for decided in progress.decisions:
            counts[f"gave {decided.answer}"] = 1
            counts[f"after {decided.answer}"] = progress.outcome.winner == PLAYER
        return counts


def report(player: str, games: Sequence[Game], battles: Sequence[str]) -> None:
    counts = sum((game.counts for game in games), Counter[str]())
    wins = sum(game.outcome.winner == PLAYER for game in games)
    print(f"{player} wins{share(wins, len(games))} of {len(games)}")
    print(f"  {counts['injuries'] / len(games):.1f} injuries a story")
    print(f"  the named heroes end at level {counts['levels'] / max(1, counts['heroes']):.1f}")
    for name in (one for one in sorted(counts) if one.startswith("end ")):
        print(f"  {name:<44}{counts[name]:>3}")
    for answer in (one.removeprefix("gave ") for one in sorted(counts) if one.startswith("gave ")):
        print(f"  {answer:<44}{counts[f'after {answer}']:>3} of {counts[f'gave {answer}']}")
    for battle in battles:
        if fought := counts[f"fought {battle}"]:
            rounds = counts[f"rounds {battle}"] / fought
            print(f"  {battle:<44}{counts[f'won {battle}']:>3} of {fought:<4}{rounds:.1f} rounds", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", metavar="PLAYER", help=f"{', '.join(PLAYERS)}; default: all")
    parser.add_argument("--games", type=whole_number(1, 1_000_000), default=35)
    parser.add_argument("--seed", type=SEED, default=1)
    parser.add_argument("--jobs", type=whole_number(1, 256), default=1)
    args = parser.parse_intermixed_args()
    if unknown := [name for name in args.players if name not in PLAYERS]:
        parser.error(f"there is no player '{unknown[0]}'; choose from {', '.join(PLAYERS)}")
    loaded = load_game(MAPS / "campaign" / "campaign.toml")
    runner = StoryRunner(loaded.theatre, loaded.scenario, info_of(loaded))
    for player in args.players or PLAYERS:
        schedule = fixtures(args.games, args.seed, (player, "normal"), swap=False)
        games = list(play_series(runner.play, schedule, args.jobs))
        report(player, games, list(loaded.scenario.story.script.battles))
    return 0


if __name__ == "__main__":
    sys.exit(main())
