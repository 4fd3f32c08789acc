"""A `hard` plan of war: the town that is worth most for the force and the time that it takes."""

from collections import Counter
from functools import cached_property

from game.ai.sea.army_orders import punch, toughness
from game.ai.sea.campaign import PROVINCE, SETTLED, Campaign
from game.rules.core.grid import Cell
from game.rules.sea.chart import steps
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.town import Town
from game.rules.sea.war.defence import bonus_at
from game.rules.sea.war.troop import Troop

_CAPITAL_GUARDS, _PROVINCE_GUARDS = 4, 2
_ROUNDS_TO_MAN = 14
"""After so many rounds a town that cannot be seen is taken to have all its guards."""
_SOLDIERS_PER_GUARD = 2
_LARGEST_FORCE = 6
_SPARE_SOLDIERS = 2
_BATTERED = 2
"""Guns make a garrison so many times weaker."""
_BODYGUARD = 2
"""More guards for a capital whose loss would end the game."""
_WEAK, _STRONG = -8, 20
"""How many steps farther off a town seems, by the guards that can be seen."""
SOLDIER = 4
"""The attack of a soldier that counts as one of a force."""


class Invasion(Campaign):
    @cached_property
    def force(self) -> int:
        """Once the army is before the town, it can count the guards."""
        if not (town := self.target):
            return self.profile.force
        guards = len(self.troops_at(town.cell)) if self.besieges(town) else 0
        return max(self.force_for(town), guards + _SPARE_SOLDIERS)

    def reinforces(self, troops: list[Troop]) -> bool:
        return len(troops) >= _SPARE_SOLDIERS and self.target is not None and self.besieges(self.target)

    def is_a_force(self, troops: list[Troop]) -> bool:
        """An army that can grow no more sets out with what it has."""
        wanted = SOLDIER * self.force
        if len(self.army) >= self.view.world.catalogue.tuning.war.most_troops:
            free = sum(self.kind(troop).attack for troop in self.field_army)
            wanted = min(wanted, max(SOLDIER * self.profile.force, free * 2 // 3))
        elif self.target and self.is_walled(self.target) and len(self.guns(troops)) < self.battery // 2:
            return False
        return sum(self.kind(troop).attack for troop in troops) >= wanted

    def force_for(self, town: Town) -> int:
        """It goes by what is likely and not by what is in sight, or it would change with every lookout."""
        world = self.view.world
        full = _CAPITAL_GUARDS if town.capital else _PROVINCE_GUARDS
        guards = 1 + (full - 1) * min(world.round, _ROUNDS_TO_MAN) // _ROUNDS_TO_MAN
        bonus = bonus_at(world, town.cell)
        # Its guns will see to the walls.
        shelter = bonus._replace(building=0).total if self.has_guns else bonus.total
        soldiers = _SOLDIERS_PER_GUARD * guards * (100 + shelter) // 100
        return max(self.profile.force, min(_LARGEST_FORCE + _SPARE_SOLDIERS * (not self.has_guns), soldiers))

    def guards_wanted(self, town: Town) -> int:
        extra = _BODYGUARD if self._vital(town) else town.capital and self.has_enemies
        wanted = super().guards_wanted(town) + extra * (self.view.world.round >= SETTLED)
        return wanted + (self.transport_off(town) and not self.besiegers(town))

    def _vital(self, town: Town) -> bool:
        return town.capital and self.view.world.scenario.objective == "capitals"

    @cached_property
    def relief(self) -> Town | None:
        """The army turns back for a town that would fall, and from a siege only for a vital one."""
        engaged = self.target and self.besieges(self.target)
        falling = [
            town for town in self.towns if (self._vital(town) or not engaged) and self._would_fall(town)
        ]
        return max(falling, key=lambda town: (self._vital(town), self.worth(town)), default=None)

    def _would_fall(self, town: Town) -> bool:
        if not (besiegers := self.besiegers(town)):
            return False
        guards = self.troops_at(town.cell)
        return sum(punch(self, foe) for foe in besiegers) > sum(toughness(self, one) for one in guards)

    @cached_property
    def springboards(self) -> list[Cell]:
        """The army makes for what is near it, and does not turn back for a town that it has passed."""
        if afloat := [ship.cell for ship, _ in self._armies_afloat]:
            return afloat
        camps = Counter(troop.cell for troop in self.field_army if troop.aboard is None).most_common(1)
        return [cell for cell, count in camps if count > self.profile.force] or super().springboards

    def remoteness(self, town: Town) -> int:
        """An army at sea is drawn to a town that it sees is weak, and passes one that is too strong."""
        remoteness, world = super().remoteness(town), self.view.world
        if world.scenario.objective == "points":
            # A capital is no harder to take once its army has sailed, and is worth the most.
            remoteness -= PROVINCE * town.capital * bool(self._armies_afloat) - self.force_for(town)
        if not self._armies_afloat or self.besieges(town) or town.cell not in self.visible:
            return remoteness
        ours = sum(punch(self, troop) for _, aboard in self._armies_afloat for troop in aboard)
        near = [foe for foe in self.soldiers(self.enemies) if steps(foe.cell, town.cell) <= 2]
        # They may strike the beach before the army has struck the town.
        theirs = sum(max(toughness(self, foe), punch(self, foe)) for foe in near)
        if any(self.guns(self.passengers(ship)) for ship, _ in self._armies_afloat):
            theirs //= _BATTERED
        return remoteness + (_WEAK if ours >= 2 * theirs else _STRONG if ours < theirs else 0)

    @cached_property
    def _armies_afloat(self) -> list[tuple[Ship, list[Troop]]]:
        laden = [(ship, self.soldiers(self.passengers(ship))) for ship in self.fleet]
        return [(ship, aboard) for ship, aboard in laden if len(aboard) >= self.profile.force]
