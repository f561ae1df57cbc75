"""Words about a merger, whether it is still to be announced or under auction."""

from engine.core.rule_sheet import Criterion, Measure
from engine.core.rule_sheet.vocabulary import Word
from engine.games.indonesia.automa.income import expected_income, profit
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.proposals import saleable, shutting_out
from engine.games.indonesia.automa.words.situations import CASH
from engine.games.indonesia.rules.mergers import Merger

_INCOMES = range(0, 201, 25)

MERGER: list[Word[[Outlook, Merger]]] = [
    Measure(
        "own",
        "number of its own companies in the merger",
        lambda it, merger: sum(company.owner == it.seat for company in merger),
        range(3),
    ),
    Measure(
        "humans",
        "number of humans’ companies in the merger",
        lambda it, merger: sum(company.owner in it.position.humans for company in merger),
        range(3),
    ),
    Criterion(
        "is-shipping",
        "the companies are lines",
        "the companies are producers",
        lambda it, merger: merger.first.is_shipping,
    ),
    Criterion(
        "makes-siap-faji",
        "rice merges with spice",
        "the companies are of one kind",
        lambda it, merger: merger.makes_siap_faji,
    ),
    Measure(
        "size",
        "number of goods or ships in the merger",
        lambda it, merger: len(merger.places),
        range(2, 13),
    ),
    Measure(
        "own-size",
        "number of its own goods or ships in the merger",
        lambda it, merger: sum(company.size for company in merger if company.owner == it.seat),
        range(7),
    ),
    Measure("saleable", "number of ships or saleable goods in the merger", saleable, range(9)),
    Measure(
        "deeds", "number of deeds in the merger", lambda it, merger: len(merger.deeds), range(2, 6)
    ),
    Measure(
        "price",
        "price of one good or ship in the merger",
        lambda it, merger: merger.price,
        range(10, 41, 5),
    ),
    Measure(
        "lowest-bid", "amount of the merger’s lowest bid", lambda it, merger: merger.nominal, CASH
    ),
    Measure(
        "cash-to-spare",
        "amount of its cash beyond the lowest bid",
        lambda it, merger: it.player.cash - merger.nominal,
        CASH,
    ),
    Criterion(
        "can-shut-out",
        "it can afford a bid that no human could top",
        "a human could top any bid of its own",
        lambda it, merger: shutting_out(it, merger) is not None,
    ),
    Measure(
        "income",
        "estimated income of the merged company",
        lambda it, merger: expected_income(it, merger).income,
        _INCOMES,
    ),
    Measure("profit", "profit of the merged company (selling first)", profit, _INCOMES),
]
