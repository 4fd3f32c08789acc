"""A voyage is over: its story, what it has earned, and the way to the next."""

from game import ui
from game.content.voyage.unlocks import newly_open, unlocks_of
from game.match.game_info import map_of
from game.match.voyages import entry_of
from game.scenes.app import App
from game.scenes.campaign.chronicle import Chronicle
from game.scenes.logbook import wording
from game.scenes.logbook.account import Account
from game.scenes.logbook.seed import copy_control
from game.scenes.logbook.setup import VoyageSetup
from game.scenes.parts.debrief_screen import headline
from game.scenes.session import Session
from game.ui.theme import BRIGHT, GLEAM, GOOD
from game.words import tr


class VoyageEnd(Chronicle):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self.controls = ui.Controls(focus="new voyage")
        self._entry, progress = entry_of(session.match), self.war.progress
        self._account = Account(self._entry)
        self._new = [progress.script.feats[one] for one in self._entry.feats if one not in progress.feats]
        self._opened = newly_open(unlocks_of(progress.script), progress.feats, self._entry.feats)

    def content(self) -> ui.Node:
        entry = self._entry
        same = ui.Control("same seed", lambda: self._set_up(entry.seed))
        new = ui.Control("new voyage", lambda: self._set_up(None), "proceed")
        buttons = ui.Row(
            ui.Button(*self.onward()).wide(200),
            ui.Space(),
            ui.Button(copy_control(self.app, entry.seed), tr("Copy the seed")).wide(200),
            ui.Button(same, tr("The same seed")).wide(200),
            ui.Button(new, tr("A new Voyage"), 18, primary=True).wide(260),
            gap=12,
        )
        story = wording.joined(wording.end(entry), wording.terms(entry))
        return ui.Column(
            headline(self.verdict(), story, won=self.won),
            self._account.panels(self._feats()).grow(),
            buttons.tall(44),
            gap=14,
        ).pad(50, top=14, bottom=24)

    def _feats(self) -> ui.Node:
        if not self._new:
            words = tr("None that you had not earned before.") if self._entry.feats else ""
            return ui.Panel(ui.Note(words or wording.no_feats(self._entry), 15), title=tr("New feats"))
        names = ui.Paragraph(wording.joined(*(tr(feat.name) for feat in self._new)), 18, GLEAM, lines=2)
        tip = ui.Tip(tr("New feats"), tuple(f"{tr(one.name)}: {tr(one.text)}" for one in self._new))
        return ui.Panel(
            names.tip("feats", tip),
            len(self._new) == 1 and ui.Text(tr(self._new[0].text), 14, BRIGHT),
            bool(self._opened) and ui.Paragraph(wording.opens(self._opened), 15, GOOD, lines=3),
            title=tr("New feats"),
            gap=3,
            active=True,
        )

    def _set_up(self, seed: int | None) -> None:
        entry, file = self._entry, map_of(self.session.match.info)
        setup = VoyageSetup(self.app, entry.campaign, seed, entry.difficulty, file)
        self.app.leave_game(lambda: self.app.close_to_title(setup))
