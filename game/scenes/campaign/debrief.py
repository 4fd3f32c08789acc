"""After a battle: who came back, what was won or lost by it, and how the dice fell."""

from functools import partial
from itertools import takewhile

from msgspec.structs import replace

from game import ui
from game.render import sound
from game.render.palette import SIDE_TONES
from game.rules.campaign.company import Vessel
from game.rules.campaign.events import BattleEnded
from game.rules.campaign.landing import experience_kept
from game.rules.fleet import tally as fleet
from game.rules.ground import growth
from game.rules.ground import tally as ground
from game.rules.ground.battle import Battle, other
from game.rules.ground.unit import Unit
from game.scenes.app import App
from game.scenes.campaign import terms, wording
from game.scenes.campaign.battle_page import SIDE_WIDTH, BattlePage
from game.scenes.campaign.match_adapter import CHART, FIELD, ORBIT
from game.scenes.campaign.screens import screen_of
from game.scenes.campaign.takings import takings_panel
from game.scenes.duel import report
from game.scenes.fleet import debrief as fleet_debrief
from game.scenes.fleet import sheet
from game.scenes.fleet import wording as fleet_wording
from game.scenes.ground import result_panels
from game.scenes.parts.debrief_screen import headline, story_line
from game.scenes.parts.luck import luck_panel
from game.scenes.session import Session
from game.ui.theme import BRASS_TONES, FAINT, GLEAM, OUTLINE, QUIET
from game.words import tr

_MOST_VESSELS = 24


class Debrief(BattlePage):
    screen = "debrief"
    dimming = 150

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        war, match = self.war, self.match
        assert war.page and war.page.result and war.fight
        self.result, ours = war.page.result, war.fight.inner(war.side)
        self._sides = (ours, other(ours))
        events = match.events(self.side, FIELD.start(match, self.side))
        steps = (step.events.get(self.side, []) for step in reversed(match.steps))
        self._last = next((seen for seen in steps if BattleEnded(self.result) in seen), [])
        """The events of the step that ended it."""
        if war.field:
            rolls = ground.tally(war.field.battle, FIELD.unwrap(events))
            self.luck = {side: result_panels.luck_of(one) for side, one in rolls.items()}
        elif war.board:
            shots = fleet.tally(ORBIT.unwrap(events))
            self.luck = {side: fleet_debrief.luck_of(one) for side, one in shots.items()}

    def enter(self) -> None:
        super().enter()
        sound.play("victory" if self.result.won else "defeat")

    def go_on(self) -> None:
        self.turn_page(self._carry_back)

    def _carry_back(self) -> None:
        """What the battle did to the chart is played out there."""
        if screen_of(self.war) == "chart" and not self.hotseat:
            self.session.private["aftermath"] = CHART.unwrap(self._last)

    def content(self) -> ui.Node:
        war, result = self.war, self.result
        assert war.page
        story = story_line(war.page.title, result.rounds, wording.battle_ending(war))
        heading = headline(tr("Victory") if result.won else tr("Defeat"), story, won=result.won)
        panels = ui.Drawing(
            lambda canvas, room: self.show_cached(canvas, "results", self._results, room=room)
        )
        return ui.Column(heading, panels.tall(396), ui.Space(), self.foot(tr("Continue")), gap=10).pad(16, 12)

    def _results(self) -> ui.Node:
        war = self.war
        ended = BattleEnded(self.result)
        events = list(takewhile(lambda one: one != ended, self._last))
        takings = takings_panel(war, self.result, events, self._sides[0]).wide(SIDE_WIDTH)
        if war.bout and war.bout.duel:
            rounds = ui.Panel(
                *report.rounds(war.bout.duel, self._sides[0]), title=tr("Battle report"), inset=(18, 10)
            )
            return ui.Row(rounds.grow(), takings, gap=12)
        names = dict(zip(self._sides, (tr("You"), tr("The enemy")), strict=True))
        luck = luck_panel(self.luck, names, sealed=not war.field and war.register.sealed)
        return ui.Row(
            (self._party(war.field.battle) if war.field else self._fleet()).grow(),
            ui.Column(self._losses().grow(), luck, gap=12).wide(374),
            takings,
            gap=12,
        )

    def _party(self, battle: Battle) -> ui.Node:
        in_party = any(unit.in_party for unit in battle.units if unit.side == self._sides[0])
        rows = result_panels.party_rows(battle, self._sides[0], partial(self._hero, battle))
        return ui.Panel(rows.grow(), title=tr("The party") if in_party else tr("Your best"), inset=(16, 6))

    def _hero(self, battle: Battle, unit: Unit) -> ui.Node:
        hero, carried_off = unit.character, unit.character.name in self.result.carried_off
        who = result_panels.fighter(unit, carried_off=carried_off)
        if (unit.fate == "dead" and not carried_off) or not unit.in_party:
            return who
        gained = experience_kept(battle, unit)
        have, needed = hero.experience + gained, growth.next_level_costs(battle.catalogue, hero)
        earned = have >= needed and growth.perks_on_offer(battle.catalogue, replace(hero, experience=have))
        level = tr("Level earned!") if earned else tr("Level {level}", level=hero.level)
        words, colour = result_panels.experience_run(gained)
        points = ui.Bold(words, 14, colour)
        meter = ui.meter(points, have / needed, BRASS_TONES, ui.Bold(level, 14, GLEAM if earned else QUIET))
        so_far = tr("{have} of {needed} for the next level.", have=have, needed=needed)
        costly = self.war.progress.script.prices.training
        where = tr("Levels are taken in port.") if costly else tr("Levels are taken under Company.")
        tip = ui.Tip(tr("Experience"), (so_far, where))
        return ui.Row(who.grow(), meter.wide(190).align(y=ui.CENTRE).tip(f"experience {unit.id}", tip))

    def _fleet(self) -> ui.Node:
        vessels = self.war.company.fleet[:_MOST_VESSELS] if self.war.company else ()
        columns, rows = (3, 8) if len(vessels) > 12 else (2, 6)
        listed = ui.Grid(map(self._vessel, vessels), columns, rows, gap=4)
        nothing = ui.Text(tr("Nothing came back."), 16, FAINT).align(ui.CENTRE)
        return ui.Panel(
            (listed if vessels else nothing).grow(), title=tr("The fleet"), note=tr("as it comes back")
        )

    def _vessel(self, vessel: Vessel) -> ui.Node:
        listing, side = self.war.register.models[vessel.model], self._sides[0]
        name = ui.Bold(fleet_wording.called(listing, vessel.craft))
        words = ui.Column(name, ui.Bar(vessel.hull / 100, SIDE_TONES[side], 5), gap=4).align(y=ui.CENTRE)
        picture = sheet.portrait(listing, side, vessel.craft)
        return ui.Stack(ui.Fill(OUTLINE), ui.Row(picture.grow(2), words.grow(3), gap=8).pad(4, 3, right=4))

    def _losses(self) -> ui.Node:
        yours, theirs = map(self._lost, self._sides)
        captioned = ui.Caption(tr("Yours")), yours, ui.Caption(tr("Theirs")), theirs
        return ui.Panel(*captioned, title=tr("Losses"), gap=4, inset=(16, 10))

    def _lost(self, side: int) -> ui.Node:
        war = self.war
        if war.field:
            battle = war.field.battle
            dead = [unit.character for unit in battle.units if unit.side == side and unit.fate == "dead"]
            return terms.fighters(battle.catalogue, dead, side)
        assert war.board
        lost = self.result.craft_lost if side == self._sides[0] else war.board.battle.losses.get(side, {})
        return terms.hulls(war.register, lost, side)
