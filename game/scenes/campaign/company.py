"""The company's screen: in camp before a battle, and from the chart or a port."""

from collections.abc import Callable
from functools import partial

from game import ui
from game.render import sound
from game.render.fleet.sprites import emblem
from game.rules.campaign.commands import Continue, GiveUp, ShiftFlag
from game.rules.campaign.passage import Stop
from game.rules.campaign.port import in_port
from game.rules.campaign.sites import flagship
from game.rules.campaign.war import View
from game.rules.sea.towns.town import Town
from game.rules.sea.trade.port import port_of
from game.scenes.app import App
from game.scenes.backdrop import sea_backdrop
from game.scenes.campaign import yard
from game.scenes.campaign.campaign_scene import StoryScene
from game.scenes.campaign.party import PartyTab, wants_attention
from game.scenes.campaign.tab_context import Host, TabContext
from game.scenes.campaign.training import level_up_button
from game.scenes.dialog import Answer, Dialog
from game.scenes.parts.action_bar import Action
from game.scenes.parts.pictures import mark
from game.scenes.parts.shop import GAP, SIGN_WIDTH, numbered_tabs, sign
from game.scenes.pause_menu import asking_first
from game.scenes.sea.pictures import port_backdrop
from game.scenes.sea.port.harbour import Harbour
from game.scenes.sea.port.subscreen import Subscreen
from game.scenes.sea.port.visit import Visit
from game.scenes.session import Session
from game.scenes.voyage.prospects import lying_at
from game.scenes.voyage.wording import name_of
from game.ui.theme import ACCENT, BRIGHT, QUIET
from game.words import tr

_MOST_ALONGSIDE = 8


class Ledger:
    """The screen that the camp and the quarters share. They differ in its bottom row."""

    def __init__(self, host: Host, member: int | None = None) -> None:
        self._host, war = host, host.war
        self.tabs: dict[str, PartyTab | yard.FleetTab] = {
            "party": PartyTab(war, member),
            "fleet": yard.FleetTab(),
        }
        self.tab = "fleet" if yard.is_next(war) or not war.progress.story.grounds else "party"

    def draw_backdrop(self, canvas: ui.Canvas) -> None:
        war = self._host.war
        if war.progress.camp and _port_of_call(war):
            sea_backdrop(canvas, in_port=True)
            return
        ship = None if war.progress.camp else flagship(war)
        port_backdrop(canvas, port_of(war.chart.world, ship) if war.chart and ship else None)

    def content(self, *foot: ui.Node) -> ui.Node:
        lesson = self._host.lesson_panel()
        top = ui.Row(self._heading(self._host.war).wide(SIGN_WIDTH), lesson and lesson.grow(), gap=GAP)
        body = self.tabs[self.tab].content(TabContext(self._host))
        return ui.Column(top, body.grow(), ui.Row(*foot, gap=GAP).tall(46), gap=GAP)

    def _heading(self, war: View) -> ui.Node:
        story, place = war.progress.story, tr("In camp") if war.progress.camp else tr("In port")
        title, at_sea = tr("The company"), tr("At sea: only a port can serve you")
        if war.progress.crossing:
            at_sea = tr("At sea: only a port can hire, heal or sell")
        if war.progress.camp and (port := _port_of_call(war)):
            title, place = name_of(port), tr("In port")
        words, colour = (place, QUIET) if in_port(war) else (at_sea, ACCENT)
        tip = ui.Tip(tr("Treasury"), (tr("One treasury pays for heroes, ships, towns and the fleet."),))
        no_party = "" if story.grounds else tr("This war has no ground battle.")
        no_fleet = "" if story.boards else tr("This war has no battle in orbit.")
        tabs = (
            ui.Tab("party", tr("Party"), ui.Image(mark("captain"), 30), why_not=no_party),
            ui.Tab("fleet", tr("Fleet"), ui.Image(emblem("launch"), 30), why_not=no_fleet),
        )
        return ui.Column(
            sign(title, words, colour, war.gold).tip("treasury", tip),
            numbered_tabs(tabs, self.tab, partial(setattr, self, "tab"), 17),
            gap=12,
        )


