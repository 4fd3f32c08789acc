"""What a forecast's card says is at stake: the cost, and the chances of death, exhaustion and rout."""

from collections.abc import Container, Iterator, Sequence
from fractions import Fraction

from game import ui
from game.render.effects import icon
from game.render.palette import Colour
from game.rules.ground.battle import Battle
from game.rules.ground.commands import Action, Move
from game.rules.ground.forecast import Forecast
from game.rules.ground.unit import Unit
from game.scenes.ground import wording
from game.scenes.ground.fate_wording import percent
from game.scenes.parts.forecast import remark
from game.ui.theme import BAD, BRIGHT, GOOD
from game.words import span, tr, tr_n

_MOST_EXHAUSTED = 3


def actions(plan: Sequence[Action], forecast: Forecast) -> str:
    spent = len(plan) - forecast.gives_action_back
    return tr_n("{n} action", "{n} actions", spent) if spent else tr("No action")


def cost(actor: Unit, plan: Sequence[Action], forecast: Forecast) -> ui.Child:
    parts = []
    if moves := (not isinstance(plan[-1], Move)) * (len(plan) - 1):
        parts.append(tr_n("{n} move", "{n} moves", moves))
    if forecast.most_stamina:
        stamina = span(forecast.stamina, forecast.most_stamina)
        parts.append(tr("{cost} of {have} stamina", cost=stamina, have=actor.stamina))
    if forecast.mana:
        parts.append(tr("{cost} of {have} mana", cost=forecast.mana, have=actor.mana))
    return bool(parts) and remark(tr("Costs {costs}", costs=" · ".join(parts)), BRIGHT, 12)


def rows(battle: Battle, actor: Unit, forecast: Forecast, told: Container[int]) -> Iterator[ui.Node]:
    """The card has already `told` the chances of some to die."""
    chances = forecast.chances

    def row(picture: str, words: str, chance: Fraction, colour: Colour) -> ui.Node:
        figure = tr("certain") if chance == 1 else percent(chance, exact=chances.exact)
        emblem = ui.Image(icon(picture), 18, 18)
        return ui.Row(emblem, remark(words, colour).grow(), ui.Bold(figure, 13, colour), gap=6, y=ui.CENTRE)

    def colour_for(side: int) -> Colour:
        return BAD if side == actor.side else GOOD

    if (counter := forecast.counter) and chances.counter:
        words = tr("Draws a counter for {damage}", damage=span(*counter.damage_range()))
        yield row("sword", words, chances.counter, BAD)
    units = sorted(
        ((battle.units[one.unit], one) for one in chances.units), key=lambda u: u[0].side != actor.side
    )
    for unit, chance in units:
        if chance.dies and unit.id not in told:
            yield row("skull", tr("{name} dies", name=wording.name(unit)), chance.dies, colour_for(unit.side))
    for unit, chance in [entry for entry in units if entry[1].exhausted][:_MOST_EXHAUSTED]:
        words = tr("Exhausts {name}", name=wording.name(unit))
        yield row("exhausted", words, chance.exhausted, colour_for(unit.side))
    for side, share in chances.breaks:
        words = tr("Breaks your own morale") if side == actor.side else tr("Breaks their morale")
        yield row("flee", words, share, colour_for(side))
