"""The chance and the damage of one weapon against one target. Forecasts and rolls both use it."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct, structs

from game.rules.core.grid import Cell, king_moves
from game.rules.fleet.battle import Salvo, Situation, View
from game.rules.fleet.classes import ATTACK_I, ATTACK_II, CORVETTE_RANK, Slot, WeaponKind
from game.rules.fleet.combat.integrity import GRAIN
from game.rules.fleet.combat.situation import at_target, fighting_craft, situation
from game.rules.fleet.commanders import order_in_force
from game.rules.fleet.commands import Shot
from game.rules.fleet.register import ListedWeapon, Listing, Range
from game.rules.fleet.tuning import Tuning
from game.rules.fleet.unit import Preference, Unit


class Aim(Struct, frozen=True):
    """Its damage and agility are ranges, which are exact in an open register."""

    tuning: Tuning
    firer: Listing
    craft: int
    weapon: ListedWeapon
    target: Listing
    distance: int
    situation: Situation
    locked: bool = False

    @property
    def modifiers(self) -> dict[str, int]:
        """The parts of the chance, all but the target's own agility."""
        fire = self.tuning.fire
        gripped = self.distance == 0 and self.target.rules.rank >= CORVETTE_RANK
        return {
            "accuracy": self.tuning.kinds[self.weapon.kind].accuracy,
            "distance": -fire.chance_per_square * self.distance,
            "projectors": fire.chance_per_projector * self.firer.projectors if gripped else 0,
        } | self.situation.modifiers

    @property
    def chance(self) -> Range:
        """Of each roll."""
        if self.locked:
            return Range(100, 100)
        chance, agility = sum(self.modifiers.values()), self.target.agility
        return Range(
            clamped(self.tuning, chance - agility.most), clamped(self.tuning, chance - agility.least)
        )

    @property
    def class_percent(self) -> int:
        """How much of its damage this attack keeps against a target of that size."""
        fire, rank = self.tuning.fire, self.target.rules.rank
        if self.weapon.attack == ATTACK_II:
            return fire.larger_than_corvette_percent if rank > CORVETTE_RANK else 100
        percent = 100
        for _ in range(self.firer.rules.rank - rank):
            percent = percent * fire.smaller_class_percent // 100
        return percent

    @property
    def range_percent(self) -> int:
        """How much of its damage the weapon keeps at this distance. Below 100, warn the player."""
        beyond = self.distance - reach(self.weapon.kind)
        if beyond <= 0:
            return 100
        return self.tuning.fire.beyond_range_percent if beyond == 1 and self.weapon.kind != "laser" else 0

    @property
    def salvo_percent(self) -> int:
        """How much of its damage it keeps in debris, or as a splash. Guns keep all."""
        return self.situation.salvo_percent if self.weapon.salvos else 100

    def blow(self, damage: int) -> int:
        """What one roll that hits does, in hundredths, if the weapon's number is `damage`."""
        whole = damage * self.craft * GRAIN * self.class_percent * self.range_percent // 100**2
        return whole * self.salvo_percent // 100 // self.tuning.fire.rolls


@lru_cache(maxsize=16384)
def expected_damage(aim: Aim) -> int:
    """In hundredths, on average and by the middle of the ratings."""
    return aim.blow(aim.weapon.damage.middle) * aim.tuning.fire.rolls * aim.chance.middle // 100


def clamped(tuning: Tuning, chance: int) -> int:
    return max(tuning.fire.least_chance, min(tuning.fire.most_chance, chance))


def reach(kind: WeaponKind) -> int:
    return 0 if kind == "laser" else 1


def aim(
    view: View,
    unit: Unit,
    weapon: ListedWeapon,
    target: Unit,
    locked: bool = False,
    laid: Situation | None = None,
) -> Aim:
    """`laid` is the situation, if it is not to be taken from the board as it now stands."""
    return Aim(
        view.register.tuning,
        view.listing(unit),
        fighting_craft(view, unit),
        weapon,
        view.listing(target),
        king_moves(unit.cell, target.cell),
        laid or situation(view, unit, target),
        locked,
    )


