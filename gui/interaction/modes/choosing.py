"""Which mode a step of the game calls for."""

from typing import cast

from engine.core.session import Session
from gui.game_kit.entry import Entry
from gui.interaction.modes.asking import Asking
from gui.interaction.modes.card_view import LatestCard
from gui.interaction.modes.host import Handover
from gui.interaction.modes.idle import GameOver, Thinking
from gui.interaction.modes.instructing import Instructing
from gui.interaction.modes.last_card import LastCard
from gui.interaction.modes.mode import Host
from gui.interaction.modes.moving import HumanTurn, Overruling
from gui.interaction.modes.turn import Turn
from gui.interaction.thinker import Wait


def next_turn(host: Host, cards: LatestCard, handover: Handover, wait: Wait | None) -> Turn:
    session, pending = host.session, host.session.pending
    if session.is_over:
        return GameOver(host, Entry(session.position))
    if wait:
        return Thinking(host, wait)
    is_humans = not session.game.app_decides(session.position)
    is_overruling = pending.trouble or pending.entered or handover.is_overruling
    if pending.plans and not (is_humans or is_overruling):
        return _card(host, cards)
    entry = handover.chosen or host.view.entry(
        session.position, pending.pieces, session.instruction
    )
    if handover.entry and type(handover.entry) is type(entry):
        entry.follow(handover.entry)
    if is_humans:
        turn = HumanTurn(host, entry, has_choice=bool(handover.chosen))
        turn.has_seen_chores = handover.has_seen_chores
        return turn
    if pending.question and not is_overruling:
        return Asking(host, entry, pending.question)
    return Overruling(host, entry, has_choice=bool(handover.chosen))


def turn_ahead(host: Host, cards: LatestCard, session: Session) -> Turn:
    """Return the mode that another session would have. It is only to be looked at."""
    return next_turn(cast(Host, _Elsewhere(host, session)), cards, Handover(), wait=None)


class _Elsewhere:
    """A host, but for its session."""

    def __init__(self, host: Host, session: Session) -> None:
        self._host, self.session = host, session

    def __getattr__(self, name: str) -> object:
        return getattr(self._host, name)


def _card(host: Host, cards: LatestCard) -> Turn:
    session = host.session
    card = cards.of(session, host.is_piece_by_piece)
    # After an amendment, the human's move may be one that is waiting to be made again.
    if card.sequel and not session.later:
        return LastCard(host, card, card.sequel)
    return Instructing(host, Entry(session.position_so_far), card)
