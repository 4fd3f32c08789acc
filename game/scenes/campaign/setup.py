"""Choosing a story and its difficulty, or a chart to conquer."""

from functools import partial
from pathlib import Path

from pygame import Rect

from game.content.games import load_game
from game.content.loaded import LoadedMap
from game.content.offer import offered_campaigns
from game.faults import BadFile
from game.match.campaign import new_campaign
from game.rules.campaign.cues import Line
from game.rules.campaign.script import PLAYER, Difficulty, Script
from game.rules.campaign.story import CampaignScenario, Story
from game.rules.sea.scenario import Scenario
from game.scenes.app import App, Scene
from game.scenes.backdrop import backdrop
from game.scenes.campaign.dialogue import speaker_of
from game.scenes.campaign.how_to_play import HowToPlay
from game.scenes.campaign.shade import shade
from game.scenes.map_pages import MapPage
from game.scenes.sea.setup import Setup as ChartSetup
from game.scenes.session import begin, new_seed
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.grid import grid
from game.ui.theme import BAD, BRIGHT, GLEAM, HEADING, LABEL, QUIET
from game.words import tr, tr_later, tr_n

_WIDTH, _MOST_FACES, _ABREAST = 640, 6, 3
_USUAL = {
    "easy": (tr_later("Easy"), tr_later("For a first tactics game.")),
    "normal": (tr_later("Normal"), tr_later("The story as it was meant.")),
    "hard": (tr_later("Hard"), tr_later("Every salvo must count.")),
}


def rivals_of(scenario: CampaignScenario, level: str) -> dict[int, str]:
    return dict.fromkeys(range(PLAYER + 1, scenario.story.factions + 1), level)


def _read(path: Path) -> MapPage[CampaignScenario]:
    try:
        return MapPage(path, load_game(path))
    except BadFile as error:
        return MapPage(path, faults=error.faults)


