"""The company's screen: in camp before a battle, and from the chart or a port."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Rect

from game import ui
from game.render import sound
from game.render.fleet.sprites import emblem
from game.rules.campaign.commands import Continue, GiveUp, ShiftFlag
from game.rules.campaign.port import in_port
from game.rules.campaign.sites import flagship
from game.rules.campaign.war import View
from game.rules.sea.towns.town import Town
from game.scenes.app import App
from game.scenes.backdrop import cover
from game.scenes.campaign import yard
from game.scenes.campaign.campaign_scene import CampaignScene, StoryScene
from game.scenes.campaign.party import PartyTab, wants_attention
from game.scenes.campaign.tab_context import TabContext
from game.scenes.dialog import Answer, Dialog
from game.scenes.sea.port.harbour import Harbour
from game.scenes.sea.port.pictures import mark, painting
from game.scenes.sea.port.subscreen import Subscreen
from game.scenes.sea.port.visit import gold
from game.scenes.session import Session
from game.ui import keys, kit, widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import ACCENT, BRIGHT, FAINT, GLEAM, HEADING, QUIET
from game.words import tr

Host = CampaignScene[Any, Any, Any]
_MOST_ALONGSIDE = 8


class Ledger:
    """All of the screen but its bottom row."""

    def __init__(self, war: View) -> None:
        self.tabs: dict[str, PartyTab | yard.FleetTab] = {"party": PartyTab(war), "fleet": yard.FleetTab()}
        self.tab = "fleet" if yard.is_next(war) or not war.progress.story.grounds else "party"

    def draw(self, canvas: Canvas, controls: Controls, host: Host) -> None:
        war, (x, y) = host.war, canvas.page.topleft
        cover(canvas, painting(in_port=in_port(war) and not war.progress.camp))
        sign = Rect(x + 12, y + 12, 328, 72)
        kit.panel(canvas, sign)
        canvas.text(tr("The company"), (sign.left + 16, sign.top + 24), 23, HEADING, "title", fit=190)
        gold(canvas, war.gold, (sign.right - 14, sign.top + 24), 20, RIGHT)
        tip = Tip(tr("Treasury"), (tr("One treasury pays for heroes, ships, towns and the fleet."),))
        controls.add(Control("treasury", tip=tip, rect=sign))
        place = tr("In camp") if war.progress.camp else tr("In port")
        words, colour = (place, QUIET) if in_port(war) else (tr("At sea: only a port can serve you"), ACCENT)
        canvas.text(words, (sign.left + 16, sign.top + 52), 14, colour, fit=sign.width - 32)
        story = war.progress.story
        tabs = (
            (
                "party",
                tr("Party"),
                mark("captain"),
                "" if story.grounds else tr("This war has no ground battle."),
            ),
            (
                "fleet",
                tr("Fleet"),
                emblem("launch"),
                "" if story.boards else tr("This war has no battle in orbit."),
            ),
        )
        for number, (name, label, picture, why_not) in enumerate(tabs):
            rect, key = Rect(x + 12 + number * 166, y + 94, 162, 40), f"slot_{number + 1}"
            control = Control(name, partial(setattr, self, "tab", name), key, why_not=why_not, rect=rect)
            widgets.tile(canvas, controls, control, chosen=name == self.tab)
            canvas.image(picture, Rect(rect.left + 8, rect.top + 5, 30, 30), 90 if why_not else 255)
            colour = FAINT if why_not else GLEAM if name == self.tab else BRIGHT
            canvas.text(label, (rect.left + 46, rect.centery), 17, colour, "bold", fit=84)
            kit.key_cap(canvas, keys.label(key), (rect.right - 16, rect.centery))
        self.tabs[self.tab].draw(TabContext(canvas, controls, host), Rect(x + 12, y + 142, 1256, 512))
        host.draw_lesson(canvas, controls, Rect(x + 350, y + 12, 918, 120))


class Camp(StoryScene):
    screen, music = "camp", "sea"

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session, Controls(focus="onward"))
        self.ledger = Ledger(self.war)

    def menu_extras(self) -> list[Answer]:
        answers = [Answer(tr("Keep playing")), Answer(tr("Give up"), partial(self.order_now, GiveUp()))]
        ask = Dialog(self.app, tr("Give up the war?"), tr("It counts as a defeat."), answers)
        return [Answer(tr("Give up"), partial(self.app.push, ask))]

    def draw(self, canvas: Canvas) -> None:
        (x, y), progress = canvas.page.topleft, self.war.progress
        self.ledger.draw(canvas, self.controls, self)
        ui.show(canvas, self.controls, self.undo_button(16), Rect(x + 12, y + 662, 112, 46))
        menu = Control("menu", self.open_menu, "cancel", rect=Rect(x + 132, y + 662, 128, 46))
        widgets.button(canvas, self.controls, menu, tr("Menu"))
        following = tr("Next: {battle}", battle=tr(progress.plan(progress.queue[0]).title))
        canvas.text(following, (x + 960, y + 685), 20, BRIGHT, "title", RIGHT, halo=True, fit=660)
        onward = self.control("onward", Continue(), "proceed").at(Rect(x + 978, y + 662, 290, 46))
        widgets.button(canvas, self.controls, onward, tr("Break camp"), primary=True, size=20)


class Quarters(Subscreen):
    def __init__(self, host: Host) -> None:
        super().__init__(host.app, host)
        self.controls = Controls(focus="party")
        self._host, self.ledger = host, Ledger(host.war)

    def enter(self) -> None:
        sound.play("page")

    def draw(self, canvas: Canvas) -> None:
        (x, y), war = canvas.page.topleft, self._host.war
        self.ledger.draw(canvas, self.controls, self._host)
        self.draw_way_back(canvas)
        if war.chart and (ship := flagship(war)):
            aboard = tr("Aboard the flagship {ship}", ship=tr(ship.name))
            canvas.text(aboard, (x + 1030, y + 685), 18, BRIGHT, "title", RIGHT, halo=True, fit=660)
            shifts = {tr(one.name): ShiftFlag(one.id) for one in war.chart.fleet}
            shifts = {name: shift for name, shift in shifts.items() if not self._host.why_not(shift)}
            tip = Tip(tr("Shift the flag"), (tr("Move the captain and the party to another ship."),))
            why_not = "" if shifts else tr("None of your other ships is alongside the flagship.")
            control = Control(
                "shift",
                partial(self._ask_where, shifts),
                "",
                tip,
                why_not,
                rect=Rect(x + 1048, y + 662, 220, 46),
            )
            widgets.button(canvas, self.controls, control, tip.title)

    def _ask_where(self, shifts: dict[str, ShiftFlag]) -> None:
        answers = [Answer(name, partial(self._host.order_now, shift)) for name, shift in shifts.items()]
        answers[_MOST_ALONGSIDE:] = [Answer(tr("Cancel"), None, "cancel")]
        self.app.push(Dialog(self.app, tr("Shift the flag"), "", answers))


class Port(Harbour):
    """A harbour, with the way to the company and the lesson."""

    def __init__(
        self, host: Host, ship: int | None, town: int | None, tab: str, govern: Callable[[Town], None]
    ) -> None:
        super().__init__(host.app, host, ship, town, tab, govern)
        self._host = host

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        (x, y), host = canvas.page.topleft, self._host
        if host.war.company:
            tip = Tip(
                tr("Company"),
                (tr("Your heroes and your orbital fleet. In port: hire, equip, level up and refit."),),
            )
            control = Control(
                "company",
                lambda: self.app.push(Quarters(host)),
                "cutaway",
                tip,
                rect=Rect(x + 179, y + 80, 161, 34),
            )
            calls = in_port(host.war) and wants_attention(host.war)
            widgets.button(canvas, self.controls, control, tr("Company"), primary=calls, size=14)
        host.draw_lesson(canvas, self.controls, Rect(x + 350, y + 12, 918, 120))
