"""Waiting for a file that another program holds, as virus scanners, indexers and sync clients do."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, TypeVar

Result = TypeVar("Result")

WAIT_SECONDS = 2 if os.name == "nt" else 0
"""Only Windows refuses a file because it is open. Elsewhere a refusal is final."""
_PAUSE_SECONDS = 0.02


def open_to_read(path: Path) -> BinaryIO:
    return _when_released(lambda: path.open("rb"))


def rename(path: Path, target: Path) -> None:
    """Over a file that is there."""
    _when_released(lambda: path.replace(target))


def delete(path: Path) -> None:
    """If it is there."""
    _when_released(lambda: path.unlink(missing_ok=True))


def _when_released(action: Callable[[], Result]) -> Result:
    try:
        return action()
    except PermissionError:
        if not WAIT_SECONDS:
            raise
    import tenacity  # late, since the window opens sooner without it

    return tenacity.Retrying(
        retry=tenacity.retry_if_exception_type(PermissionError),
        wait=tenacity.wait_fixed(_PAUSE_SECONDS),
        stop=tenacity.stop_after_delay(WAIT_SECONDS),
        reraise=True,
    )(action)
