"""The automas' decisions in a saved or a simulated game, to try a variant on."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count
from typing import Any

from engine.core.diff import patch
from engine.core.game import AnyGame
from engine.core.history import Pending
from engine.core.session import Session
from engine.core.variant import Variant
from engine.games import game_type
from engine.lab.selfplay import Turn, play_out, seating, self_play_board
from engine.storage.boards import game_on
from engine.workshop.draft import Draft

Pulse = Callable[[], object]
"""Called after each small piece of long work. It raises to end the work."""


@dataclass(frozen=True)
class Moment:
    """A position in which an automa is to decide, and all that its dice follow from."""

    game: AnyGame
    position: Any
    seed: int
    moves_made: int
    pending: Pending = field(default_factory=Pending)
    """Holds the rolls and the answers that the player gave."""

    @property
    def seat(self) -> str:
        return str(self.game.to_move(self.position))

    def with_other_dice(self) -> "Moment":
        old = self.pending
        told = {key: answer for key, answer in old.answers.items() if key not in old.dice}
        pending = Pending(answers=told, rerolls=old.rerolls + 1)
        return Moment(self.game, self.position, self.seed, self.moves_made, pending)


def moments_of(session: Session, pulse: Pulse = lambda: None) -> Iterator[Moment]:
    """Yield a game's automa decisions so far, and the one that is waiting."""
    game, data = session.game, session.position_at(0).model_dump(mode="json")
    pending, made, rerolls = Pending(), 0, dict[int, int]()

    def moment() -> Iterator[Moment]:
        pulse()
        # The position must share nothing with the data, which the next step changes.
        if _is_automas_turn(game, position := game.read_position(deepcopy(data))):
            given = pending.but(rerolls=rerolls.get(made, pending.rerolls))
            yield Moment(game, position, session.seed, made, given)

    for step in session.steps[: session.cursor]:
        if step.kind == "move":
            yield from moment()
        patch(data, step.changes)
        pending, made = step.pending, step.moves_made
        # *Roll again* is for a whole card, but only its first move remembers that.
        rerolls.update(zip(count(made), [pending.rerolls] * len(pending.plans), strict=False))
    yield from moment()


def simulated(draft: Draft, number: int, pulse: Pulse = lambda: None) -> list[Moment]:
    """Return the decisions of a game against a stand-in who moves at random.

    The automas are the published ones in odd games and the draft's in even ones, since each
    comes to positions that the other avoids. After the second game the seat count varies.
    """
    kind, variant = draft.kind, draft.variant
    table = {key: getattr(draft.settings, key) for key in variant.settings if _is_tables(kind, key)}
    game = _self_play_game(kind.id, (*table.items(),))
    counts = [kind.usual_seats, *(n for n in kind.seat_counts if n != kind.usual_seats)]
    own = with_conveniences(game, Variant() if number % 2 else variant)
    seats = [
        seat.but(variant=own) if seat.automa else seat
        for seat in seating(game, counts[(number - 1) // 2 % len(counts)], human=number)
    ]
    moments, made = list[Moment](), count()

    def observe(turn: Turn) -> None:
        pulse()
        moment = Moment(game, turn.before, number, next(made))
        if _is_automas_turn(game, turn.before):
            moments.append(moment)

    play_out(game, seats, number, observe=observe)
    return moments


def with_conveniences(game: AnyGame, variant: Variant) -> Variant:
    """Return a variant with the game's own choices of how much the app does, such as dealing."""
    kept = game.settings.model_dump(mode="json", include={*game.self_play_settings})
    return variant.but(settings=kept | variant.settings)


def _is_tables(kind: type[AnyGame], key: str) -> bool:
    # The sheet is that of the published level, and no other level reads it.
    return key in kind.settings_type.table_wide and key != "opponent"


@lru_cache(maxsize=4)
def _self_play_game(game_id: str, rules: tuple[tuple[str, object], ...]) -> AnyGame:
    usual = game_type(game_id).self_play_settings
    return game_on(self_play_board(game_id), {**usual, **dict(rules)})


def _is_automas_turn(game: AnyGame, position: Any) -> bool:
    return game.to_move(position) in position.automas and not game.is_tables_move(position)
