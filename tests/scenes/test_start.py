import subprocess
import sys
from pathlib import Path

FIRST_FRAME = "import sys; from game.scenes.start import new_app; new_app().frame(0.1); print(*sys.modules)"


def test_the_title_screen_imports_no_theatre_and_no_map():
    root = Path(__file__).parents[2]
    run = subprocess.run([sys.executable, "-c", FIRST_FRAME], cwd=root, capture_output=True, text=True)
    ours = [name for name in run.stdout.split() if name.startswith("game.")]
    assert "game.scenes.menus.title" in ours, run.stderr
    assert "game.tiled.model" not in ours
    assert not {"hashlib", "numpy", "packaging", "tomllib", "xml"}.intersection(run.stdout.split())
    theatres = {"ground", "fleet", "sea", "duel", "campaign", "gauntlet"}
    assert [name for name in ours if theatres & set(name.split("."))] == []
