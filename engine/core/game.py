"""What a game must provide. Shared code knows a game only through this class."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar, cast

from pydantic import JsonValue, TypeAdapter, ValidationError

from engine.core.chance import Chance, Fact
from engine.core.inventory import Inventory
from engine.core.judging import Judge
from engine.core.levels import Level
from engine.core.opponents import Opponents
from engine.core.position import Move, Position, Seat, Standing
from engine.core.rule_sheet import RuleSheet, Trace
from engine.core.rule_sheet.fitting import check_changes
from engine.core.settings import LevelSettings, Settings
from engine.core.speech import Event, Headline, Instruction, PhaseStrip, Prompt
from engine.core.words import capital, complaint, listed
from engine.errors import MalformedError
from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board
from engine.geometry.checks import Problem
from engine.value import Value

P = TypeVar("P", bound=Position)
M = TypeVar("M", bound=Move)
S = TypeVar("S", bound=Settings)
Json = dict[str, JsonValue]
PositionUpgrade = Callable[[Any, Any], Json]
"""Returns a position's JSON in the next format, and changes neither of its arguments.

They are the position, and the upgraded one before it in the game (None for the first).
"""


class Outcome(NamedTuple, Generic[P]):
    position: P
    events: tuple[Event, ...] = ()


class Game(ABC, Generic[P, M, S]):
    """The rules and the automa of one game, on one board, under one set of house rules.

    No method changes its arguments or the game, so any of them may run on a worker thread.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    colours: ClassVar[tuple[str, ...]]
    seat_counts: ClassVar[range]
    usual_seats: ClassVar[int]
    most_automas: ClassVar[int | None] = None
    """Set if the box has components for only so many. Further seats are offered to humans."""
    has_start_seat: ClassVar[bool] = True
    """Whether it is for the player to say who starts."""
    scores_humans: ClassVar[bool] = True
    """False if their scores are unknown until they enter them at the end."""
    has_competent_stand_in: ClassVar[bool] = False
    rule_sheet: ClassVar[RuleSheet]
    """The automa's, as `decide` runs it."""
    default_board: ClassVar[str]
    sheet_type: ClassVar[type[Value]] = Value
    """The model of a board's `sheet`."""
    blueprint: ClassVar[Blueprint] = Blueprint()
    """What its boards are made of, for the editor."""
    position_type: type[P]
    position_upgrades: ClassVar[Mapping[int, PositionUpgrade]] = {}
    """By the format of saves that each leads to. A new field with a default needs none."""
    settings_type: type[S]
    move_type: ClassVar[Any]
    """The union of the game's moves, discriminated by `do`."""
    round_word: ClassVar[str] = "round"
    usual_choices: ClassVar[tuple[str, ...]] = ()
    """The house rules that most players choose for each game, such as its difficulty."""
    difficulties: ClassVar[tuple[str, ...]] = ()
    """Those that its published automa has, the easiest first."""
    bgg_id: ClassVar[int | None] = None
    """Its number at BoardGameGeek, by which other logs know it."""
    self_play_settings: ClassVar[Mapping[str, object]] = {}
    """House rules that suit games with no real table, unless they are set otherwise."""

    def __init__(self, board: Board, settings: S) -> None:
        self.board = board
        self.settings = settings

    @classmethod
    @abstractmethod
    def board_problems(cls, board: Board) -> list[Problem]:
        """Return what this game needs of a board whose geometry is sound, and does not find."""

    @classmethod
    def printed_facts(cls, known: Mapping[str, str]) -> list[Fact]:
        """Return all that the player can tell about their components, given what is known."""
        return []

    def known_facts(self, position: P) -> dict[str, str]:
        return self.board.facts | position.facts

    # Setting up

    def check_seat_count(self, number: int) -> None:
        if number not in self.seat_counts:
            allowed = listed(map(str, self.seat_counts), "or")
            raise MalformedError(f"{self.title} has {allowed} seats, not {number}.")

    def check_seats(self, seats: Sequence[Seat]) -> None:
        self.check_seat_count(len(seats))
        colours = [seat.colour for seat in seats]
        for colour in colours:
            if colour not in self.colours:
                known = listed(self.colours)
                raise MalformedError(f"{self.title} has no colour {colour!r}, only {known}.")
            if colours.count(colour) > 1:
                raise MalformedError(f"Two seats have the colour {colour}.")
        for seat in seats:
            if seat.variant:
                self.read_settings({**seat.variant.settings, "variant": seat.variant})

    def deal(self, seats: Sequence[Seat], chance: Chance) -> Json:
        """Return the random part of the setup, as a record's `setup` holds it."""
        return {}

    @abstractmethod
    def start(self, seats: Sequence[Seat], setup: Json) -> P:
        """Return the position at the first decision. The first seat starts."""

    @abstractmethod
    def checklist(self, position: P) -> list[str]:
        """Return how to set the real table up to match the starting position."""

    # The referee

    @abstractmethod
    def to_move(self, position: P) -> str | None:
        """Return the seat that moves next; None once the game is over."""

    @abstractmethod
    def round(self, position: P) -> int:
        """Return the number of the round: 0 during setup, and the last one's after the end."""

    def phase(self, position: P) -> str:
        """Return an id of the part of the round under way. It tells a seat's turns apart."""
        return ""

    def app_decides(self, position: P) -> bool:
        """Return whether the next move is an automa's, or the table's own."""
        return self.is_tables_move(position) or self.to_move(position) in position.automas

    @abstractmethod
    def play(self, position: P, move: M) -> Outcome[P]:
        """Make a move and every automatic step after it, or raise `IllegalMoveError`."""

    def forced_move(self, position: P) -> M | None:
        """Return the move of a human who has no other."""
        return None

    @abstractmethod
    def standings(self, position: P) -> list[Standing]:
        """Return the score sheet as it stands, best seat first."""

    @abstractmethod
    def summary(self, position: P) -> Json:
        """Return the position in the notation of the game's records."""

    # The automa

    @abstractmethod
    def decide(self, position: P, trace: Trace) -> M:
        """Return the move of the `rule_sheet`, and leave its reasons in `trace`.

        The seat's own house rules are `settings_in(trace)`.
        """

    def rules_of(self, position: P, colour: str) -> S:
        return self.settings.of_seat(position, colour)

    def settings_in(self, trace: Trace) -> S:
        return cast(S, trace.settings)

    def seen_by_seat_to_move(self, position: P) -> P:
        """Return the position without what is hidden from that seat, such as others' cards."""
        return position

    @abstractmethod
    def instructions(self, position: P, move: M) -> list[Instruction]:
        """Return how to carry out a legal move on the real table; at least one instruction."""

    def asks_ahead(self, position: P) -> bool:
        """Return whether this decision's questions can be answered before its card is begun.

        Its move must be off the board, and no earlier step of the card may change the answers.
        """
        return False

    def stays_in_app(self, position: P, move: M) -> bool:
        """Return whether a move touches nothing on the real table, so that a card leaves it out."""
        return False

    def headline(self, position: P, moves: Sequence[M]) -> Headline | None:
        """Return the words for one seat's whole action, or for what is left of it.

        `position` is that before the first of the moves. With None, the instructions speak for
        themselves, each with its text and its detail.
        """
        return None

    def preview(self, position: P, placed: Sequence[JsonValue]) -> P:
        """Return the position part-way through a move, or raise `IllegalMoveError`."""
        return position

    def events_so_far(self, position: P, placed: Sequence[JsonValue]) -> tuple[Event, ...]:
        """Return those of a move's events that its first pieces have brought about already."""
        return ()

    @abstractmethod
    def stand_in(self, position: P, random: Random) -> M:
        """Return a legal move for a human's seat, for self-play."""

    def competent_stand_in(self, position: P, random: Random) -> M:
        """Return a move for the seat's own score, by looking ahead if `has_competent_stand_in`."""
        return self.stand_in(position, random)

    # The levels above the published automa

    @classmethod
    def has_levels(cls) -> bool:
        return issubclass(cls.settings_type, LevelSettings)

    def level(self, position: P, colour: str) -> Level | None:
        """Return the level of an automa's seat, or None for a human's."""
        seat = next(seat for seat in position.seats if seat.colour == colour)
        if not seat.automa:
            return None
        if isinstance(self.settings, LevelSettings):
            return seat.level or self.settings.opponent
        return "published"

    def difficulty(self, colour: str) -> str:
        """Return which of the `difficulties` an automa of this colour has."""
        return ""

    def is_tables_move(self, position: P) -> bool:
        """Return whether the next move is a deal or a draw, which no seat chooses."""
        return False

    @cached_property
    def opponents(self) -> Opponents[P, M]:
        return self.make_opponents()

    def make_opponents(self) -> Opponents[P, M]:
        """Return the searching levels. Import them here, since the compiler is slow to load."""
        raise MalformedError(f"{self.title} has no level but its published automa.")

    def make_judge(self) -> Judge[P, M]:
        """Return what the coach asks about moves. A game with levels has one."""
        raise MalformedError(f"{self.title} has no coach, since it has no Expert to ask.")

    # Words

    def name(self, position: P) -> str:
        """Return the title, unless the game lets the player give it another."""
        return self.title

    @classmethod
    def round_name(cls, number: int) -> str:
        return f"{capital(cls.round_word)} {number}" if number else "Setup"

    def stage(self, position: P) -> str:
        """Return how far the game has come, for people to read. Logic uses `round`."""
        return self.round_name(self.round(position))

    def phase_strip(self, position: P) -> PhaseStrip:
        return PhaseStrip()

    def last_round_warning(self, position: P) -> str:
        """Return a short warning if this round is the game's last, or may well be."""
        return ""

    @abstractmethod
    def prompt(self, position: P) -> Prompt: ...

    @abstractmethod
    def narrate(self, position: P, move: M) -> str:
        """Return a legal move as a line of the history."""

    def inventory(self, position: P) -> Inventory:
        """Return what should be where on the real table."""
        return Inventory()

    # Corrected and loaded positions

    @abstractmethod
    def unknown_ids(self, position: P) -> list[str]:
        """Return what the position refers to that does not exist. Such a position is refused."""

    @abstractmethod
    def oddities(self, position: P) -> list[str]:
        """Return what could not have come about by the rules. Such a position is still played."""

    @abstractmethod
    def resume(self, position: P) -> Outcome[P]:
        """Bring a corrected position to its next decision; one that is there stays as it is."""

    def refit(self, position: P, old: Self) -> tuple[P, list[str]]:
        """Return a position of `old`'s board fitted to this one, and the pieces that it loses."""
        return position, []

    def with_automas(self, position: P, colours: Sequence[str]) -> P:
        """Return the position with the named seats handed to automas."""
        if strangers := [colour for colour in colours if colour not in position.colours]:
            raise MalformedError(f"This game has no seat {strangers[0]!r}.")
        seats = (s.but(automa=s.automa or s.colour in colours) for s in position.seats)
        return position.but(seats=(*seats,))

    # Notation

    def renamed_choices(self, position: P) -> Mapping[str, str]:
        """Return the id of each thing that format 1 drew by its name in this position."""
        return {}

    def read_move(self, data: object) -> M:
        try:
            move: M = _adapter(type(self)).validate_python(data)
        except ValidationError as error:
            raise MalformedError(
                f"This is not a move of {self.title}. {complaint(error)}"
            ) from None
        return move

    def write_move(self, move: M) -> Json:
        return move.model_dump(mode="json", exclude_none=True)

    def record_move(self, move: M) -> Json:
        """Return a move for other referees: without any note that only our automas read."""
        return self.write_move(move)

    def read_position(self, data: object) -> P:
        try:
            position = self.position_type.model_validate(data)
        except ValidationError as error:
            raise MalformedError(f"The position is malformed at {complaint(error)}") from None
        self.check_seats(position.seats)
        if unknown := self.unknown_ids(position):
            raise MalformedError(f"The position names what does not exist: {listed(unknown)}.")
        return position

    @classmethod
    def read_settings(cls, data: Mapping[str, object]) -> S:
        model = cls.settings_type
        if unknown := [key for key in data if key not in model.model_fields]:
            known = listed(model.house_rules()) or "none"
            raise MalformedError(f"{cls.title} has no house rule {unknown[0]!r}; it has {known}.")
        try:
            settings = model.model_validate(data)
        except ValidationError as error:
            raise MalformedError(f"House rule {complaint(error)}") from None
        check_changes(cls.rule_sheet, settings)
        return settings


AnyGame = Game[Any, Any, Any]


@cache
def _adapter(game: type[AnyGame]) -> TypeAdapter[Any]:
    return TypeAdapter(game.move_type)
