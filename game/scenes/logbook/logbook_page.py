"""The logbook: every voyage that is over, and the feats to aim for."""

from collections.abc import Callable
from functools import partial

from game import ui
from game.content.folders import home
from game.content.voyage.logbook import Logbook, LogEntry, one_line
from game.content.voyage.unlocks import unlocks_of
from game.match.replay import Replay
from game.rules.campaign.script import Script
from game.scenes.app import App
from game.scenes.logbook import wording
from game.scenes.logbook.account import Account, face_of, unread
from game.scenes.logbook.seed import copy_control
from game.scenes.page import Page
from game.scenes.parts.debrief_screen import headline
from game.scenes.replay_viewer import ReplayViewer
from game.scenes.saves.loading import when
from game.scenes.saves.waiting import when_read
from game.ui.theme import BRIGHT, GLEAM, HEADING, LABEL, OUTLINE, QUIET, RAISED
from game.words import tr, tr_n


class LogbookPage(Page):
    def __init__(
        self,
        app: App,
        logbook: Logbook,
        script: Script | None,
        sail_again: Callable[[LogEntry], object],
        tab: str = "voyages",
    ) -> None:
        """The feats are those of the `script`."""
        super().__init__(
            app, ui.Controls(focus="entry 0" if logbook.entries and tab == "voyages" else "back")
        )
        self._logbook, self._script, self._sail_again, self._tab = logbook, script, sail_again, tab
        self._unlocks = unlocks_of(script) if script else []
        self._pagers = {"voyages": ui.Pager("entries", rows=7), "feats": ui.Pager("feats", rows=4, columns=4)}

    def content(self) -> ui.Node:
        pager, faults = self._pagers[self._tab], self._logbook.faults
        among = ui.Tab("voyages", tr("Voyages")), ui.Tab("feats", tr("Feats"))
        tabs = ui.tabs("tab", among, self._tab, partial(setattr, self, "_tab"), 16)
        grid = self._entries(pager) if self._tab == "voyages" else self._feats(pager)
        words = tr_n("{n} entry cannot be read.", "{n} entries cannot be read.", len(faults))
        footer = ui.Row(
            self.back_button().wide(180), unread(words, faults), ui.Space(), pager.buttons(20), gap=16
        )
        return ui.Panel(
            tabs.size(400, 36), grid.grow(), footer, title=tr("Logbook"), gap=10, inset=(16, 14)
        ).pad(50, 24)

    def _entries(self, pager: ui.Pager) -> ui.Node:
        entries = self._logbook.entries
        none = not entries and ui.Note(tr("Each Voyage is written here when it is over."), 18)
        rows = pager.grid([*enumerate(entries)], lambda one: self._entry(*one), gap=4)
        return ui.Stack(rows, none and none.align(ui.CENTRE))

    def _entry(self, number: int, entry: LogEntry) -> ui.Node:
        fate, colour = wording.FATES[entry.fate]
        page = partial(EntryPage, self.app, entry, self._feat_names(entry), self._sail_again)
        feats = tr_n("{n} feat", "{n} feats", len(entry.feats)) if entry.feats else ""
        row = ui.Row(
            face_of(entry.portrait, 48),
            _two(ui.Bold(wording.commander(entry), 16, HEADING), wording.reach(entry)).grow(5),
            _two(ui.Bold(wording.joined(tr(fate), feats), 16, colour), tr(entry.place)).grow(3),
            _two(ui.Text(when(entry.day)), wording.terms(entry)).grow(3),
            gap=12,
            y=ui.CENTRE,
        )
        return ui.Tile(ui.Control(f"entry {number}", lambda: self.app.push(page())), row.grow())

    def _feat_names(self, entry: LogEntry) -> list[str]:
        """Those of a campaign that is not open go by their ids."""
        script = self._script
        known = script.feats if script and one_line(script.title) == entry.campaign else {}
        return [tr(known[one].name) if one in known else one.replace("_", " ") for one in entry.feats]

    def _feats(self, pager: ui.Pager) -> ui.Node:
        script = self._script
        if not (script and script.feats):
            return ui.Stack(pager.grid([], ui.Text), ui.Note(tr("There are no feats."), 18).align(ui.CENTRE))
        return pager.grid(list(script.feats), partial(self._feat, script))

    def _feat(self, script: Script, name: str) -> ui.Node:
        feat, earned = script.feats[name], name in self._logbook.feats(script.title)
        opens = wording.opens(one for one in self._unlocks if name in one.feats)
        plate = ui.Plate(
            ui.Row(
                ui.Heading(tr(feat.name), 18, GLEAM if earned else BRIGHT).grow(),
                ui.Pips(earned, 1),
                y=ui.CENTRE,
            ),
            ui.Paragraph(tr(feat.text), 14, BRIGHT if earned else QUIET, lines=2),
            opens and ui.Paragraph(opens, 13, LABEL, lines=2),
            colour=RAISED if earned else OUTLINE,
            edge=GLEAM if earned else None,
            gap=1,
            inset=(11, 5),
        )
        lines = tr(feat.text), opens, tr("Earned.") if earned else tr("Not earned yet.")
        return plate.tip(f"feat {name}", ui.Tip(tr(feat.name), tuple(filter(None, lines))))


class EntryPage(Page):
    def __init__(
        self, app: App, entry: LogEntry, feats: list[str], sail_again: Callable[[LogEntry], object]
    ) -> None:
        super().__init__(app, ui.Controls(focus="replay"))
        self._entry, self._feats, self._sail_again, self._account = entry, feats, sail_again, Account(entry)

    def content(self) -> ui.Node:
        entry = self._entry
        story = wording.joined(wording.end(entry), when(entry.day), wording.terms(entry))
        feats = ui.Paragraph(", ".join(self._feats) or wording.no_feats(entry), 15, BRIGHT, lines=3)
        buttons = ui.Row(
            self.back_button().wide(180),
            ui.Space(),
            ui.Button(copy_control(self.app, entry.seed), tr("Copy the seed")).wide(200),
            ui.Button(ui.Control("same seed", self._again), tr("The same seed")).wide(200),
            ui.Button(ui.Control("replay", self._watch), tr("Watch the replay"), 18, primary=True).wide(260),
            gap=12,
        )
        return ui.Column(
            headline(tr(wording.FATES[entry.fate][0]), story, won=entry.fate == "won"),
            self._account.panels(ui.Panel(feats, title=tr("Feats"))).grow(),
            buttons.tall(44),
            gap=14,
        ).pad(50, top=14, bottom=24)

    def _again(self) -> None:
        self.app.pop()
        self._sail_again(self._entry)

    def _watch(self) -> None:
        read = partial(Replay, home() / "replays" / self._entry.replay)
        when_read(self.app, read, lambda replay: self.app.push(ReplayViewer(self.app, replay)))


def _two(first: ui.Node, second: str) -> ui.Node:
    return ui.Column(first, ui.Note(second, 13), gap=1)
