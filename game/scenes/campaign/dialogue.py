"""People talking: a portrait, a name, and words that are written out one line at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pygame
from pygame import Rect, Surface

from game import ui
from game.content.mods.pictures import names_in, supersedes
from game.render import sound
from game.render.figures import PORTRAITS, portrait
from game.render.picture_files import picture_at
from game.rules.campaign.cues import Line
from game.rules.campaign.script import FOE, PLAYER, Speaker
from game.rules.campaign.story import Story
from game.scenes.app import Scene
from game.scenes.game_scene import ANYWHERE_IN_A_GAME, GameScene
from game.ui.canvas import leading
from game.ui.input.actions import action_of
from game.ui.theme import BRIGHT, GLEAM, HEADING, OUTLINE
from game.words import tr

_HEIGHT, _LETTERS_A_SECOND, _SIZE, _SMALLEST = 140, 110, 19, 12


def speaker_of(story: Story, line: Line) -> tuple[str, Surface | None]:
    """The narrator has neither name nor face. One without a picture borrows a class's."""
    if not line.who:
        return "", None
    speaker = story.script.cast.get(line.who) or Speaker(name=line.who)
    key = speaker.portrait or line.who
    in_mood = f"{key}-{line.mood}"
    name = in_mood if supersedes(PORTRAITS, in_mood, key) else key
    if name in names_in(PORTRAITS):
        return tr(speaker.name), picture_at(PORTRAITS / f"{name}.png")
    data = story.ground_data
    if key in data.enemies:
        return tr(speaker.name), portrait(key, FOE)
    own_class = (hero.kind for hero in story.script.company.party if hero.name == speaker.name)
    return tr(speaker.name), portrait(
        key if key in data.heroes else next(own_class, min(data.heroes)), PLAYER
    )


class Dialogue:
    def __init__(
        self, story: Story, lines: Sequence[Line], done: Callable[[], object], *, typed: bool
    ) -> None:
        """`done` is called by a press on the last line."""
        self._story, self._lines, self._done, self._typed = story, lines, done, typed
        self._at, self._seconds = 0, 0.0

    @property
    def writing(self) -> bool:
        return bool(self._lines) and self._letters < len(tr(self._lines[self._at].text))

    @property
    def at_the_end(self) -> bool:
        return self._at + 1 >= len(self._lines)

    @property
    def moment(self) -> object:
        """It differs whenever the panel would."""
        return self._at, int(self._letters) if self.writing else None

    @property
    def _letters(self) -> float:
        return self._seconds * _LETTERS_A_SECOND if self._typed else float("inf")

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def advance(self) -> None:
        if self.writing:
            self._seconds = float("inf")
        elif not self.at_the_end:
            sound.play("page")
            self._at, self._seconds = self._at + 1, 0
        else:
            self._done()

    def panel(self) -> ui.Node:
        """Without lines, it is empty room."""
        if not self._lines:
            return ui.Stack()
        line = self._lines[self._at]
        name, face = speaker_of(self._story, line)
        count = f"{self._at + 1}/{len(self._lines)}" * (len(self._lines) > 1)
        more = not self.at_the_end and ui.Text(tr("Next ›"), 13, GLEAM)
        words = ui.Column(
            name and ui.Heading(name, 21, GLEAM),
            ui.Drawing(partial(self._write, text=tr(line.text), spoken=bool(face))).grow().pad(right=10),
            ui.Row(ui.Space(), ui.Note(count, 13), more, ui.KeyCap("confirm"), gap=8).tall(16),
            gap=0,
        )
        towering = face is not None and ui.Image(face, 145, 170, framed=True).pad(top=-52, bottom=6)
        panel = ui.Panel(ui.Row(towering, words.grow().pad(left=12), gap=10).grow(), inset=(16, 8))
        return panel.tall(_HEIGHT).control(ui.Control("next line", self.advance, once=self.at_the_end))

    def _write(self, canvas: ui.Canvas, rect: Rect, text: str, *, spoken: bool) -> None:
        """Wrapped as a whole, so that no word jumps to the next row while it is being written."""
        colour = BRIGHT if spoken else HEADING
        for size in range(_SIZE, _SMALLEST - 1, -1):
            rows = canvas.wrap(text, size, rect.width)
            if len(rows) * leading(size) <= rect.height:
                break
        else:
            canvas.paragraph(text, rect, _SMALLEST, colour)
            return
        left = int(min(len(text), self._letters))
        top = rect.top if spoken else rect.centery - len(rows) * leading(size) / 2
        for number, row in enumerate(rows):
            canvas.text(row[: max(0, left)], (rect.left, top + (number + 0.5) * leading(size)), size, colour)
            left -= len(row)


class Talk(Scene):
    """A dialogue over the scene in which it breaks out."""

    overlay = announces = True
    veil = 40
    offers = ANYWHERE_IN_A_GAME

    def __init__(
        self,
        host: GameScene[Any, Any, Any],
        story: Story,
        lines: Sequence[Line],
        idle: Callable[[float], object],
        done: Callable[[], object],
    ) -> None:
        super().__init__(host.app, ui.Controls(focus="next line"))
        self._host, self._idle, self._done = host, idle, done
        self.dialogue = Dialogue(story, lines, self._close, typed=host.app.settings.motion)

    @property
    def busy(self) -> bool:
        return self.dialogue.writing

    def enter(self) -> None:
        sound.play("page")

    def handle(self, event: pygame.Event) -> None:
        if action_of(event) in ANYWHERE_IN_A_GAME:
            GameScene.handle(self._host, event)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.dialogue.advance()

    def update(self, seconds: float) -> None:
        self.dialogue.update(seconds)
        self._idle(seconds)

    def draw(self, canvas: ui.Canvas) -> None:
        canvas.fill(OUTLINE, canvas.area, self.veil)
        skip = ui.Button(ui.Control("skip", self._close, "cancel"), tr("Skip"), 15).size(130, 36)
        row = ui.Row(ui.Space(), self.dialogue.panel().wide(940), skip.grow(), gap=12, y=ui.BOTTOM)
        ui.show(canvas, self.controls, ui.Stack(ui.Fill(OUTLINE), row.pad(y=14)).align(y=ui.BOTTOM))

    def _close(self) -> None:
        self.app.pop()
        self._done()
