"""The data files of the Voyage, which every campaign with a generated sea draws on."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.content.campaign.branches import check_branches
from game.content.campaign.documents import read_script
from game.content.campaign.names import FOLDED, check_names, known_names
from game.content.campaign.part_checks import check_captains, check_parts
from game.content.duel import catalogue as duel_data
from game.content.fleet import catalogue as fleet_data
from game.content.folders import MAPS
from game.content.ground import catalogue as ground_data
from game.content.lands import catalogue as land_data
from game.content.layers import Layers
from game.content.mods.stack import Stack, data_folders, in_use, until_data_changes
from game.content.tables import read_tables, table_files
from game.reading.findings import Findings
from game.rules.campaign.script import BattlePlan, Script
from game.rules.campaign.voyage import Captain, Feat, Happening, Prize, Relic

VOYAGE = MAPS / "voyage" / "voyage.toml"


class VoyageCatalogue(Struct, frozen=True):
    relics: dict[str, Relic]
    events: dict[str, Happening]
    captains: dict[str, Captain]
    prizes: dict[str, Prize]
    duels: dict[str, BattlePlan]
    feats: dict[str, Feat]


def with_voyage_data(script: Script, data: VoyageCatalogue) -> Script:
    """What the campaign file has itself takes the place of an entry with the same id."""
    return replace(
        script,
        relics=data.relics | script.relics,
        events=data.events | script.events,
        captains=data.captains | script.captains,
        prizes=data.prizes | script.prizes,
        battles=data.duels | script.battles,
        feats=data.feats | script.feats,
    )


@until_data_changes
def load_catalogue() -> VoyageCatalogue:
    """The stock data under the mods in use. Raises BadFile."""
    return catalogue_with(in_use())


def catalogue_files(*folders: Path) -> Layers:
    return table_files(VoyageCatalogue, *folders)


def catalogue_with(mods: Stack) -> VoyageCatalogue:
    return read_catalogue(catalogue_files(*data_folders("voyage", mods)), mods)


def read_catalogue(files: Layers, mods: Stack | None = None) -> VoyageCatalogue:
    """Its names are looked up in the stock Voyage, and in the data under these mods, or those in use."""
    data, findings = read_tables(VoyageCatalogue, files, FOLDED, ()), Findings()
    ground, fleet, armoury, lands = (
        (
            ground_data.load_catalogue(),
            fleet_data.load_catalogue(),
            duel_data.load_catalogue(),
            land_data.load_catalogue(),
        )
        if mods in (None, in_use())
        else (
            ground_data.catalogue_with(mods),
            fleet_data.catalogue_with(mods),
            duel_data.catalogue_with(mods),
            land_data.catalogue_with(mods),
        )
    )

    def report(key: str, fault: str) -> None:
        table, _, rest = key.partition(".")
        table = "duels" if table == "battles" and rest.partition(".")[0] in data.duels else table
        if table in files:
            findings.error(files[table][-1], rest, fault)

    stock = read_script(VOYAGE, findings)
    findings.raise_errors()
    assert stock
    script = with_voyage_data(stock, data)
    check_names(data, known_names(script, ground, fleet, armoury, lands.lands), report)
    check_parts(data, ground, fleet, report)
    check_captains(data.captains.values(), "captains", report)
    check_branches(script, lambda _setting, _test: True, report)
    for name in (name for name, plan in data.duels.items() if not plan.rival):
        report(f"duels.{name}", "only a duel can be here; give it a rival, and no map")
    findings.raise_errors()
    return data
