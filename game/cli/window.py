"""Opening the game's window."""

import gc
import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.scenes.app import App


def open_window(then: "Callable[[App], object] | None" = None) -> int:
    """On the title screen, with whatever `then` opens over it."""
    gc.disable()  # what is loaded now stays, and searching it for garbage would only delay the window
    from game.scenes.saves.rescue import run_safely
    from game.scenes.start import new_app
    from game.scenes.window.display import NoDisplay

    try:
        app = new_app()
    except NoDisplay as error:
        print(f"starkeel: cannot open a window: {error}.", file=sys.stderr)
        return 1
    finally:
        gc.freeze()
        gc.enable()
    if then:
        then(app)
    gc.freeze()
    app.watchers.append(partial(_start_the_worker, app))
    try:
        return run_safely(app)
    finally:
        app.worker.stop()


def _start_the_worker(app: "App") -> None:
    """The title's first frame does not wait for it."""
    if not app.worker.started and (app.last_drawn or app.session):
        app.worker.start()
        if session := app.session:
            session.match.prepare(app.worker)


def use_the_players_mods(app: "App") -> None:
    from game.content.mods.choice import use_switched_on
    from game.scenes.window.notices import broken_mod

    for name in use_switched_on():
        app.notify(broken_mod(name))
