"""The chapter's objective, in the chart's sidebar."""

from game import ui
from game.rules.campaign.war import View
from game.scenes.parts.objective import objective_panel
from game.ui.theme import BAD, BRIGHT, FAINT, GOOD, QUIET
from game.words import tr

_FEW_ROUNDS, _MOST_ROWS, _MOST_GOALS = 3, 3, 4


def objective(war: View) -> ui.Node:
    assert war.chart
    progress, world = war.progress, war.chart.world
    text, limit = tr(progress.scene.objective), world.scenario.round_limit
    rows: list[ui.Child] = [text and ui.Paragraph(text, 14, BRIGHT, lines=_MOST_ROWS)]
    for battle in progress.goals[:_MOST_GOALS] if len(progress.goals) > 1 or not text else ():
        won = battle in progress.won
        title = ui.Text(tr(progress.plan(battle).title), 13, GOOD if won else QUIET)
        rows.append(ui.Row(ui.Pips(won, 1), title).tall(16))
    setbacks = tr("Setbacks: {lost} of {allowed}", lost=progress.setbacks, allowed=progress.terms.setbacks)
    rows.append(ui.Text(setbacks, 11, BAD if progress.setbacks >= progress.terms.setbacks else FAINT))
    lines = (
        text,
        tr("The chapter is lost if it is not won by the end of round {limit}.", limit=limit),
        tr("A lost battle is a setback, and may be tried again. One too many loses the war."),
    )
    by, late = tr("By round {limit}", limit=limit), limit - world.round < _FEW_ROUNDS
    tip = ui.Tip(tr(progress.chapter.title), lines)
    return objective_panel(tr("Objective"), by, *rows, late=late).tip("goal", tip)
