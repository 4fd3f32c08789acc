"""The diplomacy screen: the rivals, and war, peace, pacts and deals with each."""

from collections.abc import Iterable
from functools import partial

from pygame import Rect

from game.rules.sea.commands import DeclareWar, Propose, Renounce
from game.rules.sea.diplomacy.relations import partners
from game.rules.sea.diplomacy.treaty import Treaty, deal, pact, peace
from game.rules.sea.world import Faction, View
from game.scenes.dialog import Answer, Dialog
from game.scenes.saves.background_saver import Notice
from game.scenes.sea.port.pictures import figurehead, mark, ware
from game.scenes.sea.port.visit import Visit, pager
from game.scenes.sea.realm.realm_screen import RealmScreen
from game.scenes.sea.realm.terms import dealings, given_and_got, standing
from game.scenes.sea.wording import cost_of_war
from game.ui import keys, kit, widgets
from game.ui.canvas import CENTRE, Canvas, leading
from game.ui.controls import Control, Tip
from game.ui.grid import grid
from game.ui.theme import BRIGHT, FAINT, GLEAM, GOOD, QUIET, RAISED, SIDE_TEXT, TRACK
from game.words import tr

_RIVAL_HEIGHT, _RESOURCES = 96, 5


class DiplomacyScreen(RealmScreen):
    def update(self, seconds: float) -> None:
        """An AI answers an offer while the screen stays open."""
        if treaty := self.host.view.world.offer:
            self.host.update(seconds)
            self.host.hurry()
            view, events = self.host.view, self.host.match.events(self.host.side)
            if not view.world.offer:
                self.app.notify(Notice(dealings(view, treaty.other(view.side), events)[0][0]))

    def draw(self, canvas: Canvas) -> None:
        view, corner = self.host.view, canvas.page.topleft
        visit = self.open_up(canvas, tr("Diplomacy"), tr(view.faction.name))
        rivals = [view.world.factions[side] for side in view.world.scenario.sides if side != view.side]
        rival = rivals[self.memory.get("rival", 0)]
        for number, each in enumerate(rivals):
            rect = Rect(12, 128 + number * (_RIVAL_HEIGHT + 6), 328, _RIVAL_HEIGHT).move(corner)
            _draw_rival(visit, rect, each, number, chosen=each is rival)
        self._draw_audience(visit, Rect(350, 128, 918, 298).move(corner), rival)
        _draw_deals(visit, Rect(350, 434, 918, 274).move(corner), rival)
        top = 128 + len(rivals) * (_RIVAL_HEIGHT + 6)
        self._draw_dealings(visit, Rect(12, top, 328, 654 - top).move(corner), rival)
        self.draw_way_back(canvas)

    def _draw_audience(self, visit: Visit, rect: Rect, rival: Faction) -> None:
        canvas, view = visit.canvas, visit.view
        inside = visit.panel(rect, tr(rival.name), tr("You may make each rival one offer a turn."))
        face = Rect(inside.left + 6, inside.top + 9, 174, 224)
        kit.framed(canvas, figurehead(visit.catalogue, rival.side), face, faded=rival.out)
        column = Rect(face.right + 22, inside.top, inside.right - face.right - 22, inside.height)
        icon, state, colour = standing(view, rival.side)
        canvas.image(mark(icon), Rect(column.left, column.top + 4, 48, 48))
        canvas.text(state, (column.left + 60, column.top + 18), 24, colour, "title")
        ties = _ties(view, rival.side)
        canvas.text(ties, (column.left + 60, column.top + 44), 14, QUIET, fit=column.width - 60)
        boxes = grid(Rect(column.left, column.top + 66, column.width, column.height - 66), 3, 1, 8)
        self._draw_war(visit, boxes[0], rival)
        truce, alliance = peace(view.side, rival.side), pact(view.side, rival.side)
        about = tr("End the war, if they agree.")
        _draw_choice(visit, _treat(visit, "peace", boxes[1], truce), "peace", tr("Offer peace"), about)
        title = tr("End the pact") if alliance in visit.world.treaties else tr("Offer a pact")
        about = tr("Mutual protection: each goes to war with whoever attacks the other on its own territory.")
        _draw_choice(visit, _treat(visit, "pact", boxes[2], alliance), "pact", title, about)

    def _draw_war(self, visit: Visit, box: Rect, rival: Faction) -> None:
        war, warning = visit.order("war", box, DeclareWar(rival.side)), cost_of_war(visit.view, rival.side)
        answers = [Answer(tr("Keep the peace")), Answer(tr("Declare war"), war.press)]
        ask = partial(
            self.app.push, Dialog(self.app, tr("War with {rival}?", rival=tr(rival.name)), warning, answers)
        )
        _draw_choice(
            visit, Control("war", ask, why_not=war.why_not, rect=box), "war", tr("Declare war"), warning
        )

    def _draw_dealings(self, visit: Visit, rect: Rect, rival: Faction) -> None:
        canvas = visit.canvas
        kit.panel(canvas, rect, tr("Lately"), tr("with {rival}", rival=tr(rival.name)))
        room = Rect(rect.left + 14, rect.top + kit.TITLE_BAR + 9, rect.width - 28, rect.height - 52)
        lines = dealings(visit.view, rival.side, self.host.match.events(self.host.side))
        for words, colour in lines or [(tr("Nothing has passed between you yet."), QUIET)]:
            if len(canvas.wrap(words, 14, room.width)) * leading(14) > room.height:
                return
            used = canvas.paragraph(words, room, 14, colour) - room.top + 7
            room.update(room.left, room.top + used, room.width, room.height - used)


