"""Bidding for turn order against three automas."""

from tests.gui.games.indonesia.mirroring import before
from tests.gui.games.indonesia.test_turns import said
from tests.playing import new_session, play_until


def three_automas_then_a_human():
    session, _ = before("01", lambda move, _: move.do == "bid")
    *automas, human = session.position.order
    session.position = session.game.with_automas(session.position, automas)
    session.advance()
    return session, automas, human


def test_a_bid_is_rolled_with_the_players_own_dice(player):
    session, automas, _ = three_automas_then_a_human()
    player.sit_down(session).press("Ctrl+I")
    assert "Roll 9 dice" in said(player)
    player.press(*"342", *"222", *"543")
    player.push("Done")
    assert [session.position.players[seat].bank for seat in automas] == [9, 6, 12]


def test_automa_bids_share_one_confirmation_and_only_the_humans_money_moves(player):
    session, automas, human = three_automas_then_a_human()
    player.sit_down(session)
    assert all(f"{seat.title()} bids" in player.card_text() for seat in automas)
    seen = player.card_text()
    player.push("Done")
    assert session.position.turn == human
    assert all(session.position.players[seat].bank for seat in automas)
    assert "cash" not in seen + said(player)
    player.press("5", "Return")
    assert f"Move 5 from {human.title()}’s cash to its bank." in said(player)
    assert said(player).count("cash") == 1


def test_an_overruled_bid_speaks_of_the_automas_money(player):
    session, automas, _ = three_automas_then_a_human()
    player.sit_down(session).press("O")
    assert f"{automas[0].title()} has 100, and its bid counts ×1." in said(player)


def test_a_long_city_card_wraps_on_its_button(player):
    session = play_until(new_session("indonesia"), lambda s: s.pending.question)
    player.sit_down(session)
    longest = max((choice.name for choice in session.pending.question.choices), key=len)
    button = next(b for text, b in player.buttons().items() if text.startswith(longest))
    assert len(button.lines(button.width())) > 1
    assert button.height() >= button.heightForWidth(button.width())
