"""Writes the Tiled project: classes and enums, a template for each piece, and commands to check and play."""

import json
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.content.folders import TILESETS
from game.content.ground.catalogue import load_catalogue as ground_catalogue
from game.content.map_files import files_in
from game.content.mods.pictures import likenesses
from game.content.mods.stack import in_use
from game.content.sea.catalogue import load_catalogue as sea_catalogue
from game.content.tiled_classes import Class, Member, classes
from game.content.writing import keep_copy, write_whole
from game.reading.files import read_text
from game.reading.findings import blaming
from game.reading.paths import caseless
from game.rules.ground.scenario import SIDES
from game.tiled.documents import parse_xml
from game.tiled.json_form import Record, records
from game.tiled.project import open_project
from game.tiled.reader import read_tileset
from game.tiled.writing import path_from

PROJECT_FILE = "starkeel.tiled-project"
_OBJECT_TYPES_FILE = "objecttypes.xml"
_FIGURES_FILE, _DEVICES_FILE = "units.tsx", "devices.tsx"
_COMMANDS = (("Check this map", "check %mapfile", "F6"), ("Play this map", "play %mapfile --watch", "F5"))


def write_project(folder: Path) -> Path:
    """Returns the project's file. Types and commands that were added to an earlier one are kept.

    Templates show the figures of a `units.tsx` within the folder, or else the stock ones. Raises BadFile.
    """
    for name, text in project_files(folder).items():
        write_whole(folder / name, text.encode())
    return folder / PROJECT_FILE


def keep_changed_templates(folder: Path) -> list[Path]:
    """Copies those that `write_project` would alter, since they may have been edited. Raises BadFile."""
    templates = {folder / name: text for name, text in project_files(folder).items() if name.endswith(".tx")}
    changed = [path for path, text in templates.items() if path.exists() and read_text(path) != text]
    return [keep_copy(path, f"{path.name}.old") for path in changed]


def project_files(folder: Path) -> dict[str, str]:
    """The text of each file, by its path from the folder."""
    folder, offered = folder.resolve(), classes()
    files = {
        PROJECT_FILE: _project(folder, offered),
        _OBJECT_TYPES_FILE: _xml(_object_types(folder, offered)),
    }
    for name, template in (*_ground_templates(folder), *_device_templates(folder), *_sea_templates()):
        files[f"templates/{name}.tx"] = _xml(template)
    return files


def _project(folder: Path, offered: list[Class]) -> str:
    path = folder / PROJECT_FILE
    earlier = open_project(path) if path.exists() else {}
    enums = {member.choices: None for one in offered for member in one.members if member.choices}
    types: list[Record] = [
        {
            "name": enum.name,
            "type": "enum",
            "storageType": "string",
            "values": enum.values,
            "valuesAsFlags": enum.several,
        }
        for enum in enums
    ]
    types += (
        {
            "name": one.name,
            "type": "class",
            "color": one.colour.replace("#", "#ff"),
            "useAs": one.used_on,
            "members": [_member(member) for member in sorted(one.members, key=lambda each: each.name)],
        }
        for one in offered
    )
    with blaming(path):
        types = _with_others(types, records(earlier, "propertyTypes"))
        commands = records(earlier, "commands")
        commands = _with_others(_commands(commands), commands)
    project = {
        "automappingRulesFile": "",
        "extensionsPath": "extensions",
        "folders": ["."],
        "objectTypesFile": _OBJECT_TYPES_FILE,
        **earlier,
        "commands": commands,
        "propertyTypes": [entry | {"id": number} for number, entry in enumerate(types, 1)],
    }
    return json.dumps(project, indent=4, sort_keys=True, ensure_ascii=False) + "\n"


def _with_others(ours: list[Record], earlier: list[Record]) -> list[Record]:
    names = [entry["name"] for entry in ours]
    return ours + [entry for entry in earlier if entry.get("name") not in names]


def _member(member: Member) -> Record:
    kind = "bool" if isinstance(member.default, bool) else "string"
    record = {"name": member.name, "type": kind, "value": member.default}
    return record | {"propertyType": member.choices.name} if member.choices else record


