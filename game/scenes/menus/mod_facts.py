"""The rows in which the Mods menu says what a mod does, needs and collides with."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from game import ui
from game.content.mods.collisions import Collision
from game.content.mods.listing import Listing, Need
from game.faults import Fault
from game.render.palette import Colour
from game.ui.theme import ACCENT, BAD
from game.words import tr

_MOST_COLLISIONS = 3


def facts(mod: Listing, mods: Sequence[Listing]) -> list[ui.Node | None]:
    requires = _row(tr("Requires"), map(_need, mod.needs))
    if names := missing(mod):
        cure = tr("Install {mods} first: drop its zip or its folder on this window.", mods=names)
        return [requires, ui.Paragraph(cure, 14, BAD)]
    if mod.errors:
        reasons = "\n".join(_within(mod.folder, fault) for fault in mod.errors)
        return [ui.Caption(tr("Why it is switched off")), ui.Paragraph(reasons, 14, BAD)]
    added = defaultdict(list)
    for change in (one for one in mod.changes if one.is_new):
        added[change.table].append(tr(change.name))
    changed = (
        f"{tr(one.name)} ({', '.join(one.keys)})" if one.keys else tr(one.name)
        for one in mod.changes
        if not one.is_new
    )
    others = (one for one in mods if one is not mod and one.place and one.name in mod.collisions)
    return [
        _row(tr("Maps"), map(tr, mod.maps)),
        _row(tr("Adds"), (f"{tr(table)}: {', '.join(names)}" for table, names in added.items()), lines=5),
        _row(tr("Changes"), changed),
        _row(tr("Replaces"), mod.replaces, lines=2),
        requires,
        *[_collisions(mod, other) for other in others][:_MOST_COLLISIONS],
    ]


def missing(mod: Listing) -> str:
    """The names of those that it requires, and that are not installed."""
    return ", ".join(need.name for need in mod.needs if not need.is_installed)


def _row(caption: str, parts: Iterable[str], colour: Colour | None = None, lines: int = 3) -> ui.Node | None:
    if not (words := " · ".join(parts)):
        return None
    paragraph = ui.Paragraph(words, 14, colour, lines=lines)
    return ui.Row(ui.Caption(caption).size(104, 19), paragraph.grow(), y=ui.TOP)


def _need(need: Need) -> str:
    return (
        tr("{mod} {version} or later", mod=tr(need.name), version=need.least) if need.least else tr(need.name)
    )


def _collisions(mod: Listing, other: Listing) -> ui.Node | None:
    later = not mod.place or mod.place > other.place
    keys = " · ".join(_collision(one, later=later) for one in mod.collisions[other.name])
    words = tr("Overrides {mod} in: {keys}") if later else tr("Is overridden by {mod} in: {keys}")
    return _row(tr("Collides"), [words.format(mod=tr(other.name), keys=keys)], ACCENT, lines=2)


def _collision(collision: Collision, *, later: bool) -> str:
    key, own, other = collision
    if type(own) is not int or type(other) is not int:
        return key
    return tr(
        "{key} ({used}, not {unused})", key=key, used=own if later else other, unused=other if later else own
    )


def _within(folder: Path, fault: Fault) -> str:
    file = Path(fault.file)
    inside = file.is_relative_to(folder) and file != folder
    return f"{file.relative_to(folder).as_posix() if inside else file.name}: {fault.message}"
