"""Market news: a glut, a shortage or a storm, in one port for some rounds."""

from functools import partial

from msgspec.structs import replace

from game.rules.sea.contest.events import NewsCame
from game.rules.sea.contest.records import News, NewsKind
from game.rules.sea.play import Play
from game.rules.sea.towns.town import Town

_KINDS: tuple[NewsKind, ...] = ("glut", "glut", "shortage", "shortage", "storm")


def spread_news(play: Play) -> None:
    """As a round begins. A port has one piece at a time."""
    world, tuning = play.world, play.world.catalogue.contest.news
    for news in world.news:
        if news.until < world.round:
            world.news = tuple(one for one in world.news if one != news)
            _alter(play, news, over=True)
    ports = [town for town in world.towns if town.port and all(one.town != town.id for one in world.news)]
    if ports and play.chance(tuning.percent) and (fresh := _drawn(play, ports)):
        world.news += (fresh,)
        _alter(play, fresh, over=False)
        for side in world.scenario.sides:
            if play.knows(side, fresh.town):
                play.tell(side, NewsCame(fresh))


def _drawn(play: Play, ports: list[Town]) -> News | None:
    """A glut comes where most has lately been sold, so that it is the best route that is spoilt."""
    world, tuning, kind = play.world, play.world.catalogue.contest.news, play.dice.pick(_KINDS)
    if kind == "storm":
        return News(kind=kind, town=play.dice.pick(ports).id, until=world.round + tuning.storm_rounds - 1)
    if kind == "glut":
        stalls = [(town, good) for town in ports for good in town.imports]
        most = max((town.market[good].sold for town, good in stalls), default=0)
        stalls = [(town, good) for town, good in stalls if town.market[good].sold == most]
    else:
        stalls = [(town, good) for town in ports for good in sorted(town.market) if good not in town.exports]
    if not stalls:
        return None
    town, good = play.dice.pick(stalls)
    until = world.round + tuning.rounds - 1
    return News(kind=kind, town=town.id, until=until, good=good, usual=town.market[good].usual)


def _alter(play: Play, news: News, *, over: bool) -> None:
    """In the port, and in what each faction knows of it."""
    world, tuning = play.world, play.world.catalogue.contest.news
    percent = tuning.glut_percent if news.kind == "glut" else tuning.shortage_percent
    change = partial(_changed, news, over, news.usual if over else max(1, news.usual * percent // 100))
    town = world.town(news.town)
    assert town
    world.put_town(change(town))
    for side in world.scenario.sides:
        play.revise(side, town.id, change)


def _changed(news: News, over: bool, price: int, town: Town) -> Town:
    if news.kind == "storm":
        return replace(town, storm=not over)
    return replace(town, market=town.market | {news.good: replace(town.market[news.good], usual=price)})