class Camp(StoryScene):
    screen, music = "camp", "sea"

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session, ui.Controls(focus="onward"))
        self.ledger = Ledger(self)

    def menu_extras(self) -> list[Answer]:
        return [giving_up(self)]

    def draw(self, canvas: ui.Canvas) -> None:
        self.ledger.draw_backdrop(canvas)
        self.show_cached(canvas, "camp", self._content, room=canvas.page)

    def _content(self) -> ui.Node:
        progress = self.war.progress
        onward = self.control("onward", Continue(), "proceed")
        if progress.queue:
            remark = tr("Next: {battle}", battle=tr(progress.plan(progress.queue[0]).title))
        else:
            remark = tr("Time in port costs no lead") if progress.crossing else ""
        return self.ledger.content(
            self.undo_button(16).wide(112),
            self.menu_button(16, "cancel").wide(128),
            *([levels.wide(170)] if (levels := level_up_button(self, 16)) else []),
            _remark(remark),
            ui.Button(onward, tr("Break camp") if progress.queue else tr("Set sail"), 20, primary=True).wide(
                290
            ),
        ).pad(12, 12)


class Quarters(Subscreen):
    def __init__(self, host: Host, member: int | None = None) -> None:
        super().__init__(host.app, host)
        self.controls = ui.Controls(focus="party")
        self._host, self.ledger = host, Ledger(host, member)

    def enter(self) -> None:
        sound.play("page")

    def draw_backdrop(self, canvas: ui.Canvas) -> None:
        self.ledger.draw_backdrop(canvas)

    def content(self) -> ui.Node:
        war = self._host.war
        if not (war.chart and (ship := flagship(war))):
            return self.ledger.content(self.way_back())
        shifts = {tr(one.name): ShiftFlag(one.id) for one in war.chart.fleet}
        shifts = {name: shift for name, shift in shifts.items() if not self._host.why_not(shift)}
        tip = ui.Tip(tr("Shift the flag"), (tr("Move the captain and the party to another ship."),))
        why_not = "" if shifts else tr("None of your other ships is alongside the flagship.")
        control = ui.Control("shift", partial(self._ask_where, shifts), "", tip, why_not)
        aboard = tr("Aboard the flagship {ship}", ship=tr(ship.name))
        return self.ledger.content(self.way_back(), _remark(aboard), ui.Button(control, tip.title).wide(220))

    def _ask_where(self, shifts: dict[str, ShiftFlag]) -> None:
        answers = [Answer(name, partial(self._host.order_now, shift)) for name, shift in shifts.items()]
        answers[_MOST_ALONGSIDE:] = [Answer(tr("Cancel"), None, "cancel")]
        self.app.push(Dialog(self.app, tr("Shift the flag"), "", answers))


def giving_up(host: Host) -> Answer:
    """For the menu."""
    question = tr("Give up the voyage?") if host.war.progress.crossing else tr("Give up the war?")
    give_up = Answer(tr("Give up"), partial(host.order_now, GiveUp()))
    return asking_first(host.app, question, tr("It counts as a defeat."), tr("Keep playing"), give_up)


def company_action(host: Host) -> Action:
    """The way to the quarters. It is lit when a port could do something for a hero."""
    about = tr("Your heroes and your orbital fleet. In port: hire, equip, level up and refit.")
    tip, calls = ui.Tip(tr("Company"), (about,)), in_port(host.war) and wants_attention(host.war)
    control = ui.Control("company", lambda: host.app.push(Quarters(host)), "cutaway", tip)
    return Action(control, tip.title, mark("captain"), calls)


class Port(Harbour):
    """A harbour, with the way to the company and the lesson."""

    def __init__(
        self, host: Host, ship: int | None, town: int | None, tab: str, govern: Callable[[Town], None]
    ) -> None:
        super().__init__(host.app, host, ship, town, tab, govern)
        self._host = host

    def ways(self, visit: Visit) -> list[ui.Node]:
        ways = super().ways(visit)
        if self._host.war.company:
            action = company_action(self._host)
            ways.append(ui.Button(action.control, action.label, 14, primary=action.chosen))
        return ways

    def banner(self) -> ui.Node | None:
        return self._host.lesson_panel() or super().banner()


def _port_of_call(war: View) -> Stop | None:
    crossing, here = war.progress.crossing, lying_at(war.progress)
    stop = crossing.stops[here] if crossing and here is not None else None
    return stop if stop and stop.kind == "port" else None


def _remark(words: str) -> ui.Node:
    """Before the last button of the bottom row."""
    return ui.Heading(words, 19, BRIGHT, halo=True).align(ui.RIGHT).grow().pad(10)
