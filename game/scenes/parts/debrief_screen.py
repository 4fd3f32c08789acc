"""The last screen of a game: the verdict, how it came about, and where to go from there."""

from collections.abc import Callable, Collection
from functools import partial

from game import ui
from game.match.rematch import series_of
from game.rules.core.contract import Outcome
from game.scenes.app import App
from game.scenes.match_options.wording import contestants, score
from game.scenes.page import Page
from game.scenes.session import Session
from game.scenes.sound_cues import fanfare
from game.ui.theme import BRIGHT, GLEAM, SIDE_TEXT, TRACK, side_name
from game.words import tr

_SERIES_WIDTH = 300


class DebriefScreen(Page):
    session: Session

    def __init__(self, app: App, session: Session, outcome: Outcome | None, focus: str = "onward") -> None:
        super().__init__(app, ui.Controls(focus=focus))
        assert outcome
        self.session, self.outcome, self.people = session, outcome, session.match.people or [session.side]
        self.won = outcome.winner in self.people
        self.side = outcome.winner if outcome.winner in self.people else self.people[0]
        """Whose results are shown, where there is room for only one side's."""

    def story(self) -> str:
        """The line below the verdict: usually a `story_line`."""
        raise NotImplementedError

    def results(self) -> ui.Node:
        raise NotImplementedError

    def onward(self) -> tuple[ui.Control, str]:
        """The main button and its label."""
        raise NotImplementedError

    @property
    def is_contest(self) -> bool:
        """Unlike a story, it has sides to swap and a score to keep."""
        return True

    def name_of(self, side: int) -> str:
        return side_name(side)

    def verdict(self) -> str:
        return verdict(self.outcome, self.people, self.name_of)

    def enter(self) -> None:
        fanfare(self.outcome, self.people)

    def content(self) -> ui.Node:
        control, label = self.onward()
        title = ui.Control("title", self.app.back_to_title, "cancel")
        buttons = ui.Row(
            control.name != title.name and ui.Button(title, tr("Title screen"), 18).wide(220),
            ui.Space(),
            *self._rematches(),
            ui.Button(control, label, 18, primary=True).wide(288),
            gap=12,
        )
        series = self.is_contest and self._series().wide(_SERIES_WIDTH).align(ui.RIGHT, ui.TOP)
        heading = ui.Stack(headline(self.verdict(), self.story(), won=self.won, margin=_SERIES_WIDTH), series)
        return ui.Column(heading, self.results().grow(), buttons.tall(56), gap=20).pad(60, top=20, bottom=34)

    def _rematches(self) -> list[ui.Node]:
        again = ui.Control("again", self.session.start_again)
        if not self.is_contest:
            return [ui.Button(again, tr("Start again"), 18).wide(240)]
        same = ui.Tip(tr("Rematch"), (tr("The same game from its start, with other luck."),))
        turned = tr("A rematch in which each player takes the next side, with their name, handicap and wins.")
        swap = ui.Control(
            "swap", partial(self.session.start_again, swapped=True), tip=ui.Tip(tr("Swap sides"), (turned,))
        )
        buttons = (again._replace(tip=same), tr("Rematch")), (swap, tr("Swap sides"))
        return [ui.Button(control, label, 18).wide(200) for control, label in buttons]

    def _series(self) -> ui.Node:
        match = self.session.match
        series, players = series_of(match), contestants(match.seats, match.choices, self.name_of)
        wins = [(name, series.wins.get(side, 0), SIDE_TEXT[side]) for side, name in players.items()]
        wins += [(tr("Drawn"), series.draws, BRIGHT)] * bool(series.draws)
        figures = ui.Row(
            *(ui.figure(name, str(count), colour, 22) for name, count, colour in wins), even=True
        )
        caption = len(wins) <= 3 and ui.Caption(tr("Series"))
        plate = ui.Plate(ui.Row(caption, figures.grow(), gap=10), edge=TRACK, inset=(12, 3))
        return plate.tip("series", ui.Tip(tr("Series"), (score(series, players),)))


def verdict(outcome: Outcome, people: Collection[int], name_of: Callable[[int], str] = side_name) -> str:
    if outcome.winner is None:
        return tr("A draw")
    if len(people) != 1:
        return tr("{side} wins", side=name_of(outcome.winner))
    return tr("Victory") if outcome.winner in people else tr("Defeat")


def story_line(title: str, rounds: int, ending: str) -> str:
    return tr("{title}, round {number}. {ending}", title=tr(title), number=rounds, ending=ending)


def headline(verdict: str, story: str, *, won: bool, margin: int = 0) -> ui.Node:
    """The verdict keeps a `margin` clear on each side."""
    heading = ui.Heading(verdict, 56, GLEAM if won else BRIGHT, halo=True).pad(margin)
    return ui.Column(heading, ui.Text(story, 17, halo=True), gap=0, x=ui.CENTRE)
