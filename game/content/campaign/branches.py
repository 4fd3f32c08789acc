"""Finds the variables that are never set, and the branches of a story that can never be taken."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.content.campaign.names import Report, parts_of
from game.reading.values import quoted, suggestion
from game.rules.campaign import cues
from game.rules.campaign.conditions import Condition, Conditional, Ranged, Variable
from game.rules.campaign.script import Script

_FAR = 10**8
"""Beyond any bound that a file can give."""
_NEVER = "this can never be reached"

Precedes = Callable[[str, str], bool]
"""Whether what is written under one key can happen before what is under another is tested."""


class _Gate(NamedTuple):
    key: str
    conditions: tuple[Condition, ...]
    is_branch: bool
    """An `if`, which may also have an `else`."""


class _Change(NamedTuple):
    key: str
    effect: cues.SetVariable | cues.AddToVariable


def check_branches(script: Script, precedes: Precedes, report: Report) -> None:
    parts = list(parts_of(script))
    changes = [
        _Change(key, one) for key, one in parts if isinstance(one, cues.SetVariable | cues.AddToVariable)
    ]
    written = {change.effect.name for change in changes}
    unset = [
        (f"{key}.name", one.name)
        for key, one in parts
        if isinstance(one, Variable) and one.name not in written
    ]
    unset += [(f"variables.{name}", name) for name in script.variables if name not in written]
    for key, name in unset:
        cure = suggestion(name, written) if written else 'give it a value with do = "set"'
        report(key, f"the variable {quoted(name)} is never set; {cure}")
    if unset:  # all else would be echoes
        return
    gates = [
        _Gate(key, one.conditions, isinstance(one, cues.Branch))
        for key, one in parts
        if isinstance(one, Conditional | cues.Branch) and one.conditions
    ]
    closed: dict[str, str] = {}
    while more := dict(
        _closed(gates, [one for one in changes if not _is_under(one.key, closed)], closed, precedes)
    ):
        closed |= more
    present = {key.rpartition("[")[0] for key, _ in parts} | {key for key, _ in parts}
    for key, why in closed.items():
        if key in present and not _is_under(key, [one for one in closed if one != key]):
            report(key, f"{_NEVER}: {why}")
    _check_endings(script, report)


def _closed(
    gates: list[_Gate], changes: list[_Change], known: dict[str, str], precedes: Precedes
) -> Iterator[tuple[str, str]]:
    for gate in gates:
        earlier = [one for one in changes if precedes(one.key, gate.key)]
        # What it would set itself cannot have opened it.
        own = f"{gate.key}.then" if gate.is_branch else gate.key
        why = _impossibility(gate.conditions, [one for one in earlier if not _is_under(one.key, [own])])
        if why and own not in known:
            yield own, why
        if gate.is_branch and f"{gate.key}.else" not in known and _is_certain(gate.conditions, earlier):
            yield f"{gate.key}.else", "its conditions always hold; change them, or remove else"


def _impossibility(conditions: Sequence[Condition], changes: list[_Change]) -> str:
    by_subject: dict[object, list[Ranged]] = defaultdict(list)
    for one in conditions:
        if isinstance(one, Ranged):
            by_subject[type(one), one.name if isinstance(one, Variable) else one.of].append(one)
        elif replace(one, negated=not one.negated) in conditions:
            return "it asks for a thing and for its opposite; remove one"
    for tests in by_subject.values():
        first = tests[0]
        if not any(_all_hold(tests, value) for value in _telling_values(tests)):
            return "its conditions contradict each other; remove one"
        if isinstance(first, Variable) and not any(
            _all_hold(tests, one) for one in _values(tests, first, changes)
        ):
            return f"by then {quoted(first.name)} never has such a value; set it earlier, or ask for another"
    return ""


def _is_certain(conditions: Sequence[Condition], changes: list[_Change]) -> bool:
    return all(
        isinstance(one, Variable) and all(_all_hold([one], value) for value in _values([one], one, changes))
        for one in conditions
    )


def _values(tests: Sequence[Ranged], variable: Variable, changes: list[_Change]) -> set[int]:
    """Those that it may have. Adding may be done any number of times, so it opens a whole direction."""
    own = [one.effect for one in changes if one.effect.name == variable.name]
    values = {0, *(one.to for one in own if isinstance(one, cues.SetVariable))}
    steps = [one.by for one in own if isinstance(one, cues.AddToVariable)]
    least = -_FAR if any(by < 0 for by in steps) else min(values)
    most = _FAR if any(by > 0 for by in steps) else max(values)
    return values | {one for one in _telling_values(tests) if steps and least <= one <= most}


def _telling_values(tests: Sequence[Ranged]) -> set[int]:
    """One from each stretch between their bounds."""
    bounds = {1, *(bound for one in tests for bound in (one.least, one.most) if bound is not None)}
    return {bound + step for bound in bounds for step in (-1, 0, 1)}


def _all_hold(tests: Sequence[Ranged], value: int) -> bool:
    return all(one.admits(value) != one.negated for one in tests)


def _is_under(key: str, others: Sequence[str] | dict[str, str]) -> bool:
    return any(key == one or key.startswith((f"{one}.", f"{one}[")) for one in others)


def _check_endings(script: Script, report: Report) -> None:
    endings = list(script.endings.items())
    for number, (name, ending) in enumerate(endings):
        earlier = (other for other, one in endings[:number] if set(one.conditions) <= set(ending.conditions))
        if shadow := next(earlier, None):
            report(
                f"endings.{name}",
                f"{_NEVER}: {quoted(shadow)} comes first and asks no more; move this before it",
            )
