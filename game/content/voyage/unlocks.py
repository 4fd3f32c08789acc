"""What each of a campaign's feats opens."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from game.content.campaign.names import parts_of
from game.rules.campaign.conditions import Conditional, HasFeat
from game.rules.campaign.cues import Answer
from game.rules.campaign.script import Script
from game.rules.campaign.voyage import Captain, Happening, Relic

Kind = Literal["tier", "captain", "answer", "relic", "event"]


class Unlock(NamedTuple):
    kind: Kind
    name: str
    feats: frozenset[str]
    """It takes them all."""


def feats_asked_by(part: Conditional) -> list[str]:
    return [one.feat for one in part.conditions if isinstance(one, HasFeat) and not one.negated]


def unlocks_of(script: Script) -> list[Unlock]:
    found = [
        Unlock("tier", one.name or name, frozenset([one.feat]))
        for name, one in script.difficulties.items()
        if one.feat
    ]
    for _, part in parts_of(script):
        if isinstance(part, Captain | Answer | Relic | Happening) and (feats := feats_asked_by(part)):
            found.append(Unlock(*_called(part), frozenset(feats)))
    return list(dict.fromkeys(found))


def newly_open(unlocks: list[Unlock], before: Collection[str], earned: Collection[str]) -> list[Unlock]:
    return [one for one in unlocks if one.feats <= {*before, *earned} and not one.feats <= set(before)]


def _called(part: Captain | Answer | Relic | Happening) -> tuple[Kind, str]:
    if isinstance(part, Answer):
        return "answer", part.text
    if isinstance(part, Happening):
        return "event", part.title
    return "captain" if isinstance(part, Captain) else "relic", part.name
