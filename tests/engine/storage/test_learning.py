from engine.storage.boards import available_boards, remember_facts, shipped_board


def known():
    return available_boards("bus")[0][0].facts


def test_an_answer_reaches_the_players_own_board_and_undo_takes_it_back():
    board = shipped_board("bus")
    remember_facts(board, {}, {"a": "1"})
    remember_facts(board, {}, {"b": "from another game"})
    assert known() == {"a": "1", "b": "from another game"}
    remember_facts(board, {"a": "1"}, {})
    assert known() == {"b": "from another game"}
    assert shipped_board("bus").facts == {}


def test_undoing_a_corrected_fact_restores_what_was_known_before():
    remember_facts(shipped_board("bus"), {}, {"a": "1"})
    board = available_boards("bus")[0][0]
    remember_facts(board, {}, {"a": "2"})
    remember_facts(board, {"a": "2"}, {})
    assert known() == {"a": "1"}


def test_practice_data_never_reaches_a_real_sheet():
    remember_facts(shipped_board("bus").but(practice=True), {}, {"a": "1"})
    assert known() == {}
