"""Indonesia, as the shared code sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar, Self

from pydantic import JsonValue

from engine.core.chance import Chance
from engine.core.game import Game, Json, Outcome, PositionUpgrade
from engine.core.inventory import Inventory
from engine.core.judging import Judge
from engine.core.opponents import Opponents
from engine.core.position import Seat, Standing
from engine.core.rule_sheet import Trace
from engine.core.speech import Event, Headline, Instruction, PhaseStrip, Prompt
from engine.games.indonesia import board_checks, parts, progress, receipts, wording
from engine.games.indonesia.archipelago import archipelago_of
from engine.games.indonesia.automa.decide import RULE_SHEET, decide
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.competent.play import competent_move
from engine.games.indonesia.editing import BLUEPRINT, refit
from engine.games.indonesia.headlines import headline
from engine.games.indonesia.instructions import instructions
from engine.games.indonesia.inventory import inventory
from engine.games.indonesia.moves import NOTATION, Bid, IndonesiaMove, Pass
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules import (
    acquisitions,
    flow,
    oddities,
    operations,
    referee,
    research,
    rounds,
    turn_order,
)
from engine.games.indonesia.settings import IndonesiaSettings
from engine.games.indonesia.sheet import Sheet
from engine.games.indonesia.sides import as_automas_see_it
from engine.games.indonesia.stand_in import stand_in
from engine.games.indonesia.terms import COLOURS, TRACKS
from engine.games.indonesia.upgrades import number_companies
from engine.geometry.board import Board
from engine.geometry.checks import Problem


class Indonesia(Game[IndonesiaPosition, IndonesiaMove, IndonesiaSettings]):
    id = "indonesia"
    title = "Indonesia"
    colours = COLOURS
    seat_counts = range(2, 6)
    usual_seats = 4
    has_competent_stand_in = True
    rule_sheet = RULE_SHEET
    default_board = "indonesia-green"
    sheet_type = Sheet
    blueprint = BLUEPRINT
    position_type = IndonesiaPosition
    position_upgrades: ClassVar[Mapping[int, PositionUpgrade]] = {2: number_companies}
    settings_type = IndonesiaSettings
    usual_choices = ("difficulty",)
    difficulties = ("easy", "normal", "hard")
    bgg_id = 19777
    move_type = NOTATION
    self_play_settings: ClassVar[Mapping[str, object]] = {"app_deals": True}

    def __init__(self, board: Board, settings: IndonesiaSettings) -> None:
        super().__init__(board, settings)
        self.isles = archipelago_of(board)

    @classmethod
    def board_problems(cls, board: Board) -> list[Problem]:
        return list(board_checks.problems(board))

    def deal(self, seats: Sequence[Seat], chance: Chance) -> Json:
        return rounds.deal(self.isles, seats, chance) if self.settings.app_deals else {}

    def start(self, seats: Sequence[Seat], setup: Json) -> IndonesiaPosition:
        position = rounds.starting_position(self.isles, self.settings, seats, setup)
        return self.resume(position).position

    def checklist(self, position: IndonesiaPosition) -> list[str]:
        return wording.checklist(self.isles, self.settings, position)

    def to_move(self, position: IndonesiaPosition) -> str | None:
        return None if position.phase == "over" else position.turn

    def round(self, position: IndonesiaPosition) -> int:
        return position.round

    def phase(self, position: IndonesiaPosition) -> str:
        # A round can have several auctions.
        return " ".join([position.phase, *(position.auction.companies if position.auction else ())])

    def play(self, position: IndonesiaPosition, move: IndonesiaMove) -> Outcome[IndonesiaPosition]:
        return referee.play(self.isles, self.settings, position, move)

    def forced_move(self, position: IndonesiaPosition) -> IndonesiaMove | None:
        seat = position.turn
        if position.phase == "bids" and len(turn_order.legal_amounts(position)) == 1:
            return Bid(seat=seat, amount=0)
        if position.phase == "research" and not research.legal_research(position):
            return Pass(seat=seat)
        if position.phase == "operations":
            return operations.idle_operation(self.isles, position)
        return None

    def standings(self, position: IndonesiaPosition) -> list[Standing]:
        return rounds.standings(position)

    def summary(self, position: IndonesiaPosition) -> Json:
        over = position.phase == "over"
        return {
            "round": position.round,
            "era": position.era,
            "order": [*position.order],
            "seats": {
                seat: {name: getattr(player, name) for name in ("cash", "bank", *TRACKS)}
                for seat, player in position.players.items()
            },
            "companies": [
                {"deeds": [*sorted(c.deeds)], "owner": c.owner, "kind": c.kind, "size": c.size}
                for _, c in sorted(position.companies.items())
            ],
            "cities": dict(sorted(position.cities.items())),
            "offer": [*sorted(position.offer)],
            "over": over,
            "winners": [self.standings(position)[0].seat] if over else [],
        }

    def decide(self, position: IndonesiaPosition, trace: Trace) -> IndonesiaMove:
        seen = as_automas_see_it(self.settings, position)
        return decide(trace, Outlook(self.isles, self.settings_in(trace), seen))

    def make_opponents(self) -> Opponents[IndonesiaPosition, IndonesiaMove]:
        from engine.games.indonesia.opponents.levels import IndonesiaOpponents

        return IndonesiaOpponents(self.isles, self.settings)

    def make_judge(self) -> Judge[IndonesiaPosition, IndonesiaMove]:
        from engine.games.indonesia.opponents.judge import IndonesiaJudge

        return IndonesiaJudge(self.isles, self.settings)

    def seen_by_seat_to_move(self, position: IndonesiaPosition) -> IndonesiaPosition:
        if position.hands is None:
            return position
        hands = {s: hand if s == position.turn else () for s, hand in position.hands.items()}
        return position.but(hands=hands)

    def instructions(self, position: IndonesiaPosition, move: IndonesiaMove) -> list[Instruction]:
        return instructions(self.isles, self.settings, position, move)

    def headline(
        self, position: IndonesiaPosition, moves: Sequence[IndonesiaMove]
    ) -> Headline | None:
        return headline(self.isles, position, moves)

    def preview(
        self, position: IndonesiaPosition, placed: Sequence[JsonValue]
    ) -> IndonesiaPosition:
        return parts.preview(self.isles, position, placed)

    def events_so_far(
        self, position: IndonesiaPosition, placed: Sequence[JsonValue]
    ) -> tuple[Event, ...]:
        if position.phase != "operations" or not placed or parts.is_draft(placed):
            return ()
        operation, _ = parts.operation_so_far(self.isles, position, placed)
        return receipts.sale_events(self.settings, operation)

    def stand_in(self, position: IndonesiaPosition, random: Random) -> IndonesiaMove:
        return stand_in(self.isles, position, random)

    def competent_stand_in(self, position: IndonesiaPosition, random: Random) -> IndonesiaMove:
        return competent_move(self.isles, position, random)

    def difficulty(self, colour: str) -> str:
        return self.settings.difficulty_of(colour)

    def stage(self, position: IndonesiaPosition) -> str:
        return f"Era {position.era}, round {position.round}"

    def phase_strip(self, position: IndonesiaPosition) -> PhaseStrip:
        return progress.phase_strip(position)

    def last_round_warning(self, position: IndonesiaPosition) -> str:
        return progress.last_round_warning(self.isles, position)

    def prompt(self, position: IndonesiaPosition) -> Prompt:
        return wording.prompt(self.isles, position)

    def narrate(self, position: IndonesiaPosition, move: IndonesiaMove) -> str:
        return wording.narration(self.isles, position, move)

    def inventory(self, position: IndonesiaPosition) -> Inventory:
        return inventory(self.isles, self.settings, position)

    def unknown_ids(self, position: IndonesiaPosition) -> list[str]:
        return list(oddities.unknown_ids(self.isles, position))

    def oddities(self, position: IndonesiaPosition) -> list[str]:
        return list(oddities.oddities(self.isles, position))

    def refit(self, position: IndonesiaPosition, old: Self) -> tuple[IndonesiaPosition, list[str]]:
        return refit(old.isles, self.isles, position)

    def resume(self, position: IndonesiaPosition) -> Outcome[IndonesiaPosition]:
        if position.phase != "auction":
            position = position.but(auction=None)
        position, dead = acquisitions.drop_dead_deeds(self.isles, position)
        position, events = flow.advance(self.isles, self.settings, position)
        return Outcome(position, dead + events)

    def record_move(self, move: IndonesiaMove) -> Json:
        return self.write_move(Pass(seat=move.seat) if isinstance(move, Pass) else move)


GAME = Indonesia
