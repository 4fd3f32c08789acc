from msgspec.structs import replace

from game.ai.policy import decided
from game.match.gauntlet import SPEC
from game.match.match import Match
from game.match.record import GameInfo
from game.rules.gauntlet.run import Stowed
from game.scenes.replay_viewer import ReplayViewer
from game.scenes.session import begin


def play_until(match, reached):
    while not reached(match.view(1).run):
        match.give(decided(match.advice(match.view(1), "easy")))
        match.play_on()


def well_found(beaten):
    """A gauntlet with a full hold of cards that no foe can match."""
    state = SPEC.open("isolde", 1)
    hold = tuple(Stowed(kind, 3, 20) for kind in list(state.catalogue.cards)[:6])
    ship = replace(state.run.ship, hold=hold, damage=5, skills=("carpenter", "old_hand", "iron_plating"))
    road = tuple(
        replace(one, entrant=replace(one.entrant, combatant=replace(one.entrant.combatant, durability=1)))
        for one in state.run.road
    )
    state.run = replace(state.run, ship=ship, beaten=beaten, road=road)
    return Match(SPEC, state, {}, 1, GameInfo("Isolde Varr"))


def stops(player):
    player.press("duel", "gauntlet")
    yield
    player.key("f1")
    yield
    player.key("escape", "e")
    yield
    player.press("sail on")
    player.until(lambda: player.scene.awaits_orders)
    yield
    player.key("1", "2", "3", "e")
    player.until(lambda: player.scene.table.awaits_card)
    yield
    match = well_found(beaten=6)
    play_until(match, lambda run: run.phase == "reward")
    begin(player.app, match)
    player.wait()
    player.press("reward 1")
    yield
    play_until(match, lambda run: run.beaten == len(run.road))
    begin(player.app, match)
    player.wait()
    yield
    player.press("leave")
    player.app.saver.finish()
    player.press("replays")
    player.key("return")
    player.until_in(ReplayViewer)
    yield
