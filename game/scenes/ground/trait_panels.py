"""Traits on a unit's card and sheet, and in the forecast."""

from collections import Counter
from collections.abc import Iterator

from game import ui
from game.rules.ground.battle import Battle
from game.rules.ground.forecast import Forecast
from game.rules.ground.traits.lookup import traits_on, used_up
from game.rules.ground.traits.vocabulary import Raise
from game.rules.ground.unit import Unit
from game.scenes.ground import wording
from game.scenes.ground.trait_wording import sentence
from game.scenes.parts.forecast import remark
from game.ui.theme import ACCENT, BAD, QUIET
from game.words import span, times, tr, tr_later

_MOST_ON_A_CARD = 4
_COLUMNS, _MOST_ROWS = 3, 2
_VERDICTS = {
    ("hit", True): tr_later("Sets off: {traits}."),
    ("hit", False): tr_later("May set off: {traits}."),
    ("critical", True): tr_later("A critical sets off: {traits}."),
    ("critical", False): tr_later("A critical may set off: {traits}."),
    ("miss", True): tr_later("A miss sets off: {traits}."),
    ("miss", False): tr_later("A miss may set off: {traits}."),
}


def described(battle: Battle, unit: Unit) -> dict[str, str]:
    """What the traits that it has now do, by their names. What only raises its figures shows in those."""
    found: dict[str, list[str]] = {}
    for one in traits_on(battle, unit):
        if not all(isinstance(step, Raise) for step in one.trait.then):
            text = sentence(battle.catalogue, one.trait)
            lines = found.setdefault(tr(one.name), [])
            lines.append(tr("{sentence} Used up.", sentence=text) if used_up(unit, one) else text)
    return {name: " ".join(lines) for name, lines in found.items()}


def on_card(battle: Battle, unit: Unit) -> Iterator[ui.Node]:
    traits = list(described(battle, unit).items())
    for name, text in traits[:_MOST_ON_A_CARD]:
        yield remark(tr("{name}. {sentence}", name=name, sentence=text), ACCENT)
    if rest := traits[_MOST_ON_A_CARD:]:
        yield remark(", ".join(name for name, _ in rest), ACCENT)


def on_sheet(battle: Battle, unit: Unit) -> ui.Child:
    """A name for each, with its sentence as a tip."""
    traits = described(battle, unit)
    names = [
        ui.Choice(ui.Control(f"trait {name}", tip=ui.Tip(name, (text,))), name, 12)
        for name, text in traits.items()
    ]
    rows = -(-len(names) // _COLUMNS)
    grid = ui.Grid(names, max(_COLUMNS, -(-len(names) // _MOST_ROWS)), gap=3).tall(min(_MOST_ROWS, rows) * 25)
    return bool(names) and ui.Column(ui.Caption(tr("Traits")), grid, gap=4)


def in_a_line(battle: Battle, unit: Unit) -> ui.Child:
    """The first names, with every sentence in one tip."""
    traits = described(battle, unit)
    names = list(traits)[:_COLUMNS] + [f"+{len(traits) - _COLUMNS}"] * (len(traits) > _COLUMNS)
    tip = ui.Tip(tr("Traits"), tuple(f"{name}. {text}" for name, text in traits.items()))
    line = ui.Row(ui.Caption(tip.title), ui.Text(", ".join(names), 12).grow(), gap=8)
    return bool(traits) and line.tip("traits", tip)


def in_forecast(battle: Battle, forecast: Forecast) -> Iterator[ui.Node]:
    on_a_hit = {(one.name, one.unit, one.sure) for one in forecast.reactions if one.verdict == "hit"}
    for (verdict, sure), words in _VERDICTS.items():
        names = [
            tr("{trait} ({name})", trait=tr(one.name), name=wording.name(battle.units[one.unit]))
            for one in forecast.reactions
            if (one.verdict, one.sure) == (verdict, sure)
            if verdict == "hit" or (one.name, one.unit, sure) not in on_a_hit
        ]
        if names:
            yield remark(tr(words, traits=", ".join(names)), ACCENT)
    for result in forecast.on_a_miss:
        if result.damage[1]:
            name, damage = wording.name(battle.units[result.unit]), span(*result.damage)
            yield remark(tr("On a miss {name} takes {damage} damage.", name=name, damage=damage), BAD)
    if forecast.summoned:
        kinds = Counter(tr(battle.catalogue.kind(kind).name) for kind, _ in forecast.summoned)
        yield remark(
            tr("Summons {kinds}.", kinds=", ".join(times(*entry) for entry in kinds.items())), ACCENT
        )
    if forecast.rough:
        yield remark(tr("So much is set off that the outcome may lie outside these figures."), QUIET, 12)
