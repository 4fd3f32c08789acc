"""A tiny voyage, written as files: one sea of two columns, and the saga's fort for its boss."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from game.content.games import load_game
from game.content.voyage.seas import with_seas
from game.match.campaign import SPEC
from game.match.match import Match
from game.rules.campaign.commands import SailTo
from game.rules.campaign.effects import bring_about
from game.rules.campaign.play import Play
from tests.campaign import saga

SCRIPT = """
title = "Crossing"
[company]
gold = 100
party = [{ kind = "knight", name = "Mara" }, { kind = "ranger", name = "Finn" }]
fleet = { narwhal = 1, petrel = 1 }
ship = { name = "Gull", durability = 20, cards = ["chain_shot", "round_shot", "fireship"] }
[difficulties]
normal = { setbacks = 0 }
[prices]
training = 0
[battles.fort]
map = "fort.tmx"
[battles.hunter]
rival = "siren"
optional = true
[relics.gun]
name = "Gun"
then = [{ do = "advantage", what = "salvos", by = 2 }]
[relics.log]
name = "Log"
[[relics.log.triggers]]
when = "sail"
if = [{ is = "count", of = "stops", least = 2 }]
then = [{ do = "reward", gold = 5 }]
[relics.mail]
name = "Mail"
traits = [{ then = [{ do = "raise", what = "hp", by = 30 }] }]
pack = ["rocket"]
[prizes.purse]
name = "Purse"
offers = [{ then = [{ do = "reward", gold = 11 }] }, { name = "Fat", then = [{ do = "reward", gold = 22 }] }]
[seas.pond]
name = "Pond"
lands = ["green"]
garrison = ["hound", "raider"]
leaders = ["ogre"]
rivals = ["giant_crab"]
boards = ["sky.tmx"]
boss = "fort"
[chapters.one]
title = "One"
[chapters.one.route]
seas = ["pond"]
lead = 1
party = 3
stops = { landing = 1, duel = 1, orbit = 1, port = 2, event = 1 }
caught = [{ do = "strengthen", levels = 1 }, { do = "battle", battle = "hunter" }]
orbit = [{ do = "reward", days = 1 }]
dangers = [{ points = 12, level = 2, card_levels = 1, fleet = { poker = 1 }, gold = 40, prizes = ["purse"] }]
"""


@cache
def scenario(**terms):
    """With its sea generated."""
    with TemporaryDirectory() as name:
        path = saga.write(Path(name), script=SCRIPT)
        saga.field(path.parent, **terms), saga.board(path.parent, command_points=4, **terms)
        return with_seas(load_game(path).scenario, 1)


class Crossing(saga.Saga):
    def __init__(self, seed=1):
        self.match = Match(SPEC, SPEC.open(scenario(), seed), {}, seed)
        self.read()

    @property
    def stops(self):
        return self.state.progress.crossing.stops

    @property
    def passage(self):
        return self.state.progress.passage

    def happen(self, *effects):
        bring_about(Play(self.state), None, effects, 1)

    def call_at(self, kind):
        """From wherever leads there."""
        number = next(at for at, one in enumerate(self.stops) if one.kind == kind)
        before = [at for at, one in enumerate(self.stops) if number in one.onward][:1]
        self.state.progress.passage = replace(self.passage, track=tuple(before))
        return self.give(SailTo(number))
