"""Wars and treaties, begun and ended."""

from game.rules.core.grid import Cell
from game.rules.sea.commands import Answer, DeclareWar, DiplomacyCommand, Propose, Renounce
from game.rules.sea.diplomacy.relations import partners
from game.rules.sea.diplomacy.treaty import Treaty, pair
from game.rules.sea.events import Answered, Lapse, Offered, Paid, TreatyEnded, WarDeclared
from game.rules.sea.play import Play
from game.rules.sea.world import Unit


def negotiate(play: Play, side: int, command: DiplomacyCommand) -> None:
    match command:
        case DeclareWar(side=rival):
            _go_to_war(play, side, rival)
        case Propose(treaty=treaty):
            play.world.offer = treaty
            play.world.factions[side].asked += (treaty.other(side),)
            for party in treaty.sides:
                play.tell(party, Offered(side, treaty))
        case Answer(accept=accept):
            _answer(play, side, accept)
        case Renounce(treaty=treaty):
            end_treaty(play, treaty, "renounced")


def invoke_pacts(play: Play, attacker: int, cell: Cell) -> None:
    """After a shot at a cell or the taking of a town, whether or not it did harm."""
    world, owner = play.world, play.world.land.plot(cell).owner
    if owner and world.at_war(attacker, owner):
        for partner in partners(world, owner):
            if not world.at_war(partner, attacker):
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
    play.announce(WarDeclared(side, rival, partner))
    for treaty in world.treaties:
        if set(treaty.sides) == {side, rival}:
            end_treaty(play, treaty, "war")


def _answer(play: Play, side: int, accept: bool) -> None:
    world, treaty = play.world, play.world.offer
    assert treaty
    world.offer = None
    for told in play.events if accept else treaty.sides:
        play.tell(told, Answered(side, treaty, accept))
    if accept and treaty.kind == "peace":
        world.wars = tuple(war for war in world.wars if war != treaty.sides)
    elif accept:
        world.treaties += (treaty,)
