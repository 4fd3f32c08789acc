"""What one faction has done to another."""

from typing import Literal, get_args

from msgspec import Struct

Act = Literal[
    "war_declared",
    "treaty_broken",
    "treaty_renounced",
    "town_taken",
    "port_seized",
    "shelled",
    "killed",
    "challenged",
    "blockaded",
    "lane_raided",
    "privateer_caught",
    "demand_made",
    "demand_refused",
    "gift",
    "pact_honoured",
    "truce_kept",
]
ACTS: tuple[Act, ...] = get_args(Act)


class Deed(Struct, frozen=True):
    act: Act
    by: int
    to: int
    """The wild side stands for a free port."""
    round: int
    count: int = 1
    """How often it was done in that round."""
