"""The panel beside the board: the units in hand, their weapons, and what else they can be told."""

from collections.abc import Callable
from functools import partial

from msgspec import structs
from pygame import Rect

from game.render.fleet.sprites import emblem
from game.rules.fleet import commands as order
from game.rules.fleet.forecast import BlastForecast, ShotForecast, forecast
from game.rules.fleet.gunnery import interception_chance, salvos_left
from game.rules.fleet.legality import why_not_fire
from game.rules.fleet.options import Option, actions
from game.rules.fleet.register import ListedWeapon
from game.rules.fleet.scenario import square_name
from game.rules.fleet.unit import PREFERENCES, Unit
from game.rules.fleet.volleys import SALVO_ORDERS
from game.scenes.app import App
from game.scenes.dialog import Answer, Dialog
from game.scenes.fleet import sheet, wording
from game.scenes.fleet.plan import Plan
from game.ui import keys, kit, widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BAD, BRIGHT, FAINT, GLEAM, QUIET, SIDE_TEXT
from game.words import counted

_WEAPON_KEYS = 5
_SALVO_WORDS = {"judge": "auto", "fire": "fire now", "lock": "lock", "keep": "keep"}
_DEEDS = {
    "intercept": "Instead of attacking, guard this square against salvos until its next turn.",
    "escort": "Instead of attacking, fly with a ship's salvos and shoot at whatever intercepts them.",
    "dock": "Land in a hangar in this square, where it cannot be hit and squadrons can merge.",
    "blast": "Fire Attack I at asteroids, to open their square to capital ships.",
    "withdraw": "Leave from the home row for good. It counts as destroyed, and frees its command points.",
}
_DEED_ICONS = {"blast": "heavy_laser"}
_MOST_ANSWERS = 10


