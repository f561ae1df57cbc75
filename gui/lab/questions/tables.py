"""Questions about who wins at a table."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from engine.core.game import AnyGame
from engine.errors import MalformedError
from engine.lab.experiment import Experiment
from engine.lab.ladder import Ladder, usual_players
from engine.lab.line_up import VARIANT, player_title, players_of, variant_player
from engine.lab.presets import shortened
from gui.forms.controls import Control, Pick, Toggle
from gui.lab.questions.choices import Choices, Question, Role, setter
from gui.lab.questions.comparisons import told_apart

_TICK_LETTERS = 36


class HowHard(Question):
    title = "How hard is it?"
    explanation = "The automas play whole games against a stand-in for you."


class _MixedTable(Question):
    def __init__(self, choices: Choices) -> None:
        super().__init__(choices)
        self._seats = choices.kind.usual_seats

    @classmethod
    def suits(cls, kind: type[AnyGame]) -> bool:
        return kind.has_levels()

    def further_controls(self) -> Iterator[Control]:
        yield from ()

    def _seats_control(self) -> Control:
        counts = [(number, str(number)) for number in self.choices.kind.seat_counts]
        return Pick("Seats", self._seats, setter(self, "_seats"), counts)

    def _players(self) -> list[tuple[str, str]]:
        levels = [(name, player_title(name)) for name in players_of(self.choices.kind)]
        variants = ((variant_player(v), f"Variant: {v.name}") for v in self.choices.variants)
        return [*levels, *variants]

    def _with_players(self, kind: type[Experiment], players: list[str]) -> Experiment:
        known = {variant_player(preset): preset for preset in self.choices.variants}
        named = [*dict.fromkeys(name for name in players if name.startswith(VARIANT))]
        if gone := [name for name in named if name not in known]:
            raise MalformedError(f"“{player_title(gone[0])}” is no longer among your variants.")
        plain, seated = super().experiment(), tuple(known[name] for name in named)
        return kind(
            plain.board,
            plain.presets,
            plain.games,
            plain.seed,
            self._seats,
            players=(*players,),
            seated=seated,
        )


class LineUp(_MixedTable):
    title = "Who beats whom?"
    explanation = "A line-up: a player for each seat. They move one seat on with each game."

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices)
        self._line_up = ["expert", *["published"] * (choices.kind.seat_counts[-1] - 1)]
        self._compares = False

    @property
    def roles(self) -> tuple[Role, ...]:
        return ("old", "new") if self._compares else ("rules",)

    def controls(self) -> Iterator[Control]:
        yield self._seats_control()
        for seat, name in enumerate(self._line_up[: self._seats]):
            store = partial(self._line_up.__setitem__, seat)
            yield Pick(f"Player {seat + 1}", name, store, self._players())
        yield self.games_control("Games")

    def further_controls(self) -> Iterator[Control]:
        yield Toggle("Compare on the same seeds", self._compares, setter(self, "_compares"))

    def experiment(self) -> Experiment:
        line_up = replace(self._with_players(Experiment, self._line_up[: self._seats]), seats=None)
        return told_apart(line_up) if self._compares else line_up


class RankLevels(_MixedTable):
    title = "How do they rank?"
    explanation = "A ladder: the ticked players meet at mixed tables, and are rated."
    games = 200

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices)
        self._rated: set[str] = {*usual_players(choices.kind)}

    def controls(self) -> Iterator[Control]:
        yield self._seats_control()
        for name, title in self._players():
            short = shortened(title, _TICK_LETTERS)
            yield Toggle(short, name in self._rated, partial(self._rate, name), title)
        yield self.games_control("Games")

    def experiment(self) -> Experiment:
        rated = [name for name, _ in self._players() if name in self._rated]
        return self._with_players(Ladder, rated)

    def _rate(self, name: str, is_rated: bool) -> None:
        self._rated = self._rated | {name} if is_rated else self._rated - {name}
