"""The cards aboard in a row, of which the person chooses three."""

from collections.abc import Sequence
from functools import partial

from game import ui
from game.rules.duel.bout import HAND
from game.rules.duel.cards import Card
from game.rules.duel.quick import check_hand
from game.scenes.duel import wording
from game.scenes.duel.card_face import HandCard
from game.ui.theme import BRIGHT, GLEAM
from game.words import tr


class HandChoice:
    """Of a scene."""

    chosen: list[int]
    controls: ui.Controls

    def card_control(self, aboard: Sequence[Card], place: int) -> ui.Control:
        why_not = wording.refused(check_hand(aboard, (place,))) if aboard[place].worn_out else ""
        return ui.Control(
            f"card {place + 1}", partial(self._toggle, place), f"slot_{place + 1}", None, why_not
        )

    def cards_to_choose(self, aboard: Sequence[Card]) -> ui.Node:
        return ui.Row(*(self._card(aboard, place) for place in range(len(aboard))))

    def _card(self, aboard: Sequence[Card], place: int) -> ui.Node:
        card, control = aboard[place], self.card_control(aboard, place)
        lit = BRIGHT if self.controls.attends(control) else None
        if place in self.chosen:
            return HandCard(card, (tr("Chosen"), GLEAM), lifted=True, glow=lit or GLEAM).control(control)
        return HandCard(card, dim=len(self.chosen) == HAND and not lit, glow=lit).control(control)

    def _toggle(self, place: int) -> None:
        """A fourth card takes the place of the one chosen first."""
        others = [one for one in self.chosen if one != place]
        self.chosen = others if place in self.chosen else [*others, place][-HAND:]
