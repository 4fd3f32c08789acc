"""The numbers of the ground rules that live in data."""

from typing import Annotated, Literal

from msgspec import Meta

from game.rules.core.entry import Entry
from game.rules.ground.effects import Amount, Cells, Effect, Rounds

Positive = Annotated[int, Meta(ge=1, le=9999)]
Drain = Literal["attack", "climb", "wade", "march", "surrounded", "uphill", "hit", "fall", "flee"]


class Blast(Entry, frozen=True, kw_only=True):
    """Effects on an area."""

    radius: Cells = 0
    effects: tuple[Effect, ...]
    burst: str = "explosion"
    """The picture of it."""


class HitTuning(Entry, frozen=True):
    critical_chance: Amount
    critical_damage_percent: Positive
    cover: Amount
    opening: Amount = 0
    """Added to the bonus against someone who is exhausted."""


class HeightTuning(Entry, frozen=True):
    bonus_per_level: Amount
    damage_percent_per_level: Annotated[int, Meta(ge=0, le=25)]
    most_levels: Annotated[int, Meta(ge=0, le=4)]
    levels_per_range: Positive
    safe_drop: Amount
    fall_damage_per_level: Amount
    slam_damage: Amount
    blast_levels: Amount
    safe_fall: Amount = 2
    """How many levels one can be pushed down, or sink with the ground, unhurt."""


class StaminaTuning(Entry, frozen=True):
    attack: Amount
    climb: Amount
    wade: Amount
    march: Amount
    surrounded: Amount
    uphill: Amount
    hit: Amount
    flee: Amount
    medium_armour_percent: Positive
    heavy_armour_percent: Positive
    fall: Amount = 0
    """For each level of a fall that hurts."""


class MoraleTuning(Entry, frozen=True):
    losses_percent: Annotated[int, Meta(ge=0, le=100)] = 0
    """How much of a garrison must be dead, gone or exhausted for it to break. At 0 it never does."""
    heartening_odds: Amount = 2
    """It holds all the same while it has more than so many fresh fighters to each of the enemy's."""


class FieldTuning(Entry, frozen=True):
    fire_rounds: Rounds
    fire_damage: Amount
    fire_condition: str
    fire_condition_rounds: Rounds
    frost_rounds: Rounds
    blasted_terrain: str
    flood_terrain: str


class SalvoTuning(Entry, frozen=True):
    base: Amount
    strength: Positive
    shells: Annotated[int, Meta(ge=1, le=16)]
    blast: Blast


class GrowthTuning(Entry, frozen=True):
    experience_per_point: Amount
    victory_experience: Amount
    experience_per_level: Positive
    top_level: Positive
    healing_percent: Amount = 0
    """Experience for what is restored to a friend, in percent of it."""
    support_experience: Amount = 0
    """For giving a friend a condition, or ending one."""
    gold_per_point: Positive = 40
    level_price_percent: Positive = 200


class Tuning(Entry, frozen=True):
    round_limit: Positive
    hold_rounds: Rounds
    survive_rounds: Rounds
    party_points: Positive
    hit: HitTuning
    height: HeightTuning
    stamina: StaminaTuning
    field: FieldTuning
    salvo: SalvoTuning
    growth: GrowthTuning
    morale: MoraleTuning = MoraleTuning()
