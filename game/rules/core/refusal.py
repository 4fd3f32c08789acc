"""Why a command cannot be carried out."""

from msgspec import Struct


class Refusal(Struct, frozen=True):
    """A code with its parameters. The interface finds the words."""

    code: str
    details: dict[str, int | str] = {}


def refusal(code: str, **details: int | str) -> Refusal:
    return Refusal(code, details)


class Refused(Exception):
    """Raised by `apply` before anything has changed."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
        self.code = refusal.code

    def __str__(self) -> str:
        return ", ".join([self.code, *(f"{name}: {value}" for name, value in self.refusal.details.items())])
