"""Making an AI do without a rule: it is shown a game that lacks it, and plays that as well as it can."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.ai.policy import Policy, Thinking
from game.rules.core.contract import Command, Theatre, View
from game.rules.core.dice import Dice

T = TypeVar("T")


class Ablation(NamedTuple):
    policy: Policy[Any, Any]
    counted: str
    """One of `sim`'s counts, which shows how often the rule comes up with and without."""


def blind(
    rules: Theatre[Any, View, Command, Any], policy: Policy[View, Command], edit: Callable[[View], View]
) -> Policy[View, Command]:
    """Where the real game would refuse its command, it decides with open eyes, and so loses no action."""

    def decide(view: View, dice: Dice) -> Thinking[Command]:
        command = yield from policy(edit(view), dice)
        return (yield from policy(view, dice)) if rules.check(view, command) else command

    return decide


def rewritten(value: Any, change: Callable[[Any], Any]) -> Any:
    """With each struct in it changed, from the inside out. One that becomes None leaves its tuple."""
    if isinstance(value, Struct):
        parts = {name: rewritten(getattr(value, name), change) for name in value.__struct_fields__}
        return change(replace(value, **parts))
    if isinstance(value, dict):
        return {key: rewritten(item, change) for key, item in value.items()}
    if type(value) is tuple:
        pairs = ((item, rewritten(item, change)) for item in value)
        return tuple(new for old, new in pairs if new is not None or old is None)
    return value


def rewriter(change: Callable[[Any], Any]) -> Callable[[T], T]:
    """It gives the same object for the same data, as the AIs' caches go by identity."""
    done: list[tuple[Any, Any]] = []

    def rewrite(data: T) -> T:
        known = next((pair for pair in done if pair[0] is data or pair[0] == data), None)
        if known is None:
            done.append(known := (data, rewritten(data, change)))
        result: T = known[1]
        return result

    return rewrite
