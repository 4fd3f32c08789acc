"""The battle report: who won, and each round with what decided it."""

from collections.abc import Sequence

from pygame import Rect

from game.render.cards import card_art
from game.rules.duel.bout import Duel, Round
from game.scenes.app import App
from game.scenes.dialog import Answer, Popup
from game.scenes.duel import wording
from game.scenes.duel.tokens import TONES, token
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.controls import Control, Controls
from game.ui.theme import BAD, BRIGHT, FAINT, GLEAM, GOOD, HEADING, OUTLINE, PANEL, QUIET, RAISED, TRACK
from game.words import tr

_WIDTH, _HEAD, _ROW, _LINE, _FOOT, _BUTTON = 840, 166, 78, 22, 70, 190


def draw_report(
    canvas: Canvas,
    controls: Controls,
    report: Duel,
    side: int,
    spoils: Sequence[str],
    answers: Sequence[Answer],
) -> None:
    """As `side` reads it. `spoils` are lines about what was won or lost, and `answers` are the buttons."""
    left = side if side in report.sides else report.attacker.side
    height = _HEAD + len(report.rounds) * _ROW + len(spoils) * _LINE + (_FOOT if answers else 14)
    rect = Rect(0, 0, _WIDTH, height).move_to(center=canvas.area.center)
    canvas.fill(OUTLINE, canvas.area, 120)
    controls.shield(canvas.area)
    kit.panel(canvas, rect, tr("Battle report"))
    _draw_head(canvas, rect, report, side, left)
    row = Rect(rect.left + 18, rect.top + _HEAD, rect.width - 36, _ROW - 6)
    for number, decided in enumerate(report.rounds):
        _draw_round(canvas, row.move(0, number * _ROW), report, number + 1, decided, left)
    for number, line in enumerate(spoils):
        y = row.top + len(report.rounds) * _ROW + (number + 0.6) * _LINE
        canvas.text(line, (rect.centerx, y), 16, GLEAM, "bold", CENTRE, fit=row.width)
    button = Rect(rect.centerx - len(answers) * (_BUTTON + 10) // 2 + 5, rect.bottom - 58, _BUTTON, 42)
    for number, answer in enumerate(answers):
        control = Control(answer.label, answer.then, answer.key, rect=button.move(number * (_BUTTON + 10), 0))
        widgets.button(canvas, controls, control, answer.label, primary=number == 0)


class ReportPopup(Popup):
    """For reading a report that has been kept."""

    announces = True

    def __init__(self, app: App, report: Duel, side: int, spoils: Sequence[str] = ()) -> None:
        super().__init__(app, Controls(focus=tr("Close")))
        self._report, self._side, self._spoils = report, side, spoils

    def draw(self, canvas: Canvas) -> None:
        close = Answer(tr("Close"), self.app.pop, "cancel")
        draw_report(canvas, self.controls, self._report, self._side, self._spoils, [close])


def _draw_head(canvas: Canvas, rect: Rect, report: Duel, side: int, left: int) -> None:
    winner = report.result.winner if report.result else None
    if winner is None:
        title, tone = tr("A draw"), HEADING
    elif side not in report.sides:
        title, tone = tr("{side} wins", side=wording.captain(report.combatant(winner))), GLEAM
    else:
        title, tone = (tr("Victory"), GLEAM) if winner == side else (tr("Defeat"), BAD)
    canvas.text(title, (rect.centerx, rect.top + 68), 40, tone, "title", CENTRE, fit=rect.width - 40)
    canvas.text(
        wording.ending(report), (rect.centerx, rect.top + 103), 16, QUIET, align=CENTRE, fit=rect.width - 40
    )
    for one, x, align in ((left, rect.left + 22, LEFT), (report.other(left), rect.right - 22, RIGHT)):
        combatant = report.combatant(one)
        canvas.text(
            wording.owned_vessel(combatant), (x, rect.top + 130), 17, HEADING, "title", align, fit=380
        )
        change = f"{combatant.durability} → {report.durability(one)}"
        canvas.runs([tr("Durability") + " ", (change, BRIGHT)], (x, rect.top + 150), 14, align)


def _draw_round(canvas: Canvas, row: Rect, report: Duel, number: int, decided: Round, left: int) -> None:
    kit.plate(canvas, row, RAISED, TRACK)
    kit.plate(canvas, row.inflate(-540, -8), PANEL)
    leader = wording.captain(report.combatant(decided.leader))
    canvas.text(
        tr("Round {number}, led by {name}", number=number, name=leader),
        (row.centerx, row.top + 16),
        12,
        FAINT,
        align=CENTRE,
        fit=250,
    )
    tone = QUIET if decided.winner is None else GOOD if decided.winner == left else BAD
    canvas.text(
        wording.how_decided(report, decided), (row.centerx, row.top + 36), 17, tone, "bold", CENTRE, fit=250
    )
    canvas.text(wording.cost(report, decided), (row.centerx, row.top + 56), 13, QUIET, align=CENTRE, fit=250)
    for side, edge, inward, align in ((left, row.left, 1, LEFT), (report.other(left), row.right, -1, RIGHT)):
        card, x = report.usable(side, decided.slot_of(side)), edge + inward * 104
        if card is None:
            canvas.text(tr("Empty slot"), (x, row.centery), 17, FAINT, "title", align)
            continue
        art = Rect(0, 0, 83, 60).move_to(center=(edge + inward * 48, row.centery))
        kit.framed(canvas, card_art(card.picture, card.colour), art, faded=decided.lost_by(side))
        token(canvas, card.colour, (edge + inward * 86, row.bottom - 18), 10)
        canvas.text(tr(card.name), (x, row.top + 17), 17, HEADING, "title", align, fit=160)
        words = tr("{card}, level {level}", card=wording.colour_name(card.colour), level=card.level.total)
        canvas.text(words, (x, row.top + 37), 14, TONES[card.colour][2], align=align, fit=160)
        if decided.winner == side:
            canvas.text(tr("Won"), (x, row.top + 56), 13, GLEAM, "bold", align)
        elif decided.lost_by(side):
            canvas.text(
                tr("Beaten: −{wear} durability", wear=report.stakes.wear),
                (x, row.top + 56),
                13,
                FAINT,
                align=align,
                fit=160,
            )
