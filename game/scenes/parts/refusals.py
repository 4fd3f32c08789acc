"""Why the rules refuse a command, in the player's words."""

from collections.abc import Mapping

from game.rules.core.refusal import Refusal
from game.words import tr


def worded(why: Refusal, sentences: Mapping[str, str], **parts: str) -> str:
    """The `sentences` are by code. Names among the details are translated, and `parts` replace details."""
    details = {key: tr(value) if isinstance(value, str) else value for key, value in why.details.items()}
    return tr(sentences[why.code], **details | parts)
