"""The panels that are always up: heading, purse and goal."""

from collections.abc import Sequence

from pygame import Rect

from game import ui
from game.render.palette import SIDE_TONES
from game.rules.sea.goals import points, progress
from game.rules.sea.towns.budget import budget
from game.rules.sea.world import View
from game.scenes.parts.heading import heading_panel
from game.scenes.sea import wording
from game.scenes.sea.port.pictures import mark
from game.ui import kit
from game.ui.canvas import RIGHT, Canvas, Run
from game.ui.controls import Control, Controls, Tip
from game.ui.runs import phrase
from game.ui.theme import BAD, BRIGHT, GLEAM, HEADING, QUIET, SIDE_TEXT
from game.words import tr

MARGIN, SIDE_WIDTH = 12, 236
_FEW_ROUNDS = 3


def heading(canvas: Canvas, controls: Controls, view: View, line: Sequence[Run]) -> None:
    ui.show(canvas, controls, heading_panel(view.world.scenario.title, line, SIDE_WIDTH).pad(12, 10))


def purse(canvas: Canvas, controls: Controls, view: View) -> Rect:
    world, rect = view.world, Rect(canvas.area.right - MARGIN - SIDE_WIDTH, 10, SIDE_WIDTH, 38)
    sums = budget(world, view.side)
    kit.panel(canvas, rect)
    golden = view.faction.golden_age or 0
    lines = [tr("Shared by all your ships and towns. Your towns add {gold} a round.", gold=sums.towns)]
    if sums.sales:
        lines.append(tr("Resources that you sell add {gold}.", gold=sums.sales))
    if sums.purchases:
        lines.append(tr("Resources that you buy take {gold}.", gold=sums.purchases))
    if golden:
        lines.append(tr("A golden age betters your yields for {turns}.", turns=wording.turns(golden)))
    controls.add(Control("purse", tip=Tip(tr("Treasury"), tuple(lines)), rect=rect))
    canvas.image(mark("gold"), Rect(rect.left + 10, rect.top + 7, 24, 24))
    held = phrase(tr("{amount} gold"), amount=(f"{view.faction.gold:,}", BRIGHT))
    canvas.runs(held, (rect.left + 39, rect.centery), 17, fit=100)
    right, middle = rect.right - 14, rect.centery + (8 if golden else 1)
    net = tr("{gold} a round", gold=wording.signed(sums.net))
    canvas.text(net, (right, middle), 12, BAD if sums.net < 0 else QUIET, align=RIGHT, fit=80)
    if golden:
        age = tr("Golden age: {turns}", turns=golden)
        canvas.text(age, (right, rect.centery - 6), 12, GLEAM, "bold", RIGHT, fit=82)
    return rect


def goal(canvas: Canvas, controls: Controls, view: View, above: Rect) -> Rect:
    world, so_far = view.world, progress(view)
    standings = {view.side: so_far.have} | so_far.rivals
    rect = Rect(above.left, above.bottom + 6, above.width, 54 + 24 * len(standings))
    kit.panel(canvas, rect)
    score = points(world, view.side)
    parts = tr(
        "Your points: {total} (treasury {treasury}, fleet {fleet}, towns {ports}, renown {renown}).",
        total=score.total,
        **score._asdict(),
    )
    lines = (tr(world.scenario.briefing), *wording.terms(world), parts)
    controls.add(
        Control(
            "goal",
            tip=Tip(tr(world.scenario.title), (*lines, tr("Rivals are shown as the round began."))),
            rect=rect,
        )
    )
    kit.caption(canvas, tr("Goal"), (rect.left + 14, rect.top + 16), fit=56)
    late = so_far.rounds_left <= _FEW_ROUNDS
    limit = tr("Ends after round {round}", round=world.scenario.round_limit)
    canvas.text(limit, (rect.right - 14, rect.top + 16), 11, BAD if late else QUIET, align=RIGHT, fit=146)
    canvas.text(
        wording.objective(world.scenario),
        (rect.left + 14, rect.top + 35),
        14,
        BRIGHT,
        "bold",
        fit=rect.width - 28,
    )
    most = so_far.need or max(1, *standings.values())
    for row, (side, have) in enumerate(standings.items()):
        y = rect.top + 56 + 24 * row
        kit.badge(canvas, side, (rect.left + 19, y), 3.6)
        canvas.text(
            wording.faction(world, side), (rect.left + 30, y), 12, SIDE_TEXT[side], fit=rect.width - 134
        )
        count = (
            f"{have}/{so_far.need}"
            if so_far.objective == "capitals"
            else wording.standing(so_far.objective, have)
        )
        canvas.text(count, (rect.right - 14, y), 12, HEADING, "bold", RIGHT, fit=86)
        kit.bar(canvas, Rect(rect.left + 15, y + 9, rect.width - 30, 3), have / most, SIDE_TONES[side])
    return rect
