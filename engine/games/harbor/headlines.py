"""The top of the card for a draft or a Voyage, and the strip of a round's phases."""

from collections.abc import Sequence

from engine.core.speech import Headline, PhaseStrip
from engine.core.words import capital, count
from engine.games.harbor import guide
from engine.games.harbor.instructions import HUMAN_SHIPS, after_draft
from engine.games.harbor.moves import Draft, Guide, HarborMove, Sail
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.rules.options import is_last_round
from engine.games.harbor.settings import HarborSettings
from engine.games.harbor.sheet import Sheet
from engine.games.harbor.terms import PHASE_NAMES, Phase

_ROUND: tuple[Phase, ...] = ("roll", "draft", "actions", "sailing", "upkeep")
# A guided card stays up for as long as the player is busy with all that it covers.
_GUIDED_ROUND = ("Draft and Actions", PHASE_NAMES["sailing"])


def headline(
    sheet: Sheet, settings: HarborSettings, position: HarborPosition, moves: Sequence[HarborMove]
) -> Headline | None:
    first, who = moves[0], capital(moves[0].seat)
    if isinstance(first, Guide):
        return guide.page(sheet, settings, position)[0]
    if isinstance(first, Draft):
        return Headline(f"{who} drafts the {first.die}", after_draft(settings, first))
    if sails := [move for move in moves if isinstance(move, Sail)]:
        prestige = sum(sail.prestige for sail in sails)
        title, gains = f"{who} sails {count(len(sails), 'Ship')}", "It gains nothing."
        if settings.app_keeps_board:
            return Headline(title, f"The app gives it {prestige} Prestige." if prestige else gains)
        if any(sail.segment for sail in sails):
            gains = (
                f"Give it {prestige} Prestige, but no Coins. For each trade, discard that "
                "segment’s leftmost Demand tile."
            )
        return Headline(title, f"{gains} {HUMAN_SHIPS}")
    return None


def phase_strip(position: HarborPosition) -> PhaseStrip:
    phase = "sailing" if position.phase == "voyage" else position.phase
    if position.is_guided and phase in _ROUND:
        return PhaseStrip(_GUIDED_ROUND, int(phase in ("sailing", "upkeep")))
    phases = _ROUND if phase in _ROUND else (phase,)
    return PhaseStrip(tuple(PHASE_NAMES[each] for each in phases), phases.index(phase))


def last_round_warning(sheet: Sheet, position: HarborPosition) -> str:
    is_last = is_last_round(sheet, position)
    return "Last round" if is_last and position.phase in (*_ROUND, "voyage") else ""
