"""A company keeps its number, which is all that tells a seat's fleets apart."""

import pytest

from tests.engine.games.indonesia.test_records import played


@pytest.mark.parametrize("record", ["03", "07"])
def test_numbers_are_unique_to_a_seat_and_last_as_long_as_the_company(record):
    numbers, gains_out_of_order = {}, 0
    for position in played(record)[1]:
        now = {(c.owner, c.deeds): c.number for c in position.companies.values()}
        assert all(numbers.get(key, number) == number for key, number in now.items())
        for seat in position.colours:
            own = [company.number for company in position.owned_by(seat)]
            assert len(own) == len({*own} - {0})
            gains_out_of_order += own != sorted(own)
        numbers = now
    assert gains_out_of_order
