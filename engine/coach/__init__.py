"""The coach: a hint for one decision, a review of a game, and a second try from any position."""
