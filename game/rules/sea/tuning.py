"""The numbers of the chart's rules that live in data."""

from typing import Annotated

from msgspec import Meta

from game.rules.core.entry import Entry

Amount = Annotated[int, Meta(ge=0, le=99_999)]
Positive = Annotated[int, Meta(ge=1, le=99_999)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Steps = Annotated[int, Meta(ge=0, le=32)]
Sight = Annotated[int, Meta(ge=1, le=32)]


class MarketTuning(Entry, frozen=True, kw_only=True):
    export_percent: Positive
    """Of a good's price, in a port that exports it."""
    import_percent: Positive
    variation_percent: Annotated[int, Meta(ge=0, le=50)]
    """How far each port's usual price may stray from that, by lot."""
    spread_percent: Annotated[int, Meta(ge=1, le=90)]
    """How much less a port pays than it asks."""
    step_percent: Percent
    """How far each crate moves the price."""
    drift_percent: Annotated[int, Meta(ge=1, le=100)]
    """How much of that movement is undone each round."""


class PortTuning(Entry, frozen=True, kw_only=True):
    sight: Sight
    citizens: Positive
    """Of a town whose map gives no number."""
    tax: Amount
    """Gold a round from each citizen."""
    hull_repair: Amount
    """Gold for a point of a ship's durability."""
    card_repair: Amount
    card_resale_percent: Percent
    cards_per_colour: Amount
    """How many a port's shop offers. A capital's has one more of each colour."""
    equipment_on_sale: Amount
    most_cards: Annotated[int, Meta(ge=3, le=24)]
    """Aboard one ship."""
    most_ships: Positive
    """A shipyard sells no more to a faction that has so many."""


class FightTuning(Entry, frozen=True, kw_only=True):
    detour: Steps
    """Added to a ship's moves for going round its target."""
    turns_sat_out: Steps
    treasury_percent: Percent
    """Of a beaten faction's gold, taken by the winner."""
    most_ransom: Amount
    purse_percent: Percent
    """Of the gold aboard a beaten monster or neutral ship that lives."""
    cargo_percent: Percent
    consolation: Amount
    """Experience from a duel that was lost or drawn."""
    ranks: tuple[Positive, ...]
    """The experience at which a captain may learn each further skill."""
    reports_kept: Positive


class WildTuning(Entry, frozen=True, kw_only=True):
    respawn_rounds: Positive
    """At a spawn point whose map gives no number."""
    mending: Amount
    """Durability regained each round."""


class GoalTuning(Entry, frozen=True, kw_only=True):
    round_limit: Positive
    gold: Positive
    """The sum to reach on a map that names none."""
    gold_per_point: Positive
    treasury_percent: Percent
    """Of the gold in a treasury, which counts for points."""
    points_per_port: Amount


class TownTuning(Entry, frozen=True, kw_only=True):
    territory: Sight
    """How many steps from a town its land reaches, and its citizens work."""
    centre_food: Amount
    """Added to the town's own cell, which needs no citizen."""
    centre_production: Amount
    river_gold: Amount
    appetite: Amount
    """Food a round for each citizen."""
    food_to_grow: Positive
    food_per_citizen: Amount
    """Added to `food_to_grow`."""
    most_citizens: Positive
    gold_per_production: Positive
    """How much of a price one point of production makes."""
    hurry_percent: Positive
    """Of that rate, for production that is bought."""
    minting: Amount
    """Gold for each point of production in a town with an empty queue."""
    longest_queue: Positive
    golden_age_turns: Positive
    golden_age_percent: Amount
    """Added to production and gold."""


class WarTuning(Entry, frozen=True, kw_only=True):
    most_troops: Positive
    starting_rank: Annotated[int, Meta(ge=0, le=3)]
    healing: Amount
    """Hit points for a turn without attacking, when fortified or in a town."""
    fortified_percent: Amount
    city_citizens: Positive
    """From so many citizens a town adds `city_percent` to a defence."""
    city_percent: Amount
    metropolis_citizens: Positive
    metropolis_percent: Amount
    base_defence: Amount
    """Of citizens, buildings and improvements."""
    guard_defence: Amount
    """Of walls and the coastal fortress."""
    ship_damage: Positive
    """Durability lost to each hit."""
    citizens_percent: Percent
    """How often a salvo into an open town goes to its citizens and not to a building."""
    promotion_percent: Percent
    enslave_percent: Percent
    captive: str
    """The troop that an enslaved one becomes."""
    prize: str
    """The ship that a captured neutral one becomes."""


class DiplomacyTuning(Entry, frozen=True, kw_only=True):
    least_war_rounds: Amount
    """From a declaration until peace can be offered."""
    truce_rounds: Positive
    """For which a peace or a tribute binds."""
    aggressor_percent: Percent
    """Of a faction's taxes, for each war that it has declared."""
    defender_percent: Percent
    """The same for a war that was declared on it, or that a pact brought it into."""
    dishonour: Amount
    """Renown lost by breaking a truce or a pact."""
    gold_per_favour: Positive
    """The gold that outweighs one point against an offer."""
    town_price: Amount
    """What a town counts as in a price, to the side that gets it. To its owner it is twice as dear."""
    near_goal_percent: Percent
    """Of the gold or the capitals, from which the faction in the lead is about to win."""
    clear_lead_percent: Amount
    """The same for a lead on points over the second, after a third of the rounds."""
    strong_feeling: Positive
    """The attitude from which a leader is friendly, or below 0 hostile."""
    at_war: Amount
    """Taken from an attitude."""
    about_to_win: Amount
    """Taken from an attitude."""
    trespass: Amount
    """Taken from an attitude for each soldier on its land in peace."""
    partner: Amount
    """Added to an attitude by a pact."""
    dealing: Amount
    """Added to an attitude by each deal."""
    common_enemy: Amount
    """Added to an attitude."""


class Tuning(Entry, frozen=True, kw_only=True):
    starting_gold: Amount
    starting_flag: str
    market: MarketTuning
    port: PortTuning
    fight: FightTuning
    wild: WildTuning
    goal: GoalTuning
    town: TownTuning
    war: WarTuning
    diplomacy: DiplomacyTuning
