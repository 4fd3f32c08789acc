"""Turns the events of a command into things that happen on the board, one after the other."""

from collections.abc import Callable
from functools import partial

from game.render.palette import Colour
from game.render.sea.markings import along
from game.rules.core.grid import Cell
from game.rules.sea import events as ev
from game.rules.sea.contest.events import ContractFulfilled, PortJoined, RaidBegan
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.world import View
from game.scenes.sea import wording
from game.scenes.sea.chart.animation_schedule import AnimationSchedule
from game.scenes.sea.chart.board import Board
from game.scenes.sea.chart.relevance import concerns
from game.scenes.sea.chart.sounds import sound_of
from game.scenes.sea.chart.war_animator import WarAnimator
from game.scenes.sea.contest.overlay import goal_of
from game.ui.theme import BAD, GLEAM, GOOD, QUIET
from game.words import signed, tr

OWN_STEP, FOREIGN_STEP = 0.17, 0.11
"""Seconds for a cell."""
_CHALLENGE, _SINKING, _PAUSE = 0.75, 0.9, 0.45
_QUIET_MOVE = 0.6


def _halt(why: str) -> str:
    return tr("Enemy in sight!") if why == "enemy" else tr("Halted")


class Animator:
    def __init__(
        self, board: Board, note: Callable[[ev.Event], object], *, all_in_full: bool = False
    ) -> None:
        """`note` is told of each event as it is shown."""
        self._all_in_full = all_in_full
        self._board, self._timeline, self._note = board, board.timeline, note
        self._schedule = AnimationSchedule(board.timeline)
        self._war_animator = WarAnimator(board)

    def play(self, events: list[ev.Event], before: View, after: View) -> None:
        """The player's own orders are shown in full, and of the rest only what concerns them.

        Other moves are made all at once, and the camera stays where it is.
        """
        timeline = self._timeline
        ordered = before.world.turn == after.world.turn == after.side or before.world.fight is not None
        in_full = [self._all_in_full or ordered or concerns(before, event) for event in events]
        time = self._start_of(events, any(in_full), after)
        # What a fight breaks or wins must not show before it has been fought.
        fought = any(isinstance(event, ev.Bombarded | ev.Assaulted) for event in events)
        if not fought and time >= timeline.free_at:
            timeline.at(time, self._board.foresee, after)
        for event, shown in zip(events, in_full, strict=True):
            if shown:
                time = self._show_in_full(event, time, after)
                self._schedule.hold(time)
            else:
                self._show_aside(event, time)
        timeline.at(max(time, timeline.free_at), self._board.catch_up, after)

    def _start_of(self, events: list[ev.Event], any_in_full: bool, after: View) -> float:
        if after.world.turn == after.side or self._all_in_full:
            return self._schedule.after_everything()
        if not any_in_full:
            return self._schedule.aside()
        first = events[0]
        if isinstance(first, ev.Bombarded):
            return self._schedule.next_gun(first.cell)
        return self._schedule.after_everything()

    def _show_in_full(self, event: ev.Event, time: float, after: View) -> float:
        """Returns when the next event may begin."""
        timeline = self._timeline
        if isinstance(event, ev.Bombarded):
            self._schedule.fires(event.cell, time)
            return self._war_animator.salvo(event, time, partial(self._land, event, after))
        if isinstance(event, ev.Assaulted):
            over = self._war_animator.assault(event, time)
            timeline.at(over, self._note, event)
            return over
        if isinstance(event, ev.TownTaken | ev.TownFound):
            timeline.at(time, self._board.foresee, after)
        timeline.at(time, self._note, event)
        timeline.sound(time, sound_of(event, after.side))
        return self._animate(event, time, after)

    def _show_aside(self, event: ev.Event, time: float) -> None:
        """Nothing waits for it but the same unit's next move."""
        self._timeline.at(time, self._note, event)
        if isinstance(event, ev.Sailed):
            sail = partial(self._sail, event.ship, event.path, seconds=_QUIET_MOVE)
            self._schedule.move(event.ship.id, time, sail)
        elif isinstance(event, ev.Marched):
            march = partial(self._war_animator.march, event.troop, event.path, seconds=_QUIET_MOVE)
            self._schedule.move(event.troop.id, time, march)

    def _land(self, salvo: ev.Bombarded, after: View) -> None:
        self._note(salvo)
        if salvo.destroyed:
            self._board.foresee(after)

    def _animate(self, event: ev.Event, time: float, after: View) -> float:
        match event:
            case ev.Sailed():
                ours = event.ship.side == after.side
                if ours or event.ship.is_enemy_of(after.side):
                    self._timeline.at(time, self._board.follow_all, [event.path[-1], event.path[0]])
                return self._sail(
                    event.ship, event.path, time, len(event.path) * (OWN_STEP if ours else FOREIGN_STEP)
                )
            case ev.Challenged():
                self._timeline.at(time, self._square_up, event.attacker, event.defender)
                return time + _CHALLENGE
            case ev.Sank() | ev.ForcedToPort():
                return self._sink(event.ship, time)
            case ev.Traded() if (ship := after.world.ship(event.ship)) and ship.orders and ship.orders.route:
                words = tr("{amount} gold", amount=signed(event.gold))
                return self._cry(event.ship, words, GLEAM if event.gold > 0 else QUIET, time)
            case ev.Halted():
                return self._cry(event.ship, _halt(event.why), BAD, time)
            case ev.Beaten():
                return self._cry(event.ship, tr("Beaten"), BAD, time)
            case ev.RankGained():
                return self._cry(event.ship, tr("New rank!"), GOOD, time)
            case ev.TownTaken() if town := after.world.town(event.town):
                self._timeline.at(time, self._board.follow_all, [town.cell])
                self._timeline.at(time, self._board.play_effect, town.cell, tr("Taken!"), GLEAM)
                return time + _SINKING
            case PortJoined() if town := after.world.town(event.town):
                self._timeline.at(time, self._board.follow_all, [town.cell])
                self._timeline.at(time, self._board.play_effect, town.cell, tr("Joins!"), GLEAM)
                return time + _SINKING
            case RaidBegan():
                return self._cry(event.ship, tr("Raiding"), BAD, time)
            case ContractFulfilled() if event.side == after.side:
                contract, words = event.contract, tr("{amount} gold", amount=signed(event.gold))
                self._timeline.at(time, self._board.play_effect, goal_of(after, contract), words, GLEAM)
                return time + _PAUSE
        return self._animate_troops(event, time)

    def _animate_troops(self, event: ev.Event, time: float) -> float:
        war = self._war_animator
        match event:
            case ev.Marched():
                return war.march(event.troop, event.path, time)
            case ev.Embarked():
                return war.remove(event.troop, time)
            case ev.Fortified():
                return war.animate(event.troop, "fortify", time)
            case ev.Fell() if event.troop.aboard is None:
                return war.remove(event.troop.id, war.animate(event.troop.id, "death", time))
            case ev.Stopped():
                return self._cry(event.troop, _halt(event.why), BAD, time)
            case ev.Promoted():
                return self._cry(event.troop, tr("{rank}!", rank=wording.rank(event.rank)), GOOD, time)
            case ev.GoldenAgeBegan():
                self._timeline.at(time, self._proclaim_golden_age)
                return time + _PAUSE
            case ev.Enslaved():
                self._timeline.at(time, self._board.play_effect, event.captive.cell, tr("Captive!"), GOOD)
                return time + _PAUSE
            case ev.Improved():
                self._timeline.at(time, self._board.play_effect, event.cell, "dust")
        return time

    def _proclaim_golden_age(self) -> None:
        board = self._board
        for town in board.view.world.towns_of(board.view.side):
            board.play_effect(town.cell, tr("Golden age!"), GLEAM)

    def _sail(self, ship: Ship, path: tuple[Cell, ...], time: float, seconds: float) -> float:
        board, ours = self._board, ship.side == self._board.view.side

        def step(share: float) -> None:
            eased = (share + share * share * (3 - 2 * share)) / 2
            sprite, travelled = board.sprite(ship), eased * (len(path) - 1)
            spot, cell = along([board.mooring(cell) for cell in path], travelled), path[round(travelled)]
            if sprite.unit.cell not in path or (sprite.unit.cell == path[-1] != cell):
                sprite.spot = spot  # it has come out of the fog
            sprite.glide(spot, self._timeline.now)
            moved, sprite.unit.cell = sprite.unit.cell != cell, cell
            if ours and moved:
                board.uncover()

        return self._timeline.during(time, seconds, step)

    def _square_up(self, attacker: int, defender: int) -> None:
        board = self._board
        ships = [ship for ship in board.view.world.ships if ship.id in (attacker, defender)]
        sprites = [board.sprite(ship) for ship in ships]
        if sprites:
            board.follow_all([ship.cell for ship in ships])
        for sprite, other in zip(sprites, reversed(sprites), strict=True):
            sprite.face(other.spot - sprite.spot)
            board.play_effect(sprite.unit.cell, "smoke" if sprite.unit.id == attacker else "splash")

    def _sink(self, ship: Ship, time: float) -> float:
        def step(share: float) -> None:
            self._board.sprite(ship, at_once=True).sunk = share

        self._timeline.at(time, self._board.play_effect, ship.cell, "splash")
        return self._timeline.during(time, _SINKING, step)

    def _cry(self, unit: int, words: str, colour: Colour, time: float) -> float:
        def cue() -> None:
            if sprite := self._board.sprite_of(unit):
                self._board.play_effect(sprite.unit.cell, words, colour)

        self._timeline.at(time, cue)
        return time + _PAUSE
