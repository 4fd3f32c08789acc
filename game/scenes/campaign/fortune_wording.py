"""Rewards and tolls in the player's words. With a company they say what it would really get or lose."""

from collections.abc import Iterable, Iterator

from game.rules.campaign.company import LARGEST_COMPANY, Company
from game.rules.campaign.cues import DuelShip, Recruit, Reward, Toll
from game.rules.campaign.fortunes import newcomer
from game.rules.campaign.outfitting import with_gift
from game.rules.campaign.story import Story
from game.rules.duel.colours import bane_of, prey_of
from game.rules.fleet.register import Register
from game.rules.ground.catalogue import Carrier, Catalogue
from game.rules.ground.character import Character
from game.rules.ground.rewards import gear_names
from game.scenes.campaign.consequence import Consequence
from game.scenes.duel import trick_wording
from game.scenes.duel.colour_names import colour_name
from game.scenes.ground.trait_wording import sentences
from game.words import signed, span, times, tr, tr_n


def gold(amount: int) -> Iterator[Consequence]:
    if amount:
        yield Consequence(tr("{by} gold", by=signed(amount)), "good" if amount > 0 else "bad", "gold")


def goods(story: Story, register: Register, company: Company | None, reward: Reward) -> Iterator[Consequence]:
    """All the people and things that it gives, but for relics."""
    captain = story.script.captains.get(reward.captain)
    if captain and (order := story.armoury.orders.get(captain.order)):
        name, does = tr("Order: {order}", order=tr(order.name)), trick_wording.lines(order.tricks)
        yield Consequence(
            name, "plain", "captain", about=(tr("Once a duel, with a card. {order}.", order=does),)
        )
    yield from _recruits(story.ground_data, company, reward.recruits)
    for name in reward.gear:
        yield _gear(story.ground_data, company, name)
    if ships := ", ".join(times(tr(register.models[one].name), count) for one, count in reward.fleet.items()):
        yield Consequence(tr("For the fleet: {ships}", ships=ships), "good", "shipyard")
    if reward.ship:
        yield _ship(story, reward.ship)
    held = (reward.ship or company.ship).cards if company else ()
    for name in (one for one in reward.cards if one not in held):
        card = story.armoury.cards[name]
        colour, prey, bane = map(colour_name, (card.colour, prey_of(card.colour), bane_of(card.colour)))
        kind = tr(
            "A {colour} card of level {level}: it beats {prey}, and loses to {bane}.",
            colour=colour,
            level=card.level,
            prey=prey,
            bane=bane,
        )
        tricks = (f"{trick_wording.line(one)}." for one in card.tricks)
        yield Consequence(tr(card.name), "good", "card", name, about=(kind, *tricks))


def hero(data: Catalogue, name: str, kind: str, level: int) -> Consequence:
    """One without a name goes by their class."""
    known = data.kind(kind)
    words = tr("{kind}, level {level}", kind=tr(known.name), level=level) if level > 1 else tr(known.name)
    words = tr("{name} joins: {kind}", name=tr(name), kind=words) if name else words
    return Consequence(words, "good", "hero", kind, about=(tr(known.text),) * bool(known.text), bearer=name)


def comforts(company: Company | None, reward: Reward) -> Iterator[Consequence]:
    if reward.experience:
        words = tr("{by} experience for each hero", by=signed(reward.experience))
        yield Consequence(words, "good", "technology")
    if reward.heal:
        yield Consequence(tr("Party healed, fleet repaired"), "good", "mend")
    elif reward.mend:
        words = tr("Each hero heals {percent}%", percent=reward.mend)
        if company and not any(one.curable for one in company.party):
            yield Consequence(tr("{healing} (nobody needs it)", healing=words), "plain", "mend")
        else:
            yield Consequence(words, "good", "mend")
    if reward.timbers:
        yield Consequence(tr("{by} maximum hull", by=signed(reward.timbers)), "good", "durability")
    if reward.hull and company and not company.damage:
        yield Consequence(tr("Mends {n} hull (the ship is whole)", n=reward.hull), "plain", "durability")
    elif reward.hull:
        mended = min(reward.hull, company.damage) if company else reward.hull
        yield Consequence(tr("Mends {n} hull", n=mended), "good", "durability")
    if reward.days:
        yield Consequence(tr_n("+{n} day of lead", "+{n} days of lead", reward.days), "good", "wait")


def harms(company: Company | None, toll: Toll) -> Iterator[Consequence]:
    """All but its gold."""
    if toll.wounds:
        yield Consequence(tr("Each hero is wounded by {percent}%", percent=toll.wounds), "bad", "exhausted")
    if hull := min(toll.hull, company.ship.durability - company.damage - 1) if company else toll.hull:
        yield Consequence(tr("{by} hull", by=signed(-hull)), "bad", "durability")
    if toll.fleet:
        words = tr("Each ship in orbit is damaged by {percent}%", percent=toll.fleet)
        yield Consequence(words, "bad", "shipyard")
    spared = company and (not company.party[1:] or all(one.essential for one in company.party))
    if toll.hero and not spared:
        yield Consequence(tr("A hero is lost, by lot"), "bad", "skull")
    if toll.days:
        yield Consequence(tr_n("−{n} day of lead", "−{n} days of lead", toll.days), "bad", "wait")


def _recruits(data: Catalogue, company: Company | None, recruits: Iterable[Recruit]) -> Iterator[Consequence]:
    party = [one.character for one in company.party] if company else []
    known = [*party, *(company.fallen if company else ())]
    names = {one.name for one in known}
    for count, one in enumerate((one for one in recruits if one.name not in names), len(party)):
        if one.name or count < LARGEST_COMPANY:
            known.append(newcomer(data, known, one))
            bearer = known[-1].name if company else one.name
            yield hero(data, one.name, one.kind, one.level)._replace(bearer=bearer)


def _gear(data: Catalogue, company: Company | None, name: str) -> Consequence:
    about = []
    if weapon := data.weapons.get(name):
        damage = span(weapon.damage.least, weapon.damage.most)
        about.append(tr("Damage {damage}, range {range}.", damage=damage, range=weapon.range))
    carrier: Carrier | None = weapon or data.trinkets.get(name) or data.armours.get(name)
    about += sentences(data, carrier) if carrier else [tr(data.power(name).text)]
    if company:
        pairs = zip(company.party, with_gift(data, company.party, name), strict=True)
        about += [_for_whom(data, old.character, name) for old, new in pairs if old != new]
    return Consequence(tr(gear_names(data)[name]), "good", "gear", name, about=tuple(filter(None, about)))


def _for_whom(data: Catalogue, taker: Character, gear: str) -> str:
    """A weapon is only put in the pack, so it is set beside the one in hand."""
    if gear not in data.weapons:
        return tr("For {name}.", name=tr(taker.name))
    held = data.weapons[taker.weapon]
    return tr(
        "For {name}, to equip in place of {weapon} (damage {damage}, range {range}).",
        name=tr(taker.name),
        weapon=tr(held.name),
        damage=span(held.damage.least, held.damage.most),
        range=held.range,
    )


def _ship(story: Story, ship: DuelShip) -> Consequence:
    figures = tr(
        "Hull {hull}, power {power}, armour {armour}.",
        hull=ship.durability,
        power=ship.power,
        armour=ship.armour,
    )
    cards = tr("Cards: {cards}.", cards=", ".join(tr(story.armoury.cards[one].name) for one in ship.cards))
    about = (figures, cards) if ship.cards else (figures,)
    return Consequence(tr(ship.name) or tr("A new ship"), "good", "ship", ship.picture, about=about)
