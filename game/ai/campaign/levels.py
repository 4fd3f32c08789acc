"""The campaign's AIs by the names of their levels."""

from functools import partial

from game.ai.campaign import chart_orders
from game.ai.campaign.pilot import chosen_answer, route_orders
from game.ai.campaign.shopping import camp_orders
from game.ai.duel.levels import POLICIES as DUELLISTS
from game.ai.fleet.levels import POLICIES as ADMIRALS
from game.ai.ground.levels import POLICIES as CAPTAINS
from game.ai.policy import LEVELS, Policy, Thinking
from game.ai.sea.levels import POLICIES as SAILORS
from game.rules.campaign.commands import Command, Continue, GiveUp, InDuel, InOrbit, OnChart, OnField
from game.rules.campaign.legality import check
from game.rules.campaign.options import own_options
from game.rules.campaign.war import View
from game.rules.core.dice import Dice

AUTO_RESOLVE = "normal"
"""The level at which the wild side fights battles: its own, and those that are left to it."""
_WHIM_PERCENT = 25
"""How often the `random` level gives an order that is the campaign's and not the chart's."""


def _decide(level: str, view: View, dice: Dice) -> Thinking[Command]:
    tactician = level if level in LEVELS else AUTO_RESOLVE
    if view.page and (choice := view.page.choice):
        return (
            dice.pick(own_options(view)[0].choices)
            if level == "random"
            else chosen_answer(view, choice, dice)
        )
    if view.page:
        return Continue()
    if view.field:
        return OnField((yield from CAPTAINS[tactician](view.field, dice)))
    if view.board:
        return InOrbit((yield from ADMIRALS[tactician](view.board, dice)))
    if view.bout:
        return InDuel((yield from DUELLISTS[tactician](view.bout, dice)))
    chartless = view.progress.camp or not view.chart
    whim = level == "random" and (chartless or dice.roll(1, 100) <= _WHIM_PERCENT)
    if whim and (choices := own_options(view)):
        return dice.pick(dice.pick(choices).choices)
    if chartless:
        orders = camp_orders(view) if view.progress.camp else route_orders(view)
        return next((command for command in orders if not check(view, command)), GiveUp())
    assert view.chart
    if level in ("random", "wild"):
        return OnChart((yield from SAILORS[level](view.chart, dice)))
    return (yield from chart_orders.decide(SAILORS[level], view, dice))


POLICIES: dict[str, Policy[View, Command]] = {level: partial(_decide, level) for level in (*LEVELS, "wild")}
