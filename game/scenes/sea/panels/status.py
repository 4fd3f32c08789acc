"""The panels that are always up: heading, purse and goal."""

from collections.abc import Sequence

from game import ui
from game.render.palette import SIDE_TONES
from game.rules.sea.goals import points, progress
from game.rules.sea.towns.budget import budget
from game.rules.sea.world import View
from game.scenes.parts.heading import heading_panel
from game.scenes.parts.objective import objective_panel, progress_row
from game.scenes.parts.pictures import mark
from game.scenes.sea import wording
from game.ui.canvas import Run
from game.ui.runs import phrase
from game.ui.theme import BAD, BRIGHT, GLEAM, QUIET, SIDE_TEXT
from game.words import signed, tr, tr_later

SIDE_WIDTH = 236
_FEW_ROUNDS = 3


def heading(view: View, line: Sequence[Run]) -> ui.Node:
    return heading_panel(view.world.scenario.title, line, SIDE_WIDTH)


def purse(view: View) -> ui.Node:
    sums = budget(view.world, view.side)
    golden = view.faction.golden_age or 0
    lines = [tr("Shared by all your ships and towns. Your towns add {gold} a round.", gold=sums.towns)]
    if sums.sales:
        lines.append(tr("Resources that you sell add {gold}.", gold=sums.sales))
    if sums.purchases:
        lines.append(tr("Resources that you buy take {gold}.", gold=sums.purchases))
    if cut_off := [tr(town.name) for town in view.world.towns_of(view.side) if town.cut]:
        lines.append(tr("Cut off, and paying nothing: {towns}.", towns=wording.listed(cut_off)))
    if golden:
        lines.append(tr("A golden age betters your yields for {turns}.", turns=wording.turns(golden)))
    held = ui.Line(phrase(tr("{amount} gold"), amount=(f"{view.faction.gold:,}", BRIGHT)), 17)
    net = ui.Text(tr("{gold} a round", gold=signed(sums.net)), 12, BAD if sums.net < 0 else QUIET)
    age = golden > 0 and ui.Bold(tr("Golden age: {turns}", turns=golden), 12, GLEAM)
    income = ui.Column(age, net, gap=-2, x=ui.RIGHT).align(ui.RIGHT, ui.CENTRE)
    row = ui.Row(ui.Image(mark("gold"), 24), held, income.grow(), gap=5).tall(30)
    return ui.Panel(row, inset=(12, 4)).tip("purse", ui.Tip(tr("Treasury"), tuple(lines)))


def goal(view: View) -> ui.Node:
    world, so_far, score = view.world, progress(view), points(view.world, view.side)
    standings = {view.side: so_far.have} | so_far.rivals
    most = so_far.need or max(1, *standings.values())

    def standing(side: int, have: int) -> ui.Node:
        capitals = so_far.objective == "capitals"
        count = f"{have}/{so_far.need}" if capitals else wording.standing(so_far.objective, have)
        name = ui.Row(ui.Badge(side), ui.Text(wording.faction(world, side), 12, SIDE_TEXT[side]), gap=4)
        bar = ui.Bar(have / most, SIDE_TONES[side], 3).pad(1, 1)
        return ui.Column(progress_row(name, count, 12), bar, gap=0)

    rows = ui.Bold(wording.objective(world.scenario)), *(standing(*one) for one in standings.items())
    limit = tr("Ends after round {round}", round=world.scenario.round_limit)
    panel = objective_panel(tr("Goal"), limit, *rows, late=so_far.rounds_left <= _FEW_ROUNDS)
    sentence = tr_later(
        "Your points: {total} (treasury {treasury}, fleet {fleet}, towns {ports}, renown {renown})."
    )
    parts = tr(sentence, total=score.total, **score._asdict())
    rivals = tr("Rivals are shown as the round began.")
    lines = tr(world.scenario.briefing), *wording.terms(world), parts, rivals
    return panel.tip("goal", ui.Tip(tr(world.scenario.title), lines))
