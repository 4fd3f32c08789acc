"""What waits at a stop and what it pays, by the rules' own numbers."""

from collections.abc import Sequence

from msgspec.structs import replace
from pygame import Surface

from game import ui
from game.render.palette import SEA, Colour
from game.rules.campaign.company import Company, Vessel
from game.rules.campaign.cues import Choice, Spoils
from game.rules.campaign.duelling import foe_entrant, own_entrant
from game.rules.campaign.forces import defenders, fire_support, vigour_of
from game.rules.campaign.passage import Stop
from game.rules.campaign.pursuit import on_arrival
from game.rules.campaign.script import FOE, PLAYER
from game.rules.campaign.sites import Landing, landing_party
from game.rules.campaign.sortie import enemy_fleet
from game.rules.campaign.war import View
from game.rules.core.dice import Dice
from game.rules.ground.sky import FAIR
from game.scenes.campaign import terms
from game.scenes.campaign.consequence_rows import picture_of
from game.scenes.campaign.consequences import of_effects
from game.scenes.campaign.foes import figures, levels, worth
from game.scenes.campaign.odds import veterans
from game.scenes.duel.heads import head
from game.scenes.duel.tokens import Token
from game.scenes.duel.trick_wording import habit_tip
from game.scenes.duel.wording import card_tip
from game.scenes.ground import sky_wording
from game.scenes.ground import wording as ground
from game.scenes.ground.portraits import heads
from game.scenes.parts.gold import gold
from game.scenes.voyage import wording
from game.scenes.voyage.archipelago import land_at
from game.scenes.voyage.markers import danger_pips, prize_picture
from game.ui.canvas import Run
from game.ui.theme import BAD, BRIGHT, GLEAM, GOOD, QUIET
from game.words import tr, tr_n

_MOST_HEADS, _MOST_GAINS = 7, 5
_GAINS_WIDTH = 200


def stop_card(war: View, stop: Stop, way: ui.Node) -> ui.Node:
    """`way` is the last column, from which the company sails."""
    assert war.company
    land = land_at(war.progress, stop)
    kind = " · ".join([tr(wording.KINDS[stop.kind]), *([tr(land.name)] if land else [])])
    danger = [danger_pips(stop.danger), ui.Bold(wording.danger_of(stop), 13, BAD)] if stop.danger else []
    note = ui.Row(ui.Note(kind, 14).pad(right=8), *danger, gap=4, y=ui.CENTRE)
    gains = _gains(war, stop)
    body = ui.Row(
        _what_waits(war, war.company, stop).grow(),
        *((ui.Divider(), gains.wide(_GAINS_WIDTH)) if gains else ()),
        ui.Divider(),
        way,
        gap=10,
    )
    return ui.Panel(body.grow(), title=wording.name_of(stop), note=note, inset=(13, 8))


def _what_waits(war: View, company: Company, stop: Stop) -> ui.Node:
    if stop.kind == "port":
        return _port(war)
    if not stop.battle:
        return ui.Paragraph(tr("Something is out there. What comes of it will be your choice."), 15, BRIGHT)
    theatres = {"ground": _garrison, "duel": _rival, "fleet": _fleets}
    there = replace(war, progress=on_arrival(war.progress, stop))
    return theatres[war.progress.theatre_of(stop.battle)](there, company, stop.battle)


def _port(war: View) -> ui.Node:
    route, rows = war.progress.chapter.route, list[ui.Node]()
    for effect in route.port if route else ():
        if isinstance(effect, Choice):
            rows.append(ui.Caption(tr(effect.title)))
            for answer in effect.answers:
                does = ", ".join(map(str, of_effects(war, answer.then)))
                words = ui.Line([(tr(answer.text), BRIGHT), f"  {does}"], 13)
                rows.append(ui.Row(words.grow(), answer.price and gold(answer.price, 13)))
        else:
            rows += [ui.Text(str(one), 14, GOOD) for one in of_effects(war, [effect])]
    about = ui.Bold(tr("Hire and heal heroes, buy gear, and refit the fleet"), 15)
    return ui.Column(about.pad(bottom=4), ui.Fitting(ui.Column, rows, gap=3).grow(), gap=2)


