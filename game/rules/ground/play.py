"""One command being played out."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules.core.dice import Roller
from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle
from game.rules.ground.events import Event, PlotChanged
from game.rules.ground.terrain.field import Plot
from game.rules.ground.traits.index import Borne
from game.rules.ground.tuning import Blast
from game.rules.ground.unit import Unit


class Cue(NamedTuple):
    bearer: Unit
    borne: Borne
    other: Unit | None


@dataclass(slots=True)
class Play:
    battle: Battle
    dice: Roller
    events: list[Event] = field(default_factory=list)
    culprit: Unit | None = None
    """Who gets the credit for whatever dies now."""
    fuses: deque[tuple[Cell, Blast]] = field(default_factory=deque)
    """Kegs that have been broken and are about to go off."""
    cues: deque[Cue] = field(default_factory=deque)
    """Traits that are about to act."""
    tangled: bool = False
    """A trait has had a say, so the lowest and highest rolls may not be the best and worst."""
    working: Cell | None = None
    """The device whose effects these are, and which they do not break."""

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def reshape(self, cell: Cell, plot: Plot) -> None:
        if plot != self.battle.field[cell]:
            self.battle.field = self.battle.field.with_plot(cell, plot)
            self.tell(PlotChanged(cell, plot))
