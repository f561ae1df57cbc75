import json
from pathlib import Path

import pytest

from engine.coach.keeping import is_up_to_date, kept_review
from engine.coach.reviewing import review
from engine.coach.scales import Scales
from engine.core.seat_levels import with_levels
from engine.core.session import Session
from engine.games.bus.moves import Choose
from engine.storage.saves import read_save, save_text, write_save
from tests.engine.coach.stretches import each_game, open_choice, played, script_chances

RELEASED = Path(__file__).parents[2] / "formats/1"
RIVALS_TRACKS = "design", "reliability"
BLUNDERS = {
    # In place of Vroom.
    "bus": (143, {"do": "choose", "action": "passengers"}),
    "indonesia": (83, {"do": "raise", "bid": 108}),
    "horseless-carriage": (
        86,
        {"do": "research", "markers": [[s, t] for s in ("green", "blue") for t in RIVALS_TRACKS]},
    ),
}
in_a_hurry = pytest.mark.usefixtures("hurried")


def short_game(game_id="bus", moves=9):
    index = open_choice(game_id)
    return played(game_id).session(index, index + moves)


def marked(made):
    return [verdict.number for verdict in made.verdicts if verdict.better]


@pytest.fixture
def measured(monkeypatch):
    """The positions in which moves have been played out."""
    keys, measure = [], Scales.measure
    monkeypatch.setattr(Scales, "measure", lambda s, *a: keys.append(s.key) or measure(s, *a))
    return keys


# With the real playouts


@each_game
def test_a_planted_blunder_is_marked_with_the_better_move_and_its_gain(game_id):
    whole = played(game_id)
    index, bad = BLUNDERS[game_id]
    bad = whole.game.read_move({"seat": whole.seat, **bad})
    session = whole.session(index - 1, index)
    session.replay(bad)
    made = review(session)
    worst = made.mistakes[0]
    assert (worst.number, worst.played.move) == (2, whole.game.write_move(bad))
    assert worst.loss == pytest.approx(worst.better.win_chance - worst.played.win_chance)
    assert worst.loss > 0.03
    assert "would have raised" in worst.text
    whole.game.play(session.position_at(worst.step), whole.game.read_move(worst.better.move))
    assert made.account.play <= -worst.loss


@in_a_hurry
@each_game
def test_a_game_under_way_is_reviewed_so_far_and_left_untouched(game_id):
    session = short_game(game_id)
    stored, made = save_text(session), review(session)
    assert save_text(session) == stored
    assert made.summary[0].startswith("With good play from here")
    assert made.verdicts
    assert {session.steps[verdict.step].seat for verdict in made.verdicts} == {made.seat}
    assert all(0 < point.win_chance < 1 for point in made.points)
    assert made.points[-1].step == session.cursor
    assert review(session) == made


@in_a_hurry
@each_game
def test_a_finished_game_ends_on_its_real_result(game_id):
    whole = played(game_id)
    session = whole.session(whole.own()[-2], len(whole.turns))
    standings = whole.game.standings(session.position)
    for standing, verb in (standings[0], "won"), (standings[-1], "lost"):
        made = review(session, standing.seat)
        assert made.points[-1].win_chance == standing.is_winner
        assert made.summary[0].startswith(f"{standing.seat.title()} {verb} ")


@each_game
def test_the_chance_reckons_with_the_opponents_at_the_table(game_id):
    game, position = played(game_id).game, played(game_id).turns[open_choice(game_id)].before
    experts = with_levels(game, position, dict.fromkeys(position.automas, "expert"))
    easy, hard = (review(Session(game, each)).points[-1].win_chance for each in (position, experts))
    assert easy > hard + 0.1


def test_each_rivals_level_counts_and_not_only_the_strongest():
    whole = played("horseless-carriage")
    position = whole.turns[open_choice("horseless-carriage")].before
    chances = []
    for others in "casual", "expert":
        levels = dict.fromkeys(position.automas, others) | {position.automas[0]: "expert"}
        session = Session(whole.game, with_levels(whole.game, position, levels))
        chances.append(review(session).points[-1].win_chance)
    assert chances[0] > 1.5 * chances[1]


@each_game
def test_a_likely_winner_is_expected_to_end_ahead(game_id):
    (point,) = review(played(game_id).session(played(game_id).own()[1])).points
    assert point.win_chance > 0.7
    assert point.lead > 0


