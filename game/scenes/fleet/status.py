"""The strip above the board: the round, the command points, the score and the commanders."""

from game import ui
from game.render.palette import SIDE_TONES
from game.rules.fleet.battle import View
from game.rules.fleet.commanders import commander_of, order_in_force
from game.rules.fleet.goals import prospect
from game.rules.fleet.room import Use, command_points
from game.rules.fleet.scenario import SIDES
from game.rules.fleet.score import centre_holder, centre_points, score, winning_score
from game.scenes.fleet import glossary, sheet, wording
from game.scenes.fleet.commanders import commander_tip, face
from game.scenes.fleet.strokes import outline
from game.scenes.parts.heading import heading_panel
from game.ui.canvas import Run
from game.ui.runs import phrase
from game.ui.theme import BRIGHT, GOOD, SIDE_TEXT
from game.words import tr


def status_strip(view: View, standing: Run, *others: ui.Node, points: ui.Node | None = None) -> ui.Node:
    """`points` takes the place of the command points."""
    battle, fighting = view.battle, view.battle.stage == "turn"
    number, last = (str(battle.round), BRIGHT), battle.scenario.round_limit
    when = [*phrase(tr("Round {number} of {last}"), number=number, last=last), "  ·  "] if fighting else []
    heading = heading_panel(battle.scenario.title, [*when, standing], 256)
    return ui.Row(
        glossary.explained(heading.wide(262), "rounds") if fighting else heading,
        (points or gauge_panel("points", command_points(view))).wide(186),
        fighting and _score_panel(view).wide(244),
        *others,
        gap=6,
    )


def gauge_panel(key: str, use: Use) -> ui.Node:
    return ui.Panel(sheet.gauge(key, use), inset=(12, 11), solid=False)


def score_tip(view: View) -> ui.Tip:
    how = tr("The price of what you destroy, and your points from goals.")
    if view.battle.scenario.centre():
        how = tr(
            "The price of what you destroy, and {bounty} for each round in which only you have a ship in the "
            "framed centre squares.",
            bounty=centre_points(view),
        )
    due = tr("The figure with a plus is what the round would bring if it ended now.")
    return ui.Tip(tr("Score"), (how, wording.to_win(winning_score(view)), *[due] * (not view.battle.outcome)))


def points_due(view: View, side: int) -> int:
    """If the round ended now."""
    prospects = (prospect(view, goal) for goal in view.battle.goals)
    centre = centre_points(view) if centre_holder(view) == side else 0
    return centre + sum(one.points for one in prospects if one.side == side)


def _score_panel(view: View) -> ui.Node:
    totals, needed = {side: score(view, side).total for side in SIDES}, winning_score(view)
    whole = needed or max(view.battle.scenario.credits, *totals.values())

    def figures(side: int) -> ui.Node:
        due = points_due(view, side)
        total = ui.Bold(str(totals[side]), 16, SIDE_TEXT[side])
        return ui.Row(total, bool(due) and ui.Bold(f"+{due}", 12, GOOD), gap=3, y=ui.CENTRE)

    def commander(side: int) -> ui.Node:
        if one := commander_of(view, side):
            lit = ui.Drawing(lambda canvas, rect: outline(canvas, GOOD, rect.inflate(7, 7), 3))
            return ui.Stack(face(view, side, 29), lit if order_in_force(view, side).name else None).tip(
                f"commander {side}", commander_tip(view, side, one)
            )
        return ui.Badge(side)

    first, second = (ui.Bar(totals[side] / whole, SIDE_TONES[side], 5).grow() for side in SIDES)
    aim = ui.Note(tr("to {score}", score=needed) if needed else tr("Score"), 11)
    race = ui.Column(
        ui.Row(figures(SIDES[0]), ui.Space(), figures(SIDES[1]), gap=0),
        ui.Row(first, aim, second, gap=5, y=ui.CENTRE),
        gap=-1,
    )
    row = ui.Row(
        commander(SIDES[0]),
        race.grow().tip("score", score_tip(view)),
        commander(SIDES[1]),
        gap=7,
        y=ui.CENTRE,
    )
    return ui.Panel(row, inset=(10, 6), solid=False)