def salvo_aim(view: View, salvo: Salvo) -> Aim:
    firer, target = view.register.models[salvo.model], view.battle.unit(salvo.target)
    return Aim(
        view.register.tuning,
        firer,
        salvo.craft,
        weapon_in(firer, salvo.slot),
        view.listing(target),
        salvo.distance,
        at_target(view, salvo.situation, target),
        salvo.locked,
    )


def splash_aim(aimed: Aim, ship: Listing) -> Aim:
    """A salvo's share for another ship in its target's square. It goes by the same rolls."""
    share = aimed.situation.salvo_percent * aimed.tuning.fire.splash_percent // 100
    return structs.replace(
        aimed, target=ship, situation=structs.replace(aimed.situation, salvo_percent=share)
    )


def weapon_in(listing: Listing, slot: Slot) -> ListedWeapon:
    if weapon := listing.weapon(slot):
        return weapon
    raise KeyError(slot)


def salvos_left(unit: Unit, weapon: ListedWeapon) -> int:
    return weapon.salvos - unit.salvos_spent.count(weapon.slot)


def firing_order(view: View, shots: Iterable[Shot]) -> dict[int, list[Shot]]:
    """Unit by unit as they were named, each unit's weapons in the order of its listing."""
    volleys: dict[int, dict[Slot, Shot]] = {}
    for shot in shots:
        volleys.setdefault(shot.unit, {})[shot.slot] = shot
    return {
        unit: [volley[one.slot] for one in view.listing(view.battle.unit(unit)).weapons if one.slot in volley]
        for unit, volley in volleys.items()
    }


def held_guns(view: View, ship: Unit) -> list[ListedWeapon]:
    """The guns of Attack II that a ship did not fire in its latest turn, until it fires them."""
    listing = view.listing(ship)
    if listing.rules.bay or ship.reacted or not ship.on_board:
        return []
    guns = (one for one in listing.weapons if one.attack == ATTACK_II and not one.salvos)
    return [gun for gun in guns if gun.slot not in ship.fired]


def holds_for(view: View, ship: Unit, threat: Preference) -> bool:
    return ship.preference in ("either", threat) and bool(held_guns(view, ship))


def answering_guns(view: View, ship: Unit, attacker: Unit) -> list[ListedWeapon]:
    """The held guns that fire first if this unit attacks the ship."""
    if not view.listing(attacker).rules.bay or not holds_for(view, ship, "craft"):
        return []
    return [gun for gun in held_guns(view, ship) if king_moves(ship.cell, attacker.cell) <= reach(gun.kind)]


def interception_chance(view: View, squadron: Unit) -> int:
    tuning = view.register.tuning
    chance = tuning.intercept_chance_per_fighter * squadron.craft
    return min(tuning.fire.most_chance, chance + order_in_force(view, squadron.side).screening)


def held_fire_chance(view: View, side: int) -> int:
    return min(100, view.register.tuning.held_fire_chance + order_in_force(view, side).screening)


def blasting_guns(view: View, ship: Unit, cell: Cell) -> dict[Slot, int]:
    """The guns of Attack I that reach the asteroids, each with the chance of its rolls."""
    tuning, distance = view.register.tuning, king_moves(ship.cell, cell)
    return {
        gun.slot: clamped(tuning, tuning.kinds[gun.kind].accuracy - tuning.fire.chance_per_square * distance)
        for gun in view.listing(ship).weapons
        if gun.attack == ATTACK_I and not gun.salvos and distance <= reach(gun.kind)
    }


def hits_to_clear(view: View, cell: Cell) -> int:
    return view.register.tuning.asteroid_hits - view.battle.asteroid_hits.count(cell)