def _draw_rival(visit: Visit, rect: Rect, rival: Faction, number: int, *, chosen: bool) -> None:
    canvas, key = visit.canvas, f"slot_{number + 1}"
    control = Control(
        f"rival {rival.side}", partial(visit.memory.__setitem__, "rival", number), key, rect=rect
    )
    widgets.tile(canvas, visit.controls, control, chosen=chosen)
    face = Rect(rect.left + 10, rect.top + 8, 62, 80)
    kit.framed(canvas, figurehead(visit.catalogue, rival.side), face, faded=rival.out)
    left = face.right + 14
    kit.badge(canvas, rival.side, (left + 6, rect.top + 30), 5)
    canvas.text(tr(rival.name), (left + 20, rect.top + 30), 21, SIDE_TEXT[rival.side], "title", fit=180)
    icon, state, colour = standing(visit.view, rival.side)
    canvas.image(mark(icon), Rect(left, rect.top + 51, 28, 28))
    canvas.text(state, (left + 36, rect.top + 65), 15, colour, "bold")
    kit.key_cap(canvas, keys.label(key), (rect.right - 16, rect.top + 16))


def _draw_choice(visit: Visit, control: Control, icon: str, title: str, about: str) -> None:
    canvas, box, grey = visit.canvas, control.rect, bool(control.why_not)
    widgets.tile(canvas, visit.controls, control)
    canvas.image(mark(icon), Rect(box.centerx - 26, box.top + 8, 52, 52), 90 if grey else 255)
    canvas.text(
        title, (box.centerx, box.top + 76), 17, FAINT if grey else BRIGHT, "bold", CENTRE, fit=box.width - 12
    )
    words = Rect(box.left + 12, box.top + 92, box.width - 24, box.height - 98)
    canvas.paragraph(control.why_not or about, words, 13, FAINT if grey else QUIET)


def _draw_deals(visit: Visit, rect: Rect, rival: Faction) -> None:
    canvas, view, table = visit.canvas, visit.view, visit.catalogue.resources
    inside = visit.panel(
        rect, tr("Resource deals"), tr("The buyer has it in every town, and the seller keeps its own use.")
    )
    names = visit.page("resources", list(table), _RESOURCES, pager(rect))
    for name, box in zip(names, grid(inside, _RESOURCES, 1, 8), strict=False):
        resource = table[name]
        buying, selling = deal(rival.side, view.side, name), deal(view.side, rival.side, name)
        agreed = buying in visit.world.treaties or selling in visit.world.treaties
        kit.plate(canvas, box, RAISED, GOOD if agreed else TRACK)
        canvas.image(ware("resources", name), Rect(box.left + 8, box.top + 8, 48, 48))
        canvas.text(tr(resource.name), (box.left + 62, box.top + 22), 16, BRIGHT, "bold", fit=box.width - 68)
        canvas.text(
            tr("{price} gold a round", price=resource.price),
            (box.left + 62, box.top + 42),
            13,
            GLEAM,
            fit=box.width - 68,
        )
        canvas.paragraph(tr(resource.about), Rect(box.left + 10, box.top + 61, box.width - 20, 44), 13)
        holders = _holders(name in view.faction.resources, name in rival.resources, tr(rival.name))
        canvas.text(holders, (box.left + 10, box.top + 114), 13, BRIGHT, "bold", fit=box.width - 20)
        rows = grid(Rect(box.left + 8, box.bottom - 84, box.width - 16, 76), 1, 2)
        ways = (
            ("buy", tr("Offer to buy"), tr("Stop buying"), buying),
            ("sell", tr("Offer to sell"), tr("Stop selling"), selling),
        )
        for (verb, offer, stop, treaty), row in zip(ways, rows, strict=True):
            control, running = _treat(visit, f"{verb} {name}", row, treaty), treaty in visit.world.treaties
            label = stop if running else offer
            widgets.button(canvas, visit.controls, control, label, primary=not running, size=14)


def _treat(visit: Visit, name: str, rect: Rect, treaty: Treaty) -> Control:
    """Offers the treaty, or ends it if it is in force."""
    given, got = given_and_got(visit.view, treaty)
    running = treaty in visit.world.treaties
    tip = Tip(
        tr("In force") if running else tr("The offer"),
        (tr("You give: {given}", given=given.words), tr("You get: {got}", got=got.words)),
    )
    return visit.order(name, rect, Renounce(treaty) if running else Propose(treaty), tip=tip)


def _holders(ours: bool, theirs: bool, rival: str) -> str:
    if ours:
        return tr("You both have it") if theirs else tr("You have it")
    return tr("{rival} has it", rival=rival) if theirs else tr("Neither has it")


def _listed(view: View, sides: Iterable[int]) -> str:
    return ", ".join(tr(view.world.factions[side].name) for side in sides if side != view.side)


def _ties(view: View, rival: int) -> str:
    foes = _listed(view, (side for side in view.world.scenario.sides if view.world.at_war(rival, side)))
    friends = _listed(view, partners(view.world, rival))
    ties = (
        foes and tr("At war with {foes}.", foes=foes),
        friends and tr("Has a pact with {friends}.", friends=friends),
    )
    return " ".join(filter(None, ties)) or tr("It has no pact or war with anyone else.")
