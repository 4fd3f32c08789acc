"""A trait's sentence, written from its data."""

from collections import Counter

from game.rules.ground import effects as do
from game.rules.ground.catalogue import Carrier, Catalogue, ConditionKind, Perk, Trinket
from game.rules.ground.traits import vocabulary as words
from game.rules.ground.traits.index import traits_of
from game.scenes.ground.effect_wording import (
    capital,
    cells,
    condition_name,
    costs_of,
    effect,
    listed,
    on_itself,
    reserve,
)
from game.words import signed, times, tr, tr_later, tr_n

MOMENTS = {
    "attacking": tr_later("when attacking"),
    "defending": tr_later("when attacked"),
    "hit": tr_later("on hitting"),
    "critical": tr_later("on a critical hit"),
    "miss": tr_later("on missing"),
    "struck": tr_later("on being hit"),
    "dodged": tr_later("on being missed"),
    "kill": tr_later("on a kill"),
    "friend_falls": tr_later("when a friend falls"),
    "wounded": tr_later("on being wounded"),
    "death": tr_later("on dying"),
    "moved": tr_later("after a move"),
    "shoved": tr_later("on being pushed or pulled"),
    "cast": tr_later("after casting"),
    "turn_start": tr_later("as its turn begins"),
    "turn_end": tr_later("as its turn ends"),
}
_OTHERS = dict.fromkeys(("defending", "struck", "dodged"), tr_later("the attacker"))
_OTHERS |= dict.fromkeys(("kill", "friend_falls"), tr_later("the fallen"))
_TERMS = {
    "bonus": tr_later("{by} bonus"),
    "dodge": tr_later("{by} dodge"),
    "damage": tr_later("{by} damage"),
    "armour": tr_later("{by} armour"),
    "range": tr_later("{by} weapon range"),
    "speed": tr_later("{by} speed"),
    "stamina": tr_later("{by} to stamina costs"),
}
_COSTS = {
    "attack": tr_later("{by} to the stamina cost of attacking"),
    "climb": tr_later("{by} to the stamina cost of climbing"),
    "wade": tr_later("{by} to the stamina cost of wading"),
    "march": tr_later("{by} to the stamina cost of marching on"),
    "surrounded": tr_later("{by} to the stamina cost of being surrounded"),
    "uphill": tr_later("{by} to the stamina cost of defending uphill"),
    "hit": tr_later("{by} to the stamina cost of being hit"),
    "fall": tr_later("{by} to the stamina cost of a fall"),
    "flee": tr_later("{by} to the stamina cost of fleeing"),
}
_STATES = {
    "flying": tr_later("flies"),
    "rooted": tr_later("cannot move or flee"),
    "steadfast": tr_later("cannot be pushed or pulled"),
    "slippery": tr_later("walks past enemies without stopping"),
}
_LIMITS = {"turn": tr_later("{sentence} Once a turn."), "battle": tr_later("{sentence} Once a battle.")}
_AURAS = {
    "friends": tr_later("For friends within {cells}. {sentence}"),
    "enemies": tr_later("For enemies within {cells}. {sentence}"),
}
# Each as it is, and negated.
_TESTS: dict[type, tuple[str, str]] = {
    words.Above: (tr_later("{who} stands higher"), tr_later("{who} stands no higher")),
    words.Within: (tr_later("{whom} is within {cells}"), tr_later("{whom} is beyond {cells}")),
    words.Melee: (tr_later("in melee"), tr_later("at range")),
    words.Spell: (tr_later("by a spell"), tr_later("by a weapon")),
    words.Flanked: (tr_later("{who} is flanked"), tr_later("{who} is not flanked")),
    words.Exhausted: (tr_later("{who} is exhausted"), tr_later("{who} is not exhausted")),
    words.Moved: (tr_later("{who} has moved"), tr_later("{who} has not moved")),
    words.Guarding: (tr_later("{who} is on guard"), tr_later("{who} is not on guard")),
    words.Wounded: (tr_later("{who} has {percent}% HP or less"), tr_later("{who} has over {percent}% HP")),
    words.Near: (
        tr_later("{who} has {others} within {cells}"),
        tr_later("{who} lacks {others} within {cells}"),
    ),
    words.Standing: (tr_later("{who} stands in {terrains}"), tr_later("{who} does not stand in {terrains}")),
    words.Under: (tr_later("{who} is {condition}"), tr_later("{who} is not {condition}")),
}


