"""Opening a nested battle, giving orders in it, and reckoning up when it ends."""

from typing import Literal

from msgspec.structs import replace

from game.rules.campaign.advantages import use_up
from game.rules.campaign.company import Company
from game.rules.campaign.cues import Line, Reward
from game.rules.campaign.defeats import suffer_defeat
from game.rules.campaign.duelling import break_off, open_duel
from game.rules.campaign.effects import bring_about, end_war
from game.rules.campaign.events import BattleBegan, BattleEnded, Rewarded
from game.rules.campaign.landing import bring_home, lay_guns, open_field, rest_aboard, seize
from game.rules.campaign.nesting import board_state, field_state
from game.rules.campaign.play import Play
from game.rules.campaign.port import has_ship
from game.rules.campaign.relics import relics_act
from game.rules.campaign.script import FOE, PLAYER
from game.rules.campaign.sites import Landing, holder, lacks_party, landing_party, prospect
from game.rules.campaign.sky import take_orbit
from game.rules.campaign.sortie import muster_brought, open_board, recall
from game.rules.campaign.story import Site, Theatre
from game.rules.campaign.voyage import Moment
from game.rules.campaign.war import Fight, Orbit, Page, Progress, Result, Scene, View
from game.rules.core.contract import WILD, Outcome
from game.rules.core.refusal import Refusal, refusal
from game.rules.fleet import commands as fleet
from game.rules.fleet import theatre as fleet_rules
from game.rules.fleet.register import Register, register_of
from game.rules.ground import commands as ground
from game.rules.ground import theatre as ground_rules
from game.rules.ground.events import TurnBegan
from game.rules.ground.rewards import reward_of
from game.rules.sea.diplomacy.declarations import invoke_pacts

_VICTORIES: dict[Theatre, Moment] = {"ground": "landing_won", "fleet": "orbit_won", "duel": "duel_won"}


def is_on_ground(progress: Progress, battle: str) -> bool:
    return progress.theatre_of(battle) == "ground"


def check_forces(progress: Progress, register: Register, company: Company, battle: str) -> Refusal | None:
    if is_on_ground(progress, battle):
        return refusal("no_party") if lacks_party(progress, company, battle) else None
    return (
        None if progress.theatre_of(battle) == "duel" or has_ship(register, company) else refusal("no_fleet")
    )


def open_scripted(play: Play) -> None:
    """The first of the story's queue."""
    progress, battle = play.progress, play.progress.queue[0]
    party = (
        landing_party(progress, play.state.companies[PLAYER], battle)
        if is_on_ground(progress, battle)
        else ()
    )
    _open(play, battle, "story", (PLAYER, FOE), Landing(party))


def land(play: Play, view: View, battle: str) -> None:
    site, company = play.progress.site(battle), play.state.companies[view.side]
    assert site
    with play.on_chart() as chart:
        ship = next(ship for ship in chart.world.ships if ship.id == company.flagship)
        company.landed, ship.moves, ship.orders = chart.world.round, 0, None
        invoke_pacts(chart, view.side, site.cell)
    open_landing(play, view, site)


def open_landing(play: Play, view: View, site: Site) -> None:
    assert play.state.world
    defender = holder(play.state.world, site, view.side) or WILD if play.progress.story.conquest else FOE
    _open(play, site.battle, "landing", (view.side, defender), prospect(view, site))


def lift(play: Play, side: int) -> None:
    """An orbit that nobody holds has a picket of the wild's. A holder without ships cannot keep it."""
    state, progress = play.state, play.progress
    assert state.world
    state.companies[side].lifted, defender = state.world.round, progress.orbit.holder or WILD
    rival = state.companies.get(defender)
    if rival and (state.world.factions[defender].out or not has_ship(register_of(state.models), rival)):
        take_orbit(play, side)
    else:
        _open(play, progress.chapter.orbit, "lift", (side, defender), Landing(()))


def order_on_field(play: Play, command: ground.Command) -> None:
    state = play.state
    assert state.fight and state.field
    turn, events = state.field.turn, ground_rules.apply(field_state(state), command)[PLAYER]
    if isinstance(command, ground.EndTurn) and not any(isinstance(one, TurnBegan) for one in events):
        play.turn_ending = turn
    play.relay_field(events)
    lay_guns(state.fight, state.field, play.progress.script.sky)


def order_in_orbit(play: Play, command: fleet.Command) -> None:
    state = play.state
    assert state.fight and state.board
    turn = state.board.turn
    play.relay_orbit(fleet_rules.apply(board_state(state), command))
    if state.board.turn != turn:
        muster_brought(state, state.fight)


