"""The numbers of a contested chart that live in data."""

from typing import Annotated

from msgspec import Meta

from game.rules.core.entry import Entry
from game.rules.sea.tuning import Amount, Percent, Positive, Steps


class FreePortTuning(Entry, frozen=True, kw_only=True):
    garrison: tuple[str, ...]
    """The troops that guard a free town. The first serves the faction that the town joins."""
    joins_at: Positive
    """The standing at which a port joins a faction."""
    lead: Positive
    """By how much that must exceed every other faction's."""
    crate: Amount
    """Standing for each crate of its imports that is sold there."""
    protection: Amount
    """Standing for beating a monster or a pirate near it."""
    protection_steps: Steps
    outrage: Amount
    """Standing lost in every other free port for taking one by force."""
    neglect: Amount
    """Standing lost in a port that has joined, for each round in which it is cut off. At 0 it leaves."""
    recovery: Amount
    """Standing regained there in any other round."""


class LaneTuning(Entry, frozen=True, kw_only=True):
    gold: Amount
    """Added each round to the gold of a port whose lane is open."""
    warship_power: Positive
    """The power that a ship needs to raid, blockade or escort."""
    blockade_steps: Steps
    """How near to a port a ship must lie to blockade it."""
    plunder_percent: Percent
    """Of the gold that a port cannot send, taken by whoever stops it."""


class PrivateerTuning(Entry, frozen=True, kw_only=True):
    kind: str
    """The neutral ship that privateers and outlaws sail."""
    name: str
    """What every privateer is called."""
    price: Positive
    purse: Amount
    rounds: Positive
    """For how long one raids."""
    pirate_percent: Percent
    """The chance in each round that one sets out in nobody's pay."""


class Reward(Entry, frozen=True, kw_only=True):
    gold: Amount
    standing: Amount
    rounds: Positive
    """Until the deadline."""
    weight: Amount
    """How often it is offered, against the other kinds. 0 for never."""


class ContractTuning(Entry, frozen=True, kw_only=True):
    per_faction: Annotated[int, Meta(ge=0, le=4)]
    """How many are open at once for each faction. One is added each round until there are so many."""
    crates: Positive
    """Of a delivery."""
    search_steps: Steps
    """How far a wreck may lie from its mark."""
    delivery: Reward
    escort: Reward
    bounty: Reward
    wreck: Reward


class NewsTuning(Entry, frozen=True, kw_only=True):
    percent: Percent
    """The chance of news in each round."""
    rounds: Positive
    """For how long a glut or a shortage lasts."""
    storm_rounds: Positive
    glut_percent: Positive
    """Of the usual price."""
    shortage_percent: Positive


class ContestTuning(Entry, frozen=True, kw_only=True):
    free_port: FreePortTuning
    lane: LaneTuning
    privateer: PrivateerTuning
    contract: ContractTuning
    news: NewsTuning
