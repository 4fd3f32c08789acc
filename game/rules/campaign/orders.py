"""Carrying out a command that has been checked."""

from msgspec.structs import replace

from game.rules.campaign import battles, sky
from game.rules.campaign import commands as order
from game.rules.campaign.chapters import advance
from game.rules.campaign.choices import answer
from game.rules.campaign.cues import Deed
from game.rules.campaign.deeds import deeds_of
from game.rules.campaign.duelling import order_in_duel
from game.rules.campaign.effects import end_war
from game.rules.campaign.hirelings import order_hireling
from game.rules.campaign.play import Play
from game.rules.campaign.port import buy, swapped
from game.rules.campaign.pursuit import sail_to
from game.rules.campaign.script import FOE, PLAYER
from game.rules.campaign.seafaring import order_on_chart
from game.rules.campaign.triggers import fire_triggers
from game.rules.campaign.war import State, View


def carry_out(play: Play, view: View, command: order.Command) -> None:
    """`view` is that of the side which gave the command."""
    state, progress = play.state, play.progress
    fight, harbour = state.fight, _harbour(state)
    match command:
        case order.OnChart():
            order_on_chart(play, command.command)
        case order.OnField():
            battles.order_on_field(play, command.command)
        case order.InOrbit():
            battles.order_in_orbit(play, command.command)
        case order.InDuel():
            order_in_duel(play, command.command)
        case order.Choose():
            answer(play, command.answer)
        case order.SailTo():
            sail_to(play, command.stop)
        case order.Continue():
            _continue(play)
        case order.GiveUp():
            end_war(play, FOE, "concession")
        case order.SkipLesson():
            _skip(play, command.every)
        case order.Delegate():
            assert fight
            fight.delegated += (view.side,)
        case _:
            _order_company(play, view, command)
    deeds: set[Deed] = deeds_of(view, command, play.events[PLAYER]) if view.side == PLAYER else set()
    if _harbour(state) not in (None, harbour):  # in anybody's turn: a ship sails on by its standing orders
        deeds.add("port")
    if deeds and (fight or progress.stage == "chart"):
        fire_triggers(play, fight, deeds)
    advance(play)


def _continue(play: Play) -> None:
    progress = play.progress
    if progress.pages:
        progress.pages = progress.pages[1:]
        return
    progress.camp = False
    if progress.queue:
        battles.open_scripted(play)


def _order_company(play: Play, view: View, command: order.Sortie | order.Purchase | order.Roster) -> None:
    match command:
        case order.Land():
            battles.land(play, view, command.battle)
        case order.Lift():
            battles.lift(play, view.side)
        case order.Scan():
            sky.scan(play, view.side, command.cell)
        case order.OrbitalStrike():
            sky.strike(play, view.side, command.cell)
        case order.ShiftFlag():
            play.state.companies[view.side].flagship = command.ship
        case order.Bench(member=place):
            company = play.state.companies[view.side]
            company.party = swapped(
                company.party, place, replace(company.party[place], benched=command.benched)
            )
        case order.Rename() | order.Dismiss():
            order_hireling(play.state.companies[view.side], command)
        case _:
            buy(play, view, command)


def _skip(play: Play, every: bool) -> None:
    progress, fight = play.progress, play.state.fight
    scene = fight.scene if fight else progress.scene
    scene.lessons, scene.shown = scene.lessons[1:], None
    if every:
        progress.teaching, progress.scene.lessons, scene.lessons = False, (), ()


def _harbour(state: State) -> int | None:
    """The town in which the player's flagship lies."""
    company = state.companies.get(PLAYER)
    if not state.world or not company or company.flagship is None:
        return None
    ship = state.world.ship(company.flagship)
    town = state.world.town_at(ship.cell) if ship else None
    return town.id if town else None
