"""How the person means to play the next card: with the order, face down, or to yield. And its switches."""

from collections.abc import Callable
from dataclasses import dataclass

from game import ui
from game.rules.duel.bout import ROUNDS, Duel
from game.rules.duel.commands import DuelCommand, PlayCard, YieldRound
from game.rules.duel.play import check_face_down, play_of
from game.scenes.duel import trick_wording
from game.words import tr

ORDER_KEY, BLUFF_KEY = "slot_4", "slot_5"
_WIDTH, _HEIGHT = 216, 52


@dataclass
class Intent:
    order: bool = False
    face_down: bool = False
    yields: bool = False

    @classmethod
    def of(cls, command: DuelCommand) -> "Intent":
        if isinstance(command, PlayCard):
            return cls(command.order, command.face_down)
        return cls(yields=isinstance(command, YieldRound))

    def command(self, duel: Duel, slot: int) -> DuelCommand:
        if self.yields:
            return YieldRound(slot)
        plain = play_of(duel, duel.to_play, slot)
        return PlayCard(slot, self.order, self.face_down) if isinstance(plain, PlayCard) else plain

    def order_switch(self, duel: Duel) -> ui.Node:
        order = duel.combatant(duel.to_play).order
        if not order or not duel.has_order(duel.to_play) or len(duel.rounds) == ROUNDS - 1:
            return _no_switch()
        control = ui.Control("order", self._flip_order, ORDER_KEY, trick_wording.order_tip(order))
        title = tr("Order: {order}", order=tr(order.name))
        return _switch(control, title, trick_wording.lines(order.tricks), on=self.order)

    def bluff_switch(self, duel: Duel) -> ui.Node:
        """The leader's is to lead face down, and that of the side that must answer a back is to yield."""
        won, lost = duel.stakes.face_down_won, duel.stakes.face_down_lost
        if duel.led_face_down:
            about = tr("Throw a card away unfought. The foe scores 1 point, and no trick works.")
            control = _control("yield", self._flip_yield, tr("Yield the round"), about)
            return _switch(control, tr("Yield the round"), tr("The foe scores only 1"), on=self.yields)
        if check_face_down(duel):
            return _no_switch()
        about = tr(
            "The foe must answer blind, or yield 1 point. If your card wins you score {won}. "
            "If it loses, the foe scores {lost}. After a yield no trick works, and an order is wasted.",
            won=won,
            lost=lost,
        )
        control = _control("face down", self._flip_face_down, tr("Lead face down"), about)
        stake = tr("Win {won}, lose {lost}; a yield gives 1", won=won, lost=lost)
        return _switch(control, tr("Lead face down"), stake, on=self.face_down)

    def _flip_order(self) -> None:
        self.order, self.yields = not self.order, False

    def _flip_face_down(self) -> None:
        self.face_down = not self.face_down

    def _flip_yield(self) -> None:
        self.order, self.yields = False, not self.yields


def _control(name: str, press: Callable[[], object], title: str, about: str) -> ui.Control:
    return ui.Control(name, press, BLUFF_KEY, ui.Tip(title, (about,)))


def _switch(control: ui.Control, title: str, note: str, *, on: bool) -> ui.Node:
    words = ui.Column(ui.Bold(title, 15), ui.Text(note, 13), gap=0).align(y=ui.CENTRE).pad(left=6)
    return ui.Button(control, words, primary=on).size(_WIDTH, _HEIGHT).align(y=ui.BOTTOM)


def _no_switch() -> ui.Node:
    return ui.Space().size(_WIDTH, _HEIGHT)
