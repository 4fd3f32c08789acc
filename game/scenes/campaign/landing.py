"""The forecast of a landing: who goes, against whom, and what the guns have done for them."""

from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter
from typing import Any

from game import ui
from game.ai.campaign.rehearsal import TRIALS, rehearse
from game.match.campaign import SPEC
from game.rules.campaign import cues
from game.rules.campaign.commands import Bench, Land
from game.rules.campaign.forces import added_levels, defenders, fire_support, vigour_of
from game.rules.campaign.script import FOE, PLAYER
from game.rules.campaign.sites import flagship, is_in_sight, most_ashore, open_sites, prospect
from game.rules.campaign.story import Site
from game.rules.campaign.war import Result, View
from game.rules.ground.muster import points
from game.rules.sea.chart import steps
from game.scenes.campaign import terms
from game.scenes.campaign.campaign_scene import CampaignScene
from game.scenes.campaign.consequence import phrase
from game.scenes.campaign.consequences import in_general
from game.scenes.campaign.party import injury_note, member_card, member_grid
from game.scenes.campaign.wording import price_of_retry
from game.scenes.dialog import Popup
from game.scenes.ground import wording as ground
from game.scenes.parts.cycle import next_after
from game.ui.theme import ACCENT, BAD, BRIGHT, GOOD
from game.words import signed, tr, tr_n

_REHEARSING_SECONDS = 0.025
"""Of each frame, if there is no worker."""
_HARDSHIP_HEIGHT = 45


def nearest_first(war: View) -> list[Site]:
    ship = flagship(war)
    return sorted(open_sites(war), key=lambda site: steps(ship.cell, site.cell) if ship else 0)


def side_mission(war: View, site: Site) -> str:
    """What an optional site offers, or "" for any other."""
    plan = war.progress.plan(site.battle)
    if not plan.optional:
        return ""
    prizes = phrase(in_general(war, plan.reward))
    offer = tr("If you win: {prizes}.", prizes=prizes) if prizes else ""
    return " ".join(
        filter(None, (tr("A side mission: losing it is no setback."), offer, price_of_retry(plan)))
    )


def _stated_objective(war: View, site: Site) -> str:
    """The one that the story is certain to set as the battle starts."""
    stated = [
        effect.text
        for trigger in war.progress.plan(site.battle).triggers
        if isinstance(trigger, cues.Start) and not trigger.conditions
        if trigger.applies_on(war.progress.difficulty)
        for effect in trigger.then
        if isinstance(effect, cues.NewObjective)
    ]
    return tr(stated[-1]) if stated else ""


