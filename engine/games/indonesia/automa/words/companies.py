"""Words about a company of its own that has yet to operate."""

from engine.core.rule_sheet import Criterion, Measure, Vocabulary
from engine.games.indonesia.automa.candidates import Candidate
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.terms import VALUES

COMPANY = Vocabulary[[Outlook, Candidate]](
    Criterion(
        "is-line",
        "the company is a line",
        "the company is a producer",
        lambda it, each: each.company.is_shipping,
    ),
    Criterion(
        "is-loss",
        "the company would sell at a loss",
        "the company would make no loss",
        lambda it, each: each.net < 0,
    ),
    Criterion(
        "sells-all",
        "the company would sell every good",
        "the company is a line or would keep a good",
        lambda it, each: each.sold == each.company.size,
    ),
    Measure(
        "size",
        "number of the company’s areas or ships",
        lambda it, each: each.company.size,
        range(1, 9),
    ),
    Measure("deeds", "number of the company’s deeds", lambda it, each: len(each.company.deeds)),
    Measure(
        "price",
        "price of the company’s good (10 for ships)",
        lambda it, each: VALUES[each.company.kind],
        range(10, 41, 5),
    ),
    Measure("net", "net sale of the company", lambda it, each: each.net, range(0, 201, 25)),
    Measure("sold", "number of goods that the company would sell", lambda it, each: each.sold),
    Measure(
        "new-ships",
        "number of ships that the company would add",
        lambda it, each: len(each.plan[0].move.expand) if each.plan else 0,
    ),
    Measure(
        "rivals",
        "number of opponents’ producers of that good yet to operate",
        lambda it, each: len(it.waiting_rivals(each.company)),
    ),
    Criterion(
        "human-rival",
        "a human’s producer of that good has yet to operate",
        "no human’s producer of that good has yet to operate",
        lambda it, each: any(
            rival.owner in it.position.humans for rival in it.waiting_rivals(each.company)
        ),
    ),
    noun="a company",
)
