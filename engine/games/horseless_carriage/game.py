"""Horseless Carriage, as the shared code sees it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Self

from pydantic import JsonValue

from engine.core.chance import Chance
from engine.core.game import Game, Json, Outcome
from engine.core.inventory import Inventory
from engine.core.judging import Judge
from engine.core.opponents import Opponents
from engine.core.position import Seat, Standing
from engine.core.rule_sheet import Trace
from engine.core.speech import Headline, Instruction, PhaseStrip, Prompt
from engine.games.horseless_carriage import parts, wording
from engine.games.horseless_carriage.automa.decide import RULE_SHEET, decide
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.board_checks import box_problems
from engine.games.horseless_carriage.box import Box, absorb_sparks
from engine.games.horseless_carriage.competent.play import competent_move
from engine.games.horseless_carriage.headlines import headline
from engine.games.horseless_carriage.instructions import instructions
from engine.games.horseless_carriage.inventory import inventory
from engine.games.horseless_carriage.market import BLUEPRINT
from engine.games.horseless_carriage.moves import NOTATION, CarriageMove, PlaceCard
from engine.games.horseless_carriage.old_draws import card_ids_by_name
from engine.games.horseless_carriage.position import CarriagePosition, Pieces
from engine.games.horseless_carriage.refitting import refit
from engine.games.horseless_carriage.rules import flow, oddities, referee, scoring
from engine.games.horseless_carriage.rules.setup import starting_position
from engine.games.horseless_carriage.settings import CarriageSettings
from engine.games.horseless_carriage.sheet import Sheet
from engine.games.horseless_carriage.stand_in import stand_in
from engine.games.horseless_carriage.terms import (
    COLOURS,
    DIMENSIONS,
    DRAW_PHASES,
    SEAT_COUNTS,
    SETUP_PHASES,
)
from engine.geometry.board import Board
from engine.geometry.checks import Problem


class HorselessCarriage(Game[CarriagePosition, CarriageMove, CarriageSettings]):
    id = "horseless-carriage"
    title = "Horseless Carriage"
    colours = COLOURS
    seat_counts = SEAT_COUNTS
    usual_seats = 3
    has_start_seat = False
    bgg_id = 350205
    has_competent_stand_in = True
    rule_sheet = RULE_SHEET
    default_board = "horseless-carriage-market"
    sheet_type = Sheet
    blueprint = replace(BLUEPRINT, absorb_facts=absorb_sparks)
    position_type = CarriagePosition
    settings_type = CarriageSettings
    round_word = "year"
    usual_choices = ("trucks_and_sports_cars", "app_keeps_factories")
    move_type = NOTATION

    def __init__(self, board: Board, settings: CarriageSettings) -> None:
        super().__init__(board, settings)
        self.box = Box(board, settings)

    @classmethod
    def board_problems(cls, board: Board) -> list[Problem]:
        return list(box_problems(board))

    def start(self, seats: Sequence[Seat], setup: Json) -> CarriagePosition:
        return starting_position(self.box, seats)

    def checklist(self, position: CarriagePosition) -> list[str]:
        return wording.checklist(self.box, position)

    def to_move(self, position: CarriagePosition) -> str | None:
        return None if position.phase == "over" else position.turn

    def round(self, position: CarriagePosition) -> int:
        return 0 if position.phase in SETUP_PHASES else position.year

    def phase(self, position: CarriagePosition) -> str:
        return position.phase

    def is_tables_move(self, position: CarriagePosition) -> bool:
        return position.phase in DRAW_PHASES

    def legal_moves(self, position: CarriagePosition) -> list[CarriageMove]:
        return [*referee.legal_moves(self.box, position)]

    def play(self, position: CarriagePosition, move: CarriageMove) -> Outcome[CarriagePosition]:
        return referee.play(self.box, position, move)

    def forced_move(self, position: CarriagePosition) -> CarriageMove | None:
        moves = [*islice(referee.legal_moves(self.box, position), 2)]
        return moves[0] if len(moves) == 1 else None

    def standings(self, position: CarriagePosition) -> list[Standing]:
        return scoring.standings(position)

    def summary(self, position: CarriagePosition) -> Json:
        over, companies = position.phase == "over", position.companies.items()
        return {
            "year": position.year,
            "phase": position.phase,
            "to_move": self.to_move(position),
            "clock": position.clock,
            "focus": [*position.focus],
            "tracks": [*position.tracks],
            "outgoing": position.outgoing,
            "minimums": {d: position.minimum(d) for d in DIMENSIONS},
            "steps": {seat: {d: c.step(d) for d in DIMENSIONS} for seat, c in companies},
            "capacity": {seat: company.capacity for seat, company in companies},
            "gantt": {seat: company.gantt for seat, company in companies},
            "wealth": {seat: company.wealth for seat, company in companies},
            "factories": {seat: c.factory.model_dump(mode="json") for seat, c in companies},
            "prices": [*position.prices],
            "buyers": _in_order(position.buyers),
            "sparks": _in_order(position.sparks),
            "over": over,
            "winners": [scoring.by_wealth(position)[0]] if over else [],
        }

    def decide(self, position: CarriagePosition, trace: Trace) -> CarriageMove:
        return decide(trace, Outlook(self.box, position, rules=self.settings_in(trace)))

    def seen_by_seat_to_move(self, position: CarriagePosition) -> CarriagePosition:
        """Return the position with the other seats' face-down cards unknown. Their places show."""
        hidden = {
            seat: placed.but(card=None, picked=None)
            for seat, placed in position.face_down.items()
            if (placed.card or placed.picked) and seat != position.turn
        }
        return position.but(face_down=position.face_down | hidden) if hidden else position

    def instructions(self, position: CarriagePosition, move: CarriageMove) -> list[Instruction]:
        return list(instructions(self.box, position, move))

    def headline(
        self, position: CarriagePosition, moves: Sequence[CarriageMove]
    ) -> Headline | None:
        return headline(self.box, position, moves)

    def preview(self, position: CarriagePosition, placed: Sequence[JsonValue]) -> CarriagePosition:
        return parts.preview(self.box, position, placed)

    def alternatives(
        self, position: CarriagePosition, placed: Sequence[JsonValue], waiting: Instruction
    ) -> list[parts.Alternative]:
        """Return where else the waiting step may go; nowhere if the move is overruled whole."""
        return list(parts.alternatives(self.box, position, placed, waiting.part))

    def stand_in(self, position: CarriagePosition, random: Random) -> CarriageMove:
        if position.phase in DRAW_PHASES:
            return self.decide(position, Trace(self.settings, Chance(str(random.random()))))
        return stand_in(self.box, position, random)

    def competent_stand_in(self, position: CarriagePosition, random: Random) -> CarriageMove:
        if position.phase in DRAW_PHASES:
            return self.stand_in(position, random)
        return competent_move(self.box, position, random)

    def make_opponents(self) -> Opponents[CarriagePosition, CarriageMove]:
        from engine.games.horseless_carriage.opponents.levels import CarriageOpponents

        return CarriageOpponents(self.box)

    def make_judge(self) -> Judge[CarriagePosition, CarriageMove]:
        from engine.games.horseless_carriage.opponents.judge import CarriageJudge

        return CarriageJudge(self.box)

    def phase_strip(self, position: CarriagePosition) -> PhaseStrip:
        return wording.phase_strip(position)

    def last_round_warning(self, position: CarriagePosition) -> str:
        return wording.last_round_warning(position)

    def prompt(self, position: CarriagePosition) -> Prompt:
        return wording.prompt(self.box, position)

    def narrate(self, position: CarriagePosition, move: CarriageMove) -> str:
        return wording.narration(self.box, position, move)

    def inventory(self, position: CarriagePosition) -> Inventory:
        return inventory(self.box, position)

    def unknown_ids(self, position: CarriagePosition) -> list[str]:
        return list(oddities.unknown_ids(self.box, position))

    def oddities(self, position: CarriagePosition) -> list[str]:
        return list(oddities.oddities(self.box, position))

    def refit(self, position: CarriagePosition, old: Self) -> tuple[CarriagePosition, list[str]]:
        return refit(old.box, self.box, position)

    def record_move(self, move: CarriageMove) -> Json:
        return self.write_move(move.but(picked=None) if isinstance(move, PlaceCard) else move)

    def renamed_choices(self, position: CarriagePosition) -> dict[str, str]:
        return card_ids_by_name(self.box, position.turn)

    def resume(self, position: CarriagePosition) -> Outcome[CarriagePosition]:
        return flow.advance(self.box, position)


def _in_order(pieces: Pieces) -> Json:
    return {niche: dict(sorted(held.items())) for niche, held in sorted(pieces.items())}


GAME = HorselessCarriage
