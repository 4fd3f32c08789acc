"""Between duels: the road ahead, the reward to choose, and the ship as it would then be."""

from functools import partial

from game import ui
from game.render import sound
from game.render.vessels import vessel_picture
from game.rules.duel.cards import Card
from game.rules.gauntlet.commands import Command, Reward, SailOn, TakeCard, TakeSkill
from game.rules.gauntlet.events import Event
from game.rules.gauntlet.rewards import check_reward, rewarded
from game.rules.gauntlet.run import HOLD, PLAYER, View
from game.rules.gauntlet.ship import fitted
from game.scenes.app import App
from game.scenes.backdrop import backdrop
from game.scenes.duel.card_face import CardFace
from game.scenes.duel.wording import card_tip
from game.scenes.game_scene import GameScene
from game.scenes.gauntlet import panels
from game.scenes.gauntlet.offers import offers_panel
from game.scenes.hint import Preview
from game.scenes.session import Session
from game.ui.theme import BAD, BRIGHT, GLEAM, GOOD
from game.words import tr


class Road(GameScene[View, Command, Event]):
    offers = (*GameScene.offers, "hint")
    hint_top = 126

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session, ui.Controls())
        self.chosen: Reward | None = None
        self.looked_at = self.view.run.beaten

    @property
    def announces(self) -> bool:
        return True

    def suits(self, view: View) -> bool:
        return view.run.phase != "duel"

    def preview(self, command: Command) -> Preview:
        if not isinstance(command, Reward):
            return Preview(tr("Sail on."))
        self.chosen = command
        if isinstance(command, TakeCard):
            return Preview(tr("Take {reward}.", reward=tr(self.view.catalogue.cards[command.kind].name)))
        if isinstance(command, TakeSkill):
            return Preview(tr("Take {reward}.", reward=tr(self.view.gauntlet.skills[command.skill].name)))
        return Preview(tr("Take the repair."))

    def draw(self, canvas: ui.Canvas) -> None:
        backdrop(canvas, dim=True)
        self.show_cached(canvas, "road", self._content, (self.chosen, self.looked_at), room=canvas.page)

    def _content(self) -> ui.Node:
        view, rewarding = self.view, self.view.run.phase == "reward"
        middle = (
            offers_panel(view, self.chosen, partial(setattr, self, "chosen")) if rewarding else self._news()
        )
        return panels.page(
            panels.road_panel(view, self.looked_at, partial(setattr, self, "looked_at")),
            ui.Row(middle.grow(), panels.foe_panel(view, self.looked_at), gap=6).grow(),
            self._shelf(),
        )

    def _news(self) -> ui.Node:
        view = self.view
        foe = view.run.ahead.entrant.combatant
        if view.duel and view.duel.standing(PLAYER) <= 0:
            title, tone = tr("Driven back"), BAD
            words = tr("{foe} still bars the way, with no repairs. Fight again.", foe=tr(foe.name))
        else:
            title, tone = tr("The way is barred"), GLEAM
            words = tr("Beat {foe}, and choose a card, a repair or a skill.", foe=tr(foe.name))
        rule = tr(
            "Damage and worn cards stay with you. The gauntlet ends if you sink, or have no chance left."
        )
        lines = ui.Column(
            ui.Heading(title, 34, tone),
            ui.Paragraph(words, 17, BRIGHT),
            ui.Paragraph(rule, 15),
            ui.Paragraph(tr("Pick any foe on the road to see what is known of it."), 15),
            gap=10,
        )
        picture = ui.Image(vessel_picture(foe.picture, foe.livery, facing_left=True).image)
        return ui.Panel(ui.Row(lines.align(y=ui.CENTRE).pad(14).grow(), picture.wide(380)).grow())

    def _shelf(self) -> ui.Node:
        view, chosen = self.view, self.chosen
        settled = chosen and not check_reward(view.run, chosen)
        ship = rewarded(view, chosen) if chosen and settled else view.run.ship
        before = fitted(view, view.run.ship).aboard
        cards = (self._card(at, card, before) for at, card in enumerate(fitted(view, ship).aboard))
        overboard = self._why_not() if chosen else ""
        if isinstance(chosen, TakeCard) and chosen.replacing is not None:
            overboard = tr("{card} goes overboard.", card=tr(before[chosen.replacing].name))
        sail = ui.Control("sail on", self._sail_on, "proceed", why_not=self._why_not())
        beside = (
            bool(overboard) and ui.Paragraph(overboard, 14, GLEAM),
            self.menu_button(key="cancel").tall(32),
            ui.Button(sail, tr("Sail on"), 22, primary=True).tall(72),
        )
        return panels.shelf(panels.ship_panel(view, ship), *cards, beside=beside)

    def _card(self, at: int, card: Card, before: tuple[Card, ...]) -> ui.Node:
        chosen, press, label = self.chosen, None, None
        if isinstance(chosen, TakeCard) and len(before) >= HOLD:
            press = partial(setattr, self, "chosen", TakeCard(chosen.kind, at))
            label = ui.Chip(tr("Replace?"), GLEAM) if chosen.replacing is None else None
        if card.kind not in (one.kind for one in before):
            label = ui.Chip(tr("New"), GOOD)
        elif card != before[at]:
            label = ui.Chip(tr("Raised") if card.level != before[at].level else tr("Mended"), GOOD)
        face = ui.Stack(CardFace(card), label and label.align(ui.CENTRE, ui.TOP).pad(top=72))
        return face.control(ui.Control(f"card {at + 1}", press, tip=card_tip(card)))

    def _why_not(self) -> str:
        if self.view.run.phase != "reward":
            return ""
        if not self.chosen:
            return tr("Choose a reward first.")
        full = check_reward(self.view.run, self.chosen)
        return tr("The hold is full. Pick the card to throw overboard.") if full else ""

    def _sail_on(self) -> None:
        if not self.awaits_orders:
            return
        if self.chosen:
            self.give(self.chosen)
        self.chosen = None
        self.give(SailOn())
        sound.play("sail")
        self.hurry()
