"""The strip above the board: the round, the score and the command points."""

from game import ui
from game.rules.fleet.battle import View
from game.rules.fleet.room import Use, command_points
from game.rules.fleet.scenario import SIDES
from game.rules.fleet.score import centre_holder, centre_points, score
from game.scenes.fleet import glossary, sheet
from game.scenes.parts.heading import heading_panel
from game.ui.canvas import Run
from game.ui.runs import phrase
from game.ui.theme import BRIGHT, SIDE_TEXT, side_name
from game.words import tr


def status_strip(view: View, standing: Run, *others: ui.Node, points: ui.Node | None = None) -> ui.Node:
    """`points` takes the place of the command points."""
    battle, fighting = view.battle, view.battle.stage == "turn"
    number, last = (str(battle.round), BRIGHT), battle.scenario.round_limit
    when = [*phrase(tr("Round {number} of {last}"), number=number, last=last), "  ·  "] if fighting else []
    heading = heading_panel(battle.scenario.title, [*when, standing], 276)
    return ui.Row(
        glossary.explained(heading, "rounds") if fighting else heading,
        (points or gauge_panel("points", command_points(view))).wide(196),
        fighting and _score_panel(view).wide(180),
        *others,
        gap=8,
    )


def gauge_panel(key: str, use: Use) -> ui.Node:
    return ui.Panel(sheet.gauge(key, use), inset=(14, 11), solid=False)


def score_tip(view: View) -> ui.Tip:
    how = tr(
        "The price of what you destroy, and {bounty} for each round in which only you have a ship in the "
        "framed centre squares. It decides a battle that reaches its last round.",
        bounty=centre_points(view),
    )
    return ui.Tip(tr("Score"), (how,))


def _score_panel(view: View) -> ui.Node:
    holder = centre_holder(view)
    caption = tr("{side} has the centre", side=side_name(holder)) if holder else tr("Score")
    scores = (
        ui.Row(ui.Badge(side), ui.Bold(str(score(view, side).total), 17, SIDE_TEXT[side])) for side in SIDES
    )
    panel = ui.Panel(ui.Caption(caption), ui.Row(*scores, even=True), gap=-2, inset=(12, 8))
    return panel.tip("score", score_tip(view))
