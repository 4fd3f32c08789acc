"""What a gun or a ship does for its price, job by job. Both the AI and the balance benchmark go by it."""

from typing import Literal, NamedTuple, get_args

from game.rules.core.salvo import FACES, cell_threshold, unit_threshold
from game.rules.sea.catalogue import Guns, ShipKind, TroopKind, UnitKind
from game.rules.sea.tuning import WarTuning

Job = Literal["breach", "weaken", "kill", "sink", "repel"]
"""To break walls, wear a garrison down, finish it off, drive ships from a coast, and meet a landing."""
JOBS: tuple[Job, ...] = get_args(Job)

_GUARD, _SHELTER, _HULL = 4, 85, 3
"""The defence of a usual guard and its bonus, and the defence of a usual ship."""
_WALLED, _INVADER = 200, 3
"""The bonus of a usual town with walls, and the defence of a usual soldier in the open."""
_SIEGE_TURNS = 4
_PLACE, _RICH_PLACE = 150, 900
"""What a place in the army and a berth are worth in gold, so that cheap guns are not free to multiply."""


class Mission(NamedTuple):
    job: Job
    march: int
    """Steps from where the gun lands or stands to its target."""
    rich: bool = False
    """The buyer has more gold than places."""


def gun_worth(tuning: WarTuning, kind: TroopKind, mission: Mission) -> float:
    """The hits of a short siege, for each piece of gold."""
    guns = kind.guns
    steps = max(0, mission.march - guns.range)
    if not guns.bombards or (steps and (not kind.speed or mission.job in ("sink", "repel"))):
        return 0
    # A gun fires in the turn in which it arrives, if it has a move left.
    turns = max(0, _SIEGE_TURNS - (steps and steps // kind.speed))
    return turns * _hits(tuning, kind, mission.job) / (kind.price + (_RICH_PLACE if mission.rich else _PLACE))


def ship_worths(tuning: WarTuning, kind: ShipKind) -> dict[str, float]:
    """A fleet has few places, so trade and the duel go by the ship, and the humbler jobs by the gold."""
    guns = kind.guns
    return {
        "scout": kind.speed * kind.sight / kind.price,
        "trade": kind.hold * kind.speed,
        "ferry": kind.berths * kind.speed,
        "escort": kind.power * (1 + guns.supports) / kind.price,
        "duel": kind.power**2 * (kind.durability + kind.armour) * kind.speed,
        "siege": _hits(tuning, kind, "weaken") * guns.range / kind.price,
        "sink": _hits(tuning, kind, "sink") * (1 + kind.enslaves) / kind.price,
    }


def _hits(tuning: WarTuning, kind: UnitKind, job: Job) -> float:
    """In a turn."""
    guns = kind.guns
    return guns.bombards * (kind.speed if kind.blitz else 1) * _salvo(tuning, guns, job)


def _salvo(tuning: WarTuning, guns: Guns, job: Job) -> float:
    if job == "breach":
        return 1 - (cell_threshold(tuning.guard_defence, _WALLED, guns.strength) / FACES) ** guns.rate
    if job == "sink":
        return guns.rate * (1 - unit_threshold(_HULL, 0, guns.strength) / FACES) * (1 + 2 * guns.lethal_sea)
    if job == "repel":
        return guns.rate * (1 - unit_threshold(_INVADER, 0, guns.strength) / FACES)
    hits = guns.rate * (1 - unit_threshold(_GUARD, _SHELTER, guns.strength) / FACES)
    return hits if job == "weaken" or guns.lethal_land else 0
