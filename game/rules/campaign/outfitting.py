"""The company's gear: who may have what, who owns it, and handing it over."""

from msgspec.structs import replace

from game.rules.campaign.company import Member
from game.rules.core.refusal import Refusal, refusal
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.rewards import armours_for, suits, weapons_for
from game.rules.ground.unit import Character, build_of
from game.rules.sea.memo import per_catalogue

Party = tuple[Member, ...]
NO_TRINKET = ""


@per_catalogue
def gear_for(data: Catalogue, hero: Character) -> dict[str, tuple[str, ...]]:
    """All that a port has for a hero, by the field of `Character` that it goes in."""
    rare = (name for name, weapon in data.weapons.items() if weapon.rare and suits(data, hero, name))
    return {
        "weapon": tuple(dict.fromkeys((*weapons_for(data, hero), *rare))),
        "armour": armours_for(data, hero),
        "trinket": (*data.trinkets, NO_TRINKET),
    }


def worn(hero: Character) -> tuple[str, ...]:
    return hero.weapon, hero.armour, hero.trinket


def slot_of(data: Catalogue, hero: Character, gear: str) -> str | None:
    return next((slot for slot, names in gear_for(data, hero).items() if gear in names), None)


def wearing(data: Catalogue, hero: Character, gear: str) -> Character:
    slot = slot_of(data, hero, gear)
    assert slot
    return replace(hero, **{slot: gear})


def worth_of(data: Catalogue, hero: Character, gear: str) -> int:
    slot = slot_of(data, hero, gear)
    table = data.weapons if slot == "weapon" else data.armours if slot == "armour" else data.trinkets
    return table[gear].worth if gear else 0


def owner_of(party: Party, place: int, gear: str) -> int | None:
    """The member itself, or another who has it among its finds and can spare it."""
    member = party[place]
    if gear in (NO_TRINKET, *member.spares, *member.character.finds):
        return place
    heroes = enumerate(one.character for one in party)
    return next((at for at, hero in heroes if hero.finds.count(gear) > (gear in worn(hero))), None)


def check_gear(data: Catalogue, member: Member, gear: str) -> Refusal | None:
    hero = member.character
    if gear in worn(hero):
        return refusal("already_worn")
    if not slot_of(data, hero, gear):
        return refusal("cannot_carry")
    # Forgiving the wounds instead would make a change of gear a way to heal.
    return refusal("too_hurt") if member.wounds >= build_of(data, wearing(data, hero, gear)).hp else None


def equipped(data: Catalogue, party: Party, place: int, gear: str) -> Party:
    """What is not the class's own stays among the finds, where it can be handed on."""
    members, owner = list(party), owner_of(party, place, gear)
    member, hero = party[place], party[place].character
    kind, changed = data.kind(hero.kind), wearing(data, hero, gear)
    usual = (*kind.weapons, *kind.armours)
    if owner not in (None, place):
        assert owner is not None
        finds = list(party[owner].character.finds)
        finds.remove(gear)
        members[owner] = replace(party[owner], character=replace(party[owner].character, finds=tuple(finds)))
    if owner != place and (owner is not None or gear not in usual):
        changed = replace(changed, finds=(*hero.finds, gear))
    taken_off = (old for old in worn(hero) if old in usual and old not in (*worn(changed), *hero.finds))
    spares = (*(spare for spare in member.spares if spare != gear), *taken_off)
    members[place] = replace(member, character=changed, spares=spares)
    return tuple(members)


def with_gift(data: Catalogue, party: Party, gear: str) -> Party:
    """For someone with a use for it, and of those, whoever has least. Who wears no trinket puts one on."""
    if not party:
        return party
    taker = min(party, key=lambda one: (not suits(data, one.character, gear), len(one.character.finds)))
    hero = replace(taker.character, finds=(*taker.character.finds, gear))
    if gear in data.trinkets and not hero.trinket:
        hero = replace(hero, trinket=gear)
    return tuple(replace(one, character=hero) if one is taker else one for one in party)
