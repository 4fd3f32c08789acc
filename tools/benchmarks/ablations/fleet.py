"""`hard` in orbit, denied one way of fighting. It knows, and buys, moves and fires for what it has left."""

from dataclasses import replace
from functools import cached_property, partial

from game.ai.fleet import admiral
from game.ai.fleet.appraisal import Appraisal, Choice
from game.ai.fleet.profile import HARD
from game.ai.fleet.survey import Piece
from game.ai.policy import Thinking
from game.rules.core.dice import Dice
from game.rules.core.grid import Cell, king_moves
from game.rules.fleet.battle import View
from game.rules.fleet.commands import BuyFleet, Command, Deploy, Enter, Place
from game.rules.fleet.legality import check
from game.rules.fleet.purchase import budget, can_lead, on_sale
from tools.benchmarks.ablations.blindness import Ablation


class _Massed(Appraisal):
    """Every unit makes for the flagship's square, which is chosen for the good of them all."""

    def choice(self, piece: Piece) -> Choice:
        return min(self.choices(piece), key=lambda one: (king_moves(one.cell, self._rally), -one.merit))

    @cached_property
    def _rally(self) -> Cell:
        friends = self.survey.friends
        flagship = max(friends, key=lambda one: (one.ship, -one.listing.rules.moves, one.listing.price))
        open_squares = [one.cell for one in self.choices(flagship)]
        gone = [one.unit.cell for one in friends if one.unit.moved or not one.waiting]
        if joinable := [cell for cell in gone if cell in open_squares]:
            return max(joinable, key=gone.count)
        merits = [{one.cell: one.merit for one in self.choices(piece)} for piece in friends]
        return max(open_squares, key=lambda cell: sum(one.get(cell, min(one.values())) for one in merits))


def _few_and_heavy(view: View) -> dict[str, int]:
    """A crowd fouls its own fire, so it buys the dearest ships that can keep up with each other."""
    fleet, credits = {}, budget(view).credits.free
    ships = (one for one in on_sale(view) if can_lead(view, one) and not one.rules.ponderous)
    for ship in sorted(ships, key=lambda one: -one.price):
        if count := credits // ship.price:
            fleet[ship.id], credits = count, credits - count * ship.price
    return fleet


def _in_one_square(view: View, dice: Dice) -> Thinking[Command]:
    command = yield from admiral.decide(HARD, view, dice, _Massed)
    if isinstance(command, BuyFleet):
        return BuyFleet(_few_and_heavy(view), command.commander)
    home, friends = view.battle.scenario.home_row(view.side), view.battle.on_board(view.side)
    if isinstance(command, Enter):
        calls = (Enter(command.unit, cell) for cell in home)
        legal = (call for call in calls if not check(view, call))
        return min(legal, key=lambda call: sum(king_moves(call.cell, one.cell) for one in friends))
    if isinstance(command, Deploy):
        places = list(command.places)
        for at, place in enumerate(places):
            if not check(
                view, Deploy((*places[:at], massed := Place(place.unit, home[0]), *places[at + 1 :]))
            ):
                places[at] = massed
        return Deploy(tuple(places))
    return command


ABLATIONS = {
    "locking": Ablation(partial(admiral.decide, replace(HARD, locks=False)), "LockBegan"),
    "intercepting": Ablation(partial(admiral.decide, replace(HARD, intercepts=False)), "Intercept"),
    "merging": Ablation(partial(admiral.decide, replace(HARD, merges=False)), "Merge"),
    "splitting": Ablation(partial(admiral.decide, replace(HARD, splits_fire=False)), "Fire"),
    "spreading": Ablation(_in_one_square, "Move"),
}
