"""The story of one voyage, as panels: for its last page, and for the logbook."""

from collections.abc import Sequence

from game import ui
from game.content.voyage.logbook import Hero, Keepsake, LogEntry
from game.faults import Fault
from game.render.effects import icon
from game.render.figures import likeness_of
from game.rules.campaign.script import PLAYER
from game.scenes.campaign.decisions import decisions_panel
from game.scenes.duel.heads import head
from game.scenes.logbook import wording
from game.ui.theme import BAD, FAINT, GOOD, HEADING, QUIET
from game.words import tr

_MOST_SEAS = 4


class Account:
    def __init__(self, entry: LogEntry) -> None:
        self._entry = entry
        self._heroes = ui.Pager("heroes", rows=1, columns=7)
        self._relics = ui.Pager("relics", rows=2, columns=11)
        self._decisions = ui.Pager("decisions", rows=8)

    def panels(self, feats: ui.Node) -> ui.Node:
        entry = self._entry
        decisions = decisions_panel(self._decisions, entry.decisions)
        return ui.Row(
            ui.Column(self._course().grow(), self._company(), self._relics_panel(), gap=8).grow(),
            ui.Column(feats, decisions.grow(), gap=8).grow(),
            gap=10,
            even=True,
        )

    def _course(self) -> ui.Node:
        entry = self._entry
        *crossed, last = entry.seas[-_MOST_SEAS:] or ("",)
        fate, colour = wording.FATES[entry.fate]
        ends = [*((sea, tr("Crossed"), GOOD) for sea in crossed), (last, tr(fate), colour)]
        seas = (
            ui.Plate(ui.Bold(tr(sea), 14), ui.Text(word, 13, tone), gap=0, inset=(9, 5)).grow()
            for sea, word, tone in ends
        )
        won = tr("{won} of {fought} battles won", won=entry.victories, fought=entry.battles)
        about = ui.Column(ui.Bold(wording.commander(entry), 17, HEADING), ui.Row(*seas, even=True), gap=6)
        row = ui.Row(face_of(entry.portrait, 76), about.grow(), gap=12, y=ui.CENTRE)
        return ui.Panel(row.grow(), title=tr("The seas"), note=wording.joined(wording.stops(entry), won))

    def _company(self) -> ui.Node:
        heroes = [*((one, False) for one in self._entry.party), *((one, True) for one in self._entry.fallen)]
        faces = self._heroes.grid(heroes, lambda one: _hero(one[0], fallen=one[1]))
        return ui.Panel(faces.tall(104), title=tr("The company"), note=self._heroes.buttons(12))

    def _relics_panel(self) -> ui.Node:
        relics = self._relics.grid([*enumerate(self._entry.relics)], lambda one: _relic(*one), gap=4)
        none = not self._entry.relics and ui.Note(tr("None came aboard."), 15).align(ui.CENTRE, ui.CENTRE)
        return ui.Panel(ui.Stack(relics, none).tall(84), title=tr("Relics"), note=self._relics.buttons(12))


def face_of(portrait: str, size: int, *, faded: bool = False) -> ui.Node:
    """The game's emblem stands in until a captain has been chosen."""
    picture = head(portrait, PLAYER) if portrait else icon("starkeel")
    return ui.Image(picture, size, size, framed=bool(portrait), faded=faded)


def unread(words: str, faults: Sequence[Fault]) -> ui.Node | None:
    """A line on the files that do not open, whose tip has the causes."""
    lines = (*map(str, faults[:3]), tr("Such a file is left as it is."))
    return ui.Text(words, 13, BAD).tip("unread", ui.Tip(words, lines)) if faults else None


def _hero(hero: Hero, *, fallen: bool) -> ui.Node:
    face = ui.Image(likeness_of(hero.name, hero.kind, PLAYER), 56, 66, framed=True, faded=fallen).pad(y=2)
    fate = tr("Fallen") if fallen else tr("Level {level}", level=hero.level)
    name = ui.Bold(tr(hero.name), 12, FAINT if fallen else None)
    return ui.Column(face, name, ui.Text(fate, 11, BAD if fallen else QUIET), gap=0, x=ui.CENTRE)


def _relic(number: int, relic: Keepsake) -> ui.Node:
    picture = ui.Image(icon(relic.picture), 40, 40).align(ui.CENTRE, ui.CENTRE)
    return picture.tip(f"relic {number}", ui.Tip(tr(relic.name), (tr(relic.text),)))
