"""Writes the tests' sample save of each theatre, in today's format and by today's rules."""

import sys
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from game.content.duel.catalogue import load_catalogue
from game.content.folders import MAPS
from game.content.games import load_game
from game.content.mods.choice import use_exactly
from game.match import files, migrations
from game.match.duel import quick_duel
from game.match.game_info import info_of
from game.match.gauntlet import new_gauntlet
from game.match.match import Match
from game.match.record import Lineage
from game.match.spec import PERSON
from game.match.theatres import spec_of
from game.rules.core.contract import RULES_VERSION

SAMPLES = Path(__file__).parents[1] / "tests" / "samples"
RELEASED_RULES = 1
"""The newest version of the rules that a release has had. Its samples are never written again."""

_GAMES = {
    "ground": ("ground/drowned-gate.tmx", 50),
    "fleet": ("fleet/the-shoals.tmx", 60),
    "sea": ("sea/crown-strait.tmx", 200),
    "duel": ("", 4),
    "campaign": ("campaign/campaign.toml", 90),
    "gauntlet": ("", 14),
}
"""The map of each, and the fewest steps."""


def sample_of(theatre: str) -> Path:
    return SAMPLES / f"{theatre}-{migrations.current_version()}-rules-{RULES_VERSION}.starsave"


def _match(theatre: str, map_file: str) -> Match[Any, Any, Any, Any]:
    if theatre == "gauntlet":
        return new_gauntlet(next(iter(load_catalogue().rivals)), 1, {1: "normal"})
    if not map_file:
        attacker, defender, *_ = load_catalogue().rivals
        return quick_duel(attacker, defender, {1: "normal", 2: "normal"}, 1)
    loaded, spec = load_game(MAPS / map_file), spec_of(theatre)
    state = spec.open(loaded.scenario, 1)
    return Match(spec, state, dict.fromkeys(spec.rules.sides(state), "normal"), 1, info_of(loaded))


def main() -> int:
    if RULES_VERSION <= RELEASED_RULES:
        print(
            f"Version {RULES_VERSION} of the rules is released. Raise RULES_VERSION first.", file=sys.stderr
        )
        return 1
    use_exactly(())
    for number, (theatre, (map_file, steps)) in enumerate(_GAMES.items()):
        match = _match(theatre, map_file)
        while match.waits_for_ai and len(match.steps) < steps:
            match.think()
        # With nothing left to chance, a sample changes only when the game does.
        match.seats[1], match.lineage = PERSON, Lineage(f"{number:012}", f"{number:012}", {})
        contents = replace(files.document("save", match.record()), written=datetime(2026, 1, 1, tzinfo=UTC))
        files.write(sample_of(theatre), contents)
    return 0


if __name__ == "__main__":
    sys.exit(main())
