"""Bus, as the shared code sees it."""

from collections.abc import Sequence
from random import Random
from typing import Self

from engine.core.game import Game, Json, Outcome
from engine.core.inventory import Inventory
from engine.core.judging import Judge
from engine.core.opponents import Opponents
from engine.core.position import Seat, Standing
from engine.core.rule_sheet import Trace
from engine.core.speech import Headline, Instruction, PhaseStrip, Prompt
from engine.games.bus import corrections, headlines, wording
from engine.games.bus.automa.decide import RULE_SHEET, decide
from engine.games.bus.automa.outlook import Outlook
from engine.games.bus.board_checks import city_problems
from engine.games.bus.city import BLUEPRINT, City, Sheet
from engine.games.bus.competent.play import competent_move
from engine.games.bus.instructions import instruction
from engine.games.bus.inventory import inventory
from engine.games.bus.moves import NOTATION, BusMove, Pass
from engine.games.bus.position import BusPosition
from engine.games.bus.rules import ending, flow, oddities, referee, scoring
from engine.games.bus.settings import BusSettings
from engine.games.bus.terms import SEAT_COUNTS
from engine.geometry.board import Board
from engine.geometry.checks import Problem

# A stand-in that chose uniformly would spend all its markers in the first few rounds.
_STAND_IN_PASSES = 0.6


class Bus(Game[BusPosition, BusMove, BusSettings]):
    id = "bus"
    title = "Bus"
    bgg_id = 552
    colours = ("red", "green", "blue", "yellow", "purple")
    seat_counts = SEAT_COUNTS
    usual_seats = 4
    has_competent_stand_in = True
    rule_sheet = RULE_SHEET
    default_board = "bus-2019"
    sheet_type = Sheet
    blueprint = BLUEPRINT
    position_type = BusPosition
    settings_type = BusSettings
    move_type = NOTATION

    def __init__(self, board: Board, settings: BusSettings) -> None:
        super().__init__(board, settings)
        self.city = City(board)

    @classmethod
    def board_problems(cls, board: Board) -> list[Problem]:
        return list(city_problems(board))

    def start(self, seats: Sequence[Seat], setup: Json) -> BusPosition:
        return flow.starting_position(self.city, self.settings, seats)

    def checklist(self, position: BusPosition) -> list[str]:
        return wording.checklist(self.city, self.settings, position)

    def to_move(self, position: BusPosition) -> str | None:
        return None if position.phase == "over" else position.turn

    def round(self, position: BusPosition) -> int:
        return position.round

    def phase(self, position: BusPosition) -> str:
        return position.phase

    def legal_moves(self, position: BusPosition) -> list[BusMove]:
        return referee.legal_moves(self.city, position)

    def play(self, position: BusPosition, move: BusMove) -> Outcome[BusPosition]:
        return referee.play(self.city, position, move)

    def forced_move(self, position: BusPosition) -> BusMove | None:
        moves = self.legal_moves(position)
        return moves[0] if len(moves) == 1 else None

    def standings(self, position: BusPosition) -> list[Standing]:
        return scoring.standings(position)

    def summary(self, position: BusPosition) -> Json:
        over = position.phase == "over"
        companies = position.companies.items()
        return {
            "round": position.round,
            "to_move": self.to_move(position),
            "start": None if over else position.start,
            "clock": position.clock,
            "stones_left": position.stones,
            "scores": {seat: company.score for seat, company in companies},
            "stones": {seat: company.stones for seat, company in companies},
            "buses": {seat: company.buses for seat, company in companies},
            "markers": {seat: company.markers for seat, company in companies},
            "passengers": {j: n for j, n in sorted(position.passengers.items()) if n},
            "buildings": dict(sorted(position.buildings.items())),
            "lines": {seat: [*min(c.line, c.line[::-1])] for seat, c in companies},
            "over": over,
            "winners": [self.standings(position)[0].seat] if over else [],
        }

    def decide(self, position: BusPosition, trace: Trace) -> BusMove:
        return decide(trace, Outlook(self.city, self.settings_in(trace), position))

    def instructions(self, position: BusPosition, move: BusMove) -> list[Instruction]:
        return [instruction(self.city, position, move)]

    def headline(self, position: BusPosition, moves: Sequence[BusMove]) -> Headline | None:
        return headlines.headline(position, moves)

    def stand_in(self, position: BusPosition, random: Random) -> BusMove:
        moves = self.legal_moves(position)
        if isinstance(moves[-1], Pass) and random.random() < _STAND_IN_PASSES:
            return moves[-1]
        return random.choice(moves)

    def competent_stand_in(self, position: BusPosition, random: Random) -> BusMove:
        return competent_move(self.city, position, random)

    def make_opponents(self) -> Opponents[BusPosition, BusMove]:
        from engine.games.bus.opponents.levels import BusOpponents

        return BusOpponents(self.city, self.settings)

    def make_judge(self) -> Judge[BusPosition, BusMove]:
        from engine.games.bus.opponents.judge import BusJudge

        return BusJudge(self.city, self.settings)

    def phase_strip(self, position: BusPosition) -> PhaseStrip:
        return headlines.phase_strip(position)

    def last_round_warning(self, position: BusPosition) -> str:
        return ending.last_round_warning(self.city, position)

    def prompt(self, position: BusPosition) -> Prompt:
        return wording.prompt(position)

    def narrate(self, position: BusPosition, move: BusMove) -> str:
        return wording.narration(self.city, position, move)

    def inventory(self, position: BusPosition) -> Inventory:
        return inventory(self.city, position)

    def unknown_ids(self, position: BusPosition) -> list[str]:
        return list(oddities.unknown_ids(self.city, position))

    def oddities(self, position: BusPosition) -> list[str]:
        stones = flow.time_stones(len(position.seats), self.settings)
        return list(oddities.oddities(self.city, position, stones))

    def refit(self, position: BusPosition, old: Self) -> tuple[BusPosition, list[str]]:
        return corrections.refit(old.city, self.city, position)

    def resume(self, position: BusPosition) -> Outcome[BusPosition]:
        if position.phase == "vroom":
            position = position.but(new_spots=())
        return flow.advance(self.city, position)


GAME = Bus
