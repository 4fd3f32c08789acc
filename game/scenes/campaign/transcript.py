"""Lines of a story set one under the other, each beside its speaker's face."""

from collections.abc import Sequence

from pygame import Rect

from game import ui
from game.render import sound
from game.rules.campaign.cues import Line
from game.rules.campaign.story import Story
from game.scenes.campaign.dialogue import speaker_of
from game.ui.theme import BRIGHT, GLEAM, HEADING
from game.words import tr

_GAP, _BUTTONS = 12, 34
_SIZES, _IN_PAGES = (22, 19, 17, 15), 17


def spoken_line(story: Story, line: Line, size: int = 19) -> ui.Node:
    name, face = speaker_of(story, line)
    if not face:
        return ui.Paragraph(tr(line.text), size, HEADING)
    words = ui.Column(ui.Heading(name, size - 2, GLEAM), ui.Paragraph(tr(line.text), size, BRIGHT), gap=0)
    picture = ui.Image(face, round(size * 3.42), size * 4, framed=True).align(y=ui.TOP).pad(2, 2)
    return ui.Row(picture, words.grow(), gap=14)


class Transcript:
    """Set smaller if that makes them all fit, and otherwise in pages."""

    def __init__(self, story: Story, lines: Sequence[Line]) -> None:
        self.story, self.lines = story, lines
        self.first, self.shown = 0, len(lines)

    def node(self) -> ui.Node:
        return _Lines(self)

    def read_on(self, *, unread: bool) -> bool:
        """True if there was another page, and it is `unread`."""
        more = unread and self.first + self.shown < len(self.lines)
        if more:
            self.turn()
        return more

    def turn(self) -> None:
        """From the last page, back to the first."""
        sound.play("page")
        self.first = (self.first + self.shown) % len(self.lines)


class _Lines(ui.Node):
    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript

    def paint(self, context: ui.Context, rect: Rect) -> None:
        told = self._transcript
        for size in _SIZES:
            whole = ui.Column(*(spoken_line(told.story, line, size) for line in told.lines), gap=_GAP)
            if whole.height(context, rect.width) <= rect.height or (
                len(told.lines) <= 1 and size == _SIZES[-1]
            ):
                told.first, told.shown = 0, len(told.lines)
                whole.draw(context, rect)
                return
        page, room = list[ui.Node](), rect.height - _BUTTONS
        for line in (spoken_line(told.story, one, _IN_PAGES) for one in told.lines[told.first :]):
            room -= line.height(context, rect.width) + _GAP
            if room < 0 and page:
                break
            page.append(line)
        told.shown = len(page)
        label = tr("Read on") if told.first + told.shown < len(told.lines) else tr("Read again")
        turn = ui.Button(ui.Control("read on", told.turn), label, 15, primary=label == tr("Read on"))
        lines = ui.Column(*page, gap=_GAP).grow()
        ui.Column(lines, turn.size(170, _BUTTONS).align(ui.RIGHT), gap=0).draw(context, rect)
