"""The layout kit, on a bare canvas."""

from unittest.mock import patch

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import Rect, Surface

from game import ui
from game.ui.canvas import leading
from game.ui.input import actions
from game.ui.input.actions import pressed
from game.ui.input.keys import bindings
from game.ui.input.scrolling import SCROLL, Scroll
from game.ui.theme import BRIGHT, FAINT, GLEAM

WORDS = "The tide turns twice a day, and nobody who has sailed these waters forgets it."


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()
    pygame.display.set_mode((8, 8))


def box(width=None, height=None):
    node = ui.Node()
    node.fixed_width, node.fixed_height = width, height
    return node


def laid_out(node, width=300, height=200, controls=None):
    """What was written, as (words shown, size in pixels, colour)."""
    context, written = ui.Context(ui.Canvas(Surface((1280, 720))), controls or ui.Controls()), []

    def text(canvas, words, at, size, colour, face="body", align=0, *, fit=0, **_):
        written.append((*canvas.fitted(words, size, face, fit), colour))
        return at[0]

    context.controls.begin()
    with patch.object(ui.Canvas, "text", text):
        node.draw(context, Rect(0, 0, width, height))
    return written


def test_those_that_grow_share_by_weight_what_the_others_leave():
    fixed, one, two = box(50), box().grow(), box().grow(2)
    laid_out(ui.Row(fixed, one, two, gap=5))
    assert [node.rect for node in (fixed, one, two)] == [
        (0, 0, 50, 200),
        (55, 0, 80, 200),
        (140, 0, 160, 200),
    ]


def test_a_space_pushes_the_rest_to_the_end_and_false_children_are_left_out():
    first, last = box(height=20), box(height=30)
    laid_out(ui.Column(first, None, False, "", ui.Space(10), ui.Space(), last))
    assert (first.rect.top, last.rect.bottom) == (0, 200)


def test_an_aligned_node_keeps_to_its_corner_inside_its_padding():
    corner = box(40, 30).align(ui.RIGHT, ui.BOTTOM).pad(10, 5)
    laid_out(ui.Stack(corner))
    assert corner.rect == (250, 165, 40, 30)


def test_a_panel_is_as_tall_as_its_words_wrap():
    narrow, wide = (ui.Panel(ui.Paragraph(WORDS)).wide(width).align(y=ui.TOP) for width in (200, 600))
    lines = [len(laid_out(panel, 600)) for panel in (narrow, wide)]
    assert lines[0] > lines[1] == 1
    assert narrow.rect.height - wide.rect.height == (lines[0] - 1) * leading(14)


def test_words_are_set_smaller_before_they_are_cut_short():
    (whole,), (smaller,), (cut,) = (laid_out(ui.Text(WORDS), width) for width in (600, 420, 100))
    assert whole[:2] == (WORDS, 14)
    assert smaller[0] == WORDS and smaller[1] < 14
    assert cut[0].endswith("…")


def test_in_a_full_row_the_longest_gives_way():
    assert laid_out(ui.Row(ui.Text(WORDS), ui.Text("12/30")), 200)[1][:2] == ("12/30", 14)


def test_in_a_full_column_the_paragraph_gives_way_and_not_the_button():
    button = ui.Button(ui.Control("close"), "Close")
    laid_out(ui.Column(ui.Paragraph(WORDS * 9), button), 200, 120)
    assert (button.rect.height, button.rect.bottom) == (34, 120)


def test_a_long_key_leaves_a_buttons_label_whole():
    bindings.rebind({"undo": "Ctrl+Alt+Backspace"})
    label, key = laid_out(ui.Button(ui.Control("undo", key="undo"), "Undo", 14), 90, 34)
    assert label[:2] == ("Undo", 14) and key[0].startswith("Ctrl")


def test_the_arrows_go_round_a_menu():
    controls = ui.Controls(focus="a")
    laid_out(ui.Column(*(ui.Button(ui.Control(name, print), name) for name in "abc")), controls=controls)
    controls.handle(pressed("up"), (0, 0))
    assert controls.attended.name == "c"


def test_a_grid_keeps_room_for_its_empty_rows():
    cells = [box() for _ in range(3)]
    laid_out(ui.Grid(cells, columns=2, rows=4, gap=0))
    assert [cell.rect for cell in cells] == [(0, 0, 150, 50), (150, 0, 150, 50), (0, 50, 150, 50)]


