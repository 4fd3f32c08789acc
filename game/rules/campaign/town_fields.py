"""Which of its land's stock fields a town is fought for on, as it stands on the day."""

TOWN_CITIZENS = 4
"""With fewer it is a village."""
_SIZES = ("village", "town", "capital")
FIELDS = (*_SIZES, *(f"walled-{size}" for size in _SIZES))


def field_of(citizens: int, *, capital: bool, walled: bool) -> int:
    """Its place among `FIELDS`."""
    size = "capital" if capital else "town" if citizens >= TOWN_CITIZENS else "village"
    return FIELDS.index(f"walled-{size}" if walled else size)
