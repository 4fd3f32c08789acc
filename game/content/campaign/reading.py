"""Binds a script and its maps into a scenario: a story, a lone map with triggers, or a conquest."""

from collections.abc import Mapping
from dataclasses import replace as amended
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.content.campaign.documents import UNREAD_BATTLE, read_script
from game.content.campaign.maps import CampaignMaps, Place
from game.content.campaign.plot import check_plot, check_written
from game.content.campaign.reference_checks import ReferenceChecker
from game.content.campaign.stock import conquest_script, first_field, lone_script
from game.content.duel.catalogue import load_catalogue as duel_catalogue
from game.content.fleet.catalogue import load_catalogue as fleet_catalogue
from game.content.ground.catalogue import load_catalogue as ground_catalogue
from game.content.loaded import LAST_IN_MENU, LoadedMap
from game.content.sea.catalogue import load_catalogue as sea_catalogue
from game.content.voyage.catalogue import load_catalogue as voyage_catalogue
from game.content.voyage.catalogue import with_voyage_data
from game.faults import BadFile, Fault
from game.reading.findings import Findings
from game.reading.values import fold, quoted, suggestion
from game.rules.campaign.cues import Reward, Trigger
from game.rules.campaign.script import FOE, BattlePlan, Script
from game.rules.campaign.story import CampaignScenario, Landmarks, Site, Story


def read_campaign(file: Path, findings: Findings) -> LoadedMap[CampaignScenario]:
    """Raises BadFile with every error in the file and its maps."""
    script = read_script(file, findings)
    if script is None:
        raise BadFile(*findings.errors)
    return _bound(script, file, CampaignMaps(findings))


def lone_campaign(loaded: LoadedMap[Any], findings: Findings) -> LoadedMap[CampaignScenario]:
    """A map with triggers is a story of one battle, or of one chart."""
    return _bound(lone_script(loaded), loaded.tiled.path, _maps_with(loaded, findings))


def conquest_on(chart: LoadedMap[Any], findings: Findings) -> LoadedMap[CampaignScenario]:
    if chart.theatre != "sea":
        raise BadFile(
            Fault(str(chart.tiled.path), f"this is a {chart.theatre} map, and conquest needs a chart")
        )
    return _bound(conquest_script(chart), chart.tiled.path, _maps_with(chart, findings), conquest=True)


def check_links(loaded: LoadedMap[Any], findings: Findings) -> None:
    """Of a map by itself: its triggers, and a chart's sites."""
    if loaded.triggers:
        lone_campaign(loaded, findings)
    elif loaded.theatre == "sea":
        maps = CampaignMaps(findings)
        maps.places(maps.add(loaded))


def at_difficulty(loaded: LoadedMap[CampaignScenario], wanted: str, foe: str) -> LoadedMap[CampaignScenario]:
    """If none is wanted, it is the one named like the enemy's level of AI."""
    known = loaded.scenario.story.script.difficulties
    if wanted and fold(wanted) not in known:
        raise BadFile(
            Fault(str(loaded.path), f"it has no difficulty {quoted(wanted)}; {suggestion(wanted, known)}")
        )
    choices = (fold(wanted), "easy" if foe == "random" else foe, loaded.scenario.difficulty)
    return amended(
        loaded, scenario=replace(loaded.scenario, difficulty=next(c for c in choices if c in known))
    )


def _maps_with(loaded: LoadedMap[Any], findings: Findings) -> CampaignMaps:
    maps = CampaignMaps(findings)
    maps.add(loaded)
    return maps


def _bound(
    script: Script, file: Path, maps: CampaignMaps, *, conquest: bool = False
) -> LoadedMap[CampaignScenario]:
    findings = maps.findings
    script = _with_maps(script, file, maps)
    battles = dict(script.battles)
    taken: set[str] = set()
    landmarks = {chart: _landmarks(maps, chart, battles, taken, conquest) for chart in maps.scenarios("sea")}
    cast = {name: one for _, own in maps.scripts.values() for name, one in own.cast.items()} | script.cast
    written = _with_factions(replace(script, battles=battles, cast=cast))
    sails = any(chapter.route for chapter in written.chapters.values())
    script = with_voyage_data(written, voyage_catalogue()) if sails else written
    whole = script if conquest else _with_own_triggers(script, maps)
    check_plot(ReferenceChecker(script, file, findings), written, maps, landmarks, whole)
    for name, (own_file, own) in maps.scripts.items():
        plans = (plan for plan in script.battles.values() if plan.map == name)
        checker = ReferenceChecker(script, own_file, findings)
        check_written(checker, own)
        checker.on(maps.maps[name], *plans).triggers("triggers", own.triggers)
    if not maps.maps and not findings.errors:
        findings.error(
            file, "chapters", "there is nothing to play; give a chapter a chart, or a battle that has a map"
        )
    findings.raise_errors()
    charts = maps.scenarios("sea")
    # A story teaches its rules one at a time, so its charts are contested only where they say so.
    for name in () if conquest else charts:
        if "contested" not in maps.maps[name].tiled.properties:
            charts[name] = replace(charts[name], contested=False)
    story = Story(
        script=whole,
        conquest=conquest,
        factions=max((chart.factions for chart in charts.values()), default=FOE),
        landmarks=landmarks,
        grounds=maps.grounds(),
        boards=maps.scenarios("fleet"),
        ground_data=ground_catalogue(),
        sea_data=sea_catalogue(),
        armoury=duel_catalogue(),
    )
    usual = "normal" if "normal" in script.difficulties else next(iter(script.difficulties))
    scenario = CampaignScenario(story=story, charts=charts, models=fleet_catalogue(), difficulty=usual)
    named_maps = list(maps.maps.values())
    warnings = (*findings.warnings, *(warning for loaded in named_maps for warning in loaded.warnings))
    return LoadedMap("campaign", named_maps[0].tiled, scenario, warnings, LAST_IN_MENU, file)


