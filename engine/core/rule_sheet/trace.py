"""One run of a rule sheet."""

from collections.abc import Sequence
from typing import Any

from pydantic import JsonValue

from engine.core.chance import Chance
from engine.core.reasons import Reason
from engine.core.sentences import say
from engine.core.settings import Settings
from engine.core.words import capital
from engine.errors import IllegalMoveError


class Trace:
    """The inputs of one move besides its position, and a record of the clauses that made it."""

    def __init__(
        self, settings: Settings, chance: Chance, placed: Sequence[JsonValue] = (), seed: str = ""
    ) -> None:
        self.settings = settings
        """The game's; once an automa's decision has begun, those of its seat."""
        self.outlook: Any = None
        """What the sheet's situations are asked about. A game's `decide` sets it first."""
        self.set_aside: IllegalMoveError | None = None
        """Why the variant gave no move, so that the published clauses had to."""
        self.chance = chance
        self.placed = tuple(placed)
        """The `part` of each instruction carried out so far; the move must begin with them."""
        self.seed = seed or chance.source
        """Seeds a search. It is the same whoever rolls the dice, and however they fall."""
        self.reasons: list[Reason] = []
        self.reached: list[str] = []
        """The id of each clause that was consulted, whether or not it wrote a reason."""
        self.decided: list[str] = []
        """The id of each clause that settled a choice."""

    def sum_up(self, sentence: str, target: str = "", /, **values: object) -> None:
        """End a piece's reasons with one plain sentence, whose blanks the values fill.

        In a move of several pieces, `target` is that of the piece's instruction.
        """
        text = capital(say(sentence, values, self.settings))
        self.reasons.append(Reason(kind="summary", text=text, marks=(target,) if target else ()))

    def aside(self) -> "Trace":
        """Return an empty trace with the same chance, for work that Why may leave out."""
        aside = Trace(self.settings, self.chance, seed=self.seed)
        aside.outlook = self.outlook
        return aside

    def include(self, aside: "Trace") -> None:
        self.reasons += aside.reasons
        self.reached += aside.reached
        self.decided += aside.decided
