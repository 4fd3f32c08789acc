"""Fleets that a player keeps, a JSON file each in the `fleets` folder of their home.

`save_preset` keeps `view.battle.basket`; `read_presets` lists them all, damaged ones too; and `fit` gives
the `BuyFleet` for as much of one as this battle allows, with what had to be left out.
"""

import json
from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from unicodedata import normalize

from game.content.folders import home
from game.content.writing import unused_name, write_whole
from game.faults import BadFile, Fault
from game.reading import held_files
from game.reading.files import read_text
from game.reading.findings import Findings, Malformed
from game.reading.paths import matching
from game.reading.values import fold, quoted, whole_in_range
from game.rules.fleet.battle import View
from game.rules.fleet.commands import BuyFleet
from game.rules.fleet.purchase import budget, on_sale
from game.words import tr

VERSION = 1
LONGEST_NAME = 40

_FORMAT = "starkeel fleet"


@dataclass(frozen=True)
class Preset:
    name: str
    path: Path
    faction: str = ""
    fleet: Mapping[str, int] = field(default_factory=dict)
    faults: tuple[Fault, ...] = ()
    """What could not be read."""
    commander: str = ""
    """Blank if it names none."""


def preset_named(name: str, faction: str) -> Preset | None:
    """The one that a player would take for it: case, spacing and what is cut off make no difference."""
    wanted = _folded(_kept_name(name))
    return next(
        (one for one in read_presets() if (one.faction, _folded(one.name)) == (faction, wanted)), None
    )


def save_preset(
    name: str, faction: str, fleet: Mapping[str, int], replacing: Preset | None = None, commander: str = ""
) -> Preset:
    """In a new file, unless it is `replacing` one. Raises BadFile if it cannot be written."""
    name = _kept_name(name)
    # The name is the player's to choose, so none of it goes into the path.
    path = _folder() / f"{sha256(json.dumps([faction, name.casefold()]).encode()).hexdigest()[:16]}.json"
    document = {"format": _FORMAT, "version": VERSION, "name": name, "faction": faction, "fleet": dict(fleet)}
    if commander:
        document["commander"] = commander
    with nullcontext(replacing.path) if replacing else unused_name(path) as path:
        write_whole(path, json.dumps(document, indent=2).encode())
    return Preset(name, path, faction, dict(fleet), commander=commander)


def delete_preset(preset: Preset) -> None:
    try:
        held_files.delete(preset.path)
    except OSError as error:
        raise BadFile(Fault(str(preset.path), f"it cannot be deleted: {error.strerror}")) from None


def read_presets() -> list[Preset]:
    """By name."""
    return sorted(map(read_preset, matching(_folder(), "*.json")), key=lambda one: one.name.casefold())


def read_preset(path: Path) -> Preset:
    """Never raises: whatever is wrong is in the preset's `faults`."""
    findings = Findings()
    document: dict[str, object] = {}
    fleet: dict[str, int] = {}
    with findings.part(path):
        document = _document(path)
    if document:
        with findings.part(path):
            if (version := whole_in_range(document.get("version"), "its version", 1, None)) > VERSION:
                raise Malformed(f"it is of version {version}, from a newer Starkeel, and may be incomplete")
        lines = document.get("fleet")
        if not isinstance(lines, dict):
            findings.error(path, "", "it has no list of ships; save the fleet again")
        for model, craft in lines.items() if isinstance(lines, dict) else ():
            with findings.part(path):
                if fold(model) in fleet:
                    raise Malformed(f"it lists {quoted(model)} twice; only the first counts")
                fleet[fold(model)] = whole_in_range(craft, f"the count of {quoted(model)}", 1, None)
    name = _tidy(document.get("name")) or _tidy(path.stem)
    faction, commander = (fold(_tidy(document.get(key))) for key in ("faction", "commander"))
    return Preset(name, path, faction, fleet, findings.errors, commander)


def fit(preset: Preset, view: View) -> tuple[BuyFleet, list[str]]:
    """A legal purchase, and a sentence for each thing that is wrong. The dearest models are kept first."""
    problems = [fault.message for fault in preset.faults]
    models, offered = view.register.models, {listing.id for listing in on_sale(view)}
    problems += [
        tr("{model} is no longer in the catalogue", model=quoted(one))
        for one in preset.fleet
        if one not in models
    ]
    fleet: dict[str, int] = {}
    for listing in sorted((models[one] for one in preset.fleet if one in models), key=lambda one: -one.price):
        if listing.id not in offered:
            problems.append(
                tr("the {model} is not on sale to this side in this battle", model=tr(listing.name))
            )
            continue
        wanted = preset.fleet[listing.id]
        if craft := min(wanted, budget(view, fleet).credits.free // listing.price):
            fleet[listing.id] = craft
        if craft < wanted:
            problems.append(
                tr(
                    "the credits cover only {craft} of {wanted} × {model}",
                    craft=craft,
                    wanted=wanted,
                    model=tr(listing.name),
                )
            )
    if preset.commander and preset.commander not in view.register.commanders:
        problems.append(tr("{model} is no longer in the catalogue", model=quoted(preset.commander)))
        return BuyFleet(fleet), problems
    return BuyFleet(fleet, preset.commander), problems


def _folder() -> Path:
    return home() / "fleets"


def _document(path: Path) -> dict[str, object]:
    try:
        document = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise Malformed(
            f"line {error.lineno} is not JSON ({error.msg}); mend it, or save the fleet again"
        ) from None
    except (ValueError, RecursionError):
        raise Malformed("it is damaged, and is no longer JSON; save the fleet again") from None
    if not isinstance(document, dict) or document.get("format") != _FORMAT:
        raise Malformed("it is not a Starkeel fleet")
    return document


def _kept_name(name: str) -> str:
    return _tidy(name) or "Fleet"


def _folded(name: str) -> str:
    return normalize("NFC", name).casefold()


def _tidy(name: object) -> str:
    if not isinstance(name, str):
        return ""
    return "".join(filter(str.isprintable, " ".join(name.split())))[:LONGEST_NAME].strip()
