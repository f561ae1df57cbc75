"""Wireless, as the shared code sees it."""

from collections.abc import Mapping, Sequence
from random import Random

from engine.core.chance import Chance, Fact
from engine.core.game import Game, Json, Outcome
from engine.core.mind import Mind
from engine.core.position import Seat, Standing
from engine.core.speech import Instruction, Prompt
from engine.errors import MalformedError
from engine.games.wireless import facts, wording
from engine.games.wireless.automa.decide import decide
from engine.games.wireless.chart import BLUEPRINT, Chart
from engine.games.wireless.inventory import inventory
from engine.games.wireless.moves import NOTATION, WirelessMove
from engine.games.wireless.position import WirelessPosition
from engine.games.wireless.rules import flow, oddities, referee, scoring, stand_in
from engine.games.wireless.rules.setup import checklist, deal, starting_position
from engine.games.wireless.settings import WirelessSettings
from engine.games.wireless.sheet import Sheet
from engine.geometry.board import Board
from engine.geometry.checks import Problem

_SUMMARY = {
    *("phase", "round", "turns_left", "stacks", "face_down", "laid", "stations", "sent", "marked"),
    *("stations_left", "taken", "ready", "flags", "contracts", "columns", "credits", "link"),
}


class Wireless(Game[WirelessPosition, WirelessMove, WirelessSettings]):
    id = "wireless"
    title = "Wireless"
    colours = ("red", "blue", "green", "yellow", "purple", "orange", "white", "black")
    seat_counts = range(2, 3)
    usual_seats = 2
    has_start_seat = False
    default_board = "wireless-own"
    blueprint = BLUEPRINT
    position_type = WirelessPosition
    settings_type = WirelessSettings
    move_type = NOTATION

    def __init__(self, board: Board, settings: WirelessSettings) -> None:
        super().__init__(board, settings)
        self.chart = Chart(board)

    @classmethod
    def board_problems(cls, board: Board) -> list[Problem]:
        sheet = Sheet(Chart(board), WirelessSettings(), board.facts)
        warnings = (Problem(text, is_error=False) for text in oddities.sheet_oddities(sheet))
        return [*sheet.chart.problems(), *warnings]

    @classmethod
    def printed_facts(cls, known: Mapping[str, str]) -> list[Fact]:
        return list(facts.printed_facts(known))

    def sheet(self, position: WirelessPosition) -> Sheet:
        return Sheet(self.chart, self.settings, self.known_facts(position))

    def check_seats(self, seats: Sequence[Seat]) -> None:
        super().check_seats(seats)
        if sum(seat.automa for seat in seats) != 1:
            raise MalformedError(f"{self.title} is played by one human against one automa.")

    def deal(self, seats: Sequence[Seat], chance: Chance) -> Json:
        return deal(self.settings, chance)

    def start(self, seats: Sequence[Seat], setup: Json) -> WirelessPosition:
        return starting_position(self.settings, seats, setup)

    def checklist(self, position: WirelessPosition) -> list[str]:
        warning = "Practice set: the app plays on made-up components, not on those in your box."
        return [warning] * self.board.practice + checklist(self.sheet(position), position)

    def to_move(self, position: WirelessPosition) -> str | None:
        return None if position.phase == "over" else position.turn

    def play(self, position: WirelessPosition, move: WirelessMove) -> Outcome[WirelessPosition]:
        return referee.play(self.sheet(position), position, move)

    def standings(self, position: WirelessPosition) -> list[Standing]:
        return scoring.standings(position)

    def summary(self, position: WirelessPosition) -> Json:
        standings = self.standings(position)
        return {
            **position.model_dump(mode="json", include=_SUMMARY),
            "to_move": self.to_move(position),
            "patents": position.patents,
            "scores": {standing.seat: standing.total for standing in standings},
            "over": position.phase == "over",
            "winners": [standing.seat for standing in standings if standing.is_winner],
            "practice": self.board.practice,
        }

    def decide(self, position: WirelessPosition, mind: Mind) -> WirelessMove:
        return decide(self.sheet(position), position, mind)

    def instructions(self, position: WirelessPosition, move: WirelessMove) -> list[Instruction]:
        instruction = wording.instruction(self.sheet(position), position, move)
        return [instruction.but(part=self.write_move(move))]

    def stand_in(self, position: WirelessPosition, random: Random) -> WirelessMove:
        return stand_in.stand_in(self.sheet(position), position, random)

    def name(self, position: WirelessPosition) -> str:
        return (position.name.strip() or self.title) + " (practice set)" * self.board.practice

    def stage(self, position: WirelessPosition) -> str:
        return wording.stage(position)

    def prompt(self, position: WirelessPosition) -> Prompt:
        return wording.prompt(position)

    def narrate(self, position: WirelessPosition, move: WirelessMove) -> str:
        return wording.narration(position, move)

    def inventory(self, position: WirelessPosition) -> dict[str, list[str]]:
        return inventory(self.sheet(position), position)

    def unknown_ids(self, position: WirelessPosition) -> list[str]:
        return [] if position.turn in position.colours else [f"the seat {position.turn!r}"]

    def oddities(self, position: WirelessPosition) -> list[str]:
        return list(oddities.oddities(self.sheet(position), position))

    def resume(self, position: WirelessPosition) -> Outcome[WirelessPosition]:
        return flow.resume(self.settings, position)


GAME = Wireless
