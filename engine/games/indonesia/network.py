"""A flow network whose cheapest flows can be narrowed by one cost after another."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray
from ortools.graph.python.min_cost_flow import SimpleMinCostFlow

Numbers = NDArray[np.int64]
"""One number for each arc."""


@dataclass(frozen=True)
class Network:
    """Stands for all the flows that meet the supplies and keep within the arcs' bounds."""

    tails: NDArray[np.int32]
    heads: NDArray[np.int32]
    low: Numbers
    high: Numbers
    supplies: Numbers

    def solve(self, costs: Numbers) -> Numbers | None:
        """A cheapest flow, if there is any flow."""
        supplies = self.supplies
        if np.count_nonzero(self.low):
            supplies = supplies.copy()
            np.subtract.at(supplies, self.tails, self.low)
            np.add.at(supplies, self.heads, self.low)
        solver = SimpleMinCostFlow()
        arcs = solver.add_arcs_with_capacity_and_unit_cost(
            self.tails, self.heads, self.high - self.low, costs
        )
        solver.set_nodes_supplies(np.arange(len(supplies), dtype=np.int32), supplies)
        if solver.solve() != SimpleMinCostFlow.Status.OPTIMAL:
            return None
        flow: Numbers = solver.flows(arcs) + self.low
        return flow

    def cheapest(self, costs: Numbers) -> Numbers:
        flow = self.solve(costs)
        assert flow is not None, "only `bounded` can leave a network without a flow"
        return flow

    def narrowed(self, costs: Numbers) -> tuple[Self, Numbers]:
        """The network of exactly the cheapest flows, and one of them.

        By complementary slackness, those flows agree on each arc whose reduced cost is not zero.
        """
        flow = self.cheapest(costs)
        more, less = flow < self.high, flow > self.low
        tails = np.concatenate([self.tails[more], self.heads[less]])
        heads = np.concatenate([self.heads[more], self.tails[less]])
        lengths = np.concatenate([costs[more], -costs[less]])
        prices = np.zeros_like(self.supplies)
        while ((offers := prices[tails] + lengths) < prices[heads]).any():
            np.minimum.at(prices, heads, offers)
        is_free = costs + prices[self.tails] == prices[self.heads]
        low, high = np.where(is_free, self.low, flow), np.where(is_free, self.high, flow)
        return replace(self, low=low, high=high), flow

    def bounded(self, arc: int, exactly: int) -> Self | None:
        """The network of the flows that put exactly so much on an arc, if there are any."""
        if not self.low[arc] <= exactly <= self.high[arc]:
            return None
        low, high = self.low.copy(), self.high.copy()
        low[arc] = high[arc] = exactly
        network = replace(self, low=low, high=high)
        return None if network.solve(np.zeros_like(low)) is None else network
