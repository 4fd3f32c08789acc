"""Which commander suits a fleet, and when an order is worth giving."""

from game.ai.fleet.appraisal import Appraisal
from game.ai.fleet.survey import USUAL_CHANCE
from game.rules.fleet.battle import View
from game.rules.fleet.catalogue import Order
from game.rules.fleet.commanders import orders_left, why_not_order
from game.rules.fleet.commands import GiveOrder
from game.rules.fleet.purchase import budget
from game.rules.fleet.room import command_points

_WORTH_IT = 0.02
"""The share of the fleet's worth that an order must gain, as a better moment may yet come."""
_ARRIVING = 0.4
"""The share of the enemy's salvos that would arrive."""
_SOONER = 0.4
"""The share of its price that a unit of the reserve gains by coming in now."""
_FULL_STRENGTH = 0.75
"""The share of a fleet that must be yet to act, for an order that helps each unit in its turn."""
_LARGE_RESERVE = 0.25
"""The share of a fleet's command points that must wait, for more points to have their usual worth."""
_MOVE, _COMMAND_POINT, _SCREENING, _JAM = 15, 10, 0.2, 5
"""In points of the chance to hit for a round: a square, a command point, a point of screening, and a jam."""


def commander_for(view: View, fleet: dict[str, int]) -> str:
    """Moves count most where there are goals to race for, and command points where a reserve waits."""
    points, commanders = budget(view, fleet).command_points, view.register.commanders
    race = 1 if view.battle.goals else 1 / 2
    waiting = max(0, 1 - points.limit / max(1, points.used)) / _LARGE_RESERVE

    def worth(order: Order) -> float:
        pace = _MOVE * race * order.moves + _COMMAND_POINT * waiting * order.command_points
        defence = order.agility + _SCREENING * order.screening + _JAM * order.breaks_locks
        return order.chance + pace + defence

    return max(commanders, key=lambda name: sum(map(worth, commanders[name].orders)), default="")


def order_to_give(appraisal: Appraisal) -> GiveOrder | None:
    view = appraisal.view
    left = {at: order for at, order in orders_left(view, view.side).items() if not why_not_order(view, at)}
    gains = {at: _gain(appraisal, order) for at, order in left.items()}
    enough = _WORTH_IT * sum(one.left for one in appraisal.survey.friends)
    best = max(gains, key=gains.__getitem__, default=None)
    return GiveOrder(best) if best is not None and gains[best] > enough else None


def _gain(appraisal: Appraisal, order: Order) -> float:
    view, survey = appraisal.view, appraisal.survey
    gain = 0.0
    for fleet, points in ((survey.friends, order.chance), (survey.enemies, order.agility)):
        engaged = [one for one in fleet if one.waiting and one.reach]
        if points and len(engaged) >= _FULL_STRENGTH * len(fleet):
            gain += sum(max(one.reach.values()) for one in engaged) * points / USUAL_CHANCE / 2
    if order.screening:
        gain += sum(map(sum, appraisal.screens.incoming.values())) * order.screening / 100
    if order.breaks_locks:
        lockers = {one.unit.id for one in survey.enemies if one.unit.locks}
        gain += _ARRIVING * sum(one.credits for one in appraisal.screens.strikes if one.firer in lockers) / 2
    if order.moves and view.battle.round == 1 and all(one.waiting for one in survey.friends):
        # A head start in the race for the goals.
        gain += 2 * _WORTH_IT * sum(one.left for one in survey.friends)
    if order.command_points:
        free = command_points(view).free + order.command_points
        waiting = (one for one in view.battle.reserve(view.side) if not view.battle.is_called(one))
        prices = (
            view.listing(one).price * one.craft for one in waiting if view.listing(one).command_points <= free
        )
        gain += _SOONER * max(prices, default=0)
    return gain
