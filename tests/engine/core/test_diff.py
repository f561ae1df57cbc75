from copy import deepcopy
from random import Random

import pytest

from engine.core.diff import difference, patch
from engine.errors import MalformedError


def any_json(random, depth=3):
    kind = random.randrange(3) if depth else 0
    if kind == 0:
        return random.choice([None, 2, 3, "", "a"])
    items = [any_json(random, depth - 1) for _ in range(random.randrange(3))]
    return items if kind == 1 else dict(zip(random.sample("abc", 3), items, strict=False))


def test_a_difference_runs_both_ways():
    random = Random(0)
    for _ in range(500):
        old, new = {"x": any_json(random)}, {"x": any_json(random)}
        changes, data = list(difference(old, new)), deepcopy(old)
        patch(data, changes)
        assert data == new
        patch(data, changes, backwards=True)
        assert data == old


def test_a_change_that_does_not_fit_is_refused():
    with pytest.raises(MalformedError, match=r"at a\.b"):
        patch({"a": {"b": 5}}, list(difference({"a": {"b": 1}}, {"a": {"b": 2}})))
