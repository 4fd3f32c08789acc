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
    finds: tuple[str, ...] = ()
    """Gear from side goals. Bombs and items are carried until they are used."""
    purse: int = 0
    """Gold from side goals, in a run of quick battles."""
    bought_levels: int = 0
    """Those that it was hired with, for points."""