def _garrison(war: View, company: Company, battle: str) -> ui.Node:
    progress = war.progress
    landing = Landing(landing_party(progress, company, battle))
    foes, vigour = defenders(progress, battle, landing), vigour_of(company, landing)
    guns = fire_support(progress, company, battle, landing)
    against = tr_n("{n} enemy", "{n} enemies", len(foes)), levels([one.level for one in foes])
    hurt = tr("{percent}% HP", percent=vigour) if vigour < 100 else ""
    party = tr_n("{n} hero", "{n} heroes", len(landing.party))
    if len(landing.party) < len(company.party):
        party = tr("{going} of {count} heroes", going=len(landing.party), count=len(company.party))
    scenario = progress.ground(battle).scenario
    sky = sky_wording.rules(progress.story.ground_data.weathers.get(scenario.weather, FAIR))
    ours = party, levels([company.party[at].character.level for at in landing.party])
    salvos = tr_n("{n} salvo", "{n} salvos", len(guns))
    return ui.Column(
        ui.Line([(ground.objective(scenario, PLAYER), BRIGHT), *((f"  {one}", SEA[4]) for one in sky)], 15),
        ui.Row(*heads(progress.story.ground_data, foes, FOE, _MOST_HEADS, 38), gap=7).tall(44).pad(2, 3),
        _line(tr("Theirs"), BAD, *against, hurt),
        *(ui.Text(words, 12, BAD) for words in veterans(progress)),
        _line(tr("Yours"), GOOD, *ours, salvos),
        gap=2,
    )


def _rival(war: View, company: Company, battle: str) -> ui.Node:
    # The dice deal only the cards that it keeps hidden.
    foe = foe_entrant(war.progress, company, battle, Dice.seeded(0))
    one, own = foe.combatant, own_entrant(war.progress, company).combatant
    cards = (
        ui.Row(Token(card.colour, 8), ui.Bold(str(card.level.total), 14), gap=2).tip(
            f"card {at}", card_tip(card)
        )
        for at, card in enumerate(foe.aboard if one.face_up else one.shown)
    )
    habit = ui.Bold(tr(one.habit.name), 13, GLEAM).tip("habit", habit_tip(one.habit)) if one.habit else None
    words = ui.Column(
        ui.Bold(" · ".join(tr(name) for name in (one.name, one.ship) if name), 15),
        ui.Row(ui.Note(tr("Cards"), 13), *cards, gap=8).tall(20),
        habit,
        gap=1,
    )
    return ui.Column(
        ui.Row(
            ui.Image(head(one.portrait, one.livery), 62, framed=True).pad(2, 2), words.grow(), gap=10
        ).tall(72),
        _line(tr("Theirs"), BAD, *figures(one)),
        _line(tr("Yours"), GOOD, *figures(own)),
        gap=2,
    )


def _fleets(war: View, company: Company, battle: str) -> ui.Node:
    def row(whose: str, colour: Colour, fleet: Sequence[Vessel], side: int) -> ui.Node:
        total = format(worth(war.register, fleet), ",")
        tip = ui.Tip(tr("Worth"), (tr("What its craft cost, in credits, less their damage."),))
        words = ui.Column(ui.Bold(whose, 14, colour), ui.Note(tr("worth {n}", n=total), 13), gap=0)
        hulls = terms.hulls(war.register, terms.craft_of(fleet), side)
        return ui.Row(words.wide(78).align(y=ui.CENTRE).tip(f"worth {side}", tip), hulls.grow())

    theirs = enemy_fleet(war.progress, war.register, company, battle)
    unknown = ui.Paragraph(tr("Their fleet stays unseen until both have deployed."))
    return ui.Column(
        row(tr("Theirs"), BAD, theirs, FOE) if theirs else unknown,
        row(tr("Yours"), GOOD, company.fleet, PLAYER),
    )


def _line(whose: str, colour: Colour, *facts: str) -> ui.Node:
    runs: list[Run] = [(" · ".join(filter(None, facts)), BRIGHT)]
    return ui.Row(ui.Bold(whose, 14, colour).wide(50), ui.Line(runs, 14).grow(), gap=2)


def _gains(war: View, stop: Stop) -> ui.Node | None:
    effects = war.progress.plan(stop.battle).reward if stop.battle else ()
    rows = [_spoils(war, stop, one) for one in effects if isinstance(one, Spoils)]
    for at, one in enumerate(of_effects(war, (one for one in effects if not isinstance(one, Spoils)))):
        picture = picture_of(war.progress.story, one)
        rows.append(_gain(picture, str(one), QUIET).tip(f"gain {at}", ui.Tip("", (str(one), *one.about))))
    caption = ui.Caption(tr("If you win"))
    return ui.Column(caption, *rows[:_MOST_GAINS], gap=2) if rows else None


def _spoils(war: View, stop: Stop, spoils: Spoils) -> ui.Node:
    prizes = war.progress.script.prizes
    names = [tr(prizes[one].name) for one in spoils.prizes]
    tip = ui.Tip(tr("A choice of rewards"), (tr("Choose one: {prizes}.", prizes=", ".join(names)),))
    prize = stop.prize or spoils.prizes[0]
    return _gain(prize_picture(war, prize), " / ".join(dict.fromkeys(names)), GLEAM).tip("prize", tip)


def _gain(picture: Surface | None, words: str, colour: Colour) -> ui.Node:
    face = ui.Image(picture, 19) if picture else ui.Space(19)
    return ui.Row(face, ui.Paragraph(words, 13, colour, lines=2).grow(), gap=5, y=ui.CENTRE)
