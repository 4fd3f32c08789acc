from unittest.mock import patch

from game.rules.campaign import cues
from game.rules.campaign.cues import Recruit
from game.scenes.campaign.company import Camp
from tests.campaign import crossing
from tests.scenes.campaigner import ready
from tests.scenes.voyager import embark, lie_before, stop_of

_WIDEST = crossing.SCRIPT.replace(
    "duel = 1, orbit = 1, port = 2, event = 1", "duel = 5, orbit = 2, port = 4, event = 6"
)
_NAMED = _WIDEST.replace(
    'boss = "fort"', 'boss = "fort"\nplaces = ["Parson\'s Long Nose", "Market Drowning"]'
)


def stops(player):
    player.app.prefer(motion=False)
    with patch.multiple(crossing, SCRIPT=_NAMED, scenario=crossing.scenario.__wrapped__):
        game = crossing.Crossing()
    embark(player, game)
    yield
    crew = tuple(Recruit(kind="mage") for _ in range(10))
    gains = cues.Reward(recruits=crew, experience=150, relics=("gun", "log", "mail"), fleet={"narwhal": 6})
    game.happen(gains, cues.Toll(wounds=70, hull=15, fleet=30), cues.Advantage(what="weaken", by=20))
    for kind, lead in (("landing", 7), ("duel", 1), ("orbit", 2), ("boss", 0)):
        lie_before(player, game, stop_of(game, kind), lead=lead, stops=3)
        player.press(f"stop {stop_of(game, kind)}")
        player.point((0, 0))
        player.app.notices.clear()
        yield
    for screen in ("h", "f1"):
        player.key(screen)
        yield
        player.key("escape")
    lie_before(player, game, stop_of(game, "port"))
    player.press(f"stop {stop_of(game, 'port')}", "sail")
    ready(player, Camp)
    yield