def test_what_is_pinned_stays_inside_its_room():
    label = box(40, 20)
    laid_out(ui.Pinned(label, (100, 50)))
    assert label.rect.center == (100, 50)
    laid_out(ui.Pinned(label, (295, -9)))
    assert label.rect.topright == (300, 0)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.lists(st.tuples(st.integers(0, 70), st.integers(0, 3)), min_size=1, max_size=6), st.integers(40, 600)
)
def test_a_rows_words_never_overlap_or_leave_it(cells, width):
    nodes = [ui.Text(WORDS[:letters]).grow(weight) for letters, weight in cells]
    laid_out(ui.Row(*nodes), width)
    edges = [edge for node in nodes for edge in (node.rect.left, node.rect.right)]
    assert edges == sorted(edges) and edges[-1] <= width


def test_what_lies_on_a_tile_takes_its_state():
    def colour(why_not="", **state):
        return laid_out(ui.Tile(ui.Control("tile", why_not=why_not), ui.Bold("Oak"), **state))[0][2]

    assert (colour(), colour(chosen=True), colour("No gold.")) == (BRIGHT, GLEAM, FAINT)


def test_tab_goes_round_the_controls_in_the_order_of_the_tree():
    def button(name):
        return ui.Button(ui.Control(name, print), name)

    controls, visited = ui.Controls(), []
    laid_out(ui.Row(ui.Panel(button("a"), button("b")), button("c")), controls=controls)
    for _ in range(4):
        controls.handle(actions.pressed("next"), (0, 0))
        visited.append(controls.attended.name)
    assert visited == ["a", "b", "c", "a"]


def test_a_pagers_buttons_go_round_and_its_wheel_stops_at_the_ends():
    pager, controls = ui.Pager("letters", rows=2), ui.Controls()

    def shown(letters="abcde"):
        page = ui.Column(pager.grid(letters, ui.Text).grow(), pager.buttons())
        return [words for words, *_ in laid_out(page, controls=controls) if words not in "‹›"]

    assert shown() == ["a", "b", "1/3"]
    controls.listed["earlier letters"].press()
    assert shown() == ["e", "3/3"]
    for way, then in ((-1, ["e", "3/3"]), (1, ["c", "d", "2/3"])):
        assert controls.handle(pygame.Event(SCROLL, scroll=Scroll(page=-way)), (10, 10))
        assert shown() == then
    assert shown("a") == ["a"]


def test_what_is_deferred_is_built_for_the_room_that_the_others_leave():
    lines = ui.Deferred(lambda room: ui.Text(f"{room.width} by {room.height}"))
    (written,) = laid_out(ui.Column(box(height=50), lines.grow(), gap=0))
    assert written[0] == "300 by 150"


def test_only_those_that_fit_whole_are_shown():
    words = [ui.Text(word).size(100, 90) for word in ("one", "two", "three", "four")]
    assert [line[0] for line in laid_out(ui.Fitting(ui.Row, words, gap=0))] == ["one", "two", "three"]
    assert [line[0] for line in laid_out(ui.Fitting(ui.Row, words, gap=1))] == ["one", "two"]
    assert [line[0] for line in laid_out(ui.Fitting(ui.Column, words, gap=21))] == ["one"]


def test_a_tabs_news_is_written_on_it():
    tabs = ui.tabs("", [ui.Tab(1, "Cards"), ui.Tab(2, "Captain", news="New skill")], 1, print)
    assert [line[0] for line in laid_out(tabs)] == ["Cards", "Captain", "New skill"]


def test_a_highlight_has_a_ground_only_while_it_is_attended():
    controls, grounds = ui.Controls(), []
    for pointer in ((500, 500), (5, 5)):
        controls.handle(pygame.Event(pygame.MOUSEMOTION), pointer)
        with patch("game.ui.shapes.plate") as plate:
            laid_out(ui.Highlight(ui.Control("picture"), box()), controls=controls)
        grounds.append(plate.call_count)
    assert grounds == [0, 1]


def test_a_line_runs_between_its_ends_whichever_way_it_slopes():
    canvas = ui.Canvas(Surface((2560, 1440)))
    canvas.line(GLEAM, (50, 10), (10, 50), 3)
    assert [canvas.screen.get_at(at)[:3] for at in ((60, 60), (30, 30))] == [GLEAM, (0, 0, 0)]
