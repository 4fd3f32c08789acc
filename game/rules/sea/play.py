"""One command being played out, and who hears of it."""

from collections.abc import Callable

from game.rules.core.contract import WILD
from game.rules.core.dice import Dice
from game.rules.core.grid import Cell
from game.rules.sea.events import Event, Mustered, TownFound, UnitSnapshot
from game.rules.sea.fog import Lookout, in_sight, lookouts, ship_as_seen, take_note, troop_as_seen
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.war.troop import Troop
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

    def show(self, ship: Ship, event_of: Callable[[Ship], Event]) -> None:
        """Tell each side that sees the ship of an event, made from what it may know of the ship."""
        for side in self.witnesses(ship.cell):
            self.tell(side, event_of(ship_as_seen(ship, side)))

    def show_mustered(self, troop: Troop) -> None:
        for side in self.witnesses(troop.cell):
            self.tell(side, Mustered(troop_as_seen(troop, side)))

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

    def look_round(self, side: int) -> None:
        self.events[side] += self.look(side, lookouts(self.world, side))