class OrdersPanel:
    def __init__(
        self,
        app: App,
        controls: Controls,
        adopt: Callable[[Plan], object],
        give: Callable[[order.Command], object],
        attack: Callable[[Unit], object],
    ) -> None:
        self._app, self._controls = app, controls
        self._adopt, self._give, self._attack = adopt, give, attack
        self._actions: tuple[Plan | None, dict[str, Option]] = (None, {})

    def draw(self, canvas: Canvas, rect: Rect, plan: Plan) -> None:
        inside = Rect(rect.left + 10, rect.top + 42, rect.width - 20, rect.height - 88)
        if plan.single:
            kit.panel(
                canvas, rect, plan.view.listing(plan.single).name, wording.byline(plan.view, plan.single)
            )
            self._draw_unit(canvas, inside, plan, plan.single)
        else:
            where = ", ".join(sorted({square_name(unit.cell) for unit in plan.units}))
            kit.panel(
                canvas, rect, "Your orders", f"{where} · {counted(len(plan.units), 'unit')}" * bool(where)
            )
            self._draw_company(canvas, inside, plan)
        self._draw_standing_orders(canvas, Rect(inside.left, rect.bottom - 40, inside.width, 30), plan)

    def _draw_company(self, canvas: Canvas, rect: Rect, plan: Plan) -> None:
        view, count = plan.view, len(plan.units)
        if not count:
            words = "Only docked craft or the reserve can still act."
            canvas.paragraph(words, rect.inflate(-12, -12))
            return
        boxes = sheet.cells(Rect(rect.topleft, (rect.width, rect.height - 24)), count + len(plan.targets) + 2)
        for unit, box in zip(plan.units, boxes, strict=False):
            take = partial(self._take, plan, unit)
            widgets.tile(canvas, self._controls, Control(f"unit {unit.id}", box, take))
            targets = dict.fromkeys(shot.target for shot in plan.fire.shots if shot.unit == unit.id)
            names = [view.listing(view.battle.unit(target)).name for target in targets]
            note = (
                f"at {names[0]}" + f" +{len(names) - 1}" * (len(names) > 1) if names else "moved" * unit.moved
            )
            sheet.row(canvas, box, view, unit, note)
        top = boxes[count - 1].bottom + 26
        self._draw_targets(canvas, Rect(rect.left, top, rect.width, rect.bottom - top), plan)

    def _take(self, plan: Plan, unit: Unit) -> None:
        self._adopt(plan.taking(plan.square, unit.id))

    def _draw_targets(self, canvas: Canvas, rect: Rect, plan: Plan) -> None:
        kit.caption(
            canvas, "In range" if plan.targets else "No enemy in range", (rect.left + 2, rect.top - 11)
        )
        if plan.targets:
            canvas.text("damage as planned", (rect.right - 4, rect.top - 11), 11, FAINT, align=RIGHT)
        elif plan.moves and rect.height > 60:
            words = (
                "Click a lit square to move there together. A hollow diamond marks one that only the "
                "faster units reach. Click a unit to order it alone."
            )
            canvas.paragraph(words, rect.inflate(-6, -4), 13)
        for enemy, box in zip(plan.targets, sheet.cells(rect, len(plan.targets)), strict=True):
            widgets.tile(
                canvas, self._controls, Control(f"unit {enemy.id}", box, partial(self._attack, enemy))
            )
            guns = plan.forecast.tolls.get(enemy.id)
            salvos = sum(
                one.shot.target == enemy.id and one.aim.weapon.salvos > 0 for one in plan.forecast.shots
            )
            note = wording.percent(guns.likely) if guns else ""
            if salvos and note:
                note += f" + {counted(salvos, 'salvo')}" if box.width > sheet.WIDE_ROW else f" +{salvos}"
            elif salvos:
                note = counted(salvos, "salvo")
            sheet.row(canvas, box, plan.view, enemy, note, guns.likely.middle if guns else 0)

    def _draw_unit(self, canvas: Canvas, rect: Rect, plan: Plan, unit: Unit) -> None:
        view, listing = plan.view, plan.view.listing(unit)
        sheet.picture(
            canvas, sheet.look_of(listing, unit.side, unit.craft), Rect(rect.topleft, (rect.width, 92)), 2.3
        )
        sheet.condition(canvas, Rect(rect.left + 6, rect.top + 94, rect.width - 12, 54), view, unit)
        step = min(44, 220 // max(1, len(listing.weapons)))
        forecasts = {one.shot.slot: one for one in plan.forecast.shots}
        for number, weapon in enumerate(listing.weapons):
            box = Rect(rect.left, rect.top + 154 + number * step, rect.width, step - 3)
            self._draw_weapon(canvas, box, plan, weapon, forecasts.get(weapon.slot))
        top = rect.top + 158 + len(listing.weapons) * step
        self._draw_deeds(canvas, Rect(rect.left, top, rect.width, 52), plan, unit)
        notes = list(wording.doings(view, unit))
        if plan.aiming:
            notes = [f"Click an enemy for {wording.weapon(plan.aiming)}."]
        if (room := rect.bottom - top - 92) >= 18:
            canvas.paragraph("\n".join(notes), Rect(rect.left + 4, top + 58, rect.width - 8, room), 13)
        box = Rect(rect.left, rect.bottom - 30, rect.width, 30)
        if plan.aiming:
            hold = Control("hold weapon", box, lambda: self._adopt(plan.aimed(None)), "remove")
            widgets.button(canvas, self._controls, hold, "Do not fire this weapon", size=13)
        elif len(plan.company) > 1:
            back = Control("whole square", box, lambda: self._adopt(plan.taking(plan.square)), "cancel")
            widgets.button(canvas, self._controls, back, f"Back to all {len(plan.company)} units", size=13)

    def _draw_weapon(
        self, canvas: Canvas, rect: Rect, plan: Plan, weapon: ListedWeapon, planned: ShotForecast | None
    ) -> None:
        view, unit, slot = plan.view, plan.units[0], weapon.slot
        number = view.listing(unit).weapons.index(weapon) + 1
        key, why_not = (
            f"slot_{number}" * (number <= _WEAPON_KEYS),
            wording.reason(why_not_fire(view, unit, slot)),
        )
        lines = (f"{wording.chance_parts(planned.aim)}.",) if planned else ()
        tip = Tip(wording.weapon(slot), (*lines, "Choose it, and then its own target."))
        following = None if plan.aiming == slot else slot
        control = Control(
            f"weapon {number}", rect, lambda: self._adopt(plan.aiming_with(following)), key, tip, why_not
        )
        widgets.tile(canvas, self._controls, control, chosen=plan.aiming == slot)
        if key:
            kit.key_cap(canvas, keys.label(key), (rect.left + 14, rect.centery))
        locking = any(lock.slot == slot for lock in unit.locks) or bool(planned and planned.lock_turns)
        icon = Rect(rect.left + 27, rect.centery - 13, 26, 26)
        canvas.image(emblem("lock" if locking else weapon.kind), icon, 90 if why_not else 255)
        left, right, upper, lower = rect.left + 60, rect.right - 8, rect.centery - 8, rect.centery + 9
        label = wording.weapon(slot) + f"  ×{salvos_left(unit, weapon)}" * bool(weapon.salvos)
        canvas.text(label, (left, upper), 13, FAINT if why_not else BRIGHT, "bold")
        if not planned:
            unused = "Not firing" if plan.targets else "No enemy in range"
            idle = "Locking" if locking else "Not ready" if why_not else unused
            canvas.text(idle, (left, lower), 12, FAINT)
            return
        target = view.battle.unit(planned.shot.target)
        aimed = f"{wording.name(view, target)} · {square_name(target.cell)}"
        canvas.text(aimed, (left, lower), 12, SIDE_TEXT[target.side], fit=120)
        chance = (
            f"lock, {counted(planned.lock_turns, 'turn')}"
            if locking
            else f"{wording.percent(planned.aim.chance)} to hit"
        )
        canvas.text(chance, (right, upper), 12, QUIET, align=RIGHT)
        harm = "out of range" if planned.out_of_range else f"{wording.percent(planned.toll.likely)} damage"
        canvas.text(harm, (right, lower), 12, BAD if planned.out_of_range else GLEAM, "bold", RIGHT)

    def _draw_deeds(self, canvas: Canvas, rect: Rect, plan: Plan, unit: Unit) -> None:
        if self._actions[0] is not plan:
            self._actions = plan, actions(plan.view, unit)
        offered = [option for name, option in self._actions[1].items() if name in (*_DEEDS, "prefer")]
        width = (rect.width + 3) // len(offered)
        for number, option in enumerate(offered):
            box, key = (
                Rect(rect.left + number * width, rect.top, width - 3, rect.height),
                f"slot_{6 + number}",
            )
            label, icon = option.action.title(), _DEED_ICONS.get(option.action, option.action)
            if option.action == "prefer":
                label, icon = f"Hold: {unit.preference}", "hold"
                lines = [
                    "What its unfired Attack II is held for: small craft that attack it, salvos, or either."
                ]
            else:
                lines = [_DEEDS[option.action]]
            if option.action == "intercept":
                lines.append(f"{interception_chance(plan.view, unit)}% against each salvo.")
            tip = Tip("Held fire" if option.action == "prefer" else label, tuple(lines))
            press = partial(self._do, plan, unit, option)
            widgets.tile(
                canvas,
                self._controls,
                Control(option.action, box, press, key, tip, wording.reason(option.why_not)),
            )
            canvas.image(
                emblem(icon), Rect(box.centerx - 18, box.top + 4, 28, 28), 255 if option.choices else 80
            )
            kit.key_cap(canvas, keys.label(key), (box.right - 12, box.top + 12))
            canvas.text(
                label, (box.centerx, box.bottom - 11), 12, BRIGHT if option.choices else FAINT, "bold", 0.5
            )

    def _do(self, plan: Plan, unit: Unit, option: Option) -> None:
        view = plan.view
        if option.action == "prefer":
            following = PREFERENCES[(PREFERENCES.index(unit.preference) + 1) % len(PREFERENCES)]
            self._give(order.Prefer((unit.id,), following))
        elif len(option.choices) == 1 and option.action not in ("withdraw", "blast"):
            self._give(option.choices[0])
        else:
            answers = [
                Answer(_choice(plan, command, number), partial(self._give, command))
                for number, command in enumerate(option.choices[:_MOST_ANSWERS], 1)
            ]
            title = f"{wording.name(view, unit)}: {option.action}"
            self._app.push(
                Dialog(self._app, title, _DEEDS[option.action], [*answers, Answer("Cancel", None, "cancel")])
            )

    def _draw_standing_orders(self, canvas: Canvas, rect: Rect, plan: Plan) -> None:
        orders, half = plan.orders, Rect(rect.topleft, (rect.width // 2 - 2, rect.height))
        following = SALVO_ORDERS[(SALVO_ORDERS.index(orders.salvos) + 1) % len(SALVO_ORDERS)]
        salvo_tip = Tip(
            "Missiles and torpedoes",
            (
                "Auto keeps them for targets of their size, and locks when they would be likely to miss.",
                "A lock takes a turn or two, and breaks if the ship moves, but its salvo cannot miss.",
            ),
        )
        hold_tip = Tip(
            "Attack II", ("A ship that holds it fires first at small craft that attack, or at a salvo.",)
        )
        held = "hold" if orders.hold_attack_ii else "fire"
        other_salvos = structs.replace(orders, salvos=following)
        other_hold = structs.replace(orders, hold_attack_ii=not orders.hold_attack_ii)
        salvos = Control("salvos", half, lambda: self._adopt(plan.under(other_salvos)), "salvo", salvo_tip)
        widgets.button(canvas, self._controls, salvos, f"Salvos: {_SALVO_WORDS[orders.salvos]}", size=13)
        right = half.move_to(right=rect.right)
        hold = Control("attack ii", right, lambda: self._adopt(plan.under(other_hold)), "guard", hold_tip)
        widgets.button(canvas, self._controls, hold, f"Attack II: {held}", size=13)


def _choice(plan: Plan, command: order.Command, number: int) -> str:
    view = plan.view
    match command:
        case order.Escort(_, ship) | order.Dock(_, ship):
            return f"{number}. {wording.name(view, view.battle.unit(ship))}"
        case order.Blast(_, cell):
            odds = forecast(view, command)
            assert isinstance(odds, BlastForecast)
            rolls = f"{odds.hits.most} rolls at {wording.percent(odds.chance)}"
            return f"{square_name(cell)}: {rolls}, {odds.hits_to_clear} hits clear it"
    return "Withdraw for good"
