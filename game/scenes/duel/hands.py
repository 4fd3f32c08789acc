"""Both sides' cards at the table: in their slots on the shelf, and on their way to the middle."""

from collections.abc import Callable
from functools import partial
from math import cos, pi

from pygame import Vector2

from game import ui
from game.rules.duel.bout import HAND, Round
from game.rules.duel.cards import Card
from game.rules.duel.commands import DuelCommand
from game.rules.duel.play import check_play, forecast_play, play_of
from game.scenes.duel import wording
from game.scenes.duel.animator import Place, TableState
from game.scenes.duel.card_face import CARD, CardBack, HandCard, Label, card_rect, draw_back, draw_card
from game.scenes.duel.ships_view import MIDDLE, Afloat
from game.scenes.duel.verdict import depth_of, tone_of
from game.ui.theme import FAINT, GLEAM, GOOD
from game.words import tr

_WIDTH_IN_PLAY, _FROM_THE_MIDDLE, _DOWN_THE_PAGE = 124, 67, 277


class Hands:
    """The rows of cards on the `left` and the `right`, as they lie at one moment."""

    def __init__(
        self,
        state: TableState,
        controls: ui.Controls,
        give: Callable[[DuelCommand], object] | None,
        why_not: str,
        *,
        busy: bool,
    ) -> None:
        """With `give`, the viewer's cards can be played, unless there is a reason `why_not`."""
        self._state, self._view, self._controls = state, state.view, controls
        self._give, self._why_not, self._busy = give, why_not, busy
        self.attended: Place | None = None
        self.foreseen: Round | None = None
        """What playing the attended card is certain to bring."""
        self._slots: dict[Place, ui.Node] = {}
        self.left, self.right = map(self._hand, state.ships_view.sides.values())

    def _hand(self, one: Afloat) -> ui.Node:
        slots = {(one.combatant.side, slot): self._slot(one, slot) for slot in range(HAND)}
        self._slots |= slots
        return ui.Row(*slots.values(), gap=12)

    def _slot(self, one: Afloat, slot: int) -> ui.Node:
        view, side = self._view, one.combatant.side
        card = view.duel.cards_now(side)[slot]
        if self._state.out.get((side, slot)):
            return ui.Plate().size(*CARD.size)
        if view.face_down(side, slot):
            return CardBack(one.livery).size(*CARD.size)
        if played := next((past for past in view.duel.rounds if past.slot_of(side) == slot), None):
            return HandCard(card, _outcome(played, side, foreseen=False), dim=True)
        if side == view.side and self._give:
            return self._playable(card, slot, self._give)
        control = ui.Control(f"held {side} {slot}", tip=wording.card_tip(card) if card else None)
        if not self._busy and self._controls.attends(control):
            self.attended = side, slot
        return HandCard(card).control(None if self._busy else control)

    def _playable(self, card: Card | None, slot: int, give: Callable[[DuelCommand], object]) -> ui.Node:
        view, side = self._view, self._view.side
        command = play_of(view.duel, side, slot)
        forecast = forecast_play(view, command)
        why_not = self._why_not or wording.refused(check_play(view, command))
        # When answering, the forecast needs the room that a tip would take.
        tip = wording.card_tip(card) if card and view.duel.led is None else None
        control = ui.Control(f"card {slot + 1}", partial(give, command), f"slot_{slot + 1}", tip, why_not)
        if lit := self._controls.attends(control):
            self.attended, self.foreseen = (side, slot), forecast.rounds[0] if forecast.certain else None
        label = None
        if forecast.certain:
            label = _outcome(forecast.rounds[0], side, foreseen=True)
        elif forecast.rounds:
            wins = sum(one.winner == side for one in forecast.rounds)
            words = tr("Beats {wins} of {cards}", wins=wins, cards=len(forecast.rounds))
            label = words, GOOD if wins else FAINT
        return HandCard(card, label, lifted=lit, glow=GLEAM if lit else None).control(control)

    def draw_in_play(self, canvas: ui.Canvas) -> None:
        """After `left` and `right` have been drawn, since the cards fly from their slots."""
        out = self._state.out
        for side, slot in sorted(filter(out.get, self._slots), key=out.__getitem__):
            self._draw_flying(canvas, side, slot, out[side, slot])

    def _draw_flying(self, canvas: ui.Canvas, side: int, slot: int, out: float) -> None:
        state, home = self._state, self._slots[side, slot].rect
        one, turned = state.ships_view.sides[side], state.turning.get((side, slot), 1)
        middle = Vector2(home.center).lerp((MIDDLE + one.way * _FROM_THE_MIDDLE, _DOWN_THE_PAGE), out)
        width = round((home.width + (_WIDTH_IN_PLAY - home.width) * out) / 2) * 2
        rect, breadth = card_rect(width).move_to(center=middle), abs(cos(turned * pi))
        if turned < 0.5:
            draw_back(canvas, one.livery, rect, breadth)
        else:
            card = self._view.duel.cards_now(side)[slot]
            draw_card(canvas, card, rect, breadth=breadth, dim=self._is_beaten(side))

    def _is_beaten(self, side: int) -> bool:
        verdict = self._state.verdict
        return verdict is not None and verdict[0].lost_by(side) and verdict[1] >= depth_of(verdict[0])


def _outcome(decided: Round, side: int, *, foreseen: bool) -> Label:
    return wording.outcome(decided, side, foreseen=foreseen), tone_of(decided, side)
