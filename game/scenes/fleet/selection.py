"""Which units a player has in hand, and what they would fire at."""

from functools import cached_property

from msgspec import structs

from game.rules.core.grid import Cell, king_moves
from game.rules.fleet.battle import View
from game.rules.fleet.classes import SALVO_KINDS, Slot
from game.rules.fleet.combat.targeting import fire_at, ready_weapons
from game.rules.fleet.combat.volleys import StandingOrders, volley
from game.rules.fleet.commands import Fire, Move, Shot
from game.rules.fleet.forecast import FireForecast, fire_forecast
from game.rules.fleet.legality import check, waiting_ship, why_not_attack
from game.rules.fleet.options import Option, actions
from game.rules.fleet.scenario import opponent
from game.rules.fleet.squares import destinations, move_together, one_turn, ready_units
from game.rules.fleet.unit import Unit
from game.scenes.fleet.outlook import Remark, outlook
from game.scenes.fleet.strikes import Strike, strike
from game.scenes.parts.cycle import next_after

Choices = dict[tuple[int, Slot], Shot | None]
"""Weapons that the player has aimed, or held back, by hand."""
Party = tuple[Cell, int | None]
"""Those who would take one turn: a square's small craft, and a ship if there is one."""


class FleetSelection:
    """It never changes: each choice makes a new one, so that what follows from it is worked out once."""

    def __init__(
        self,
        view: View,
        orders: StandingOrders,
        square: Cell | None = None,
        single: int | None = None,
        choices: Choices | None = None,
        aiming: Slot | None = None,
        ship: int | None = None,
    ) -> None:
        """Once a square is open, its units are the ones in hand wherever they have gone.

        Without a `square`, the first party is offered.
        """
        self.view, self.orders, self.choices, self.aiming = view, orders, choices or {}, aiming
        ready = [unit for unit in ready_units(view) if unit.on_board]
        self.ready = ready
        self.squares = sorted({unit.cell for unit in ready})
        offered = self.parties[0][0] if self.parties else view.battle.square
        self.square = square if square in self.squares else offered
        opened = view.battle.square is not None
        self.company = [unit for unit in ready if opened or unit.cell == self.square]
        """With the square's other ships, whose turns come later."""
        together = one_turn(view, sorted(self.company, key=lambda unit: (unit.id != single, unit.id != ship)))
        self.party = [unit for unit in self.company if unit in together]
        self.ship = next((unit.id for unit in self.party if not view.listing(unit).rules.bay), None)
        alone = self.party[0] if len(self.party) == 1 else None
        self.single = next((unit for unit in self.party if unit.id == single), alone)
        self.units = [self.single] if self.single else self.party
        self._outlooks: dict[Cell, list[Remark]] = {}
        self._strikes: dict[int, Strike | None] = {}

    @cached_property
    def parties(self) -> list[Party]:
        """Those with an enemy near come first, so that they fire before they are fired on."""
        view = self.view
        ships: list[Party] = [(unit.cell, unit.id) for unit in self.ready if waiting_ship(view, unit)]
        craft: list[Party] = [(cell, None) for cell in self.squares if all(cell != at for at, _ in ships)]
        enemies = {enemy.cell for enemy in view.battle.on_board(opponent(view.side))}

        def idle(party: Party) -> bool:
            ship = view.battle.find(party[1])
            return bool(ship and why_not_attack(view, ship)) or all(
                king_moves(party[0], at) > 1 for at in enemies
            )

        return sorted([*ships, *craft], key=lambda one: (idle(one), one[0]))

    def taking(
        self, square: Cell | None, single: int | None = None, ship: int | None = None
    ) -> "FleetSelection":
        return FleetSelection(self.view, self.orders, square, single, self.choices, None, ship or self.ship)

    def picking(self, unit: Unit) -> "FleetSelection":
        """A click on one of the side's units takes its party, then itself alone, then its party again."""
        if unit in self.party:
            return self.taking(unit.cell, None if unit == self.single else unit.id)
        return self.taking(unit.cell, None, unit.id)

    def following(self, step: int = 1) -> "FleetSelection":
        """The next party. With no other to choose, the next unit, and then all again."""
        if self.view.battle.square is None and len(self.parties) > 1 and self.square and not self.picked:
            square, ship = next_after((self.square, self.ship), self.parties, step)
            return self.taking(square, None, ship)
        company = self.company[::step]
        later = company[company.index(self.single) + 1 :] if self.single else company
        return self.taking(self.square, later[0].id if later else None)

    def carried_to(self, view: View, orders: StandingOrders) -> "FleetSelection":
        """The same units in a later view, if they can still act in this round. Otherwise the next party."""
        ready = {unit.id: unit for unit in ready_units(view) if unit.on_board}
        kept = [ready[unit.id] for unit in self.units if unit.id in ready]
        if not kept or view.battle.round != self.view.battle.round:
            return FleetSelection(view, orders)
        return FleetSelection(view, orders, kept[0].cell, kept[0].id if self.picked else None, ship=self.ship)

    @property
    def picked(self) -> bool:
        """One unit has been taken from among several."""
        return self.single is not None and len(self.party) > 1

    def under(self, orders: StandingOrders) -> "FleetSelection":
        """A new order for salvos also holds for those that have been aimed by hand."""
        choices = self.choices
        if orders.salvos != self.orders.salvos:
            choices = {}
            for key, shot in self.choices.items():
                if key[1][1] not in SALVO_KINDS:
                    choices[key] = shot
                elif shot and orders.salvos in ("fire", "lock"):
                    choices[key] = self._locked(shot, orders.salvos == "lock")
        return FleetSelection(
            self.view, orders, self.square, self.single.id if self.single else None, choices, None, self.ship
        )

    @cached_property
    def relocked(self) -> "FleetSelection | None":
        """With the planned salvos fired at once if any would lock, and otherwise locked. For this attack."""
        salvos = [shot for shot in self.fire.shots if shot.slot[1] in SALVO_KINDS]
        others = [self._locked(shot, not self.locks) for shot in salvos]
        if others == salvos:
            return None
        return self.aiming_with(None, {(shot.unit, shot.slot): shot for shot in others})

    @property
    def locks(self) -> bool:
        return any(shot.lock for shot in self.fire.shots)

    def aiming_with(self, slot: Slot | None, choices: Choices | None = None) -> "FleetSelection":
        single = self.single.id if self.single else None
        return FleetSelection(
            self.view, self.orders, self.square, single, self.choices | (choices or {}), slot, self.ship
        )

    def aimed(self, shot: Shot | None) -> "FleetSelection":
        """The weapon in hand has its order, and the next one is taken up."""
        assert self.single and self.aiming
        slots = [weapon.slot for weapon in ready_weapons(self.view, self.single)]
        following = slots[slots.index(self.aiming) + 1 :]
        return self.aiming_with(next(iter(following), None), {(self.single.id, self.aiming): shot})

    @cached_property
    def fire(self) -> Fire:
        """At the default targets, but for the player's own choices."""
        usual = volley(self.view, self.units, self.orders).shots
        shots: Choices = {(shot.unit, shot.slot): shot for shot in usual} | self.choices
        in_hand = {unit.id for unit in self.units}
        return Fire(tuple(shot for shot in shots.values() if shot and shot.unit in in_hand))

    @cached_property
    def forecast(self) -> FireForecast:
        return fire_forecast(self.view, self.fire)

    @cached_property
    def targets(self) -> list[Unit]:
        """The enemies that something in hand can reach."""
        enemies = self.view.battle.on_board(opponent(self.view.side))
        return [enemy for enemy in enemies if fire_at(self.view, self.units, enemy).shots]

    @cached_property
    def moves(self) -> dict[Cell, Move]:
        cells = {cell for unit in self.units for cell in destinations(self.view, unit)}
        return {cell: move_together(self.view, self.units, cell) for cell in cells}

    @cached_property
    def options(self) -> dict[str, Option]:
        """Of the one unit in hand."""
        return actions(self.view, self.single) if self.single else {}

    def outlook(self, cell: Cell) -> list[Remark]:
        """Of the move there."""
        if cell not in self._outlooks:
            self._outlooks[cell] = outlook(self.view, self.moves[cell])
        return self._outlooks[cell]

    def strike_at(self, enemy: Unit) -> Strike | None:
        """What a click on it means if nothing in hand reaches it, or if craft face craft."""
        if enemy.id not in self._strikes:
            dogfight = all(self.view.listing(one).rules.bay for one in (enemy, *self.units))
            flies = not self.aiming and (dogfight or enemy not in self.targets)
            self._strikes[enemy.id] = strike(self.view, self.units, self.orders, enemy) if flies else None
        return self._strikes[enemy.id]

    @cached_property
    def quarry(self) -> list[Unit]:
        """The enemies that the small craft in hand can fly to and attack."""
        return [one for one in self.view.battle.on_board(opponent(self.view.side)) if self.strike_at(one)]

    def shot_of(self, slot: Slot) -> Shot | None:
        return next((shot for shot in self.fire.shots if shot.slot == slot), None)

    def fire_at(self, target: Unit) -> Fire:
        """What a click on this enemy means: the weapon in hand, or else everything."""
        if not (self.single and self.aiming):
            return volley(self.view, self.units, self.orders, target)
        planned = self.shot_of(self.aiming)
        shot = Shot(self.single.id, self.aiming, target.id)
        return Fire((self._locked(shot, planned.lock if planned else self.orders.salvos == "lock"),))

    def _locked(self, shot: Shot, wanted: bool) -> Shot:
        """If that is wanted, and allowed."""
        locked = structs.replace(shot, lock=True)
        return structs.replace(shot, lock=wanted and not check(self.view, Fire((locked,))))
