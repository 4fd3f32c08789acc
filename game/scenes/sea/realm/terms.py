"""Treaties put into words, for one of their two sides."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import Surface

from game.render.palette import Colour
from game.rules.sea.diplomacy.relations import truce_between
from game.rules.sea.diplomacy.treaty import Price, Treaty, pact
from game.rules.sea.events import Answered, Event, TreatyBroken, TreatyEnded, TruceEnded, WarDeclared
from game.rules.sea.world import View, World
from game.scenes.parts.pictures import mark
from game.scenes.sea import wording
from game.scenes.sea.pictures import ware
from game.ui.theme import BAD, GLEAM, GOOD, QUIET
from game.words import tr, tr_later

_LAPSES = {
    "renounced": tr_later("it was renounced"),
    "war": tr_later("war broke out"),
    "supply_cut": tr_later("the seller's supply was cut"),
    "unpaid": tr_later("the buyer could not pay"),
    "unneeded": tr_later("the buyer has no more need of it"),
    "faction_out": tr_later("one side is out of the game"),
}


class Term(NamedTuple):
    picture: Surface
    words: str


class Standing(NamedTuple):
    mark: str
    words: str
    colour: Colour


def standing(view: View, rival: int) -> Standing:
    world = view.world
    if world.factions[rival].out:
        return Standing("flags", tr("Out of the game"), QUIET)
    if world.at_war(view.side, rival):
        return Standing("war", tr("At war"), BAD)
    if pact(view.side, rival) in world.treaties:
        return Standing("pact", tr("Your pact partner"), GLEAM)
    if truce := truce_between(world, view.side, rival):
        left = wording.turns(truce.until - world.round)
        return Standing("peace", tr("Truce for {turns}", turns=left), GOOD)
    return Standing("peace", tr("At peace"), GOOD)


def named(view: View, treaty: Treaty) -> str:
    if treaty.kind == "deal":
        resource = tr(view.world.catalogue.resources[treaty.resource].name).lower()
        if treaty.sides[0] == view.side:
            return tr("sale of {resource}", resource=resource)
        return tr("purchase of {resource}", resource=resource)
    if treaty.kind == "pact":
        return tr("mutual protection pact")
    what = tr("peace") if treaty.kind == "peace" else tr("a truce")
    if not (price := treaty.price):
        return what
    return tr("{treaty}, for {price}", treaty=what, price=priced(view.world, price))


def priced(world: World, price: Price) -> str:
    town = None if price.town is None else world.town(price.town)
    parts = (
        wording.gold(price.gold) if price.gold else "",
        "" if price.town is None else tr(town.name) if town else tr("a town"),
        price.resource and tr(world.catalogue.resources[price.resource].name).lower(),
    )
    return wording.listed(filter(None, parts))


def small_print(world: World, treaty: Treaty) -> str:
    if treaty.kind == "pact":
        return tr("Either of you can end it at any time.")
    if treaty.kind == "deal":
        return tr(
            "Either of you can end it. It lapses with war, a cut supply, a missed payment or no more need."
        )
    tuning = world.catalogue.tuning.diplomacy
    return tr(
        "It binds both for {turns}, in which your ships fight no duels. Whoever breaks it loses {renown} "
        "renown and the gold that it took, and all know of it.",
        turns=wording.turns(tuning.truce_rounds),
        renown=tuning.dishonour,
    )


def given_and_got(view: View, treaty: Treaty) -> tuple[Term, Term]:
    rival = tr(view.world.factions[treaty.other(view.side)].name)
    if treaty.kind in ("peace", "tribute"):
        ours = Term(mark("peace"), tr("You make no attack on {rival}.", rival=rival))
        theirs = Term(mark("peace"), tr("{rival} makes no attack on you.", rival=rival))
        if not treaty.price:
            return ours, theirs
        paying = treaty.price.payer == view.side
        words = f"{priced(view.world, treaty.price)}. {(ours if paying else theirs).words}"
        paid = Term(mark("gold" if treaty.price.town is None else "town"), words[0].upper() + words[1:])
        return (paid, theirs) if paying else (ours, paid)
    if treaty.kind == "pact":
        promise = tr("You go to war with whoever attacks {rival} on its own territory.", rival=rival)
        protection = tr("{rival} goes to war with whoever attacks you on yours.", rival=rival)
        return Term(mark("war"), promise), Term(mark("pact"), protection)
    resource, picture = view.world.catalogue.resources[treaty.resource], ware("resources", treaty.resource)
    name, price = tr(resource.name), Term(mark("gold"), tr("{price} gold a round.", price=resource.price))
    if treaty.sides[0] == view.side:
        sale = tr("{resource} for {rival}'s towns. You keep your own use of it.", resource=name, rival=rival)
        return Term(picture, sale), price
    return price, Term(picture, tr("{resource} in all your towns.", resource=name))


def dealings(view: View, rival: int, events: Iterable[Event]) -> list[tuple[str, Colour]]:
    """What has passed between the two, the latest first."""
    both, names = {view.side, rival}, [tr(faction.name) for faction in view.world.factions]
    names[view.side], lines = tr("You"), []
    for event in events:
        match event:
            case WarDeclared(side=side, on=on, partner=partner) if {side, on} == both:
                bound = tr("{name} declared war, bound by a pact.", name=names[side])
                lines.append((bound if partner else tr("{name} declared war.", name=names[side]), BAD))
            case TreatyBroken(side=side, on=on) if {side, on} == both:
                lines.append((tr("{name} broke a treaty.", name=names[side]), BAD))
            case TruceEnded(sides=sides) if set(sides) == both:
                lines.append((tr("The truce ran out."), GLEAM))
            case Answered(side=side, treaty=treaty, accepted=accepted) if set(treaty.sides) == both:
                yes = tr("{name} accepted the offer: {treaty}.", name=names[side], treaty=named(view, treaty))
                no = tr("{name} declined the offer: {treaty}.", name=names[side], treaty=named(view, treaty))
                lines.append((yes, GOOD) if accepted else (no, BAD))
            case TreatyEnded(treaty=treaty, why=why) if set(treaty.sides) == both:
                ended = tr("The {treaty} ended: {why}.", treaty=named(view, treaty), why=tr(_LAPSES[why]))
                lines.append((ended, GLEAM))
    return lines[::-1]
