"""The ways to play: the board in the box, the real board, and the guide."""

import json

import pytest

from engine.core.session import Session
from engine.games.wireless import facts
from engine.games.wireless.moves import EndTurn
from engine.games.wireless.position import GainDue, Tile
from engine.lab.selfplay import play_out
from engine.storage.boards import game_on, shipped_board
from gui.main import main
from tests.engine.games.wireless.paper import counts
from tests.engine.games.wireless.tables import SEATS, Table, kinds, turn
from tests.playing import game_of

TILES = {
    "installation-bonus": "unsure",
    "second-bonus": "unsure",
    "active.tiles": "each",
    "active.credits": "none",
    **{f"tiles.tycoon.{level}": str(level) for level in (1, 2, 3)},
    **{f"tiles.technology.{column}": str(n) for column, n in enumerate((2, 0, 1), 1)},
}
TYCOON = Tile(kind="tycoon")


def boxed(action, facts=None, settings=None, **changes):
    return turn(action, TILES | (facts or {}), settings, way="box", **changes)


def on_empty_sheet(**settings):
    session = Session.new(game_on(shipped_board("wireless"), settings), SEATS, 1)
    session.advance()
    return session


@pytest.mark.parametrize(
    ("unknown", "chosen", "way"),
    [
        (None, "by the sheet", "box"),
        ("location.9.farther", "by the sheet", "guide"),
        ("column.2.3", "by the sheet", "guide"),
        ("column.2.3", "board in the box", "box"),
        (None, "real board", "board"),
        (None, "guide", "guide"),
    ],
)
def test_the_sheet_chooses_the_way_unless_the_player_does(unknown, chosen, way):
    table = Table({unknown: ""} if unknown else {}, {"way_to_play": chosen}, way=None)
    assert table.position.way == way


def test_a_whole_game_with_a_known_box_takes_at_most_35_confirmations_and_answers(capsys):
    assert main(["simulate", "wireless", "--games", "20", "--workers", "1", "--json"]) == 0
    inputs = json.loads(capsys.readouterr().out)["inputs"]
    assert 0 < inputs["confirmations"] + inputs["answers"] <= 35


# The board in the box


@pytest.mark.parametrize("seed", range(3))
def test_the_player_hears_nothing_of_a_board_that_is_in_the_box(seed):
    game, turns = game_of("wireless"), []
    assert not play_out(game, SEATS, seed, observe=turns.append).failure
    told = [
        f"{step.text} {step.detail} {step.line}"
        for each in turns
        if game.app_decides(each.before) and not game.stays_in_app(each.before, each.move)
        if each.move.do != "idle"
        for step in game.instructions(each.before, each.move)
    ]
    assert len(told) > 30
    for words in ("Ready", "Progress", "Patent", "on its board", "tile"):
        assert words not in " ".join(told)
    stops = [stop.title for stop in game.inventory(turns[-1].after).in_use(own_dice=False).stops]
    assert "The Signals on its board" not in stops
    assert "The automa’s pile" in stops


@pytest.mark.parametrize("way", ["board in the box", "real board"])
def test_the_inventory_changes_with_exactly_the_moves_that_the_player_hears_of(way):
    game, turns = game_on(game_of("wireless").board, {"way_to_play": way}), []
    play_out(game, SEATS, 7, observe=turns.append)
    moves = [t for t in turns if t.move.do in ("install", "send", "discard", "fund", "gain")]
    assert len(moves) > 40
    for each in moves:
        before, after = (game.inventory(p).contents() for p in (each.before, each.after))
        is_flag = each.before.way == "box" and each.after.flags > each.before.flags
        assert (before == after) == (is_flag or game.stays_in_app(each.before, each.move))


def test_its_tiles_are_still_laid_if_only_they_can_show_the_arrows():
    assert "Put tile 5 there" in boxed("installation").run(5, "no").text
    assert "Discard Installation tile 9" in boxed("transmission", laid=(9,)).run().text


