import json

import pytest

from engine.errors import EmptyChairError, FileError
from engine.games import game_ids
from engine.geometry.board import MOST_VERTICES
from engine.geometry.edits.features import delete
from engine.lab.selfplay import play_out, seating
from engine.storage import library
from engine.storage.boards import (
    available_boards,
    board_to_json,
    game_on,
    own_path,
    problems,
    read_board,
    remember_facts,
    shipped_board,
)
from engine.storage.photos import photo_bytes, store_photo
from engine.storage.relocation import relocate
from tests.playing import new_session, play_until, state_of


def saved_copy():
    return library.save_board(library.copy_of(shipped_board("bus")), None)


def written(tmp_path, **changes):
    path = tmp_path / "board.json"
    path.write_text(json.dumps(board_to_json(shipped_board("bus")) | changes))
    return path


@pytest.mark.parametrize("game_id", game_ids())
def test_a_blank_board_can_be_saved_and_checked(game_id):
    board = library.save_board(library.blank_board(game_id), None)
    assert board in available_boards(game_id)[0]
    assert all(problem.text for problem in problems(board))


def test_copies_have_ids_and_names_of_their_own():
    saved_copy(), saved_copy()
    boards = available_boards("bus")[0]
    assert len({board.name for board in boards}) == len(boards) > 3


def test_saving_never_overwrites_what_another_window_saved():
    base = saved_copy()
    theirs = library.save_board(base.but(name="Theirs"), base)
    mine = library.save_board(base.but(name="Mine"), base)
    assert theirs.id == base.id != mine.id
    assert read_board(own_path(theirs)).name == "Theirs"


def test_facts_that_a_game_learnt_meanwhile_are_kept():
    base = saved_copy()
    remember_facts(base, {}, {"a": "1"})
    saved = library.save_board(base.but(facts={"b": "2"}), base)
    assert (saved.id, saved.facts) == (base.id, {"a": "1", "b": "2"})


def test_the_copy_that_holds_remembered_facts_is_edited_in_place_and_exported(tmp_path):
    remember_facts(shipped_board("bus"), {}, {"a": "1"})
    own = available_boards("bus")[0][0]
    edited = library.save_board(own.but(name="Mine"), own)
    assert available_boards("bus")[0][0] == edited
    library.export_board(edited, tmp_path / "out.json")
    assert read_board(tmp_path / "out.json") == edited


def test_a_photo_travels_in_the_exported_file(tmp_path, monkeypatch):
    board = saved_copy().but(photo=store_photo(b"picture"))
    library.export_board(board, tmp_path / "out.json")
    monkeypatch.setenv("EMPTYCHAIR_HOME", str(tmp_path / "another computer"))
    assert photo_bytes(board.photo) is None
    assert library.unpack_board(tmp_path / "out.json") == board
    assert photo_bytes(board.photo) == b"picture"


def test_export_cannot_overwrite_a_stored_board():
    with pytest.raises(FileError, match="another"):
        library.export_board(shipped_board("bus"), own_path(saved_copy()))


def test_an_import_never_replaces_a_board(tmp_path):
    assert library.unpack_board(written(tmp_path, name="Other")).id != shipped_board("bus").id


@pytest.mark.parametrize("board_id", ["../../outside", "/outside", "x" * 500])
def test_no_id_leads_out_of_the_folder(tmp_path, data_folder, board_id):
    library.save_board(library.unpack_board(written(tmp_path, id=board_id)), None)
    made = {path.parent for path in tmp_path.rglob("*.json")}
    assert made == {tmp_path, data_folder / "boards" / "bus"}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"photo": {"image": "../board.json"}}, "photo.image"),
        ({"game": "../bus"}, "no game"),
        ({"regions": [{"polygons": [[[0] * (MOST_VERTICES + 1)]]}]}, "the limit is 300,000"),
        ({"nodes": [0] * 20_001}, "the limit is 20,000"),
    ],
)
def test_a_bad_import_is_refused(tmp_path, changes, cause):
    with pytest.raises(EmptyChairError, match=cause):
        library.unpack_board(written(tmp_path, **changes))


@pytest.mark.parametrize("game_id", game_ids())
def test_a_game_moves_onto_a_copy_of_its_board_with_nothing_lost(game_id):
    session = play_until(new_session(game_id), lambda s: s.moves_made > 25)
    moved, lost = relocate(session, library.copy_of(session.game.board))
    assert (lost, moved.position) == ([], session.position)


def test_pieces_that_no_longer_fit_are_listed_and_the_game_goes_on():
    session = play_until(new_session(), lambda s: s.position.round > 2)
    before, city = state_of(session), session.game.city
    spot, street = min(session.position.buildings), city.streets_of(session.position.line("red"))[0]
    moved, lost = relocate(session, delete(session.game.board, [spot, street]))
    assert any(city.spot_name(spot) in piece for piece in lost)
    assert f"Red’s line on {city.street_name(street)}" in lost
    assert state_of(session) == before
    moved.advance()
    assert play_until(moved, lambda s: s.is_over).id != session.id


@pytest.mark.parametrize(
    ("game_id", "board_id"), [("bus", "bus-weirford"), ("indonesia", "indonesia-lantern")]
)
def test_automas_finish_games_on_the_example_boards(game_id, board_id):
    game = game_on(board := shipped_board(game_id, board_id))
    assert problems(board) == []
    for seats in (game.seat_counts[0], game.seat_counts[-1]):
        assert play_out(game, seating(game, seats), seats).failure == ""


def test_blank_boards_are_numbered():
    saved = [library.save_board(library.blank_board("bus"), None) for _ in range(3)]
    assert [board.name for board in saved] == ["New board", "New board 2", "New board 3"]
