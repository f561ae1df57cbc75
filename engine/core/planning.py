"""Working out the app's next decision from a snapshot, so that it can run on any thread."""

from dataclasses import dataclass, replace

from engine.core.chance import Chance, Unanswered
from engine.core.game import AnyGame
from engine.core.history import Pending, Plan
from engine.core.house_rules import explained
from engine.core.players import Player, move_of, published_automa
from engine.core.position import Position
from engine.core.rule_sheet import Trace
from engine.errors import IllegalMoveError

# Keeps a run short enough to read, and quick enough to plan.
_LONGEST_RUN = 8


def chance_source(seed: int, moves_made: int, rerolls: int = 0) -> str:
    return f"{seed}/{moves_made}/{rerolls}"


@dataclass(frozen=True)
class Planner:
    """All that the app's next move depends on."""

    game: AnyGame
    position: Position
    pending: Pending
    seed: int
    moves_made: int
    own_dice: bool = False
    faces: tuple[int, ...] = ()
    longest_run: int = _LONGEST_RUN
    player: Player = published_automa

    def plan(self) -> Pending:
        """Return the pending decision with its plans, its question, or why it has neither."""
        pending, after = self._decide()
        plans = list(pending.plans)
        while after and plans[-1].is_quiet and len(plans) < self.longest_run:
            if not self.game.app_decides(after):
                break
            moves_made = self.moves_made + len(plans)
            # The whole run is shown at once, so *Roll again* is for all of it.
            fresh = Pending(rerolls=self.pending.rerolls)
            ahead = replace(self, position=after, pending=fresh, moves_made=moves_made, faces=())
            following, after = ahead._decide()
            if not (following.plans and following.plans[0].is_quiet):
                break
            plans += following.plans
        return pending.but(plans=(*plans,))

    def _decide(self) -> tuple[Pending, Position | None]:
        game, position, pending = self.game, self.position, self.pending.blanked()
        chance = Chance(
            chance_source(self.seed, self.moves_made, pending.rerolls),
            own_dice=self.own_dice,
            answers=pending.answers,
            facts=game.known_facts(position),
            faces=self.faces,
        )
        trace = Trace(game.settings, chance, pending.placed)
        try:
            move = move_of(self.player, game, position, trace)
            after = game.play(position, move).position
        except Unanswered as pause:
            return pending.but(question=pause.question, reasons=explained(game, trace)), None
        except IllegalMoveError as error:
            return pending.but(trouble=str(error), reasons=explained(game, trace)), None
        plan = Plan(
            seat=move.seat,
            move=game.write_move(move),
            instructions=(*game.instructions(position, move),),
            reasons=explained(game, trace),
            used_chance=chance.was_used,
        )
        return pending.but(plans=(plan,)), after
