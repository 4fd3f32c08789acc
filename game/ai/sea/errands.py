"""Everything that a ship might set out to do, each with its gain in gold and the steps that it takes."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.ai.policy import Thinking
from game.ai.sea.contest.missions import bonus_for_beating, missions
from game.ai.sea.ferry import passage
from game.ai.sea.outlook import Outlook
from game.ai.sea.pathfinder import Pathfinder
from game.ai.sea.shot_choice import firing_line
from game.ai.sea.trading import onward_trade, shipment, takings
from game.rules.core.contract import WILD
from game.rules.core.grid import Cell
from game.rules.sea.chart import steps
from game.rules.sea.diplomacy.attitude import attitude, mood
from game.rules.sea.duels.approach import check_attack, check_target
from game.rules.sea.duels.spoils import spoils_of
from game.rules.sea.sailing.rigging import skill_points
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.trade.port import damage_to

# Worths, in gold.
_UNEXPLORED_CELL = 4
_EXPERIENCE = 4
_SKILL = 120
_SHOPPING = 80
_LOST_TURNS = 150
_RIVALS_GOLD = 80
_WOUND_TO_QUARRY = 60
_SIEGE = 900
_INVADERS_BERTH = 60
_VICTORY = 4000

_SCOUTING = 2
"""How many times more a new coast is worth while no rival's town is known."""
_SEARCH = 8
"""How fast a new coast gains in worth while a capital that must be taken is unknown."""
_RAIDER = 100
_RICH = 400
_MENACE = 12
"""Steps within which a rival's warship threatens a transport."""
_COASTS_TRIED = 12
_SEASONED = 14
"""The round from which a fleet goes to war."""
_ABSENCE = 8
"""Rounds after which old hunting grounds are worth another look."""


class Errand(NamedTuple):
    gain: int
    steps: int
    goal: tuple[Cell, ...]
    """Any of these cells."""
    target: Ship | None = None
    cargo: tuple[tuple[str, int], ...] = ()
    """To be bought before it sets out."""


def best_errand(outlook: Outlook, pathfinder: Pathfinder) -> Thinking[Errand | None]:
    """The one that gains most for each step. Half a turn is added, so that trifles near by do not win.

    The army's passage comes before them all.
    """
    if cells := passage(outlook.campaign, pathfinder.ship):
        return Errand(0, 0, cells)
    errands = []
    for hunt in hunts(outlook, pathfinder):
        errands.append(hunt)
        yield
    for kind in (_calls, _explorations, _duties, _missions) if pathfinder.ship.moves else ():
        errands += kind(outlook, pathfinder)
        yield
    worthwhile = [errand for errand in errands if errand.gain > 0]
    return max(
        worthwhile, key=lambda one: one.gain / (one.steps + pathfinder.stats.speed / 2 + 1), default=None
    )


def hunts(outlook: Outlook, pathfinder: Pathfinder) -> Iterator[Errand]:
    world, ship = outlook.world, pathfinder.ship
    if ship.attacked or not any(card.durability for card in ship.cards):
        return
    farthest = pathfinder.stats.range + (ship.moves and ship.moves + pathfinder.stats.speed)
    for foe in outlook.campaign.strangers_near(ship.cell, farthest):
        if check_target(world, foe):
            continue
        if (why := check_attack(outlook.view, ship, foe.id)) and why.code == "at_peace":
            continue
        if not _is_prey(outlook, foe):
            continue
        way = 0 if steps(ship.cell, foe.cell) <= pathfinder.stats.range else pathfinder.steps_to(foe.cell)
        if way is not None:
            yield Errand(_prize(outlook, ship, foe), way, (foe.cell,), foe)


def _is_prey(outlook: Outlook, foe: Ship) -> bool:
    """A leader who is no raider leaves a rival's ships alone in peace, unless it has cause."""
    world, side = outlook.world, outlook.view.side
    if foe.side in (WILD, outlook.campaign.front_runner) or world.at_war(side, foe.side):
        return True
    return outlook.leaning("raiding") >= _RAIDER or mood(world, attitude(world, side, foe.side)) in (
        "wary",
        "hostile",
    )


def _prize(outlook: Outlook, ship: Ship, foe: Ship) -> int:
    world, odds = outlook.world, outlook.odds(ship, foe)
    catalogue, tuning = world.catalogue, world.catalogue.tuning
    spoils = spoils_of(world, ship, foe, sunk=odds.dealt >= foe.durability)
    won = spoils.gold + spoils.renown * outlook.point + spoils.experience * _EXPERIENCE
    won += sum(catalogue.goods[good].price * crates for good, crates in spoils.cargo.items())
    won += bonus_for_beating(outlook, foe)
    lost = spoils_of(world, foe, ship, sunk=odds.taken >= ship.durability)
    loss = lost.gold + _LOST_TURNS + sum(catalogue.goods[good].price * n for good, n in lost.cargo.items())
    sure = -odds.taken * tuning.port.hull_repair
    if foe.side != WILD:
        won, loss = (
            won + (_RIVALS_GOLD + _LOST_TURNS) * outlook.leaning("raiding") // 100,
            loss + lost.renown * outlook.point,
        )
        if outlook.profile.raids:
            # The rival's purse is hidden, and taken to be like its own. What one side gains the other loses.
            won, loss = won + 2 * lost.gold, loss + lost.gold
        if world.land.plot(foe.cell).owner == ship.side and world.at_war(ship.side, foe.side):
            won += _INVADERS_BERTH * catalogue.hull(foe.kind).berths
        if outlook.is_warship(foe) and outlook.profile.wary:
            won += _SIEGE * any(steps(foe.cell, one.cell) <= _MENACE for one in outlook.campaign.convoy)
    elif foe.name == world.scenario.quarry:
        sure += odds.dealt * _WOUND_TO_QUARRY * (odds.taken < ship.durability)
        won += _VICTORY * (odds.dealt >= foe.durability)
    return sure + (won * odds.chance - loss * (100 - odds.chance)) // 100