def _commands(earlier: list[Record]) -> list[Record]:
    """The project travels with its maps, so it names no path unless its owner has put one in."""
    programs = {str(command.get("name")): command.get("command") for command in earlier}
    return [
        {
            "name": name,
            "command": programs.get(name) or "starkeel",
            "arguments": arguments,
            "shortcut": shortcut,
            "workingDirectory": "%mappath",
            "enabled": True,
            "saveBeforeExecute": True,
            "showOutput": True,
        }
        for name, arguments, shortcut in _COMMANDS
    ]


def _object_types(folder: Path, offered: list[Class]) -> Element:
    """Tiled 1.8 takes the classes of objects and tiles from this file, and later ones from the project."""
    root = Element("objecttypes")
    for one in offered:
        if {"object", "tile"} & set(one.used_on):
            node = SubElement(root, "objecttype", name=one.name, color=one.colour)
            for member in map(_member, one.members):
                default = str(member.pop("value")).lower()
                SubElement(node, "property", {key.lower(): member[key] for key in member}, default=default)
    if (path := folder / _OBJECT_TYPES_FILE).exists():
        with blaming(path):
            earlier, ours = parse_xml(read_text(path)), {node.get("name") for node in root}
        root.extend([node for node in earlier if node.get("name") not in ours])
    return root


def _ground_templates(folder: Path) -> Iterator[tuple[str, Element]]:
    """A figure where the tileset has one for the kind or for one that it is like, and else a point."""
    catalogue, models = ground_catalogue(), likenesses(in_use())
    copies = (file for file in files_in(folder) if caseless(file.name) == _FIGURES_FILE)
    figures = read_tileset(next(copies, TILESETS / _FIGURES_FILE))
    tiles = {
        (tile.properties.get("kind"), tile.properties.get("side")): tile for tile in figures.tiles.values()
    }
    source = path_from(folder / "templates" / "ground", figures.path)
    for side, kinds in zip(SIDES, (catalogue.heroes, catalogue.enemies), strict=True):
        for kind in kinds:
            root = Element("template")
            looks = (tiles.get((name, side)) for name in (kind, *models.get(kind, ())))
            if tile := next(filter(None, looks), None):
                SubElement(root, "tileset", firstgid="1", source=source)
                width, height = map(str, tile.source[2:])
                root.append(_object("unit", kind, side, gid=str(tile.gid), width=width, height=height))
            else:
                root.append(_object("unit", kind, side))
            yield f"ground/{kind}", root


def _device_templates(folder: Path) -> Iterator[tuple[str, Element]]:
    """A picture where the tileset has one, and else a point."""
    copies = (file for file in files_in(folder) if caseless(file.name) == _DEVICES_FILE)
    pictures = read_tileset(next(copies, TILESETS / _DEVICES_FILE))
    tiles = {tile.properties.get("kind"): tile for tile in pictures.tiles.values()}
    source = path_from(folder / "templates" / "ground" / "devices", pictures.path)
    for kind, entry in ground_catalogue().obstacles.items():
        root = Element("template")
        if tile := tiles.get(kind):
            SubElement(root, "tileset", firstgid="1", source=source)
            width, height = map(str, tile.source[2:])
            root.append(_object("device", kind, None, gid=str(tile.gid), width=width, height=height))
        elif entry.use:
            root.append(_object("device", kind, None))
        else:
            continue
        yield f"ground/devices/{kind}", root


def _sea_templates() -> Iterator[tuple[str, Element]]:
    catalogue = sea_catalogue()
    for group, kinds in (("ships", catalogue.ships), ("troops", catalogue.troops), ("wild", catalogue.wild)):
        for kind in kinds:
            root = Element("template")
            root.append(_object("spawn", kind, None) if group == "wild" else _object("unit", kind, 1))
            yield f"sea/{group}/{kind}", root


def _object(class_name: str, kind: str, side: int | None, **figure: str) -> Element:
    node = Element("object", {"type": class_name, **figure})
    properties = SubElement(node, "properties")
    enum = {"unit": "UnitKind", "spawn": "WildKind", "device": "Obstacle"}[class_name]
    SubElement(properties, "property", name="kind", propertytype=enum, value=kind)
    if side:
        SubElement(properties, "property", name="side", propertytype="Side", value=str(side))
    if not figure:
        SubElement(node, "point")
    return node


def _xml(root: Element) -> str:
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'