class Landing(Popup):
    def __init__(
        self, host: CampaignScene[Any, Any, Any], site: Site, land: Callable[[Land], object]
    ) -> None:
        super().__init__(host.app, ui.Controls(focus="land"))
        self._host, self.site, self._land = host, site, land
        self._rehearsed: object = None
        self._rehearsing = True
        self._trials: Iterator[Result | None] = iter(())
        self.results: list[Result] = []
        """Of the trial battles so far."""

    @property
    def busy(self) -> bool:
        return self._rehearsing

    def update(self, seconds: float) -> None:
        war, deadline = self._host.war, perf_counter() + _REHEARSING_SECONDS
        if self._rehearsed != (self.site, war):
            self._rehearsed, self.results, self._rehearsing = (self.site, war), [], True
            self._trials = self._rehearse(war, self.site) if prospect(war, self.site).party else iter(())
        for result in self._trials:
            if result:
                self.results.append(result)
                self.app.changes += 1
            if self.app.worker.waiting or perf_counter() > deadline:
                break
        else:
            self._rehearsing = False

    def _rehearse(self, war: View, site: Site) -> Iterator[Result | None]:
        if not (yield from self.app.worker.results(partial(rehearse, war, site), SPEC.constants)):
            yield from rehearse(war, site, first=len(self.results))

    def content(self) -> ui.Node:
        ship, site = flagship(self._host.war), self.site
        away = steps(ship.cell, site.cell) if ship else 0
        note = tr_n("{n} step from the flagship", "{n} steps from the flagship", away) if ship else ""
        body = ui.Row(self._prospect().wide(310), ui.Divider(), self._party().grow(), gap=16)
        title = tr("Landing at {site}", site=tr(site.name))
        height = 500 + _HARDSHIP_HEIGHT * len(self._host.war.progress.plan(site.battle).hardships)
        aside = side_mission(self._host.war, site)
        offer = bool(aside) and ui.Paragraph(aside, 14, ACCENT, lines=2)
        return self.panel(title, offer, body.grow(), self._buttons(), note=note).size(
            900, height + 30 * bool(aside)
        )

    def _prospect(self) -> ui.Node:
        war, site = self._host.war, self.site
        assert war.company
        found, progress = prospect(war, site), war.progress
        scenario = progress.ground(site.battle, found.field).scenario
        levels = added_levels(progress, site.battle, found)
        more = tr("Levels {change}", change=signed(levels)) if levels else ""
        seen = war.chart is not None and is_in_sight(war.chart, site)
        foes = defenders(progress, site.battle, found)
        guns = fire_support(progress, war.company, site.battle, found)
        manned = bool(war.chart and (site.town is not None or war.chart.world.troops_at(site.cell)))
        # Where there is nothing to shell, only the last of these, the fire support, can be had.
        known = terms.terms_of(found.breached, vigour_of(war.company, found), guns, seen=seen)
        aim = _stated_objective(war, site) or ground.objective(scenario, PLAYER)
        shelling = (
            tr("More shelling would wound the garrison. Keep your ships in range.")
            if found.breached == 100
            else tr("Shell the site before you land, and keep your ships in range of it.")
        )
        return ui.Column(
            ui.Row(
                ui.Caption(tr("Objective")),
                ui.Space(),
                ui.Text(tr(scenario.title) * bool(found.field), 13, ACCENT),
            ),
            ui.Paragraph(aim, 17, BRIGHT, lines=2).pad(bottom=4),
            ui.Row(ui.Caption(tr("Against you")), ui.Space(), ui.Text(more, 13, ACCENT)),
            terms.fighters(progress.story.ground_data, foes, FOE).pad(bottom=8),
            *(terms.term_row(one) for one in known if manned or one.favours or one is known[-1]),
            *map(terms.hardship_row, found.hardships),
            manned and not found.hardships and ui.Paragraph(shelling),
        )

    def _party(self) -> ui.Node:
        war, tiles = self._host.war, []
        party, data = war.company.party if war.company else (), war.progress.story.ground_data
        found = prospect(war, self.site)
        going, scenario = found.party, war.progress.ground(self.site.battle, found.field).scenario
        how = tr(
            "Up to {most} go, as the points allow. Choose a hero to bench them, or to call them back.",
            most=most_ashore(war.progress),
        )
        for place, member in enumerate(party):
            cost = tr_n("{n} point", "{n} points", points(data, [member.character]))
            lines = tuple(filter(None, (cost, injury_note(member), how)))
            tip = ui.Tip(tr(member.character.name), lines, f"ground/{member.character.kind}")
            control = self._host.control(f"member {place}", Bench(place, not member.benched), tip=tip)
            goes = place in going
            tiles.append(ui.Tile(control, member_card(data, member, goes=goes), chosen=goes))
        spent = points(data, [party[at].character for at in going])
        used = ui.Note(tr("{spent} of {budget} points", spent=spent, budget=scenario.party_points), 13)
        return ui.Column(ui.Row(ui.Caption(tr("Who goes")), ui.Space(), used), member_grid(tiles))

    def _buttons(self) -> ui.Node:
        war, command = self._host.war, Land(self.site.battle)
        why, why_not = self._host.why_not(command), self._host.why_not_at_war(command)
        state = tr("You are at peace, and will be asked first.") if why else tr("The boats are ready.")
        buttons = [
            ui.Button(ui.Control("close", self.app.pop, "cancel"), tr("Back")).size(130, 38),
            ui.Button(ui.Control("show", self._show), tr("Show on the chart"), 15).wide(180),
        ]
        if len(sites := nearest_first(war)) > 1 and self.site in sites:
            turn = partial(setattr, self, "site", next_after(self.site, sites))
            following = ui.Control("next site", turn, "next_target")
            buttons.append(ui.Button(following, tr("Next site"), 15).wide(180))
        left = ui.Column(
            self._odds(), ui.Bold(why_not or state, 15, BAD if why else GOOD), ui.Row(*buttons, gap=8), gap=10
        )
        land = ui.Control("land", partial(self._go, command), "flee", why_not=why_not)
        return ui.Row(left.grow(), ui.Button(land, tr("Land"), 22, primary=True).size(240, 60), y=ui.BOTTOM)

    def _odds(self) -> ui.Node:
        fought, won = len(self.results), sum(result.won for result in self.results)
        down = sum(len(result.fallen) + len(result.carried_off) for result in self.results)
        words = tr(
            "Trial battles won: {won} of {fought}. Heroes down, on average: {down}.",
            won=won,
            fought=fought,
            down=format(down / max(1, fought), ".1f"),
        )
        how = tr(
            "The computer plays both sides at Normal, {trials} times, from what you can see.", trials=TRIALS
        )
        row = ui.Row(
            ui.Caption(tr("Odds")),
            ui.Bold(words, 15) if fought else ui.Note(tr("Fighting trial battles…")),
            gap=10,
        )
        return row.tall(20).tip("odds", ui.Tip(tr("Odds"), (how,)))

    def _show(self) -> None:
        self.app.pop()
        self._host.look_at(self.site.cell)

    def _go(self, command: Land) -> None:
        self.app.pop()
        self._land(command)
