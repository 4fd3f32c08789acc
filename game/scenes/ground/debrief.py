"""After the battle: the result, losses, gains and luck."""

from collections import Counter
from functools import partial

from pygame import Rect

from game.match.ground import GroundMatch
from game.match.staging import PERSON
from game.render import sound
from game.render.figures import portrait
from game.render.palette import SIDE_TONES
from game.rules.ground import growth
from game.rules.ground.battle import other
from game.rules.ground.catalogue import Perk
from game.rules.ground.muster import Party
from game.rules.ground.scenario import SIDES
from game.rules.ground.tally import tally
from game.rules.ground.unit import Character, Unit
from game.scenes.app import App, Scene
from game.scenes.backdrop import backdrop
from game.scenes.ground import wording
from game.scenes.ground.setup import Setup
from game.scenes.score import fanfare
from game.scenes.session import Session
from game.scenes.theatres import HOTSEAT
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas, Run
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import (
    ACCENT,
    BAD,
    BRASS_TONES,
    BRIGHT,
    FAINT,
    GLEAM,
    GOOD,
    QUIET,
    SIDE_NAMES,
    SIDE_TEXT,
    TRACK,
)
from game.words import counted

_ROWS_HEIGHT, _TALLEST_ROW = 414, 112


class Debrief(Scene):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, Controls(focus="onward"))
        self.session: Session = session
        match: GroundMatch = session.match
        self._people = match.people or [session.side]
        self._battle = battle = match.view(session.side).battle
        assert battle.outcome
        self._outcome = battle.outcome
        self._tallies = tally(battle, match.events(session.side))
        self.survivors = {side: growth.survivors(battle, side) for side in SIDES}
        self._side = self._outcome.winner if self._outcome.winner in self._people else self._people[0]

    def enter(self) -> None:
        fanfare(self._outcome, self._people)

    def draw(self, canvas: Canvas) -> None:
        backdrop(canvas, dim=True)
        x, y = canvas.page.topleft
        outcome, middle = self._outcome, canvas.page.centerx
        won = outcome.winner in self._people
        verdict = wording.verdict(outcome, self._people)
        canvas.text(verdict, (middle, y + 58), 56, GLEAM if won else BRIGHT, "title", CENTRE, halo=True)
        story = (
            f"{self._battle.scenario.title}, round {outcome.rounds}. {wording.ending(self._battle, outcome)}"
        )
        canvas.text(story, (middle, y + 108), 17, BRIGHT, align=CENTRE, halo=True, fit=1100)
        self._draw_party(canvas, Rect(x + 60, y + 140, 740, 470))
        self._draw_losses(canvas, Rect(x + 812, y + 140, 408, 222))
        self._draw_luck(canvas, Rect(x + 812, y + 374, 408, 236))
        owed = [character.name for side in self._people for character in self._owed(side)]
        onward_tip = Tip("", ("The survivors keep their levels for the next battle.",))
        buttons = (
            Control("title", Rect(x + 60, y + 630, 240, 56), self.app.back_to_title, "cancel"),
            Control("again", Rect(x + 680, y + 630, 240, 56), self.session.start_again),
            Control("onward", Rect(x + 932, y + 630, 288, 56), self._go_on, "proceed", onward_tip,
                    f"Choose what {owed[0]} gains first." if owed else ""),
        )  # fmt: skip
        for control, label in zip(
            buttons, ("Title screen", "Fight it again", "Next battle" if won else "Regroup"), strict=True
        ):
            widgets.button(canvas, self.controls, control, label, primary=control.name == "onward", size=18)

    def _go_on(self) -> None:
        match = self.session.match
        opponent = next((seat for seat in match.seats.values() if seat != PERSON), HOTSEAT)
        company: dict[int, Party] = {side: list(self.survivors[side].values()) for side in self._people}
        won = self._outcome.winner in self._people
        self.app.switch(Setup(self.app, opponent, company, match.billing, onward=won))

    def _perks(self, character: Character) -> tuple[str, ...]:
        return growth.perks_on_offer(self._battle.catalogue, character)

    def _owed(self, side: int) -> list[Character]:
        return [character for character in self.survivors[side].values() if self._perks(character)]

    def _draw_party(self, canvas: Canvas, rect: Rect) -> None:
        kit.panel(canvas, rect, "The party")
        for number, side in enumerate(self._people if len(self._people) > 1 else ()):
            tab = Rect(rect.right - 214 + number * 100, rect.top + 5, 96, 25)
            control = Control(f"side {side}", tab, partial(setattr, self, "_side", side))
            widgets.choice(canvas, self.controls, control, SIDE_NAMES[side], chosen=side == self._side)
        ours = [unit for unit in self._battle.units if unit.side == self._side]
        shown = [unit for unit in ours if unit.in_party] or sorted(ours, key=lambda unit: -unit.kills)[:6]
        step = min(_TALLEST_ROW, _ROWS_HEIGHT // max(1, len(shown)))
        for number, unit in enumerate(shown):
            row = Rect(rect.left + 18, rect.top + 46 + number * step, rect.width - 36, step)
            self._draw_member(canvas, row, unit)
            if number:
                canvas.fill(TRACK, Rect(row.left, row.top - 3, row.width, 1))

    def _draw_member(self, canvas: Canvas, rect: Rect, unit: Unit) -> None:
        catalogue, character = self._battle.catalogue, self.survivors[unit.side].get(unit.id)
        height = rect.height - 16
        face = Rect(rect.left + 2, rect.top + 5, height * 6 // 7, height)
        kit.framed(canvas, portrait(unit.character.kind, unit.side), face, faded=unit.fate == "dead")
        left, top, low = face.right + 14, face.centery - 12, face.centery + 11
        canvas.text(
            unit.character.name,
            (left, top),
            17,
            FAINT if unit.fate == "dead" else BRIGHT,
            "bold",
            fit=rect.left + 234 - left,
        )
        fate: Run = {"dead": ("Fallen", BAD), "fled": ("Fled", ACCENT)}.get(
            unit.fate
        ) or f"{unit.hp}/{unit.build.hp} HP"
        canvas.runs([fate, f"  ·  {counted(unit.kills, 'kill')}"], (left, low))
        if not character:
            return
        left = rect.left + 242
        canvas.runs(
            [(f"Level {character.level}", BRIGHT), "  ", (f"+{growth.earned(self._battle, unit)} XP", GOOD)],
            (left, top),
        )
        share = character.experience / growth.next_level_costs(catalogue, character)
        kit.bar(canvas, Rect(left, low - 4, 130, 8), share, BRASS_TONES)
        left += 146
        if perks := self._perks(character):
            kit.caption(canvas, "A new level: choose one", (left, top - 9))
            step = (rect.right - left) // len(perks)
            for number, name in enumerate(perks):
                perk, box = catalogue.perks[name], Rect(left + number * step, top + 3, step - 4, 34)
                control = Control(
                    f"{name} {unit.id}",
                    box,
                    partial(self._level_up, unit, name),
                    tip=Tip(perk.name, (perk.text,)),
                )
                widgets.choice(canvas, self.controls, control, gain(perk), chosen=False, size=13)
        elif gained := character.perks[len(unit.character.perks) :]:
            words = ", ".join(gain(catalogue.perks[name]) for name in gained)
            canvas.text(f"Gained {words}", (left, face.centery), 14, GOOD, fit=rect.right - left)

    def _level_up(self, unit: Unit, perk: str) -> None:
        party = self.survivors[unit.side]
        sound.play("level_up")
        party[unit.id] = growth.level_up(self._battle.catalogue, party[unit.id], perk)
        self._side = next((side for side in (self._side, *self._people) if self._owed(side)), self._side)
        if not self._owed(self._side):  # or the focus would fall to the first button, which leaves
            self.controls = Controls(focus="onward")

    def _name(self, side: int) -> Run:
        alone = "You" if side in self._people else "The enemy"
        return SIDE_NAMES[side] if len(self._people) > 1 else alone, SIDE_TEXT[side]

    def _draw_losses(self, canvas: Canvas, rect: Rect) -> None:
        kit.panel(canvas, rect, "Losses")
        for number, side in enumerate((self._people[0], other(self._people[0]))):
            units, top = (
                [unit for unit in self._battle.units if unit.side == side],
                rect.top + 54 + number * 86,
            )
            dead, fled = ([unit for unit in units if unit.fate == fate] for fate in ("dead", "fled"))
            line = [
                self._name(side),
                f" lost {len(dead)} of {len(units)}",
                f", and {len(fled)} fled" * bool(fled),
            ]
            canvas.runs(line, (rect.left + 16, top))
            damage = f"{self._tallies[side].damage_taken} damage taken"
            canvas.text(damage, (rect.right - 16, top), 13, QUIET, align=RIGHT)
            for at, (kind, count) in enumerate(Counter(unit.character.kind for unit in dead).most_common(9)):
                box = Rect(rect.left + 18 + at * 42, top + 18, 34, 40)
                kit.framed(canvas, portrait(kind, side), box)
                if count > 1:
                    canvas.text(
                        f"×{count}", (box.right, box.bottom - 7), 13, BRIGHT, "bold", RIGHT, halo=True
                    )

    def _draw_luck(self, canvas: Canvas, rect: Rect) -> None:
        kit.panel(canvas, rect, "Luck", "hits against expected hits")
        for number, side in enumerate((self._people[0], other(self._people[0]))):
            rolls, top = self._tallies[side], rect.top + 56 + number * 92
            expected, attacks = rolls.chances / 100, max(1, rolls.attacks)
            luck = rolls.hits - expected
            canvas.runs(
                [self._name(side), f" rolled {counted(rolls.attacks, 'attack')}"],
                (rect.left + 16, top),
            )
            verdict = ("lucky", GOOD) if luck >= 1 else ("unlucky", BAD) if luck <= -1 else ("fair", BRIGHT)
            canvas.runs([f"{luck:+.1f}  ".replace("-", "−"), verdict], (rect.right - 16, top), align=RIGHT)
            rows = (
                ("Hits", rolls.hits, str(rolls.hits), SIDE_TONES[side]),
                ("Expected", expected, f"{expected:.1f}", BRASS_TONES),
            )
            for line, (label, value, words, tones) in enumerate(rows):
                y = top + 25 + line * 21
                canvas.text(label, (rect.left + 16, y), 13, QUIET)
                kit.bar(canvas, Rect(rect.left + 86, y - 5, rect.width - 144, 10), value / attacks, tones)
                canvas.text(words, (rect.right - 16, y), 14, BRIGHT, "bold", RIGHT)


def gain(perk: Perk) -> str:
    gains = {
        "base": perk.base,
        "HP": perk.hp,
        "stamina": perk.stamina,
        "mana": perk.mana,
        "strength": perk.strength,
    }
    return ", ".join(f"+{amount} {name}" for name, amount in gains.items() if amount) or perk.name
