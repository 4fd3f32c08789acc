"""What `hard` buys: of some fleets drawn by lot, the best suited to what the enemy's faction can bring."""

from collections import Counter
from collections.abc import Callable

from msgspec import structs

from game.ai.fleet.matchups import strength
from game.ai.fleet.profile import HARD, LevelProfile
from game.ai.policy import Thinking
from game.rules.core.dice import Dice
from game.rules.fleet.battle import View
from game.rules.fleet.purchase import budget, can_lead, on_sale
from game.rules.fleet.register import Listing
from game.rules.fleet.scenario import opponent
from game.rules.fleet.suggestion import craft_that_fit, suggested_fleet

_DRAWS, _TASTES = 4, 2
"""The fleets that it draws by the usual line of battle, and to a taste."""
_UNORTHODOX = 0.9
"""What a fleet to a taste keeps of its worth: it may lack a screen, hangars, or ships to hold the goals."""
_SHIP, _SQUADRON = 0.025, 0.06
"""The shares of the credits that a unit adds by having a turn. A squadron's is for one command point."""
_NO_GOALS = 0.5
"""What shuttles and freighters keep of a ship's share, as they hold no goal and give no crossfire."""
_DUTY = 0.1
"""The share of a squadron's worth that lies in intercepting, and again in being formed anew."""
_EMPTY = 8
"""The credits that are wasted on each place in a hangar that stays empty."""
_CHOOSINESS = 5
"""The power by which a fighter's strength for its price raises its odds of being the one that is flown."""


def purchase(view: View, dice: Dice, profile: LevelProfile) -> Thinking[dict[str, int]]:
    across, offered, tuning = (
        structs.replace(view, side=opponent(view.side)),
        _offered(view),
        view.register.tuning,
    )
    rival = [(one, 1 / one.price) for one in _offered(across)]
    anyone = [(one, 1 / one.price) for one in view.register.models.values()]
    worths, light = {}, {}
    for listing in offered:
        yield
        # The price knows the true numbers, so the rough ratings only say how well it suits this battle.
        here = strength(tuning, profile, listing, rival)
        yield
        usual = strength(tuning, HARD, listing, anyone)
        worths[listing.id] = _usual_worth(view, profile, listing) * (here / usual if usual else 0)
        if listing.ship_class == "fighter" and listing.command_points == 1:
            light[listing.id] = 1 + round(100 * (here / listing.price) ** _CHOOSINESS)
    if light:
        # Only squadrons of one model can merge.
        flown = _by_lot(dice, light)
        offered = [one for one in offered if one.id == flown or one.id not in light]
    fleets: list[tuple[float, dict[str, int]]] = []
    for _ in range(_DRAWS):
        yield
        fleets.append((1, suggested_fleet(view, dice, offered).fleet))
    for _ in range(_TASTES):
        fleets.append((_UNORTHODOX, (yield from _drawn(view, dice, offered))))

    def worth(fleet: dict[str, int]) -> float:
        return sum(worths[model] * craft for model, craft in fleet.items()) - _EMPTY * _spare_room(
            view, fleet
        )

    return max(fleets, key=lambda one: one[0] * worth(one[1]))[1]


def _spare_room(view: View, fleet: dict[str, int]) -> int:
    """For fighters, beyond the squadrons that there will be command points for."""
    spent = budget(view, fleet)
    room, points = spent.room["fighters"], spent.command_points
    return max(0, room.limit - room.used * min(points.used, points.limit) // max(1, points.used))


def _usual_worth(view: View, profile: LevelProfile, listing: Listing) -> float:
    """Of one craft: its price, and its part in the unit's turn."""
    credits = view.battle.scenario.credits_of(view.side)
    if listing.ship_class != "fighter":
        return listing.price + _SHIP * credits * (_NO_GOALS if listing.rules.bay else 1) / listing.rules.group
    turn = _SQUADRON * credits / listing.command_points / listing.rules.group
    return (listing.price + turn) * (1 - _DUTY * (2 - profile.intercepts - profile.merges))


def fitness(view: View, profile: LevelProfile) -> Callable[[Listing], float]:
    """What one craft of a model is worth against the enemies in sight."""

    def worth(listing: Listing) -> float:
        enemies = [(view.listing(one), one.craft) for one in view.battle.on_board(opponent(view.side))]
        return strength(view.register.tuning, profile, listing, enemies) if enemies else listing.price

    return worth


def _offered(view: View) -> list[Listing]:
    return [one for one in on_sale(view) if one.rules.bay or can_lead(view, one)]


def _drawn(view: View, dice: Dice, offered: list[Listing]) -> Thinking[dict[str, int]]:
    """A fleet to a taste drawn by lot: first what can all be in play, and then a reserve."""
    taste = {one.id: dice.roll(1, 10) ** 3 for one in offered}
    fleet: Counter[str] = Counter()
    spent = budget(view, fleet)
    for reserve in (False, True):
        while fitting := [one for one in offered if craft_that_fit(spent, one, reserve)]:
            chosen = view.register.models[_by_lot(dice, {one.id: taste[one.id] for one in fitting})]
            fleet[chosen.id] += craft_that_fit(spent, chosen, reserve)
            spent = budget(view, fleet)
            yield
    return dict(fleet)


def _by_lot(dice: Dice, odds: dict[str, int]) -> str:
    lot = dice.roll(1, sum(odds.values()))
    return next(model for model, share in odds.items() if (lot := lot - share) <= 0)
