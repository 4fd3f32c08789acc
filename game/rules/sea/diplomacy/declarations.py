"""Wars and treaties, begun and ended."""

from game.rules.core.grid import Cell
from game.rules.sea.diplomacy.record import record_deed
from game.rules.sea.diplomacy.relations import breaks_its_word, partners, truce_between
from game.rules.sea.diplomacy.treaty import Declaration, Treaty, pair
from game.rules.sea.events import Lapse, Paid, TreatyBroken, TreatyEnded, TruceEnded, WarDeclared
from game.rules.sea.play import Play
from game.rules.sea.world import Unit, World


def declare_war(play: Play, side: int, rival: int) -> None:
    """Whoever breaks a truce gives back what gold it took for it, as far as it can."""
    world = play.world
    if breaks_its_word(world, side, rival):
        faction, truce = world.factions[side], truce_between(world, side, rival)
        faction.renown = max(0, faction.renown - world.catalogue.tuning.diplomacy.dishonour)
        if truce and truce.price and truce.price.payer == rival:
            refund = min(faction.gold, truce.price.gold)
            faction.gold -= refund
            world.factions[rival].gold += refund
        world.truces = tuple(one for one in world.truces if one != truce)
        record_deed(world, "treaty_broken", side, rival)
        play.announce(TreatyBroken(side, rival))
    record_deed(world, "war_declared", side, rival)
    _go_to_war(play, side, rival)


def end_war(world: World, sides: tuple[int, int]) -> None:
    world.wars = tuple(war for war in world.wars if war != sides)
    world.declarations = tuple(one for one in world.declarations if pair(one.by, one.on) != sides)


def end_truces_due(play: Play) -> None:
    """As a round begins."""
    world = play.world
    for truce in world.truces:
        if truce.until <= world.round:
            for by, to in (truce.sides, truce.sides[::-1]):
                record_deed(world, "truce_kept", by, to)
            play.announce(TruceEnded(truce.sides))
    world.truces = tuple(truce for truce in world.truces if truce.until > world.round)


def invoke_pacts(play: Play, attacker: int, cell: Cell) -> None:
    """After a shot at a cell or the taking of a town, whether or not it did harm."""
    world, owner = play.world, play.world.land.plot(cell).owner
    if owner and world.at_war(attacker, owner):
        for partner in partners(world, owner):
            if not world.at_war(partner, attacker) and not truce_between(world, partner, attacker):
                record_deed(world, "pact_honoured", partner, owner)
                _go_to_war(play, partner, attacker, owner)


def invoke_victims_pacts(play: Play, attacker: int, victim: Unit) -> None:
    """A duel or an assault harms nothing but its victim, so it counts only on the victim's own territory."""
    if play.world.land.plot(victim.cell).owner == victim.side:
        invoke_pacts(play, attacker, victim.cell)


def end_treaty(play: Play, treaty: Treaty, why: Lapse) -> None:
    play.world.treaties = tuple(other for other in play.world.treaties if other != treaty)
    play.announce(TreatyEnded(treaty, why))


def pay_for_deals(play: Play, side: int) -> None:
    """At the start of the buyer's turn."""
    world = play.world
    for treaty in world.treaties:
        if treaty.kind != "deal" or treaty.sides[1] != side:
            continue
        price = world.catalogue.resources[treaty.resource].price
        if price > world.factions[side].gold:
            end_treaty(play, treaty, "unpaid")
            continue
        for party, gold in zip(treaty.sides, (price, -price), strict=True):
            world.factions[party].gold += gold
            play.tell(party, Paid(treaty, gold))


def _go_to_war(play: Play, side: int, rival: int, partner: int | None = None) -> None:
    world = play.world
    world.wars = tuple(sorted((*world.wars, pair(side, rival))))
    world.declarations += (Declaration(side, rival, world.round, bound=partner is not None),)
    play.announce(WarDeclared(side, rival, partner))
    for treaty in world.treaties:
        if set(treaty.sides) == {side, rival}:
            end_treaty(play, treaty, "war")
