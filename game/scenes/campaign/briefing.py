"""Before a battle: the field itself, what must be done on it, and what the company has to say."""

from collections import Counter
from functools import partial

from game import ui
from game.render import sound
from game.rules.ground import battle as ground
from game.scenes.campaign import terms, wording
from game.scenes.campaign.battle_page import SIDE_WIDTH, BattlePage
from game.scenes.campaign.battles import AUTO_RESOLVE, ask_to_auto_resolve
from game.scenes.ground.side_goals import offers
from game.ui.theme import BRIGHT
from game.words import tr, tr_n


class Briefing(BattlePage):
    screen, off_centre = "briefing", 140

    def enter(self) -> None:
        super().enter()
        sound.play("muster")

    def content(self) -> ui.Node:
        war = self.war
        assert war.page
        chapter, title = ui.Caption(tr(war.progress.chapter.title)), ui.Heading(tr(war.page.title), 34)
        sign = ui.Panel(chapter, title, gap=0, inset=(22, 9)).between(300, 890)
        tip = ui.Tip(tr("Auto-resolve"), (tr(AUTO_RESOLVE),))
        auto = ui.Button(ui.Control("auto", self._ask_to_delegate, tip=tip), tip.title, 15)
        return ui.Column(
            ui.Row(sign, ui.Space(), self._objective().wide(SIDE_WIDTH), y=ui.TOP).grow(),
            self.foot(tr("To battle"), auto.grow(), self.menu_button(15, "cancel").size(112, 40)),
        ).pad(16, 15)

    def _ask_to_delegate(self) -> None:
        ask_to_auto_resolve(self.app, tr("Go back"), partial(self.turn_page, self._delegate))

    def _delegate(self) -> None:
        """It is done at the first moment that the rules allow, which may be after the other side's moves."""
        self.session.private["delegating"] = True

    def _objective(self) -> ui.Node:
        war, fight = self.war, self.war.fight
        assert fight
        known = terms.terms_of(fight.breached, fight.vigour, fight.batteries) if war.field else []
        return ui.Panel(
            ui.Paragraph(wording.objective(war), 17, BRIGHT, lines=2),
            *(
                offers(war.field.battle.catalogue, war.field.battle.scenario, war.field.side)
                if war.field
                else ()
            ),
            ui.Column(ui.Caption(tr("With you")), self._ours()),
            ui.Column(ui.Caption(tr("Against you")), self._theirs()),
            *(terms.term_row(term) for term in known if term.favours or fight.cause == "landing"),
            title=tr("Objective"),
            note=tr_n("{n} round at most", "{n} rounds at most", self.battle.scenario.round_limit),
            gap=10,
            inset=(16, 12),
        )

    def _ours(self) -> ui.Node:
        war = self.war
        if war.field:
            return _fighters(war.field, war.field.side)
        assert war.board
        craft: Counter[str] = Counter()
        for vessel in war.company.fleet if war.company else ():
            craft[vessel.model] += vessel.craft
        return terms.hulls(war.board.register, craft, war.board.side)

    def _theirs(self) -> ui.Node:
        if view := self.war.field:
            return _fighters(view, ground.other(view.side))
        return ui.Paragraph(tr("Their fleet stays unseen until both have deployed."))


def _fighters(view: ground.View, side: int) -> ui.Node:
    people = [unit.character for unit in view.battle.fighters(side)]
    return terms.fighters(view.battle.catalogue, people, side)