def _calls(outlook: Outlook, pathfinder: Pathfinder) -> Iterator[Errand]:
    ship, gold = pathfinder.ship, outlook.view.faction.gold
    markets = outlook.markets(ship)
    here = next((town for town in markets.towns if town.cell == ship.cell), None)
    needs = 0 if here else _needs(outlook, pathfinder)
    share = outlook.profile.warship_trade if outlook.is_warship(ship) and outlook.point else 100
    for town in markets.towns:
        if town is here or (distance := pathfinder.steps_to(town.cell)) is None:
            continue
        sales = takings(outlook, ship, town)
        cargo, profit = shipment(outlook, ship, here, town) if here else ({}, 0)
        # Cargo aboard counts for no less than the profit that it was bought for, or ships would waver.
        gain = needs + (profit + sales * 2 // 3) * share // 100
        call = Errand(gain, distance, (town.cell,), None, tuple(cargo.items()))
        yield call
        if outlook.profile.plans_ahead or not gain:
            more, farther = onward_trade(outlook, markets, town, pathfinder.stats.hold, gold + sales)
            yield call._replace(gain=gain + more * share // 100, steps=distance + farther)


def _needs(outlook: Outlook, pathfinder: Pathfinder) -> int:
    """What any port would be worth to the ship for repairs and refits."""
    world, ship = outlook.world, pathfinder.ship
    if outlook.view.faction.gold < world.catalogue.tuning.port.hull_repair * 4:
        return 0
    hurt = 100 * damage_to(world, ship) // pathfinder.stats.durability
    needs = hurt * hurt // 8 + _LOST_TURNS * sum(not card.durability for card in ship.cards)
    if ship.captain and skill_points(world.catalogue, ship.captain) > 0:
        needs += _SKILL
    if hurt and outlook.is_warship(ship) and outlook.spare_gold > _RICH:
        needs += _SHOPPING
    return needs


def _explorations(outlook: Outlook, pathfinder: Pathfinder) -> Iterator[Errand]:
    world, waters = outlook.world, outlook.world.waters
    edge = waters.beside(waters.unexplored) & waters.water
    lacking = (
        world.scenario.objective == "capitals"
        and sum(t.capital for t in world.towns) < world.scenario.capitals
    )
    worth = _UNEXPLORED_CELL * outlook.rounds_left * (2 if len(outlook.open_ports) < 4 else 1)
    worth += _SEARCH * _UNEXPLORED_CELL * world.round * lacking
    worth *= 1 + _SCOUTING * (outlook.campaign.conquers and not outlook.campaign.target)
    coasts = (
        (distance, cell)
        for distance, ring in enumerate(pathfinder.rings() if edge else ())
        for cell in islice(waters.cells(ring & edge), distance % 2, None, 3)
    )
    for distance, cell in islice(coasts, _COASTS_TRIED):
        seen = sum(waters.rings(waters.bit(cell), waters.water | waters.unexplored, pathfinder.stats.sight))
        yield Errand(
            (seen & waters.unexplored).bit_count() * worth // world.scenario.round_limit, distance, (cell,)
        )


def _missions(outlook: Outlook, pathfinder: Pathfinder) -> Iterator[Errand]:
    return (Errand(*one) for one in missions(outlook, pathfinder))


def _duties(outlook: Outlook, pathfinder: Pathfinder) -> Iterator[Errand]:
    """Sieges, escorts, the quarry, and old hunting grounds."""
    world, ship = outlook.world, pathfinder.ship
    ready = outlook.is_warship(ship) and 2 * ship.durability > pathfinder.stats.durability
    # On points, a raider earns more by ransoms than its guns add to a siege.
    siege = _SIEGE // 3 if outlook.profile.raids and not outlook.at_war else _SIEGE
    wishes = [(siege * ready, firing_line(outlook.campaign, ship))]
    charges = [other for other in outlook.campaign.convoy if other is not ship and outlook.profile.wary]
    wishes += [(_SIEGE * ready, (other.cell,)) for other in charges if steps(ship.cell, other.cell) > 2]
    if ready and (lair := world.scenario.lair) and world.round >= _SEASONED and steps(ship.cell, lair) > 3:
        wishes.append((_SIEGE // 2, (lair,)))
    if ready and outlook.profile.plans_ahead:
        for report in outlook.view.faction.reports:
            duel = report.duel
            won = WILD in duel.sides and duel.result and duel.result.winner == ship.side
            if (
                won
                and world.round - report.round in range(_ABSENCE, 2 * _ABSENCE)
                and report.cell not in outlook.campaign.visible
            ):
                wishes.append(
                    ((report.spoils.gold + report.spoils.renown * outlook.point) // 3, (report.cell,))
                )
    for gain, cells in wishes:
        if gain and cells and (distance := pathfinder.steps_to(*cells)) is not None:
            yield Errand(gain, distance, cells)
