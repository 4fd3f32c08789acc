"""Choosing a story and its difficulty, or a chart to conquer."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game import ui
from game.content.campaign.match_options import TABLE
from game.content.games import load_game
from game.content.loaded import LoadedMap
from game.content.offer import offered_campaigns
from game.match.campaign import new_campaign
from game.match.match_options import OptionSheet
from game.rules.campaign.cues import Line
from game.rules.campaign.script import Difficulty
from game.rules.campaign.story import CampaignScenario, Story
from game.rules.sea.scenario import Scenario
from game.scenes.app import App
from game.scenes.backdrop import backdrop
from game.scenes.campaign.dialogue import speaker_of
from game.scenes.campaign.how_to_play import HowToPlay
from game.scenes.campaign.shade import shade
from game.scenes.map_pages import MapPage, read_page
from game.scenes.parts.setup_screen import SetupScreen
from game.scenes.sea.setup import Setup as ChartSetup
from game.scenes.session import begin, new_seed
from game.ui.theme import BAD, BRIGHT, GLEAM, LABEL, QUIET
from game.words import signed, tr, tr_later, tr_n

_MARGIN, _WIDTH, _MOST_FACES = 44, 640, 6
_USUAL = {
    "easy": (tr_later("Easy"), tr_later("For a first tactics game.")),
    "normal": (tr_later("Normal"), tr_later("The story as it was meant.")),
    "hard": (tr_later("Hard"), tr_later("Every salvo must count.")),
}


class Setup(SetupScreen):
    start_name, start_label = "begin", tr_later("Begin the story")
    table, remembered_as, own_options = TABLE, "story", ()

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pages: list[MapPage[CampaignScenario]] = [
            read_page(one, load_game) for one in offered_campaigns()
        ]
        self._number, self.difficulty = 0, ""
        self._pager = ui.Pager("difficulties", rows=1, columns=3)
        if self._pages:
            self._turn_to(0)

    @property
    def _loaded(self) -> LoadedMap[CampaignScenario] | None:
        return self._pages[self._number].loaded if self._pages else None

    def why_not(self) -> str:
        return super().why_not() if self._loaded else tr("This story cannot be played.")

    def uncovered(self) -> None:
        """A story is begun once, so nothing is remembered."""

    def draw_backdrop(self, canvas: ui.Canvas) -> None:
        backdrop(canvas, dim=False)
        shade(canvas, canvas.page.left + _MARGIN + _WIDTH)

    def content(self) -> ui.Node:
        back, how_to_play = self.back_button().wide(130), self.help_button(HowToPlay).wide(170)
        buttons = ui.Row(back, how_to_play, self.start_button().grow(), gap=10, y=ui.BOTTOM)
        story = ui.Column(self._heading(), self._story().grow(), buttons.pad(top=24)).wide(_WIDTH)
        return ui.Row(story, ui.Space(), self._conquest()).pad(y=26, left=_MARGIN, right=30)

    def _heading(self) -> ui.Node:
        size, turn, count = "", None, len(self._pages)
        if self._loaded:
            script = self._loaded.scenario.story.script
            chapters = tr_n("{n} chapter", "{n} chapters", len(script.chapters))
            size = "  ·  ".join((chapters, tr_n("{n} battle", "{n} battles", len(script.battles))))
        if count > 1:
            control = ui.Control("next story", partial(self._turn_to, (self._number + 1) % count))
            label = tr("Next story ({number}/{count})", number=self._number + 1, count=count)
            turn = ui.Button(control, label, 14).wide(200)
        title = tr(self._pages[self._number].title) if count else tr("No story")
        return ui.Column(
            ui.Row(ui.Bold(size.upper(), 14, LABEL).grow(), turn).tall(32), ui.Heading(title, 54), gap=0
        )

    def _story(self) -> ui.Node:
        if not self._loaded:
            faults = self._pages[self._number].faults if self._pages else ()
            return ui.Paragraph("\n".join(f"{Path(one.file).name}: {one.message}" for one in faults), 14, BAD)
        story = self._loaded.scenario.story
        difficulties = self._pager.grid(list(story.script.difficulties.items()), self._difficulty, gap=8)
        beside = self._pager.buttons(12) or ui.Note(tr("The dice are the same on all."), 13)
        return ui.Column(
            ui.Paragraph(tr(story.script.about), 17, BRIGHT).grow(),
            _cast(story),
            ui.Row(ui.Caption(tr("Difficulty")).grow(), beside).pad(top=16),
            difficulties,
        )

    def _difficulty(self, offer: tuple[str, Difficulty]) -> ui.Node:
        name, terms = offer
        chosen, (title, motto) = name == self.difficulty, _USUAL.get(name, (name, ""))
        title, motto = terms.name or title, terms.text or motto
        meaning = tr("A lost battle is a setback, and may be tried again. One too many loses the war.")
        return ui.Tile(
            ui.Control(name, partial(self._choose_difficulty, name), tip=ui.Tip(tr(title), (meaning,))),
            ui.Heading(tr(title), 23, GLEAM if chosen else BRIGHT),
            ui.Text(tr(motto)).pad(bottom=8),
            *(
                ui.Row(ui.Note(label).grow(), ui.Bold(figure, 14, BRIGHT))
                for label, figure in figures_of(terms)
            ),
            chosen=chosen,
            gap=3,
            inset=(13, 11),
        )

    def _conquest(self) -> ui.Node:
        about = ui.Paragraph(tr("The same war without a story: on any chart, against the AI or in hotseat."))
        control = ui.Control("conquest", lambda: self.app.open(partial(Conquest, self.app)))
        button = ui.Button(control, tr("Choose a chart"))
        conquest = ui.Panel(about, button, title=tr("Conquest"), gap=12, inset=(14, 12))
        options = ui.Panel(self.options_bar(), title=tr("This story"), inset=(14, 8))
        return ui.Column(options, conquest, gap=10).wide(350).align(y=ui.BOTTOM)

    def _turn_to(self, number: int) -> None:
        self._number = number
        self._pager.turn_to(0)
        if self._loaded:
            self.picks.turn_to(OptionSheet(TABLE, self._loaded.scenario))
            self._choose_difficulty(self._loaded.scenario.difficulty)

    def _choose_difficulty(self, name: str) -> None:
        """The enemy's level goes with it, unless the match options then say otherwise."""
        self.difficulty = name
        self.oppose("easy" if name == "easy" else "normal")

    def start(self) -> None:
        if loaded := self._loaded:
            seed = self.picks.seed_or(new_seed())
            begin(self.app, new_campaign(loaded, self.picks.seats, seed, self.difficulty))


