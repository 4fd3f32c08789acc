"""The bases of a campaign's scenes: they stop for dialogue, pass on news and keep the lesson up."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any

import pygame
from pygame import Rect

from game import ui
from game.match.match import Match
from game.render import sound
from game.rules.campaign import commands, theatre, war
from game.rules.campaign import events as ev
from game.rules.campaign.cues import Line
from game.rules.core.contract import Command, Decision, Event, View
from game.rules.core.grid import Cell
from game.scenes.campaign import wording
from game.scenes.campaign.dialogue import Talk
from game.scenes.campaign.lessons import Banner
from game.scenes.campaign.match_adapter import MatchAdapter, Part
from game.scenes.campaign.screens import Screen, screen_of
from game.scenes.game_scene import GameScene
from game.scenes.saves.background_saver import Notice
from game.scenes.session import Session
from game.ui.input.actions import action_of
from game.words import tr_later


class CampaignScene(GameScene[View, Command, Event]):
    screen: Screen
    starting_again = tr_later(
        "The whole war begins again, from its first page. This game will be saved first."
    )

    @property
    def war(self) -> war.View:
        """The whole campaign, as the person at the keyboard sees it."""
        raise NotImplementedError

    @cached_property
    def banner(self) -> Banner:
        return Banner()

    def suits(self, view: View) -> bool:
        return screen_of(self.war) == self.screen and super().suits(view)

    def why_not(self, command: commands.Command) -> str:
        return wording.refused(theatre.check(self.war, command))

    def why_not_at_war(self, command: commands.Sortie) -> str:
        """Peace is no reason, since the player is asked whether to break it."""
        why = theatre.check(self.war, command)
        return "" if why and why.code == "at_peace" else wording.refused(why)

    def order(self, command: commands.Command) -> None:
        """One of the campaign's own commands, which may have become illegal since its button was drawn."""
        if self in self.app.scenes and not self.why_not(command):
            self.session.match.give(command)
            self.play_out()

    def order_now(self, command: commands.Command) -> None:
        self.hurry()
        self.order(command)
        self.hurry()

    def control(
        self, name: str, command: commands.Command, key: str = "", tip: ui.Tip | None = None
    ) -> ui.Control:
        return ui.Control(name, partial(self.order_now, command), key, tip, self.why_not(command), once=True)

    def look_again(self) -> None:
        super().look_again()
        if not self._settled or self not in self.app.scenes:
            return
        self._pass_on_news()
        page = self.war.page
        if page and page.kind == "talk":
            if not any(isinstance(scene, Talk) for scene in self.app.scenes):
                done = partial(self.order_now, commands.Continue())
                self.make_way_for(page.lines)
                self.app.push(Talk(self, self.war.progress.story, page.lines, self.idle, done))
        elif self.banner.show(self.war.lesson) and (lesson := self.war.lesson) and lesson.at:
            self.look_at(lesson.at.cell)

    def idle(self, seconds: float) -> None:
        """Stay alive under a dialogue."""
        self.timeline.advance(seconds)
        self.move_scenery(seconds)

    def look_at(self, cell: Cell) -> None:
        """Bring a cell into view, if the scene has a camera."""

    def make_way_for(self, lines: Sequence[Line]) -> None:
        """Bring what a dialogue is about clear of its panel, if the scene has a camera."""

    def before_the_lesson(self) -> str:
        """What stands in its way just now, if anything."""
        return ""

    def hear(self, event: ev.Event) -> None:
        """Of each of the campaign's events, once the animations have caught up with it."""
        if isinstance(event, ev.LessonLearnt):
            sound.play("level_up")
        elif isinstance(event, ev.Reinforced):
            sound.play("alarm")
        if words := wording.news(self.war, event):
            sound.play("news")
            self.app.notify(Notice(words))

    def lesson_panel(self) -> ui.Node | None:
        talking = isinstance(self.app.scene, Talk)
        return None if talking else self.banner.panel(self.control, self.before_the_lesson())

    def show_story(self, canvas: ui.Canvas, build: Callable[[], ui.Node]) -> Rect:
        """A lesson or an objective, over a theatre's own screen. Returns where it went."""
        reasons = self.war, self.banner.lesson, self.awaits_orders
        return self.draw_cached(canvas, "story", lambda: ui.show(canvas, self.controls, build()), reasons)

    def _pass_on_news(self) -> None:
        private, match = self.session.private, self.session.match
        events = match.events(self.session.side, private.get("heard", len(match.steps)))
        private["heard"] = len(match.steps)
        # A battle's rewards come just before its end, and its debrief tells of them.
        ended = max((at + 1 for at, one in enumerate(events) if isinstance(one, ev.BattleEnded)), default=0)
        for event in events[ended:]:
            self.hear(event)


class StoryScene(CampaignScene[war.View, commands.Command, ev.Event]):
    """A scene that is the campaign's own."""

    announces = True

    @property
    def war(self) -> war.View:
        return self.view

    def handle(self, event: pygame.Event) -> None:
        super().handle(event)
        if action_of(event) == "cancel":
            self.open_menu()

    def turn_page(self, then: Callable[[], object] = lambda: None) -> None:
        """The next page may be for the same screen, and gets a scene of its own all the same."""
        self.order(commands.Continue())
        then()
        if self.session.due_side() == self.session.side:
            self.move_on()
        else:
            self.look_again()


class EmbeddedScene(CampaignScene[View, Command, Event]):
    """Comes before a theatre's scene among a class's bases."""

    part: Part
    _adapter: MatchAdapter

    def match_in(self, session: Session) -> Match[Any, View, Command, Event]:
        self._adapter = MatchAdapter(session.match, session.side, self.part)
        session.missed = self.part.unwrap(session.missed)
        return self._adapter

    @property
    def side(self) -> int:
        return self._adapter.side

    @property
    def war(self) -> war.View:
        return self._adapter.war

    def give(self, command: Command) -> None:
        """The story may break in between two commands of one plan. The rest is then left undone."""
        pending = self.match.pending()
        if isinstance(pending, Decision) and pending.side == self.side:
            super().give(command)