class Setup(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app, Controls(focus="begin"))
        self._unread, self._frames = offered_campaigns(), 0
        self._pages: list[MapPage[CampaignScenario]] = []
        self._number, self._first, self.difficulty = 0, 0, ""

    @property
    def busy(self) -> bool:
        return bool(self._unread)

    def update(self, seconds: float) -> None:
        """A story is many maps, so the screen is shown before they are read."""
        self._frames += 1
        if self._unread and self._frames > 1:
            self._pages, self._unread = [_read(path) for path in self._unread], []
            self._turn_to(0)

    @property
    def _loaded(self) -> LoadedMap[CampaignScenario] | None:
        return self._pages[self._number].loaded if self._pages else None

    def draw(self, canvas: Canvas) -> None:
        (x, y), loaded = canvas.page.topleft, self._loaded
        left = x + 44
        backdrop(canvas, dim=False)
        shade(canvas, left + _WIDTH)
        if self.busy:
            canvas.text(tr("Unrolling the charts…"), (left, y + 92), 28, HEADING, "title", fit=_WIDTH)
            return
        self._draw_heading(canvas, left, y)
        if loaded:
            script = loaded.scenario.story.script
            canvas.paragraph(tr(script.about), Rect(left, y + 136, _WIDTH, 92), 17, BRIGHT)
            _draw_cast(canvas, Rect(left, y + 240, _WIDTH, 120), loaded.scenario.story)
            self._draw_difficulties(canvas, Rect(left, y + 410, _WIDTH, 176), script)
        elif self._pages:
            faults = "\n".join(
                f"{Path(one.file).name}: {one.message}" for one in self._pages[self._number].faults
            )
            canvas.paragraph(faults, Rect(left, y + 140, _WIDTH, 440), 14, BAD)
        why_not = "" if loaded else tr("This story cannot be played.")
        start = Control(
            "begin", self._begin, "proceed", why_not=why_not, rect=Rect(left + 320, y + 618, 320, 72)
        )
        widgets.button(canvas, self.controls, start, tr("Begin the story"), primary=True, size=24)
        back = Control("back", self.app.pop, "cancel", rect=Rect(left, y + 646, 130, 44))
        widgets.button(canvas, self.controls, back, tr("Back"))
        how_to_play = Control(
            "help",
            lambda: self.app.push(HowToPlay(self.app)),
            "help",
            rect=Rect(left + 138, y + 646, 170, 44),
        )
        widgets.button(canvas, self.controls, how_to_play, tr("How to play"))
        self._draw_conquest(canvas, Rect(x + 900, y + 548, 350, 142))

    def _draw_heading(self, canvas: Canvas, left: int, y: int) -> None:
        loaded, title = self._loaded, self._pages[self._number].title if self._pages else tr("No story")
        if loaded:
            script = loaded.scenario.story.script
            chapters = tr_n("{n} chapter", "{n} chapters", len(script.chapters))
            size = "  ·  ".join((chapters, tr_n("{n} battle", "{n} battles", len(script.battles))))
            canvas.text(size.upper(), (left + 2, y + 44), 14, LABEL, "bold", fit=400)
        canvas.text(tr(title), (left, y + 92), 54, HEADING, "title", fit=_WIDTH)
        if len(self._pages) > 1:
            turn = partial(self._turn_to, (self._number + 1) % len(self._pages))
            label = tr("Next story ({number}/{count})", number=self._number + 1, count=len(self._pages))
            control = Control("next story", turn, rect=Rect(left + _WIDTH - 200, y + 22, 200, 34))
            widgets.button(canvas, self.controls, control, label, size=14)

    def _draw_difficulties(self, canvas: Canvas, rect: Rect, script: Script) -> None:
        kit.caption(canvas, tr("Difficulty"), (rect.left + 2, rect.top - 16), 200)
        offered = list(script.difficulties.items())
        if len(offered) > _ABREAST:
            following = self._first + _ABREAST if offered[self._first + _ABREAST :] else 0
            more = Control(
                "more",
                partial(setattr, self, "_first", following),
                rect=Rect(rect.right - 90, rect.top - 30, 90, 26),
            )
            widgets.button(canvas, self.controls, more, tr("More ›"), size=13)
        else:
            same = tr("The dice are the same on all.")
            canvas.text(same, (rect.right, rect.top - 16), 13, QUIET, align=RIGHT, fit=400)
        for (name, terms), box in zip(offered[self._first :], grid(rect, _ABREAST, 1, 8), strict=False):
            chosen, (title, motto) = name == self.difficulty, _USUAL.get(name, (name, ""))
            choose = partial(setattr, self, "difficulty", name)
            tip = Tip(
                tr(title),
                (tr("A lost battle is a setback, and may be tried again. One too many loses the war."),),
            )
            widgets.tile(canvas, self.controls, Control(name, choose, tip=tip, rect=box), chosen=chosen)
            left, room = box.left + 14, box.width - 26
            canvas.text(tr(title), (left, box.top + 24), 23, GLEAM if chosen else BRIGHT, "title", fit=room)
            canvas.text(tr(motto), (left, box.top + 51), 14, BRIGHT, fit=room)
            for row, (label, figure) in enumerate(_figures(terms)):
                y = box.top + 84 + row * 23
                canvas.text(label, (left, y), 14, QUIET, fit=room - 46)
                canvas.text(figure, (left + room, y), 14, BRIGHT, "bold", RIGHT)

    def _draw_conquest(self, canvas: Canvas, rect: Rect) -> None:
        kit.panel(canvas, rect, tr("Conquest"))
        about = tr("The same war without a story: on any chart, against the AI or in hotseat.")
        canvas.paragraph(about, Rect(rect.left + 14, rect.top + 44, rect.width - 28, 42), 14)
        box = Rect(rect.left + 14, rect.bottom - 48, rect.width - 28, 36)
        control = Control("conquest", lambda: self.app.push(Conquest(self.app)), rect=box)
        widgets.button(canvas, self.controls, control, tr("Choose a chart"))

    def _turn_to(self, number: int) -> None:
        self._number, self._first = number, 0
        self.difficulty = self._loaded.scenario.difficulty if self._loaded else ""

    def _begin(self) -> None:
        if loaded := self._loaded:
            level = "easy" if self.difficulty == "easy" else "normal"
            begin(
                self.app, new_campaign(loaded, rivals_of(loaded.scenario, level), new_seed(), self.difficulty)
            )


class Conquest(ChartSetup):
    def depart(self, loaded: LoadedMap[Scenario], seats: dict[int, str]) -> None:
        begin(self.app, new_campaign(load_game(loaded.tiled.path, conquest=True), seats, new_seed()))


def _figures(terms: Difficulty) -> list[tuple[str, str]]:
    return [
        (tr("Your gold"), f"{terms.gold}%"),
        (tr("Enemy forces"), f"{terms.forces}%"),
        (tr("Enemy levels"), f"{terms.levels:+}".replace("-", "−") if terms.levels else "0"),
        (tr("Setbacks allowed"), str(terms.setbacks)),
    ]


def _draw_cast(canvas: Canvas, rect: Rect, story: Story) -> None:
    for who, box in zip(story.script.cast, grid(rect, _MOST_FACES, 1), strict=False):
        name, face = speaker_of(story, Line(who, ""))
        if face:
            kit.framed(canvas, face, Rect(box.centerx - 41, box.top, 82, 96))
            canvas.text(name, (box.centerx, box.bottom - 8), 13, QUIET, "bold", CENTRE, fit=box.width)
