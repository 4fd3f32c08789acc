"""Each side's commander, and the orders that can be given once a battle."""

from game.rules.core.refusal import Refusal, refusal
from game.rules.fleet.battle import View
from game.rules.fleet.catalogue import Commander, Order

_NO_ORDER = Order(name="")


def commander_of(view: View, side: int) -> Commander | None:
    """None for the enemy's until the fighting begins, and in a battle that has no commanders."""
    return view.register.commanders.get(view.battle.commanders.get(side, ""))


def order_in_force(view: View, side: int) -> Order:
    """The one that the side has given this round, or else one that does nothing."""
    for given in view.battle.orders:
        if given.side == side and given.round == view.battle.round:
            return view.register.commanders[view.battle.commanders[side]].orders[given.order]
    return _NO_ORDER


def orders_left(view: View, side: int) -> dict[int, Order]:
    """By their places in the commander's list."""
    commander = commander_of(view, side)
    spent = {given.order for given in view.battle.orders if given.side == side}
    return {at: order for at, order in enumerate(commander.orders if commander else ()) if at not in spent}


def ordered_points(view: View, side: int) -> int:
    """The command points that a side has from its orders. They last for the rest of the battle."""
    commander = commander_of(view, side)
    given = (one.order for one in view.battle.orders if one.side == side)
    return sum(commander.orders[at].command_points for at in given) if commander else 0


def why_not_order(view: View, order: int) -> Refusal | None:
    if order not in orders_left(view, view.side):
        return refusal("no_such_order")
    return None if order_in_force(view, view.side) is _NO_ORDER else refusal("one_order")


def why_not_appoint(view: View, commander: str) -> Refusal | None:
    return None if commander in view.register.commanders else refusal("no_such_commander")
