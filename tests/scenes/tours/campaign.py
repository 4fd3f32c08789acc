from unittest.mock import patch

from game.content.folders import home
from game.scenes.campaign.auto_resolve import AutoResolve
from game.scenes.campaign.battles import FieldBattle, FieldDeployment, OrbitBattle, OrbitDeployment
from game.scenes.campaign.briefing import Briefing
from game.scenes.campaign.chart import Chart
from game.scenes.campaign.chart_duel import Duel
from game.scenes.campaign.chronicle import Chronicle
from game.scenes.campaign.debrief import Debrief
from game.scenes.campaign.dialogue import Talk
from tests.campaign import saga
from tests.content.sketching import piece
from tests.scenes import chooser
from tests.scenes.campaigner import click_cell, open_saga, ready, war

NAMES = {"Enter", "Esc", "Tab"}

_LONG = (
    "What you break from the sea stays broken ashore, so shell the fort from two cells off before you land."
)
_STORY = f"""
objective = "Shell the fortress, then land through the breach."
briefing = [["", "{_LONG}"], ["mara", "{_LONG} {_LONG}"]]
closing = ["last"]
errands = [{{ name = "The printer", text = "{_LONG}", at = [4, 3] }}]
[[chapters.one.triggers]]
when = "round"
round = 12
then = [{{ do = "strengthen", levels = 1, forces = 10 }}]
[[chapters.one.triggers]]
when = "start"
then = [
    {{ do = "say", lines = [["mara", "{_LONG} {_LONG}"]] }},
    {{ do = "lesson", text = "{_LONG}", until = "duel", at = [7, 1] }},
    {{ do = "lesson", text = "{_LONG}", until = "card" }},
]
[[battles.fort.triggers]]
when = "start"
then = [{{ do = "lesson", text = "{_LONG}", until = "salvo" }}]
[[battles.sky.triggers]]
when = "start"
then = [{{ do = "lesson", text = "{_LONG}", until = "dock" }}]
[battles.last]
map = "fort.tmx"
camp = true
"""


def stops(player):
    player.app.prefer(motion=False)
    yield from _setup(player)
    folder = home() / "saga"
    folder.mkdir()
    corsair = piece("unit", 3, 4, name="Rook", kind="sloop", side=2)
    escort = piece("unit", 2, 4, name="Wren", kind="sloop", side=1)
    script = saga.SCRIPT.replace("narwhal = 1", "narwhal = 4")
    open_saga(player, folder, _STORY, corsair, escort, script=script, ship=saga.HOME)
    player.app.notices.clear()
    yield
    player.press("onward")
    player.until_in(Talk)
    yield
    player.key("escape")
    yield from _port(player)
    yield from _orbit(player)
    yield from _duel(player)
    yield from _field(player)
    yield
    player.press("menu", "Give up", "Give up")
    player.until_in(Chronicle)
    yield
    yield from _crowded(player)
    yield from chooser.stops(player)


def _setup(player):
    player.press("campaign")
    player.wait()
    yield
    player.press("help")
    yield
    player.press("close", "conquest")
    yield
    player.key("escape", "escape")


def _port(player):
    ready(player, Chart)
    yield
    player.key("1")
    yield
    player.press("company")
    yield
    player.press("fleet")
    yield
    player.press("model manta")
    yield
    player.key("escape", "escape")


def _orbit(player):
    player.press("lift")
    yield
    player.press("Lift the fleet")
    player.until_in(Briefing)
    yield
    player.press("onward")
    ready(player, OrbitDeployment)
    yield
    player.press("engage")
    ready(player, OrbitBattle)
    yield
    with patch.object(AutoResolve, "update"):  # so small a battle is over within a frame
        player.press("menu", "Auto-resolve", "Auto-resolve")
        yield
    player.until_in(Debrief)
    yield
    player.key("e")
    ready(player, Chart)
    player.key("j", "q")
    yield
    player.key("escape")


def _duel(player):
    click_cell(player, (2, 4))
    click_cell(player, (3, 4))
    player.key("return")
    player.until_in(Duel)
    player.until(lambda: player.scene.table.awaits_card)
    yield
    while isinstance(player.scene, Duel):
        player.key("1", "2", "3", "e" if player.scene.table.reporting else "return")


def _field(player):
    ready(player, Chart)
    player.press(f"ship {war(player).company.flagship}")
    click_cell(player, saga.ROADS)
    ready(player, Chart)
    player.press("land")
    yield
    player.press("land")
    player.until_in(Briefing)
    yield
    player.press("onward")
    ready(player, FieldDeployment)
    yield
    player.key("e")
    ready(player, FieldBattle)
    yield
    player.press("menu", "Auto-resolve", "Auto-resolve")
    player.until_in(Debrief)
    yield
    player.key("e")


def _crowded(player):
    """The largest company that the rules allow, and a chapter whose words need two pages."""
    player.app.back_to_title()
    folder = home() / "crowd"
    folder.mkdir()
    kinds = ("knight", "mage", "alchemist", "duelist", "tidecaller", "breaker")
    others = ", ".join(f'{{ kind = "{kind}", level = 2 }}' for kind in (kinds * 2)[:10])
    fleet = "narwhal = 15, manta = 2, marlin = 1, lighthouse = 1, long_patience = 2, shearwater = 1"
    script = saga.SCRIPT.replace("narwhal = 1", fleet).replace('"Finn" }', f'"Finn" }}, {others}')
    costs = 'text = "Guns.", levels = 2, forces = 20, wounds = 30, salvos = 2'
    hardships = f'hardships = [{{ until = "breach", {costs} }}, {{ until = "orbit", {costs} }}]'
    script = script.replace("[battles.sky]", f"{hardships}\n[battles.sky]")
    lines = f'["mara", "{_LONG}"], ' * 6
    open_saga(player, folder, f"briefing = [{lines}]", script=script)
    yield
    player.press("skip")
    ready(player, Chart)
    player.press("company")
    yield
    for opener in ("builds", "weapon", "armour", "trinket"):
        player.press(opener)
        yield
        player.key("escape")
    player.press("fleet", "model long_patience")
    yield
    player.key("escape")
    player.press("land")
    yield
    player.press("land")
    player.until_in(Briefing)
    yield
