"""Treaties put into words, for one of their two sides."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import Surface

from game.render.palette import Colour
from game.rules.sea.events import Answered, Event, TreatyEnded, WarDeclared
from game.rules.sea.treaty import Treaty, pact
from game.rules.sea.world import View
from game.scenes.sea.port.pictures import mark, ware
from game.ui.theme import BAD, GLEAM, GOOD, QUIET

_LAPSES = {
    "renounced": "it was renounced",
    "war": "war broke out",
    "supply_cut": "the seller's supply was cut",
    "unpaid": "the buyer could not pay",
    "faction_out": "one side is out of the game",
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
        return Standing("flags", "Out of the game", QUIET)
    if world.at_war(view.side, rival):
        return Standing("war", "At war", BAD)
    if pact(view.side, rival) in world.treaties:
        return Standing("pact", "Your pact partner", GLEAM)
    return Standing("peace", "At peace", GOOD)


def named(view: View, treaty: Treaty) -> str:
    if treaty.kind == "deal":
        way = "sale" if treaty.sides[0] == view.side else "purchase"
        return f"{way} of {view.world.catalogue.resources[treaty.resource].name.lower()}"
    return "mutual protection pact" if treaty.kind == "pact" else "peace"


def given_and_got(view: View, treaty: Treaty) -> tuple[Term, Term]:
    rival = view.world.factions[treaty.other(view.side)].name
    if treaty.kind == "peace":
        return (
            Term(mark("peace"), f"You stop all attacks on {rival}."),
            Term(mark("peace"), f"{rival} stops all attacks on you."),
        )
    if treaty.kind == "pact":
        return (
            Term(mark("war"), f"You go to war with whoever attacks {rival} on its own territory."),
            Term(mark("pact"), f"{rival} goes to war with whoever attacks you on yours."),
        )
    resource = view.world.catalogue.resources[treaty.resource]
    picture, price = ware("resources", treaty.resource), Term(mark("gold"), f"{resource.price} gold a round.")
    if treaty.sides[0] == view.side:
        return Term(picture, f"{resource.name} for {rival}'s towns. You keep your own use of it."), price
    return price, Term(picture, f"{resource.name} in all your towns.")


def dealings(view: View, rival: int, events: Iterable[Event]) -> list[tuple[str, Colour]]:
    """What has passed between the two, the latest first."""
    both, names = {view.side, rival}, [faction.name for faction in view.world.factions]
    names[view.side], lines = "You", []
    for event in events:
        match event:
            case WarDeclared(side=side, on=on, partner=partner) if {side, on} == both:
                cause = ", bound by a pact" if partner else ""
                lines.append((f"{names[side]} declared war{cause}.", BAD))
            case Answered(side=side, treaty=treaty, accepted=accepted) if set(treaty.sides) == both:
                answer = "accepted" if accepted else "declined"
                lines.append(
                    (f"{names[side]} {answer} the offer: {named(view, treaty)}.", GOOD if accepted else BAD)
                )
            case TreatyEnded(treaty=treaty, why=why) if set(treaty.sides) == both:
                lines.append((f"The {named(view, treaty)} ended: {_LAPSES[why]}.", GLEAM))
    return lines[::-1]
