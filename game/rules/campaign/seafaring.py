"""A chapter's chart: putting to sea with what the company has, each turn there, and laying up."""

from msgspec.structs import replace

from game.rules.campaign.arrivals import anchorage
from game.rules.campaign.company import Company
from game.rules.campaign.landing import under_fire
from game.rules.campaign.nesting import chart_state
from game.rules.campaign.play import Play
from game.rules.campaign.script import FOE, PLAYER, Script
from game.rules.campaign.war import Orbit, State
from game.rules.sea import commands as sea
from game.rules.sea import theatre as sea_rules
from game.rules.sea.events import TurnBegan
from game.rules.sea.goals import announce_standings
from game.rules.sea.launch import launch
from game.rules.sea.opening import open_game
from game.rules.sea.scenario import Scenario
from game.rules.sea.trade.port import repairable
from game.rules.sea.world import World

_MENDING = 2
"""Hit points a round, for each of the party."""


def put_to_sea(play: Play, scenario: Scenario) -> None:
    state, progress = play.state, play.progress
    story = progress.story
    if progress.chapter.war_cost:
        scenario = replace(scenario, war_costs={PLAYER: progress.chapter.war_cost})
    world = state.world = open_game(story.sea_data, story.armoury, scenario, play.new_seed()).world
    first_voyage = not any(company.laid_up for company in state.companies.values())
    with play.on_chart():
        for side in scenario.sides:
            faction = world.factions[side]
            if company := state.companies.get(side):
                faction.gold, company.gold = company.gold, 0
                faction.technologies = tuple(dict.fromkeys((*faction.technologies, *company.technologies)))
                _refloat(world, side, company)
            else:
                faction.gold = faction.gold * progress.terms.forces // 100
        _take_names(world, progress.script, first_voyage)
        announce_standings(world)
    if progress.chapter.orbit and not story.conquest:
        progress.orbit = Orbit(FOE, progress.script.sky.every)
    keep_flags_flying(state)


def lay_up(state: State) -> None:
    world, state.world = state.world, None
    if world is None:
        return
    for side, company in state.companies.items():
        company.gold, company.technologies = world.factions[side].gold, world.factions[side].technologies
        company.laid_up = tuple(sorted(world.fleet(side), key=lambda ship: ship.id != company.flagship))
        company.flagship, company.landed, company.lifted = None, 0, 0
    state.progress.rounds += world.round
    state.progress.orbit, state.progress.damage = Orbit(), {}


def order_on_chart(play: Play, command: sea.Command) -> None:
    state = play.state
    assert state.world
    if isinstance(command, sea.Bombard):
        with under_fire(play, command.cell):
            seen = sea_rules.apply(chart_state(state), command)
    else:
        seen = sea_rules.apply(chart_state(state), command)
    play.relay_chart(seen)
    for side, events in seen.items():
        if any(isinstance(event, TurnBegan) and event.side == side for event in events):
            state.world.factions[side].watch = None
            if company := state.companies.get(side):
                company.party = tuple(one.mended(_MENDING) for one in company.party)
                _patch_flagship(state.world, company)


def _patch_flagship(world: World, company: Company) -> None:
    """Where no taxes come in, a company that could not pay for one point would never sail again."""
    ship = None if company.flagship is None else world.ship(company.flagship)
    if (
        ship
        and world.scenario.war_costs.get(ship.side)
        and not ship.durability
        and not repairable(world, ship)
    ):
        ship.durability = 1


def keep_flags_flying(state: State) -> None:
    """A party whose ship is lost is picked up by the side's oldest, as soon as it has one."""
    for side, company in state.companies.items():
        ships = [ship.id for ship in state.world.fleet(side)] if state.world else []
        if company.flagship not in ships:
            company.flagship = next(iter(ships), None)


def _take_names(world: World, script: Script, first_voyage: bool) -> None:
    for faction, name in zip(world.factions[PLAYER:], script.sides, strict=False):
        faction.name = name or faction.name
    for ship in world.fleet(PLAYER)[:1]:
        if first_voyage and ship.captain and script.company.captain:
            ship.captain = replace(ship.captain, name=script.company.captain)


def _refloat(world: World, side: int, company: Company) -> None:
    """A ship takes the berth of its namesake on the new chart, or anchors near the side's first."""
    berths = world.fleet(side)
    home = [
        *(one.cell for one in berths),
        *(one.cell for one in world.towns_of(side)),
        *(one.cell for one in world.army(side)),
    ][0]
    for ship in company.laid_up:
        berth = next((one for one in berths if (one.name, one.kind) == (ship.name, ship.kind)), None)
        if berth:
            berths.remove(berth)
        elif cell := anchorage(world, home):
            berth = launch(world, side, ship.kind, cell)
        else:
            continue
        berth.name, berth.captain, berth.flag = ship.name, ship.captain, ship.flag
        berth.cards, berth.hand, berth.cargo = ship.cards, ship.hand, dict(ship.cargo)
        berth.durability, berth.moves = max(1, ship.durability), berth.speed(world.catalogue)
        company.flagship = berth.id if company.flagship is None else company.flagship
    company.laid_up, company.technologies = (), ()