def test_the_app_draws_a_technology_from_those_that_the_automa_does_not_hold():
    held = {1: (Tile(kind="technology"),), 3: (Tile(kind="technology", is_starting=True),)}
    table = boxed("funding", due=(GainDue(bonus="technology"),), columns=held).run()
    assert {tile.value: tile.count for tile in table.question.choices} == {"1": 1, "3": 1}
    assert kinds(table.run(3).position, 3) == ["technology"] * 2
    assert "pile. Any one if they lie face down; if face up, one for column 3" in table.text


def test_no_technology_is_drawn_once_it_holds_them_all():
    none = {"tiles.technology.1": "0", "tiles.technology.3": "0"}
    assert boxed("funding", none, due=(GainDue(bonus="technology"),)).run().position.tiles == []


def test_with_the_real_board_only_a_column_in_doubt_is_asked_for():
    def drawing(facts):
        return turn("funding", TILES | facts, way="board", due=(GainDue(bonus="technology"),)).run()

    assert drawing({}).offered == ["1", "3", "none left"]
    assert kinds(drawing({"tiles.technology.1": "0"}).position, 3) == ["technology"]


@pytest.mark.parametrize(
    ("tiles", "credits", "level"),
    [("each", "none", 1), ("each", "each", 3), ("none", "each", 2), ("none", "by number", 3)],
)
def test_the_sheet_counts_the_active_tycoons_and_knows_the_column(tiles, credits, level):
    told = {"active.tiles": tiles, "active.credits": credits, "active.credits.2": "3"}
    position = boxed("funding", told, columns={1: (TYCOON,)}, credits=6).run().position
    assert (position.columns[level][-1].level, position.turn) == (level, "red")


@pytest.mark.parametrize("fact", ["active.tiles", "active.credits"])
def test_the_player_counts_if_the_sheet_cannot(fact):
    table = boxed("funding", {fact: "varies"}).run(2)
    assert (table.position.columns[2][0].level, table.asked[0].kind) == (2, "table")


def test_a_tycoon_whose_column_differs_by_tile_is_asked_for_and_not_echoed():
    table = boxed("funding", {"tiles.tycoon.1": "varies"}, columns={1: (TYCOON,)}).run(3)
    assert kinds(table.position, 3) == ["tycoon"]
    assert "Put the bottom Tycoon of level 1 on the automa’s pile" in table.text
    assert table.asked[0].text.startswith("Funding gives it the bottom Tycoon of level 1.")
    assert table.asked[0].text.endswith("(1 is leftmost)")
    assert "column" not in table.text


def test_the_facts_of_tiles_are_asked_for_once():
    table = turn("funding", way="box", columns={1: (TYCOON,)}).run("each", "none", 2)
    assert [q.key for q in table.asked] == ["active.tiles", "active.credits", "tiles.tycoon.1"]
    assert table.in_play("funding", turn="blue", columns={1: (TYCOON,)}).run().question is None


# The owner's rulebook


@pytest.mark.parametrize(
    ("said", "settings", "flags", "rulings"),
    [
        ("yes", {}, 1, []),
        ("no", {}, 0, []),
        ("unsure", {}, 1, ["reward.bonus.installation"]),
        ("yes", {"installation_bonus": False}, 0, []),
    ],
)
def test_the_sheet_settles_an_installations_bonus(said, settings, flags, rulings):
    told = {"installation-bonus": said, "location.5.bonus": "flag"}
    table = boxed("installation", told, settings).run(5, "no")
    assert (table.position.flags, table.rulings) == (flags, rulings)


FLAG_ON_5 = {"location.5.bonus": "flag", "location.9.nearer": "5", "second-bonus": ""}


