"""The war is over: its battles, those who fought them, and what was decided."""

from game import ui
from game.render.figures import likeness
from game.rules.campaign.script import PLAYER
from game.rules.campaign.war import Result, View
from game.rules.ground.unit import Character
from game.scenes.app import App
from game.scenes.campaign import wording
from game.scenes.campaign.decisions import decisions_panel
from game.scenes.parts.debrief_screen import DebriefScreen
from game.scenes.session import Session
from game.ui.theme import BAD, FAINT, GOOD
from game.words import tr, tr_n

_MOST_BATTLES = _MOST_HEROES = 18


class Chronicle(DebriefScreen):
    music = "title"

    def __init__(self, app: App, session: Session) -> None:
        self.war: View = session.match.view(session.side)
        super().__init__(app, session, self.war.progress.outcome, focus="title")
        self._heroes = ui.Pager("heroes", rows=1, columns=7)
        self._decisions = ui.Pager("decisions", rows=6)

    def enter(self) -> None:
        self.session.keep_up()
        if self.war.progress.story.conquest:
            super().enter()

    @property
    def is_contest(self) -> bool:
        return self.war.progress.story.conquest

    def name_of(self, side: int) -> str:
        return wording.faction(self.war, side)

    def verdict(self) -> str:
        """A story with several endings names the one that it came to."""
        ending = self.war.progress.script.endings.get(self.war.progress.ending)
        return tr(ending.title) if ending and self.won else super().verdict()

    def story(self) -> str:
        return tr_n(
            "{title}, after {n} round. {ending}",
            "{title}, after {n} rounds. {ending}",
            self.outcome.rounds,
            title=tr(self.war.progress.script.title),
            ending=wording.ending(self.war, self.outcome),
        )

    def onward(self) -> tuple[ui.Control, str]:
        return ui.Control("title", self.app.back_to_title, "cancel"), tr("Title screen")

    def results(self) -> ui.Node:
        results, company = self.war.progress.results, self.war.company
        won = tr("{won} won of {fought}", won=sum(one.won for one in results), fought=len(results))
        rows = ui.Grid(map(self._battle, results[-_MOST_BATTLES:]), columns=1, rows=13, gap=0)
        battles = ui.Panel(rows.grow(), title=tr("Battles"), note=won, inset=(18, 10))
        heroes = [_hero(member.character, fallen=False) for member in company.party] if company else []
        heroes += [_hero(hero, fallen=True) for hero in company.fallen] if company else []
        return ui.Row(battles.wide(480), self._beside_battles(heroes).grow(), gap=12)

    def _beside_battles(self, heroes: list[ui.Node]) -> ui.Node:
        decisions = [(one.question, one.answer) for one in self.war.progress.decisions]
        if not decisions:
            faces = ui.Grid(heroes[:_MOST_HEROES], columns=6, rows=3)
            return ui.Panel(faces.grow(), title=tr("The company"))
        row = self._heroes.grid(heroes, lambda hero: hero)
        company = ui.Panel(row, title=tr("The company"), note=self._heroes.buttons(12))
        return ui.Column(company, decisions_panel(self._decisions, decisions).grow(), gap=12)

    def _battle(self, result: Result) -> ui.Node:
        title = ui.Text(tr(self.war.progress.plan(result.battle).title), 16)
        rounds = ui.Note(tr_n("{n} round", "{n} rounds", result.rounds), 13)
        word = ui.Bold(tr("Won"), 15, GOOD) if result.won else ui.Bold(tr("Lost"), 15, BAD)
        return ui.Row(title.grow(), rounds, word.align(ui.RIGHT).wide(78))


def _hero(hero: Character, *, fallen: bool) -> ui.Node:
    face = ui.Image(likeness(hero, PLAYER), 75, 88, framed=True, faded=fallen).pad(y=4)
    fate = ui.Text(tr("Fallen"), 12, BAD) if fallen else ui.Note(tr("Level {level}", level=hero.level), 12)
    return ui.Column(face, ui.Bold(tr(hero.name), 14, FAINT if fallen else None), fate, gap=0, x=ui.CENTRE)
