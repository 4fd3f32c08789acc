"""Before a battle: the field itself, what must be done on it, and what the company has to say."""

from collections.abc import Sequence
from functools import partial

from game import ui
from game.render import sound
from game.render.vessels import bust, own_bust
from game.rules.campaign.script import FOE, PLAYER
from game.rules.campaign.sortie import enemy_fleet
from game.rules.duel.bout import Combatant
from game.rules.duel.cards import Card
from game.rules.ground import battle as ground
from game.scenes.campaign import terms, wording
from game.scenes.campaign.battle_page import SIDE_WIDTH, BattlePage
from game.scenes.campaign.battles import AUTO_RESOLVE, ask_to_auto_resolve
from game.scenes.campaign.consequence_rows import rows
from game.scenes.campaign.odds import odds_of
from game.scenes.duel import wording as duel_wording
from game.scenes.duel.tokens import Token
from game.scenes.ground.side_goals import offers
from game.ui.theme import ACCENT, BAD, BRIGHT
from game.words import tr, tr_later, tr_n

_FEW_ODDS = 5


class Briefing(BattlePage):
    screen, off_centre = "briefing", 140

    def enter(self) -> None:
        super().enter()
        sound.play("muster")

    def content(self) -> ui.Node:
        war = self.war
        assert war.page
        crossing = war.progress.crossing
        place = war.progress.script.seas[crossing.sea].name if crossing else war.progress.chapter.title
        chapter, title = ui.Caption(tr(place)), ui.Heading(tr(war.page.title), 34)
        sign = ui.Panel(chapter, title, gap=0, inset=(22, 9)).between(300, 890)
        tip = ui.Tip(tr("Auto-resolve"), (tr(AUTO_RESOLVE),))
        auto = ui.Button(ui.Control("auto", self._ask_to_delegate, tip=tip), tip.title, 15)
        return ui.Column(
            ui.Row(
                ui.Column(sign, self._odds(), gap=10, x=ui.LEFT),
                ui.Space(),
                self._objective().wide(SIDE_WIDTH),
                y=ui.TOP,
            ).grow(),
            self.foot(tr("To battle"), auto.grow(), self.menu_button(15, "cancel").size(112, 40)),
        ).pad(16, 15)

    def _odds(self) -> ui.Child:
        war = self.war
        assert war.fight
        odds = odds_of(war, war.fight)
        told = rows(war.progress.story, odds, 15 if len(odds) <= _FEW_ODDS else 12)
        return bool(odds) and ui.Panel(told, title=tr("In this battle")).wide(270)

    def _ask_to_delegate(self) -> None:
        ask_to_auto_resolve(self.app, tr("Go back"), partial(self.turn_page, self._delegate))

    def _delegate(self) -> None:
        """It is done at the first moment that the rules allow, which may be after the other side's moves."""
        self.session.private["delegating"] = True

    def _objective(self) -> ui.Node:
        war, fight = self.war, self.war.fight
        assert fight
        known = terms.terms_of(fight.breached, fight.vigour, fight.batteries) if war.field else []
        if war.progress.crossing:  # the first line of each tip is about a chart
            known = [term._replace(why=term.why[1:]) for term in known]
        site = war.progress.site(fight.battle) if fight.cause == "landing" else None
        plain_town = bool(site and site.town is not None and not fight.hardships)
        return ui.Panel(
            ui.Paragraph(wording.objective(war), 17, BRIGHT, lines=3 if war.bout else 2),
            *(
                offers(war.field.battle.catalogue, war.field.battle.scenario, war.field.side)
                if war.field
                else ()
            ),
            ui.Column(ui.Row(ui.Caption(tr("With you")), self._left_aboard()), self._ours()),
            ui.Column(ui.Caption(tr("Against you")), self._theirs()),
            *(terms.term_row(term) for term in known if term.favours or plain_town),
            *map(terms.hardship_row, fight.hardships),
            (stakes := wording.stakes(war)) and ui.Paragraph(stakes, 14, BAD),
            title=tr("Objective"),
            note=tr_n("{n} round at most", "{n} rounds at most", self.round_limit),
            gap=10,
            inset=(16, 12),
        )

    def _left_aboard(self) -> ui.Child:
        war, fight = self.war, self.war.fight
        if not (war.company and fight and fight.party and fight.inner(war.side) == PLAYER):
            return None
        left = [one for place, one in enumerate(war.company.party) if place not in fight.party]
        if not left:
            return None
        reasons = {False: tr_later("{name}: there is no room."), True: tr_later("{name}: benched.")}
        lines = tuple(tr(reasons[one.benched], name=tr(one.character.name)) for one in left)
        words = tr_n("{n} stays aboard", "{n} stay aboard", len(left))
        if len(left) == 1:
            words = tr("{name} stays aboard", name=tr(left[0].character.name))
        remark = ui.Text(words, 12, ACCENT).align(ui.RIGHT)
        return remark.grow().tip("aboard", ui.Tip(tr("Left aboard"), lines))

    def _ours(self) -> ui.Node:
        war = self.war
        if war.bout:
            return _duellist(war.bout.scenario.attacker.combatant, war.bout.scenario.attacker.aboard)
        if war.field:
            return _fighters(war.field, war.field.side)
        assert war.board
        craft = terms.craft_of(war.company.fleet if war.company else ())
        return terms.hulls(war.board.register, craft, war.board.side)

    def _theirs(self) -> ui.Node:
        if bout := self.war.bout:
            foe = bout.scenario.defender
            return _duellist(foe.combatant, foe.aboard or foe.combatant.shown)
        if view := self.war.field:
            return _fighters(view, ground.other(view.side))
        war = self.war
        if war.progress.crossing and war.company and war.fight:  # its map has shown them already
            fleet = enemy_fleet(war.progress, war.register, war.company, war.fight.battle)
            if fleet:
                return terms.hulls(war.register, terms.craft_of(fleet), FOE)
        return ui.Paragraph(tr("Their fleet stays unseen until both have deployed."))


def _duellist(one: Combatant, cards: Sequence[Card]) -> ui.Node:
    def known(place: int, card: Card) -> ui.Node:
        mark = ui.Row(Token(card.colour, 8), ui.Bold(str(card.level.total), 14), gap=1)
        return mark.tip(f"card {one.side} {place}", duel_wording.card_tip(card))

    face = ui.Image(bust(own_bust(one.name, one.portrait), one.livery), 62, 80, framed=True).pad(2, 2)
    hull = tr("Hull {left} of {whole}", left=one.durability, whole=one.full_durability)
    figures = tr("Power {power}, armour {armour}", power=one.power, armour=one.armour)
    words = ui.Column(
        ui.Bold(duel_wording.vessel(one), 16),
        ui.Note(hull),
        ui.Note(figures),
        ui.Row(*map(known, range(len(cards)), cards), gap=4).tall(21),
        gap=0,
    )
    return ui.Row(face, words.grow(), gap=10)


def _fighters(view: ground.View, side: int) -> ui.Node:
    people = [unit.character for unit in view.battle.fighters(side)]
    return terms.fighters(view.battle.catalogue, people, side)
