"""A duel's records. A released duel plays on without tricks, orders or habits, so every round scores 1."""

from game.match.migrations.conversion import Converter

_NO_GAIN = dict.fromkeys(("level", "points", "damage", "recoil", "block", "next_level", "lead"), 0)
_PLAIN = {"order": False, "face_down": False}
_UNTAUGHT = {"order": None, "habit": None}
_UNKNOWN: dict[str, object] = {"wilful": False, "shown": [], "flown": None, "ambushes": False}

CONVERTERS: dict[str, Converter] = {
    "Card": lambda card: card | {"tricks": []},
    "CardKind": lambda kind: kind | {"tricks": []},
    "CardPlayed": lambda event: event | _PLAIN,
    "Combatant": lambda combatant: combatant | _UNTAUGHT | _UNKNOWN,
    "Duel": lambda duel: duel | {"led_order": False, "led_face_down": False},
    "PlayCard": lambda command: command | _PLAIN,
    "Rival": lambda rival: rival | _UNTAUGHT,
    "Stakes": lambda stakes: stakes | {"face_down_won": 2, "face_down_lost": 3},
    "duel.bout.Round": lambda one: (
        one | {"backlash": 0, "worth": 1, "face_down": False, "orders": [False] * 2, "gains": [_NO_GAIN] * 2}
    ),
    "duel.catalogue.Catalogue": lambda catalogue: catalogue | {"orders": {}, "habits": {}},
}
