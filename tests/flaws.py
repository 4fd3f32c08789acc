"""Spoils one value of a state, as a damaged file might, and reads what the rules say of it."""

from msgspec import Struct
from msgspec.structs import replace


def altered(whole, path, value):
    """A copy with the value at a path such as "battle.units.0.hp". A function is given the old value."""
    if not path:
        return value(whole) if callable(value) else value
    step, _, rest = path.partition(".")
    key = int(step) if step.isdigit() else step
    if isinstance(whole, Struct):
        return replace(whole, **{key: altered(getattr(whole, key), rest, value)})
    if isinstance(whole, dict):
        return whole | {key: altered(whole.get(key), rest, value)}
    return type(whole)([*whole[:key], altered(whole[key], rest, value), *whole[key + 1 :]])


def assert_flaw(theatre, state, changes, words):
    """The first flaw after the changes has these words. With None for words, there is no flaw."""
    assert list(theatre.flaws(state)) == []
    for path, value in changes.items():
        state = altered(state, path, value)
    flaw = next(theatre.flaws(state), None)
    assert flaw is None if words is None else flaw and words in flaw, flaw
