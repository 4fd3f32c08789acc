"""Whether a leader would take an offer.

It follows from what both sides know. The computer answers by it, so the screen can tell the answer
beforehand, except that nobody can pay with what they do not have.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.rules.sea.diplomacy.attitude import attitude, front_runner, leader_of, soldiers_on_land_of
from game.rules.sea.diplomacy.record import faded
from game.rules.sea.diplomacy.relations import declaration_of, rivals
from game.rules.sea.diplomacy.treaty import Price, Treaty
from game.rules.sea.world import World

Motive = Literal[
    "attitude",
    "ambition",
    "weariness",
    "other_wars",
    "fortunes",
    "invaded",
    "invading",
    "needs_capital",
    "behind",
    "price",
    "pride",
    "caution",
    "nobody_to_fear",
    "entangled",
    "common_threat",
    "profit",
    "wanted",
    "unwanted",
]

# In points of attitude.
_AMBITION, _CAUTION, _PRIDE, _PROFIT = 20, 15, 20, 15
_ROUND_OF_WAR, _WEARIEST, _OTHER_WAR = 2, 30, 20
_INVADER, _OWN_INVADER, _THREAT = 6, 12, 16
_COMMON_THREAT, _DECISIVE = 30, 100


class Consideration(NamedTuple):
    why: Motive
    weight: int


def considerations(world: World, judge: int, treaty: Treaty) -> list[Consideration]:
    """The weightiest first."""
    found = [Consideration("attitude", _half(attitude(world, judge, treaty.other(judge))))]
    weigh = {"peace": _peace, "tribute": _tribute, "pact": _pact, "deal": _deal}[treaty.kind]
    found += (Consideration(*one) for one in weigh(world, judge, treaty))
    if price := treaty.price:
        found.append(Consideration("price", _worth(world, judge, price)))
    return sorted((one for one in found if one.weight), key=lambda one: -abs(one.weight))


def willingness(world: World, judge: int, treaty: Treaty) -> int:
    """The offer is taken unless this is below 0."""
    return sum(one.weight for one in considerations(world, judge, treaty))


def _half(amount: int) -> int:
    return int(amount / 2)


def _worth(world: World, judge: int, price: Price) -> int:
    """Rounded against the offer. A town is dearer to give than to get."""
    tuning, paying = world.catalogue.tuning.diplomacy, price.payer == judge
    gold = price.gold + (price.town is not None) * tuning.town_price * (1 + paying)
    if price.resource and (paying or price.resource in leader_of(world, judge).wants):
        gold += world.catalogue.resources[price.resource].price * tuning.truce_rounds
    return (-gold if paying else gold) // tuning.gold_per_favour


def _peace(world: World, judge: int, treaty: Treaty) -> Iterator[tuple[Motive, int]]:
    other = treaty.other(judge)
    declared = declaration_of(world, judge, other)
    yield "weariness", min(_WEARIEST, _ROUND_OF_WAR * (world.round - declared.round)) if declared else 0
    blows = sum(
        faded(world, deed, world.catalogue.deeds[deed.act].blow) * (1 if deed.to == judge else -1)
        for deed in world.deeds
        if {deed.by, deed.to} == {judge, other}
    )
    yield "fortunes", int(blows / 100)
    yield "invaded", _INVADER * soldiers_on_land_of(world, judge, other)
    yield from _truce(world, judge, other)


def _tribute(world: World, judge: int, treaty: Treaty) -> Iterator[tuple[Motive, int]]:
    """Soldiers at the gates weigh more before a war than in one."""
    yield "pride", -_PRIDE * (treaty.price is not None and treaty.price.payer == judge)
    yield "invaded", _THREAT * soldiers_on_land_of(world, judge, treaty.other(judge))
    yield from _truce(world, judge, treaty.other(judge))


def _truce(world: World, judge: int, other: int) -> Iterator[tuple[Motive, int]]:
    """What it gains and gives up by having its hands tied."""
    others = [side for side in rivals(world, judge) if side != other]
    yield "ambition", -_AMBITION * leader_of(world, judge).conquest // 100
    yield "other_wars", _OTHER_WAR * sum(world.at_war(judge, side) for side in others)
    yield "invading", -_OWN_INVADER * soldiers_on_land_of(world, other, judge)
    if world.scenario.objective == "capitals":
        yield "needs_capital", -_DECISIVE // (1 + len(others))
    elif (runner := front_runner(world)) == other:
        yield "behind", -_DECISIVE // 2
    else:
        yield "common_threat", _COMMON_THREAT * (runner in others)


def _pact(world: World, judge: int, treaty: Treaty) -> Iterator[tuple[Motive, int]]:
    other = treaty.other(judge)
    others = [side for side in rivals(world, judge) if side != other]
    yield "caution", -_CAUTION
    yield "nobody_to_fear", -_DECISIVE * (not others)
    yield "needs_capital", -_DECISIVE // 2 * (world.scenario.objective == "capitals")
    yield "common_threat", _COMMON_THREAT * (front_runner(world) in others)
    yield "other_wars", _OTHER_WAR * sum(world.at_war(judge, side) for side in others)
    new_foes = sum(world.at_war(other, side) and not world.at_war(judge, side) for side in others)
    yield "entangled", -_OTHER_WAR * new_foes


def _deal(world: World, judge: int, treaty: Treaty) -> Iterator[tuple[Motive, int]]:
    leader = leader_of(world, judge)
    if treaty.sides[0] == judge:
        yield "profit", _PROFIT * leader.trade // 100
        yield "needs_capital", -_AMBITION * (world.scenario.objective == "capitals")
    elif treaty.resource in leader.wants:
        yield "wanted", _PROFIT
    else:
        yield "unwanted", -_DECISIVE
