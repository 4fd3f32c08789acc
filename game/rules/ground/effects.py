"""The vocabulary from which spells, bombs, items and weapons' tricks are built."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Amount = Annotated[int, Meta(ge=0, le=9999)]
Cells = Annotated[int, Meta(ge=0, le=16)]
Rounds = Annotated[int, Meta(ge=1, le=99)]

Reserve = Literal["hp", "stamina", "mana"]


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    """Something that a data file spells out."""


class Span(Entry, frozen=True, array_like=True):
    least: Amount
    most: Amount

    def __post_init__(self) -> None:
        if self.least > self.most:
            raise ValueError(f"the range [{self.least}, {self.most}] must give the smaller number first")


class _Effect(Entry, frozen=True, tag_field="do"):
    pass


class Damage(_Effect, frozen=True, tag="damage"):
    """Hurts units, less their armour, and wears down obstacles."""

    amount: Span


class Shatter(_Effect, frozen=True, tag="shatter"):
    """Further damage to obstacles alone."""

    amount: Amount


class Restore(_Effect, frozen=True, tag="restore"):
    amount: Span
    what: Reserve = "hp"
    user: bool = False
    """Goes to whoever used it, instead of the target."""


class Afflict(_Effect, frozen=True, tag="afflict"):
    condition: str
    rounds: Rounds


class Cure(_Effect, frozen=True, tag="cure"):
    condition: str


class Push(_Effect, frozen=True, tag="push"):
    """Away from the middle of the area; whoever is in the middle, away from the user."""

    cells: Cells


class Pull(_Effect, frozen=True, tag="pull"):
    """Towards the user."""

    cells: Cells


class Crater(_Effect, frozen=True, tag="crater"):
    """Lowers the ground by a level, this far from the middle."""

    radius: Cells = 0


class Ignite(_Effect, frozen=True, tag="ignite"):
    pass


class Freeze(_Effect, frozen=True, tag="freeze"):
    """Ices water over and puts out fires."""


Effect = Damage | Shatter | Restore | Afflict | Cure | Push | Pull | Crater | Ignite | Freeze
