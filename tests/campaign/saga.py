"""A tiny campaign, written as files: a home port with a sky lift, and a fort across the water."""

from game.content.games import load_game
from game.match.campaign import new_campaign
from game.rules.campaign.commands import Continue, Land, OnChart, OnField
from game.rules.core.dice import Dice
from game.rules.ground.commands import Ready
from game.rules.sea.commands import EndTurn
from tests.content.sketching import painted, piece, raider, sketch

COAST = [",......,"] * 2 + [",.......", ",.......", ",......,"]
HOME, FORT, ROADS = (0, 1), (7, 1), (5, 1)
YARD = ["......"] * 4
WALLS = ["   #  "] * 3 + ["      "]

SCRIPT = """
title = "Saga"
ending = [["", "The end."]]
[cast]
mara = { name = "Mara" }
[company]
gold = 500
party = [{ kind = "knight", name = "Mara", essential = true }, { kind = "ranger", name = "Finn" }]
fleet = { narwhal = 1, petrel = 1, tern = 3 }
[battles.fort]
map = "fort.tmx"
briefing = [["mara", "Over the wall."]]
[battles.sky]
map = "sky.tmx"
fleet = { poker = 1 }
[chapters.one]
title = "One"
chart = "chart.tmx"
orbit = "sky"
win = ["fort"]
"""


def chart(folder, *pieces, name="chart.tmx", ship=ROADS, **stated):
    usual = [
        piece("town", *HOME, name="Home", side=1, sky_lift=True),
        piece("town", *FORT, name="Fort", side=2, buildings="coastal_fortress", map="fort.tmx", loot=200),
        piece("town", 7, 4, name="Seat", side=2),
        piece("unit", *ship, name="Gull", kind="frigate", side=1),
    ]
    tiles = {".": {"terrain": "sea"}, ",": {"terrain": "plains"}}
    stated = {"theatre": "sea", "at_war": True, "round_limit": 30} | stated
    return sketch(folder, COAST, pieces=[*usual, *pieces], tiles=tiles, **stated).replace(folder / name)


def field(folder, *pieces, name="fort.tmx", **stated):
    usual = [piece("deploy", 0, 0, 1, 4), raider(5, 0, name="Grim"), raider(5, 1)]
    walls = [painted(WALLS, "walls")]
    return sketch(folder, YARD, layers=walls, pieces=[*usual, *pieces], **stated).replace(folder / name)


def board(folder, **stated):
    stated = {"theatre": "fleet", "round_limit": 3, "credits": 400} | stated
    return sketch(folder, ["...."] * 4, pieces=[], tiles={".": {"terrain": "space"}}, **stated).replace(
        folder / "sky.tmx"
    )


def write(folder, more="", *pieces, script=SCRIPT, **stated):
    """`more` is added to the script, in its last chapter; the rest goes to the chart."""
    field(folder), board(folder), chart(folder, *pieces, **stated)
    (folder / "campaign.toml").write_text(script + more)
    return folder / "campaign.toml"


class Saga:
    """A game with people in every seat, whose state a test may rig."""

    def __init__(self, path, seed=1, **terms):
        self.match = new_campaign(load_game(path, **terms), {}, seed)
        self.read()

    @property
    def state(self):
        return self.match._state

    @property
    def view(self):
        return self.match.view(1)

    @property
    def company(self):
        return self.state.companies[1]

    def give(self, *commands):
        """Returns the pages that came of them."""
        pages = []
        for command in commands:
            self.match.give(command)
            pages += self.read()
        assert list(self.match.spec.rules.flaws(self.state)) == []
        return pages

    def read(self):
        """Up to a choice."""
        pages = []
        while self.state.progress.pages and not self.state.progress.pages[0].choice:
            pages.append(self.state.progress.pages[0])
            self.match.give(Continue())
        return pages

    def next_round(self):
        side = self.state.world.turn
        self.give(OnChart(EndTurn()))
        while self.state.world.turn != side and not self.state.progress.outcome:
            self.give(OnChart(EndTurn()))

    def storm(self, battle="fort"):
        return self.give(Land(battle), OnField(Ready()))

    def fell(self, *units):
        for unit in units:
            unit.hp, unit.fate = 0, "dead"

    def with_luck(self, command, happened):
        """Gives the command with the first dice that make this happen."""
        record = self.match.record()
        for seed in range(200):
            self.match = type(self.match).resumed(self.match.spec, record)
            self.state.dice = Dice.seeded(seed)
            self.give(command)
            if happened():
                return
        raise AssertionError("no dice bring it about")
