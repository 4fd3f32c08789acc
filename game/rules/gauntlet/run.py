"""A gauntlet as it stands. Its state and view are a quick duel's, the latest one, with the run added."""

from typing import Literal

from msgspec import Struct

from game.rules.duel import quick
from game.rules.duel.quick import ATTACKER, DEFENDER, Entrant
from game.rules.gauntlet.catalogue import GauntletCatalogue

PLAYER, FOE = ATTACKER, DEFENDER
"""Their sides in each duel. The foe's seat in the match is the wild's."""
HOLD = 6
"""The most cards aboard."""

Phase = Literal["sail", "duel", "reward"]
Ending = Literal["cleared", "sunk", "driven_off"]


class Stowed(Struct, frozen=True):
    kind: str
    durability: int
    levels: int = 0
    """What it was raised by when it was won."""


class Flagship(Struct, frozen=True):
    captain: str
    damage: int = 0
    hold: tuple[Stowed, ...] = ()
    skills: tuple[str, ...] = ()


class Encounter(Struct, frozen=True):
    stage: str
    entrant: Entrant


class Run(Struct, frozen=True):
    ship: Flagship
    road: tuple[Encounter, ...] = ()
    phase: Phase = "sail"
    beaten: int = 0
    defeats: int = 0
    cards_offered: tuple[Stowed, ...] = ()
    skills_offered: tuple[str, ...] = ()

    @property
    def ahead(self) -> Encounter:
        """The foe that bars the way, or the last once all are beaten."""
        return self.road[min(self.beaten, len(self.road) - 1)]

    @property
    def number(self) -> int:
        """Of that foe, from 1."""
        return min(self.beaten + 1, len(self.road))


class State(quick.State, kw_only=True):
    gauntlet: GauntletCatalogue
    run: Run


class View(quick.View, frozen=True):
    """Of a captain on the road, only the cards that are known to every foe are seen."""

    gauntlet: GauntletCatalogue
    run: Run
