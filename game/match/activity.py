"""How often each side gave each kind of command, and had each kind of event."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct

from game.match.record import Step
from game.match.spec import TheatreSpec
from game.rules.core.contract import Command, Event, State

Activity = Mapping[int, Counter[str]]

_DETAILS = ("cause", "drain", "occasion", "power", "by")
"""Fields that tell kinds apart within a type, as a fall from a blow."""
_WRAPPED = ("command", "event")


def activity_of(
    spec: TheatreSpec[State, Any, Command, Event], state: State, steps: Iterable[Step[Command, Event]]
) -> Activity:
    """Of a finished game. An event counts once, for the side that it is about."""
    counts: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for step in steps:
        counts[step.side].update(_names(step.command))
        for side, events in step.events.items():
            for event in events:
                if spec.subject(state, step.side, event) == side:
                    counts[side].update(_names(event))
    return {side: counts[side] for side in spec.rules.sides(state)}


def means(counts: Sequence[Counter[str]], names: Iterable[str]) -> dict[str, float]:
    """Of each name, over so many sides' games."""
    total = sum(counts, Counter[str]())
    return {name: round(total[name] / len(counts), 3) for name in sorted(names)} if counts else {}


def _names(record: Any) -> Iterator[str]:
    """`Hurt` and `Hurt.fall`; in a campaign, `OnField.Move`."""
    tag = record.__struct_config__.tag
    if record.__struct_fields__ in [(name,) for name in _WRAPPED]:
        inner: Struct = getattr(record, record.__struct_fields__[0])
        yield from (f"{tag}.{name}" for name in _names(inner))
        return
    yield tag
    for field in _DETAILS:
        if isinstance(detail := getattr(record, field, ""), str) and detail:
            yield f"{tag}.{detail}"
