"""What each side may know, and a state that would explain it."""

from collections.abc import Hashable, Set
from copy import copy
from itertools import takewhile

from msgspec.structs import replace

from game.rules.campaign.company import Company
from game.rules.campaign.nesting import (
    battle_pending,
    board_state,
    chart_state,
    commander,
    duel_state,
    field_state,
)
from game.rules.campaign.script import PLAYER
from game.rules.campaign.uncharted import hide_unseen
from game.rules.campaign.war import Bout, Fight, Page, State, View
from game.rules.core.contract import WILD, Decision
from game.rules.core.dice import Dice
from game.rules.duel import theatre as duel_rules
from game.rules.fleet import theatre as fleet_rules
from game.rules.fleet.register import catalogue_like, register_of
from game.rules.ground import theatre as ground_rules
from game.rules.sea import theatre as sea_rules


def view(state: State, side: int) -> View:
    """Other sides' companies, pages and battles are hidden, and whatever their theatres hide."""
    progress, fight, inner = state.progress.copy(), state.fight, _seat(state, side)
    pages = tuple(takewhile(lambda page: page.side == side, progress.pages))
    waiting = not pages and bool(progress.pages or (fight and not inner))
    progress.pages = pages
    progress.results = tuple(result for result in progress.results if result.side == side)
    progress.decisions = tuple(one for one in progress.decisions if one.side == side)
    afloat = state.world is not None and side < len(state.world.factions)
    chart = sea_rules.view(chart_state(state), side) if afloat else None
    if chart:
        hide_unseen(progress, chart, fight if inner else None)
    return View(
        side=side,
        progress=progress,
        company=copy(state.companies.get(side)),
        register=register_of(state.models),
        chart=chart,
        fight=_copied(fight) if fight and inner else None,
        field=ground_rules.view(field_state(state), inner) if state.field and inner else None,
        board=fleet_rules.view(board_state(state), inner) if state.board and inner else None,
        bout=duel_rules.view(duel_state(state), inner) if state.bout and inner else None,
        waiting=waiting,
    )


def imagine(view: View, dice: Dice) -> State:
    """Rivals' companies are imagined empty, and charts still to come as won."""
    progress, story = view.progress.copy(), view.progress.story
    if view.waiting:
        progress.pages = (Page(kind="talk", side=PLAYER if view.side == WILD else WILD),)
    sides = range(1, story.factions + 1) if story.conquest else [PLAYER]
    companies = {side: Company(faction=story.script.company.faction) for side in sides}
    board = fleet_rules.imagine(view.board, dice) if view.board else None
    bout = duel_rules.imagine(view.bout, dice) if view.bout else None
    return State(
        progress=progress,
        charts={},
        models=board.catalogue if board else catalogue_like(view.register),
        companies=companies | ({view.side: copy(view.company)} if view.company else {}),
        world=sea_rules.imagine(view.chart, dice).world if view.chart else None,
        fight=_copied(view.fight) if view.fight else None,
        field=ground_rules.imagine(view.field, dice).battle if view.field else None,
        board=board.battle if board else None,
        integrity=board.integrity if board else {},
        bout=Bout(bout.scenario, bout.hands, bout.duel) if bout else None,
        dice=copy(dice),
    )


def revealed(view: View) -> Set[Hashable]:
    """What the theatres show, and each turn of the story."""
    progress = view.progress
    seen: set[Hashable] = {("pages", progress.chapter_id, len(progress.pages))}
    seen |= {("decisions", len(progress.decisions)), ("stops", progress.passage.stops)}
    seen |= {("trigger", view.fight is None, number) for number in view.scene.fired}
    if view.board:
        seen |= fleet_rules.revealed(view.board)
    elif view.bout:
        seen |= duel_rules.revealed(view.bout)
    elif view.chart and not view.field:
        seen |= sea_rules.revealed(view.chart)
    return seen


def _copied(fight: Fight) -> Fight:
    return replace(fight, scene=copy(fight.scene))


def _seat(state: State, side: int) -> int | None:
    """The battle's side through whose eyes this one looks. The wild's are those of whoever it plays now."""
    fight = state.fight
    if not fight:
        return None
    if (
        side == WILD
        and isinstance(due := battle_pending(state), Decision)
        and commander(fight, due.side) == WILD
    ):
        return due.side
    return fight.inner(side) if side in fight.sides else None
