"""Tiny campaigns that are all choices and duels, and the tour of their screens."""

from game.content.folders import home
from game.scenes.campaign.bout import BoutHand, BoutTable
from game.scenes.campaign.briefing import Briefing
from game.scenes.campaign.choice import ChoicePage
from game.scenes.campaign.debrief import Debrief
from tests.scenes.campaigner import open_saga, ready

SCRIPT = """
title = "Crossroads"
[cast]
mara = { name = "Mara" }
[company]
gold = 50
party = [{ kind = "knight", name = "Mara", essential = true }, { kind = "ranger", name = "Finn" }]
ship = { name = "Gull", durability = 40, cards = ["chain_shot", "round_shot", "fireship"] }
[relics.kettle]
name = "Kettle"
triggers = [
    { when = "defeat", then = [{ do = "reward", hull = 1 }] },
    { when = "duel_won", then = [{ do = "reward", hull = 1 }] },
]
[battles.fort]
map = "fort.tmx"
[battles.crab]
title = "The Crab"
rival = "giant_crab"
optional = true
[chapters.one]
title = "One"
opening = ["crab", "fort"]
"""

TOLL = """{ do = "choice", title = "The Toll", lines = [["", "A chain lies across the strait."]], answers = [
    { text = "Pay.", price = 80 },
    { text = "Run it.", price = 10, then = [{ do = "draw", lots = [
        { then = [{ do = "say", lines = [["", "It parts."]] }, { do = "toll", hero = true }] },
        { then = [{ do = "say", lines = [["", "It holds."]] }, { do = "toll", hero = true, hull = 3 }] },
    ] }, { do = "reward", gear = ["spyglass"] }] },
    { text = "Wait." },
] }"""
PICK = """{ do = "choice", title = "Pick", answers = [
    { text = "Relic", then = [{ do = "reward", relics = ["kettle"] }] },
    { text = "Card", then = [{ do = "reward", cards = ["iron_beak"] }] },
    { text = "Ship", then = [{ do = "reward", ship = { name = "Tern", cards = ["fireship"] } }] },
    { text = "Hands", then = [{ do = "reward", recruits = [{ kind = "mage" }, { kind = "breaker" }] }] },
] }"""
ODDS = """{ do = "advantage", what = "power", by = 2, name = "Powder" }, { do = "strengthen", levels = 1 }"""


def open_with(player, folder, *effects, more=""):
    open_saga(player, folder, f"prologue = [{', '.join(effects)}]\n{more}", script=SCRIPT)


def many_captains(count):
    return "".join(
        f'[captains.extra{n}]\nname = "Extra {n}"\nportrait = "captain_1"\norder = "double_shot"\n'
        for n in range(count)
    )


def fight(player):
    """From the choice of a hand to the debrief."""
    player.press("fight")
    ready(player, BoutTable)
    yield
    while isinstance(player.scene, BoutTable):
        player.key("1", "2", "3", "return")
    assert isinstance(player.scene, Debrief)


def stops(player):
    player.app.back_to_title()
    folder = home() / "crossroads"
    folder.mkdir()
    talk = ", ".join(
        ['["mara", "We have been told so much, and there is still more that we must hear."]'] * 7
    )
    then = '[{ do = "toll", wounds = 5 }, { do = "find", what = "gear" }]'
    answers = ", ".join([f'{{ text = "Wait and see.", then = {then} }}'] * 6)
    long = f'{{ do = "choice", title = "Council", lines = [{talk}], answers = [{answers}] }}'
    open_with(player, folder, '{ do = "captain" }', PICK, TOLL, long, ODDS, more=many_captains(7))
    for _ in range(2):
        ready(player, ChoicePage)
        yield
        player.press("answer 1")
    for answer in (2, 1):
        ready(player, ChoicePage)
        yield
        player.press(f"answer {answer}")
        yield
        player.press("onward")
    player.until_in(Briefing)
    yield
    player.press("onward")
    ready(player, BoutHand)
    yield
    yield from fight(player)
    yield
