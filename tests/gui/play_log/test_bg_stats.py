"""The code is read from the dialog as it is drawn, by a decoder that is not its encoder."""

import json
from urllib.parse import unquote

import pytest
import zxingcpp
from PIL import Image, ImageFilter
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from engine.core.diary import Diary
from gui.common.theme import current_theme
from gui.play_log.bg_stats import BgStatsDialog
from tests.engine.play_log.plays import finished, play


def play_in(link):
    address, data = link.split("?data=")
    assert address == "https://app.bgstatsapp.com/createPlay.html"
    assert not {*data} & {*' +&#="{'}
    return json.loads(unquote(data))


def scanned(dialog):
    """Read the code from a slightly blurred picture of the whole dialog."""
    image = dialog.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    size, stride = image.size().toTuple(), image.bytesPerLine()
    photo = Image.frombytes("L", size, bytes(image.constBits()), "raw", "L", stride)
    (code,) = zxingcpp.read_barcodes(photo.filter(ImageFilter.GaussianBlur(1)))
    return play_in(code.text)


def shown(player, game):
    BgStatsDialog(player.window, game).open()
    player.settle()
    return player.front


@pytest.mark.parametrize("is_dark", [False, True])
def test_the_code_holds_the_play(player, is_dark):
    if is_dark:
        player.press("Ctrl+D")
    assert current_theme().is_dark == is_dark
    game = play(False, "expert", note="50% + luck & “Büsse”", seconds=5400, played_at=1798226218)
    automa = {"startPlayer": False}
    assert scanned(shown(player, game)) == {
        "sourceName": "Empty Chair",
        "sourcePlayId": game.id,
        "playDate": "2026-12-25 19:16:58",
        "durationMin": 90,
        "comments": "50% + luck & “Büsse”",
        "board": "Town",
        "game": {
            "name": "Bus",
            "sourceGameId": "bus",
            "highestWins": True,
            "noPoints": False,
            "bggId": 552,
        },
        "players": [
            dict(
                automa,
                name="Expert automa 2",
                sourcePlayerId="expert-2",
                winner=True,
                score=13,
                rank=1,
            ),
            dict(
                automa,
                name="Expert automa",
                sourcePlayerId="expert-1",
                winner=False,
                score=12,
                rank=2,
            ),
            {
                "name": "Me",
                "sourcePlayerId": "you",
                "startPlayer": True,
                "winner": False,
                "score": 10,
                "rank": 3,
            },
        ],
    }


def test_a_long_note_is_cut_in_the_code_and_whole_in_the_link(player):
    note, name = "Ein schönes Spiel 🚌. " * 500, "長" * 300
    game = play(True, "published", 5, "horseless-carriage", score=1000, note=note, seconds=9000)
    dialog = shown(player, game.but(title=name, board=name))
    first = dialog.code.pixmap().cacheKey()
    player.enter("Your name", "?" * 40)
    player.qtbot.waitUntil(lambda: dialog.code.pixmap().cacheKey() != first)
    data = scanned(dialog)
    comments = data["comments"]
    assert data["players"][0]["name"].startswith("???")
    assert comments.endswith("…")
    assert note.startswith(comments[:-1])
    assert "cut short" in dialog.remark.text()
    player.push("Copy the link")
    assert play_in(QApplication.clipboard().text())["comments"] == note


def test_what_is_unknown_is_left_out(player):
    game = play(True, "published", 2, "harbor").but(diary=Diary())
    seats = [seat.but(score=None, is_winner=False) for seat in game.seats]
    data = scanned(shown(player, game.but(seats=seats)))
    assert not {"durationMin", "comments"} & {*data}
    assert (data["game"]["noPoints"], "bggId" in data["game"]) == (True, False)
    assert {*data["players"][0]} == {"name", "sourcePlayerId", "winner", "startPlayer"}


def test_the_end_of_a_game_offers_the_code_with_the_note_just_written(player):
    session = finished()
    player.sit_down(session).settle()
    player.push("Note…")
    player.enter("Note", "Too few pubs")
    player.push("Keep the note")
    player.push("Send to BG Stats…")
    data = scanned(player.front)
    assert (data["sourcePlayId"], data["comments"]) == (session.id, "Too few pubs")
    standings = session.game.standings(session.position)
    assert [(p["score"], p["winner"]) for p in data["players"]] == [
        (s.total, s.is_winner) for s in standings
    ]
