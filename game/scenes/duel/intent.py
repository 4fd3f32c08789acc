"""How the person means to play the next card: with the order, or face down. And its switches."""

from dataclasses import dataclass

from game import ui
from game.rules.duel.bout import ROUNDS, Duel
from game.rules.duel.commands import DuelCommand, PlayCard
from game.rules.duel.play import check_face_down, play_of
from game.scenes.duel import trick_wording
from game.words import tr

ORDER_KEY, BLUFF_KEY = "slot_4", "slot_5"
_WIDTH, _HEIGHT = 216, 52


@dataclass
class Intent:
    order: bool = False
    face_down: bool = False

    @classmethod
    def of(cls, command: DuelCommand) -> "Intent":
        return cls(command.order, command.face_down) if isinstance(command, PlayCard) else cls()

    def command(self, duel: Duel, slot: int) -> DuelCommand:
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
        if check_face_down(duel):
            return _no_switch()
        won, lost = duel.stakes.face_down_won, duel.stakes.face_down_lost
        about = tr(
            "The foe answers blind, and cannot tell whether your order goes with the card. "
            "If it wins you score {won}. If it loses, the foe scores {lost}.",
            won=won,
            lost=lost,
        )
        title = tr("Lead face down")
        control = ui.Control("face down", self._flip_face_down, BLUFF_KEY, ui.Tip(title, (about,)))
        stake = tr("Win {won}, lose {lost}; order unseen", won=won, lost=lost)
        return _switch(control, title, stake, on=self.face_down)

    def _flip_order(self) -> None:
        self.order = not self.order

    def _flip_face_down(self) -> None:
        self.face_down = not self.face_down


def _switch(control: ui.Control, title: str, note: str, *, on: bool) -> ui.Node:
    words = ui.Column(ui.Bold(title, 15), ui.Text(note, 13), gap=0).align(y=ui.CENTRE).pad(left=6)
    return ui.Button(control, words, primary=on).size(_WIDTH, _HEIGHT).align(y=ui.BOTTOM)


def _no_switch() -> ui.Node:
    return ui.Space().size(_WIDTH, _HEIGHT)
