"""How each kind of unit comes into the game, rises in it and leaves it.

This is the part of a kind that needs the world and its events, both of which import the kind's own module.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Any, Generic

from game.rules.core.refusal import Refusal, refusal
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.duels.spoils import gain_experience
from game.rules.sea.events import Appeared, Fell, Mustered, Promoted, Sank
from game.rules.sea.goals import is_quarry
from game.rules.sea.launch import launch, muster
from game.rules.sea.play import Play
from game.rules.sea.sailing.rigging import next_rank
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.scenario import Placement
from game.rules.sea.towns.town import Town
from game.rules.sea.unit import UnitT
from game.rules.sea.war.troop import RANKS, Troop
from game.rules.sea.world import Unit, World


class Lifecycle(ABC, Generic[UnitT]):
    @abstractmethod
    def entries(self, catalogue: Catalogue) -> Collection[str]:
        """The keys of those that a faction can have."""

    @abstractmethod
    def place(self, world: World, placement: Placement) -> UnitT:
        """Put in one that the map begins with."""

    def check_town(self, town: Town) -> Refusal | None:
        """Why the town can make none."""
        return None

    @abstractmethod
    def check_room(self, world: World, side: int, coming: int = 0) -> Refusal | None:
        """Why the side can have no more, once it has those that are `coming`."""

    @abstractmethod
    def deliver(self, play: Play, side: int, kind: str, town: Town) -> None:
        """Put in one that the town has made or sold."""

    def promote(self, play: Play, unit: UnitT, /) -> None:
        """After a kill, with luck."""

    def take_captive(self, play: Play, killer: UnitT, victim: UnitT) -> UnitT | None:
        """For a killer that enslaves: the unit that it wins, if it may keep one and has the luck."""
        return None

    @abstractmethod
    def die(self, play: Play, unit: UnitT, /) -> None:
        """While it is still on the chart."""

    def is_quarry(self, world: World, unit: UnitT, /) -> bool:
        return False


class ShipLifecycle(Lifecycle[Ship]):
    def entries(self, catalogue: Catalogue) -> Collection[str]:
        return catalogue.ships

    def place(self, world: World, placement: Placement) -> Ship:
        return launch(world, placement.side, placement.kind, placement.cell, placement.name)

    def check_town(self, town: Town) -> Refusal | None:
        return None if town.port else refusal("inland")

    def check_room(self, world: World, side: int, coming: int = 0) -> Refusal | None:
        most = world.catalogue.tuning.port.most_ships
        return refusal("fleet_full", most=most) if len(world.fleet(side)) + coming >= most else None

    def deliver(self, play: Play, side: int, kind: str, town: Town) -> None:
        """It can be fitted out and laden at once. It sails once its side's units are given moves."""
        ship = launch(play.world, side, kind, town.cell)
        ship.attacked = True
        play.show(ship, Appeared)

    def promote(self, play: Play, ship: Ship) -> None:
        """Its captain reaches the next rank."""
        if ship.captain and (needed := next_rank(play.world.catalogue, ship.captain)):
            gain_experience(play, ship, needed - ship.captain.experience)

    def take_captive(self, play: Play, killer: Ship, victim: Ship) -> Ship | None:
        """A prize is taken only at sea, and a monster never."""
        world, catalogue = play.world, play.world.catalogue
        if not victim.captain or world.town_at(victim.cell):
            return None
        if not play.chance(catalogue.tuning.war.enslave_percent):
            return None
        kind = victim.kind if victim.kind in catalogue.ships else catalogue.tuning.war.prize
        prize = launch(world, killer.side, kind, victim.cell, victim.name if victim.side else "")
        prize.durability, prize.attacked = (prize.durability + 1) // 2, True
        play.show(prize, Appeared)
        return prize

    def die(self, play: Play, ship: Ship) -> None:
        play.show(ship, Sank)
        if ship.lair and ship.lair.every:
            play.world.respawns[ship.lair.spawn] = play.world.round + ship.lair.every

    def is_quarry(self, world: World, ship: Ship) -> bool:
        return is_quarry(world, ship)


class TroopLifecycle(Lifecycle[Troop]):
    def entries(self, catalogue: Catalogue) -> Collection[str]:
        return catalogue.troops

    def place(self, world: World, placement: Placement) -> Troop:
        """Soldiers in a town begin fortified, so that a garrison asks for no orders."""
        troop = muster(world, placement.side, placement.kind, placement.cell)
        if world.town_at(troop.cell):
            troop.fortified = world.catalogue.troops[troop.kind].attack > 0
        elif ships := world.ships_at(troop.cell):
            troop.aboard = ships[0].id
        return troop

    def check_room(self, world: World, side: int, coming: int = 0) -> Refusal | None:
        most = world.catalogue.tuning.war.most_troops
        return refusal("army_full", most=most) if len(world.army(side)) + coming >= most else None

    def deliver(self, play: Play, side: int, kind: str, town: Town) -> None:
        drill = sum(play.world.catalogue.buildings[name].rank for name in town.buildings)
        play.show(muster(play.world, side, kind, town.cell, drill), Mustered)

    def promote(self, play: Play, troop: Troop) -> None:
        """It gains a rank, and that rank's hit point."""
        if troop.rank + 1 < len(RANKS):
            troop.rank, troop.health = troop.rank + 1, troop.health + 1
            play.tell(troop.side, Promoted(troop.id, troop.rank))

    def take_captive(self, play: Play, killer: Troop, victim: Troop) -> Troop | None:
        """Only ashore."""
        tuning = play.world.catalogue.tuning.war
        if killer.aboard is not None or not play.chance(tuning.enslave_percent):
            return None
        captive = muster(play.world, killer.side, tuning.captive, killer.cell)
        play.show(captive, Mustered)
        return captive

    def die(self, play: Play, troop: Troop) -> None:
        play.show(troop, Fell)


LIFECYCLES: dict[type[Unit], Lifecycle[Any]] = {Ship: ShipLifecycle(), Troop: TroopLifecycle()}


def lifecycle_of(unit: Unit) -> Lifecycle[Any]:
    return LIFECYCLES[type(unit)]


def lifecycle_for(catalogue: Catalogue, kind: str) -> Lifecycle[Any]:
    """By a key of the catalogue, as on a map or in a town's queue."""
    return next(one for one in LIFECYCLES.values() if kind in one.entries(catalogue))
