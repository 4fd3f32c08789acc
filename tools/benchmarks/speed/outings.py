"""A short game of each kind, through every screen that a player commonly meets in it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.content.folders import MAPS
from game.content.games import load_game
from game.content.theatres import load_map
from game.match.duel import quick_duel
from game.match.spec import PERSON
from game.rules.core.contract import Decision
from game.rules.sea.commands import Attack, Bombard
from game.scenes.saves.loading import open_match
from game.scenes.theatres import HOTSEAT, flow_of
from tools.benchmarks.speed.fields import BUSIEST
from tools.benchmarks.speed.games import AnyMatch, between_ais
from tools.benchmarks.speed.viewer import Viewer

_SEED = 1


def ground(viewer: Viewer) -> None:
    _begin(viewer, flow_of("ground").quick_match(load_map(BUSIEST["ground"]), "easy", _SEED))
    viewer.key("proceed")
    viewer.until_asked()
    _menus(viewer)
    viewer.visit("inspect", "log", "proceed")
    _concede(viewer)


def boss(viewer: Viewer) -> None:
    _begin(viewer, flow_of("ground").quick_match(load_map(MAPS / "ground/ember-throne.tmx"), "easy", _SEED))
    viewer.key("proceed")
    viewer.until_asked("close-up of a boss")
    viewer.look_about()


def fleet(viewer: Viewer) -> None:
    """Between two people, for the hand-overs."""
    _begin(viewer, flow_of("fleet").quick_match(load_map(BUSIEST["fleet"]), HOTSEAT, _SEED))
    while viewer.screen != "BattleScene":
        _step(viewer)
    viewer.until_asked()
    _menus(viewer)
    viewer.visit("log")
    viewer.click("secrets", "waive")
    viewer.visit("hangar")
    for _ in range(4):
        _step(viewer)
    _concede(viewer)


def siege(viewer: Viewer) -> None:
    _begin(viewer, _just_before(Bombard, "siege"))
    viewer.give(viewer.advice())
    viewer.until_asked("bombardment")
    viewer.look_about()


def sea(viewer: Viewer) -> None:
    _begin(viewer, _just_before(Attack, "mirror"))
    chart: Any = viewer.game
    town = next(town for town in chart.view.world.towns if town.side == chart.side and town.port)
    _menus(viewer)
    viewer.visit(partial(chart.controller.govern, town), partial(chart.controller.open_subscreen, town))
    viewer.visit("technology", "repair", "log")
    _step(viewer)
    _duel(viewer)
    viewer.key("proceed")
    viewer.until_asked()
    _concede(viewer)


def duel(viewer: Viewer) -> None:
    _begin(viewer, quick_duel("isolde", "sefa", {2: "normal"}, _SEED))
    _menus(viewer)
    viewer.give(viewer.advice())
    _duel(viewer)


def story(viewer: Viewer) -> None:
    _begin(viewer, flow_of("campaign").quick_match(load_game(MAPS / "campaign/campaign.toml"), "easy", _SEED))
    while viewer.screen != "Chart":
        _step(viewer)
    _menus(viewer)
    viewer.visit("company")


def voyage(viewer: Viewer) -> None:
    _begin(viewer, flow_of("campaign").quick_match(load_game(MAPS / "voyage/voyage.toml"), "easy", _SEED))
    while viewer.screen != "RouteScene":
        _step(viewer)
    _menus(viewer)
    viewer.visit("company", "ship")
    while viewer.screen != "FieldBattle":
        _step(viewer, delegating=viewer.screen == "Briefing" and not viewer.game.view.field)
    viewer.click("menu", "Auto-resolve", "Auto-resolve")
    while viewer.screen != "RouteScene":
        _step(viewer)


OUTINGS: dict[str, Callable[[Viewer], None]] = {
    outing.__name__: outing for outing in (ground, boss, fleet, sea, siege, duel, story, voyage)
}


def _begin(viewer: Viewer, match: AnyMatch) -> None:
    viewer.frame(partial(open_match, viewer.app, match))
    viewer.until(lambda: viewer.app.session and viewer.app.session.match is match)
    viewer.linger(60)


def _menus(viewer: Viewer) -> None:
    viewer.look_about()
    viewer.key("menu")
    viewer.click("Settings")
    viewer.key("cancel")
    viewer.visit("help", "encyclopedia", "menu")


def _concede(viewer: Viewer) -> None:
    viewer.key("menu")
    viewer.click("Concede", "Concede")
    viewer.until(lambda: viewer.screen == "Debrief")
    viewer.linger()


def _step(viewer: Viewer, *, delegating: bool = False) -> None:
    """Go on by one page, or by one order."""
    listed = viewer.app.scene.controls.listed
    if delegating:
        viewer.click("auto", "Auto-resolve")
    elif button := next((name for name in ("ready", "onward") if name in listed), None):
        viewer.click(button)
    elif viewer.app.scene.overlay:
        viewer.key("cancel")
    else:
        scene = viewer.game
        if scene.awaits_orders:
            viewer.give(viewer.advice())
        viewer.until(lambda: viewer.app.scene is not scene or scene.awaits_orders)
        viewer.linger(2 if viewer.app.scene is scene else 30)


def _duel(viewer: Viewer) -> None:
    viewer.until(lambda: hasattr(viewer.game, "table"))
    scene: Any = viewer.game
    viewer.linger()
    while not scene.table.reporting:
        if scene.table.awaits_card:
            viewer.give(viewer.advice())
        viewer.frame(scene.timeline.skip)
    viewer.linger()


def _just_before(order: type, chart: str) -> AnyMatch:
    """AIs play until one gives such an order. A person takes its seat, with the order still to give."""
    match = between_ais(MAPS / "sea" / f"{chart}.tmx", "normal", _SEED)
    while isinstance(due := match.pending(), Decision):
        if match.think() and due.side and isinstance(match.steps[-1].command, order):
            earlier = match.back_to(len(match.steps) - 1)
            earlier.seats[due.side] = PERSON
            return earlier
    raise RuntimeError(f"nobody gave the order {order.__name__} on {chart}")
