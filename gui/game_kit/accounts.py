"""A ledger of a game's payments."""


class Accounts:
    pass
