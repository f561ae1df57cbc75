"""Wireless, as the shared code sees it."""

from collections.abc import Mapping, Sequence
from random import Random

from engine.core.box_game import BoxGame
from engine.core.chance import Chance, Fact
from engine.core.facts import KnownFacts
from engine.core.game import Json, Outcome
from engine.core.inventory import Inventory
from engine.core.position import Seat, Standing
from engine.core.rule_sheet import Trace
from engine.core.speech import Headline, Instruction, PhaseStrip, Prompt
from engine.games.wireless import facts, headlines, listing, wording
from engine.games.wireless.automa.decide import RULE_SHEET, decide
from engine.games.wireless.automa.outlook import Outlook
from engine.games.wireless.chart import BLUEPRINT, Chart
from engine.games.wireless.checklist import checklist
from engine.games.wireless.in_the_box import stays_in_app
from engine.games.wireless.instructions import instruction
from engine.games.wireless.inventory import inventory
from engine.games.wireless.moves import NOTATION, WirelessMove
from engine.games.wireless.position import WirelessPosition
from engine.games.wireless.rules import flow, oddities, options, referee, scoring
from engine.games.wireless.rules.setup import deal, starting_position
from engine.games.wireless.settings import WirelessSettings
from engine.games.wireless.sheet import Sheet
from engine.games.wireless.stand_in import stand_in
from engine.geometry.board import Board
from engine.geometry.check_list import COMPONENTS
from engine.geometry.checks import Problem

_SUMMARY = {
    *("phase", "round", "turns_left", "stacks", "face_down", "laid", "stations", "sent", "marked"),
    *("stations_left", "taken", "ready", "flags", "contracts", "credits", "link"),
}


class Wireless(BoxGame[WirelessPosition, WirelessMove, WirelessSettings, Sheet]):
    id = "wireless"
    title = "Wireless"
    colours = ("red", "blue", "green", "yellow", "purple", "orange", "white", "black")
    seat_counts = range(2, 3)
    default_board = "wireless-own"
    blueprint = BLUEPRINT
    position_type = WirelessPosition
    settings_type = WirelessSettings
    usual_choices = ("difficulty", "way_to_play")
    difficulties = ("easy", "normal", "medium", "hard")
    move_type = NOTATION
    rule_sheet = RULE_SHEET

    def __init__(self, board: Board, settings: WirelessSettings) -> None:
        super().__init__(board, settings)
        self.chart = Chart(board)

    @classmethod
    def board_problems(cls, board: Board) -> list[Problem]:
        sheet = Sheet(Chart(board), WirelessSettings(), board.facts)
        path = ("facts", facts.signals(1).key)
        warnings = (
            Problem(text, is_error=False, check=COMPONENTS, path=path)
            for text in oddities.sheet_oddities(sheet)
        )
        return [*sheet.chart.problems(), *super().board_problems(board), *warnings]

    @classmethod
    def printed_facts(cls, known: Mapping[str, str]) -> list[Fact]:
        return list(listing.printed_facts(KnownFacts(known)))

    def read_sheet(self, known: Mapping[str, str]) -> Sheet:
        return Sheet(self.chart, self.settings, known)

    def sheet(self, position: WirelessPosition) -> Sheet:
        return super().sheet(position).under(self.automa_rules(position))

    def deal(self, seats: Sequence[Seat], chance: Chance) -> Json:
        return deal(self.settings, chance)

    def start(self, seats: Sequence[Seat], setup: Json) -> WirelessPosition:
        variant = next((seat.variant for seat in seats if seat.automa), None)
        rules = self.settings.under(variant) if variant else self.settings
        return starting_position(self.read_sheet(self.board.facts).under(rules), seats, setup)

    def setup_steps(self, position: WirelessPosition) -> list[str]:
        return list(checklist(self.sheet(position), position))

    def checklist(self, position: WirelessPosition) -> list[str]:
        # A guide asks for no printed fact, so the shared last line would be untrue.
        is_plain = position.is_guide and not self.board.practice
        return self.setup_steps(position) if is_plain else super().checklist(position)

    def to_move(self, position: WirelessPosition) -> str | None:
        return flow.to_move(position)

    def round(self, position: WirelessPosition) -> int:
        return 0 if position.phase == "setup" else position.round

    def phase(self, position: WirelessPosition) -> str:
        return position.next_due.step if position.next_due else position.phase

    def make_move(
        self, position: WirelessPosition, move: WirelessMove
    ) -> Outcome[WirelessPosition]:
        return referee.play(self.sheet(position), position, move)

    def standings(self, position: WirelessPosition) -> list[Standing]:
        return scoring.standings(self.sheet(position), position)

    def summary(self, position: WirelessPosition) -> Json:
        columns: Json = {
            str(column): [tile.model_dump(exclude={"is_starting"}) for tile in tiles]
            for column, tiles in position.columns.items()
        }
        more: Json = {"columns": columns, "patents": position.patents}
        return self.summary_of(position, _SUMMARY) | more

    def decide(self, position: WirelessPosition, trace: Trace) -> WirelessMove:
        sheet = super().sheet(position).under(self.settings_in(trace))
        return decide(trace, Outlook(position, sheet, trace.chance))

    def instruction(self, position: WirelessPosition, move: WirelessMove) -> Instruction:
        return instruction(self.sheet(position), position, move)

    def asks_ahead(self, position: WirelessPosition) -> bool:
        return options.may_ask_ahead(self.sheet(position), position)

    def stays_in_app(self, position: WirelessPosition, move: WirelessMove) -> bool:
        return stays_in_app(self.sheet(position), position, move)

    def headline(
        self, position: WirelessPosition, moves: Sequence[WirelessMove]
    ) -> Headline | None:
        return headlines.headline(self.sheet(position), position, moves[0])

    def stand_in(self, position: WirelessPosition, random: Random) -> WirelessMove:
        return stand_in(self.sheet(position), position, random)

    def difficulty(self, colour: str) -> str:
        return self.settings.difficulty

    def stage(self, position: WirelessPosition) -> str:
        return wording.stage(position)

    def phase_strip(self, position: WirelessPosition) -> PhaseStrip:
        return headlines.phase_strip(position)

    def last_round_warning(self, position: WirelessPosition) -> str:
        return headlines.last_round_warning(position)

    def prompt(self, position: WirelessPosition) -> Prompt:
        return wording.prompt(position)

    def narrate(self, position: WirelessPosition, move: WirelessMove) -> str:
        return wording.narration(self.sheet(position), position, move)

    def inventory(self, position: WirelessPosition) -> Inventory:
        return inventory(self.sheet(position), position)

    def unknown_ids(self, position: WirelessPosition) -> list[str]:
        return list(oddities.unknown_ids(position))

    def oddities(self, position: WirelessPosition) -> list[str]:
        return list(oddities.oddities(self.sheet(position), position))

    def resume(self, position: WirelessPosition) -> Outcome[WirelessPosition]:
        return flow.resume(self.automa_rules(position), position)


GAME = Wireless
