"""The base of every scene in which a game is played."""

from collections.abc import Callable, Sequence
from time import perf_counter
from typing import Any, Generic

import pygame

from game import ui
from game.match.match import Match
from game.render.timeline import Timeline
from game.rules.core.contract import Command, Decision, Event, View
from game.scenes.app import App, Scene
from game.scenes.dialog import Answer
from game.scenes.hand_over import Recap
from game.scenes.hint import LEVEL, Hint, Preview
from game.scenes.parts.cycle import next_after
from game.scenes.pause_menu import pause_menu
from game.scenes.saves.background_saver import Notice
from game.scenes.saves.loading import quick_load
from game.scenes.saves.thumbnail import thumbnail_of
from game.scenes.saves.voyage_saver import NO_WAY_BACK
from game.scenes.session import Session
from game.scenes.window.preferences import PACES
from game.ui.canvas import Point, Run
from game.ui.input.actions import action_of
from game.ui.theme import name_sides
from game.words import tr, tr_later

_GIVING_SECONDS, _UNWATCHED_GIVING_SECONDS = 0.002, 0.01
"""After so much of a frame, the worker's next command is left for the next frame."""
_THINKING_SECONDS, _UNWATCHED_THINKING_SECONDS = 0.007, 0.05
"""Of each frame, if there is no worker. They only spread an AI's steps, and never change what it decides."""
_LOOK_AHEAD_SECONDS = 1.0
"""The AI plays on until the animations are this far behind, so that they can overlap."""


ANYWHERE_IN_A_GAME = ("help", "quick_save", "quick_load")
"""The actions that screens over a game hand down to it."""

_NO_UNDO = {
    "game_over": tr_later("The game is over."),
    "nothing_to_undo": tr_later("There is nothing to undo."),
    "undo_dice": tr_later("Dice have been rolled since. Undo never rolls them again."),
    "undo_revealed": tr_later("That showed you something new, so it stands."),
    "undo_passed": tr_later("Another side has had its say since."),
}


