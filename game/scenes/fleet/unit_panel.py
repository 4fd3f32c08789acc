"""One unit in the panel beside the board: its weapons, and what else it can be told."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game import ui
from game.render.fleet.sprites import emblem
from game.rules.fleet import commands as order
from game.rules.fleet.combat.gunnery import interception_chance, salvos_left
from game.rules.fleet.forecast import BlastForecast, ShotForecast, forecast
from game.rules.fleet.legality import why_not_fire
from game.rules.fleet.options import Option, actions
from game.rules.fleet.register import ListedWeapon
from game.rules.fleet.scenario import square_name
from game.rules.fleet.unit import PREFERENCES, Unit
from game.scenes.app import App
from game.scenes.dialog import Answer, Dialog
from game.scenes.fleet import glossary, sheet, wording
from game.scenes.fleet.selection import FleetSelection
from game.ui import keys, kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BAD, BRIGHT, FAINT, GLEAM, QUIET, SIDE_TEXT
from game.words import tr, tr_later, tr_n

_WEAPON_KEYS = 5
_PREFERENCES = {
    "either": tr_later("Hold: either"),
    "craft": tr_later("Hold: craft"),
    "salvos": tr_later("Hold: salvos"),
}
_DEED_NAMES = {
    "intercept": tr_later("Intercept"),
    "escort": tr_later("Escort"),
    "dock": tr_later("Dock"),
    "blast": tr_later("Blast"),
    "withdraw": tr_later("Withdraw"),
    "prefer": tr_later("Held fire"),
}
_DEEDS = {
    "prefer": tr_later(
        "What its unfired Attack II is held for: small craft that attack it, salvos, or either."
    ),
    "intercept": tr_later("Instead of attacking, guard this square against salvos until its next turn."),
    "escort": tr_later(
        "Instead of attacking, fly with a ship's salvos and shoot at whatever intercepts them."
    ),
    "dock": tr_later("Land in a hangar in this square, where it cannot be hit and squadrons can merge."),
    "blast": tr_later("Fire Attack I at asteroids, to open their square to capital ships."),
    "withdraw": tr_later(
        "Leave from the home row for good. It counts as destroyed, and frees its command points."
    ),
}
_DEED_ICONS = {"blast": "heavy_laser", "prefer": "hold"}
_MOST_ANSWERS = 10


class UnitPanel:
    def __init__(
        self,
        app: App,
        controls: Controls,
        adopt: Callable[[FleetSelection], object],
        give: Callable[[order.Command], object],
    ) -> None:
        self._app, self._controls, self._adopt, self._give = app, controls, adopt, give
        self._actions: tuple[FleetSelection | None, dict[str, Option]] = (None, {})

    def draw(self, canvas: Canvas, rect: Rect, selection: FleetSelection, unit: Unit) -> Rect:
        """Returns the room that is left."""
        view, listing = selection.view, selection.view.listing(unit)
        sheet.picture(
            canvas, sheet.look_of(listing, unit.side, unit.craft), Rect(rect.topleft, (rect.width, 92)), 2.3
        )
        ui.show(
            canvas,
            self._controls,
            sheet.condition(view, unit),
            Rect(rect.left + 6, rect.top + 94, rect.width - 12, 54),
        )
        step = min(44, 220 // max(1, len(listing.weapons)))
        forecasts = {one.shot.slot: one for one in selection.forecast.shots}
        for number, weapon in enumerate(listing.weapons):
            box = Rect(rect.left, rect.top + 154 + number * step, rect.width, step - 3)
            self._draw_weapon(canvas, box, selection, weapon, forecasts.get(weapon.slot))
        top = rect.top + 158 + len(listing.weapons) * step
        self._draw_deeds(canvas, Rect(rect.left, top, rect.width, 52), selection, unit)
        notes = list(wording.doings(view, unit))
        if selection.aiming:
            notes = [tr("Click an enemy for {weapon}.", weapon=wording.weapon(selection.aiming))]
        end = top + 58
        if (room := rect.bottom - top - 92) >= 18:
            end = canvas.paragraph("\n".join(notes), Rect(rect.left + 4, top + 58, rect.width - 8, room), 13)
        box = Rect(rect.left, rect.bottom - 30, rect.width, 30)
        if selection.aiming:
            hold = Control("hold weapon", lambda: self._adopt(selection.aimed(None)), "remove", rect=box)
            widgets.button(canvas, self._controls, hold, tr("Do not fire this weapon"), size=13)
        elif len(selection.company) > 1:
            back = Control(
                "whole square", lambda: self._adopt(selection.taking(selection.square)), "cancel", rect=box
            )
            widgets.button(
                canvas,
                self._controls,
                back,
                tr("Back to all {count} units", count=len(selection.company)),
                size=13,
            )

        return Rect(rect.left, end, rect.width, box.top - end)

    def _draw_weapon(
        self,
        canvas: Canvas,
        rect: Rect,
        selection: FleetSelection,
        weapon: ListedWeapon,
        planned: ShotForecast | None,
    ) -> None:
        view, unit, slot = selection.view, selection.units[0], weapon.slot
        number = view.listing(unit).weapons.index(weapon) + 1
        key, why_not = (
            f"slot_{number}" * (number <= _WEAPON_KEYS),
            wording.reason(why_not_fire(view, unit, slot)),
        )
        lines = (f"{wording.chance_parts(planned.aim)}.",) if planned else ()
        tip = Tip(
            wording.weapon(slot),
            (*lines, glossary.meaning(weapon.kind), tr("Choose it, and then its own target.")),
            wording.topic(view.listing(unit)),
        )
        following = None if selection.aiming == slot else slot
        control = Control(
            f"weapon {number}",
            lambda: self._adopt(selection.aiming_with(following)),
            key,
            tip,
            why_not,
            rect=rect,
        )
        widgets.tile(canvas, self._controls, control, chosen=selection.aiming == slot)
        if key:
            kit.key_cap(canvas, keys.label(key), (rect.left + 14, rect.centery))
        locking = any(lock.slot == slot for lock in unit.locks) or bool(planned and planned.lock_turns)
        icon = Rect(rect.left + 27, rect.centery - 13, 26, 26)
        canvas.image(emblem("lock" if locking else weapon.kind), icon, 90 if why_not else 255)
        left, right, upper, lower = rect.left + 60, rect.right - 8, rect.centery - 8, rect.centery + 9
        label = wording.weapon(slot) + f"  ×{salvos_left(unit, weapon)}" * bool(weapon.salvos)
        canvas.text(label, (left, upper), 13, FAINT if why_not else BRIGHT, "bold", fit=112)
        if not planned:
            unused = tr("Not firing") if selection.targets else tr("No enemy in range")
            idle = tr("Locking") if locking else tr("Not ready") if why_not else unused
            canvas.text(idle, (left, lower), 12, FAINT)
            return
        target = view.battle.unit(planned.shot.target)
        aimed = f"{wording.name(view, target)} · {square_name(target.cell)}"
        canvas.text(aimed, (left, lower), 12, SIDE_TEXT[target.side], fit=112)
        chance = (
            tr_n("lock, {n} turn", "lock, {n} turns", planned.lock_turns)
            if locking
            else tr("{percent} to hit", percent=wording.percent(planned.aim.chance))
        )
        canvas.text(chance, (right, upper), 12, QUIET, align=RIGHT, fit=102)
        harm = (
            tr("out of range")
            if planned.out_of_range
            else tr("{percent} damage", percent=wording.percent(planned.toll.likely))
        )
        canvas.text(harm, (right, lower), 12, BAD if planned.out_of_range else GLEAM, "bold", RIGHT, fit=102)

    def _draw_deeds(self, canvas: Canvas, rect: Rect, selection: FleetSelection, unit: Unit) -> None:
        if self._actions[0] is not selection:
            self._actions = selection, actions(selection.view, unit)
        offered = [option for name, option in self._actions[1].items() if name in _DEEDS]
        width = (rect.width + 3) // len(offered)
        for number, option in enumerate(offered):
            box, key = (
                Rect(rect.left + number * width, rect.top, width - 3, rect.height),
                f"slot_{6 + number}",
            )
            name, icon = tr(_DEED_NAMES[option.action]), _DEED_ICONS.get(option.action, option.action)
            label = tr(_PREFERENCES[unit.preference]) if option.action == "prefer" else name
            lines = [tr(_DEEDS[option.action])]
            if option.action == "intercept":
                lines.append(
                    tr("{chance}% against each salvo.", chance=interception_chance(selection.view, unit))
                )
            tip = Tip(name, tuple(lines))
            press = partial(self._do, selection, unit, option)
            widgets.tile(
                canvas,
                self._controls,
                Control(option.action, press, key, tip, wording.reason(option.why_not), rect=box),
            )
            canvas.image(
                emblem(icon), Rect(box.centerx - 18, box.top + 4, 28, 28), 255 if option.choices else 80
            )
            kit.key_cap(canvas, keys.label(key), (box.right - 12, box.top + 12))
            canvas.text(
                label,
                (box.centerx, box.bottom - 11),
                12,
                BRIGHT if option.choices else FAINT,
                "bold",
                CENTRE,
                fit=box.width - 4,
            )

    def _do(self, selection: FleetSelection, unit: Unit, option: Option) -> None:
        view = selection.view
        if option.action == "prefer":
            following = PREFERENCES[(PREFERENCES.index(unit.preference) + 1) % len(PREFERENCES)]
            self._give(order.Prefer((unit.id,), following))
        elif len(option.choices) == 1 and option.action not in ("withdraw", "blast"):
            self._give(option.choices[0])
        else:
            answers = [
                Answer(_choice(selection, command, number), partial(self._give, command))
                for number, command in enumerate(option.choices[:_MOST_ANSWERS], 1)
            ]
            title = f"{wording.name(view, unit)}: {tr(_DEED_NAMES[option.action])}"
            self._app.push(
                Dialog(
                    self._app,
                    title,
                    tr(_DEEDS[option.action]),
                    [*answers, Answer(tr("Cancel"), None, "cancel")],
                )
            )


def _choice(selection: FleetSelection, command: order.Command, number: int) -> str:
    view = selection.view
    match command:
        case order.Escort(_, ship) | order.Dock(_, ship):
            return f"{number}. {wording.name(view, view.battle.unit(ship))}"
        case order.Blast(_, cell):
            odds = forecast(view, command)
            assert isinstance(odds, BlastForecast)
            return tr(
                "{square}: {rolls} rolls at {chance}, {hits} hits clear it",
                square=square_name(cell),
                rolls=odds.hits.most,
                chance=wording.percent(odds.chance),
                hits=odds.hits_to_clear,
            )
    return tr("Withdraw for good")
