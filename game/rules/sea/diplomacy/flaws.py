"""What would make the wars, treaties and deeds of a game that was read from a file impossible."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.core.contract import WILD
from game.rules.sea.diplomacy.relations import rivals
from game.rules.sea.diplomacy.treaty import Price, Treaty, deal, pact, pair, peace
from game.rules.sea.world import World


def diplomacy_flaws(world: World) -> Iterator[str]:
    sides = world.scenario.sides
    if any(world.factions[side].leader not in world.catalogue.leaders for side in sides):
        yield "a faction has a leader who is not in the data"
    if any(war != pair(*war) or not _between_rivals(world, war) for war in world.wars):
        yield "there is a war that no two factions can be waging"
    if any(not world.at_war(one.by, one.on) or one.round > world.round for one in world.declarations):
        yield "a war is declared that is not being waged"
    for treaty in world.treaties:
        if (
            not _well_made(world, treaty)
            or treaty.kind not in ("pact", "deal")
            or world.at_war(*treaty.sides)
        ):
            yield "there is a treaty that cannot be in force"
    for truce in world.truces:
        made = _well_made(world, Treaty("peace", truce.sides, price=truce.price))
        if not made or world.at_war(*truce.sides) or truce.until <= world.round:
            yield "there is a truce that cannot be in force"
    for deed in world.deeds:
        if (
            deed.by not in sides
            or deed.to not in (WILD, *sides)
            or deed.count < 1
            or deed.round > world.round
        ):
            yield "a deed is remembered that cannot have been done"
    if (offer := world.offer) and not _can_be_pending(world, offer):
        yield "there is an offer that cannot have been made"


def _can_be_pending(world: World, offer: Treaty) -> bool:
    timely = world.turn in offer.sides and not world.fight and offer not in world.treaties
    if not timely or not _well_made(world, offer) or world.at_war(*offer.sides) != (offer.kind == "peace"):
        return False
    if not (price := offer.price) or price.payer != world.turn:
        return True
    spare = [town.id for town in world.towns_of(price.payer)]
    return price.gold <= world.factions[price.payer].gold and (
        price.town is None or (price.town in spare and len(spare) > 1)
    )


def _between_rivals(world: World, sides: tuple[int, int]) -> bool:
    return sides[0] in rivals(world, sides[1]) and sides[1] in rivals(world, sides[0])


def _well_made(world: World, treaty: Treaty) -> bool:
    if not _between_rivals(world, treaty.sides):
        return False
    if price := treaty.price:
        plain = replace(treaty, kind="peace", price=None) == peace(*treaty.sides)
        return plain and treaty.kind in ("peace", "tribute") and _payable(world, treaty, price)
    deals = (deal(*treaty.sides, resource) for resource in world.catalogue.resources)
    return treaty in (peace(*treaty.sides), pact(*treaty.sides), *deals)


def _payable(world: World, treaty: Treaty, price: Price) -> bool:
    known = price.resource in ("", *world.catalogue.resources) and (
        price.town is None or world.town(price.town)
    )
    return bool(known) and price.payer in treaty.sides and price.gold >= 0