@in_a_hurry
def test_no_build_is_judged():
    whole = played("horseless-carriage")
    session = whole.session(whole.first("research"), whole.first("research", round=3))
    made = review(session)
    assert "build" in {step.move["do"] for step in session.steps if step.seat == whole.seat}
    assert {"research", "sell"} <= {verdict.played.move["do"] for verdict in made.verdicts}
    assert "build" not in {verdict.played.move["do"] for verdict in made.verdicts}
    assert "does not judge a Build" in made.summary[-1]


@in_a_hurry
def test_research_that_is_entered_marker_by_marker_is_one_decision():
    whole, index = played("horseless-carriage"), open_choice("horseless-carriage")
    (verdict,) = review(whole.session(index, index + 2)).verdicts
    assert verdict.played.move["markers"] == [["red", "range"], ["red", "capacity"]]


@each_game
def test_a_game_saved_by_the_first_release_is_reviewed(game_id, hurried):
    session = read_save(RELEASED / f"{game_id}.emptychair")
    made = review(session)
    assert made.verdicts
    assert not any("cannot judge" in sentence for sentence in made.summary)


# With scripted playouts, so that the truth is known


def test_nothing_is_marked_where_moves_differ_only_by_noise(monkeypatch):
    session = short_game(moves=60)
    script_chances(monkeypatch, session.game, lambda *_: 0.5, noise=0.5)
    made = review(session)
    assert len(made.verdicts) > 5
    assert (marked(made), made.finds, made.swings) == ([], (), ())
    assert (made.account.play, made.account.luck) == (0, 0)


def test_the_five_costliest_are_listed_with_the_worst_first(monkeypatch):
    session = short_game(moves=60)
    own = {
        _state(session.position_at(i)): (session.game.read_move(step.move), 0.1 + i / 400)
        for i, step in enumerate(session.steps)
    }

    def chance_of(position, move):
        made, loss = own.get(_state(position), (None, 0))
        return 0.6 - loss * (move == made)

    script_chances(monkeypatch, session.game, chance_of)
    made = review(session)
    assert len(marked(made)) > 5
    assert [mistake.number for mistake in made.mistakes] == marked(made)[:-6:-1]


def _state(position):
    return json.dumps(position.model_dump(mode="json"), sort_keys=True)


def a_marker_and_the_replies(level="published"):
    """Return the human's first marker of a round, the automas' three, and the human's second."""
    whole, index = played("bus"), open_choice("bus")
    start = whole.turns[index].before
    session = Session(
        whole.game, with_levels(whole.game, start, dict.fromkeys(start.automas, level))
    )
    moves = [turn.move for turn in whole.turns[index : index + 5]]
    assert moves[0].seat == moves[4].seat
    return session, moves


def markers_down(position, session):
    def left(each):
        return sum(company.markers for company in each.companies.values())

    return left(session.position_at(0)) - left(position)


def falling_at_the_third_marker(monkeypatch, session):
    def chance_of(position, move):
        return 0.3 if markers_down(position, session) >= 3 else 0.7

    script_chances(monkeypatch, session.game, chance_of)


@pytest.mark.parametrize(("level", "cause"), [("published", "luck"), ("strong", "rivals")])
def test_a_fall_on_anothers_move_is_no_mistake(monkeypatch, level, cause):
    session, moves = a_marker_and_the_replies(level)
    for move in moves:
        session.replay(move)
    falling_at_the_third_marker(monkeypatch, session)
    made = review(session)
    parts = {name: round(part, 2) for name, part in made.account.model_dump().items()}
    assert parts == dict.fromkeys(parts, 0) | {cause: -0.4}
    assert not marked(made)
    told = "Bad luck cut Red’s chance from 70% to 30%. Most of it came with this: "
    expected = [f"{told}{session.steps[2].text}."] if cause == "luck" else []
    assert [swing.text for swing in made.swings] == expected


@pytest.mark.parametrize("how", ["overruled", "corrected"])
def test_a_fall_by_the_players_own_hand_is_neither_luck_nor_play(monkeypatch, how):
    session, moves = a_marker_and_the_replies()
    for number, move in enumerate(moves):
        if number != 2:
            session.replay(move)
        elif how == "overruled":
            session.play(move)
        else:
            session.correct(session.game.play(session.position, move).position)
    falling_at_the_third_marker(monkeypatch, session)
    made = review(session)
    assert (made.account.play, made.account.luck) == (0, 0)
    assert made.account.corrections == pytest.approx(-0.4, abs=0.005)
    assert "neither luck nor play" in made.summary[-1]
    assert not any(verdict.step == 2 for verdict in review(session, moves[2].seat).verdicts)


