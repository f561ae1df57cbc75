"""A search that stops at its limit says so, and still gives a legal move."""

import pytest

from engine.games.indonesia.automa import delivery_search, kept_areas, reach
from tests.engine.games.indonesia.strait import ALLY, HUMAN, ME, company, explained, position_in
from tests.engine.games.indonesia.test_automa_acquisitions import buying
from tests.engine.games.indonesia.test_automa_mergers import shrinking

SALE = position_in(
    "operations",
    company("rice0", ME, "a0 c0 c1"),
    company("oil4", ALLY, "c4", has_operated=True),
    company("shipping0", ME, "s0 s1 s2 s3 s4", has_operated=True),
    cities="d0 d1:2 d4:3",
    purple={"hull": 5},
)
LINE_FOR_ITSELF = buying("shipping2", company("rice2", ME, "a2"), cities="d1 d3")
LINE_FOR_OTHERS = buying("shipping2", company("rice1", HUMAN, "a1 c1 c2 c3 a3"), cities="d2")


def forget_searches():
    for search in (kept_areas.best_sets, reach.extensions, reach.equal_chains, reach.chains_by_sea):
        search.cache_clear()


@pytest.mark.parametrize(
    ("module", "limit", "steps", "position", "words"),
    [
        (kept_areas, "_MOST_STEPS", 2, shrinking("a0 b0 a1 b1 a2 b2 c0 c1", 4), "siap faji areas"),
        (delivery_search, "_MOST_STEPS", 0, SALE, "sets of cities"),
        (reach, "_MOST_EXTENSIONS", 1, LINE_FOR_ITSELF, "ways to place"),
        (reach, "_MOST_EQUAL_CHAINS", 1, LINE_FOR_OTHERS, "equally short chains"),
    ],
)
def test_a_search_that_is_cut_off_says_so(
    module, limit, steps, position, words, monkeypatch, request
):
    assert explained(position)[1][-1].clause != "search.limit"
    monkeypatch.setattr(module, limit, steps)
    forget_searches()
    request.addfinalizer(forget_searches)
    last = explained(position)[1][-1]
    assert last.clause == "search.limit"
    assert words in last.text
