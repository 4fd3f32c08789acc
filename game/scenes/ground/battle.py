"""The battle: a person's orders go in, and everything that follows is played out on the board."""

from collections.abc import Sequence
from copy import copy
from functools import partial

from msgspec.structs import replace

from game import ui
from game.render import sound
from game.render.marks import Marks
from game.render.palette import Colour
from game.rules.ground import theatre
from game.rules.ground.battle import View
from game.rules.ground.commands import (
    Action,
    CallSalvo,
    Command,
    Concede,
    EndTurn,
    Flee,
    Guard,
    Move,
    Strike,
    Use,
)
from game.rules.ground.events import Event, TurnBegan
from game.rules.ground.forecast import Forecast
from game.rules.ground.legality import check_means
from game.rules.ground.plans import risks
from game.rules.ground.scenario import LARGEST_PARTY
from game.rules.ground.unit import Unit
from game.scenes.app import App
from game.scenes.dialog import Answer
from game.scenes.ground import prompts, questions, wording
from game.scenes.ground.action_bar import actions_panel
from game.scenes.ground.animator import Animator
from game.scenes.ground.announcements import Banner, LatestLines
from game.scenes.ground.board import Board
from game.scenes.ground.entrances import Entrance, awaited
from game.scenes.ground.field_scene import FieldScene, tool
from game.scenes.ground.intent import Adviser, Armed, Intent
from game.scenes.ground.log import Log
from game.scenes.ground.outcomes import draw_outcomes
from game.scenes.ground.plan_runner import carry_out
from game.scenes.hint import Preview
from game.scenes.log import LogPage
from game.scenes.parts.cycle import next_after
from game.scenes.parts.debrief_screen import verdict
from game.scenes.parts.end_turn import end_turn
from game.scenes.parts.heading import round_and_turn
from game.scenes.session import Session
from game.ui.canvas import Run
from game.ui.input.actions import STEPS
from game.ui.input.labels import by_device, mention
from game.ui.theme import GLEAM
from game.words import tr, tr_later

_CURTAIN_SECONDS = 1.2
_HASTE_A_UNIT, _MOST_HASTE = 0.07, 0.8


