"""A flow network whose cheapest flows can be narrowed by one cost after another."""

from dataclasses import dataclass
from typing import Self, cast

import numpy as np
from numpy.typing import NDArray
from pylmcf.pylmcf_cpp import lmcf

Numbers = NDArray[np.int64]
"""One number for each arc, or for each node."""

# The solver does not check for overflow, and keeps the top of its 64 bits for its own use.
_COST_BITS = 60
_POWERS_OF_TWO = 1 << np.arange(_COST_BITS, dtype=np.int64)


class _NoFlowError(Exception):
    """No flow meets the supplies within the bounds."""


@dataclass(frozen=True)
class Network:
    """The set of all flows that meet the supplies and keep within the arcs' bounds.

    The supplies add up to zero. Only `solve` and `bounded` may be asked when the set is empty.
    """

    tails: Numbers
    heads: Numbers
    low: Numbers
    high: Numbers
    supplies: Numbers

    def solve(self, costs: Numbers) -> Numbers | None:
        """Return what `cheapest` does, or None if there is no flow."""
        try:
            return self.cheapest(costs)
        except _NoFlowError:
            return None

    def cheapest(self, costs: Numbers) -> Numbers:
        """Return the cheapest flow, with ties broken so that no move depends on the solver.

        Of several, it has the least on the last arc, then on the arc before that, and so on.
        """
        # The bits that the costs leave unused decide one arc each, and the rest wait their turn.
        most = (int(abs(costs).sum()) + 1) * (int(self.high.max()) + 1)
        spare = _COST_BITS - most.bit_length()
        assert spare > 0, "the costs are too large for the solver"
        network, (undecided,) = self, (self.low < self.high).nonzero()
        while True:
            undecided, last = undecided[:-spare], undecided[-spare:]
            weights = costs * (1 << spare)
            weights[last] += _POWERS_OF_TWO[: len(last)]
            flow = network.any_cheapest(weights)
            if not len(undecided):
                return flow
            network = network._fixing(last, flow[last])

    def any_cheapest(self, costs: Numbers) -> Numbers:
        """Return a cheapest flow without breaking ties, which is quicker."""
        if np.count_nonzero(is_negative := costs < 0):
            # The solver refuses these, so each is filled and may send back at the opposite cost.
            flow = self._reversing(is_negative).any_cheapest(abs(costs))
            return np.where(is_negative, self.high - flow, flow)
        arcs = self.tails, self.heads, self.high, self.low, costs
        try:
            return cast(Numbers, lmcf(self.supplies, *arcs))
        except RuntimeError as error:
            if "INFEASIBLE" in str(error):
                raise _NoFlowError from None
            raise

    def narrowed(self, costs: Numbers) -> tuple[Self, Numbers]:
        """Return the network of exactly the cheapest flows, and any one of them.

        By complementary slackness, those flows agree on each arc whose reduced cost is not zero.
        """
        flow = self.any_cheapest(costs)
        more, less = flow < self.high, flow > self.low
        tails = np.concatenate([self.tails[more], self.heads[less]])
        heads = np.concatenate([self.heads[more], self.tails[less]])
        lengths = np.concatenate([costs[more], -costs[less]])
        prices = np.zeros_like(self.supplies)
        while ((offers := prices[tails] + lengths) < prices[heads]).any():
            np.minimum.at(prices, heads, offers)
        (settled,) = (costs + prices[self.tails] != prices[self.heads]).nonzero()
        return self._fixing(settled, flow[settled]), flow

    def bounded(self, arc: int, exactly: int) -> Self | None:
        """Return the network of the flows that put exactly so much on an arc, if there are any."""
        if not self.low[arc] <= exactly <= self.high[arc]:
            return None
        network = self._fixing(arc, exactly)
        try:
            network.any_cheapest(np.zeros_like(self.low))
        except _NoFlowError:
            return None
        return network

    def _fixing(self, arcs: NDArray[np.intp] | int, flows: Numbers | int) -> Self:
        low, high = self.low.copy(), self.high.copy()
        low[arcs] = high[arcs] = flows
        return type(self)(self.tails, self.heads, low, high, self.supplies)

    def _reversing(self, is_reversed: NDArray[np.bool_]) -> Self:
        """Return the network in which these arcs run backwards, and count the room left on them."""
        filled, supplies = np.where(is_reversed, self.high, 0), self.supplies.copy()
        np.subtract.at(supplies, self.tails, filled)
        np.add.at(supplies, self.heads, filled)
        return type(self)(
            tails=np.where(is_reversed, self.heads, self.tails),
            heads=np.where(is_reversed, self.tails, self.heads),
            low=np.where(is_reversed, 0, self.low),
            high=np.where(is_reversed, self.high - self.low, self.high),
            supplies=supplies,
        )
