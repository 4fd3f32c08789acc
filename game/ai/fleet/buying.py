"""What `hard` buys, how it deploys, what it calls from the reserve, and when it merges squadrons."""

from collections import Counter
from collections.abc import Mapping
from math import ceil, sqrt

from msgspec import structs

from game.ai.fleet import logistics
from game.ai.fleet.matchups import menace
from game.ai.fleet.sketch import sketch_of
from game.ai.fleet.sketch_units import force_of, is_raider
from game.ai.policy import Thinking
from game.rules.core.dice import Dice
from game.rules.core.grid import king_moves
from game.rules.fleet.battle import View
from game.rules.fleet.classes import CAPITAL_SLOTS
from game.rules.fleet.commands import BuyFleet, Deploy, Dock, Enter, Place
from game.rules.fleet.deployment import automatic_deployment, why_not_deploy
from game.rules.fleet.muster import muster
from game.rules.fleet.purchase import can_lead, on_sale
from game.rules.fleet.register import Listing
from game.rules.fleet.room import entry_squares
from game.rules.fleet.scenario import opponent
from game.rules.fleet.suggestion import craft_that_fit, suggested_fleet
from game.rules.fleet.unit import Unit

_HEATS = (20, 10, 5, 3, 2)
"""How many fleets are left in each heat of the trials, with the usual command points or fewer."""
_USUAL_POINTS = 40
_TRIAL_ROUNDS = 5
_PONDEROUS = 0.12
"""The share of its price that such a ship costs in each trial. Real enemies do not wait for it to come up."""


def purchase(view: View, dice: Dice) -> Thinking[BuyFleet]:
    """Fleets drawn by lot fight trials in the sketch, against what the enemy's faction might bring."""
    across = structs.replace(view, side=opponent(view.side))
    size = max(1, view.battle.scenario.command_points_of(view.side) / _USUAL_POINTS) ** 2
    heats = [left for usual in _HEATS if (left := int(usual / size)) > 1]
    fleets = [(0.0, suggested_fleet(view, dice).fleet)]
    while len(fleets) < max(heats, default=0):
        fleets.append((0.0, (yield from _drawn(view, dice, _offered(view)))))
    raiders = [one for one in _offered(across) if is_raider(one)] or _offered(across)
    for left in heats:
        fleets = sorted(fleets, key=lambda entry: -entry[0])[:left]
        rivals = [suggested_fleet(across, dice).fleet, (yield from _drawn(across, dice, raiders))]
        # Begun in rounds 1 and 2, so that each side leads a trial. Which one is by lot, as it matters much.
        if dice.roll(0, 1):
            rivals.reverse()
        for begun, rival in enumerate(rivals, 1):
            for at, (merit, fleet) in enumerate(fleets):
                sketch = yield from sketch_of(_drawn_up(view, {view.side: fleet, across.side: rival}, begun))
                lag = _PONDEROUS * sum(piece.price for piece in sketch.fleet if piece.ponderous)
                fleets[at] = merit - lag + (yield from sketch.play_on(_TRIAL_ROUNDS)), fleet
    return BuyFleet(max(fleets, key=lambda entry: entry[0])[1])


def _offered(view: View) -> list[Listing]:
    return [one for one in on_sale(view) if one.rules.bay or can_lead(view, one)]


def _drawn(view: View, dice: Dice, offered: list[Listing]) -> Thinking[dict[str, int]]:
    """A fleet to a taste drawn by lot: first what can all be in play, and then a reserve."""
    taste = {one.id: dice.roll(1, 10) ** 3 * one.price * one.rules.group for one in offered}
    fleet: Counter[str] = Counter()
    # Capital ships that do not fit in one square cannot act at once, so others come first.
    slots = CAPITAL_SLOTS * ceil(view.battle.scenario.command_points_of(view.side) / _USUAL_POINTS)
    for reserve in (False, True):
        while fitting := [one for one in offered if craft_that_fit(view, fleet, one, reserve)]:
            if not (massed := [one for one in fitting if one.rules.slots <= max(0, slots)]) and not reserve:
                break
            choice = massed or fitting
            lot = dice.roll(1, sum(taste[one.id] for one in choice))
            chosen = next(one for one in choice if (lot := lot - taste[one.id]) <= 0)
            fleet[chosen.id] += craft_that_fit(view, fleet, chosen, reserve)
            slots -= chosen.rules.slots
            yield
    return dict(fleet)


def _drawn_up(view: View, fleets: Mapping[int, dict[str, int]], round_number: int) -> View:
    """An imagined battle between two fleets, each massed on its home row."""
    battle = structs.replace(view.battle, units=[], stage="turn", round=round_number)
    for side, fleet in fleets.items():
        own = structs.replace(view, side=side, battle=structs.replace(battle, basket=fleet))
        battle.units.extend(muster(own, Dice(0)))
        for unit in battle.reserve(side):
            if squares := entry_squares(own, unit):
                unit.station, unit.cell = "board", squares[0]
    return structs.replace(view, battle=battle)


def deployment(view: View) -> Thinking[Deploy]:
    """In one square as far as there is room, so that all act at once."""
    places = list(automatic_deployment(view).places)
    for at, place in enumerate(places):
        yield
        massed = [*places[:at], Place(place.unit, places[0].cell), *places[at + 1 :]]
        if not why_not_deploy(view, Deploy(tuple(massed))):
            places[at] = massed[at]
    return Deploy(tuple(places))


def reinforcement(view: View) -> Enter | None:
    """The unit that makes most of its command points against the enemies in sight, near the flagship."""
    able = [unit for unit in view.battle.reserve(view.side) if entry_squares(view, unit)]
    if not able:
        return None
    tuning, foes = view.register.tuning, force_of(view, opponent(view.side))

    def value(unit: Unit) -> float:
        listing = view.listing(unit)
        losses = sum(menace(tuning, foe, [(listing, 1)]) * craft for foe, craft in foes)
        strength = sqrt(menace(tuning, listing, foes) * listing.price / (1 + losses))
        return strength * unit.craft / listing.command_points

    unit, friends = max(able, key=value), view.battle.on_board(view.side)
    return Enter(
        unit.id,
        min(entry_squares(view, unit), key=lambda at: sum(king_moves(at, one.cell) for one in friends)),
    )


def merging(view: View, units: list[Unit]) -> Dock | None:
    """A battered squadron gives up a turn to merge only if the reserve is waiting for its point."""
    if view.battle.reserve(view.side):
        for unit in units:
            carrier = logistics.rendezvous(view, unit)
            if carrier and carrier.cell == unit.cell:
                return Dock(unit.id, carrier.id)
    return None