def sentences(catalogue: Catalogue, carrier: Carrier) -> list[str]:
    """One for each of its traits, and for whatever else it grants."""
    lines = [named(trait.name, sentence(catalogue, trait)) for trait in traits_of(carrier)]
    for name in carrier.spells if isinstance(carrier, Perk | Trinket | ConditionKind) else ():
        spell = catalogue.spells[name]
        costs = " · ".join(costs_of(spell))
        grant = tr_later("Grants {spell}, for {costs}.") if costs else tr_later("Grants {spell}.")
        lines.append(f"{tr(grant, spell=tr(spell.name), costs=costs)} {tr(spell.text)}".strip())
    if isinstance(carrier, Perk):
        for name, count in Counter(carrier.pack).items():
            power = catalogue.power(name)
            carried = tr("Carries {what} into every battle.", what=times(tr(power.name), count))
            lines.append(f"{carried} {tr(power.text)}".strip())
        lines += [tr("+{n} to the base chance to hit.", n=carrier.base)] * bool(carrier.base)
    return lines


def named(name: str, text: str) -> str:
    return tr("{name}. {sentence}", name=tr(name), sentence=text) if name else text


def sentence(catalogue: Catalogue, trait: words.Trait) -> str:
    other = tr(_OTHERS.get(trait.when, tr_later("the target")))
    then = listed(_step(catalogue, step, other) for step in trait.then)
    tests = tr(" and ").join(_test(catalogue, test, other) for test in trait.tests)
    if trait.when == "always":
        form = tr_later("while {tests}: {then}.") if tests else tr_later("{then}.")
    else:
        form = tr_later("{when}, if {tests}: {then}.") if tests else tr_later("{when}: {then}.")
    text = capital(tr(form, when=tr(MOMENTS.get(trait.when, "")), tests=tests, then=then))
    if trait.once:
        text = tr(_LIMITS[trait.once], sentence=text)
    return tr(_AURAS[trait.aura.who], cells=cells(trait.aura.cells), sentence=text) if trait.aura else text


def _test(catalogue: Catalogue, test: words.Test, other: str) -> str:
    who, whom = (other, tr("it")) if test.on == "other" else (tr("it"), other)
    parts: dict[str, object] = {"who": who, "whom": whom}
    if isinstance(test, words.Within | words.Near):
        parts["cells"] = cells(test.cells)
    match test:
        case words.Wounded():
            parts["percent"] = test.percent
        case words.Near(who="friends"):
            parts["others"] = tr_n("a friend", "{n} friends", test.count)
        case words.Near():
            parts["others"] = tr_n("an enemy", "{n} enemies", test.count)
        case words.Standing():
            parts["terrains"] = tr(" or ").join(tr(catalogue.terrains[name].name) for name in test.terrains)
        case words.Under():
            parts["condition"] = condition_name(catalogue, test.condition)
    return tr(_TESTS[type(test)][test.negated], **parts)


def _step(catalogue: Catalogue, step: do.Effect | words.Passive, other: str) -> str:
    text = _passive(catalogue, step) if isinstance(step, words.Passive) else effect(catalogue, step)
    match step:
        case do.Leap():
            return tr("leaps to {whom}", whom=other)
        case do.Swap():
            return tr("changes places with {whom}", whom=other)
        case do.Push(on="self") | do.Pull(on="self"):
            return on_itself(step)
        case do.Damage() if step.on != "other":
            return tr("takes {damage}", damage=text)
        case do.Summon(on="other"):
            return tr("beside {whom}, {effect}", whom=other, effect=text)
        case do.Surge(on="other"):
            return tr("around {whom}, {effect}", whom=other, effect=text)
    return tr("{effect} (on {whom})", effect=text, whom=other) if step.on == "other" else text


def _passive(catalogue: Catalogue, step: words.Passive) -> str:
    if isinstance(step, words.Change):
        return tr(_COSTS[step.of] if step.of else _TERMS[step.what], by=signed(step.by))
    if isinstance(step, words.Raise):
        return (
            tr("+{n} strength", n=step.by) if step.what == "strength" else "+" + reserve(step.what, step.by)
        )
    if isinstance(step, words.Be):
        return tr(_STATES[step.what])
    return tr("is never {condition}", condition=condition_name(catalogue, step.condition))
