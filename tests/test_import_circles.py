import grimp
import pytest

from tools.import_circles import NoCircles


@pytest.mark.parametrize(
    ("last", "circle"),
    [
        ("", False),
        ("import sample.a", True),
        ("def later():\n    import sample.a", True),
        ("from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import sample.a", True),
    ],
)
def test_a_circle_is_found_across_folders_however_it_is_closed(tmp_path, monkeypatch, last, circle):
    (tmp_path / "sample" / "inner").mkdir(parents=True)
    sources = {"a": "import sample.inner.b", "inner/b": "import sample.c", "c": last}
    for name, source in (sources | {"__init__": "", "inner/__init__": ""}).items():
        (tmp_path / "sample" / f"{name}.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    check = NoCircles("", {}, {}).check(grimp.build_graph("sample", cache_dir=None), verbose=False)
    assert check.kept != circle
    if circle:
        assert set(check.metadata["circle"]) == {"sample.a", "sample.inner.b", "sample.c"}
