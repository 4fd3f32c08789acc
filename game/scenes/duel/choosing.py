"""Before a quick duel: choosing three cards from those aboard."""

from functools import partial

from pygame import Rect

from game.ai.duel.levels import AUTO_ATTACK, CHOOSERS
from game.rules.core.dice import Dice
from game.rules.duel import theatre
from game.rules.duel.bout import HAND
from game.rules.duel.cards import Card
from game.rules.duel.commands import ChooseHand, Command
from game.rules.duel.events import Event
from game.rules.duel.quick import View
from game.scenes.app import App
from game.scenes.duel import wording
from game.scenes.duel.auto_attack import auto_attack_of
from game.scenes.duel.card_face import CARD, card_rect, draw_card
from game.scenes.duel.duel_scene import menu_button
from game.scenes.duel.inset import inset
from game.scenes.duel.ships_view import MIDDLE, ShipsView, draw_prompt
from game.scenes.duel.tokens import ring
from game.scenes.game_scene import GameScene
from game.scenes.session import Session
from game.ui import keys, kit, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control, Controls
from game.ui.theme import BRIGHT, GLEAM, OUTLINE, QUIET
from game.words import tr

_FIRST_CARD, _CARD_STEP, _LIFT = CARD.move(214, 494), 156, 12
_RING, _FOES_CARD = (108, 604), card_rect(124).move_to(centerx=MIDDLE, top=216)
_FIGHT, _AUTO = Rect(1154, 566, 116, 72), Rect(1064, 441, 204, 32)


def ships_view_of(view: View) -> ShipsView:
    return ShipsView.between(view.scenario.attacker.combatant, view.scenario.defender.combatant, view.side)


class Choosing(GameScene[View, Command, Event]):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session, Controls())
        self.chosen: list[int] = []
        self._ships_view, self._auto = ships_view_of(self.view), auto_attack_of(app, self.side)

    @property
    def _aboard(self) -> tuple[Card, ...]:
        return self.view.scenario.entrant(self.side).aboard

    @property
    def _foes_cards(self) -> list[Card]:
        return [card for side, hand in self.view.hands.items() if side != self.side for card in hand]

    def suits(self, view: View) -> bool:
        return view.duel is None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._ships_view.clock += seconds
        if self.awaits_orders and self._auto.is_due(seconds):
            picks = list(CHOOSERS[AUTO_ATTACK](self._aboard, self._foes_cards, Dice.seeded(0)))
            if self.chosen == picks:
                self._fight()
            self.chosen = picks  # in sight for one more pause

    def draw(self, canvas: Canvas) -> None:
        canvas.screen.fill(OUTLINE)
        page, controls = inset(canvas, self.controls, canvas.page)
        self._ships_view.draw(page, controls)
        lit = [
            card for place, card in enumerate(self._aboard) if self._draw_card(page, controls, place, card)
        ]
        for number, card in enumerate(self._foes_cards):
            rect = _FOES_CARD.move((number - 1) * (_FOES_CARD.width + 6), 0)
            draw_card(page, card, rect)
            lit += [card] * controls.add(Control(f"foe {number}", tip=wording.card_tip(card), rect=rect))
        if self._foes_cards:
            kit.chip(page, tr("Its cards lie face up"), (MIDDLE, _FOES_CARD.top - 14), QUIET)
        ring(page, _RING, lit[0].colour if lit else None)
        draw_prompt(
            page,
            tr(
                "Choose your cards: {chosen} of {hand}",
                chosen=len(self.chosen),
                hand=min(HAND, len(self._aboard)),
            ),
            444,
            GLEAM,
        )
        fight = Control("fight", self._fight, "proceed", why_not=self._why_not(), rect=_FIGHT)
        widgets.button(page, controls, fight, tr("Fight"), primary=True, size=22)
        self._auto.button(page, controls, _AUTO)
        menu_button(self, canvas)

    def _draw_card(self, canvas: Canvas, controls: Controls, place: int, card: Card) -> bool:
        home, key, chosen = _FIRST_CARD.move(place * _CARD_STEP, 0), f"slot_{place + 1}", place in self.chosen
        why_not = wording.refused(theatre.check(self.view, ChooseHand((place,)))) if card.worn_out else ""
        press = partial(self._toggle, place)
        lit = controls.add(
            Control(f"card {place + 1}", press, key, None, why_not, rect=home.inflate(0, 2 * _LIFT))
        )
        rect = home.move(0, -_LIFT * chosen)
        if chosen or lit:
            kit.plate(canvas, rect.inflate(6, 6), BRIGHT if lit else GLEAM, cut=9)
        draw_card(canvas, card, rect, dim=len(self.chosen) == HAND and not chosen)
        if chosen:
            kit.chip(canvas, tr("Chosen"), (rect.centerx, rect.top + 97), GLEAM)
        kit.key_cap(canvas, keys.label(key), rect.midbottom)
        return lit

    def _toggle(self, place: int) -> None:
        """A fourth card takes the place of the one chosen first."""
        others = [one for one in self.chosen if one != place]
        self.chosen = others if place in self.chosen else [*others, place][-HAND:]

    def _why_not(self) -> str:
        return wording.refused(theatre.check(self.view, ChooseHand(tuple(self.chosen))))

    def _fight(self) -> None:
        if self.awaits_orders:
            self.give(ChooseHand(tuple(sorted(self.chosen))))
            self.hurry()
