"""One thing that will come, or has come, of an effect."""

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

    def __str__(self) -> str:
        return f"{self.words}: {', '.join(map(str, self.within))}" if self.within else self.words
