"""The competent stand-in: plays a human's seat for its own score, in self-play."""
