"""What each game's interface is built from: the bases of its view, entries and correction."""