@pytest.mark.parametrize(("said", "flags"), [("yes", 1), ("no", 0), ("unsure", 1)])
def test_the_owner_says_once_whether_a_location_pays_again(said, flags):
    table = boxed("installation", FLAG_ON_5, sent={9: 1}).run(5, said)
    assert (table.asked[-1].key, table.position.flags) == ("second-bonus", flags)
    assert ("bonus.second-by-ruling" in table.rulings) == (said == "unsure")
    assert "It has had this Location’s bonus before" in table.text
    table.in_play("transmission", turn="blue", laid=(9,), sent={}).run()
    assert (table.question, table.position.flags) == (None, 2 * flags)


@pytest.mark.parametrize(("stations", "installing"), [((9,), "yes"), ((5, 9), "no")])
def test_a_first_bonus_is_not_in_doubt(stations, installing):
    told = FLAG_ON_5 | {"installation-bonus": installing}
    table = boxed("transmission", told, laid=(9,), stations=stations).run()
    assert (table.question, table.position.flags) == (None, 1)
    assert "before" not in table.text


def test_a_contract_is_found_by_the_signal_once_the_tile_is_discarded():
    table = boxed("transmission", {"location.9.farther": "contract"}, laid=(9,)).run()
    assert "the Contract of the farther Signal’s Location" in table.text


def test_the_owner_is_asked_at_setup_unless_a_house_rule_has_settled_it():
    assert on_empty_sheet().pending.question.keys == ("lowest-station", "installation-bonus")
    assert on_empty_sheet(installation_bonus=False).pending.question.key == "lowest-station"


def test_the_question_of_flags_means_its_whole_supply():
    assert "Count them all, placed or not" in facts.FLAGS.text


# The guide


@pytest.mark.parametrize("difficulty", ["normal", "hard"])
def test_a_guide_asks_nothing_after_setup_and_keeps_only_what_it_can_know(difficulty):
    session = on_empty_sheet(difficulty=difficulty, extra_technologies=True)
    session.answer(("modulated", "yes"))
    session.advance()
    while session.position.round < 22:
        assert not session.pending.question
        session.confirm() if session.pending.plans else session.play(EndTurn(seat="red"))
        session.advance()
    position = session.position
    assert (position.round, position.credits, position.link) == (22, 1, 7)
    assert (position.ready, position.sent, position.taken, position.tiles) == (2, {}, {}, [])
    assert session.game.oddities(position) == []
    assert "the app is a guide" in session.game.checklist(position)[-1]


@pytest.mark.parametrize(
    ("facts", "said", "unsaid"),
    [
        ({"location.5.bonus": ""}, "Give it any bonus of Location 5. Flag: lowest", "Flag for"),
        ({"location.5.bonus": "flag"}, "Give it a Flag for Location 5", "Tycoon"),
        ({"location.5.bonus": "", "installation-bonus": "no"}, "or 2 if it was not empty", "bonus"),
        ({}, "From Progress track 1", "bonus"),
    ],
)
def test_a_guide_says_only_the_rules_that_may_apply(facts, said, unsaid):
    text = turn("installation", facts, way="guide").run(5).text
    assert said in text
    assert unsaid not in text


def test_a_guides_record_replays_on_a_taught_sheet():
    guide = game_on(game_of("wireless").board, {"way_to_play": "guide"})
    playout, game = play_out(guide, SEATS, seed=2), game_of("wireless")
    session = Session(game, game.start(SEATS, playout.record.setup))
    for move in playout.record.moves:
        session.replay(game.read_move(move))
    assert (session.position.way, session.is_over, playout.failure) == ("guide", True, "")


def test_the_box_spares_more_handlings_than_it_takes_inputs():
    found = counts("board in the box", 10)
    assert found["moves"] + found["confirmations"] + found["answers"] < found["flip"] + found["own"]


def test_why_explains_both_questions_of_the_setup():
    clauses = [reason.clause for reason in on_empty_sheet().pending.reasons]
    assert clauses == ["starting.lowest", "starting.doubt"]
