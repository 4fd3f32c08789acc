"""Effects, put into words from their data."""

from collections.abc import Iterable
from typing import assert_never

from game.rules.ground import effects as do
from game.rules.ground.catalogue import Catalogue, Power
from game.words import span, times, tr, tr_later, tr_n

_AROUND = {
    "all": tr_later("to all within {cells}: {effects}"),
    "friends": tr_later("to friends within {cells}: {effects}"),
    "enemies": tr_later("to enemies within {cells}: {effects}"),
}


def reserve(what: str, amount: int | str) -> str:
    """So much of what a unit can be given back."""
    forms = {"hp": tr_later("{n} HP"), "stamina": tr_later("{n} stamina"), "mana": tr_later("{n} mana")}
    return tr(forms[what], n=amount)


def costs_of(power: Power) -> list[str]:
    costs = {"stamina": power.stamina, "mana": power.mana}
    return [reserve(what, amount) for what, amount in costs.items() if amount]


def cells(number: int) -> str:
    return tr_n("{n} cell", "{n} cells", number)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def condition_name(catalogue: Catalogue, name: str) -> str:
    return tr(catalogue.conditions[name].name)


def effects_of(catalogue: Catalogue, effects: Iterable[do.Effect]) -> str:
    """As a spell or a weapon has them."""
    return listed(_in_spell(catalogue, one) for one in effects)


def listed(parts: Iterable[str]) -> str:
    """A burst has a list of its own, which must be seen to end."""
    parts = list(parts)
    return ("; " if any(":" in part for part in parts) else ", ").join(parts)


def _in_spell(catalogue: Catalogue, one: do.Effect) -> str:
    text = effect(catalogue, one)
    if one.on != "self":
        return text
    if isinstance(one, do.Push | do.Pull):
        return on_itself(one)
    if isinstance(one, do.Surge):
        return tr("around the user, {effect}", effect=text)
    return tr("{effect} (on the user)", effect=text)


def on_itself(one: do.Push | do.Pull) -> str:
    if isinstance(one, do.Push):
        return tr("springs back {cells}", cells=cells(one.cells))
    return tr("closes in by {cells}", cells=cells(one.cells))


def effect(catalogue: Catalogue, one: do.Effect) -> str:
    """Without saying on whom."""
    if isinstance(one, do.OnUnits):
        return _on_units(catalogue, one)
    if isinstance(one, do.OnGround):
        return _on_ground(catalogue, one)
    match one:
        case do.Damage():
            return tr("{damage} damage", damage=span(one.amount.least, one.amount.most))
        case do.Push():
            return tr_n("pushes {n} cell", "pushes {n} cells", one.cells)
        case do.Pull():
            return tr_n("pulls {n} cell", "pulls {n} cells", one.cells)
        case do.Leap():
            return tr("leaps to the target")
        case do.Swap():
            return tr("changes places with the target")
        case do.Summon():
            kind = times(tr(catalogue.kind(one.kind).name), one.count)
            return tr("summons {kind}, up to {most} at a time", kind=kind, most=one.most)
        case do.Surge():
            return tr(_AROUND[one.who], cells=cells(one.radius), effects=effects_of(catalogue, one.effects))
        case _:
            assert_never(one)


def _on_units(catalogue: Catalogue, one: do.OnUnits) -> str:
    match one:
        case do.Restore():
            amount = "+" + reserve(one.what, span(one.amount.least, one.amount.most))
            return tr("{gain} to the user", gain=amount) if one.user else amount
        case do.Sap():
            return "−" + reserve(one.what, span(one.amount.least, one.amount.most))
        case do.Afflict():
            condition = condition_name(catalogue, one.condition)
            if one.rounds == do.FOR_GOOD:
                return tr("{condition} for good", condition=condition)
            return tr_n(
                "{condition} for {n} round", "{condition} for {n} rounds", one.rounds, condition=condition
            )
        case do.Cure():
            return tr("ends {condition}", condition=condition_name(catalogue, one.condition))
        case do.ActAgain():
            return tr("an action back")
        case do.StandGuard():
            return tr("stands guard")
        case _:
            assert_never(one)


def _on_ground(catalogue: Catalogue, one: do.OnGround) -> str:
    match one:
        case do.Shatter():
            return tr("{damage} more to obstacles", damage=one.amount)
        case do.Crater():
            return tr("lowers the ground")
        case do.Ignite():
            return tr("starts fires")
        case do.Freeze():
            return tr("freezes water")
        case do.Flood():
            return tr("leaves {terrain}", terrain=tr(catalogue.terrains[one.terrain].name))
        case _:
            assert_never(one)
