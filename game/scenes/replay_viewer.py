"""Watching a replay."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game import ui
from game.content.match_options.table import NAME
from game.match.game_info import revisit
from game.match.replay import Replay
from game.render.palette import STONE
from game.rules.core.contract import Outcome
from game.scenes.app import App, Scene
from game.scenes.cursor import CAMERA
from game.scenes.hand_over import Cover
from game.scenes.parts.cycle import next_after
from game.scenes.sound_cues import THEMES
from game.scenes.theatres import flow_of
from game.ui import shapes
from game.ui.canvas import Run
from game.ui.theme import BRASS_TONES, GLEAM, SIDE_TEXT, name_sides, side_name
from game.words import tr

SPEEDS = (0.5, 1, 2, 4, 8)
_ON_A_MAP = ("ground", "sea", "campaign")


class ReplayViewer(Scene):
    def __init__(self, app: App, replay: Replay) -> None:
        super().__init__(app, ui.Controls(arrows=False))
        self.replay = replay
        self.music = THEMES.get(replay.record.theatre, "")
        revisit(replay.record.info)
        self.position, self.playing, self.speed = 0, True, 1.0
        secret = flow_of(replay.record.theatre).SECRET
        self.sides = replay.sides_to_watch(secret=secret)
        self.side = next((side for side in self.sides if side in replay.people), self.sides[0])
        self._private = secret and len(self.sides) == 1 and len(replay.people) > 1
        self._look()

    def enter(self) -> None:
        if self._private:
            record = self.replay.record
            name = NAME.by_side(record.choices).get(self.side) or flow_of(record.theatre).name_of(self._view)
            self.app.push(Cover(self.app, self.side, name, tr(record.info.title), self.app.pop))

    @property
    def busy(self) -> bool:
        return self.playing or self.replay_view.timeline.busy

    @property
    def shows(self) -> object:
        return self.position, self.playing, self._standing

    def handle(self, event: pygame.Event) -> None:
        self.replay_view.handle(event)

    def update(self, seconds: float) -> None:
        timeline = self.replay_view.timeline
        timeline.advance(seconds * self.speed)
        self.replay_view.update(seconds)
        if timeline.busy:
            return
        self._catch_up()
        if self.playing:
            self._step()

    def draw(self, canvas: ui.Canvas) -> None:
        self.replay_view.draw(canvas, self.controls)
        self.show_cached(canvas, "bar", lambda: self._bar().align(y=ui.BOTTOM).pad(12, 10))

    def _bar(self) -> ui.Node:
        steps = len(self.replay.steps)
        start = tr("This is the start.") if self.position == 0 else ""
        end = tr("This is the end.") if self.position == steps else ""
        alone = tr("This game is not over, so the other views are secret.") if len(self.sides) == 1 else ""
        buttons: tuple[tuple[str, str, str, Callable[[], object], str], ...] = (
            ("earlier turn", tr("Earlier turn"), "up", partial(self._to_turn, -1), start),
            ("step back", tr("Back"), "left", lambda: self._jump(self.position - 1), start),
            ("play", tr("Pause") if self.playing else tr("Play"), "confirm", self._toggle, ""),
            ("step", tr("Step"), "right", self._single_step, end),
            ("later turn", tr("Later turn"), "down", partial(self._to_turn, 1), end),
            ("speed", tr("Speed ×{times}", times=format(self.speed, "g")), "speed", self._change_speed, ""),
            ("side", tr("{side}’s view", side=side_name(self.side)), "next", self._change_side, alone),
            ("leave", tr("Leave"), "cancel", self.app.pop, ""),
        )
        controls = (
            ui.Button(ui.Control(name, press, key, why_not=why_not), label, 15, primary=name == "play").grow(
                2 if name == "side" else 1
            )
            for name, label, key, press, why_not in buttons
        )
        progress = ui.Row(
            ui.Line(self._standing, 15).wide(222),
            ui.Drawing(self._draw_progress).control(ui.Control("progress", self._go_to_pointer)).grow(),
            ui.Text(tr("Step {step} of {steps}", step=self.position, steps=steps)).wide(140).align(ui.RIGHT),
        )
        return ui.Panel(progress.tall(28), ui.Row(*controls).tall(38), inset=(14, 8))

    def _draw_progress(self, canvas: ui.Canvas, room: Rect) -> None:
        """With a tick for each round."""
        steps, total, rect = self.replay.steps, max(1, len(self.replay.steps)), room.inflate(-16, -20)
        shapes.bar(canvas, rect, self.position / total, BRASS_TONES)
        for turn in self.replay.turns:
            if turn and steps[turn].round != steps[turn - 1].round:
                canvas.fill(STONE[1], rect.inflate(0, 6).move_to(width=1).move(rect.width * turn // total, 0))
        shapes.pips(canvas, (rect.left + rect.width * self.position / total + 8, rect.centery), 1, 1, 8)

    def _go_to_pointer(self) -> None:
        """To the turn that is nearest."""
        bar, steps = self.controls.listed["progress"].rect.inflate(-16, 0), len(self.replay.steps)
        wanted = (self.app.canvas.to_layout(self.app.pointer)[0] - bar.left) / bar.width * steps
        self._jump(min((*self.replay.turns, steps), key=lambda turn: abs(turn - wanted)))

    def _look(self) -> None:
        """Nothing of another side's view stays in the picture."""
        record = self.replay.record
        self._view = self.replay.view(self.position, self.side)
        flow = flow_of(record.theatre)
        name_sides(flow.side_names(self._view) | NAME.by_side(record.choices))
        self.replay_view = flow.replay_view(self.app, record.info, self._view)
        self.offers = CAMERA if record.theatre in _ON_A_MAP else ()
        self._behind = True
        self._catch_up()

    def _catch_up(self) -> None:
        if not self._behind:
            return
        self.replay_view.timeline.skip()
        self.replay_view.show(self._view)
        self._behind = False
        pending = self.replay.pending(self.position)
        if isinstance(pending, Outcome):
            result = tr("{side} wins", side=side_name(pending.winner)) if pending.winner else tr("A draw")
            self._standing: list[Run] = [_round(pending.rounds), (result, GLEAM)]
        else:
            whose = (tr("{side} to play", side=side_name(pending.side)), SIDE_TEXT[pending.side])
            self._standing = [_round(pending.round) * (pending.round > 0), whose]

    def _step(self) -> None:
        """On to the next step of which this side saw anything."""
        steps = self.replay.steps
        events: list[object] = []
        while self.position < len(steps) and not events:
            events = steps[self.position].events.get(self.side, [])
            self.position += 1
        self._view, self._behind = self.replay.view(self.position, self.side), True
        if events:
            self.replay_view.play(self.replay.view(self.position - 1, self.side), events, self._view)
        self.playing &= self.position < len(steps)

    def _single_step(self) -> None:
        self.playing = False
        self._catch_up()
        self._step()

    def _jump(self, position: int) -> None:
        self.position, self.playing = max(0, min(position, len(self.replay.steps))), False
        self._view, self._behind = self.replay.view(self.position, self.side), True
        self._catch_up()

    def _to_turn(self, way: int) -> None:
        turns = (*self.replay.turns, len(self.replay.steps))
        at = bisect_right(turns, self.position) if way > 0 else bisect_left(turns, self.position) - 1
        self._jump(turns[max(0, min(at, len(turns) - 1))])

    def _toggle(self) -> None:
        playing = not self.playing
        if playing and self.position == len(self.replay.steps):
            self._jump(0)
        self.playing = playing

    def _change_speed(self) -> None:
        self.speed = next_after(self.speed, SPEEDS)

    def _change_side(self) -> None:
        self.side = next_after(self.side, self.sides)
        self._look()


def _round(number: int) -> str:
    return tr("Round {number}", number=number) + "  ·  "
