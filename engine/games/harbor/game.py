"""Harbor, as the shared code sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Self

from engine.core.box_game import BoxGame
from engine.core.chance import Fact
from engine.core.game import Json, Outcome
from engine.core.inventory import Inventory
from engine.core.position import Seat, Standing
from engine.core.rule_sheet import Trace
from engine.core.speech import Headline, Instruction, PhaseStrip, Prompt
from engine.games.harbor import headlines, listing, wording
from engine.games.harbor.automa.decide import RULE_SHEET, decide
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.components import AutomaCard
from engine.games.harbor.instructions import instruction
from engine.games.harbor.inventory import inventory
from engine.games.harbor.moves import NOTATION, HarborMove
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


class Harbor(BoxGame[HarborPosition, HarborMove, HarborSettings, Sheet]):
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

    @classmethod
    def printed_facts(cls, known: Mapping[str, str]) -> list[Fact]:
        return list(listing.printed_facts(Sheet(known)))

    def read_sheet(self, known: Mapping[str, str]) -> Sheet:
        return Sheet(known)

    def start(self, seats: Sequence[Seat], setup: Json) -> HarborPosition:
        anchor = next(seat.colour for seat in seats if not seat.automa)
        return HarborPosition(seats=(*seats,), anchor=anchor, title=self.settings.title)

    def setup_steps(self, position: HarborPosition) -> list[str]:
        return wording.checklist(self.sheet(position), position, self.board.practice)

    def to_move(self, position: HarborPosition) -> str | None:
        return flow.to_move(position)

    def round(self, position: HarborPosition) -> int:
        return 0 if position.phase == "setup" else position.round

    def phase(self, position: HarborPosition) -> str:
        # Each draft has its own track to advance and its own icons.
        return f"{position.step} {len(position.drafters)}"

    def make_move(self, position: HarborPosition, move: HarborMove) -> Outcome[HarborPosition]:
        return referee.play(self.sheet(position), self.settings, position, move)

    def standings(self, position: HarborPosition) -> list[Standing]:
        return scoring.standings(self.sheet(position), position)

    def summary(self, position: HarborPosition) -> Json:
        return self.summary_of(position, _SUMMARY)

    def decide(self, position: HarborPosition, trace: Trace) -> HarborMove:
        sheet = self.sheet(position)
        return decide(
            trace, Outlook(position, sheet, self.settings, trace.chance, self.board.practice)
        )

    def instruction(self, position: HarborPosition, move: HarborMove) -> Instruction:
        return instruction(self.sheet(position), self.settings, position, move)

    def headline(self, position: HarborPosition, moves: Sequence[HarborMove]) -> Headline | None:
        return headlines.headline(self.sheet(position), moves)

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
        return inventory(self.sheet(position), position)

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
