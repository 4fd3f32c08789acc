"""A chart of format 1 is not contested, so the numbers that it gains for that are never used."""

from game.match.changes import Json

_REWARD = {"gold": 0, "standing": 0, "rounds": 1, "weight": 0}
_FREE_PORT = ("joins_at", "lead", "crate", "protection", "protection_steps", "outrage", "neglect", "recovery")

UNCONTESTED_CATALOGUE: Json = {
    "contest": {
        "free_port": {"garrison": []} | dict.fromkeys(_FREE_PORT, 1),
        "lane": {"gold": 0, "warship_power": 1, "blockade_steps": 0, "plunder_percent": 0},
        "privateer": {"kind": "", "name": "", "price": 1, "purse": 0, "rounds": 1, "pirate_percent": 0},
        "contract": {"per_faction": 0, "crates": 1, "search_steps": 0}
        | dict.fromkeys(("delivery", "escort", "bounty", "wreck"), _REWARD),
        "news": {"percent": 0, "rounds": 1, "storm_rounds": 1, "glut_percent": 100, "shortage_percent": 100},
    }
}
UNCONTESTED_TOWN: Json = {"standing": {}, "lane": [], "cut": None, "storm": False}
UNCONTESTED_WORLD: Json = {"contracts": [], "news": []}
