"""After the battle: the result, and what the survivors have gained."""

from collections.abc import Callable
from functools import partial

from game import ui
from game.match.ground import GroundMatch
from game.render import sound
from game.rules.ground import growth
from game.rules.ground.battle import other
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.muster import Party
from game.rules.ground.scenario import SIDES
from game.rules.ground.tally import tally
from game.rules.ground.unit import Character, Unit
from game.scenes.app import App
from game.scenes.ground import wording
from game.scenes.ground.build_ladders import BuildLadders, build_with
from game.scenes.ground.party_panel import side_tabs
from game.scenes.ground.result_panels import experience_run, fighter, losses_panel, luck_of, party_rows
from game.scenes.ground.setup import Setup
from game.scenes.ground.side_goals import results_panel
from game.scenes.parts.debrief_screen import DebriefScreen, story_line
from game.scenes.parts.luck import luck_panel
from game.scenes.session import Session
from game.ui.theme import BRASS_TONES, BRIGHT, GLEAM, GOOD, side_name
from game.words import tr

_MOST_OFFERS = 4


class LevelChoice(BuildLadders):
    def __init__(
        self, app: App, catalogue: Catalogue, hero: Callable[[], Character], take: Callable[[str], None]
    ) -> None:
        super().__init__(app, catalogue)
        self._hero, self._take = hero, take

    @property
    def hero(self) -> Character:
        return self._hero()

    def take(self, perk: str) -> None:
        self._take(perk)
        if not growth.perks_on_offer(self.catalogue, self.hero):
            self.app.pop()

    def why_not(self, perk: str) -> str:
        return ""


class Debrief(DebriefScreen):
    def __init__(self, app: App, session: Session) -> None:
        match: GroundMatch = session.match
        self._battle = battle = match.view(session.side).battle
        super().__init__(app, session, battle.outcome)
        self._tallies = tally(battle, match.events(session.side))
        self.survivors = {side: growth.survivors(battle, side) for side in SIDES}

    def story(self) -> str:
        battle = self._battle
        people = self.session.match.people
        ending = wording.ending(battle, self.outcome, self.session.side if len(people) == 1 else None)
        return story_line(battle.scenario.title, self.outcome.rounds, ending)

    def onward(self) -> tuple[ui.Control, str]:
        owed = [tr(character.name) for side in self.people for character in self._owed(side)]
        why_not = tr("Choose what {name} gains first.", name=owed[0]) if owed else ""
        tip = ui.Tip("", (tr("The survivors keep their levels for the next battle."),))
        label = tr("Next battle") if self.won else tr("Regroup")
        return ui.Control("onward", self._go_on, "proceed", tip, why_not), label

    def results(self) -> ui.Node:
        tabs = side_tabs(self.people, self.side, partial(setattr, self, "side"))
        members = party_rows(self._battle, self.side, self._member)
        party = ui.Panel(members.grow(), title=tr("The party"), note=tabs, inset=(18, 8))
        names = {side: side_name(side) for side in (self.people[0], other(self.people[0]))}
        if len(self.people) == 1:
            names[self.people[0]] = tr("You")
        names |= self.session.match.names
        luck = luck_panel({side: luck_of(rolls) for side, rolls in self._tallies.items()}, names)
        both_sides = ui.Column(losses_panel(self._battle, self._tallies, names).grow(), luck, gap=12)
        ours = ui.Column(party.grow(), results_panel(self._battle, self.side), gap=12)
        return ui.Row(ours.grow(), both_sides.wide(408), gap=12)

    def _member(self, unit: Unit) -> ui.Node:
        if not (character := self.survivors[unit.side].get(unit.id)):
            return fighter(unit)
        experience, gains = self._experience(unit, character), self._gains(unit, character)
        return ui.Row(fighter(unit).wide(220), experience.wide(124), gains.grow(), gap=8)

    def _experience(self, unit: Unit, character: Character) -> ui.Node:
        level, earned = tr("Level {level}", level=character.level), growth.earned(self._battle, unit)
        standing = (tr("Level up!"), GLEAM) if self._perks(character) else (level, BRIGHT)
        line = ui.Line([standing, "  ", experience_run(earned)])
        have, needed = character.experience, growth.next_level_costs(self._battle.catalogue, character)
        meaning = tr("{have} of the {needed} that the next level takes.", have=have, needed=needed)
        meter = ui.Column(line, ui.Bar(have / needed, BRASS_TONES), gap=8).pad(y=4).align(y=ui.CENTRE)
        return meter.tip(f"experience {unit.id}", ui.Tip(tr("Experience"), (meaning,)))

    def _gains(self, unit: Unit, character: Character) -> ui.Node:
        catalogue = self._battle.catalogue

        def offer(name: str) -> ui.Node:
            perk, build = catalogue.perks[name], build_with(catalogue, character, name)
            tip = wording.perk_tip(catalogue, perk, name)
            control = ui.Control(f"{name} {unit.id}", partial(self._level_up, unit, name), tip=tip, once=True)
            about = tr(catalogue.builds[build].name) if build else wording.gain(perk)
            words = ui.Bold(tip.title, 13).align(ui.CENTRE), ui.Note(about, 11).align(ui.CENTRE)
            return ui.Tile(control, *words, inset=(3, 0))

        if offered := self._perks(character):
            tip = ui.Tip("", (tr("See every perk of this hero's builds."),))
            view = ui.Choice(ui.Control(f"builds {unit.id}", partial(self._show_builds, unit), tip=tip), "…")
            offers = ui.Row(*map(offer, offered[:_MOST_OFFERS]), gap=3, even=True)
            return ui.Row(offers.grow(), view.wide(26), gap=3).tall(38).align(y=ui.CENTRE)
        gained = character.perks[len(unit.character.perks) :]
        gains = ", ".join(tr(catalogue.perks[name].name) for name in gained)
        return ui.Text(gains and tr("Gained {gains}", gains=gains), 14, GOOD)

    def _show_builds(self, unit: Unit) -> None:
        party, take = self.survivors[unit.side], partial(self._level_up, unit)
        self.app.push(LevelChoice(self.app, self._battle.catalogue, lambda: party[unit.id], take))

    def _perks(self, character: Character) -> tuple[str, ...]:
        return growth.perks_on_offer(self._battle.catalogue, character)

    def _owed(self, side: int) -> list[Character]:
        return [character for character in self.survivors[side].values() if self._perks(character)]

    def _level_up(self, unit: Unit, perk: str) -> None:
        party = self.survivors[unit.side]
        sound.play("level_up")
        party[unit.id] = growth.level_up(self._battle.catalogue, party[unit.id], perk)
        self.side = next((side for side in (self.side, *self.people) if self._owed(side)), self.side)
        if not self._owed(self.side):  # or the focus would fall to the first button, which leaves
            self.controls = ui.Controls(focus="onward")

    def _go_on(self) -> None:
        company: dict[int, Party] = {side: list(self.survivors[side].values()) for side in self.people}
        self.app.load(lambda: self.app.switch(Setup(self.app, self.session.match, company, onward=self.won)))
