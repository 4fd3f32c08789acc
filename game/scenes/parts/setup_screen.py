"""The base of the screens on which a game is chosen and begun."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from game import ui
from game.ai.policy import LEVELS
from game.scenes.app import App, Scene
from game.scenes.page import Page
from game.scenes.theatres import HOTSEAT, LEVEL_NAMES
from game.words import tr


class SetupScreen(Page):
    start_name: ClassVar[str]
    start_label: ClassVar[str]
    """In English, as are all the words that a theatre gives in its class."""
    opponents: ClassVar[Mapping[str, str]] = {}
    """What each level of AI, and hotseat, means here."""

    def __init__(self, app: App, opponent: str = "normal") -> None:
        super().__init__(app, ui.Controls(focus=self.start_name))
        self.opponent = opponent

    def start(self) -> None:
        raise NotImplementedError

    def why_not(self) -> str:
        """What keeps the game from starting."""
        return ""

    def oppose(self, opponent: str) -> None:
        self.opponent = opponent

    def opponent_panel(self, title: str = "") -> ui.Node:
        labels = {level: tr(LEVEL_NAMES[level]) for level in LEVELS} | {HOTSEAT: tr("A friend (hotseat)")}
        tips = {name: ui.Tip(labels[name], (tr(meaning),)) for name, meaning in self.opponents.items()}
        *levels, friend = ui.choices("", labels, self.opponent, self.oppose, tips.get)
        return ui.Panel(ui.Grid(levels, 2, gap=4), friend, title=title or tr("Opponent"), gap=4)

    def help_button(self, how_to_play: Callable[[App], Scene]) -> ui.Node:
        control = ui.Control("help", lambda: self.app.push(how_to_play(self.app)), "help")
        return ui.Button(control, tr("How to play")).tall(44)

    def start_button(self) -> ui.Node:
        control = ui.Control(self.start_name, self.start, "proceed", why_not=self.why_not())
        return ui.Button(control, tr(self.start_label), 24, primary=True).tall(70)

    def beside_back(self) -> ui.Node | None:
        return None

    def buttons(self) -> ui.Node:
        """For the lower right corner."""
        other = self.beside_back()
        row = ui.Row(self.back_button().grow(2), other and other.grow(3), gap=10)
        return ui.Column(row, self.start_button(), gap=10)
