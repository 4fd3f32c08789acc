"""The base of the screens that have a battle for their scenery."""

from game import ui
from game.rules.duel.bout import ROUNDS
from game.scenes.app import App
from game.scenes.campaign.boards import Scenery
from game.scenes.campaign.campaign_scene import StoryScene
from game.scenes.campaign.dialogue import Dialogue
from game.scenes.session import Session
from game.ui.theme import OUTLINE

SIDE_WIDTH = 320


class BattlePage(StoryScene):
    off_centre = 0
    """How far to the left the scenery lies, to make room for a panel."""
    dimming = 0
    """Of the scenery, up to 255."""

    def __init__(self, app: App, session: Session) -> None:
        page = session.match.view(session.side).page
        lines = page.lines if page and page.kind != "talk" else ()
        super().__init__(app, session, ui.Controls(focus="next line" if lines else "onward"))
        self.scenery = Scenery(session, self.war, self.off_centre)
        self.music, self.ambience = self.scenery.music, self.scenery.ambience
        self.dialogue = Dialogue(self.war.progress.story, lines, self.go_on, typed=app.settings.motion)

    @property
    def busy(self) -> bool:
        return super().busy or self.dialogue.writing

    @property
    def round(self) -> int:
        war = self.war
        if view := war.field or war.board:
            return max(1, view.battle.round)
        return min(ROUNDS, len(war.bout.duel.rounds) + 1) if war.bout and war.bout.duel else 1

    @property
    def round_limit(self) -> int:
        view = self.war.field or self.war.board
        return view.battle.scenario.round_limit if view else ROUNDS

    def rest(self) -> None:
        super().rest()
        self.scenery.rest()

    def go_on(self) -> None:
        self.turn_page()

    def move_scenery(self, seconds: float) -> None:
        self.scenery.update(seconds)

    def update(self, seconds: float) -> None:
        self.dialogue.update(seconds)
        super().update(seconds)

    def content(self) -> ui.Node:
        """What lies over the scenery."""
        raise NotImplementedError

    def draw(self, canvas: ui.Canvas) -> None:
        self.scenery.draw(canvas)
        if self.dimming:
            canvas.fill(OUTLINE, canvas.area, self.dimming)
        column = canvas.page.move_to(top=0, height=canvas.area.height)
        self.show_cached(canvas, "page", self.content, self.dialogue.moment, room=column)

    def foot(self, label: str, *small: ui.Node) -> ui.Node:
        """The dialogue, and the big button beside it, under any `small` ones."""
        onward = ui.Control("onward", self.go_on, "proceed")
        big = ui.Button(onward, label, 24, primary=self.dialogue.at_the_end).tall(72)
        buttons = ui.Column(ui.Row(*small, gap=8), big, gap=8).wide(SIDE_WIDTH)
        return ui.Row(self.dialogue.panel().grow(), buttons, gap=12, y=ui.BOTTOM)
