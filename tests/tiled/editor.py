"""Runs the real Tiled, where it is installed."""

import os
import shutil
import subprocess

import pytest

needs_tiled = pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")


def run(folder, *command):
    """With its settings in the folder, so that the developer's own play no part."""
    own = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), str(folder))
    environment = os.environ | own | {"QT_QPA_PLATFORM": "offscreen"}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr


def exported(source, target, *options):
    what = "--export-tileset" if source.suffix == ".tsx" else "--export-map"
    form = "json" if target.suffix.endswith("j") else target.suffix[1:]
    run(target.parent, "tiled", *options, what, form, source, target)
    return target
