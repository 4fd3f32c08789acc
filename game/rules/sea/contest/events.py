"""What happens on a contested chart. `rules.sea.events.Event` includes these."""

from typing import Literal

from msgspec import Struct

from game.rules.sea.contest.records import Contract, Cut, News
from game.rules.sea.sailing.ship import Ship

Cause = Literal["trade", "contract", "protection", "force", "neglect"]


class _Event(Struct, frozen=True, tag_field="type"):
    pass


class StandingChanged(_Event, frozen=True, tag="StandingChanged"):
    """The side's own, in a free port or in one that has joined it."""

    town: int
    change: int
    cause: Cause


class PortJoined(_Event, frozen=True, tag="PortJoined"):
    """Told to all who know the port."""

    town: int
    side: int


class PortLeft(_Event, frozen=True, tag="PortLeft"):
    """It was cut off for too long, and is free again. The troops in it have deserted."""

    town: int
    side: int


class ContractOffered(_Event, frozen=True, tag="ContractOffered"):
    contract: Contract


class ContractAdvanced(_Event, frozen=True, tag="ContractAdvanced"):
    """The side has delivered some crates, sighted the wreck, or taken or lost the convoy."""

    contract: Contract


class ContractFulfilled(_Event, frozen=True, tag="ContractFulfilled"):
    contract: Contract
    side: int
    gold: int


class ContractLapsed(_Event, frozen=True, tag="ContractLapsed"):
    contract: Contract


class RaidBegan(_Event, frozen=True, tag="RaidBegan"):
    ship: int


class PortCutOff(_Event, frozen=True, tag="PortCutOff"):
    """Told to its owner in each round that it lasts."""

    town: int
    cut: Cut
    gold: int
    """What the port would have paid."""


class PortRelieved(_Event, frozen=True, tag="PortRelieved"):
    town: int


class Plundered(_Event, frozen=True, tag="Plundered"):
    """Told to the side that a raider or a privateer has earned gold for."""

    victim: int
    gold: int


class Commissioned(_Event, frozen=True, tag="Commissioned"):
    """Told to the patron alone."""

    against: int
    gold: int


class PrivateerCaught(_Event, frozen=True, tag="PrivateerCaught"):
    """Its papers are read out to all."""

    captor: int
    prey: int
    patron: int | None
    """None for a pirate in nobody's pay."""


class CommissionEnded(_Event, frozen=True, tag="CommissionEnded"):
    """Told to the patron of a privateer that was not caught."""

    against: int


class Departed(_Event, frozen=True, tag="Departed"):
    """A privateer or an outlaw has left the chart."""

    ship: Ship


class NewsCame(_Event, frozen=True, tag="NewsCame"):
    news: News


ContestEvent = (
    StandingChanged
    | PortJoined
    | PortLeft
    | ContractOffered
    | ContractAdvanced
    | ContractFulfilled
    | ContractLapsed
    | RaidBegan
    | PortCutOff
    | PortRelieved
    | Plundered
    | Commissioned
    | PrivateerCaught
    | CommissionEnded
    | Departed
    | NewsCame
)
