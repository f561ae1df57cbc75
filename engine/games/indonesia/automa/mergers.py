"""Which merger to announce, and its opening bid."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.core.reasons import Row
from engine.core.rule_sheet import (
    Alternative,
    Condition,
    Decision,
    FirstThatApplies,
    Options,
    PreferenceList,
    Rule,
    Trace,
    Veto,
    Vetoes,
    Vocabulary,
    Working,
    most,
)
from engine.core.rule_sheet.clause import Clause
from engine.core.rule_sheet.vocabulary import about
from engine.core.words import capital, count
from engine.games.indonesia.automa.grounds import by_rule, ground
from engine.games.indonesia.automa.income import profit
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.proposals import Proposal, shutting_out
from engine.games.indonesia.automa.words import mergers as words
from engine.games.indonesia.moves import Merge, Pass
from engine.games.indonesia.rules import mergers
from engine.games.indonesia.rules.acquisitions import slots_could_end_era


class _Announcer(NamedTuple):
    outlook: Outlook
    is_end_near: bool


def _is_end_near(it: Outlook) -> bool:
    position = it.position
    return position.era == "C" and slots_could_end_era(it.isles, position, position.order)


MERGER = Decision(
    "merger",
    "Announcing a merger",
    source="Phase 3: Mergers",
    readings=[
        "Each of the two vetoes on lines stops a merger by itself. For two lines of its own, only "
        "the overlap counts."
    ],
)

_END_IS_NEAR = Condition[Outlook](
    MERGER,
    "end-is-near",
    "The end is near when the seats have enough free slots to bring it about.",
    _is_end_near,
    says="The end is near, since the free slots could leave one kind of era C deed on offer",
    ruling="It is era C, and the free slots could leave one kind of deed on offer.",
)
STRUCK_OUT = Vetoes[_Announcer, Proposal](
    MERGER,
    "veto",
    "It strikes out:",
    Veto(
        "illegal",
        "Any merger that the base rules forbid it, or whose lowest bid it cannot pay.",
        lambda it, each: each.objection,
        says="{proposal.objection}",
        fixed="It is a base rule.",
    ),
    Veto(
        "end-of-game",
        "When the end is near, any but a merger of two of its own companies.",
        lambda it, each: it.is_end_near and not each.is_self_merger,
        says="The free slots could end the game, so it merges only its own companies",
    ),
    Veto(
        "richer-human",
        "Two companies of opponents, if a human who could bid has over {richer_by}% more cash.",
        lambda it, each: it.outlook.seat not in each.merger.owners and each.richer_human,
        says="{proposal.richer_human} could bid, and has over {richer_by}% more cash",
    ),
    Veto(
        "overlap",
        "Two lines, if it would then have several ships in more than {doubled_seas:#sea}.",
        lambda it, each: each.is_shipping and each.doubled_seas > it.outlook.settings.doubled_seas,
        says="Its ships would double up in more than {doubled_seas:#sea}",
    ),
    Veto(
        "no-longer-route",
        "Two lines that are not both its own, unless their longest route grows by merging.",
        lambda it, each: each.is_shipping and not (each.is_self_merger or each.lengthens_route),
        says="It would not lengthen the longest route from a producer to a city",
    ),
    option_name=lambda each: "this one",
    vocabulary=Vocabulary[[_Announcer, Proposal]](
        *about(words.MERGER, lambda it, each: (it.outlook, each.merger)), noun="a merger"
    ),
)
_PAIRS = Working(
    MERGER,
    "pairs",
    "It values each merger that is left at its tokens times their price.",
    ("Merger", "Size, or why not"),
    says="Companies that could merge",
)
_TOKENS = Rule(
    MERGER,
    "tokens",
    "Only the tokens that can be shipped count.",
    says={
        "plain": "A good is saleable if it could be sold before any city has bought",
        "siap-faji": "A good is saleable if it could be sold before any city has bought. Rice "
        "with spice is counted before any area is given up",
    },
    ruling="Those are the most goods that the two companies, as one, could sell to fresh demand. "
    "A line counts all its ships. Rice with spice is counted before any area is given up, at the "
    "price of spice.",
    fixed="",
)
_BEST = PreferenceList[Outlook, Proposal](
    MERGER,
    "best",
    "It announces the best of them, whoever owns the companies.",
    most(
        "tokens",
        "Prefers the most tokens that count",
        lambda it, each: each.tokens,
        says="Prefers the most ships or {good}s",
    ),
    most(
        "value",
        "Prefers the highest value of the tokens that count",
        lambda it, each: each.value,
        says="Prefers the highest worth",
    ),
    most(
        "profit",
        "Prefers the highest profit in this round, as if it sold first",
        lambda it, each: profit(it, each.merger),
    ),
    vocabulary=Vocabulary[[Outlook, Proposal]](
        *about(words.MERGER, lambda it, each: (it, each.merger)), noun="a merger"
    ),
    says="Mergers left",
)
_NONE_LEFT = Condition[Sequence[Proposal]](
    MERGER,
    "none-left",
    "If every merger is struck out, it passes.",
    lambda left: not left,
    says="Every merger is struck out, so it passes",
    ruling="Unlike a preference, a veto is never passed over.",
    fixed="With no merger left, it has no other move.",
)
_OPENING = FirstThatApplies[Proposal, int](
    MERGER,
    "opening-bid",
    "It opens the auction:",
    Alternative(
        "highest",
        "For two of its own companies, with the highest legal bid within its cash.",
        lambda trace, it: it.bids[-1] if it.is_self_merger else None,
        says="It owns both, so it opens with the most that it can: {result}",
    ),
    Alternative(
        "lowest",
        "Otherwise with the lowest bid.",
        lambda trace, it: it.bids[0],
        says="It opens with the lowest bid: {result}",
        fixed="An announcement needs a bid.",
    ),
    spares=[
        Alternative(
            "shut-out",
            "With the lowest bid that no human could top, if it can pay that.",
            lambda trace, it: shutting_out(it.outlook, it.merger),
            says="It opens with a bid that no human could top: {result}",
        ),
        Alternative(
            "raised",
            "With {opening_steps:#step} above the lowest bid, as far as its cash allows.",
            lambda trace, it: it.bids[: it.outlook.settings.opening_steps + 1][-1],
            says="It opens up to {opening_steps:#step} above the lowest bid: {result}",
        ),
        Alternative(
            "all-in",
            "With the highest legal bid within its cash.",
            lambda trace, it: it.bids[-1],
            says="It opens with the most that it can: {result}",
        ),
    ],
    house_rules=["opening_steps"],
)

_AGAINST = {
    "illegal": "it may not, or cannot pay",
    "end-of-game": "so near the end it merges only its own companies",
    "richer-human": "a richer human could outbid it",
    "overlap": "its ships would overlap too much",
    "no-longer-route": "the merged ships would serve no longer route",
}
_FOR_MERGER = {
    "tokens": "because no other makes a company with as many ships or {good}s",
    "value": "because it is worth more than the others of its size",
    "profit": "because it would earn more than the others of its size and worth",
}


def announce(trace: Trace, outlook: Outlook) -> Merge | Pass:
    it = _Announcer(outlook, _END_IS_NEAR.holds(trace, outlook))
    counts_all = not _TOKENS.is_on(trace)
    good = "good" if counts_all else "saleable good"
    pairs = [Proposal(outlook, m, counts_all) for m in mergers.compatible_pairs(outlook.position)]
    struck = {each: STRUCK_OUT.objection(trace, it, each, proposal=each) for each in pairs}
    left = [each for each in pairs if struck[each] is None]
    pairs.sort(key=lambda each: -each.tokens if struck[each] is None else 1 + bool(each.objection))
    legal = [_row(each, struck[each], good) for each in pairs if not each.objection]
    _PAIRS.show(trace, [*legal, *_illegal_rows([each for each in pairs if each.objection])])
    if _NONE_LEFT.holds(trace, left):
        vetoes = (STRUCK_OUT.against(trace, it, each) for each in pairs if not each.objection)
        grounds = dict.fromkeys(_against(trace, veto) for veto in vetoes if veto)
        trace.sum_up("It announces no merger: {why:and}.", why=grounds or [_AGAINST["illegal"]])
        return Pass(seat=outlook.seat)
    has_siap_faji = any(each.merger.makes_siap_faji for each in left)
    if not counts_all:
        _TOKENS.note(trace, case="siap-faji" if has_siap_faji else "plain")
    options = Options(left, lambda each: each.name, lambda each: each.merger.places)
    best = _BEST.choose(trace, outlook, options, good=good)
    _PAIRS.mark_chosen(trace, pairs.index(best))
    bid = _OPENING.decide(trace, best)
    reasons = {name: text.format(good=good) for name, text in _FOR_MERGER.items()}
    trace.sum_up(
        "It picks this merger {why}, and bids high since it pays itself."
        if _OPENING.taken(trace).name == "highest"
        else "It picks this merger {why}.",
        why=ground(trace, _BEST, reasons, only="because its rules leave it no other"),
    )
    return Merge(seat=outlook.seat, companies=best.merger.ids, bid=bid)


def _against(trace: Trace, veto: Clause) -> str:
    return _AGAINST.get(veto.name) or f"it is held back {by_rule(trace, veto)}"


def _illegal_rows(pairs: Sequence[Proposal]) -> Iterator[Row]:
    """Yield one row for all the pairs that the same rule forbids."""
    for objection in dict.fromkeys(each.objection or "" for each in pairs):
        alike = [each for each in pairs if each.objection == objection]
        name = f"{len(alike)} other pairs" if alike[1:] else alike[0].name
        marks = dict.fromkeys(place for each in alike for place in each.merger.places)
        yield Row(cells=(name, capital(objection)), marks=(*marks,))


def _row(proposal: Proposal, veto: str | None, good: str) -> Row:
    tokens = "ship" if proposal.is_shipping else good
    verdict = veto or f"{count(proposal.tokens, tokens)}, worth {proposal.value}"
    return Row(cells=(proposal.name, verdict), marks=proposal.merger.places)
