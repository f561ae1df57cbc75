"""Which mode a step of the game calls for."""

from gui.game_kit.entry import Entry
from gui.interaction.modes.automa import Asking, Instructing
from gui.interaction.modes.host import Handover
from gui.interaction.modes.idle import GameOver, Thinking
from gui.interaction.modes.mode import Host
from gui.interaction.modes.moving import HumanTurn, Overruling
from gui.interaction.modes.turn import Turn


def next_turn(host: Host, handover: Handover, is_thinking: bool) -> Turn:
    session, pending = host.session, host.session.pending
    if session.is_over:
        return GameOver(host, Entry(session.position))
    if is_thinking:
        return Thinking(host, Entry(session.position))
    entry = host.view.entry(session.position, pending.pieces, session.instruction)
    if handover.entry and type(handover.entry) is type(entry):
        entry.follow(handover.entry)
    if not session.game.app_decides(session.position):
        return HumanTurn(host, entry)
    if pending.trouble or pending.entered or handover.is_overruling:
        return Overruling(host, entry)
    if pending.question:
        return Asking(host, entry, pending.question)
    return Instructing(host, entry)
