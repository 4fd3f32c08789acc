"""Carrying on a voyage, or choosing the tier and the seed of a new one."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game import ui
from game.content.games import load_game
from game.content.map_files import is_voyage
from game.content.offer import offered_voyages
from game.content.voyage.logbook import Logbook, LogEntry, one_line, read_logbook
from game.content.voyage.unlocks import feats_asked_by
from game.match.voyages import UnderWay, voyages_under_way
from game.rules.campaign.feats import open_difficulties
from game.rules.campaign.script import Difficulty, Script
from game.rules.campaign.story import CampaignScenario
from game.rules.campaign.voyage import Captain
from game.scenes.app import App
from game.scenes.backdrop import backdrop
from game.scenes.campaign.setup import figures_of
from game.scenes.campaign.shade import shade
from game.scenes.logbook import wording
from game.scenes.logbook.account import face_of, unread
from game.scenes.logbook.logbook_page import LogbookPage
from game.scenes.logbook.seed import copy_control, pasted_seed, seed_in, why_no_seed
from game.scenes.logbook.setting_out import ask_to_give_up, carry_on, set_out
from game.scenes.map_pages import MapPage, read_page
from game.scenes.name_prompt import NamePrompt
from game.scenes.page import Page
from game.scenes.saves.background_saver import Notice
from game.scenes.saves.loading import when
from game.scenes.saves.waiting import is_ready
from game.scenes.session import short_seed
from game.ui.theme import BAD, BRIGHT, FAINT, GLEAM, HEADING, LABEL, QUIET
from game.words import tr, tr_n

_MARGIN, _WIDTH, _SIDE_WIDTH, _LONGEST_SEED = 44, 660, 470, 26


class _Read(NamedTuple):
    pages: list[MapPage[CampaignScenario]]
    under_way: UnderWay
    logbook: Logbook


class VoyageSetup(Page):
    def __init__(
        self,
        app: App,
        campaign: str = "",
        seed: int | None = None,
        difficulty: str = "",
        file: Path | None = None,
    ) -> None:
        """It opens at the `campaign` of that title, whose `file` need not be among those on offer."""
        super().__init__(app)
        self.seed, self.difficulty = short_seed() if seed is None else seed, difficulty
        self._wanted, self._number, self._seed_given = campaign, 0, seed is not None
        self._file = file
        self._tiers = ui.Pager("tiers", rows=2, columns=2)
        self._captains = ui.Pager("captains", rows=2, columns=3)
        self._voyages = ui.Pager("voyages", rows=1)
        self._read = _Read([], UnderWay([], []), Logbook([], ()))
        self._reading: Future[_Read] | None = None
        self._taken: object = None

    @property
    def shows(self) -> object:
        return self._taken

    def enter(self) -> None:
        self.update(0)

    def uncovered(self) -> None:
        """Not read again at once: it is also uncovered on the way into a game."""
        self._reading = None

    def update(self, seconds: float) -> None:
        if not self._reading:
            self._reading = self.app.saver.read(self._read_files)
            is_ready(self._reading)
        if self._taken is not self._reading and self._reading.done():
            self._take(self._reading)

    def draw_backdrop(self, canvas: ui.Canvas) -> None:
        backdrop(canvas, dim=False)
        shade(canvas, canvas.page.left + _MARGIN + _WIDTH)

    def content(self) -> ui.Node:
        if not self._taken:
            heading = ui.Heading(tr("Unrolling the charts…"), 28).pad(top=46)
            return ui.Column(heading, ui.Space(), self.back_button().wide(130)).pad(_MARGIN, 26)
        script = self._script
        why_not = "" if script else tr("This Voyage cannot be played.")
        if script and self.difficulty not in open_difficulties(script, self._feats):
            why_not = tr("No tier is open.")
        begin = ui.Control("begin", self._begin, "" if self._carries_on else "proceed", why_not=why_not)
        start = ui.Button(begin, tr("Begin a new Voyage"), 24, primary=not self._carries_on).tall(70)
        buttons = ui.Row(self.back_button().wide(130), start.grow(), gap=10, y=ui.BOTTOM)
        offer = self._offer(script) if script else self._faults()
        left = ui.Column(self._heading(), offer.grow(), buttons.pad(top=18)).wide(_WIDTH)
        captains = self._captains_panel(script) if script and script.captains else None
        right = ui.Column(self._under_way_panel(), ui.Space(), captains, self._logbook_panel(), gap=10)
        return ui.Row(left, ui.Space(), right.wide(_SIDE_WIDTH)).pad(y=26, left=_MARGIN, right=30)

    @property
    def _page(self) -> MapPage[CampaignScenario] | None:
        return self._read.pages[self._number] if self._read.pages else None

    @property
    def _script(self) -> Script | None:
        return self._page.loaded.scenario.story.script if self._page and self._page.loaded else None

    @property
    def _feats(self) -> list[str]:
        return self._read.logbook.feats(self._page.title if self._page else "")

    @property
    def _under_way(self) -> list[LogEntry]:
        """This campaign's, and those of campaigns that are not on offer: a save needs no other file."""
        others = {one_line(page.title) for page in self._read.pages if page is not self._page}
        others -= {one_line(self._page.title)} if self._page else set()
        return [one for one in self._read.under_way.voyages if one.campaign not in others]

    @property
    def _carries_on(self) -> bool:
        return bool(self._under_way) and not self._seed_given

    def _read_files(self) -> _Read:
        return _Read(self._read.pages or self._read_pages(), voyages_under_way(), read_logbook())

    def _read_pages(self) -> list[MapPage[CampaignScenario]]:
        paths = offered_voyages()
        if self._file and self._file not in map(Path.resolve, paths) and is_voyage(self._file):
            paths.append(self._file)
        return [read_page(path, load_game) for path in paths]

    def _take(self, reading: Future[_Read]) -> None:
        first, self._taken, self._read = not self._taken, reading, reading.result()
        if first:
            wanted = self._wanted or next((one.campaign for one in self._read.under_way.voyages), "")
            titles = [one_line(page.title) for page in self._read.pages]
            self._turn_to(titles.index(wanted) if wanted in titles else 0)
            if self._wanted and self._wanted not in titles:
                words = tr("{title} is no longer on offer.", title=tr(self._wanted))
                self.app.notify(Notice(words, bad=True))
            self.controls = ui.Controls(focus="carry on" if self._carries_on else "begin")

    def _turn_to(self, number: int) -> None:
        self._number = number
        if script := self._script:
            tiers = open_difficulties(script, self._feats)
            played = (one.difficulty for one in self._read.logbook.entries if one.campaign == script.title)
            usual = self._page.loaded.scenario.difficulty if self._page and self._page.loaded else ""
            wanted = (self.difficulty, next(played, ""), usual, *tiers)
            self.difficulty = next((one for one in wanted if one in tiers), usual)
            self._tiers.turn_to(list(script.difficulties).index(self.difficulty))

    def _heading(self) -> ui.Node:
        count, turn = len(self._read.pages), None
        if count > 1:
            control = ui.Control("next voyage", partial(self._turn_to, (self._number + 1) % count))
            label = tr("Next Voyage ({number}/{count})", number=self._number + 1, count=count)
            turn = ui.Button(control, label, 14).wide(200)
        terms = ui.Bold(tr("One save  ·  Death is for good").upper(), 14, LABEL)
        title = tr(self._page.title) if self._page else tr("No Voyage")
        return ui.Column(ui.Row(terms.grow(), turn).tall(32), ui.Heading(title, 54), gap=0)

    def _faults(self) -> ui.Node:
        faults = self._page.faults if self._page else ()
        return ui.Paragraph("\n".join(f"{Path(one.file).name}: {one.message}" for one in faults), 14, BAD)

    def _offer(self, script: Script) -> ui.Node:
        tiers = list(script.difficulties.items())
        grid = self._tiers.grid(tiers, partial(self._tier, script), gap=8)
        return ui.Column(
            ui.Paragraph(tr(script.about), 17, BRIGHT).grow(),
            ui.Row(ui.Caption(tr("Tier")).grow(), self._tiers.buttons(12)),
            grid,
            ui.Caption(tr("Seed")).pad(top=10),
            self._seed_row(),
        )

    def _tier(self, script: Script, offer: tuple[str, Difficulty]) -> ui.Node:
        name, terms = offer
        chosen, title = name == self.difficulty, tr(terms.name or name.capitalize())
        locked = "" if name in open_difficulties(script, self._feats) else wording.needs(script, [terms.feat])
        tip = ui.Tip(title, tuple(f"{label}: {figure}" for label, figure in figures_of(terms)))
        control = ui.Control(f"tier {name}", partial(setattr, self, "difficulty", name), "", tip, locked)
        tile = ui.Tile(
            control,
            ui.Heading(title, 21, FAINT if locked else GLEAM if chosen else BRIGHT),
            ui.Paragraph(locked or tr(terms.text), 13, LABEL if locked else QUIET).grow(),
            chosen=chosen,
            gap=2,
            inset=(12, 8),
        )
        return tile.tall(84)

    def _seed_row(self) -> ui.Node:
        tip = ui.Tip(tr("Type a seed"), (tr("The same seed gives the same seas, whatever is unlocked."),))
        field = ui.Tile(ui.Control("seed", self._ask_for_a_seed, tip=tip), ui.Bold(str(self.seed), 20).grow())
        buttons = (
            (ui.Control("another seed", lambda: setattr(self, "seed", short_seed())), tr("Another")),
            (copy_control(self.app, self.seed), tr("Copy")),
            (ui.Control("paste seed", self._paste), tr("Paste")),
        )
        return ui.Row(field.grow(), *(ui.Button(*one, 15).wide(112) for one in buttons), gap=8).tall(44)

    def _under_way_panel(self) -> ui.Node | None:
        voyages, faults = self._under_way, self._read.under_way.faults
        words = tr_n("{n} save does not open.", "{n} saves do not open.", len(faults))
        if not (voyages or faults):
            return None
        shown = self._voyages.grid(voyages, self._voyage) if voyages else None
        turn = self._voyages.buttons(12) if voyages else None
        return ui.Panel(shown, unread(words, faults), title=tr("Under way"), note=turn, active=bool(voyages))

    def _voyage(self, voyage: LogEntry) -> ui.Node:
        about = ui.Column(
            ui.Bold(wording.commander(voyage), 16, HEADING),
            ui.Text(wording.reach(voyage)),
            ui.Note(wording.joined(when(voyage.day), tr("Seed {seed}", seed=voyage.seed)), 13),
            gap=2,
        )
        key = "proceed" if self._carries_on else ""
        on = ui.Control("carry on", partial(carry_on, self.app, voyage.game), key)
        up = ui.Control("give up", partial(ask_to_give_up, self.app, voyage, self.uncovered))
        buttons = ui.Row(
            ui.Button(up, tr("Give up"), 15).wide(120),
            ui.Button(on, tr("Carry on"), 20, primary=self._carries_on).grow(),
        )
        return ui.Column(ui.Row(face_of(voyage.portrait, 64), about.grow(), gap=12), buttons.tall(46), gap=10)

    def _captains_panel(self, script: Script) -> ui.Node:
        captains, feats = list(script.captains.values()), set(self._feats)
        grid = self._captains.grid(captains, partial(self._captain, script))
        count = sum(feats.issuperset(feats_asked_by(one)) for one in captains)
        words = tr("{open} of {count} open", open=count, count=len(captains))
        return ui.Panel(grid, title=tr("Captains"), note=self._captains.buttons(12) or words)

    def _captain(self, script: Script, captain: Captain) -> ui.Node:
        lacking = [feat for feat in feats_asked_by(captain) if feat not in self._feats]
        state = ", ".join(tr(script.feats[feat].name) for feat in lacking)
        card = ui.Column(
            face_of(captain.portrait, 60, faded=bool(lacking)),
            ui.Bold(tr(captain.name), 13, FAINT if lacking else None),
            ui.Text(state, 12, LABEL),
            gap=1,
            x=ui.CENTRE,
        )
        lines = tr(captain.text), wording.needs(script, lacking) or tr("You choose as the Voyage begins.")
        return card.tip(f"captain {captain.name}", ui.Tip(tr(captain.name), tuple(filter(None, lines))))

    def _logbook_panel(self) -> ui.Node:
        logbook, known = self._read.logbook, self._script.feats if self._script else {}
        earned = sum(feat in known for feat in self._feats)
        won = sum(entry.fate == "won" for entry in logbook.entries)
        buttons = (
            ("voyages", tr("{won} of {count} won", won=won, count=len(logbook.entries)), tr("Logbook")),
            ("feats", tr("{earned} of {count} earned", earned=earned, count=len(known)), tr("Feats")),
        )
        tiles = (
            ui.Tile(
                ui.Control(f"logbook {tab}", partial(self._open_logbook, tab)),
                ui.Heading(label, 20),
                ui.Note(figures, 13),
                inset=(14, 10),
            )
            for tab, figures, label in buttons
        )
        return ui.Row(*tiles, gap=10, even=True).tall(70)

    def _open_logbook(self, tab: str) -> None:
        self.app.push(LogbookPage(self.app, self._read.logbook, self._script, self._sail_again, tab))

    def _sail_again(self, entry: LogEntry) -> None:
        self.app.pop()
        self.app.switch(VoyageSetup(self.app, entry.campaign, entry.seed, entry.difficulty))

    def _ask_for_a_seed(self) -> None:
        def take(text: str) -> None:
            self._set_seed(seed_in(text))

        self.app.push(NamePrompt(self.app, tr("Seed"), str(self.seed), take, _LONGEST_SEED, why_no_seed))

    def _paste(self) -> None:
        self._set_seed(pasted_seed())

    def _set_seed(self, seed: int | None) -> None:
        if seed is None:
            self.app.notify(Notice(tr("The clipboard holds no seed."), bad=True))
        else:
            self.seed, self._seed_given = seed, True

    def _begin(self) -> None:
        if self._page and self._page.loaded:
            set_out(self.app, self._page.loaded, self.seed, self.difficulty)