class BattleScene(FieldScene):
    offers = (*FieldScene.offers, "next_target")

    def __init__(self, app: App, session: Session, board: Board) -> None:
        super().__init__(app, session, board)
        self.armed: Armed | None = None
        self.log = Log(self.view.battle, self.match.events(self.side))
        self._animator = Animator(board, self._announce)
        self._adviser: Adviser | None = None
        self._next_adviser: Adviser | None = None
        self._shown = self.view.battle
        """The battle as of the last command that has been played out to its end."""
        self._banner = Banner(board, TurnBegan(self._shown.turn, self._shown.round))
        self._latest = LatestLines(board)
        self._over_since: float | None = None
        self._halt: prompts.Halt | None = None
        self._entrance: Entrance | None = None

    def suits(self, view: View) -> bool:
        return not view.battle.deploying

    @property
    def intent(self) -> Intent:
        if not self.awaits_orders or not self._adviser:
            return Intent(Marks())
        return self._adviser.intent(self.armed, self.cursor.cell)

    @property
    def entering(self) -> bool:
        """A boss has the screen."""
        return self._entrance is not None and self._entrance.playing

    @property
    def holds_the_ai(self) -> bool:
        return self.entering or super().holds_the_ai

    def picks_figures(self) -> bool:
        return not isinstance(self.armed, Move)

    def cancels_first(self) -> bool:
        return self.armed is not None

    def select(self, unit: int) -> None:
        self.hurry()
        # What was skipped may have killed it, or passed the turn to the other player.
        chosen = self.view.battle.units[unit]
        if self.awaits_orders and chosen.fighting and chosen.side == self.side:
            super().select(unit)
            self.armed, self._adviser = None, self._adviser_for(chosen)

    def preview(self, command: Command) -> Preview:
        shown = super().preview(command)
        if isinstance(command, Strike | Use | CallSalvo):
            self._choose(command)
        return shown

    def respond(self, meaning: str) -> None:
        if self.awaits_orders and (meaning in ("cancel", "put_down") or meaning in STEPS):
            self._halt = None
        if meaning in ("cancel", "put_down") and self.armed:
            sound.play("back")
            self.armed = None
        elif meaning in ("confirm", "put_down") and not self.awaits_orders:
            self.hurry()
        elif meaning == "confirm":
            self._confirm()
        elif meaning == "put_down" and self.intent.subject:
            self.inspect(self.intent.subject)
        elif meaning in STEPS:
            self.hurry()
            sound.play("select")
            self.select_next(self._ready() or self.view.battle.fighters(self.view.side), STEPS[meaning])
        elif meaning == "next_target" and self._adviser and self.awaits_orders:
            self._aim_at_next(self._adviser)

    def topic(self) -> str:
        return wording.topic(self.armed.power) if isinstance(self.armed, Use) else super().topic()

    def menu_extras(self) -> list[Answer]:
        question, _ = self.whose(self.side, tr_later("Concede the battle?"), tr_later("Does {side} concede?"))
        entry = questions.conceding(self.app, question, self.cost_of_defeat(), lambda: self.give(Concede()))
        return super().menu_extras() + [entry] * self.awaits_orders

    def update(self, seconds: float) -> None:
        seconds *= self.board.close_up.pace
        if self._settled and (boss := awaited(self.board, self.view.battle)):
            self._entrance, self._settled = Entrance(self.board, self.view.battle, boss), False
        self.timeline.advance(seconds * self._haste())
        super().update(seconds)
        if self._over_since is not None and self.timeline.now > self._over_since + _CURTAIN_SECONDS:
            self.move_on()

    def play(self, before: View, events: list[Event]) -> None:
        self._halt = None
        self._animator.play(before.battle, events)
        self.armed, after = None, self.view.battle
        self.timeline.at(self.timeline.free_at, lambda: setattr(self, "_shown", after))
        ours = after.turn == self.side and not self.match.waits_for_ai
        if ours and not after.outcome and (ready := self._ready()):
            self._think_ahead(
                self.unit if self.unit and self.unit in ready else after.units[self.next_of(ready)]
            )

    def _think_ahead(self, unit: Unit) -> None:
        """Its next orders are worked out now, so that the animation does not end in a long frame."""
        self._next_adviser = Adviser(self.view, unit)
        self.board.renderer.expect_marks(self._next_adviser.intent(None, None).marks)

    def _adviser_for(self, unit: Unit) -> Adviser:
        early, self._next_adviser = self._next_adviser, None
        if early and early.unit.id == unit.id and early.view == self.view:
            return early
        return Adviser(self.view, unit)

    def settle(self) -> None:
        super().settle()
        self._shown, self._adviser, self.armed = self.view.battle, None, None
        unit, ready = self.unit, self._ready()
        if self._shown.outcome:
            self._over_since = self.timeline.now
            self._banner.conclude()
        if not self.awaits_orders:
            self.selected = None
        elif unit and (unit in ready or (not ready and unit.fighting and unit.side == self.side)):
            self._adviser = self._adviser_for(unit)
            self._take_up_again(unit)
        else:
            new_turn = self.selected is None
            self.select_next(ready or self._shown.fighters(self.side))
            if new_turn and self.unit:
                self.board.follow_all([self.unit.cell, *(friend.cell for friend in ready)])

    def _take_up_again(self, unit: Unit) -> None:
        """What a halted plan was to end in is still in hand, so that one more click gives it."""
        left = self._halt and self._halt.left
        if isinstance(left, Use) and left.unit == unit.id and not check_means(self.view.battle, unit, left):
            self.armed = replace(left, cell=unit.cell)

    def rewound(self) -> None:
        """Back to the unit whose order was taken back."""
        now, was = self.match.view(self.side).battle, self.view.battle
        pairs = zip(now.units, was.units, strict=False)
        restored = next((unit for unit, later in pairs if unit.actions_spent < later.actions_spent), None)
        self.log, self._halt = Log(now, self.match.events(self.side)), None
        super().rewound()
        if restored:
            self.select(restored.id)

    def _carry_out(self, plan: Sequence[Action]) -> None:
        self._halt = carry_out(self, plan)

    def _haste(self) -> float:
        """How much faster than usual the turn is shown: an AI's army must not keep the player waiting."""
        side = self._banner.turn.side
        if side in self.match.people or self._banner.breaking or self._over_since is not None:
            return 0
        return min(_MOST_HASTE, max(0, len(self._shown.fighters(side)) - LARGEST_PARTY) * _HASTE_A_UNIT)

    def _announce(self, event: Event) -> None:
        self.log.add(event, self.timeline.now)
        self._banner.hear(event)

    def _ready(self) -> list[Unit]:
        return [*filter(self.view.battle.actions_left, self.view.battle.fighters(self.view.side))]

    def _aim_at_next(self, adviser: Adviser) -> None:
        target = next_after(self.cursor.cell, adviser.targets(self.armed))
        sound.play("tick")
        self.cursor.put(target)
        self.board.follow_all([target, adviser.unit.cell])

    def _confirm(self) -> None:
        intent = self.intent
        if intent.forecast:
            self._set_out(intent.plan, intent.forecast)
        elif intent.arms:
            sound.play("select")
            self._choose(intent.arms)
        elif intent.subject and intent.subject.side == self.view.side and not self.armed:
            self.select(intent.subject.id)
            sound.play("select")
        elif intent.refusal:
            sound.play("refuse")

    def _set_out(self, plan: Sequence[Action], forecast: Forecast) -> None:
        battle = self.view.battle
        if warning := prompts.risky(battle, risks(battle, plan, forecast)):
            walker, place = battle.units[plan[0].unit], self.clear_of(self.app.canvas, self.intent)
            self.app.push(questions.risking(self.app, walker, warning, partial(self._carry_out, plan), place))
        else:
            self._carry_out(plan)

    def _choose(self, command: Command) -> None:
        """An action of the bar was pressed. One that only takes aim need not wait for the animations."""
        if isinstance(command, Guard | Flee) and not self.ready_or_hurry():
            return
        self.hurry()
        if not self.awaits_orders or getattr(command, "unit", None) != self.selected:
            return
        if isinstance(command, Move | Strike | Use | CallSalvo):
            armed = replace(command, cell=self.view.battle.units[command.unit].cell)
            self.armed = None if armed == self.armed else armed
        elif theatre.check(self.view, command):
            return
        elif isinstance(command, Flee):
            unit = self.view.battle.units[command.unit]
            self.app.push(questions.fleeing(self.app, unit, lambda: self.give(command)))
        elif isinstance(command, Guard):
            self.give(command)

    def _end_turn(self) -> None:
        if self.ready_or_hurry():
            reminders = prompts.unfinished(self.view.battle, self._ready(), self.select)
            end_turn(self.app, tr("End the turn?"), Answer(tr("End turn"), self._pass, "proceed"), reminders)

    def _open_log(self) -> None:
        self.app.push(LogPage(self.app, self.log, tr("Battle log"), tr("Rolls to hit run from 1 to 100")))

    def _pass(self) -> None:
        self.selected = self._adviser = None
        self.give(EndTurn())

    def draw(self, canvas: ui.Canvas) -> None:
        if self._entrance and self.entering:
            self.board.draw(canvas, Marks(), None)
            self._entrance.draw(canvas, self.controls)
            return
        intent = self.intent
        self.draw_field(canvas, self._with_exits(intent.marks))
        if intent.forecast:
            draw_outcomes(canvas, self.board, intent.plan[0].unit, intent.forecast)
        if self.app.scene is self:  # or a box would lie across its words
            ui.show(canvas, self.controls, self._banner.node(canvas, *self._headline()))
        shown, turn, adviser = self._shown, self._banner.turn, self._adviser
        self.show_in_turn(canvas, "rotation", self.rotation_panel)
        self.show_in_turn(canvas, "side", self._side, shown)
        self.show_in_turn(canvas, "actions", self._actions, shown, adviser, self.armed)
        self.show_in_turn(canvas, "corner", self._corner, self.shows, turn, self.armed)
        self.draw_minimap(canvas)
        lines = self._latest.place(canvas, self.log, intent.cells())
        self.show_cached(canvas, "latest", partial(self.log.recent, self.timeline.now), lines, self.log.top)
        ours = [copy(sprite.unit) for sprite in self.board.sprites if sprite.unit.side == self.view.side]
        self.show_in_turn(
            canvas, "party", partial(self._party, ours), shown, turn, adviser, self.selected, ours
        )
        about = (adviser, self.armed, self._halt, intent.refusal, self.cursor.by_keys)
        hint = self.draw_cached(canvas, "hint's words", partial(self._hint, intent), about)
        self.draw_advice(canvas, hint, intent, urgent=bool(self._halt))

    def _with_exits(self, marks: Marks) -> Marks:
        """While Flee is pointed at."""
        if self._adviser and self.controls.attends(ui.Control("flee")):
            return Marks((*marks.areas, ("exit", self._adviser.exits)), marks.path)
        return marks

    def _side(self) -> ui.Node:
        log = tool("log", tr("Log"), self._open_log, tr("Every roll of the battle."))
        return self.side_panels(self._shown, log)

    def _actions(self) -> ui.Node:
        adviser = self._adviser
        actions = actions_panel(self._shown, adviser, self.armed, self._choose) if adviser else None
        return self.bar_panel(actions)

    def _corner(self) -> ui.Node:
        side = self.view.side
        theirs = self._banner.turn.side != side or self.view.battle.turn != side or self.view.battle.outcome
        why_not = tr("It is not your turn.") if theirs else ""
        end = ui.Control("proceed", self._end_turn, "proceed", why_not=why_not)
        return self.corner_panel(end, tr("End turn"))

    def _party(self, ours: list[Unit]) -> ui.Node:
        chosen = self.board.sprites[self._adviser.unit.id].unit if self._adviser else None
        line = round_and_turn(self._banner.turn.round, self._whose_turn())
        return self.party_panels(self._shown, line, ours, chosen)

    def _whose_turn(self) -> tuple[str, Colour]:
        ours = self._banner.turn.side in self.match.people
        alone = tr_later("Your turn") if ours else tr_later("Enemy turn")
        return self.whose(self._banner.turn.side, alone, tr_later("{side}’s turn"))

    def _hint(self, intent: Intent) -> list[Run]:
        if self.awaits_orders and self._halt:
            return prompts.halted(self.view.battle, self._halt, intent.refusal)
        if self.awaits_orders and self.unit:
            return prompts.hint(
                self.view.battle, self.unit, self.armed, intent.refusal, by_keys=self.cursor.by_keys
            )
        skip = by_device(tr("Click to skip ahead."), tr("{key} skips ahead.", key=mention("confirm")))
        return [skip] if self.match.waits_for_ai else []

    def _headline(self) -> tuple[str, Colour]:
        if (outcome := self.view.battle.outcome) and self._over_since is not None:
            return verdict(outcome, self.match.people), GLEAM
        words, colour = self._whose_turn()
        return tr("The garrison breaks") if self._banner.breaking else words, colour
