"""What outlasts a battle."""

from msgspec import Struct


class Character(Struct, frozen=True, cache_hash=True):
    kind: str
    name: str
    weapon: str
    armour: str
    level: int = 1
    experience: int = 0
    perks: tuple[str, ...] = ()
    trinket: str = ""
