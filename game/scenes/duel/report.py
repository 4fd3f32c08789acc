"""The battle report: who won, and each round with what decided it."""

from collections.abc import Sequence

from game import ui
from game.render.cards import card_art
from game.rules.duel.bout import Duel, Round
from game.scenes.app import App
from game.scenes.dialog import Answer, Popup
from game.scenes.duel import wording
from game.scenes.duel.colour_names import colour_name
from game.scenes.duel.tokens import TONES, Token
from game.scenes.duel.verdict import tone_of
from game.ui.theme import BAD, BRIGHT, FAINT, GLEAM, HEADING, PANEL, RAISED, TRACK
from game.words import tr


def report_panel(report: Duel, side: int, spoils: Sequence[str], answers: Sequence[Answer]) -> ui.Node:
    """As `side` reads it. `spoils` are lines about what was won or lost, and `answers` are the buttons."""

    def button(answer: Answer) -> ui.Node:
        control = ui.Control(answer.label, answer.then, answer.key)
        return ui.Button(control, answer.label, primary=answer is answers[0]).size(190, 42)

    left = side if side in report.sides else report.attacker.side
    return ui.Panel(
        ui.Column(_headline(report, side), ui.Note(wording.ending(report), 16), gap=0, x=ui.CENTRE),
        *rounds(report, left),
        bool(spoils) and ui.Column(*(ui.Bold(line, 16, GLEAM) for line in spoils), gap=0, x=ui.CENTRE),
        bool(answers) and ui.Row(*map(button, answers), gap=10).align(ui.CENTRE).pad(0, 4),
        title=tr("Battle report"),
        inset=(18, 10),
    ).wide(850)


def rounds(report: Duel, left: int) -> list[ui.Node]:
    """Each of them, under both ships' damage."""
    ships = ui.Row(_vessel(report, left, ui.LEFT), _vessel(report, report.other(left), ui.RIGHT), even=True)
    return [ships, *(_round(report, number, one, left) for number, one in enumerate(report.rounds, 1))]


class ReportPopup(Popup):
    """For reading a report that has been kept."""

    announces = True

    def __init__(self, app: App, report: Duel, side: int, spoils: Sequence[str] = ()) -> None:
        super().__init__(app, ui.Controls(focus=tr("Close")))
        self._report, self._side, self._spoils = report, side, spoils

    def content(self) -> ui.Node:
        close = Answer(tr("Close"), self.app.pop, "cancel")
        return report_panel(self._report, self._side, self._spoils, [close])


def _headline(report: Duel, side: int) -> ui.Node:
    winner = report.result.winner if report.result else None
    if winner is None:
        title, tone = tr("A draw"), HEADING
    elif side not in report.sides:
        title, tone = tr("{side} wins", side=wording.captain(report.combatant(winner))), GLEAM
    else:
        title, tone = (tr("Victory"), GLEAM) if winner == side else (tr("Defeat"), BAD)
    return ui.Heading(title, 40, tone).tall(46)


def _vessel(report: Duel, side: int, edge: float) -> ui.Node:
    combatant = report.combatant(side)
    change = ui.Line([tr("Hull") + " ", (f"{combatant.durability} → {report.durability(side)}", BRIGHT)])
    return ui.Column(ui.Heading(wording.owned_vessel(combatant), 17), change, gap=-2, x=edge).pad(4)


def _round(report: Duel, number: int, decided: Round, left: int) -> ui.Node:
    leader = wording.captain(report.combatant(decided.leader))
    heading = tr("Round {number}, led by {name}", number=number, name=leader)
    tally = wording.tally(report.rounds[:number], left, report.other(left))
    outcome = ui.Column(
        ui.Row(ui.Text(heading, 12, FAINT), ui.Bold(tally, 12, BRIGHT), gap=8),
        ui.Bold(wording.how_decided(report, decided), 17, tone_of(decided, left)),
        ui.Text(wording.score(report, decided), 13, GLEAM),
        ui.Note(wording.cost(report, decided), 13),
        gap=0,
        x=ui.CENTRE,
    )
    ours, theirs = _card(report, decided, left, ui.LEFT), _card(report, decided, report.other(left), ui.RIGHT)
    row = ui.Row(ours.grow(), ui.Plate(outcome, colour=PANEL, inset=(7, 3)).wide(300), theirs.grow())
    return ui.Plate(row, colour=RAISED, edge=TRACK, inset=(7, 4))


def _card(report: Duel, decided: Round, side: int, edge: float) -> ui.Node:
    card, beaten = report.usable(side, decided.slot_of(side)), decided.lost_by(side)
    if card is None:
        return ui.Heading(tr("Empty slot"), 17, FAINT).align(ui.CENTRE)
    art = ui.Image(card_art(card.picture, card.colour), 83, 60, framed=True, faded=beaten)
    picture = ui.Stack(art.align(edge), Token(card.colour, 10).align(1 - edge, ui.BOTTOM)).wide(92)
    level = tr(
        "{card}, level {level}", card=colour_name(card.colour), level=wording.level_in(report, decided, side)
    )
    order = report.combatant(side).order if decided.ordered_by(side) else None
    manner = [tr("Face down")] if decided.face_down and side == decided.leader else []
    manner += [tr(order.name)] if order else []
    wear = tr("Beaten: wears by {wear}", wear=report.stakes.wear)
    words = ui.Column(
        ui.Heading(tr(card.name), 17),
        ui.Text(level, 14, TONES[card.colour][2]),
        bool(manner) and ui.Text(" · ".join(manner), 13, BRIGHT),
        decided.winner == side and ui.Text(tr("Won"), 13, GLEAM),
        beaten and ui.Text(wear, 13, FAINT),
        gap=0,
        x=edge,
    ).grow()
    return ui.Row(picture, words) if edge == ui.LEFT else ui.Row(words, picture)
