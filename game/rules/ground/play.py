"""One command being played out."""

from collections import deque
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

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


Halt = Literal["spent", "fall", "drowning", "ground", "obstacle", "unit", "steadfast", "centre"]


class Throw(NamedTuple):
    """One push or pull, whether or not it moved anybody."""

    unit: int
    origin: Cell
    way: Cell
    end: Cell
    halt: Halt
    """What ended it. At the very `centre` of a push there is no way to go."""
    levels: int = 0
    """Fallen."""
    damage: int = 0
    """From the fall or the slam."""
    against: int | None = None
    """The unit in the way."""
    slid: int = 0
    """How many cells further than it was pushed, over slick ground."""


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
    throws: list[Throw] = field(default_factory=list)
    """For forecasts: events do not tell of a push that fails."""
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
