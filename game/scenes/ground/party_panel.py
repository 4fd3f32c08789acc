"""Hiring, dismissing and equipping a party on the setup screen."""

from functools import partial

from pygame import Rect

from game.render import sound
from game.render.figures import portrait
from game.rules.ground.battle import Battle, other
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.muster import Party, check_party, fill_party, hire, points
from game.rules.ground.scenario import LARGEST_PARTY, Scenario
from game.rules.ground.unit import Character, fresh_unit
from game.scenes.ground import wording
from game.scenes.ground.sheet import sheet
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.runs import phrase
from game.ui.theme import (
    ACCENT,
    BRIGHT,
    FAINT,
    GLEAM,
    OUTLINE,
    QUIET,
    SIDE_TEXT,
    TRACK,
    side_name,
)
from game.words import tr

_CLASSES_SHOWN = 9


class PartyPanel:
    def __init__(self, catalogue: Catalogue, scenario: Scenario, company: dict[int, Party]) -> None:
        """Each side starts with as many of its `company` as the map allows, and recruits for the rest."""
        self._catalogue, self._scenario = catalogue, scenario
        self.parties: dict[int, list[Character]] = {}
        for side in sorted(scenario.deploy):
            kept: list[Character] = []
            for character in company.get(side, ()):
                if not check_party(catalogue, scenario, side, [*kept, character]):
                    kept.append(character)
            rivals = self.parties.get(other(side), ())
            self.parties[side] = fill_party(catalogue, scenario, side, list(catalogue.heroes), kept, rivals)
        self._company, self._first_class = company, 0
        self._side, self._chosen = min(scenario.deploy, default=0), 0

    def why_not(self) -> str:
        """What keeps the parties from landing."""
        checks = (check_party(self._catalogue, self._scenario, *entry) for entry in self.parties.items())
        return wording.refused(next(filter(None, checks), None))

    def topic(self) -> str:
        party = self.parties.get(self._side)
        return wording.topic(party[self._chosen].kind) if party else ""

    def draw(self, canvas: Canvas, controls: Controls, rect: Rect, sheet_rect: Rect) -> None:
        if not self.parties:
            kit.panel(canvas, rect, tr("No party"))
            canvas.paragraph(tr("This map places both sides itself."), rect.inflate(-32, -90))
            return
        kit.panel(canvas, rect, tr("Your party") if len(self.parties) == 1 else tr("Parties"))
        self._draw_budget(canvas, controls, Rect(rect.right - 184, rect.top + 5, 170, 25))
        for number, side in enumerate(self.parties if len(self.parties) > 1 else ()):
            tab = Rect(rect.left + 170 + number * 124, rect.top + 5, 120, 25)
            control = Control(f"side {side}", partial(self._turn_to, side), rect=tab)
            widgets.choice(canvas, controls, control, side_name(side), chosen=side == self._side, size=13)
            kit.badge(canvas, side, (tab.left + 12, tab.centery))
        self._draw_members(canvas, controls, Rect(rect.left + 12, rect.top + 43, rect.width - 20, 100))
        kit.caption(canvas, tr("Hire"), (rect.left + 14, rect.top + 156))
        self._draw_classes(canvas, controls, Rect(rect.left + 12, rect.top + 167, rect.width - 20, 78))
        self._draw_sheet(canvas, controls, sheet_rect)

    def _draw_budget(self, canvas: Canvas, controls: Controls, rect: Rect) -> None:
        spent = (str(points(self._catalogue, self.parties[self._side])), ACCENT)
        budget = phrase(tr("{spent} of {budget} points"), spent=spent, budget=self._scenario.party_points)
        canvas.runs(budget, rect.midright, 14, RIGHT, fit=rect.width)
        meaning = tr(
            "Each hero costs the points shown under Hire, whatever their level. The map sets the limit."
        )
        controls.add(Control("points", tip=Tip(tr("Points"), (meaning,)), rect=rect))

    def _draw_members(self, canvas: Canvas, controls: Controls, rect: Rect) -> None:
        party, step = self.parties[self._side], rect.width // LARGEST_PARTY
        for number in range(LARGEST_PARTY):
            box = Rect(rect.left + number * step, rect.top, step - 5, rect.height)
            if number >= len(party):
                kit.plate(canvas, box, OUTLINE, TRACK)
                continue
            member, chosen = party[number], number == self._chosen
            widgets.tile(
                canvas,
                controls,
                Control(f"member {number}", partial(self._choose, number), rect=box),
                chosen=chosen,
            )
            kit.framed(canvas, portrait(member.kind, self._side), Rect(box.centerx - 29, box.top + 8, 58, 68))
            at, colour = (box.centerx, box.bottom - 12), GLEAM if chosen else BRIGHT
            canvas.text(tr(member.name), at, 14, colour, "bold", CENTRE, fit=box.width - 6)
            if member.level > 1:
                kit.chip(canvas, str(member.level), (box.left + 15, box.top + 14), SIDE_TEXT[self._side], 12)

    def _draw_classes(self, canvas: Canvas, controls: Controls, rect: Rect) -> None:
        party, classes = self.parties[self._side], list(self._catalogue.heroes.items())
        step = rect.width // min(len(classes), _CLASSES_SHOWN)
        if len(classes) > _CLASSES_SHOWN:
            room = _CLASSES_SHOWN - 1
            following = self._first_class + room if self._first_class + room < len(classes) else 0
            box = Rect(rect.left + room * step, rect.top, step - 5, rect.height)
            more = Control("more classes", partial(setattr, self, "_first_class", following), rect=box)
            widgets.choice(canvas, controls, more, tr("More ›"), chosen=False)
            classes = classes[self._first_class : self._first_class + room]
        for number, (name, kind) in enumerate(classes):
            box, hero = (
                Rect(rect.left + number * step, rect.top, step - 5, rect.height),
                self._candidate(name),
            )
            why_not = wording.refused(
                check_party(self._catalogue, self._scenario, self._side, [*party, hero])
            )
            if why_not and party:
                why_not += " " + tr("Dismiss someone first.")
            tip = wording.kind_tip(kind, name)
            widgets.tile(
                canvas,
                controls,
                Control(f"hire {name}", partial(self._hire, hero), "", tip, why_not, rect=box),
            )
            face = Rect(box.centerx - 21, box.top + 6, 43, 50)
            canvas.image(portrait(name, self._side), face, 140 if why_not else 255)
            at = (box.centerx, box.bottom - 11)
            canvas.text(tr(kind.name), at, 13, FAINT if why_not else QUIET, align=CENTRE, fit=box.width - 4)
            kit.chip(canvas, str(kind.points), (box.right - 15, box.top + 13), ACCENT, 11)

    def _draw_sheet(self, canvas: Canvas, controls: Controls, rect: Rect) -> None:
        party = self.parties[self._side]
        if not party:
            kit.panel(canvas, rect, tr("Nobody yet"))
            canvas.paragraph(tr("Choose a class under Hire."), rect.inflate(-32, -100))
            return
        unit = fresh_unit(self._catalogue, party[self._chosen], 0, self._side, (0, 0))
        battle = Battle(
            catalogue=self._catalogue, scenario=self._scenario, field=self._scenario.field, units=[unit]
        )
        kit.panel(canvas, rect, wording.name(unit), wording.rank(battle, unit))
        inside = Rect(rect.left + 16, rect.top + kit.TITLE_BAR + 14, rect.width - 30, rect.height)
        sheet(canvas, controls, inside, battle, unit, self._refit)
        dismiss = Control(
            "dismiss",
            self._dismiss,
            "remove",
            once=True,
            rect=Rect(inside.left, rect.bottom - 48, inside.width - 3, 34),
        )
        widgets.button(canvas, controls, dismiss, tr("Dismiss {name}", name=wording.name(unit)), size=14)

    def _candidate(self, kind: str) -> Character:
        """A veteran who was left behind comes back before a recruit is taken."""
        present = [member for party in self.parties.values() for member in party]
        names = {member.name for member in present}
        waiting = (c for c in self._company.get(self._side, ()) if c.kind == kind and c.name not in names)
        return next(waiting, None) or hire(self._catalogue, kind, present)

    def _turn_to(self, side: int) -> None:
        self._side, self._chosen = side, 0

    def _choose(self, number: int) -> None:
        self._chosen = number

    def _hire(self, hero: Character) -> None:
        sound.play("coin")
        self._chosen = len(self.parties[self._side])
        self.parties[self._side].append(hero)

    def _refit(self, outfit: Character) -> None:
        self.parties[self._side][self._chosen] = outfit

    def _dismiss(self) -> None:
        party = self.parties[self._side]
        del party[self._chosen]
        self._chosen = max(0, min(self._chosen, len(party) - 1))
