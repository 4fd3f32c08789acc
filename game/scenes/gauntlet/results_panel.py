"""The best results: keeping one, and listing them."""

from game import ui
from game.content.gauntlet.results import Results, RunResult, keep_result
from game.faults import BadFile
from game.match.gauntlet import GauntletMatch, result_of
from game.scenes.app import App
from game.scenes.gauntlet.wording import ENDINGS
from game.scenes.saves.background_saver import Notice
from game.ui.theme import BAD, BRIGHT, GLEAM, GOOD, OUTLINE, QUIET, RAISED
from game.words import tr, tr_n

_SHARES = (1, 7, 3, 4, 3, 4)


def keep(app: App, match: GauntletMatch) -> None:
    """If the gauntlet is over."""
    try:
        if result := result_of(match):
            keep_result(result)
    except BadFile as error:
        app.notify(Notice(tr("The result could not be kept. {error}", error=error), bad=True))


def results_panel(results: Results, rows: int, game: str = "") -> ui.Node:
    """The result of that `game` is marked, and listed even if it is not among the best."""
    ranked = list(enumerate(results.best, 1))
    shown = ranked[:rows]
    shown[-1:] = [one for one in ranked[rows:] if one[1].game == game] or shown[-1:]
    heads = ("", tr("Captain"), tr("Beaten"), tr("Ending"), tr("Defeats"), tr("Hull"))
    unread = tr_n("{n} result cannot be read.", "{n} results cannot be read.", len(results.faults))
    return ui.Panel(
        _row(*map(ui.Caption, heads)).pad(8) if shown else ui.Note(tr("No gauntlet has been run yet."), 16),
        *(_result(rank, result, marked=result.game == game) for rank, result in shown),
        ui.Space(),
        bool(results.faults)
        and ui.Text(unread, 13, BAD).tip("unread", ui.Tip(unread, tuple(map(str, results.faults[:3])))),
        title=tr("Best results"),
        gap=3,
    )


def _result(rank: int, result: RunResult, *, marked: bool) -> ui.Node:
    tone = GLEAM if marked else BRIGHT
    name = tr("{captain} (mods)", captain=tr(result.captain)) if result.modded else tr(result.captain)
    row = _row(
        ui.Text(str(rank), 15, QUIET),
        ui.Bold(name, 15, tone),
        ui.Bold(f"{result.beaten} / {result.foes}", 15, tone),
        ui.Text(tr(ENDINGS[result.ending]), 15, GOOD if result.ending == "cleared" else QUIET),
        ui.Text(str(result.defeats), 15, QUIET),
        ui.Text(str(result.durability), 15, QUIET),
    )
    tip = ui.Tip(name, (result.day.isoformat(), f"{tr('Seed')} {result.seed}"))
    return ui.Plate(row, colour=RAISED, edge=GLEAM if marked else OUTLINE, inset=(8, 5)).tip(
        f"result {rank}", tip
    )


def _row(*cells: ui.Node) -> ui.Node:
    return ui.Row(*(cell.grow(share) for cell, share in zip(cells, _SHARES, strict=True)), gap=4)
