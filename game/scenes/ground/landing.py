"""What the player has chosen for a battle."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass

from game.content.ground.load import GroundMap
from game.match.ground import GroundMatch, ground_match, players_side
from game.rules.ground.battle import other
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.muster import Party, open_battle

HOTSEAT = "hotseat"


@dataclass(frozen=True)
class Landing:
    catalogue: Catalogue
    ground: GroundMap
    parties: Mapping[int, Party]
    opponent: str
    """An AI's level, or `HOTSEAT`."""
    seed: int | None = None
    """Without one, every attempt has new luck."""

    def begin(self) -> GroundMatch:
        scenario = self.ground.scenario
        seed = secrets.randbits(63) if self.seed is None else self.seed
        levels = {} if self.opponent == HOTSEAT else {other(players_side(scenario)): self.opponent}
        return ground_match(open_battle(self.catalogue, scenario, self.parties, seed), levels, seed)
