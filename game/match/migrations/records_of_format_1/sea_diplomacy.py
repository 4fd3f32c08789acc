"""What a chart of format 1 gains of leaders and their memory. Its wars count as those it began with."""

from game.match.changes import Json

_LEADER = "governor"
_DEED_KEYS = ("name", "weight", "onlookers", "most", "rounds", "blow")
_DEEDS = {
    "war_declared": ("Declared war on us", -25, 0, 50, 20, 0),
    "treaty_broken": ("Broke a treaty", -60, -30, 120, 30, 0),
    "treaty_renounced": ("Renounced a treaty with us", -10, 0, 30, 10, 0),
    "town_taken": ("Took our towns", -25, 0, 60, 20, 40),
    "port_seized": ("Took free towns by force", 0, -10, 40, 15, 0),
    "shelled": ("Shelled us", -4, 0, 40, 12, 0),
    "killed": ("Killed our people", -4, 0, 40, 12, 6),
    "challenged": ("Attacked our ships", -10, 0, 50, 12, 0),
    "blockaded": ("Blockaded our ports", -5, 0, 30, 10, 3),
    "lane_raided": ("Raided our lanes", -5, 0, 30, 10, 2),
    "privateer_caught": ("Sent privateers against us", -30, 0, 60, 15, 0),
    "demand_made": ("Made demands of us", -10, 0, 30, 12, 0),
    "demand_refused": ("Refused our demands", -30, 0, 45, 10, 0),
    "gift": ("Gave us gifts", 4, 0, 40, 20, 0),
    "pact_honoured": ("Came to our aid", 25, 0, 50, 20, 0),
    "truce_kept": ("Kept a truce with us", 10, 0, 20, 15, 0),
}
_TUNING = {
    "least_war_rounds": 5,
    "truce_rounds": 8,
    "aggressor_percent": 25,
    "defender_percent": 10,
    "dishonour": 20,
    "gold_per_favour": 10,
    "town_price": 800,
    "near_goal_percent": 50,
    "clear_lead_percent": 20,
    "strong_feeling": 40,
    "at_war": 10,
    "about_to_win": 40,
    "trespass": 5,
    "partner": 20,
    "dealing": 8,
    "common_enemy": 20,
}


def with_leaders(catalogue: Json) -> Json:
    """One leader without leanings, so that the computer plays on as it did."""
    leanings = dict.fromkeys(("trade", "raiding", "conquest", "building", "grudge"), 100)
    leader: Json = {"name": "The Governor", "way": "Steward", "about": "", "faction": None} | leanings
    leader |= {"bust": min(catalogue["captains"], default=""), "wants": sorted(catalogue["resources"])}
    return catalogue | {
        "deeds": {act: dict(zip(_DEED_KEYS, row, strict=True)) for act, row in _DEEDS.items()},
        "leaders": {_LEADER: leader},
    }


def with_diplomacy(tuning: Json) -> Json:
    return tuning | {"diplomacy": _TUNING}


def with_a_leader(faction: Json) -> Json:
    return faction | {"leader": _LEADER if faction["side"] else ""}


def with_no_deeds(world: Json) -> Json:
    return world | {"declarations": [], "truces": [], "deeds": []}
