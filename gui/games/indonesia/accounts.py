"""Indonesia's books, in the words of the money ledger."""

from collections.abc import Sequence

from engine.core.words import capital
from engine.games.indonesia.books import Books, Posting
from engine.games.indonesia.payments import Account
from gui.game_kit.accounts import Accounts, LedgerLine


class IndonesiaAccounts(Accounts):
    def __init__(self, books: Books) -> None:
        self._books = books
        self._postings: list[Posting] = []
        self._lines: list[LedgerLine] = []

    def lines(self, cursor: int | None = None) -> Sequence[LedgerLine]:
        postings = self._books.postings(cursor)
        kept = min(len(postings), len(self._postings))
        while kept and postings[kept - 1] is not self._postings[kept - 1]:
            kept -= 1
        self._postings = postings
        self._lines = [*self._lines[:kept], *map(_line, postings[kept:])]
        return self._lines


def _line(posting: Posting) -> LedgerLine:
    payer, payee, amount, cause, is_income = posting.payment
    gains: dict[str, int] = {}
    for account, gain in ((payer, -amount), (payee, amount)):
        if account:
            gains[account.seat] = gains.get(account.seat, 0) + gain
    balances = {seat: _balance(posting, seat) for seat in gains}
    return LedgerLine(
        posting.round, _parties(payer, payee), cause, amount, gains, balances, is_income
    )


def _parties(payer: Account | None, payee: Account | None) -> str:
    if payer and payee and payer.seat == payee.seat:
        who = capital(payer.seat)
        return f"{who} pays itself" if payer == payee else f"{who}: {payer.purse} to {payee.purse}"
    giver = capital(payer.seat) if payer else "The supply"
    return f"{giver} pays {capital(payee.seat) if payee else 'the supply'}"


def _balance(posting: Posting, seat: str) -> str:
    held = posting.balances
    earned = held[Account(seat, "earnings")]
    apart = f", earnings {earned}" if earned else ""
    return f"cash {held[Account(seat)]}{apart}, bank {held[Account(seat, 'bank')]}"
