"""A question with its answers, and then what came of the one that was given."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from math import sin
from typing import NamedTuple

from game import ui
from game.render import sound
from game.rules.campaign import commands, cues
from game.rules.campaign import events as ev
from game.rules.campaign.cues import MOST_ANSWERS, Answer, Choice, Line
from game.rules.campaign.war import View
from game.scenes.app import App
from game.scenes.backdrop import sea_backdrop
from game.scenes.campaign import advice, consequences, paintings
from game.scenes.campaign.answer_cards import outcome_panel, picture_card, plain_card
from game.scenes.campaign.boards import Scenery, chart_board
from game.scenes.campaign.campaign_scene import StoryScene
from game.scenes.campaign.company_strip import company_strip
from game.scenes.campaign.condition_wording import why_closed
from game.scenes.campaign.consequence import Consequence
from game.scenes.campaign.consequence_rows import rows
from game.scenes.campaign.relic_credit import credited
from game.scenes.campaign.shade import shade
from game.scenes.campaign.tidings import tidings
from game.scenes.campaign.transcript import Transcript
from game.scenes.hint import Preview
from game.scenes.session import Session
from game.ui.input.actions import SLOTS
from game.ui.theme import GLEAM, LABEL, OUTLINE
from game.words import tr, tr_n

_MARGIN, _WORDS, _CARD = 28, 600, 340
_MOST_ABREAST, _MOST_NEWS, _MOST_IN_A_LINE = 4, 6, 3
_LINGER_SECONDS = 0.7
"""On a card that has been taken, if nothing came of it but what it showed."""


class _Outcome(NamedTuple):
    answer: int
    tidings: list[Consequence]
    talk: list[tuple[Line, ...]]
    """The pages that follow it at once. They are read here."""
    foreseen: bool


class ChoicePage(StoryScene):
    """With lines it tells a story, and without them it lays out things to pick from."""

    screen = "choice"
    offers = (*StoryScene.offers, "hint")

    def __init__(self, app: App, session: Session) -> None:
        # The Enter that reads a dialogue must not answer.
        super().__init__(app, session, ui.Controls(wary=True))
        self._asked = war = self.war
        assert war.page and war.page.choice
        self._choice: Choice = war.page.choice
        self._outcome: _Outcome | None = None
        self._heard: list[ev.Event] = []
        self._seconds, self._answered_at = 0.0, 0.0
        self._transcript = Transcript(war.progress.story, self._choice.lines)
        self._pager = ui.Pager("answers", 2, MOST_ANSWERS // 2)
        between = war.progress.stage in ("opening", "over") and not war.fight
        self._painting = self._choice.picture or war.progress.chapter.picture * between
        # Behind a row of cards, a finished battle would show only in scraps.
        on_the_field = war.fight and (self._choice.lines or war.page.in_battle)
        self._scenery = Scenery(session, war, -260 * bool(self._choice.lines)) if on_the_field else None
        self._chart = chart_board(session, war) if war.chart and not war.fight else None
        crossing, track = war.progress.crossing, war.progress.passage.track
        self._in_port = bool(crossing and track and crossing.stops[track[-1]].kind == "port")
        if self._scenery:
            self.music, self.ambience = self._scenery.music, self._scenery.ambience

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._outcome and self._outcome.foreseen)

    @property
    def prompt(self) -> object:
        return self._asked.page, self._outcome is None

    @property
    def holds_the_ai(self) -> bool:
        return self._outcome is not None or super().holds_the_ai

    def suits(self, view: View) -> bool:
        return view.page == self._asked.page

    def enter(self) -> None:
        super().enter()
        sound.play("page")

    def look_again(self) -> None:
        """What came of the answer stays up, wherever the game has got to."""
        if not self._outcome:
            super().look_again()

    def hear(self, event: ev.Event) -> None:
        self._heard.append(event)

    @property
    def _news(self) -> list[Consequence]:
        """There is room to explain only a new relic, which may be a curse."""
        acts, rest = credited(self._asked, self._heard)
        others = tidings(self._asked, rest)
        return [*acts, *(one if one.mark == "relic" else one._replace(about=()) for one in others)]

    def preview(self, command: commands.Command) -> Preview:
        if isinstance(command, commands.Choose):
            self._pager.turn_to(command.answer)
            self.controls.focus_on(f"answer {command.answer + 1}")
        return advice.preview(self._asked, command)

    def move_scenery(self, seconds: float) -> None:
        if self._scenery:
            self._scenery.update(seconds)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        super().update(seconds)
        if self._outcome and self._outcome.foreseen and self._seconds > self._answered_at + _LINGER_SECONDS:
            self._go_on()

    def draw(self, canvas: ui.Canvas) -> None:
        self._draw_scenery(canvas)
        if self._choice.lines or (self._outcome and self._outcome.talk):
            shade(canvas, canvas.page.left + _MARGIN + _WORDS)
        else:
            canvas.fill(OUTLINE, canvas.area, 130)
        self.show_cached(canvas, "page", self._content, self._outcome, room=canvas.page)

    def _draw_scenery(self, canvas: ui.Canvas) -> None:
        if paintings.has_painting(self._painting):
            paintings.draw_painting(canvas, self._painting)
        elif self._scenery:
            self._scenery.draw(canvas)
        elif self._chart:
            self._chart.draw(canvas)
        else:
            sea_backdrop(canvas, in_port=self._in_port)
            if self._choice.lines and not self._in_port and (ship := paintings.own_ship(self._asked)):
                swell = 3 * sin(self._seconds * 1.4) * self.app.settings.motion
                paintings.draw_ship(canvas, ship, (1010, 470 + swell), 1)

    def _content(self) -> ui.Node:
        outcome, strip = self._outcome, company_strip(self.war, self.menu_button(14, "cancel").size(112, 36))
        if outcome and not outcome.foreseen:
            body = self._story(self._what_came(outcome))
        else:
            body = self._story(self._plain_cards()) if self._choice.lines else self._display()
        # The answers come first, so that the keys begin at them.
        return ui.Stack(body.pad(_MARGIN, top=84, bottom=22), strip.align(y=ui.TOP).pad(_MARGIN, top=12))

    def _story(self, foot: ui.Node) -> ui.Node:
        title = ui.Column(ui.Heading(tr(self._choice.title), 44), ui.Divider(LABEL), gap=2)
        words = ui.Column(title, self._transcript.node().grow(), gap=14).wide(_WORDS)
        news = not self._outcome and self._meanwhile()
        return ui.Column(ui.Row(words, ui.Space(), news).grow(), foot, gap=14)

    def _meanwhile(self) -> ui.Child:
        """What has happened since the last screen."""
        if not (news := self._news):
            return None
        told = rows(self.war.progress.story, _abridged(news, _MOST_NEWS), 14)
        panel = ui.Panel(told, title=tr("Meanwhile")).wide(_CARD).align(y=ui.TOP)
        return panel.tip("news", _in_full(news))

    def _is_up(self, place: int) -> bool:
        """Once an answer has been given, it stands alone."""
        return not self._outcome or self._outcome.answer == place

    def _plain_cards(self) -> ui.Node:
        answers = self._choice.answers
        size = 16 if len(answers) < _MOST_ABREAST else 14
        cards = [
            plain_card(self._asked, one, self._control(at, one), size) if self._is_up(at) else ui.Stack()
            for at, one in enumerate(answers)
        ]
        if len(cards) > _MOST_ABREAST:
            return ui.Grid(cards, MOST_ANSWERS // 2, gap=10)
        return ui.Row(*cards, gap=14, even=True)

    def _display(self) -> ui.Node:
        answers = list(enumerate(self._choice.answers))
        upright = len(answers) <= _MOST_ABREAST

        def card(numbered: tuple[int, Answer]) -> ui.Node:
            at, answer = numbered
            if not self._is_up(at):
                return ui.Stack()
            control = self._control(at, answer)
            return picture_card(self._asked, answer, control, upright=upright, chosen=bool(self._outcome))

        cards: ui.Node
        if upright:
            room = min(len(answers) * (_CARD + 20), 1280 - 2 * _MARGIN)
            cards = ui.Row(*map(card, answers), gap=20, even=True).wide(room).align(ui.CENTRE)
        else:
            cards = self._pager.grid(answers, card, gap=10)
        title = ui.Heading(tr(self._choice.title), 40 if upright else 32, GLEAM, halo=True).align(ui.CENTRE)
        turning = not upright and ui.Row(self._pager.buttons()).tall(34).align(ui.RIGHT, ui.CENTRE)
        news = self._news
        brief = " · ".join(map(str, _abridged(news, _MOST_IN_A_LINE)))
        return ui.Column(
            ui.Stack(title, turning),
            bool(news) and ui.strip([(brief, GLEAM)], 15).tip("news", _in_full(news)),
            cards.grow().pad(bottom=24 * upright),
            gap=14 if upright else 6,
        )

    def _what_came(self, outcome: _Outcome) -> ui.Node:
        control = ui.Control("onward", self._go_on, "proceed", once=True)
        onward = ui.Button(control, tr("Continue"), 22, primary=True).size(230, 60)
        answer = tr(self._choice.answers[outcome.answer].text)
        return outcome_panel(self.war.progress.story, answer, outcome.tidings, onward)

    def _control(self, place: int, answer: Answer) -> ui.Control:
        key = SLOTS[place] if place < len(SLOTS) else ""
        press = partial(self._choose, place)
        return ui.Control(
            f"answer {place + 1}", press, key, why_not=why_closed(self._asked, answer), once=True
        )

    def _choose(self, place: int) -> None:
        if self._outcome or not self.awaits_orders:
            return
        before, answer = self._asked, self._choice.answers[place]
        self.order(commands.Choose(place))
        war, steps = self.war, len(self.match.steps)
        self.session.private["heard"] = steps
        events = self.visible_events(since=steps - 1)
        acts, rest = credited(war, events)
        told = consequences.of_outcome(before, war, answer, [*tidings(war, rest, before), *acts])
        talk = [page.lines for page in takewhile(lambda page: page.kind == "talk", war.progress.pages)]
        foreseen = not (talk or _surprises(answer, events))
        self._outcome, self._answered_at = _Outcome(place, told, talk, foreseen), self._seconds
        if talk:
            self._transcript = Transcript(war.progress.story, [line for lines in talk for line in lines])
        self.controls = ui.Controls(focus="onward")
        tones = {one.tone for one in told}
        sound.play("level_up" if "good" in tones else "knock" if "bad" in tones else "page")

    def _go_on(self) -> None:
        assert self._outcome
        if self not in self.app.scenes or self._transcript.read_on(unread=bool(self._outcome.talk)):
            return
        for _ in self._outcome.talk:
            self.order(commands.Continue())
        if self.session.due_side() == self.session.side:
            self.move_on()
        else:
            super().look_again()


def _abridged(news: list[Consequence], most: int) -> list[Consequence]:
    if len(news) <= most:
        return news
    more = tr_n("And {n} more", "And {n} more", len(news) - most + 1)
    return [*news[: most - 1], Consequence(more, mark="deal")]


def _in_full(news: Sequence[Consequence]) -> ui.Tip:
    return ui.Tip(tr("Meanwhile"), tuple(line for one in news for line in (str(one), *one.about)))


def _surprises(answer: Answer, events: Sequence[ev.Event]) -> bool:
    """Something came of it that its card did not show."""
    left_to_luck = any(isinstance(one, cues.Draw | cues.Find) for one in cues.possible(answer.then))
    return left_to_luck or any(isinstance(one, ev.RelicActed | ev.Caught) for one in events)
