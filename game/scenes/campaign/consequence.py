"""One thing that will come, or has come, of an effect."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Tone = Literal["good", "bad", "plain"]


class Consequence(NamedTuple):
    words: str
    tone: Tone = "plain"
    mark: str = ""
    """The name of its small picture. With an `id` it is a kind of thing, such as "relic"."""
    id: str = ""
    within: "tuple[Consequence, ...]" = ()
    """What its words lead up to: the outcomes of a lot, say."""
    about: tuple[str, ...] = ()
    """What the thing that it names does."""
    drawbacks: tuple[str, ...] = ()
    """Those lines of `about` that tell only of harm."""
    bearer: str = ""
    """A hero's name, which may have a face of its own."""

    def __str__(self) -> str:
        return f"{self.words}: {phrase(self.within)}" if self.within else self.words


def phrase(consequences: Iterable[Consequence]) -> str:
    """As part of a sentence, in which only the names of things keep their capitals."""
    parts = [(one.id, str(one)) for one in consequences]
    words = [part if named else part[:1].lower() + part[1:] for named, part in parts]
    return ("; " if any("," in one or ":" in one for one in words) else ", ").join(words)
