"""The chapter's objective, in the chart's sidebar."""

from collections.abc import Sequence

from game import ui
from game.rules.campaign.circumstances import Circumstances
from game.rules.campaign.clock import next_growth
from game.rules.campaign.cues import Strengthen
from game.rules.campaign.war import View
from game.scenes.campaign.advantage_wording import strengthening
from game.scenes.parts.objective import objective_panel
from game.ui.theme import ACCENT, BAD, BRIGHT, FAINT, GOOD, QUIET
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
    if growth := next_growth(Circumstances.seen_in(war)) if war.company else None:
        soon = growth.round - world.round < _FEW_ROUNDS
        rows.append(
            ui.Text(tr("Enemy stronger in round {round}", round=growth.round), 12, BAD if soon else ACCENT)
        )
    setbacks = tr("Setbacks: {lost} of {allowed}", lost=progress.setbacks, allowed=progress.terms.setbacks)
    rows.append(ui.Text(setbacks, 11, BAD if progress.setbacks >= progress.terms.setbacks else FAINT))
    shown = [
        (f"{tr(one.name)}: {progress.variables.get(name, 0)}", tr(one.text))
        for name, one in progress.script.variables.items()
    ]
    if shown:
        rows[-1] = ui.Row(rows[-1], ui.Space(), ui.Text(shown[0][0], 11, QUIET))
    so_far = _gains(war, [one for one in progress.strengthened if not one.battle])
    lines = (
        text,
        so_far and tr("So far: {gains}.", gains=so_far),
        growth and tr("In round {round}: {gains}.", round=growth.round, gains=_gains(war, growth.effects)),
        tr("The chapter is lost if it is not won by the end of round {limit}.", limit=limit),
        tr("A lost battle is a setback, and may be tried again. One too many loses the war."),
        *(f"{standing}. {meaning}".strip() for standing, meaning in shown),
    )
    by, late = tr("By round {limit}", limit=limit), limit - world.round < _FEW_ROUNDS
    tip = ui.Tip(tr(progress.chapter.title), tuple(filter(None, lines)))
    return objective_panel(tr("Objective"), by, *rows, late=late).tip("goal", tip)


def _gains(war: View, effects: Sequence[Strengthen]) -> str:
    """Those of the whole chapter are added up."""
    general = [one for one in effects if not one.battle]
    whole = Strengthen(levels=sum(one.levels for one in general), forces=sum(one.forces for one in general))
    named = (
        tr("{what} at {battle}", what=strengthening(one), battle=tr(war.progress.plan(one.battle).title))
        for one in effects
        if one.battle
    )
    return ", ".join(filter(None, (strengthening(whole), *named)))
