"""Small Wireless positions. Every printed fact in them is made up for the test."""

from engine.core.position import Seat
from engine.core.session import Session
from engine.games.wireless.moves import EndTurn
from engine.storage.boards import game_on, shipped_board

SEATS = [Seat(colour="red"), Seat(colour="blue", automa=True)]
FACTS = {
    "tracks": "2",
    "track.1.signals": "20",
    "track.2.signals": "8",
    "columns": "3",
    "nations": "4",
    "flags": "3",
    "contracts": "2",
    "lowest-station": "modulated",
    "levels": "3",
    "last-link": "6",
    **{f"location.{n}.track": "1" for n in range(1, 15)},
    **{
        f"location.{n}.{k}": "no bonus"
        for n in range(1, 15)
        for k in ("bonus", "nearer", "farther")
    },
    **{
        f"column.{c}.{s}": v
        for c in (1, 2, 3)
        for s, v in enumerate(("no", "yes", "no such space"), 1)
    },
}


class Table:
    """A session at which the test draws for the automa, and answers its questions.

    With `way=None`, the sheet and the house rules choose the way to play.
    """

    def __init__(self, facts=None, settings=None, board=None, seed=0, way="asking"):
        board = (board or shipped_board("wireless")).but(facts=FACTS | (facts or {}))
        self.game = game_on(board, settings)
        self.session = Session.new(self.game, SEATS, seed, own_dice=True)
        if way:
            self.session.position = self.position.but(way=way)
        self.said, self.reasons, self.asked = [], [], []

    @property
    def position(self):
        return self.session.position

    @property
    def question(self):
        return self.session.pending.question

    @property
    def offered(self):
        return [choice.value for choice in self.question.choices]

    @property
    def text(self):
        return " ".join(self.said)

    @property
    def rulings(self):
        return [reason.clause for reason in self.reasons if reason.ruling]

    def in_play(self, action, **changes):
        """After the setup, with `action` the only tile of stack A."""
        stacks = {**self.position.stacks, "A": {action: 1}}
        start = {"phase": "play", "round": 1, "due": (), "stacks": stacks}
        self.session.position = self.position.but(**start | changes)
        return self

    def run(self, *answers):
        """Play on until the player's turn, or a question beyond these answers."""
        answers, session = [*answers], self.session
        session.advance()
        while self.game.app_decides(self.position):
            assert not session.pending.trouble
            if self.question:
                if not answers:
                    return self
                self.asked.append(self.question)
                session.answer((str(answers.pop(0)),))
            else:
                for plan in session.pending.plans:
                    self.reasons += plan.reasons
                    self.said += [f"{i.text}. {i.detail}" for i in plan.instructions]
                session.confirm()
            session.advance()
        assert not answers, "it asked less than expected"
        return self

    def my_turn(self):
        self.session.play(EndTurn(seat="red"))
        return self


def turn(action, facts=None, settings=None, board=None, way="asking", **changes):
    return Table(facts, settings, board, way=way).in_play(action, **changes)


def kinds(position, column):
    return [tile.kind for tile in position.columns.get(column, ())]
