"""What a side has not seen of the chart's sites, and so is left out of its view."""

from collections.abc import Set

from msgspec.structs import replace

from game.rules.campaign.story import Landmarks, Story
from game.rules.campaign.war import Fight, Orbit, Progress
from game.rules.sea.fog import visible_cells
from game.rules.sea.world import View as ChartView


def hide_unseen(progress: Progress, chart: ChartView, fight: Fight | None) -> None:
    """In a copy that holds only the side's own results. A story shows its sites, and conquest does not."""
    sites, visible = progress.landmarks.sites, visible_cells(chart) if progress.damage else ()
    shelled = (site for site in sites if site.battle in progress.damage and site.cell in visible)
    progress.damage = {site.battle: progress.damage[site.battle] for site in shelled}
    if progress.orbit.holder != chart.side:
        progress.orbit = Orbit(progress.orbit.holder)
    if not progress.story.conquest:
        return
    stormed = {site.battle for site in sites if site.town is not None}
    stormed -= {result.battle for result in progress.results if result.won}
    progress.won, progress.rounds = tuple(one for one in progress.won if one not in stormed), 0
    fought = [site.town for site in sites if fight and site.battle == fight.battle and site.town is not None]
    progress.story = _with_only(progress.story, {*(town.id for town in chart.world.towns), *fought})


def _with_only(story: Story, towns: Set[int]) -> Story:
    """Without the other towns' sites, sky lifts and battles."""
    landmarks, unseen = {}, set[str]()
    for chart, marks in story.landmarks.items():
        known = tuple(site for site in marks.sites if site.town is None or site.town in towns)
        unseen.update(site.battle for site in marks.sites if site not in known)
        landmarks[chart] = Landmarks(known, tuple(town for town in marks.lifts if town in towns))
    battles = {name: plan for name, plan in story.script.battles.items() if name not in unseen}
    return replace(story, landmarks=landmarks, script=replace(story.script, battles=battles))
