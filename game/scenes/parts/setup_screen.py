"""The base of the screens on which a game is chosen and begun."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, ClassVar

from game import ui
from game.ai.policy import LEVEL_NAMES, LEVELS
from game.content.match_options.kinds import Value
from game.content.match_options.table import MatchOption, OptionTable, split_key
from game.match.match_options import PLAYER
from game.scenes.app import App, Scene
from game.scenes.match_options.editor import OptionsEditor
from game.scenes.match_options.picks import Picks
from game.scenes.match_options.wording import in_a_line, terms
from game.scenes.page import Page
from game.scenes.saves.background_saver import Notice
from game.scenes.theatres import HOTSEAT
from game.ui.theme import GLEAM, QUIET, colour_name, name_sides
from game.words import tr


class SetupScreen(Page):
    start_name: ClassVar[str]
    start_label: ClassVar[str]
    """In English, as are all the words that a theatre gives in its class."""
    opponents: ClassVar[Mapping[str, str]] = {}
    """What each level of AI, and hotseat, means here."""
    table: ClassVar[OptionTable[Any]]
    remembered_as: ClassVar[str]
    own_options: ClassVar[tuple[MatchOption[Any], ...]] = (PLAYER,)
    """Those that have controls on the screen itself, and so need no mention beside the Options button."""

    def __init__(self, app: App) -> None:
        super().__init__(app, ui.Controls(focus=self.start_name))
        self.picks = Picks(app, self.remembered_as, self.table)

    def start(self) -> None:
        raise NotImplementedError

    def why_not(self) -> str:
        """What keeps the game from starting."""
        return "" if self.picks.people else tr("Give at least one side to a person.")

    def seat_name(self, side: int) -> str:
        """Until the seat is given a name."""
        return colour_name(side)

    def options_changed(self) -> None:
        name_sides(self.picks.names)

    def uncovered(self) -> None:
        self.picks.remember()

    def pick(self, key: str, value: Value) -> None:
        if why_not := self.picks.why_not(key, value):
            self.app.notify(Notice(why_not, bad=True))
        else:
            self.picks.set(key, value)
            self.options_changed()

    def oppose(self, opponent: str) -> None:
        self.picks.oppose(opponent)
        self.options_changed()

    def options_bar(self) -> ui.Node:
        """The way to the match options, and those that are not as usual."""
        picks, own = self.picks, {option.key for option in self.own_options}
        editor = partial(OptionsEditor, self.app, picks, self.seat_name, self.options_changed)
        tip = ui.Tip(tr("Match options"), (tr("Names, handicaps, the seed and the terms of the game."),))
        control = ui.Control("options", lambda: self.app.push(editor()), "inspect", tip)
        shown = {key: value for key, value in picks.choices.items() if split_key(key)[0] not in own}
        parts = [" – ".join(picks.names.values())] * bool(picks.names)
        if len(picks.people) == 1 and picks.people != [picks.home]:
            parts.append(tr("You play {side}", side=self.seat_name(picks.people[0])))
        changed = terms(self.table, shown, len(picks.sheet.sides), picks.names)
        words = "  ·  ".join([*parts, *map(in_a_line, changed)])
        summary = ui.Paragraph(words or tr("As usual"), 13, GLEAM if words else QUIET, lines=2)
        button = ui.Button(control, tr("Options"), 15).size(150, 36).align(y=ui.CENTRE)
        return ui.Row(button, summary.align(y=ui.CENTRE).grow(), gap=12).tall(38)

    def opponent_panel(self, title: str = "") -> ui.Node:
        labels = {level: tr(LEVEL_NAMES[level]) for level in LEVELS} | {HOTSEAT: tr("A friend (hotseat)")}
        tips = {name: ui.Tip(labels[name], (tr(meaning),)) for name, meaning in self.opponents.items()}
        *levels, friend = ui.choices("", labels, self.picks.opponent, self.oppose, tips.get)
        return ui.Panel(ui.Grid(levels, 2, gap=4), friend, title=title or tr("Opponent"), gap=4)

    def help_button(self, how_to_play: Callable[[App], Scene]) -> ui.Node:
        control = ui.Control("help", lambda: self.app.push(how_to_play(self.app)), "help")
        return ui.Button(control, tr("How to play")).tall(44)

    def start_button(self) -> ui.Node:
        start = partial(self.app.load, self.start)
        control = ui.Control(self.start_name, start, "proceed", why_not=self.why_not())
        return ui.Button(control, tr(self.start_label), 24, primary=True).tall(70)

    def beside_back(self) -> ui.Node | None:
        return None

    def buttons(self) -> ui.Node:
        """For the lower right corner."""
        other = self.beside_back()
        row = ui.Row(self.back_button().grow(2), other and other.grow(3), gap=10)
        return ui.Column(row, self.start_button(), gap=10)
