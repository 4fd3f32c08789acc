"""Whether a command is allowed, from the view alone. The theatres' own refusals pass through."""

from game.rules.campaign import commands as order
from game.rules.campaign.battles import check_forces
from game.rules.campaign.choices import check_answer
from game.rules.campaign.hirelings import check_hireling
from game.rules.campaign.port import check_purchase, in_port, needs_no_port
from game.rules.campaign.pursuit import check_sailing
from game.rules.campaign.script import PLAYER
from game.rules.campaign.sites import check_landing, flagship
from game.rules.campaign.sky import aim_strike, check_lift, check_scan
from game.rules.campaign.war import Fight, View
from game.rules.core.contract import WILD
from game.rules.core.refusal import Refusal, refusal
from game.rules.duel import theatre as duel_rules
from game.rules.fleet import commands as fleet
from game.rules.fleet import theatre as fleet_rules
from game.rules.ground import theatre as ground_rules
from game.rules.ground.legality import deciding_side
from game.rules.sea import commands as sea
from game.rules.sea import theatre as sea_rules
from game.rules.sea.chart import steps


def check(view: View, command: order.Command) -> Refusal | None:
    if view.page and view.page.choice:
        return (
            check_answer(view, command.answer)
            if isinstance(command, order.Choose)
            else refusal("answer_first")
        )
    if view.page:
        return None if isinstance(command, order.Continue) else refusal("page_unread")
    if view.progress.outcome:
        return refusal("game_over")
    if view.waiting:
        return refusal("not_your_turn")
    if view.fight:
        return _check_in_battle(view, view.fight, command)
    if view.progress.camp:
        return _check_in_camp(view, command)
    if view.progress.stage == "route":
        return _check_on_route(view, command)
    if not view.chart:
        return refusal("not_your_turn")
    if isinstance(command, order.OnChart):
        if (ship := flagship(view)) and command.command == sea.Disband(ship.id):
            return refusal("flagship_is_needed")
        return sea_rules.check(view.chart, command.command)
    # Whatever stops a turn from being ended, such as a duel, stops the company too.
    return sea_rules.check(view.chart, sea.EndTurn()) or _check_on_chart(view, command)


def _check_in_battle(view: View, fight: Fight, command: order.Command) -> Refusal | None:
    if view.field:
        ours = deciding_side(view.field.battle) == view.field.side
    elif view.bout:
        ours = bool(duel_rules.options(view.bout))
    else:
        ours = view.board is not None and view.board.battle.turn == view.board.side
    if not ours or view.side in fight.delegated:
        return refusal("not_your_turn")
    match command:
        case order.OnField() if view.field:
            return ground_rules.check(view.field, command.command)
        case order.InOrbit() if view.board:
            if isinstance(command.command, fleet.Reconsider) and not view.board.battle.basket:
                return refusal("fleet_is_brought")
            return fleet_rules.check(view.board, command.command)
        case order.InDuel() if view.bout:
            return duel_rules.check(view.bout, command.command)
        case order.Delegate() if view.side != WILD:
            return None
        case order.SkipLesson():
            return _check_skip(view)
    return refusal("not_now")


def _check_in_camp(view: View, command: order.Command) -> Refusal | None:
    if view.side != PLAYER or not view.company:
        return refusal("not_your_turn")
    match command:
        case order.Continue():
            queue = view.progress.queue
            return check_forces(view.progress, view.register, view.company, queue[0]) if queue else None
        case order.GiveUp():
            return None
    return _check_company(view, command)


def _check_on_route(view: View, command: order.Command) -> Refusal | None:
    if view.side != PLAYER:
        return refusal("not_your_turn")
    if isinstance(command, order.SailTo):
        return check_sailing(view.progress, command.stop)
    return None if isinstance(command, order.GiveUp) else _check_company(view, command)


def _check_on_chart(view: View, command: order.Command) -> Refusal | None:
    match command:
        case order.Scan():
            return check_scan(view, command.cell)
        case order.OrbitalStrike():
            found = aim_strike(view, command.cell)
            return found if isinstance(found, Refusal) else None
        case _ if not view.company:
            return refusal("no_company")
        case order.SkipLesson():
            return _check_skip(view)
        case order.Land():
            return check_landing(view, command.battle)
        case order.Lift():
            return check_lift(view)
        case order.ShiftFlag():
            assert view.chart
            old, new = flagship(view), view.chart.world.ship(command.ship)
            near = old and new and new is not old and new.side == view.side and steps(old.cell, new.cell) <= 1
            return None if near else refusal("not_alongside")
    return _check_company(view, command)


def _check_company(view: View, command: order.Command) -> Refusal | None:
    assert view.company
    if isinstance(command, order.Purchase):
        served = in_port(view) or needs_no_port(view, command)
        return check_purchase(view, command) if served else refusal("not_in_port")
    if isinstance(command, order.Rename | order.Dismiss):
        return check_hireling(view, command)
    if not isinstance(command, order.Bench):
        return refusal("not_now")
    if not 0 <= command.member < len(view.company.party):
        return refusal("no_such_member")
    return refusal("unchanged") if view.company.party[command.member].benched == command.benched else None


def _check_skip(view: View) -> Refusal | None:
    return None if view.lesson and view.side == PLAYER else refusal("no_lesson")
