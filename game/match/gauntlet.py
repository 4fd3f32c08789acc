"""Gauntlets as matches."""

from collections.abc import Mapping
from datetime import date

from game.ai.gauntlet.levels import POLICIES, as_the_foe
from game.content.duel.catalogue import catalogue_with as armoury_with
from game.content.duel.catalogue import load_catalogue as load_armoury
from game.content.gauntlet.catalogue import catalogue_with, load_catalogue
from game.content.gauntlet.match_options import TABLE
from game.content.gauntlet.results import RunResult
from game.match.game_info import info_called
from game.match.match import Match
from game.match.spec import WILD_LEVEL, TheatreSpec
from game.rules.duel.catalogue import Catalogue as Armoury
from game.rules.gauntlet import theatre
from game.rules.gauntlet.catalogue import GauntletCatalogue
from game.rules.gauntlet.commands import Command
from game.rules.gauntlet.events import Event
from game.rules.gauntlet.road import open_gauntlet, set_out
from game.rules.gauntlet.run import PLAYER, State, View
from game.rules.gauntlet.ship import ending_of, fitted

GauntletMatch = Match[State, View, Command, Event]


def _open(captain: str, seed: int) -> State:
    return open_gauntlet(load_catalogue(), load_armoury(), captain, seed)


SPEC: TheatreSpec[State, View, Command, Event] = TheatreSpec(
    name="gauntlet",
    rules=theatre,
    state=State,
    command=Command,
    event=Event,
    policies=POLICIES | {WILD_LEVEL: as_the_foe},
    open=_open,
    match_options=TABLE,
    place=lambda state: state.run.ahead.entrant.combatant.name,
    carry_over=lambda state, before, seats: set_out(state),
    constants=(GauntletCatalogue, Armoury),
)


def new_gauntlet(captain: str, seed: int, levels: Mapping[int, str]) -> GauntletMatch:
    """`levels` is empty, unless an AI plays in the person's place."""
    info = info_called(load_armoury().rivals[captain].name)
    return Match(SPEC, _open(captain, seed), levels, seed, info)


def result_of(match: GauntletMatch) -> RunResult | None:
    """Once it is over, if a person has played it. It is `modded` if its data is not the stock data."""
    view = match.view(PLAYER)
    if not match.people or not (ending := ending_of(view)):
        return None
    run, ship = view.run, fitted(view, view.run.ship).combatant
    return RunResult(
        game=match.lineage.game,
        captain=ship.name,
        ending=ending,
        beaten=run.beaten,
        foes=len(run.road),
        defeats=run.defeats,
        durability=ship.durability,
        seed=match.seed,
        modded=(view.gauntlet, view.catalogue) != (catalogue_with(()), armoury_with(())),
        day=date.today(),
    )
