"""A tiny game with what Bus lacks: moves of several pieces, and a printed fact.

In turn, each seat covers two free cells. The automa needs to know the board's lucky cell.
"""

from typing import Literal

from engine.core.chance import Choice, Fact
from engine.core.game import Game, Outcome
from engine.core.position import Move, Position, Seat, Standing
from engine.core.rule_sheet import Decision, Options, PreferenceList, RuleSheet, prefer
from engine.core.session import Session
from engine.core.settings import Settings
from engine.core.speech import Instruction, Piece, Prompt
from engine.errors import IllegalMoveError
from engine.geometry.board import Board

CELLS = "abcdefgh"
LUCKY = Fact(
    "lucky", "Which cell is lucky?", [Choice(value=c) for c in CELLS], "Board", "", "Lucky"
)

COVERING = Decision("cover", "Covering", source="Toy")
CELL = PreferenceList(
    COVERING, "cell", "Free", prefer("lucky", "Prefers the lucky cell", lambda it, c: c == it)
)


class Cells(Position):
    covered: tuple[str, ...] = ()


class Cover(Move):
    do: Literal["cover"] = "cover"
    cells: tuple[str, str]


class Toy(Game):
    id = title = default_board = "toy"
    rule_sheet = RuleSheet("Ours.", [], [COVERING])
    colours = ("red", "blue")
    seat_counts = range(2, 3)
    position_type, settings_type, move_type = Cells, Settings, Cover

    @classmethod
    def board_problems(cls, board):
        return []

    def start(self, seats, setup):
        return Cells(seats=seats)

    def to_move(self, position):
        covered = len(position.covered)
        return None if covered == len(CELLS) else position.colours[covered // 2 % 2]

    def preview(self, position, placed):
        for cell in placed:
            if cell in position.covered:
                raise IllegalMoveError(f"{cell} is covered.")
            position = position.but(covered=(*position.covered, cell))
        return position

    def play(self, position, move):
        return Outcome(self.preview(position, move.cells))

    def decide(self, position, trace):
        lucky, cells = trace.chance.fact(LUCKY), list(trace.placed)
        while len(cells) < 2:
            free = Options([c for c in CELLS if c not in (*position.covered, *cells)])
            cells.append(CELL.choose(trace, lucky, free))
        return Cover(seat=self.to_move(position), cells=cells)

    def instructions(self, position, move):
        return [Instruction(text=c, piece=Piece(kind="lid"), target=c, part=c) for c in move.cells]

    def standings(self, position):
        return [Standing(seat=seat, total=0) for seat in position.colours]

    def summary(self, position):
        return {"covered": list(position.covered)}

    def stand_in(self, position, random):
        free = [cell for cell in CELLS if cell not in position.covered]
        return Cover(seat=self.to_move(position), cells=random.sample(free, 2))

    def round(self, position):
        return 1

    def prompt(self, position):
        return Prompt(text="Cover two cells")

    def narrate(self, position, move):
        return f"{move.seat} covers {move.cells}"

    def resume(self, position):
        return Outcome(position)

    def checklist(self, position):
        return []

    unknown_ids = oddities = checklist


def toy_session(**facts):
    board = Board(game="toy", id="toy", name="Toy", width=1, height=1, facts=facts)
    seats = [Seat(colour="red", automa=True), Seat(colour="blue")]
    session = Session.new(Toy(board, Settings()), seats, seed=1)
    session.advance()
    return session
