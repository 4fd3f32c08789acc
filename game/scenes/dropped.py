"""Playing a file that was dropped on the window, or named on the command line."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from game.ai.policy import LEVELS
from game.content.games import load_game
from game.content.map_files import is_voyage
from game.content.mods.archives import is_archive
from game.content.mods.choice import visiting
from game.content.mods.manifest import MANIFEST, install
from game.faults import BadFile, Fault
from game.match import files
from game.match.agreement import agree_on
from game.match.match import Match
from game.match.match_options import Typed
from game.match.replay import Replay
from game.reading.paths import find
from game.reading.values import fold
from game.scenes.app import App
from game.scenes.dialog import Answer, Dialog
from game.scenes.menus.mods import Mods
from game.scenes.replay_viewer import ReplayViewer
from game.scenes.saves.background_saver import Notice
from game.scenes.saves.loading import open_match
from game.scenes.saves.waiting import when_read
from game.scenes.session import begin, new_seed, short_seed
from game.scenes.theatres import flow_of
from game.words import tr, tr_n

_MOST_LISTED = 5


def open_dropped(app: App, path: Path) -> None:
    """A map, a campaign, a save, a replay or a mod. The game that is left for it is autosaved."""
    try:
        if fold(path.name) == MANIFEST or is_archive(path) or find(MANIFEST, path):
            name = install(path.parent if fold(path.name) == MANIFEST else path)
            app.leave_game(lambda: app.close_to_title(Mods(app, name)))
        elif files.is_saved_game(path):
            _open_saved(app, path)
        else:
            path = _to_play(path)
            with visiting(path):
                warnings = _begin_voyage(app, path) if is_voyage(path) else _begin_game(app, path)
            if warnings:
                app.notify(Notice(listed(warnings), bad=True))
    except BadFile as error:
        _complain(app, path, error)


def begin_triggered(
    app: App, path: Path, seats: Mapping[int, str], seed: int, party: Sequence[Any] = ()
) -> None:
    """A map with triggers is played as a campaign, with what was chosen for it in its theatre's menu."""
    from game.match.campaign import new_campaign  # with every theatre's rules, which most maps do without

    levels = {side: seat for side, seat in seats.items() if seat in LEVELS}
    try:
        loaded = load_game(path, foe=levels.get(2, ""))
    except BadFile as error:
        _complain(app, path, error)
    else:
        begin(app, new_campaign(loaded, levels, seed, party=party))


def match_on(
    path: Path, opponent: str, seed: int, conquest: bool = False, difficulty: str = "", typed: Typed = ()
) -> tuple[Match[Any, Any, Any, Any], tuple[Fault, ...]]:
    """With the `typed` options and the mod that the map is part of; and the map's warnings."""
    with visiting(path):
        loaded, choices = agree_on(path, typed, conquest, difficulty, opponent)
        match = flow_of(loaded.theatre).quick_match(loaded, opponent, seed)
        match.agree(choices)
        return match, loaded.warnings


def listed(faults: Sequence[Fault]) -> str:
    """What `starkeel check` says, cut to fit a box."""
    lines = [f"{Path(fault.file).name}: {fault.message}" for fault in faults[:_MOST_LISTED]]
    if more := len(faults) - len(lines):
        lines.append(tr_n("starkeel check lists {n} more.", "starkeel check lists {n} more.", more))
    return "\n".join(lines)


def _begin_game(app: App, path: Path) -> tuple[Fault, ...]:
    """Returns its warnings."""
    match, warnings = match_on(path, "normal", new_seed())
    open_match(app, match)
    return warnings


def _begin_voyage(app: App, path: Path) -> tuple[Fault, ...]:
    from game.scenes.logbook.setting_out import set_out

    loaded = load_game(path)
    set_out(app, loaded, short_seed())
    return loaded.warnings


def _to_play(path: Path) -> Path:
    """A folder stands for the campaign or the one map in it."""
    if path.suffix.lower() in (".7z", ".rar"):
        raise BadFile(Fault(str(path), tr("unpack it first, and drop the folder")))
    if not (find(path.name, path.parent) and path.is_dir()):
        return path
    maps = [file for file in path.glob("*") if file.suffix.lower() in (".tmx", ".tmj")]
    if chosen := find("campaign.toml", path) or find("voyage.toml", path) or (len(maps) == 1 and maps[0]):
        return chosen
    raise BadFile(Fault(str(path), tr("it has no mod.toml, so it is not a mod; drop one map from it")))


def _complain(app: App, path: Path, error: BadFile) -> None:
    title = tr("{name} does not open", name=path.name)
    app.push(Dialog(app, title, listed(error.faults), [Answer(tr("Back"))], width=760))


def _open_saved(app: App, path: Path) -> None:
    def read() -> Replay | Match[Any, Any, Any, Any]:
        contents = files.read(path)
        return Replay(path, contents) if contents.starkeel == "replay" else files.match_in(contents)

    def opened(game: Replay | Match[Any, Any, Any, Any]) -> None:
        if isinstance(game, Replay):
            app.leave_game(lambda: app.close_to_title(ReplayViewer(app, game)))
        else:
            open_match(app, game, resumed=True)

    when_read(app, read, opened, partial(_complain, app, path))
