"""Old and new automas at one table."""

from engine.errors import MalformedError
from engine.lab.experiment import Experiment
from engine.lab.line_up import variant_player
from engine.lab.presets import shortened


class Duel(Experiment):
    """Its first player is the new automa, its second the old, and the rest are stand-ins.

    Each seed is played twice, with the two in each other's seats, so that neither has the luck.
    """

    games_in_a_pair = 2

    @classmethod
    def of(cls, comparison: Experiment) -> "Duel":
        """Return one that seats the two presets of a comparison on the same seeds together."""
        old, new = (preset.but(name=shortened(preset.name)) for preset in comparison.presets)
        seats = comparison.arms[0].usual_seats if comparison.seats is None else comparison.seats
        comparison.arms[0].check_seat_count(seats)
        if comparison.players or comparison.other_board:
            raise MalformedError("One table takes two variants, and no line-up or second board.")
        return cls(
            comparison.board,
            (old,),
            comparison.games,
            comparison.seed,
            players=(*map(variant_player, (new, old)), *[comparison.stand_in] * (seats - 2)),
            seated=(new, old),
            stopping=comparison.stopping,
        )

    @property
    def is_comparison(self) -> bool:
        return True

    def line_up(self, number: int) -> list[str]:
        pair, is_swapped = divmod(number - 1, 2)
        new, old, *others = self.players
        table = [old, new, *others] if is_swapped else [new, old, *others]
        return [table[(seat - pair) % len(table)] for seat in range(len(table))]

    def first_players_seat(self, number: int) -> int:
        return self.line_up(number).index(self.players[0])

    def seed_of(self, number: int) -> int:
        return super().seed_of((number + 1) // 2)
