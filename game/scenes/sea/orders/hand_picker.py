"""Before an attack: choosing three cards, with all that is known of the target's laid out above them."""

from collections.abc import Callable

from msgspec.structs import replace

from game import ui
from game.rules.duel.quick import check_hand
from game.rules.sea.commands import Arm
from game.rules.sea.duels.fight import combatant_of, foreseen
from game.rules.sea.sailing.rigging import cards_aboard
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.world import World
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.duel import wording
from game.scenes.duel.card_face import CardFace
from game.scenes.duel.dossier import conduct
from game.scenes.duel.hand_choice import HandChoice
from game.scenes.duel.tokens import ring
from game.ui.theme import BRIGHT
from game.words import tr

_BESIDE_THE_RING = 4
"""More of the foe's cards than this leave no room for it."""


class HandPicker(Popup, HandChoice):
    def __init__(
        self, app: App, world: World, ship: Ship, target: Ship, arm: Callable[[Arm], object]
    ) -> None:
        super().__init__(app, ui.Controls(focus="take"))
        self._world, self._ship, self._target, self._arm = world, ship, target, arm
        self._aboard = cards_aboard(world, ship)
        self.chosen = [place for place in ship.hand if not self._aboard[place].worn_out]

    def content(self) -> ui.Node:
        foe = combatant_of(self._world, self._target, self._ship.side)
        known = [card for card in (foe.cards if foe.face_up else foe.shown) if card]
        theirs = (
            CardFace(card).wide(124).tip(f"foe {place}", wording.card_tip(card))
            for place, card in enumerate(known)
        )
        about = ui.Column(ui.Paragraph(wording.known_cards(foe), 15, BRIGHT), *conduct(foe), gap=6)
        ours = conduct(combatant_of(self._world, self._ship, self._ship.side))
        beside = ui.Stack(ring(None).align(ui.RIGHT)).grow() if len(known) <= _BESIDE_THE_RING else ui.Space()
        why_not = wording.refused(check_hand(self._aboard, self.chosen))
        take = ui.Button(
            ui.Control("take", self._take, "proceed", why_not=why_not), tr("Take these"), primary=True
        )
        return self.panel(
            tr("Cards against {foe}", foe=wording.vessel(foe)),
            ui.Row(about.between(240, 340).grow(), *theirs, beside, gap=4).tall(196),
            self.cards_to_choose(self._aboard).align(ui.CENTRE),
            ui.Stack(not why_not and self._odds()).tall(24),
            ui.Stack(self.footer(take), ui.Column(*ours).between(most=300).align(ui.CENTRE)),
        ).wide(1040)

    def _odds(self) -> ui.Child:
        end = foreseen(self._world, replace(self._ship, hand=tuple(self.chosen)), self._target)
        if end is None:
            return None
        words, colour = wording.odds(end, self._ship.side)
        return ui.Bold(words, 16, colour).align(ui.CENTRE)

    def _take(self) -> None:
        self.app.pop()
        if set(self.chosen) != set(self._ship.hand):
            self._arm(Arm(self._ship.id, tuple(self.chosen)))
