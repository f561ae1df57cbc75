"""What holds for every game's story."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from engine.core.story import Chapter, Story, summed
from engine.core.timeline import Timeline
from engine.errors import MalformedError
from engine.games.stories import has_story, story_of
from engine.storage.saves import read_save
from tests.playing import game_of, new_session, whole_game

TOP = Path(__file__).parents[2]
SCORE_CHAPTERS = {"bus": "rides", "indonesia": "money", "horseless-carriage": "dealerships"}
each_game = pytest.mark.parametrize("game_id", SCORE_CHAPTERS)


def chapter(timeline, seat, name):
    return next(each for each in story_of(timeline, seat).chapters if each.id == name)


def told_score(timeline, seat):
    table = chapter(timeline, seat, SCORE_CHAPTERS[timeline.game.id]).table
    if table is None:
        return 0
    return table.total[table.columns.index(seat.title()) if seat.title() in table.columns else -1]


def check_agrees_with_score_sheet(timeline):
    for standing in timeline.game.standings(timeline.position):
        assert told_score(timeline, standing.seat) == standing.total


def check_needs_no_remainder(timeline):
    """The sums would always agree if the remainder took up a mistake."""
    for seat in timeline.position.colours:
        text = story_of(timeline, seat).as_text()
        assert "Entered by hand" not in text
        assert "Corrections" not in text


def at(session, cursor):
    return Timeline(session.game, session.position_at(cursor), steps=session.steps, cursor=cursor)


@each_game
def test_a_story_adds_up_to_the_score_from_the_start_to_the_end(game_id):
    session, _ = whole_game(game_id, 1)
    for fifths in range(6):
        timeline = at(session, session.cursor * fifths // 5)
        check_agrees_with_score_sheet(timeline)
        check_needs_no_remainder(timeline)


@each_game
def test_a_game_that_begins_late_carries_in_its_earlier_scores(game_id):
    session, _ = whole_game(game_id, 1)
    steps = session.steps[session.cursor - 30 : session.cursor]
    late = Timeline(session.game, session.position, steps=steps, cursor=len(steps))
    check_agrees_with_score_sheet(late)
    check_needs_no_remainder(late)
    assert "This story begins in" in story_of(late, session.position.humans[0]).chapters[0].text


@each_game
def test_tables_and_charts_are_whole_and_survive_json(game_id):
    session, _ = whole_game(game_id, 1)
    for timeline in (session, at(session, session.cursor // 2), at(session, 0)):
        story = story_of(timeline, session.position.humans[0])
        assert Story.model_validate(json.loads(json.dumps(story.as_json()))) == story
        for each in story.chapters:
            assert each.text.endswith(".")
            if table := each.table:
                assert {*map(len, table.all_rows)} == {len(table.columns)}
            if chart := each.chart:
                assert {len(series.values) for series in chart.series} == {len(chart.steps)}
                assert chart.series[0].colour == story.seat


@each_game
def test_a_save_of_the_first_format_has_its_story(game_id):
    session = read_save(TOP / f"tests/formats/1/{game_id}.emptychair")
    check_agrees_with_score_sheet(session)


@each_game
def test_moves_that_can_no_longer_be_read_still_add_up(game_id):
    session, _ = whole_game(game_id, 1)
    steps = [step.but(move={"do": "unknown"}) if step.move else step for step in session.steps]
    check_agrees_with_score_sheet(
        Timeline(session.game, session.position, steps=steps, cursor=session.cursor)
    )


def test_a_story_needs_no_compiler():
    script = """
import sys
from engine.games.stories import story_of
from engine.storage.saves import read_save
from pathlib import Path
for game in sys.argv[1:]:
    session = read_save(Path(f"tests/formats/1/{game}.emptychair"))
    story_of(session, session.position.colours[0])
assert "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script, *SCORE_CHAPTERS], cwd=TOP, check=True)


def test_a_game_without_a_story_and_a_strange_seat_are_refused():
    assert has_story(game_of("bus"))
    with pytest.raises(MalformedError, match="tells no story"):
        story_of(new_session("harbor"), "red")
    with pytest.raises(MalformedError, match="no seat 'pink'"):
        story_of(new_session("bus"), "pink")


def test_plain_text_lines_up_names_and_figures():
    table = summed(("Round", "Who", "Gain"), [(1, "Red", 120), (10, "Green", -5), (11, "", None)])
    assert Chapter(id="x", title="Gains", text="Red won.", table=table).as_text().split("\n") == [
        "Gains",
        "Red won.",
        "",
        "Round  Who    Gain",
        "1      Red     120",
        "10     Green    −5",
        "11",
        "Total          115",
    ]