def settle(play: Play, fight: Fight, outcome: Outcome) -> None:
    """A draw is a defeat for the side that came."""
    state, progress, plan = play.state, play.progress, play.progress.plan(fight.battle)
    fight.settled, fight.scene.lessons, won = True, (), outcome.winner == PLAYER
    progress.rounds += outcome.rounds
    results = []
    for inner, side in enumerate(fight.sides, 1):
        if company := state.companies.get(side):
            result = Result(
                battle=fight.battle,
                side=side,
                won=won == (inner == PLAYER),
                reason=outcome.reason,
                rounds=outcome.rounds,
            )
            if state.board:
                salvaged = company.fleet if plan.salvage and not won else None
                result = recall(company, state.board, inner, result)
                company.fleet = salvaged or company.fleet
            elif state.field and inner == PLAYER:
                if won and progress.stage == "route":
                    rest_aboard(company, fight)
                result = bring_home(progress.story.ground_data, company, fight, state.field, result)
            elif state.bout:
                break_off(company, state.bout)
            use_up(company, progress.theatre_of(fight.battle))
            results.append(result)
    if fight.cause == "story" and (won or plan.optional):
        progress.queue = progress.queue[1:]
    place, earlier = len(progress.pages), progress.results
    progress.results += tuple(results)  # a reward's conditions count this battle
    if reason := _ruin(play, fight):
        end_war(play, FOE, reason)
    else:
        for _ in results[0].fallen:
            bring_about(play, None, relics_act(play, "hero_falls", fight.sides[0]), fight.sides[0])
        if won:
            results[0] = _victory(play, fight, results[0])
        else:
            suffer_defeat(play, fight)
    debriefs = []
    for result in results:
        lines = (plan.debrief if won else plan.defeat) if result is results[0] else ()
        debriefs.append(Page(kind="debrief", side=result.side, title=plan.title, lines=lines, result=result))
        play.tell(BattleEnded(result), result.side)
    progress.pages = (*progress.pages[:place], *debriefs, *progress.pages[place:])
    progress.results = (*earlier, *results)


def claim(play: Play, battle: str, side: int) -> None:
    """The reward, for the first victory only."""
    if battle not in play.progress.won:
        play.progress.won += (battle,)
        bring_about(play, None, play.progress.plan(battle).reward, side)


def _open(
    play: Play,
    battle: str,
    cause: Literal["story", "landing", "lift"],
    sides: tuple[int, int],
    landing: Landing,
) -> None:
    state, plan = play.state, play.progress.plan(battle)
    fight = state.fight = Fight(battle=battle, cause=cause, sides=sides, scene=Scene())
    play.new_seed()  # no undo leads back out of a battle
    if is_on_ground(play.progress, battle):
        open_field(play, fight, landing)
    elif plan.rival:
        open_duel(play, fight)
    else:
        open_board(state, fight)
    play.tell(BattleBegan(battle), *sides)
    scenario = state.field.scenario if state.field else play.progress.story.boards.get(plan.map)
    briefing = scenario.briefing if scenario and not play.progress.story.conquest else ""
    own_words = (Line("", briefing),) if briefing else ()
    for side in sides:
        if side in state.companies:
            play.show("briefing", plan.briefing or own_words, plan.title, side)


def _ruin(play: Play, fight: Fight) -> str:
    """Why the company cannot go on, if it cannot. On a chart it can always be made good."""
    company = play.state.companies[fight.sides[0]]
    if company.damage >= company.ship.durability:
        return "sunk"
    return "all_hands" if play.state.field and play.progress.crossing and not company.party else ""


def _victory(play: Play, fight: Fight, result: Result) -> Result:
    side, site = result.side, play.progress.site(fight.battle)
    if fight.cause == "lift":
        take_orbit(play, side)
        result = replace(result, prize="orbit")
    elif fight.cause == "landing" and site:
        seize(play, side, site)
        result = replace(result, prize="" if site.town is None else play.progress.plan(fight.battle).prize)
    elif play.state.board and play.progress.stage == "route":
        play.progress.orbit, result = Orbit(side), replace(result, prize="orbit")
    heard = len(play.events[side])
    if play.state.field and (gold := reward_of(play.state.field, PLAYER).gold):
        bring_about(play, None, [Reward(gold=gold)], side)
    bring_about(play, None, relics_act(play, _VICTORIES[play.progress.theatre_of(fight.battle)], side), side)
    claim(play, fight.battle, side)
    rewards = [event for event in play.events[side][heard:] if isinstance(event, Rewarded)]
    recruits = tuple(name for reward in rewards for name in reward.recruits)
    return replace(result, gold=sum(reward.gold for reward in rewards), recruits=recruits)
