"""Mirroring a move of Indonesia, or overruling one: an entry for each phase."""

from engine.games.indonesia.terms import Phase
from gui.games.indonesia.entries.acquisitions import AcquisitionEntry
from gui.games.indonesia.entries.base import PhaseEntry
from gui.games.indonesia.entries.cities import FoundingEntry, GrowthEntry
from gui.games.indonesia.entries.mergers import AnnouncementEntry, AuctionEntry, RemovalEntry
from gui.games.indonesia.entries.operations import OperationEntry
from gui.games.indonesia.entries.research import ResearchEntry
from gui.games.indonesia.entries.turn_order import BidEntry

ENTRIES: dict[Phase, type[PhaseEntry]] = {
    "cities": FoundingEntry,
    "bids": BidEntry,
    "mergers": AnnouncementEntry,
    "auction": AuctionEntry,
    "removal": RemovalEntry,
    "acquisitions": AcquisitionEntry,
    "research": ResearchEntry,
    "operations": OperationEntry,
    "growth": GrowthEntry,
    "over": PhaseEntry,
}