def test_what_only_a_search_finds_is_not_good_luck(monkeypatch):
    session, moves = a_marker_and_the_replies()
    for move in moves:
        session.replay(move)

    def chance_of(position, move):
        down = markers_down(position, session)
        return 0.8 if down > 4 or (down == 4 and move == moves[4]) else 0.3

    script_chances(monkeypatch, session.game, chance_of)
    made = review(session)
    assert (made.account.luck, made.swings) == (0, ())


@pytest.mark.parametrize(("playouts_see_it", "numbers"), [(False, [5]), (True, [1, 5])])
def test_a_move_that_could_wait_is_missed_only_once(monkeypatch, playouts_see_it, numbers):
    session, moves = a_marker_and_the_replies()
    good = Choose(seat=moves[0].seat, action="buildings")
    assert good not in moves
    for move in moves:
        session.replay(move)

    def chance_of(position, move):
        is_seen = playouts_see_it and move is None and markers_down(position, session) == 4
        return 0.8 if move == good or is_seen else 0.3

    script_chances(monkeypatch, session.game, chance_of)
    assert marked(review(session)) == numbers


def test_score_thrown_away_in_a_won_game_still_has_a_loss(monkeypatch):
    session, (move, *_) = a_marker_and_the_replies()
    session.replay(move)
    script_chances(monkeypatch, session.game, lambda *_: 1.0, lead_of=lambda m: 9 - 3 * (m == move))
    (mistake,) = review(session).mistakes
    assert 0 < mistake.loss < 0.001
    assert mistake.better.win_chance < 1
    assert "gained about 3 points" in mistake.text


def test_a_move_that_beats_the_obvious_one_is_a_find(monkeypatch):
    session, moves = a_marker_and_the_replies()
    session.replay(rare := Choose(seat=moves[0].seat, action="clock"))
    script_chances(monkeypatch, session.game, lambda _, move: 0.6 if move == rare else 0.4)
    (find,) = review(session).finds
    assert find.text == "Against the obvious move, this raised Red’s chance from 40% to 60%."
    assert (find.better, find.loss) == (None, 0)


# Progress, and doing nothing twice


@in_a_hurry
def test_progress_rises_to_the_end_and_can_cancel(measured):
    session, shares = short_game(), []
    review(session, progress=shares.append)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)

    def cancel(share):
        if share > 0:
            raise InterruptedError

    measured.clear()
    with pytest.raises(InterruptedError):
        review(session, progress=cancel)
    assert len(measured) == 1


@in_a_hurry
def test_after_more_moves_or_an_undo_only_the_difference_is_measured(measured):
    session, index = short_game(moves=9), open_choice("bus")
    first, old = review(session), {*measured}
    for turn in played("bus").turns[index + 9 : index + 14]:
        session.replay(turn.move)
    assert not is_up_to_date(first, session)
    measured.clear()
    second = review(session, earlier=first)
    assert measured
    assert not {*measured} & (old - {Scales(*_before(session, 9)).key})
    assert second == review(session)

    for _ in range(5):
        session.undo()
    assert is_up_to_date(first, session)
    assert not is_up_to_date(second, session)
    assert review(session, earlier=second).verdicts == first.verdicts


def _before(session, step):
    return session.game, session.game.make_judge(), session.position_at(step), "red"


@in_a_hurry
def test_a_review_is_kept_with_the_game_and_costs_nothing_again(tmp_path, measured):
    session = short_game()
    made = review(session)
    session.keep_review(made.seat, made.model_dump(mode="json"))
    write_save(session, path := tmp_path / "game.emptychair")
    opened = read_save(path)
    kept = kept_review(opened, made.seat)
    measured.clear()
    assert is_up_to_date(kept, opened)
    assert review(opened, earlier=kept) == kept == made
    assert not measured

    review(opened, earlier=kept.but(basis="another release"))
    assert measured


def test_a_damaged_review_is_as_good_as_none():
    session = short_game()
    session.keep_review("red", {"seat": "red", "steps": "many"})
    assert (kept_review(session, "red"), kept_review(session, "green")) == (None, None)
