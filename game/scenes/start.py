"""Puts the window together. What the title screen does without is imported when it is first asked for."""

from pathlib import Path

from game.scenes.app import App, GlobalActions
from game.scenes.menus.title import Title


def new_app(size: tuple[int, int] | None = None) -> App:
    """On the title screen. Without a size, the window is as the settings have it. Raises NoDisplay."""
    app = App(GlobalActions(_toggle_encyclopedia, _open_file, _toggle_more), size)
    app.push(Title(app))
    return app


def _toggle_encyclopedia(app: App) -> None:
    from game.scenes.encyclopedia.page import Encyclopedia

    if isinstance(app.scene, Encyclopedia):
        app.pop()
    else:
        app.push(Encyclopedia(app, app.topic()))


def _open_file(app: App, path: Path) -> None:
    from game.scenes.dropped import open_dropped

    open_dropped(app, path)


def _toggle_more(app: App) -> None:
    from game.scenes.more_actions import MoreActions

    if isinstance(app.scene, MoreActions):
        app.pop()
    else:
        app.push(MoreActions(app))
