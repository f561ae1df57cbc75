"""The setup checklist, prompts and history lines."""

from engine.core.speech import Prompt
from engine.core.words import capital, count, with_article
from engine.games.wireless import moves, terms
from engine.games.wireless.position import (
    BonusDue,
    DiscardDue,
    GainDue,
    RewardDue,
    WirelessPosition,
)
from engine.games.wireless.rules import actions, referee
from engine.games.wireless.sheet import Sheet


def stage(position: WirelessPosition) -> str:
    if position.phase != "play":
        return terms.PHASE_NAMES[position.phase]
    if position.turns_left is None:
        return f"Round {position.round}"
    return f"Round {position.round}, {count(position.turns_left, 'turn')} left"


def prompt(position: WirelessPosition) -> Prompt:
    if position.phase == "over":
        return Prompt(text="The game is over")
    if position.phase == "scoring":
        detail = "Count by your rulebook. The automa’s Ready area costs it nothing."
        return Prompt(text="Enter the final scores", detail=detail)
    if due := position.next_due:
        return Prompt(text=capital(referee.task(due)))
    if position.turn == position.automa:
        return Prompt(text=f"Play an Action tile of stack {position.group}")
    match position.turns_left:
        case None:
            return Prompt(text="Take your turn", detail="Play one action on the table, as usual.")
        case 1:
            return Prompt(text="Take your last turn", detail="Then comes the scoring.")
        case 2:
            return Prompt(text="Take your last turn", detail="The automa then has one more.")
    return Prompt(text="Finish your turn", detail="The end is declared: one more round follows.")


def narration(sheet: Sheet, position: WirelessPosition, move: moves.WirelessMove) -> str:
    match move:
        case moves.Install():
            deed = f"installs {_station(move.location)} on Location {move.location}"
        case moves.Reward():
            deed = f"readies {count(move.signals, 'Signal')} from Progress track {move.track}"
        case moves.Send():
            verb = "modulates" if terms.side_of(move.location) == "modulated" else "transmits"
            signals = count(actions.signals_to_send(sheet, position), "Signal")
            deed = f"{verb} {signals} from Location {move.location}"
        case moves.Discard():
            link = f" and reaches Permanent Links space {sheet.next_link(position)}" * move.link
            deed = f"discards Installation tile {used_tile(position)}{link}"
        case moves.Fund():
            deed = "moves a Credit token for Funding"
        case moves.Idle():
            deed = f"reveals {move.action.title()}, with no effect"
        case moves.Gain():
            column = f" in column {move.column}" if move.column else ""
            deed = f"gains a {move.bonus.title()}{column}{', and a Patent' * move.patent}"
        case moves.Forgo():
            deed = f"gets no {move.bonus.title()}"
        case moves.Follow(skipped=True):
            deed = f"gets no {skipped(position)}"
        case moves.Follow():
            deed = _followed(position)
        case moves.Mark():
            deed = f"has {'a' if move.occupied else 'no'} piece on Location {move.location}"
        case moves.EndTurn():
            deed = "takes a turn"
        case moves.DeclareEnd():
            deed = "declares the end" + ", triggered by the automa" * (move.by == "automa")
        case moves.Score():
            deed = f"scores {move.player} to the automa’s {sum(move.automa.values())}"
    return f"{capital(move.seat)} {deed}"


def skipped(position: WirelessPosition) -> str:
    """Return what a guided step would have given."""
    due = position.next_due
    return due.bonus.title() if isinstance(due, GainDue) else "bonus"


def _followed(position: WirelessPosition) -> str:
    match due := position.next_due:
        case RewardDue():
            return f"readies the Signals for Location {due.location}"
        case BonusDue(is_along_arrow=True):
            return f"gains any bonuses along the arrow of tile {due.location}"
        case BonusDue():
            return f"gains any bonus of Location {due.location}"
    assert isinstance(due, GainDue)
    return f"gains a {due.bonus.title()}"


def _station(location: int) -> str:
    return with_article(f"{terms.side_of(location).title()} station")


def used_tile(position: WirelessPosition) -> int:
    due = position.next_due
    assert isinstance(due, DiscardDue)
    return due.location
