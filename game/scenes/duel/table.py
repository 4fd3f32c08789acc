"""The duel table: a whole screen, which any scene can draw over its own.

It needs only one side's view of the duel, that side's events, and somewhere to send a command:

    table = DuelTable(view_of(duel, side), timeline, give, auto, [Answer("Continue", close, "confirm")])

`auto` is the person's `AutoAttack`, kept from duel to duel, and the answers are the report's buttons.
Without `give` the table can only be watched. The scene advances the timeline, and calls:

- `table.play(events)` with each command's duel events, its own too. For a duel that is just opening, make
  the table from `DuelOpened.duel` and play all of them, that one included;
- `table.update(seconds)` each frame, and `table.draw(canvas, controls)` after all else that it draws;
- `table.handle(event)` with input that no control took: Enter skips an animation, as any click does.

The table keeps its own view up from the events, so it carries on after the duel has left the game's state,
and then shows the battle report, with the lines of `table.spoils`. `table.show(view)` jumps to any moment.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import cos, pi

import pygame
from pygame import Rect

from game.render.timeline import Timeline
from game.rules.duel.bout import HAND, ROUNDS, DuelView, Round
from game.rules.duel.cards import Card
from game.rules.duel.commands import DuelCommand
from game.rules.duel.events import DuelEvent
from game.rules.duel.play import check_play, forecast_play, play_of
from game.rules.duel.secrecy import ONLOOKER
from game.scenes.dialog import Answer
from game.scenes.duel import wording
from game.scenes.duel.animator import Animator, TableState
from game.scenes.duel.auto_attack import AutoAttack
from game.scenes.duel.card_face import CARD, card_rect, draw_back, draw_card
from game.scenes.duel.inset import inset
from game.scenes.duel.report import draw_report
from game.scenes.duel.ships_view import MIDDLE, Afloat, draw_prompt
from game.scenes.duel.tokens import ring
from game.scenes.duel.verdict import depth_of, draw_verdict
from game.ui import keys, kit, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.controls import Control, Controls
from game.ui.keys import binding_of
from game.ui.theme import BAD, BRIGHT, FAINT, GLEAM, GOOD, OUTLINE, QUIET
from game.words import tr

_FIRST_CARD, _CARD_STEP, _LIFT = CARD.move(22, 492), 162, 10
_IN_PLAY = card_rect(124).move_to(right=MIDDLE - 5, top=188)
_AUTO, _RING = Rect(0, 457, 204, 40).move_to(centerx=MIDDLE), (MIDDLE, 608)
_SKIP = Rect(1156, 443, 112, 28)


class DuelTable:
    def __init__(
        self,
        view: DuelView,
        timeline: Timeline,
        give: Callable[[DuelCommand], object] | None = None,
        auto: AutoAttack | None = None,
        answers: Sequence[Answer] = (),
    ) -> None:
        self.timeline, self.auto, self.answers = timeline, auto or AutoAttack(), answers
        self.spoils: Sequence[str] = ()
        self.impartial = False
        """The report names the winner, instead of telling the viewer of victory or defeat."""
        self._give = give
        self._state = TableState.at_rest(view, 0)
        self._animator = Animator(self._state, timeline)

    @property
    def view(self) -> DuelView:
        """As far as the animations have got."""
        return self._state.view

    @property
    def awaits_card(self) -> bool:
        duel = self.view.duel
        return (
            bool(self._give) and not self.timeline.busy and not duel.result and duel.to_play == self.view.side
        )

    @property
    def reporting(self) -> bool:
        return not self.timeline.busy and self.view.duel.result is not None

    @property
    def prompt(self) -> int | None:
        """For `Scene.prompt`."""
        return len(self.view.duel.rounds) if self.awaits_card or self.reporting else None

    def show(self, view: DuelView) -> None:
        self._state = TableState.at_rest(view, self._state.ships_view.clock)
        self._animator = Animator(self._state, self.timeline)

    def play(self, events: Iterable[DuelEvent]) -> None:
        for event in events:
            self._animator.add(event)

    def update(self, seconds: float) -> None:
        self._state.ships_view.clock += seconds
        if self._give and self.awaits_card:
            self.auto.think(self.view, seconds, self._give)

    def handle(self, event: pygame.Event) -> None:
        if binding_of(event) == "confirm":
            self.timeline.skip()

    def draw(self, canvas: Canvas, controls: Controls, rect: Rect | None = None) -> None:
        """In `rect`, or else as large as it fits."""
        if canvas.area != (rect or canvas.page):
            canvas.fill(OUTLINE, canvas.area, 200)
        controls.add(Control("table", self.timeline.skip if self.timeline.busy else None, rect=canvas.area))
        page, on_page = inset(canvas, controls, rect or canvas.page)
        self._state.ships_view.draw(page, on_page)
        self._draw_rounds(page)
        heeded = [self._draw_slot(page, on_page, one, slot) for one, slot in self._slots_in_drawing_order()]
        self._draw_middle(page, next((place for place in heeded if place), None))
        self._state.ships_view.draw_gunfire(page)
        if self.reporting:
            reader = ONLOOKER if self.impartial else self.view.side
            draw_report(page, on_page, self.view.duel, reader, self.spoils, self.answers)
        elif self._give:
            self.auto.button(page, on_page, _AUTO)
            if self.timeline.busy:
                widgets.button(
                    page,
                    on_page,
                    Control("skip", self.timeline.skip, "confirm", rect=_SKIP),
                    tr("Skip"),
                    size=14,
                )

    @property
    def _left(self) -> int:
        return next(iter(self._state.ships_view.sides))

    def _slots_in_drawing_order(self) -> list[tuple[Afloat, int]]:
        slots = [(one, slot) for one in self._state.ships_view.sides.values() for slot in range(HAND)]
        return sorted(slots, key=lambda at: self._state.out.get((at[0].combatant.side, at[1]), 0))

    def _draw_rounds(self, canvas: Canvas) -> None:
        duel, rect = self.view.duel, Rect(MIDDLE - 72, 12, 144, 60)
        kit.panel(canvas, rect)
        number = len(duel.rounds) + (duel.result is None)
        words = tr("Round {number} of {rounds}", number=number, rounds=ROUNDS)
        canvas.text(words, (MIDDLE, rect.top + 20), 16, BRIGHT, "bold", CENTRE, fit=rect.width - 12)
        for at in range(ROUNDS):
            place = (MIDDLE + (at - 1) * 26, rect.top + 43)
            if at >= len(duel.rounds):
                kit.pips(canvas, (place[0] + 5, place[1]), 0, 1)
            elif (winner := duel.rounds[at].winner) is None:
                canvas.text("=", place, 18, QUIET, "bold", CENTRE)
            else:
                kit.badge(canvas, self._state.ships_view.sides[winner].livery, place, 6.5)

    def _draw_slot(
        self, canvas: Canvas, controls: Controls, one: Afloat, slot: int
    ) -> tuple[int, int] | None:
        """Returns its side and slot if it has the player's attention."""
        view, side = self.view, one.combatant.side
        home = one.placed(_FIRST_CARD.move((slot if one.way < 0 else HAND - 1 - slot) * _CARD_STEP, 0))
        out, turned = self._state.out.get((side, slot), 0), self._state.turning.get((side, slot), 1)
        card = view.duel.cards_now(side)[slot]
        if out:
            kit.plate(canvas, home, OUTLINE, cut=8)
            rect, breadth = _between(home, one.placed(_IN_PLAY), out), abs(cos(turned * pi))
            if turned < 0.5:
                draw_back(canvas, one.livery, rect, breadth)
            else:
                draw_card(canvas, card, rect, breadth=breadth, dim=self._is_beaten(side))
        elif view.face_down(side, slot):
            draw_back(canvas, one.livery, home)
        elif played := next((r for r in view.duel.rounds if r.slot_of(side) == slot), None):
            draw_card(canvas, card, home, dim=True)
            _draw_outcome(canvas, home, played, side, foreseen=False)
        elif self._draw_held(canvas, controls, (side, slot), card, home):
            return side, slot
        return None

    def _draw_held(
        self, canvas: Canvas, controls: Controls, place: tuple[int, int], card: Card | None, rect: Rect
    ) -> bool:
        view, (side, slot) = self.view, place
        if side != view.side or not self.awaits_card:
            draw_card(canvas, card, rect)
            tip = wording.card_tip(card) if card else None
            return not self.timeline.busy and controls.add(Control(f"held {side} {slot}", tip=tip, rect=rect))
        assert self._give
        command, key = play_of(view.duel, side, slot), f"slot_{slot + 1}"
        why_not = (
            tr("Auto attack is picking.") if self.auto.on else wording.refused(check_play(view, command))
        )
        # When answering, the forecast needs the room that a tip would take.
        tip = wording.card_tip(card) if card and view.duel.led is None else None
        lit = controls.add(
            Control(
                f"card {slot + 1}",
                partial(self._give, command),
                key,
                tip,
                why_not,
                rect=rect.inflate(0, 2 * _LIFT),
            )
        )
        if lit:
            rect = rect.move(0, -_LIFT)
            kit.plate(canvas, rect.inflate(6, 6), GLEAM, cut=9)
        draw_card(canvas, card, rect)
        kit.key_cap(canvas, keys.label(key), rect.midbottom)
        forecast = forecast_play(view, command)
        if forecast.certain:
            _draw_outcome(canvas, rect, forecast.rounds[0], side, foreseen=True)
        elif forecast.rounds:
            wins = sum(one.winner == side for one in forecast.rounds)
            words = tr("Beats {wins} of {cards}", wins=wins, cards=len(forecast.rounds))
            kit.chip(canvas, words, (rect.centerx, rect.top + 97), GOOD if wins else FAINT)
        return lit

    def _is_beaten(self, side: int) -> bool:
        verdict = self._state.verdict
        return verdict is not None and verdict[0].lost_by(side) and verdict[1] >= depth_of(verdict[0])

    def _draw_middle(self, canvas: Canvas, heeded: tuple[int, int] | None) -> None:
        duel, ships_view = self.view.duel, self._state.ships_view
        focus = heeded or (None if duel.led is None else (duel.leader, duel.led))
        card = duel.usable(*focus) if focus else None
        ring(canvas, _RING, card.colour if card else None)
        foreseen = None
        if heeded and heeded[0] == self.view.side and self.awaits_card:
            forecast = forecast_play(self.view, play_of(duel, *heeded))
            foreseen = forecast.rounds[0] if forecast.certain else None
        for side, one in ships_view.sides.items():
            one.at_risk = foreseen.damage if foreseen and foreseen.lost_by(side) else 0
        if self._state.verdict:
            draw_verdict(canvas, duel, self._state.verdict[0], self._left, self._state.verdict[1])
        elif foreseen:
            draw_verdict(canvas, duel, foreseen, self._left)
        elif not duel.result and not self.timeline.busy:
            y = _IN_PLAY.bottom - 22 if duel.led is None else _IN_PLAY.bottom + 50
            draw_prompt(canvas, self._prompt(), y, GLEAM if self.awaits_card else QUIET)

    def _prompt(self) -> str:
        duel = self.view.duel
        if not self.awaits_card:
            name = wording.captain(duel.combatant(duel.to_play))
            return tr("{name} to lead", name=name) if duel.led is None else tr("{name} to answer", name=name)
        if self.auto.on:
            return tr("Auto attack is picking")
        if duel.led is None:
            return tr("Your lead: play a card")
        card = duel.usable(duel.leader, duel.led)
        return tr("Answer {card}", card=tr(card.name)) if card else tr("Answer the empty slot")


def _between(start: Rect, end: Rect, share: float) -> Rect:
    rect = card_rect(round((start.width + (end.width - start.width) * share) / 2) * 2)
    return rect.move_to(center=pygame.Vector2(start.center).lerp(end.center, share))


def _draw_outcome(canvas: Canvas, card: Rect, decided: Round, side: int, *, foreseen: bool) -> None:
    tone = QUIET if decided.winner is None else GOOD if decided.winner == side else BAD
    words = wording.outcome(decided, side, foreseen=foreseen)
    kit.chip(canvas, words, (card.centerx, card.top + 97), tone)
