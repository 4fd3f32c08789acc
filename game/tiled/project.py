"""The classes and enums of the Tiled project that a file belongs to."""

from pathlib import Path
from xml.etree.ElementTree import Element

from game.faults import BadFile
from game.reading.files import read_text
from game.reading.findings import Findings, Malformed, blaming
from game.reading.paths import find, matching
from game.reading.values import fold
from game.tiled.documents import parse_json, parse_xml
from game.tiled.json_form import Record, properties_element, records
from game.tiled.properties import CustomTypes

FOLDERS_SEARCHED = 4


def custom_types(file: Path, findings: Findings) -> CustomTypes:
    """From the nearest project at or above the file's folder. A map does not name its project."""
    project = _nearest_project(file)
    if project is None:
        return CustomTypes()
    try:
        return _read_project(project)
    except BadFile as bad:
        for fault in bad.faults:
            findings.warn(Path(fault.file), "the project's classes are ignored", fault.message)
        return CustomTypes()


def _nearest_project(file: Path) -> Path | None:
    for folder in file.absolute().parents[:FOLDERS_SEARCHED]:
        if projects := matching(folder, "*.tiled-project"):
            return projects[0]
    return None


def open_project(path: Path) -> Record:
    text = read_text(path)
    with blaming(path):
        project = parse_json(text)
        if not isinstance(project, dict):
            raise Malformed("this is not a Tiled project")
        return project


def _read_project(path: Path) -> CustomTypes:
    project = open_project(path)
    with blaming(path):
        types = CustomTypes(_object_types(project, path.parent))
        for entry in records(project, "propertyTypes"):
            name, values = fold(str(entry.get("name"))), entry.get("values")
            if entry.get("type") == "class":
                types.classes[name] = properties_element(records(entry, "members"))
            elif isinstance(values, list):
                (types.flags if entry.get("valuesAsFlags") else types.enums)[name] = list(map(str, values))
        return types


def _object_types(project: Record, folder: Path) -> dict[str, Element]:
    """Tiled 1.8 keeps the classes of objects in a file of their own."""
    reference = project.get("objectTypesFile")
    path = find(str(reference), folder) if reference else None
    if path is None:
        return {}
    text = read_text(path)
    with blaming(path):
        if not text.lstrip().startswith("<"):
            entries = records({"types": parse_json(text)}, "types")
            return {
                fold(str(one.get("name"))): properties_element(records(one, "properties")) for one in entries
            }
        root = parse_xml(text)
    for member in root.iter("property"):
        member.set("value", member.get("default", ""))
    return {fold(node.get("name", "")): node for node in root.findall("objecttype")}