class GameScene(Scene, Generic[View, Command, Event]):
    """Gives commands, runs the AIs, saves, undoes and hands over.

    A subclass draws `self.view`, and calls `give` while `awaits_orders`. It fills in `play` and `settle`,
    and `suits` if it shows only one phase of the game. Its `handle` and `update` call these too.
    """

    offers: tuple[str, ...] = ("menu", "speed", *ANYWHERE_IN_A_GAME)
    hint_top: int | None = 84
    """Where a hint's sentence stands. None if the scene shows it in a place of its own."""
    starting_again = tr_later("This game will be saved first.")

    def __init__(
        self,
        app: App,
        session: Session,
        controls: ui.Controls | None = None,
        timeline: Timeline | None = None,
    ) -> None:
        super().__init__(app, controls)
        self.session: Session = session
        self.match = self.match_in(session)
        name_sides(self.side_names())  # a campaign's battle numbers its sides afresh
        self.view = self.visible_view()
        """After the last command, which the animations may not have reached yet."""
        self.timeline = timeline or Timeline()
        self._settled = False
        self._picture_before_menu = b""
        self._hint_asked: Hint | None = None

    def side_names(self) -> dict[int, str]:
        """Of the sides that are not called by their colours."""
        return self.session.side_names()

    def match_in(self, session: Session) -> Match[Any, View, Command, Event]:
        """Inside a campaign, this and `side` are those of the nested battle or chart."""
        return session.match

    def visible_view(self) -> View:
        """All that the screen is drawn from, with `visible_events`."""
        return self.match.view(self.side)

    def visible_events(self, since: int = 0) -> list[Event]:
        return self.match.events(self.side, since)

    def side_changed(self) -> None:
        """Another person's orders are due, and nothing had to be covered."""
        self.match = self.match_in(self.session)

    def play(self, before: View, events: list[Event]) -> None:
        """Put one command's events on the timeline. It is not called if the side saw nothing happen."""

    def settle(self) -> None:
        """Nothing is playing: show `self.view` as it is. Also called when the scene is entered."""

    def suits(self, view: View) -> bool:
        """If not, the theatre's flow is asked for another scene once the animations are over."""
        return True

    def rewound(self) -> None:
        """A command has been undone."""
        self.look_again()

    def move_scenery(self, seconds: float) -> None:
        """Whatever keeps its own time, such as a camera. It goes on under a dialogue too."""

    def recap(self, events: list[Event]) -> Sequence[Sequence[Run]]:
        """Lines that tell a person what happened while the other had the keyboard."""
        return ()

    def preview(self, command: Command) -> Preview:
        """Make a hinted order ready as the player would, but do not give it. See `offers`."""
        raise NotImplementedError

    def cost_of_defeat(self) -> str:
        """To a larger game that this one is part of. It is said before conceding."""
        return ""

    def menu_extras(self) -> list[Answer]:
        return []

    @property
    def side(self) -> int:
        return self.session.side

    @property
    def busy(self) -> bool:
        thinking = self._standing_hint is not None and self.hinted is None
        return self.timeline.busy or self.match.waits_for_ai or thinking

    @property
    def hinted(self) -> Preview | None:
        return self._standing_hint.preview if self._standing_hint else None

    @property
    def _standing_hint(self) -> Hint | None:
        hint = self._hint_asked
        return hint if hint and hint.view is self.view and self.awaits_orders else None

    @property
    def shows(self) -> object:
        return self.view, self._settled

    @property
    def prompt(self) -> object:
        return self.match.pending() if self.awaits_orders else None

    @property
    def announces(self) -> bool:
        return False

    @property
    def unwatched(self) -> bool:
        """The AI's moves are not shown, so getting through them matters more than a smooth picture."""
        return False

    @property
    def holds_the_ai(self) -> bool:
        """There is something to show before the game may go on."""
        return not self.suits(self.view)

    @property
    def hotseat(self) -> bool:
        return len(self.match.people) > 1

    @property
    def awaits_orders(self) -> bool:
        pending = self.match.pending()
        ours = isinstance(pending, Decision) and pending.side == self.side and not self.match.waits_for_ai
        return ours and self._settled and self in self.app.scenes

    @property
    def pointer_on_map(self) -> Point | None:
        """None while it is over a panel, or outside the window."""
        canvas, pointer = self.app.canvas, self.app.pointer
        inside = canvas.compositor.get_rect().collidepoint(pointer)
        return pointer if inside and not self.controls.at(canvas.to_layout(pointer)) else None

    def enter(self) -> None:
        self.look_again()
        if self in self.app.scenes:
            missed, self.session.missed = self.session.missed, []
            if missed and (lines := self.recap(missed)):
                self.app.push(Recap(self.app, lines))

    def thumbnail(self) -> bytes:
        if self.app.last_drawn is self:
            return thumbnail_of(self.app.canvas.screen)
        return self._picture_before_menu

    def give(self, command: Command) -> None:
        """Raises `Refused` if the command is not legal."""
        self.match.give(command)
        self.play_out()

    def hurry(self) -> None:
        """Skip the animations."""
        if not self._settled and self in self.app.scenes:
            self.timeline.skip()
            self.look_again()

    def ready_or_hurry(self) -> bool:
        """True if an order can be given. If not, the press that asked is spent on skipping the animations."""
        if self.awaits_orders:
            return True
        self.hurry()
        return False

    def look_again(self) -> None:
        """Hand the game to whoever is due, in whichever scene suits it."""
        session, last = self.session, self.session.side
        if cover := session.seat_whoever_is_due():
            self.app.replace(self, cover)
            return
        if session.side != last:
            if session.missed:  # a new scene begins with the recap
                self.move_on()
                return
            self.side_changed()
        self.view = self.visible_view()
        if self.suits(self.view):
            self._settled = True
            self.settle()
        else:
            self.move_on()

    def move_on(self) -> None:
        if not isinstance(self.match.pending(), Decision):
            self.session.keep_up(self.thumbnail)
        self.app.load(lambda: self.app.replace(self, self.session.scene()))

    def handle(self, event: pygame.Event) -> None:
        match action_of(event):
            case "menu":
                self.open_menu()
            case "quick_save" | "quick_load" if self.session.match.one_save:
                self.app.notify(Notice(tr(NO_WAY_BACK)))
            case "quick_save":
                self.session.save("quick", thumbnail=self.thumbnail())
            case "quick_load":
                quick_load(self.app, self.session.match.lineage)
            case "help":
                self.app.open(lambda: self.session.flow.how_to_play(self.app))
            case "speed":
                self._change_pace()
            case "hint" if "hint" in self.offers:
                self._toggle_hint()

    def update(self, seconds: float) -> None:
        self.move_scenery(seconds)
        if self._settled and self.app.last_drawn is self:
            self.session.keep_up(self.thumbnail)
        self._animate(seconds)
        self._let_the_ai_think()
        self._think_of_a_hint()
        if not self._settled and not self.timeline.busy:
            self.look_again()

    def draw_over(self, canvas: ui.Canvas) -> None:
        if (hint := self._standing_hint) and self.hint_top is not None:
            top = canvas.page.top + self.hint_top
            self.show_cached(
                canvas, "hinted", lambda: hint.panel().align(ui.CENTRE, ui.TOP).pad(top=top), hint.preview
            )

    def undo(self) -> None:
        self.hurry()
        if self.awaits_orders and not self.match.check_undo():
            self.match.undo()
            self.rewound()

    def why_not_undo(self) -> str:
        why = self.match.check_undo()
        return tr(_NO_UNDO[why.code]) if why else ""

    def undo_button(self, size: int = 14, undo: Callable[[], object] | None = None) -> ui.Node:
        """`undo` is for a screen that takes back more than one command at a press."""
        tip = ui.Tip(tr("Undo"), (tr("Take back the last order."),))
        control = ui.Control("undo", undo or self.undo, "undo", tip, self.why_not_undo())
        return ui.Button(control, tr("Undo"), size)

    def menu_button(self, size: int = 14, key: str = "") -> ui.Node:
        return ui.Button(ui.Control("menu", self.open_menu, key), tr("Menu"), size)

    def open_menu(self) -> None:
        self._picture_before_menu = self.thumbnail()
        hint = self._ask_for_a_hint if "hint" in self.offers and self.awaits_orders else None
        warning, extras = tr(self.starting_again), self.menu_extras()
        self.app.push(pause_menu(self.app, self.session, self._picture_before_menu, hint, extras, warning))

    def _animate(self, seconds: float) -> None:
        """The pace applies to what is playing. Whatever merely idles keeps its own time."""
        pace, left = PACES[self.app.settings.pace][1], self.timeline.end - self.timeline.now
        self.timeline.advance(min(seconds * pace, max(left, seconds)) if self.timeline.busy else seconds)

    def _change_pace(self) -> None:
        pace = next_after(self.app.settings.pace, list(PACES))
        self.app.prefer(pace=pace)
        self.app.notices.clear()
        self.app.notify(Notice(tr("Animation speed: {pace}", pace=tr(PACES[pace][0]))))

    def _toggle_hint(self) -> None:
        if self.hinted:
            self._hint_asked = None
        else:
            self._ask_for_a_hint()

    def _ask_for_a_hint(self) -> None:
        """From what the screen is drawn from, so that a hint tells an onlooker no secret."""
        self.hurry()
        if self.awaits_orders:
            self._hint_asked = Hint(self.view, self.match.advice(self.view, LEVEL, self.app.worker))

    def _think_of_a_hint(self) -> None:
        if self._hint_asked and self._hint_asked.view is not self.view:
            self._hint_asked = None  # which ends the thinking
        hint, seconds = self._standing_hint, 0 if self.app.worker.running else _THINKING_SECONDS
        if hint and not hint.preview and (command := hint.think(seconds)) is not None:
            hint.preview = self.preview(command)
            self.app.changes += 1

    def _let_the_ai_think(self) -> None:
        worker = self.app.worker
        if worker.running:
            seconds = _UNWATCHED_GIVING_SECONDS if self.unwatched else _GIVING_SECONDS
        else:
            seconds = _UNWATCHED_THINKING_SECONDS if self.unwatched else _THINKING_SECONDS
        deadline = perf_counter() + seconds
        while self._ai_may_think():
            if self.match.think(worker):
                self.play_out()
            if worker.waiting or perf_counter() >= deadline:
                break

    def _ai_may_think(self) -> bool:
        behind = self.timeline.end - self.timeline.now
        return self.match.waits_for_ai and behind < _LOOK_AHEAD_SECONDS and not self.holds_the_ai

    def play_out(self) -> None:
        """Show the step that the match has just taken."""
        before, self.view = self.view, self.visible_view()
        self._settled = False
        if events := self.visible_events(since=len(self.match.steps) - 1):
            self.play(before, events)
