"""The Money tab."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTabBar

from engine.core.words import capital
from gui.panels.accounts import AccountsPanel
from tests.gui.player import LEFT
from tests.playing import new_session, play_until


def open_ledger(player, phase="bids"):
    def is_due(session):
        position = session.position
        return (position.round, position.phase) == (3, phase) and not session.pending.plans

    player.sit_down(play_until(new_session("indonesia"), is_due))
    show_tab(player, "Money")
    return player.window.findChild(AccountsPanel)


def show_tab(player, title):
    for bar in player.window.findChildren(QTabBar):
        for index in range(bar.count()):
            if bar.isVisible() and bar.tabText(index) == title:
                QTest.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())
    player.settle()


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
    seat = max(position.automas, key=lambda seat: position.players[seat].cash)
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
    show_tab(player, "Turn")
    player.screen.interaction.command(
        lambda s: s.play(s.game.read_move({"seat": seat, "do": "bid", "amount": 7}))
    )
    show_tab(player, "Money")
    assert rows(rounds(panel)[-1])[len(before)][:2] == (f"{capital(seat)}: cash to bank", "7")
    player.press("Ctrl+Z")
    assert rows(rounds(panel)[-1]) == before
