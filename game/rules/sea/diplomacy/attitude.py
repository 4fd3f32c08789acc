"""What one faction's leader thinks of another faction, and why.

It follows from what both of them know, so it is the same in either's view.
"""

from collections import Counter
from typing import Literal, NamedTuple

from game.rules.sea.catalogue import Leader
from game.rules.sea.diplomacy.deed import Act
from game.rules.sea.diplomacy.record import faded
from game.rules.sea.diplomacy.relations import partners, rivals
from game.rules.sea.world import World

Circumstance = Literal["at_war", "partner", "dealing", "common_enemy", "about_to_win", "trespass"]
Mood = Literal["hostile", "wary", "neutral", "cordial", "friendly"]


class Reason(NamedTuple):
    why: Act | Circumstance
    weight: int


def leader_of(world: World, side: int) -> Leader:
    return world.catalogue.leaders[world.factions[side].leader]


def reasons(world: World, judge: int, other: int) -> list[Reason]:
    """The weightiest first."""
    found = [*_memories(world, judge, other), *_circumstances(world, judge, other)]
    return sorted((one for one in found if one.weight), key=lambda one: -abs(one.weight))


def attitude(world: World, judge: int, other: int) -> int:
    return sum(one.weight for one in reasons(world, judge, other))


def mood(world: World, attitude: int) -> Mood:
    strong = world.catalogue.tuning.diplomacy.strong_feeling
    if abs(attitude) >= strong:
        return "friendly" if attitude > 0 else "hostile"
    if 3 * abs(attitude) >= strong:
        return "cordial" if attitude > 0 else "wary"
    return "neutral"


def is_hostile(world: World, judge: int, other: int) -> bool:
    return mood(world, attitude(world, judge, other)) == "hostile"


def front_runner(world: World) -> int | None:
    """The faction that is about to win, by the standings that were announced as the round began."""
    scenario, tuning = world.scenario, world.catalogue.tuning.diplomacy
    ranked = sorted(((one.standing, one.side) for one in world.factions[1:] if not one.out), reverse=True)
    if len(ranked) < 2 or ranked[0][0] == ranked[1][0]:
        return None
    (first, side), (second, _) = ranked[:2]
    match scenario.objective:
        case "capitals":
            near = first > 1 and 100 * first >= tuning.near_goal_percent * scenario.capitals
        case "gold":
            near = 100 * first >= tuning.near_goal_percent * scenario.gold
        case _:
            late = 3 * world.round > scenario.round_limit
            near = late and 100 * first >= (100 + tuning.clear_lead_percent) * second
    return side if near else None


def soldiers_on_land_of(world: World, owner: int, side: int) -> int:
    """A faction sees all its own territory, so both know."""
    kinds = world.catalogue.troops
    ashore = (one for one in world.army(side) if one.aboard is None and kinds[one.kind].attack)
    return sum(world.land.plot(one.cell).owner == owner for one in ashore)


def _memories(world: World, judge: int, other: int) -> list[Reason]:
    kinds, grudge = world.catalogue.deeds, leader_of(world, judge).grudge
    sums: Counter[Act] = Counter()
    for deed in world.deeds:
        if deed.by == other:
            kind = kinds[deed.act]
            sums[deed.act] += faded(world, deed, kind.weight if deed.to == judge else kind.onlookers)
    return [
        Reason(act, min(kinds[act].most, total // 100))
        if total > 0
        else Reason(act, -(min(100 * kinds[act].most, -total) * grudge // 100**2))
        for act, total in sums.items()
    ]


def _circumstances(world: World, judge: int, other: int) -> list[Reason]:
    tuning, at_war = world.catalogue.tuning.diplomacy, world.at_war(judge, other)
    deals = sum(one.kind == "deal" and set(one.sides) == {judge, other} for one in world.treaties)
    allied = any(world.at_war(judge, one) and world.at_war(other, one) for one in rivals(world, judge))
    return [
        Reason("at_war", -tuning.at_war * at_war),
        Reason("partner", tuning.partner * (other in partners(world, judge))),
        Reason("dealing", tuning.dealing * deals),
        Reason("common_enemy", tuning.common_enemy * allied),
        Reason("about_to_win", -tuning.about_to_win * (front_runner(world) == other)),
        Reason("trespass", 0 if at_war else -tuning.trespass * soldiers_on_land_of(world, judge, other)),
    ]
