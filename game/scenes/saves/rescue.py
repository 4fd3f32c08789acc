"""After an unexpected error: a rescue save and a log, and where they are."""

import platform
import sys
import traceback
from datetime import UTC, datetime

from game.content.folders import home
from game.content.release import version
from game.content.writing import write_whole
from game.faults import BadFile
from game.scenes.app import App
from game.scenes.dialog import Answer, Dialog
from game.words import tr


def run_safely(app: App) -> int:
    """Run the game, and after an error carry on from the title screen. Returns the exit code."""
    try:
        return _run(app)
    except KeyboardInterrupt:
        app.quit()
        if app.scenes:
            print(f"starkeel: {tr('This game is not saved')}", file=sys.stderr)
        raise
    finally:
        app.saver.finish()


def _run(app: App) -> int:
    code, apology = 0, None
    while app.scenes:
        try:
            app.run()
        except Exception as error:
            code, report = 1, _rescue(app, error)
            print(f"starkeel: {report}", file=sys.stderr)
            # If not even the last apology could be shown, there is nowhere to go back to.
            del app.scenes[0 if apology in app.scenes else 1 :]
            if app.scenes:
                app.scene.uncovered()
                apology = Dialog(app, tr("Something went wrong"), report, [Answer(tr("Carry on"))], width=720)
                app.push(apology)
    return code


def _rescue(app: App, error: Exception) -> str:
    cause = f"{type(error).__name__}: {error}"
    unexpected = tr("An unexpected error stopped the game ({error}).", error=cause)
    lines = [str(error) if isinstance(error, BadFile) else unexpected]
    try:
        if session := app.session:
            lines.append(tr("Your game is saved, and Continue opens it: {file}", file=session.rescue()))
    except BadFile as failure:
        lines.append(tr("The rescue save failed, but the last autosave is untouched. {why}", why=failure))
    about = f"Starkeel {version()}, Python {platform.python_version()}, {platform.platform()}\n\n"
    details = about + "".join(traceback.format_exception(error))
    log = home() / "logs" / f"error-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.txt"
    try:
        write_whole(log, details.encode(errors="backslashreplace"))
        lines.append(tr("The details, for a bug report, are in {file}", file=log))
    except BadFile as failure:
        lines.append(tr("The log could not be kept. {why}", why=failure))
    return "\n".join(lines)
