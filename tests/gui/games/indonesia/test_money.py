"""The Money tab."""

from PySide6.QtTest import QTest

from engine.core.words import capital
from gui.panels.accounts import AccountsPanel
from tests.gui.player import LEFT
from tests.playing import new_session, play_until


def open_ledger(player):
    def is_due(session):
        position = session.position
        return (position.round, position.phase) == (3, "bids") and not session.pending.plans

    player.sit_down(play_until(new_session("indonesia"), is_due))
    player.open_tab("Money")
    return player.window.findChild(AccountsPanel)


def rounds(panel):
    return [panel.rounds.topLevelItem(n) for n in range(panel.rounds.topLevelItemCount())]


def rows(item):
    return [item.child(n).row for n in range(item.childCount())]


def test_the_latest_round_is_open_and_a_click_opens_another(player):
    panel = open_ledger(player)
    assert [(item.row.title, item.isExpanded()) for item in rounds(panel)] == [
        ("Round 1", False),
        ("Round 2", False),
        ("Round 3", True),
    ]
    first = rounds(panel)[0]
    panel.rounds.scrollToItem(first)
    place = panel.rounds.visualItemRect(first).center()
    QTest.mouseClick(panel.rounds.viewport(), LEFT, pos=place)
    assert first.isExpanded()
    assert rows(first)[0].notes[0] == "Starting money"


def test_one_seats_payments_end_on_its_money_and_add_up_to_its_income(player):
    panel, position = open_ledger(player), player.session.position
    seat = next(
        row.title.split()[-1] for row in rows(rounds(panel)[1]) if "sells" in row.notes[0]
    ).lower()
    player.enter("Whose money", capital(seat))
    _, second, third = rounds(panel)
    assert all(capital(seat) in row.title for item in rounds(panel) for row in rows(item))
    money = position.players[seat]
    assert rows(third)[-1].notes[1] == f"Cash {money.cash}, bank {money.bank}"
    earning = (row for row in rows(second) if "sells" in row.notes[0] or "fee" in row.notes[0])
    income = sum(int(row.amount.replace("−", "-")) for row in earning)
    assert income > 0
    assert second.row.amount == f"Income {income}"


def test_the_ledger_follows_a_bid_and_its_undoing(player):
    panel, session = open_ledger(player), player.session
    seat, before = session.position.turn, rows(rounds(panel)[-1])
    player.open_tab("Turn")
    player.enter(f"{capital(seat)}’s bid", 7)
    player.press("Return")
    player.open_tab("Money")
    assert rows(rounds(panel)[-1])[len(before)][:2] == (f"{capital(seat)}: cash to bank", "7")
    player.press("Ctrl+Z")
    player.open_tab("Money")
    assert rows(rounds(panel)[-1]) == before
