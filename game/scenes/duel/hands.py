"""Both sides' cards at the table: in their slots on the shelf, and on their way to the middle."""

from collections.abc import Callable
from functools import partial
from math import cos, pi

from pygame import Rect, Vector2

from game import ui
from game.rules.duel.bout import HAND, Round
from game.rules.duel.cards import Card
from game.rules.duel.clash import gain_with, gives_order, situation_of
from game.rules.duel.commands import DuelCommand
from game.rules.duel.forecast import Forecast, forecast_play
from game.rules.duel.memory import colours_to_come
from game.rules.duel.play import check_play
from game.scenes.duel import wording
from game.scenes.duel.animator import Place, TableState
from game.scenes.duel.card_face import (
    CARD,
    CardBack,
    HandCard,
    Label,
    Readiness,
    card_rect,
    draw_back,
    draw_card,
)
from game.scenes.duel.intent import Intent
from game.scenes.duel.ships_view import MIDDLE, Afloat
from game.scenes.duel.verdict import depth_of, tone_of
from game.ui import shapes
from game.ui.theme import BAD, FAINT, GLEAM, GOOD
from game.words import tr

_WIDTH_IN_PLAY, _FROM_THE_MIDDLE, _DOWN_THE_PAGE = 124, 67, 277


class Hands:
    """The rows of cards on the `left` and the `right`, as they lie at one moment."""

    def __init__(
        self,
        state: TableState,
        controls: ui.Controls,
        give: Callable[[DuelCommand], object] | None,
        intent: Intent,
        why_not: str,
        *,
        busy: bool,
    ) -> None:
        """With `give`, the viewer's cards can be played, unless there is a reason `why_not`."""
        self._state, self._view, self._controls = state, state.view, controls
        self._give, self._intent, self._why_not, self._busy = give, intent, why_not, busy
        self.attended: Place | None = None
        self.forecast: Forecast | None = None
        """Of playing the attended card."""
        self._slots: dict[Place, ui.Node] = {}
        # The viewer's come first, since the foe's cards tell which of them would answer the attended one.
        self.left, self.right = map(self._hand, state.ships_view.sides.values())

    @property
    def foreseen(self) -> Round | None:
        """What playing the attended card is certain to bring."""
        return self.forecast.rounds[0] if self.forecast and self.forecast.certain else None

    def _hand(self, one: Afloat) -> ui.Node:
        side = one.combatant.side
        slots = {(side, slot): self._slot(one, slot) for slot in self._from_the_left(side)}
        self._slots |= slots
        return ui.Row(*slots.values(), gap=12)

    def _from_the_left(self, side: int) -> list[int]:
        """Backs are turned from the left, so that a card's place in the hand gives nothing away."""
        duel = self._view.duel
        if side == self._view.side or duel.combatant(side).face_up:
            return list(range(HAND))
        played = [one.slot_of(side) for one in duel.rounds]
        out = [slot for holder, slot in self._state.out if holder == side]
        return list(dict.fromkeys([*played, *out, *range(HAND)]))

    def _slot(self, one: Afloat, slot: int) -> ui.Node:
        view, side = self._view, one.combatant.side
        card = view.duel.cards_now(side)[slot]
        if self._state.out.get((side, slot)):
            return ui.Plate().size(*CARD.size)
        if view.face_down(side, slot):
            colours = colours_to_come(view.duel, side)
            back = CardBack(one.livery, colours or ()).size(*CARD.size)
            return back if colours is None else back.tip(f"back {side} {slot}", wording.flown_tip(colours))
        if played := next((past for past in view.duel.rounds if past.slot_of(side) == slot), None):
            as_played = Readiness(played.gain(side).level)
            spent = HandCard(card, _outcome(played, side, foreseen=False), dim=True, readiness=as_played)
            return spent.tip(f"played {side} {slot}", wording.card_tip(card)) if card else spent
        if side == view.side and self._give:
            return self._playable(card, slot, self._give)
        control = ui.Control(f"held {side} {slot}", tip=wording.card_tip(card) if card else None)
        if not self._busy and self._controls.attends(control):
            self.attended = side, slot
        answers = side != view.side and self.foreseen is not None and self.foreseen.slot_of(side) == slot
        label = (tr("Its answer"), BAD) if answers else None
        held = HandCard(card, label, glow=BAD if answers else None, readiness=self._readiness(side, slot))
        return held.control(None if self._busy else control)

    def _readiness(self, side: int, slot: int, intent: Intent | None = None) -> Readiness:
        duel, card = self._view.duel, self._view.duel.usable(side, slot)
        if card is None or duel.result:
            return Readiness()
        led = (side, slot) == (duel.leader, duel.led)
        face_down = duel.led_face_down if led else bool(intent and intent.face_down)
        order = duel.led_order if led else gives_order(duel, side, wanted=bool(intent and intent.order))
        situation = situation_of(duel, side, face_down=face_down)
        levels = gain_with(duel, side, slot, "drawn", order=order, face_down=face_down).level
        return Readiness(levels, any(trick.is_ready(situation) for trick in card.tricks))

    def _playable(self, card: Card | None, slot: int, give: Callable[[DuelCommand], object]) -> ui.Node:
        view, side = self._view, self._view.side
        command = self._intent.command(view.duel, slot)
        forecast = forecast_play(view, command)
        why_not = self._why_not or wording.refused(check_play(view, command))
        # The forecast needs the room that a tip would take.
        control = ui.Control(f"card {slot + 1}", partial(give, command), f"slot_{slot + 1}", None, why_not)
        if lit := self._controls.attends(control):
            self.attended, self.forecast = (side, slot), forecast
        readiness = self._readiness(side, slot, self._intent)
        label = _prospect(forecast, side)
        return HandCard(card, label, lifted=lit, glow=GLEAM if lit else None, readiness=readiness).control(
            control
        )

    def draw_in_play(self, canvas: ui.Canvas) -> None:
        """After `left` and `right` have been drawn, since the cards fly from their slots."""
        out = self._state.out
        for side, slot in sorted(filter(out.get, self._slots), key=out.__getitem__):
            self._draw_flying(canvas, side, slot, out[side, slot])

    def _draw_flying(self, canvas: ui.Canvas, side: int, slot: int, out: float) -> None:
        state, home, duel = self._state, self._slots[side, slot].rect, self._view.duel
        one, turned = state.ships_view.sides[side], state.turning.get((side, slot), 1)
        middle = Vector2(home.center).lerp((MIDDLE + one.way * _FROM_THE_MIDDLE, _DOWN_THE_PAGE), out)
        width = round((home.width + (_WIDTH_IN_PLAY - home.width) * out) / 2) * 2
        rect, breadth = card_rect(width).move_to(center=middle), abs(cos(turned * pi))
        if turned < 0.5:
            colours = () if turned else colours_to_come(duel, side) or ()
            draw_back(canvas, one.livery, rect, breadth, colours if self._view.face_down(side, slot) else ())
        else:
            intent = Intent(order=side in state.ordering)
            settled = any(past.slot_of(side) == slot for past in duel.rounds)
            readiness = Readiness() if settled else self._readiness(side, slot, intent)
            card = duel.cards_now(side)[slot]
            draw_card(canvas, card, rect, breadth=breadth, dim=self._is_beaten(side), readiness=readiness)
        if out == 1:
            self._draw_remarks(canvas, one, rect, hidden=turned < 0.5)

    def _draw_remarks(self, canvas: ui.Canvas, one: Afloat, card: Rect, *, hidden: bool) -> None:
        duel, side, order = self._view.duel, one.combatant.side, one.combatant.order
        if order and side in self._state.ordering:
            shapes.chip(canvas, tr("{order}!", order=tr(order.name)), (card.centerx, card.top + 78), GLEAM)
        if duel.led_face_down and side == duel.leader:
            words = tr("With the order?") if hidden and duel.has_order(side) else tr("Face down")
            shapes.chip(canvas, words, (card.centerx, card.top + 54), GLEAM)

    def _is_beaten(self, side: int) -> bool:
        verdict = self._state.verdict
        return verdict is not None and verdict[0].lost_by(side) and verdict[1] >= depth_of(verdict[0])


def _prospect(forecast: Forecast, side: int) -> Label | None:
    if forecast.certain:
        return _outcome(forecast.rounds[0], side, foreseen=True)
    if not (rounds := forecast.rounds or forecast.remembered):
        return None
    wins, cards = sum(one.winner == side for one in rounds), len(rounds)
    if forecast.rounds:
        return tr("Beats {wins} of {cards}", wins=wins, cards=cards), GOOD if wins else FAINT
    return tr("Beats {wins} of {cards} seen", wins=wins, cards=cards), GOOD if wins else FAINT


def _outcome(decided: Round, side: int, *, foreseen: bool) -> Label:
    return wording.outcome(decided, side, foreseen=foreseen), tone_of(decided, side)
