"""Cheap tricks in orbit. Each fights as well as `normal` does, apart from its one idea."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.ai.fleet import greedy_policy
from game.ai.fleet.appraisal import Appraisal
from game.ai.fleet.profile import NORMAL
from game.ai.policy import Policy, Thinking
from game.content.fleet.catalogue import load_catalogue
from game.rules.core.dice import Dice
from game.rules.core.grid import Cell, king_moves
from game.rules.fleet.battle import View
from game.rules.fleet.commands import BuyFleet, Command
from game.rules.fleet.purchase import budget, on_sale
from game.rules.fleet.register import Listing
from game.rules.fleet.scenario import opponent
from game.rules.fleet.score import score
from game.rules.fleet.squares import destinations
from game.rules.fleet.unit import Unit


def fleet_of_one(view: View, listing: Listing) -> BuyFleet:
    """Small craft cannot fly without hangars, so they get as few carriers as will do."""
    fleet: Counter[str] = Counter()
    if bay := listing.rules.bay:
        carrier = max(on_sale(view), key=lambda one: one.room(bay) / one.price)
        while (spent := budget(view, fleet)).credits.free >= listing.price:
            needs_room = spent.room[bay].free < 1 and spent.command_points.free > carrier.command_points
            fleet[carrier.id if needs_room and spent.credits.free >= carrier.price else listing.id] += 1
    else:
        fleet[listing.id] = view.battle.scenario.credits_of(view.side) // listing.price
    return BuyFleet(dict(fleet))


class _Camper(Appraisal):
    """Keeps to the two rows at home, massed, and strikes at whatever comes near."""

    def best_square(self, unit: Unit) -> Cell:
        home = self.view.battle.scenario.home_row(unit.side)[0]
        camp = [at for at in (unit.cell, *destinations(self.view, unit)) if abs(at[1] - home[1]) <= 1]
        return max(camp or [unit.cell], key=lambda at: (self.offence(unit, at), -king_moves(at, home)))


class _Kiter(Appraisal):
    """Fires from next door, out of the lasers' reach, wherever the fewest guns can answer."""

    def best_square(self, unit: Unit) -> Cell:
        def merit(cell: Cell) -> tuple[bool, float]:
            clear = all(enemy.cell != cell for enemy in self.enemies)
            return clear and self.offence(unit, cell) > 0, -_exposure(self, cell)

        return max([unit.cell, *destinations(self.view, unit)], key=merit)


class _Sitter(Appraisal):
    """Makes for the centre, and once it leads on points keeps out of the way until the round limit."""

    def best_square(self, unit: Unit) -> Cell:
        view, cells = self.view, [unit.cell, *destinations(self.view, unit)]
        if score(view, unit.side).total > score(view, opponent(unit.side)).total:
            return min(cells, key=lambda cell: (_exposure(self, cell), -self.offence(unit, cell)))
        centre = view.battle.scenario.centre()
        return min(
            cells, key=lambda at: (min(king_moves(at, one) for one in centre), -self.offence(unit, at))
        )


def _exposure(appraisal: Appraisal, cell: Cell) -> float:
    """The price of the enemies, each the less the more turns it needs to come there."""
    listings = ((enemy, appraisal.view.listing(enemy)) for enemy in appraisal.enemies)
    return sum(
        listing.price * enemy.craft / (1 + king_moves(cell, enemy.cell) / listing.rules.moves) ** 2
        for enemy, listing in listings
    )


def _play(
    steering: type[Appraisal], choose: Callable[[View], Listing] | None, view: View, dice: Dice
) -> Thinking[Command]:
    if choose and view.battle.stage == "purchase" and not view.battle.basket:
        return fleet_of_one(view, choose(view))
    return (yield from greedy_policy.decide(NORMAL, view, dice, steering))


def _skirmisher(view: View) -> Listing:
    """The fast ship with the most guns that reach the next square, for its price."""

    def reach(ship: Listing) -> float:
        return sum(gun.damage.middle for gun in ship.weapons if gun.kind == "heavy_laser") / ship.price

    return max((one for one in on_sale(view) if not one.rules.bay and one.rules.moves > 1), key=reach)


def _nth(place: int, view: View) -> Listing:
    offered = sorted(on_sale(view), key=lambda one: list(load_catalogue().models).index(one.id))
    return offered[place % len(offered)]


def _one_model_tricks() -> dict[str, Policy[View, Command]]:
    """A series gives each player each faction in turn, so a trick names a model of each."""
    catalogue = load_catalogue()
    rosters = (
        [name for name, one in catalogue.models.items() if one.faction == of] for of in catalogue.factions
    )
    return {
        "/".join(models): partial(_play, Appraisal, partial(_nth, place))
        for place, models in enumerate(zip(*rosters, strict=True))
    }


TRICKS: dict[str, Policy[View, Command]] = {
    "camping": partial(_play, _Camper, None),
    "kiting": partial(_play, _Kiter, _skirmisher),
    "sitting": partial(_play, _Sitter, None),
    "running": partial(_play, _Sitter, _skirmisher),
    **_one_model_tricks(),
}
