"""One unit in the panel beside the board: its weapons, and what else it can be told."""

from collections.abc import Callable
from functools import partial

from game import ui
from game.render.fleet.sprites import emblem
from game.rules.fleet import commands as order
from game.rules.fleet.combat.gunnery import interception_chance, salvos_left
from game.rules.fleet.forecast import BlastForecast, ShotForecast, forecast
from game.rules.fleet.legality import why_not_fire
from game.rules.fleet.options import Option
from game.rules.fleet.register import ListedWeapon
from game.rules.fleet.scenario import square_name
from game.rules.fleet.unit import PREFERENCES, Unit
from game.scenes.app import App
from game.scenes.dialog import Answer, Dialog
from game.scenes.fleet import glossary, sheet, wording
from game.scenes.fleet.selection import FleetSelection
from game.scenes.parts.cycle import next_after
from game.ui.theme import BAD, FAINT, GLEAM, SIDE_TEXT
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
        self, app: App, adopt: Callable[[FleetSelection], object], give: Callable[[order.Command], object]
    ) -> None:
        self._app, self._adopt, self._give = app, adopt, give

    def parts(self, selection: FleetSelection, unit: Unit) -> list[ui.Child]:
        view, listing = selection.view, selection.view.listing(unit)
        weapons = [self._weapon(selection, unit, *each) for each in enumerate(listing.weapons, 1)]
        offered = [option for name, option in selection.options.items() if name in _DEEDS]
        deeds = (self._deed(selection, unit, *each) for each in enumerate(offered, _WEAPON_KEYS + 1))
        notes = "\n".join(wording.doings(view, unit))
        if selection.aiming:
            notes = tr("Pick an enemy for {weapon}.", weapon=wording.weapon(selection.aiming))
        picture = sheet.portrait(listing, unit.side, unit.craft, most=1.8)
        return [
            ui.Row(picture.wide(104), sheet.condition(view, unit).grow(), gap=6).pad(3, 4),
            ui.Column(*weapons, gap=3, even=True).tall(44 * min(_WEAPON_KEYS, len(weapons))),
            ui.Row(*deeds, gap=3, even=True).tall(52),
            notes and ui.Paragraph(notes, 13, lines=4).pad(4),
        ]

    def way_back(self, selection: FleetSelection) -> ui.Child:
        """From aiming a weapon, or from ordering one unit of several."""
        if selection.aiming:
            hold = ui.Control("hold weapon", lambda: self._adopt(selection.aimed(None)), "remove")
            return ui.Button(hold, tr("Do not fire this weapon"), 13)
        back = ui.Control("whole square", lambda: self._adopt(selection.taking(selection.square)), "cancel")
        return selection.picked and ui.Button(back, tr("Back to all"), 13)

    def _weapon(self, selection: FleetSelection, unit: Unit, number: int, weapon: ListedWeapon) -> ui.Node:
        view, slot, aiming = selection.view, weapon.slot, selection.aiming == weapon.slot
        planned = next((one for one in selection.forecast.shots if one.shot.slot == slot), None)
        key = f"slot_{number}" * (number <= _WEAPON_KEYS)
        why_not = wording.refused(why_not_fire(view, unit, slot))
        chance = (f"{wording.chance_parts(planned.aim)}.",) if planned else ()
        lines = (*chance, glossary.meaning(weapon.kind), tr("Choose it, and then its own target."))
        tip = ui.Tip(wording.weapon(slot), lines, wording.topic(view.listing(unit)))
        locking = any(lock.slot == slot for lock in unit.locks) or bool(planned and planned.lock_turns)
        if planned:
            target = view.battle.unit(planned.shot.target)
            aimed = f"{wording.name(view, target)} · {square_name(target.cell)}"
            state = ui.Text(aimed, 12, SIDE_TEXT[target.side])
        else:
            unused = tr("Not firing") if selection.targets else tr("No enemy in range")
            unready = tr("None left") if weapon.salvos and not salvos_left(unit, weapon) else tr("Not ready")
            state = ui.Text(tr("Locking") if locking else unready if why_not else unused, 12, FAINT)
        label = wording.weapon(slot) + f"  ×{salvos_left(unit, weapon)}" * bool(weapon.salvos)
        row = ui.Row(
            key and ui.KeyCap(key),
            ui.Image(emblem("lock" if locking else weapon.kind), 26),
            ui.Column(ui.Bold(label, 13), state, gap=0).grow(),
            _odds(planned, locking=locking) if planned else None,
            y=ui.CENTRE,
        )

        def take_up() -> None:
            self._adopt(selection.aiming_with(None if aiming else slot))

        control = ui.Control(f"weapon {number}", take_up, key, tip, why_not)
        return ui.Tile(control, row, chosen=aiming, inset=(6, 1))

    def _deed(self, selection: FleetSelection, unit: Unit, number: int, option: Option) -> ui.Node:
        action, key = option.action, f"slot_{number}"
        name, lines = tr(_DEED_NAMES[action]), [tr(_DEEDS[action])]
        if action == "intercept":
            lines.append(
                tr("{chance}% against each salvo.", chance=interception_chance(selection.view, unit))
            )
        press = partial(self._do, selection, unit, option)
        control = ui.Control(action, press, key, ui.Tip(name, tuple(lines)), wording.refused(option.why_not))
        label = (
            tr(_PREFERENCES[unit.preference]) if action == "prefer" and not selection.view.public else name
        )
        icon = ui.Image(emblem(_DEED_ICONS.get(action, action)), 28).pad(right=8)
        face = ui.Column(icon, ui.Bold(label, 12), gap=0, x=ui.CENTRE)
        return ui.Tile(control, ui.Stack(face, ui.KeyCap(key).align(ui.RIGHT, ui.TOP)), inset=(3, 4))

    def _do(self, selection: FleetSelection, unit: Unit, option: Option) -> None:
        view = selection.view
        if option.action == "prefer":
            following = next_after(unit.preference, PREFERENCES)
            self._give(order.Prefer((unit.id,), following))
        elif len(option.choices) == 1 and option.action not in ("withdraw", "blast"):
            self._give(option.choices[0])
        else:
            answers = [
                Answer(_choice(selection, command, number), partial(self._give, command))
                for number, command in enumerate(option.choices[:_MOST_ANSWERS], 1)
            ]
            title = f"{wording.name(view, unit)}: {tr(_DEED_NAMES[option.action])}"
            answers.append(Answer(tr("Cancel"), None, "cancel"))
            self._app.push(Dialog(self._app, title, tr(_DEEDS[option.action]), answers))


def _odds(planned: ShotForecast, *, locking: bool) -> ui.Node:
    chance = tr("{percent} to hit", percent=wording.percent(planned.aim.chance))
    if locking:
        chance = tr_n("lock, {n} turn", "lock, {n} turns", planned.lock_turns)
    harm = ui.Bold(tr("{percent} damage", percent=wording.percent(planned.toll.likely)), 12, GLEAM)
    if planned.out_of_range:
        harm = ui.Bold(tr("out of range"), 12, BAD)
    return ui.Column(ui.Note(chance, 12), harm, gap=1, x=ui.RIGHT).between(most=102)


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
