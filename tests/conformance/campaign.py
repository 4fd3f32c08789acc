from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from game.content.games import load_game
from game.rules.campaign import commands as order
from game.rules.campaign.chapters import open_campaign
from game.rules.campaign.company import Vessel
from game.rules.core.dice import Dice
from game.rules.duel.commands import PlayCard
from game.rules.ground.commands import Flee, Move
from game.rules.sea.commands import Bombard
from tests.campaign import crossing, saga

SEEDS = range(4)
_STORY = """
opening = ["fort"]
[[chapters.one.triggers]]
when = "start"
then = [{ do = "lesson", text = "Fire.", until = "bombard" }, { do = "battle", battle = "sky" }]
[[battles.fort.triggers]]
when = "round"
round = 2
then = [
    { do = "say", lines = [["mara", "More!"]] },
    { do = "reinforce", units = [{ kind = "raider", at = [5, 3] }] },
]
"""


@cache
def scenario(seed):
    """A story that opens its own battles, one that is played on the chart, a conquest, and a voyage."""
    if seed == 3:
        return crossing.scenario(round_limit=2)
    with TemporaryDirectory() as name:
        folder = Path(name)
        script = saga.SCRIPT.replace('win = ["fort"]', "").replace('.tmx"\n', '.tmx"\noptional = true\n', 2)
        path = saga.write(folder, _STORY * (seed == 0), script=script, round_limit=2)
        saga.field(folder, round_limit=2), saga.board(folder, round_limit=1)
        return (load_game(folder / "chart.tmx", conquest=True) if seed == 2 else load_game(path)).scenario


def new_game(seed):
    return open_campaign(scenario(seed), seed)


def wanted(command):
    return not isinstance(command, order.Bench) and not isinstance(getattr(command, "command", None), Flee)


def wild_commands(dice):
    who, cell = dice.roll(-1, 4), (dice.roll(-1, 8), dice.roll(-1, 5))
    return [
        order.Land(dice.pick(["fort", "sky", "nowhere"])),
        order.Lift(),
        order.Scan(cell),
        order.OrbitalStrike(cell),
        order.ShiftFlag(who),
        order.Hire(dice.pick(["mage", "raider"])),
        order.Equip(who, "spoon"),
        order.LevelUp(who, "luck"),
        order.Heal(who),
        order.Bench(who, benched=True),
        order.Commission(dice.pick(["tern", "poker"])),
        order.Repair(who),
        order.Rearm(who),
        order.Continue(),
        order.Choose(who),
        order.SailTo(who),
        order.InDuel(PlayCard(who)),
        order.OnChart(Bombard(who, cell)),
        order.OnField(Move(who, cell)),
    ]


def tamper(state, side, dice):
    state.dice = Dice.seeded(dice.roll(0, 2**32))
    state.charts = {}
    for other, company in state.companies.items():
        if other != side:
            company.party, company.fleet = (), (Vessel("petrel"),)
    for faction in state.world.factions if state.world else ():
        faction.gold += faction.side != side


def spoil(state):
    state.companies[1].fleet = (Vessel("petrel", craft=99),)
