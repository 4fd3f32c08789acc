"""The duel table: a whole screen, which any scene can draw over its own.

It needs only one side's view of the duel, that side's events, and somewhere to send a command:

    table = DuelTable(view_of(duel, side), timeline, give, auto, [Answer("Continue", close, "confirm")])

`auto` is the person's `AutoAttack`, kept from duel to duel, and the answers are the report's buttons.
Without `give` the table can only be watched. The scene advances the timeline, and calls:

- `table.play(events)` with each command's events, its own too. For a duel that is just opening, make
  the table from `DuelOpened.duel` and play all of them, that one included;
- `table.update(seconds)` each frame, and `table.draw(canvas, controls)` after all else that it draws;
- `table.handle(event)` with input that no control took: Enter skips an animation, as any click does.

The table keeps its own view up from the events, so it carries on after the duel has left the game's state,
and then shows the battle report, with the lines of `table.spoils`. `table.show(view)` jumps to any moment.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import astuple
from functools import partial

import pygame
from pygame import Rect

from game import ui
from game.render.damage import outside
from game.render.timeline import Timeline
from game.rules.duel.bout import ROUNDS, DuelView
from game.rules.duel.commands import DuelCommand
from game.rules.duel.events import DuelEvent
from game.rules.duel.memory import suspected
from game.rules.duel.secrecy import ONLOOKER
from game.scenes.dialog import Answer
from game.scenes.duel import wording
from game.scenes.duel.animator import Animator, TableState
from game.scenes.duel.auto_attack import AutoAttack
from game.scenes.duel.dossier import dossier, reminders
from game.scenes.duel.hands import Hands
from game.scenes.duel.intent import Intent
from game.scenes.duel.report import report_panel
from game.scenes.duel.screen import DuelScreen, OpenMenu, duel_panels, prompt_panel
from game.scenes.duel.tokens import ring
from game.scenes.duel.verdict import WIDTH, foreseen_panel, stake_panel, verdict_panel
from game.ui.input.actions import action_of
from game.ui.theme import GLEAM, OUTLINE, QUIET
from game.words import tr


def duel_events(events: Iterable[object]) -> list[DuelEvent]:
    return [event for event in events if isinstance(event, DuelEvent)]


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
        self._lay_out(view, 0)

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
        self._lay_out(view, self._state.ships_view.clock)

    def _lay_out(self, view: DuelView, clock: float) -> None:
        self.intent = Intent()
        self._state = state = TableState.at_rest(view, clock)
        self._animator, self._screen = Animator(state, self.timeline), DuelScreen(state.ships_view)

    def play(self, events: Iterable[object]) -> None:
        for event in duel_events(events):
            self._animator.add(event)
            self.intent = Intent()

    def update(self, seconds: float) -> None:
        self._state.ships_view.clock += seconds
        if self._give and self.awaits_card:
            self.auto.think(self.view, seconds, self._give)

    def handle(self, event: pygame.Event) -> None:
        if action_of(event) == "confirm":
            self.timeline.skip()

    def draw(
        self, canvas: ui.Canvas, controls: ui.Controls, rect: Rect | None = None, menu: OpenMenu = None
    ) -> None:
        """In `rect`, or else as large as it fits. With `menu`, there is a button for it."""
        for margin in outside(rect or canvas.page, canvas.area):
            canvas.fill(OUTLINE, margin, 200)
        controls.add(ui.Control("table", self.timeline.skip if self.timeline.busy else None).at(canvas.area))
        state, panels = self._state, partial(self._panels, controls, menu)
        away = [place for place, out in state.out.items() if out]
        shown = (
            state.view,
            state.verdict,
            away,
            self.timeline.busy,
            self.auto.on,
            self.spoils,
            astuple(self.intent),
        )
        page = self._screen.draw(canvas, controls, rect or canvas.page, panels, shown)
        self._hands.draw_in_play(page)
        state.ships_view.draw_gunfire(page, self.timeline.now)

    def _panels(self, controls: ui.Controls, menu: OpenMenu) -> ui.Node:
        ships = self._state.ships_view
        why_not = tr("Auto attack is picking.") if self.auto.on else ""
        give = self._give if self.awaits_card else None
        self._hands = hands = Hands(
            self._state, controls, give, self.intent, why_not, busy=self.timeline.busy
        )
        foreseen = hands.foreseen
        for side, one in ships.sides.items():
            one.at_risk = foreseen.damage_to(side) if foreseen else 0
        skip = ui.Button(ui.Control("skip", self.timeline.skip, "confirm"), tr("Skip"), 14).align(ui.RIGHT)
        panels = duel_panels(
            ships,
            ui.Row(hands.left, self._between(hands).grow(), hands.right).pad(12),
            self._middle(hands),
            self._score(),
            None if self.reporting else menu,
            skip.between(112) if self._give and self.timeline.busy else None,
            [None if self.reporting else self._dossier(side) for side in ships.sides],
        )
        return ui.Stack(panels, self.reporting and self._report())

    def _dossier(self, side: int) -> ui.Child:
        duel, holder = self.view.duel, self.view.duel.combatant(side)
        shown = () if side == self.view.side else suspected(duel, side)
        given = any(one.ordered_by(side) for one in duel.rounds)
        return dossier(holder, shown, order_given=given, notes=reminders(duel, side))

    def _between(self, hands: Hands) -> ui.Node:
        """Auto attack and the ring, unless the report lies over them."""
        if self.reporting:
            return ui.Space()
        duel = self.view.duel
        focus = hands.attended or (None if duel.led is None else (duel.leader, duel.led))
        card = duel.usable(*focus) if focus else None
        auto = ui.Stack(self._give and self.auto.button()).size(204, 32)
        return ui.Column(auto, ring(card.colour if card else None), gap=4, x=ui.CENTRE)

    def _report(self) -> ui.Node:
        reader = ONLOOKER if self.impartial else self.view.side
        report = report_panel(self.view.duel, reader, self.spoils, self.answers)
        return ui.Stack(
            ui.Fill(OUTLINE, 120).control(ui.Control("report")), report.align(ui.CENTRE, ui.CENTRE)
        )

    def _score(self) -> ui.Node:
        duel, sides = self.view.duel, self._state.ships_view.sides

        def mark(at: int) -> ui.Node:
            if at >= len(duel.rounds):
                return ui.Pips(0, 1)
            winner = duel.rounds[at].winner
            return ui.Bold("=", 18, QUIET) if winner is None else ui.Badge(sides[winner].livery, 6)

        row = ui.Row(*(mark(at).align(ui.CENTRE) for at in range(ROUNDS)), even=True).size(24 * ROUNDS, 22)
        left, right = (ui.Bold(str(duel.points(side)), 22, GLEAM).align(ui.CENTRE).grow() for side in sides)
        number = len(duel.rounds) + (duel.result is None)
        words = tr("Round {number} of {rounds}", number=number, rounds=ROUNDS)
        score = ui.Column(
            ui.Bold(words, 16).align(ui.CENTRE), ui.Row(left, row, right, gap=0).tall(24), gap=0
        )
        return ui.Panel(score, inset=(6, 7), solid=False).tip("points", wording.figure_tip("points"))

    def _middle(self, hands: Hands) -> ui.Child:
        duel, verdict, left = self.view.duel, self._state.verdict, next(iter(self._state.ships_view.sides))
        if verdict:
            return verdict_panel(duel, verdict[0], left, verdict[1])
        if duel.result or self.timeline.busy:
            return None
        if hands.foreseen:
            panel = foreseen_panel(duel, hands.foreseen, left)
        elif hands.forecast and hands.forecast.level:
            panel = stake_panel(hands.forecast)
        else:
            panel = prompt_panel(self._prompt(), GLEAM if self.awaits_card else QUIET)
        if not self.awaits_card or self.auto.on:
            return panel
        centre = ui.Stack(panel.align(ui.CENTRE, ui.BOTTOM)).wide(WIDTH)
        return ui.Row(self.intent.order_switch(duel), centre, self.intent.bluff_switch(duel))

    def _prompt(self) -> str:
        duel = self.view.duel
        if not self.awaits_card:
            name = wording.captain(duel.combatant(duel.to_play))
            return tr("{name} to lead", name=name) if duel.led is None else tr("{name} to answer", name=name)
        if self.auto.on:
            return tr("Auto attack is picking")
        if duel.led is None:
            return (
                tr("Your lead: play a card face down")
                if self.intent.face_down
                else tr("Your lead: play a card")
            )
        if duel.led_face_down:
            stakes = duel.stakes
            return tr(
                "Answer blind: win {won} or lose {lost}",
                won=stakes.face_down_lost,
                lost=stakes.face_down_won,
            )
        card = duel.usable(duel.leader, duel.led)
        return tr("Answer {card}", card=tr(card.name)) if card else tr("Answer the empty slot")
