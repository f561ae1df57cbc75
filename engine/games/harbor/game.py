"""Harbor, as the shared code sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar, Self

from engine.core.box_game import BoxGame
from engine.core.chance import Fact
from engine.core.game import Json, Outcome
from engine.core.guiding import Guiding
from engine.core.inventory import Inventory
from engine.core.position import Seat, Standing
from engine.core.rule_sheet import Trace
from engine.core.speech import Headline, Instruction, PhaseStrip, Prompt
from engine.games.harbor import boxed_board, guide, headlines, listing, ways, wording
from engine.games.harbor.automa.decide import RULE_SHEET, decide
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.components import AutomaCard
from engine.games.harbor.instructions import instruction
from engine.games.harbor.inventory import inventory
from engine.games.harbor.moves import NOTATION, Guide, HarborMove
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.rules import flow, oddities, referee, scoring
from engine.games.harbor.settings import HarborSettings
from engine.games.harbor.sheet import Sheet
from engine.games.harbor.stand_in import stand_in
from engine.games.harbor.terms import SEAT_COUNTS
from engine.geometry.blueprint import Blueprint

_SUMMARY = {
    *("round", "phase", "anchor", "pool", "placed", "markers", "docks", "cards"),
    *("colonists", "prestige", "tokens"),
}


class Harbor(BoxGame[HarborPosition, HarborMove, HarborSettings, Sheet], Guiding):
    id = "harbor"
    title = "Harbor"
    # The first seats have the colours that are least easily taken for a die's.
    colours = ("white", "black", "orange", "purple", "red", "green", "blue", "yellow")
    seat_counts = SEAT_COUNTS
    default_board = "harbor-own"
    # Its map is a schematic, so the editor has only the sheet to fill.
    blueprint = Blueprint(size=(1000, 880))
    position_type = HarborPosition
    settings_type = HarborSettings
    move_type = NOTATION
    rule_sheet = RULE_SHEET
    usual_choices = ("app_keeps_board", "learn_while_playing")
    unused_by_guide = ("app_keeps_board",)
    # With nobody at a table, a guide would play nothing.
    self_play_settings: ClassVar[Mapping[str, object]] = {"learn_while_playing": True}

    @classmethod
    def printed_facts(cls, known: Mapping[str, str]) -> list[Fact]:
        return list(listing.printed_facts(Sheet(known)))

    def read_sheet(self, known: Mapping[str, str]) -> Sheet:
        return Sheet(known)

    def start(self, seats: Sequence[Seat], setup: Json) -> HarborPosition:
        anchor = next(seat.colour for seat in seats if not seat.automa)
        return HarborPosition(seats=(*seats,), anchor=anchor, title=self.settings.title)

    def setup_steps(self, position: HarborPosition) -> list[str]:
        return wording.checklist(self.sheet(position), self.settings, position, self.board.practice)

    def checklist(self, position: HarborPosition) -> list[str]:
        # Only a game that learns the box goes on asking for printed facts.
        is_usual = self.board.practice or self.settings.learn_while_playing
        return super().checklist(position) if is_usual else self.setup_steps(position)

    def would_guide(self, position: HarborPosition) -> bool:
        return ways.guides(self.sheet(position), self.settings)

    def guide_notice(self) -> str:
        is_guided = ways.guides(self.read_sheet(self.board.facts), self.settings)
        return guide.NEW_GAME_NOTICE if is_guided else ""

    def to_move(self, position: HarborPosition) -> str | None:
        return flow.to_move(position)

    def round(self, position: HarborPosition) -> int:
        return 0 if position.phase == "setup" else position.round

    def phase(self, position: HarborPosition) -> str:
        # Each draft has its own track to advance and its own icons.
        return f"{position.step} {len(position.drafters)}"

    def make_move(self, position: HarborPosition, move: HarborMove) -> Outcome[HarborPosition]:
        return referee.play(self.sheet(position), self.automa_rules(position), position, move)

    def standings(self, position: HarborPosition) -> list[Standing]:
        return scoring.standings(self.sheet(position), self.automa_rules(position), position)

    def summary(self, position: HarborPosition) -> Json:
        return self.summary_of(position, _SUMMARY)

    def decide(self, position: HarborPosition, trace: Trace) -> HarborMove:
        sheet = self.sheet(position)
        return decide(
            trace,
            Outlook(position, sheet, self.settings_in(trace), trace.chance, self.board.practice),
        )

    def instruction(self, position: HarborPosition, move: HarborMove) -> Instruction:
        sheet = self.sheet(position)
        told = instruction(sheet, self.automa_rules(position), position, move)
        if self.settings.app_keeps_board and not position.is_guided:
            return boxed_board.instruction(sheet, position, move, told)
        return told

    def instructions(self, position: HarborPosition, move: HarborMove) -> list[Instruction]:
        if not isinstance(move, Guide):
            return super().instructions(position, move)
        _, points = guide.page(self.sheet(position), self.automa_rules(position), position)
        part = self.write_move(move)
        return [Instruction(text=text, detail=detail, part=part) for text, detail in points]

    def stays_in_app(self, position: HarborPosition, move: HarborMove) -> bool:
        return self.settings.app_keeps_board and boxed_board.stays_in_app(move)

    def asks_ahead(self, position: HarborPosition) -> bool:
        # A draft follows nothing on its card but the setup and the roll. An icon's question waits
        # for that card, since the displays may not be refilled until the round has begun.
        return position.step in ("roll", "draft", "advance")

    def headline(self, position: HarborPosition, moves: Sequence[HarborMove]) -> Headline | None:
        return headlines.headline(
            self.sheet(position), self.automa_rules(position), position, moves
        )

    def stand_in(self, position: HarborPosition, random: Random) -> HarborMove:
        seat = self.to_move(position) or position.automa
        return stand_in(self.sheet(position), position, seat, random)

    def stage(self, position: HarborPosition) -> str:
        return wording.stage(position)

    def phase_strip(self, position: HarborPosition) -> PhaseStrip:
        return headlines.phase_strip(position)

    def last_round_warning(self, position: HarborPosition) -> str:
        return headlines.last_round_warning(self.sheet(position), position)

    def inventory(self, position: HarborPosition) -> Inventory:
        return inventory(self.sheet(position), position, self.settings.app_keeps_board)

    def prompt(self, position: HarborPosition) -> Prompt:
        return wording.prompt(position)

    def narrate(self, position: HarborPosition, move: HarborMove) -> str:
        return wording.narration(self.sheet(position), position, move)

    def unknown_ids(self, position: HarborPosition) -> list[str]:
        return list(oddities.unknown_ids(position))

    def oddities(self, position: HarborPosition) -> list[str]:
        return list(oddities.oddities(self.sheet(position), position))

    def resume(self, position: HarborPosition) -> Outcome[HarborPosition]:
        return flow.settle(position)

    def refit(self, position: HarborPosition, old: Self) -> tuple[HarborPosition, list[str]]:
        if old.board.practice == self.board.practice:
            return position, []
        # The sheet learns its deck by counting discards, so made-up ones must not be among them.
        unseen = (AutomaCard(),) * len(position.discards)
        lost = ["The cards on display"] * bool(position.displays)
        return position.but(discards=unseen, displays={}), lost

    def write_move(self, move: HarborMove) -> Json:
        """Return the move without the fields that say nothing, such as a Person's Strength."""
        return {
            "seat": move.seat,
            "do": move.do,
            **move.model_dump(mode="json", exclude_defaults=True),
        }


GAME = Harbor
