"""A fleet battle inside the campaign. Fleets that sides bring take the place of the purchase."""

from collections import Counter

from msgspec.structs import replace

from game.rules.campaign.advantages import edge, less
from game.rules.campaign.arrivals import arrive_in_orbit, vessels_of
from game.rules.campaign.company import Company, Vessel
from game.rules.campaign.nesting import board_state
from game.rules.campaign.script import FOE, PLAYER
from game.rules.campaign.war import Fight, Progress, Result, State
from game.rules.fleet.battle import Battle, View
from game.rules.fleet.muster import open_battle
from game.rules.fleet.purchase import can_lead, on_sale
from game.rules.fleet.register import Register, register_of
from game.rules.fleet.tuning import MOST_CREDITS


def open_board(state: State, fight: Fight) -> None:
    progress, register = state.progress, register_of(state.models)
    plan, ours = progress.plan(fight.battle), state.companies[fight.sides[0]].faction
    rival = state.companies.get(fight.sides[1])
    theirs = rival.faction if rival else plan.faction
    scenario = progress.story.boards[plan.map]
    board = state.board = open_battle(state.models, scenario, {PLAYER: ours, FOE: theirs}, 0).battle
    if not rival and (others := list(state.models.commanders)[1:]):
        # The company begins with the first, and an enemy that buys nothing would too.
        # Only victories count, so that conceding does not call up another.
        board.commanders[FOE] = others[sum(one.won for one in progress.results) % len(others)]
    # Whatever the map and the difficulty say, each side must be able to bring one ship into play.
    shop = View(FOE, register, board)
    cheapest = min(one.price for one in on_sale(shop) if can_lead(shop, one))
    fleets = [[register.models[one.model] for one in _brought(state, fight, side)] for side in (PLAYER, FOE)]
    least = [min((one.command_points for one in fleet if not one.rules.bay), default=0) for fleet in fleets]
    points = max(scenario.command_points, *least)
    added = edge(state.companies[fight.sides[0]], "command_points")
    board.scenario = replace(
        scenario,
        title=plan.title if progress.crossing else scenario.title,  # a sea's stops share their boards
        credits=min(
            MOST_CREDITS, max(cheapest, scenario.credits * progress.terms_of(fight.battle).forces // 100)
        ),
        command_points=points,
        own_command_points={PLAYER: max(least[0], points + added)} if added else scenario.own_command_points,
    )
    muster_brought(state, fight)


def muster_brought(state: State, fight: Fight) -> None:
    """If the side that is about to buy has a fleet already, it goes straight on to deploy it."""
    board = state.board
    assert board
    if board.stage == "purchase" and not board.outcome and (vessels := _brought(state, fight, board.turn)):
        arrive_in_orbit(board_state(state), board.turn, vessels)
        board.stage = "deployment"


def recall(company: Company, board: Battle, inner: int, result: Result) -> Result:
    """All that was not destroyed comes back, withdrawn or not. Returns the result with the losses."""
    units = [unit for unit in board.units if unit.side == inner]
    if not units:  # the battle ended before this side deployed
        return result
    company.fleet = tuple(
        Vessel(unit.model, unit.craft, unit.condition.hull, unit.salvos_spent) for unit in units if unit.craft
    )
    lost = Counter(board.losses.get(inner, {}))
    for unit in units:
        lost[unit.model] -= unit.craft * (unit.station == "withdrawn")
    return replace(result, craft_lost=dict(+lost))


def enemy_fleet(progress: Progress, register: Register, company: Company, battle: str) -> tuple[Vessel, ...]:
    """That of the battle's plan, as this company would meet it. Empty if the enemy buys its own."""
    forces, listed = progress.terms_of(battle).forces, progress.plan(battle).fleet
    scaled = {model: max(1, (count * forces + 50) // 100) for model, count in listed.items()}
    hull = min(100, less(100, company, "jamming"))
    return tuple(replace(one, hull=hull) for one in vessels_of(register, scaled))


def _brought(state: State, fight: Fight, inner: int) -> tuple[Vessel, ...]:
    if company := state.companies.get(fight.sides[inner - 1]):
        return company.fleet
    return enemy_fleet(
        state.progress, register_of(state.models), state.companies[fight.sides[0]], fight.battle
    )
