"""The ways into a voyage. None leads to an earlier moment of one, and none gives one up unasked."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.content.loaded import LoadedMap
from game.content.voyage.logbook import LogEntry, is_logged, one_line
from game.faults import BadFile
from game.match import voyages
from game.match.campaign import CampaignMatch, new_campaign
from game.match.voyages import Resumed, UnderWay
from game.rules.campaign.story import CampaignScenario
from game.scenes.app import App
from game.scenes.campaign.seats import rivals_of
from game.scenes.dialog import Answer, Dialog
from game.scenes.logbook import wording
from game.scenes.saves.background_saver import Notice
from game.scenes.saves.waiting import when_read
from game.scenes.session import begin
from game.words import tr

_WIDTH = 520


def set_out(app: App, loaded: LoadedMap[CampaignScenario], seed: int, difficulty: str = "") -> None:
    """Its seas are generated while the window goes on drawing."""
    script = loaded.scenario.story.script

    def generate() -> CampaignMatch:
        rivals = rivals_of(loaded.scenario, "normal")
        return new_campaign(loaded, rivals, seed, difficulty, feats=voyages.feats_so_far(script))

    def go(instead_of: str) -> None:
        words = tr("Charting the seas…"), tr("Seed {seed}", seed=seed)
        when_read(app, generate, lambda match: _embark(app, match, instead_of), _refusal(app), words)

    _with_voyages(app, lambda found: _make_room(app, found, script.title, go))


def take_up(app: App, match: CampaignMatch) -> None:
    """A voyage that has just been made, or that was read from some file."""
    game = match.lineage.game

    def decide(found: UnderWay) -> None:
        if is_logged(game):
            text = tr("It is in the logbook, with its replay. No copy of its save can be played on.")
            app.push(Dialog(app, tr("This Voyage is over"), text, [Answer(tr("Back"))], _WIDTH))
        elif any(one.game == game for one in found.voyages):
            carry_on(app, game, match)
        else:
            _make_room(app, found, match.info.title, partial(_embark, app, match))

    _with_voyages(app, decide)


def carry_on(app: App, game: str, copy: CampaignMatch | None = None) -> None:
    def opened(resumed: Resumed) -> None:
        begin(app, resumed.match, resumed=True)
        if resumed.damage:
            app.notify(Notice(tr("The save did not open, so its spare copy was used.")))
        elif copy and len(copy.steps) < len(resumed.match.steps):
            app.notify(Notice(tr("That file is of an earlier moment. The Voyage goes on from its one save.")))

    _leave_game(app, lambda: when_read(app, partial(voyages.resume, game, copy), opened, _refusal(app)))


def ask_to_give_up(app: App, voyage: LogEntry, then: Callable[[], object]) -> None:
    def give_up() -> None:
        when_read(app, partial(voyages.give_up, voyage.game), lambda _: then(), _refusal(app))

    answers = [Answer(tr("Keep it")), Answer(tr("Give it up"), give_up)]
    app.push(Dialog(app, tr("Give up this Voyage?"), _warning(voyage), answers, _WIDTH))


def _make_room(app: App, found: UnderWay, campaign: str, then: Callable[[str], object]) -> None:
    """`then` gets the game that is to be given up, if there is one."""
    old = next((one for one in found.voyages if one.campaign == one_line(campaign)), None)
    if not old:
        then("")
        return
    answers = [
        Answer(tr("Carry on with it"), partial(carry_on, app, old.game)),
        Answer(tr("Give it up, and begin anew"), partial(then, old.game)),
        Answer(tr("Back"), key="cancel"),
    ]
    app.push(Dialog(app, tr("A Voyage is under way"), _warning(old), answers, _WIDTH))


def _warning(voyage: LogEntry) -> str:
    fate = tr("If you give it up, it goes into the logbook and can never be played on.")
    return f"{wording.commander(voyage)}\n{wording.reach(voyage)}\n{fate}"


def _embark(app: App, match: CampaignMatch, instead_of: str) -> None:
    def play(_: None) -> None:
        begin(app, match, resumed=bool(match.steps))

    when_read(app, partial(voyages.embark, match, instead_of), play, _refusal(app), (tr("Saving…"), ""))


def _with_voyages(app: App, then: Callable[[UnderWay], object]) -> None:
    _leave_game(app, lambda: when_read(app, voyages.voyages_under_way, then))


def _leave_game(app: App, then: Callable[[], object]) -> None:
    """The open game may be the very voyage that is asked for, so it is saved and closed first."""

    def close() -> None:
        if app.session:
            app.close_to_title()
        then()

    app.leave_game(close)


def _refusal(app: App) -> Callable[[BadFile], None]:
    def refuse(error: BadFile) -> None:
        lines = [f"{Path(fault.file).name}: {fault.message}." for fault in error.faults[:3]]
        text = "\n".join([*lines, tr("No save has been lost.")])
        app.push(Dialog(app, tr("That cannot be done now"), text, [Answer(tr("Back"))], _WIDTH))

    return refuse
