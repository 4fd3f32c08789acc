"""What a quick duel and a duel on the chart share as scenes."""

import pygame

from game.rules.core.contract import Command, Event, View
from game.scenes.duel.advice import preview_play
from game.scenes.duel.table import DuelTable
from game.scenes.game_scene import GameScene
from game.scenes.hint import Preview


class TableScene(GameScene[View, Command, Event]):
    offers = (*GameScene.offers, "hint")
    hint_top = 200
    table: DuelTable

    @property
    def prompt(self) -> object:
        return self.table.prompt

    @property
    def announces(self) -> bool:
        return self.table.reporting

    def play(self, before: View, events: list[Event]) -> None:
        self.table.play(events)

    def preview(self, command: Command) -> Preview:
        return preview_play(self.table, self.controls, command)

    def handle(self, event: pygame.Event) -> None:
        super().handle(event)
        self.table.handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self in self.app.scenes:
            self.table.update(seconds)
