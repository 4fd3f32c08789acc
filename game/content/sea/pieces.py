"""Reads the towns, ships, troops, spawn points and safe water from a map's object layers."""

from collections.abc import Collection
from dataclasses import dataclass, field

from game.content.form import Form, NameT
from game.content.map_objects import known_objects
from game.reading.findings import Findings
from game.reading.values import fold, quoted, suggestion, truth
from game.rules.core.grid import Cell
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.scenario import MOST_FACTIONS, Placement, Spawn, TownSite
from game.tiled.footprints import cell_under, cells_covered
from game.tiled.model import MapObject, TiledMap

_MOST_CITIZENS = 99
_LONGEST_WAIT = 999
_SITE = ("map", "loot", "recruit")
"""Only a campaign reads these."""
_PROPERTIES = {
    "town": (
        "side",
        "capital",
        "citizens",
        "buildings",
        "exports",
        "imports",
        "garrison",
        *_SITE,
        "sky_lift",
        "land",
    ),
    "site": _SITE,
    "unit": ("kind", "side"),
    "spawn": ("kind", "aggressive", "every"),
    "safe": (),
}


@dataclass(frozen=True)
class Pieces:
    """Each with the form that it was read from. Faulty ones too, so that no fault has echoes."""

    towns: list[tuple[TownSite, Form]] = field(default_factory=list)
    ships: list[tuple[Placement, Form]] = field(default_factory=list)
    troops: list[tuple[Placement, Form]] = field(default_factory=list)
    spawns: list[tuple[Spawn, Form]] = field(default_factory=list)
    safe: list[tuple[list[Cell], Form]] = field(default_factory=list)

    @property
    def possessions(self) -> list[tuple[TownSite | Placement, Form]]:
        """What can belong to a faction."""
        return [*self.towns, *self.ships, *self.troops]


def read_pieces(tiled: TiledMap, catalogue: Catalogue, findings: Findings) -> Pieces:
    pieces = Pieces()
    for thing, form in known_objects(tiled, _PROPERTIES, findings, _warn_of_stray):
        name, cell = thing.name.strip(), cell_under(tiled, thing)
        if thing.class_name == "town":
            name = name or f"Port {len(pieces.towns) + 1}"
            pieces.towns.append((_town(form, catalogue, name, cell), form))
        elif thing.class_name == "unit":
            side, kind = form.whole("side", 1, MOST_FACTIONS) or 1, _unit_kind(form, catalogue)
            units = pieces.troops if kind in catalogue.troops else pieces.ships
            units.append((Placement(kind=kind, side=side, cell=cell, name=name), form))
        elif thing.class_name == "spawn":
            pieces.spawns.append((_spawn(form, catalogue, name, cell), form))
        elif thing.class_name == "safe":
            pieces.safe.append((cells_covered(tiled, thing), form))
    return pieces


def _town(form: Form, catalogue: Catalogue, name: str, cell: Cell) -> TownSite:
    site = TownSite(
        name=name,
        cell=cell,
        side=form.whole("side", 0, MOST_FACTIONS) or None,
        capital=switch(form, "capital"),
        citizens=form.whole("citizens", 1, _MOST_CITIZENS) or catalogue.tuning.port.citizens,
        buildings=listed(form, "buildings", catalogue.buildings),
        exports=listed(form, "exports", catalogue.goods),
        imports=listed(form, "imports", catalogue.goods),
        garrison=_garrison(form, catalogue),
    )
    if site.side and site.garrison:
        form.warn('only a free town has a garrison; give a faction its troops as objects of class "unit"')
    for good in sorted(set(site.exports) & set(site.imports)):
        form.error(f"{good} is among both its exports and its imports; remove it from one")
    return site


def _garrison(form: Form, catalogue: Catalogue) -> tuple[str, ...] | None:
    """Unlike other lists, it may name a kind twice."""
    words = [fold(word) for word in form.text("garrison").split(",") if word.strip()]
    if words == ["none"]:
        return ()
    for word in dict.fromkeys(words):
        if word not in catalogue.troops:
            form.error(
                f"{quoted(word)} in garrison is unknown; {suggestion(word, [*catalogue.troops, 'none'])}"
            )
    return tuple(words) or None


def _unit_kind(form: Form, catalogue: Catalogue) -> str:
    if (kind := fold(form.text("kind"))) in catalogue.wild:
        form.error(f'no faction can have a {kind}; set the class to "spawn"')
        return ""
    return _kind(form, [*catalogue.ships, *catalogue.troops])


def _spawn(form: Form, catalogue: Catalogue, name: str, cell: Cell) -> Spawn:
    every = form.whole("every", 0, _LONGEST_WAIT)
    return Spawn(
        kind=_kind(form, catalogue.wild),
        cell=cell,
        aggressive=switch(form, "aggressive"),
        every=catalogue.tuning.wild.respawn_rounds if every is None else every,
        name=name,
    )


def _kind(form: Form, known: Collection[str]) -> str:
    if "kind" not in form:
        form.error(f'it has no kind; give it the property kind, such as "{min(known)}"')
    return form.choice("kind", known) or ""


def switch(form: Form, name: str) -> bool:
    answer = truth(form.properties[name]) if name in form else False
    if answer is None:
        form.error(f"{name} is {quoted(form.properties[name])}; make it true or false")
    return bool(answer)


def listed(form: Form, name: str, known: Collection[NameT]) -> tuple[NameT, ...]:
    """From a text with commas."""
    words = dict.fromkeys(fold(word) for word in form.text(name).split(",") if word.strip())
    for word in words:
        if word not in known:
            form.error(f"{quoted(word)} in {name} is unknown; {suggestion(word, known)}")
    return tuple(choice for word in words for choice in known if choice == word)


def _warn_of_stray(thing: MapObject, form: Form) -> None:
    if "kind" in form or "side" in form or "exports" in form:
        form.warn(f"this object is ignored on a chart; set its class to one of {', '.join(_PROPERTIES)}")
