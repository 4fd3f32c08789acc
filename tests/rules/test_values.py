"""Copies of a state are shallow, so all but its own changing parts must be frozen."""

from importlib import import_module
from pkgutil import walk_packages

from msgspec import Struct, inspect

from game import rules
from game.rules.sea.unit import BaseUnit


def changing_parts(kind):
    """The structs that can be reached from a type without passing a tuple or anything else that is frozen."""
    match kind:
        case inspect.StructType(cls=struct) if not struct.__struct_config__.frozen:
            return {struct}.union(*(changing_parts(field.type) for field in kind.fields))
        case inspect.UnionType():
            return set().union(*map(changing_parts, kind.types))
        case inspect.ListType(item_type=part) | inspect.DictType(value_type=part):
            return changing_parts(part)
    return set()


def test_only_the_parts_of_a_state_can_be_changed_in_place():
    modules = [import_module(one.name) for one in walk_packages(rules.__path__, "game.rules.")]
    classes = {one for module in modules for one in vars(module).values() if isinstance(one, type)}
    changeable = {
        one for one in classes - {Struct} if issubclass(one, Struct) and not one.__struct_config__.frozen
    }
    states = [module.State for module in modules if module.__name__.endswith(".theatre")]
    parts = set().union(*(changing_parts(inspect.type_info(state)) for state in states))
    assert changeable == parts | {BaseUnit}  # the base of ships and troops
