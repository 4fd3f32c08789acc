"""Ruff's banned-api rule cannot tell a call of `Surface` from an annotation, so the ban is kept here."""

import ast
from pathlib import Path

import pytest

import game
from game.render import surfaces


def unstated_formats(source):
    """The lines that make a surface, or convert one to the window's format."""
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    return [
        call.lineno
        for call in calls
        if (name := ast.unparse(call.func).rpartition(".")[2]) == "Surface"
        or (name == "convert" and not call.args)
    ]


def test_only_one_module_makes_surfaces():
    others = set(Path(game.__file__).parent.rglob("*.py")) - {Path(surfaces.__file__)}
    found = [f"{path}:{line}" for path in others for line in unstated_formats(path.read_bytes())]
    assert not found, "use game.render.surfaces"


@pytest.mark.parametrize("source", ["Surface(size)", "pygame.Surface(size, 0, 32)", "image.convert()"])
def test_the_ban_finds_each_way_round_it(source):
    assert unstated_formats(source) == [1]
