"""Opens a port on a small chart with known prices, and works it by mouse or by keys alone."""

from msgspec.structs import replace

from game.content.duel.catalogue import load_catalogue as load_armoury
from game.content.sea.catalogue import load_catalogue
from game.match.match import Match
from game.match.sea import SPEC
from game.rules.sea.chart import Chart
from game.rules.sea.fog import take_note
from game.rules.sea.opening import open_game
from game.rules.sea.scenario import Placement, Scenario, TownSite
from game.rules.sea.towns.town import Stall
from game.scenes.sea.port.harbour import TABS, Harbour
from game.scenes.session import begin

HOME, FREE, RIVAL = range(3)
_SITES = (
    TownSite(name="Home", cell=(1, 0), side=1, capital=True, citizens=3),
    TownSite(name="Farhaven", cell=(12, 0), citizens=3),
    TownSite(name="Rival", cell=(22, 0), side=2, capital=True, citizens=3),
)
_USUAL = {HOME: {"fish": 20, "spice": 100}, FREE: {"fish": 80}, RIVAL: {"fish": 500}}


def opening(gold=1000, ships=("frigate",), goal=90_000):
    """Everything costs 50 but fish, which is cheap at home, and spice, which is dear there."""
    chart = Chart.drawn(("sea", "plains"), [["plains"] * 24, *[["sea"] * 24] * 4])
    placements = [Placement(kind=kind, side=1, cell=(1, 0)) for kind in ships]
    placements.append(Placement(kind="sloop", side=2, cell=(22, 0)))
    scenario = Scenario(
        title="Quays", chart=chart, factions=2, objective="gold", gold=goal, round_limit=30,
        towns=_SITES, placements=tuple(placements),
    )  # fmt: skip
    state = open_game(load_catalogue(), load_armoury(), scenario, 1)
    world = state.world
    for town in world.towns:
        market = {good: Stall(_USUAL[town.id].get(good, 50)) for good in town.market}
        world.put_town(replace(town, market=market, equipment=("linstock", "cutlass", "ledger")))
    world.factions[1].gold = gold
    take_note(world, 1, [((12, 0), 20)])
    return state


class Call:
    def __init__(self, player, by_keys):
        self.player, self.by_keys = player, by_keys

    def at(self, state, tab="market", town=HOME):
        self.match = Match(SPEC, state, {2: "easy"}, 1)
        app = self.player.app
        begin(app, self.match)
        app.push(Harbour(app, app.scene, self.ship.id, town))
        self.player.wait()
        self.press(tab)

    def press(self, *names):
        for name in names:
            if self.by_keys:
                self._press_by_keys(name)
            else:
                self.player.press(name)

    def _press_by_keys(self, name):
        if name in TABS:
            self.player.key(str(list(TABS).index(name) + 1))
            return
        for _ in range(len(self.player.controls) + 1):
            self.player.key("tab")
            if self.player.scene.controls.attended.name == name:
                self.player.key("return")
                return
        raise AssertionError(f"the keys never reach {name}")

    def why_not(self, name):
        """Pressing a grey control must change nothing."""
        before, why_not = self.match.digest(), self.player.controls[name].why_not
        self.press(name)
        assert self.match.digest() == before
        return why_not

    def tip(self, name):
        return " ".join(self.player.controls[name].tip.lines)

    @property
    def view(self):
        return self.match.view(1)

    @property
    def ship(self):
        return self.view.fleet[0]

    @property
    def gold(self):
        return self.view.faction.gold