def _with_maps(script: Script, file: Path, maps: CampaignMaps) -> Script:
    """A chart that cannot be had keeps its path, so that it is not also said to be lacking."""
    chapters, battles = dict(script.chapters), dict(script.battles)
    for name, chapter in chapters.items():
        if chapter.chart:
            chart = maps.fetch(chapter.chart, file, f"chapters.{name}.chart", "sea")
            chapters[name] = replace(chapter, chart=chart or chapter.chart)
    for name, plan in battles.items():
        if plan.map:
            found = maps.fetch(plan.map, file, f"battles.{name}.map", "ground", "fleet")
            battles[name] = replace(
                plan, map=found, title=plan.title or (found and maps.maps[found].scenario.title)
            )
        elif not plan.rival and plan is not UNREAD_BATTLE:
            maps.findings.error(
                file, f"battles.{name}.map", "it is missing; name a map, or for a duel a rival"
            )
    seas = {
        name: replace(
            sea,
            boards=tuple(
                maps.fetch(one, file, f"seas.{name}.boards[{at}]", "fleet")
                for at, one in enumerate(sea.boards)
            ),
        )
        for name, sea in script.seas.items()
    }
    return replace(script, chapters=chapters, battles=battles, seas=seas)


def _landmarks(
    maps: CampaignMaps, chart: str, battles: dict[str, BattlePlan], taken: set[str], conquest: bool
) -> Landmarks:
    """Adds whatever is fought at the chart's sites to the `battles`, and to those that are `taken`."""
    places, towns = maps.places(chart), maps.maps[chart].scenario.towns
    sites: list[Site] = []
    for place in places:
        field, fields = place.map, tuple[str, ...]()
        if stock := conquest and not field and place.town is not None and place.coastal:
            fields = maps.town_fields(chart, place)
            field = fields[first_field(towns[place.town])] if fields else ""
        if field:
            name = place.name or maps.maps[field].scenario.title
            battle = _battle_at(place, name, field, battles, taken)
            taken.add(battle)
            sites.append(
                Site(battle=battle, name=name, cell=place.cell, town=place.town, stock=stock, fields=fields)
            )
    lifts = [place.town for place in places if place.lift and place.town is not None]
    if conquest and not lifts:
        lifts = [number for number, town in enumerate(towns) if town.capital]
    return Landmarks(tuple(sites), tuple(lifts))


def _battle_at(place: Place, name: str, field: str, battles: dict[str, BattlePlan], taken: set[str]) -> str:
    """The script's battle on that field, unless another site has it; or else a new one."""
    battle = next((one for one, plan in battles.items() if plan.map == field and one not in taken), None)
    if battle is None:
        names = (fold(name) + f"_{number}" * bool(number) for number in range(len(battles) + 1))
        battle = next(one for one in names if one not in battles)
        battles[battle] = BattlePlan(map=field, title=name)
    if place.reward != Reward():
        battles[battle] = replace(battles[battle], reward=(*battles[battle].reward, place.reward))
    return battle


def _with_factions(script: Script) -> Script:
    """Unless it says, a fleet's faction is its first model's, and the enemy's is not the player's."""
    data = fleet_catalogue()

    def faction(stated: str, fleet: Mapping[str, int], rival: str = "") -> str:
        builders = [data.models[model].faction for model in fleet if model in data.models]
        return stated or [*builders, *(one for one in data.factions if one != rival), rival][0]

    ours = faction(script.company.faction, script.company.fleet)
    battles = {
        name: replace(plan, faction=faction(plan.faction, plan.fleet, ours))
        for name, plan in script.battles.items()
    }
    return replace(script, company=replace(script.company, faction=ours), battles=battles)


def _with_own_triggers(script: Script, maps: CampaignMaps) -> Script:
    def own(name: str) -> tuple[Trigger, ...]:
        return maps.scripts[name][1].triggers if name in maps.scripts else ()

    return replace(
        script,
        chapters={
            key: replace(one, triggers=one.triggers + own(one.chart)) for key, one in script.chapters.items()
        },
        battles={
            key: replace(one, triggers=one.triggers + own(one.map)) for key, one in script.battles.items()
        },
    )
