"""The company's ship, with its captain, cards, relics and advantages."""

from game import ui
from game.render import sound
from game.render.palette import SIDE_TONES
from game.render.vessels import vessel_picture
from game.rules.campaign.company import HOLD, Company
from game.rules.campaign.duelling import own_entrant
from game.rules.campaign.script import PLAYER
from game.rules.campaign.war import View
from game.rules.duel.bout import Combatant
from game.scenes.app import App
from game.scenes.campaign.consequence_rows import TONES, picture_of, relic_picture
from game.scenes.campaign.consequences import of_effects, of_relic
from game.scenes.dialog import Popup
from game.scenes.duel.card_face import CardFace
from game.scenes.duel.dossier import conduct
from game.scenes.duel.wording import card_tip, figure_tip
from game.scenes.voyage.panels import relic_tip
from game.ui.theme import FAINT, GLEAM
from game.words import tr


class ShipPage(Popup):
    def __init__(self, app: App, war: View, company: Company) -> None:
        super().__init__(app, ui.Controls(focus="close"))
        self._war, self._company = war, company
        self._relics, self._advantages = ui.Pager("relics", rows=3, columns=2), ui.Pager("advantages", rows=6)

    def enter(self) -> None:
        sound.play("page")

    def content(self) -> ui.Node:
        own, company = own_entrant(self._war.progress, self._company), self._company
        cards = [CardFace(card).tip(f"card {at}", card_tip(card)) for at, card in enumerate(own.aboard)]
        room = (_empty(tr("Room for a card")) for _ in range(HOLD - len(cards)))
        hold = ui.Row(*(card.wide(135) for card in (*cards, *room)), gap=7).tall(196)
        relics = self._relics.grid(company.relics, self._relic, gap=4)
        advantages = self._advantages.grid(range(len(company.advantages)), self._advantage, gap=2)
        lists = ui.Row(
            _listed(tr("Relics"), self._relics, relics if company.relics else _empty(tr("None yet"))).grow(),
            _listed(
                tr("Advantages"),
                self._advantages,
                advantages if company.advantages else _empty(tr("None yet")),
            ).wide(380),
            gap=16,
        )
        top = ui.Row(_ship(own.combatant).grow(), hold, gap=16).tall(236)
        title, captain = tr(own.combatant.ship) or tr("Your ship"), tr(own.combatant.name)
        return self.panel(title, top, lists.grow(), self.footer(), note=captain).size(1200, 650)

    def _relic(self, name: str) -> ui.Node:
        war = self._war
        title, does = tr(war.progress.script.relics[name].name), " ".join(of_relic(war, name))
        words = ui.Column(ui.Bold(title, 15, GLEAM), ui.Paragraph(does, 13).grow(), gap=0)
        row = ui.Row(ui.Image(relic_picture(war.progress.story, name), 52), words.grow(), gap=8)
        return ui.Plate(row.grow()).tip(f"relic {name}", relic_tip(war, name))

    def _advantage(self, place: int) -> ui.Node:
        one = self._company.advantages[place]
        (told,) = of_effects(self._war, [one])
        words = ui.Column(
            ui.Bold(told.words, 14, TONES[told.tone]), one.name and ui.Note(tr(one.name), 12), gap=-2
        )
        picture = picture_of(self._war.progress.story, told)
        return ui.Row(ui.Image(picture, 28) if picture else None, words.grow(), gap=8, y=ui.CENTRE)


def _ship(own: Combatant) -> ui.Node:
    figures = (
        ui.figure(tip.title, str(value)).tip(word, tip)
        for word, value in (("power", own.power), ("armour", own.armour))
        for tip in (figure_tip(word),)
    )
    hull = ui.meter(
        tr("Hull"),
        own.durability / own.full_durability,
        SIDE_TONES[PLAYER],
        f"{own.durability}/{own.full_durability}",
    )
    picture = ui.Image(vessel_picture(own.picture, PLAYER).image)
    return ui.Column(
        ui.Row(picture.grow(), ui.Column(*figures).wide(70).align(y=ui.CENTRE)).grow(), hull, *conduct(own)
    )


def _listed(caption: str, pager: ui.Pager, body: ui.Node) -> ui.Node:
    heading = ui.Row(ui.Caption(caption).align(y=ui.CENTRE), ui.Space(), pager.buttons()).tall(26)
    return ui.Column(heading, body.grow(), gap=4)


def _empty(words: str) -> ui.Node:
    return ui.Plate(ui.Text(words, 13, FAINT).align(ui.CENTRE, ui.CENTRE).grow())
