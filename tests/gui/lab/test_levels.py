import json

import pytest
from PySide6.QtGui import QImage

from gui.main import main
from tests.gui.lab.test_lab import PATIENCE_MS, Designer, finish, open_lab, turn_to


@pytest.fixture
def player(qtbot):
    yield (designer := Designer(qtbot))
    designer.quit()


def open_game(player, number):
    turn_to(player, "Games")
    player.enter("Game number", number)
    player.push("Open this game")
    player.qtbot.waitUntil(lambda: player.screen is not None, timeout=PATIENCE_MS)
    player.settle()


def test_a_line_up_is_shown_by_player_and_its_game_opens_with_the_levels_and_their_whys(player):
    lab = open_lab(player, 2, "Who beats whom?")
    player.enter("Seats", "3")
    player.enter("Player 1", "Casual")
    player.enter("Player 3", "Random")
    player.push("Run")
    finish(player, lab)
    lines = lab.report.verdict.text().splitlines()
    assert [line.split(" wins ")[0] for line in lines] == ["Casual", "Published", "Random"]
    turn_to(player, "Heat map")
    casual = player.field("Heat map").heat
    player.enter("Whose moves", "Random")
    assert player.field("Heat map").heat not in (casual, {})

    open_game(player, 2)
    session = player.session
    levels = [session.game.level(session.position, c) for c in session.position.colours]
    assert levels == [None, "casual", "published"]
    step = next(step for step in session.steps if step.seat == session.position.colours[1])
    player.press(*["Down"] * session.steps.index(step))
    summary = next(reason for reason in step.reasons if reason.kind == "summary")
    assert summary.text in player.panel.why.toPlainText()


def test_a_ladder_is_run_exported_and_opened(player, tmp_path, capsys):
    lab = open_lab(player, 3, "How do they rank?")
    for name in ("Competent", "Casual", "Strong", "Expert"):
        player.push(name)
    player.push("Run")
    assert (lab.run, lab.status.text()) == (None, "A ladder needs at least two players.")
    player.push("Random")
    player.push("Run")
    finish(player, lab)
    table = player.field("Ladder table")
    assert [table.topLevelItem(row).text(0) for row in (0, 1)] == ["Published", "Random"]
    assert player.field("Ratings, with 95% intervals").isVisible()

    names = {"JSON…": "a.json", "PNG…": "a.png", "Games as CSV…": "a.csv"}
    for text, name in (names | {"Figures as CSV…": "b.csv"}).items():
        player.push(text)
        player.name_file(tmp_path / name)
    main(["ladder", "bus", "--games", "3", "--players", "random,published", "--json"])
    assert json.loads((tmp_path / "a.json").read_bytes()) == json.loads(capsys.readouterr().out)
    assert QImage(str(tmp_path / "a.png")).width() > 200
    assert len((tmp_path / "a.csv").read_bytes().splitlines()) == 1 + 3 * 4
    assert b"random / rating" in (tmp_path / "b.csv").read_bytes()

    open_game(player, 3)
    assert (len(player.session.position.automas), player.session.is_over) == (2, True)


def test_a_game_without_levels_offers_none(player):
    open_lab(player, 1)
    stand_ins = player.field("Stand-in")
    assert stand_ins.itemText(stand_ins.count() - 1) == "Expert"
    player.enter("Question", "How do they rank?")
    player.enter("Game", "Harbor")
    assert player.field("Stand-in").count() == 1
