"""From format 1, which left out whatever had its default, and packed a campaign's story and charts."""

from base64 import b64decode
from hashlib import sha256

import msgspec
from msgspec import Raw, Struct

from game.match.changes import Json
from game.match.migrations.conversion import Converter, converted
from game.match.migrations.records_of_format_1 import campaign, duel, fleet, ground, sea
from game.match.migrations.sections import Sections
from game.match.packing import Allowance, inflated

CONVERTERS: dict[str, Converter] = (
    campaign.CONVERTERS | duel.CONVERTERS | fleet.CONVERTERS | ground.CONVERTERS | sea.CONVERTERS
)
"""By the names in `assets/formats/save-1.json`, for each record that format 2 writes otherwise."""


class _Game(Struct, forbid_unknown_fields=True):
    theatre: str
    billing: dict[str, str]
    seed: int
    seats: dict[str, str]
    state: Raw
    steps: list[Raw]


def sections_of_format_1(fields: dict[str, Raw]) -> Sections:
    game = msgspec.json.decode(fields.get("game", b"null"), type=_Game)
    outer = {key: msgspec.json.decode(text) for key, text in fields.items() if key != "game"}
    thumbnail = outer.pop("thumbnail", "")
    # A file did not say which game it was of, or how it was related to others: each is a branch of its own.
    identity = _token(game.theatre, game.billing, game.seed, game.seats)
    header = {"name": ""} | outer | game.billing
    header |= {"rules": 1, "theatre": game.theatre, "seed": game.seed, "seats": game.seats}
    header["lineage"] = {"game": identity, "branch": _token(identity, outer.get("written")), "forks": {}}
    header |= {"mods": [], "settings": {}, "series": {"wins": {}, "draws": 0}}
    header["steps"] = len(game.steps)
    header |= {"place": "", "round": 0, "due": None, "outcome": None}  # the state tells these
    return Sections(header, thumbnail, bytes(game.state), [bytes(step) for step in game.steps])


def header_of_format_1(start: bytes) -> Json:
    """From a file's first bytes, and so without its steps."""
    text = start[: start.index(b',"state":')] + b',"state":null,"steps":[]}}'
    return sections_of_format_1(msgspec.json.decode(text, type=dict[str, Raw])).header


def to_format_2(sections: Sections, allowance: Allowance) -> Sections:
    if sections.header["theatre"] == "campaign":
        state = msgspec.json.decode(sections.state)
        state["progress"]["story"] = _unpacked(state["progress"].pop("pack"), allowance)
        state["charts"] = _unpacked(state["charts"], allowance)
        sections = sections._replace(state=msgspec.json.encode(state))
    return converted(sections, CONVERTERS)


def _unpacked(pack: str, allowance: Allowance) -> Raw:
    return Raw(inflated(b64decode(pack), allowance)[0])


def _token(*facts: Json) -> str:
    return sha256(msgspec.json.encode(facts)).hexdigest()[:12]
