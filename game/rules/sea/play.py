"""One command being played out, and who hears of it."""

from collections.abc import Callable

from msgspec.structs import replace

from game.rules.core.contract import WILD
from game.rules.core.dice import Dice
from game.rules.core.grid import Cell
from game.rules.sea.events import Event, TownFound, UnitSnapshot
from game.rules.sea.fog import (
    Lookout,
    in_sight,
    lookouts,
    seen_stretches,
    take_note,
)
from game.rules.sea.towns.town import Town
from game.rules.sea.unit import UnitT
from game.rules.sea.world import Unit, World


class Play:
    def __init__(self, world: World, dice: Dice) -> None:
        self.world, self.dice = world, dice
        self.events: dict[int, list[Event]] = {faction.side: [] for faction in world.factions}
        self._frontiers = world.land, world.wars

    @property
    def frontiers_changed(self) -> bool:
        """Whether roads, borders or wars are other than when the command was given."""
        return self._frontiers != (self.world.land, self.world.wars)

    def tell(self, side: int, event: Event) -> None:
        self.events[side].append(event)

    def announce(self, event: Event) -> None:
        for events in self.events.values():
            events.append(event)

    def witnesses(self, cell: Cell) -> list[int]:
        return [side for side in self.events if in_sight(lookouts(self.world, side), cell)]

    def show(self, unit: UnitT, event_of: Callable[[UnitT], Event]) -> None:
        """Tell each side that sees the unit of an event, made from what it may know of the unit."""
        for side in self.witnesses(unit.cell) if unit.aboard is None else [unit.side]:
            self.tell(side, event_of(unit.as_seen_by(side)))

    def show_move(
        self, unit: UnitT, path: list[Cell], event_of: Callable[[UnitT, tuple[Cell, ...]], Event]
    ) -> None:
        """Its own side is told of the whole path, and each other of the stretches that it saw."""
        self.tell(unit.side, event_of(unit.copy(), tuple(path)))
        for side, stretch in seen_stretches(self.world, unit.side, path):
            self.tell(side, event_of(replace(unit.as_seen_by(side), cell=stretch[-1]), stretch))

    def glimpse(self, side: int, unit: Unit) -> UnitSnapshot | None:
        """The unit, if the side can see it."""
        return UnitSnapshot.of(unit) if in_sight(lookouts(self.world, side), unit.cell) else None

    def knows_odds(self, side: int, attacker: Unit, cell: Cell) -> bool:
        """Not if they would give away an unseen attacker's strength, or a foreign town's buildings."""
        town = self.world.town_at(cell)
        return self.glimpse(side, attacker) is not None and (town is None or town.side == side)

    def chance(self, percent: int) -> bool:
        """What is certain either way takes no roll."""
        return percent >= 100 or (percent > 0 and self.dice.roll(0, 99) < percent)

    def look(self, side: int, posts: list[Lookout]) -> list[Event]:
        """Bring a faction's knowledge up to date, and return the news. The wild side learns nothing."""
        return [] if side == WILD else [TownFound(town.id) for town in take_note(self.world, side, posts)]

    def knows(self, side: int, town: int) -> bool:
        return any(seen.town.id == town for seen in self.world.factions[side].sightings)

    def revise(self, side: int, town: int, change: Callable[[Town], Town]) -> None:
        """Word reaches a faction of one thing about a town, if it knows the town."""
        faction = self.world.factions[side]
        faction.sightings = tuple(
            replace(seen, town=change(seen.town)) if seen.town.id == town else seen
            for seen in faction.sightings
        )

    def look_round(self, side: int) -> None:
        self.events[side] += self.look(side, lookouts(self.world, side))
