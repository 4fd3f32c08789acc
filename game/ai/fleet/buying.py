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

_DRAWS = 3
"""Of each kind: by the usual line of battle, and to a taste."""
_UNORTHODOX = 0.9
"""What a fleet to a taste keeps of its worth: it may lack a screen, hangars, or ships to hold the goals."""
_PONDEROUS = 0.85
"""What such a ship keeps: neither goals nor enemies wait for it."""
_DUTY = 0.1
"""The share of a squadron's worth that lies in intercepting, and again in being formed anew."""


def purchase(view: View, dice: Dice, profile: LevelProfile) -> Thinking[dict[str, int]]:
    across, offered, tuning = (
        structs.replace(view, side=opponent(view.side)),
        _offered(view),
        view.register.tuning,
    )
    rival = [(one, 1 / one.price) for one in _offered(across)]
    anyone = [(one, 1 / one.price) for one in view.register.models.values()]
    worths = {}
    for listing in offered:
        yield
        # The price knows the true numbers, so the rough ratings only say how well it suits this battle.
        here = strength(tuning, profile, listing, rival)
        yield
        usual = strength(tuning, HARD, listing, anyone)
        lacking = (listing.ship_class == "fighter") * (2 - profile.intercepts - profile.merges)
        share = (_PONDEROUS if listing.rules.ponderous else 1) * (1 - _DUTY * lacking)
        worths[listing.id] = listing.price * share * (here / usual if usual else 0)
    fleets: list[tuple[float, dict[str, int]]] = []
    for _ in range(_DRAWS):
        fleets += [
            (1, suggested_fleet(view, dice).fleet),
            (_UNORTHODOX, (yield from _drawn(view, dice, offered))),
        ]
    return max(
        fleets, key=lambda one: one[0] * sum(worths[model] * craft for model, craft in one[1].items())
    )[1]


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
            lot = dice.roll(1, sum(taste[one.id] for one in fitting))
            chosen = next(one for one in fitting if (lot := lot - taste[one.id]) <= 0)
            fleet[chosen.id] += craft_that_fit(spent, chosen, reserve)
            spent = budget(view, fleet)
            yield
    return dict(fleet)
