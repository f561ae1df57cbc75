"""Lookups from a mark to the number of the thing that it names."""

from engine.games.wireless import terms

LOCATIONS = {terms.location_mark(n): n for n in terms.LOCATIONS}
ARROWS = {terms.arrow_mark(n): n for n in terms.LOCATIONS}
TRACKS = {terms.track_mark(n): n for n in range(1, terms.MOST_TRACKS + 1)}
COLUMNS = {terms.column_mark(n): n for n in range(1, terms.MOST_COLUMNS + 1)}
STACKS = {terms.stack_mark(group): group for group in terms.GROUPS}
