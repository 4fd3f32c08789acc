"""The numbers of fleet battles that data may change. None of them is sealed."""

from itertools import pairwise
from typing import Annotated

from msgspec import Meta, Struct

from game.rules.fleet.classes import WeaponKind

MOST_CREDITS = 20_000
MOST_COMMAND_POINTS = 200
MOST_ROUNDS = 200
MOST_WINNING_PERCENT = 1000
RATINGS = 5

Amount = Annotated[int, Meta(ge=0, le=1_000_000)]
Positive = Annotated[int, Meta(ge=1, le=1_000_000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Agility = Annotated[int, Meta(ge=0, le=90)]


class Entry(Struct, frozen=True, kw_only=True):
    """Something that a data file defines."""


class KindTuning(Entry, frozen=True, kw_only=True):
    accuracy: Amount
    against_shields: Positive = 100
    against_hull: Positive = 100


class Kinds(Entry, frozen=True, kw_only=True):
    ion: KindTuning
    heavy_laser: KindTuning
    laser: KindTuning
    missile: KindTuning
    torpedo: KindTuning

    def __getitem__(self, kind: WeaponKind) -> KindTuning:
        tuning: KindTuning = getattr(self, kind)
        return tuning


class FireTuning(Entry, frozen=True, kw_only=True):
    rolls: Annotated[int, Meta(ge=1, le=20)]
    least_chance: Percent
    most_chance: Percent
    chance_per_square: Percent
    chance_per_projector: Percent
    beyond_range_percent: Percent
    smaller_class_percent: Percent
    larger_than_corvette_percent: Annotated[int, Meta(ge=0, le=1000)]
    crossfire_chance: Percent = 0
    crowding_above: Positive = 3
    crowding_chance: Percent = 0
    shaken_chance: Percent = 0
    splash_percent: Percent = 0


class GoalTuning(Entry, frozen=True, kw_only=True):
    """Each percentage is of the credits, for a map that gives none."""

    winning_percent: Annotated[int, Meta(ge=0, le=MOST_WINNING_PERCENT)] = 100
    relay_percent: Percent = 2
    relay_command_points: Annotated[int, Meta(ge=0, le=MOST_COMMAND_POINTS)] = 1
    station_percent: Percent = 4
    convoy_percent: Percent = 3
    delivery_factor: Annotated[int, Meta(ge=1, le=100)] = 3


class RatingTuning(Entry, frozen=True, kw_only=True):
    """Where each rating begins, and where the last one ends."""

    percent_of_yardstick: tuple[Positive, ...]
    agility: tuple[Agility, ...]

    def __post_init__(self) -> None:
        for steps in (self.percent_of_yardstick, self.agility):
            if len(steps) != RATINGS + 1 or any(low >= high for low, high in pairwise(steps)):
                raise ValueError(f"give each list {RATINGS + 1} rising numbers")


class Tuning(Entry, frozen=True, kw_only=True, cache_hash=True):
    round_limit: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
    credits: Annotated[int, Meta(ge=1, le=MOST_CREDITS)]
    command_points: Annotated[int, Meta(ge=1, le=MOST_COMMAND_POINTS)]
    centre_percent: Percent
    nebula_agility: Percent
    asteroid_hits: Positive
    intercept_chance_per_fighter: Percent
    held_fire_chance: Percent
    gravity_well_chance: Percent = 15
    debris_salvo_percent: Percent = 50
    storm_percent: Percent = 15
    scattered_percent: Annotated[int, Meta(ge=0, le=99)] = 0
    scattered_fire_percent: Annotated[int, Meta(ge=1, le=100)] = 50
    scattered_agility: Percent = 0
    goals: GoalTuning = GoalTuning()
    fire: FireTuning
    kinds: Kinds
    ratings: RatingTuning
