import pytest

from engine.core.facts import KnownFacts
from engine.errors import IllegalMoveError
from engine.games.wireless import score_facts
from engine.games.wireless.moves import Score
from engine.games.wireless.position import Tile
from engine.games.wireless.rules import scoring
from engine.games.wireless.rules.reckoning import lessons_from, reckon, running_total
from tests.playing import new_session, play_until

TILES = (
    Tile(kind="tycoon", is_starting=True),
    Tile(kind="tycoon", level=2, patent=True),
    Tile(kind="tycoon", level=2),
    Tile(kind="technology"),
    Tile(kind="super technology"),
)


@pytest.fixture(scope="module")
def position():
    held = {"stations": (1, 2, 9), "sent": {1: 2, 9: 1}, "taken": {1: 3, 3: 5}, "flags": 3}
    held |= {"contracts": 0, "columns": {1: TILES}, "credits": 5, "link": 6, "way": "board"}
    return new_session("wireless").position.but(phase="scoring", turn="red", due=(), **held)


def sheet(part, way, **values):
    told = {f"score.{part}.{key.replace('_', '.')}": str(n) for key, n in values.items()}
    return KnownFacts({"tracks": "3", f"score.{part}": way, **told})


def line_of(known, position, part):
    return next(line for line in reckon(known, position) if line.part == part)


@pytest.mark.parametrize(
    ("part", "way", "values", "points"),
    [
        ("flags", "each", {"each": 4}, 12),
        ("flags", "space", {"at_2": 5, "at_3": 9}, 9),
        ("flags", "nothing", {"each": 4}, 0),
        ("contracts", "each", {}, 0),
        ("contracts", "space", {"at_0": -5}, -5),
        ("stations", "kind", {"kind_modulated": 3, "kind_unmodulated": 10}, 16),
        ("signals", "each", {"each": 2}, 6),
        ("progress", "each", {"each": 1}, 8),
        ("progress", "space", {"at_0": -1, "at_3": 2, "at_5": 10}, 11),
        ("progress", "track", {"track_1_at_3": 1, "track_2_at_0": 20, "track_3_at_5": 4}, 25),
        ("technologies", "kind", {"kind_plain": 1, "kind_super": 5}, 6),
        ("tycoons", "kind", {"kind_start": 1, "kind_2": 4}, 9),
        ("patents", "each", {"each": 3}, 6),
        ("credits", "space", {"at_2": 7}, 7),
        ("links", "space", {"at_6": 8}, 8),
    ],
)
def test_a_part_scores_as_the_owner_has_told(position, part, way, values, points):
    known = sheet(part, way, **values)
    assert line_of(known, position, part).is_counted
    assert running_total(known, position) == running_total(known, position.but(ready=9)) == points


def test_an_untaught_sheet_counts_nothing_and_asks_only_about_what_the_automa_holds(position):
    lines = reckon(KnownFacts({}), position)
    assert not any(line.points for line in lines)
    assert [line.part for line in lines if not line.needs_player] == ["contracts"]
    assert "counts nothing yet" in scoring.not_counted(position, lines)


def test_the_running_total_names_what_it_leaves_out(position):
    known = new_session("wireless").game.board.facts | {"score.tycoons.kind.2": ""}
    lines = reckon(KnownFacts(known), position)
    assert scoring.not_counted(position, lines) == (
        "Left for you to judge at the end: Objectives. Not counted, for want of a value: Tycoons."
    )
    assert [fact.key for line in lines for fact in line.missing] == ["score.tycoons.kind.2"]


def test_a_guide_counts_only_what_it_follows(position):
    lines = reckon(KnownFacts(new_session("wireless").game.board.facts), position.but(way="guide"))
    assert {line.part: line.points for line in lines if line.points} == {"stations": 8, "links": 4}
    assert [line.part for line in lines if line.needs_player] == ["objectives", "other"]


@pytest.mark.parametrize("points", [0, 7, 24, -24, 9000])
def test_whatever_is_remembered_of_entered_points_gives_them_again(position, points):
    for line in reckon(KnownFacts({}), position):
        for way, told in lessons_from(line, points).items() if line.needs_player else ():
            assert all(score_facts.is_possible(*fact) for fact in told.items())
            again = line_of(KnownFacts(told), position, line.part)
            assert again.needs_player if way == "own" else again.points == points


def test_each_round_keeps_its_total_and_a_stand_in_enters_the_counted_score():
    session = play_until(new_session("wireless", 3), lambda session: session.is_over)
    game, end = session.game, session.position
    totals = {n: running_total(game.sheet(p), p) for n, p in session.round_ends()}
    assert end.totals == {n: totals[n] for n in range(1, end.round)}
    assert sum(end.automa_points.values()) == totals[end.round] > totals[1] > 0


def test_a_score_move_is_taken_at_its_word_whatever_the_app_would_count(position):
    game = new_session("wireless").game
    move = game.read_move({"seat": "red", "do": "score", "player": 5, "automa": {"flags": 4}})
    assert game.summary(game.play(position, move).position)["scores"] == {"red": 5, "blue": 4}
    assert "facts" not in game.write_move(move)


@pytest.mark.parametrize(
    ("fields", "refusal"),
    [
        ({}, "your own final score"),
        ({"player": 1, "facts": {"tracks": "2"}}, "no fact 'tracks'"),
        ({"player": 1, "facts": {"score.objectives": "each"}}, "can be 'each'"),
        ({"player": 1, "facts": {"score.flags.each": "many"}}, "can be 'many'"),
    ],
)
def test_a_score_is_refused(position, fields, refusal):
    with pytest.raises(IllegalMoveError, match=refusal):
        new_session("wireless").game.play(position, Score(seat="red", automa={}, **fields))
