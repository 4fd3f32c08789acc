"""Before a quick duel: choosing three cards from those aboard."""

from game import ui
from game.ai.duel.hands import foes_cards
from game.ai.duel.levels import AUTO_ATTACK, CHOOSERS
from game.rules.core.dice import Dice
from game.rules.duel import theatre
from game.rules.duel.bout import HAND, Combatant
from game.rules.duel.cards import Card
from game.rules.duel.commands import ChooseHand, Command
from game.rules.duel.events import Event
from game.rules.duel.quick import SIDES, View
from game.scenes.app import App
from game.scenes.duel import wording
from game.scenes.duel.auto_attack import auto_attack_of
from game.scenes.duel.card_face import CardFace
from game.scenes.duel.dossier import dossier
from game.scenes.duel.hand_choice import HandChoice
from game.scenes.duel.screen import DuelScreen, duel_panels, prompt_panel
from game.scenes.duel.ships_view import ShipsView
from game.scenes.duel.tokens import ring
from game.scenes.game_scene import GameScene
from game.scenes.hint import Preview, plain_order
from game.scenes.session import Session
from game.ui.theme import BRIGHT, GLEAM, OUTLINE
from game.words import tr


def screen_of(view: View) -> DuelScreen:
    attacker, defender = view.scenario.attacker.combatant, view.scenario.defender.combatant
    return DuelScreen(ShipsView.between(attacker, defender, view.side))


class Choosing(GameScene[View, Command, Event], HandChoice):
    offers = (*GameScene.offers, "hint")
    hint_top = 76

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session, ui.Controls())
        self.chosen = self._foregone()
        self._screen, self._auto = screen_of(self.view), auto_attack_of(app, self.side)

    @property
    def _aboard(self) -> tuple[Card, ...]:
        return self.view.scenario.entrant(self.side).aboard

    @property
    def _foe(self) -> Combatant:
        return next(self.view.scenario.entrant(side).combatant for side in SIDES if side != self.side)

    def _foregone(self) -> list[int]:
        """All the cards that can be played, if there is no choice among them."""
        fit = [place for place, card in enumerate(self._aboard) if not card.worn_out]
        return fit if len(fit) <= HAND else []

    def side_changed(self) -> None:
        self.chosen, self._auto = self._foregone(), auto_attack_of(self.app, self.side)
        self._screen = screen_of(self.visible_view())

    def suits(self, view: View) -> bool:
        return view.duel is None

    def above_the_sea(self) -> ui.Child:
        """Where the score will be."""
        return None

    def preview(self, command: Command) -> Preview:
        if not isinstance(command, ChooseHand):
            return Preview(plain_order(command))
        self.chosen = list(command.cards)
        cards = ", ".join(tr(self._aboard[place].name) for place in command.cards)
        return Preview(tr("Fight with {cards}.", cards=cards))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._screen.ships.clock += seconds
        if self.awaits_orders and self._auto.is_due(seconds):
            picks = list(CHOOSERS[AUTO_ATTACK](self._aboard, foes_cards(self.view), Dice.seeded(0)))
            if self.chosen == picks:
                self._fight()
            self.chosen = picks  # in sight for one more pause

    def draw(self, canvas: ui.Canvas) -> None:
        canvas.clear(OUTLINE)
        self._screen.draw(canvas, self.controls, canvas.page, self._panels, self.view, self.chosen)

    def _panels(self) -> ui.Node:
        aboard, foe = self._aboard, self._foe
        ours = [(card, self.card_control(aboard, place)) for place, card in enumerate(aboard)]
        known = self.view.hands.get(foe.side, ()) if foe.face_up else foe.shown
        foes = [(card, _foes_control(place, card)) for place, card in enumerate(known)]
        attended = (card.colour for card, control in ours + foes if self.controls.attends(control))
        begin = ui.Control("fight", self._fight, "proceed", why_not=self._why_not())
        fight = ui.Button(begin, tr("Fight"), 22, primary=True).size(116, 72)
        shelf = ui.Row(ring(next(attended, None)), self.cards_to_choose(aboard).grow(), fight)
        chosen, wanted = len(self.chosen), min(HAND, sum(not card.worn_out for card in aboard))
        asked = prompt_panel(tr("Choose your cards: {chosen} of {hand}", chosen=chosen, hand=wanted), GLEAM)
        laid_out = ui.Row(*(CardFace(card).wide(130).control(control) for card, control in foes))
        caption = ui.Chip(wording.known_cards(foe), BRIGHT)
        middle = ui.Column(caption, laid_out, asked.pad(top=4), x=ui.CENTRE) if foes else asked
        ships = self._screen.ships
        attacker, defender = self.view.scenario.attacker.combatant, self.view.scenario.defender.combatant
        first = defender if defender.ambushes else attacker
        leads = {first.side: [tr("{name} leads first", name=wording.captain(first))]}
        dossiers = [dossier(one.combatant, notes=leads.get(side, ())) for side, one in ships.sides.items()]
        return duel_panels(
            ships, shelf, middle, self.above_the_sea(), self.open_menu, self._auto.button(), dossiers
        )

    def _why_not(self) -> str:
        return wording.refused(theatre.check(self.view, ChooseHand(tuple(self.chosen))))

    def _fight(self) -> None:
        if self.awaits_orders:
            self.give(ChooseHand(tuple(sorted(self.chosen))))
            self.hurry()


def _foes_control(place: int, card: Card) -> ui.Control:
    return ui.Control(f"foe {place}", tip=wording.card_tip(card))
