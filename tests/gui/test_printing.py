"""The pages of a printed rule sheet."""

import re

import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QPdfWriter

from engine.core.variant import Addition
from engine.games import game_ids, game_type
from engine.workshop.draft import Draft
from gui.common.paper import usual_paper
from gui.rule_sheet.pdf import Pages
from tests.variants import bus_variant


def pages_of(game_id, paper, rules=None):
    kind, buffer = game_type(game_id), QBuffer()
    pages = Pages(QPdfWriter(buffer), kind, kind.read_settings(rules or {}), paper)
    pages.buffer = buffer
    return pages


def assert_well_set(pages):
    places = pages.places
    for place, after in zip(places, [*places[1:], None], strict=True):
        bottom = place.top + pages.height_of(place.block)
        assert bottom <= pages.room
        if after and after.column == place.column:
            assert bottom <= after.top
        else:
            assert not place.block.heading


@pytest.mark.parametrize("game_id", game_ids())
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nothing_overlaps_or_overflows_and_no_column_ends_in_a_heading(qapp, game_id, paper):
    pages = pages_of(game_id, paper)
    assert_well_set(pages)


def test_a_bowl_that_is_longer_than_a_column_is_split_between_its_rows(qapp):
    draft = Draft(game_type("horseless-carriage"))
    for _ in range(20):
        draft = draft.added("build.bowl", Addition(way="put in"))
    pages = pages_of("horseless-carriage", "letter", draft.variant.rules())
    assert_well_set(pages)
    tables = [place.block.html for place in pages.places if "[NEW]" in place.block.html]
    assert len(tables) > 1
    assert all("In this order" in table for table in tables)
    assert sum(table.count("[NEW]") for table in tables) == 20


def test_the_longest_notes_run_on_through_the_columns(qapp):
    pages = pages_of("bus", "letter", bus_variant().but(notes="word " * 2000).rules())
    assert_well_set(pages)
    assert pages.places[0].column == 0
    assert sum(place.block.html.count("word") for place in pages.places) >= 2000


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US.UTF-8", "letter"), ("es_MX", "letter"), ("en_GB", "a4")]
)
def test_the_usual_paper_is_the_locales(monkeypatch, locale, paper):
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LC_PAPER", locale)
    assert usual_paper() == paper


def test_the_type_of_file_picks_the_paper(player, tmp_path):
    player.press("Shift+F1")
    for paper, size in (("Letter", (612, 792)), ("A4", (595, 842))):
        player.push("Save as PDF…")
        player.front.selectNameFilter(next(f for f in player.front.nameFilters() if paper in f))
        player.name_file(path := tmp_path / f"{paper}.pdf")
        box = re.search(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", path.read_bytes())
        assert (*map(int, box.groups()),) == size
