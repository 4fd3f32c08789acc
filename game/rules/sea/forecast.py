"""What a command would do, from the functions that carry it out."""

from typing import NamedTuple

from game.rules.core.contract import WILD
from game.rules.duel.bout import Duel
from game.rules.duel.clash import damage
from game.rules.duel.commands import DuelCommand
from game.rules.duel.estimate import Odds
from game.rules.duel.forecast import Forecast as PlayForecast
from game.rules.duel.forecast import forecast_play
from game.rules.sea.commands import (
    Assault,
    Attack,
    Bombard,
    Command,
    Commission,
    Hurry,
    March,
    PortCommand,
    Research,
    Sail,
    Sell,
    TownCommand,
    Upgrade,
    WarCommand,
)
from game.rules.sea.contest.contracts import sale_reward
from game.rules.sea.duels.approach import Approach, approach
from game.rules.sea.duels.fight import combatant_of, duel_view, foreseen
from game.rules.sea.duels.odds import odds_as_armed
from game.rules.sea.duels.spoils import spoils_of
from game.rules.sea.legality import check
from game.rules.sea.sailing.navigation import Course, course
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.production import hurry_price
from game.rules.sea.trade.port import price_of
from game.rules.sea.war.assault_odds import AssaultOdds, assault_odds
from game.rules.sea.war.defence import supporter
from game.rules.sea.war.footpaths import route_to
from game.rules.sea.war.gunnery import Aim, aim
from game.rules.sea.war.upgrading import upgrade_price
from game.rules.sea.world import Spoils, Unit, View, World


class Prospect(NamedTuple):
    """Of an attack."""

    approach: Approach
    dealt: int
    """Damage for each round that is won, before any trick."""
    taken: int
    if_beaten: Spoils
    """The same as `if_sunk` where one round won would sink it."""
    if_sunk: Spoils
    certain: bool
    """False against a faction, whose gold and cargo cannot be seen and are left out of the spoils."""
    support: Unit | None = None
    """The ship beside the target that fires at the attacker first."""
    at_best: Duel | None = None
    """Against a creature of habit: the duel as it ends with the best play."""
    odds: Odds | None = None
    """Against any other foe: an estimate, from the cards that it has shown."""


class Quote(NamedTuple):
    price: int
    """Negative for a sale."""
    gold_left: int


Forecast = Course | Prospect | Quote | PlayForecast | AssaultOdds | Aim


def forecast(view: View, command: Command) -> Forecast | None:
    """None for a command that would be refused, or that has nothing to foretell."""
    if check(view, command):
        return None
    world = view.world
    if isinstance(command, DuelCommand) and (duel := duel_view(view)):
        return forecast_play(duel, command)
    if isinstance(command, PortCommand | TownCommand):
        price = price_of(world, command)
        return Quote(price, view.faction.gold - price + _reward(view, command))
    if isinstance(command, Commission):
        price = world.catalogue.contest.privateer.price
        return Quote(price, view.faction.gold - price)
    if isinstance(command, Sail) and (ship := world.ship(command.ship)):
        return course(view, ship, command.cell)
    if isinstance(command, Attack):
        ship, target = world.ship(command.ship), world.ship(command.target)
        assert ship and target
        return _prospect(view, ship, target)
    return _in_war(world, view.faction.gold, command) if isinstance(command, WarCommand) else None


def _reward(view: View, command: PortCommand | TownCommand) -> int:
    world = view.world
    if (
        isinstance(command, Sell)
        and (ship := world.ship(command.ship))
        and (town := world.town_at(ship.cell))
    ):
        return sale_reward(world, view.side, town, command.good, command.crates)
    return 0


def _in_war(world: World, gold: int, command: WarCommand) -> Forecast | None:
    match command:
        case March(cell=cell) if troop := world.troop(command.troop):
            return route_to(world, troop, cell)
        case Assault(cell=cell) if troop := world.troop(command.troop):
            return assault_odds(world, troop, cell)
        case Bombard(cell=cell) if unit := world.unit(command.unit):
            shot = aim(world, unit, cell)
            return shot if isinstance(shot, Aim) else None
        case Hurry() if town := world.town(command.town):
            price = hurry_price(world, town)
        case Upgrade() if troop := world.troop(command.troop):
            price = upgrade_price(world.catalogue, troop, command.kind)
        case Research(technology=technology):
            price = world.catalogue.technologies[technology].price
        case _:
            return None
    return Quote(price, gold - price)


def _prospect(view: View, ship: Ship, target: Ship) -> Prospect:
    world, way = view.world, approach(view, ship, target)
    assert isinstance(way, Approach)
    ours, theirs, stakes = combatant_of(world, ship), combatant_of(world, target), world.armoury.tuning.stakes
    dealt = damage(stakes, ours, theirs)
    return Prospect(
        way,
        dealt=dealt,
        taken=damage(stakes, theirs, ours),
        if_beaten=spoils_of(world, ship, target, sunk=dealt >= target.durability),
        if_sunk=spoils_of(world, ship, target, sunk=True),
        certain=target.side == WILD,
        support=supporter(world, ship, target),
        at_best=foreseen(world, ship, target),
        odds=None if theirs.binding_habit else odds_as_armed(world, ship, target),
    )