class Conquest(ChartSetup):
    remembered_as = "conquest"

    def is_story(self, loaded: LoadedMap[Scenario]) -> bool:
        """A conquest leaves out the chart's triggers."""
        return False

    def depart(self, loaded: LoadedMap[Scenario], seed: int) -> None:
        war = load_game(loaded.tiled.path, conquest=True)
        war = replace(war, scenario=TABLE.apply(war.scenario, self.picks.choices))
        match = new_campaign(war, self.picks.seats, seed)
        match.agree(self.picks.agreed)
        begin(self.app, match)


def figures_of(terms: Difficulty) -> list[tuple[str, str]]:
    return [
        (tr("Your gold"), f"{terms.gold}%"),
        (tr("Enemy forces"), f"{terms.forces}%"),
        (tr("Enemy levels"), signed(terms.levels)),
        (tr("Setbacks allowed"), str(terms.setbacks)),
    ]


def _cast(story: Story) -> ui.Node:
    speakers = [speaker_of(story, Line(who, "")) for who in story.script.cast][:_MOST_FACES]
    faces = (
        ui.Column(ui.Image(face, 82, 96, framed=True), ui.Bold(name, 13, QUIET), gap=7, x=ui.CENTRE)
        for name, face in speakers
        if face
    )
    return ui.Grid(faces, _MOST_FACES)
