from engine.geometry.board import Link, Node
from engine.storage.boards import problems, shipped_board
from tests.engine.games.wireless.tables import turn
from tests.playing import game_of


def drawn(places, *arrows):
    nodes = [Node(id=f"n{x}", kind="location", name=name, x=x, y=50) for name, x in places]
    ids = {node.name: node.id for node in nodes}
    links = [Link(id=f"{a}-{b}", kind="arrow", ends=(ids[a], ids[b])) for a, b in arrows]
    return shipped_board("wireless").but(nodes=(*nodes,), links=(*links,))


PLACES = [("9", 100), ("Cape", 200), ("Location 4", 300), ("10", 400)]


def test_the_default_board_knows_nothing():
    board = shipped_board("wireless")
    assert not any([board.practice, board.facts, board.nodes, board.links, board.sheet])


def test_the_practice_set_has_every_fact_and_says_what_it_is():
    game = game_of("wireless")
    facts = game.printed_facts(game.board.facts)
    assert {fact.key: fact.value_in(game.board.facts) for fact in facts} == game.board.facts
    assert "not the real" in game.board.name
    assert problems(game.board) == []


def test_a_fact_is_asked_for_only_when_a_decision_needs_it():
    unknown = {"location.9.nearer": "", "location.9.farther": "", "last-link": ""}
    table = turn("transmission", unknown, laid=(9,), ready=1).run("flag")
    assert (table.position.facts, table.position.turn) == ({"location.9.nearer": "flag"}, "red")


def test_a_numbered_target_leads_to_that_locations_bonus():
    table = turn("transmission", {"location.9.nearer": "", "location.4.bonus": ""}, laid=(9,))
    assert table.run(4, "flag").position.facts["location.4.bonus"] == "flag"
    assert table.position.flags == 1


def test_drawn_arrows_outrank_answers_and_are_ordered_by_length():
    board = drawn(PLACES, ("9", "Location 4"), ("9", "Cape"))
    facts = {"location.9.nearer": "7", "location.4.bonus": "flag"}
    table = turn("transmission", facts, board=board, laid=(9,)).run("contract")
    assert table.asked[0].text == "Which bonus does Cape show?"
    assert "to Cape and Location 4" in table.text
    assert (table.position.contracts, table.position.flags) == (1, 1)


def test_an_arrow_may_be_drawn_on_through_an_unnumbered_location():
    board = drawn(PLACES, ("9", "Cape"), ("Cape", "Location 4"))
    assert "to Cape and Location 4" in turn("transmission", board=board, laid=(9,)).run().text


def test_a_drawn_location_is_asked_about_once_whichever_arrow_reaches_it():
    board = drawn(PLACES, ("9", "Cape"), ("10", "Cape"))
    facts = {"location.9.nearer": "flag", "location.10.nearer": ""}
    assert turn("transmission", facts, board=board, laid=(10,)).run().position.flags == 1


def test_a_location_placed_twice_is_an_error():
    (problem,) = problems(drawn([("4", 100), ("location 4", 200)]))
    assert (problem.text, problem.is_error) == ("Location 4 is placed 2 times.", True)


def test_a_third_arrow_and_a_wrong_sum_of_signals_are_warnings():
    board = drawn(PLACES, ("9", "Cape"), ("9", "Location 4"), ("9", "10"))
    found = problems(board.but(facts={"tracks": "1", "track.1.signals": "20"}))
    assert [problem.is_error for problem in found] == [False, False]
