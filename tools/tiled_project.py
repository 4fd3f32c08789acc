"""Writes the Tiled project in maps/ again, after a change to the data: `python -m tools.tiled_project`."""

import shutil

from game.content.folders import MAPS
from game.content.tiled_project import write_project

if __name__ == "__main__":
    shutil.rmtree(MAPS / "templates", ignore_errors=True)
    print(write_project(MAPS))
