"""Bus as machine code: a copy of the rules, models of the seats, and a search over them.

The referee in `rules` still judges every move. Nothing here checks a bound or a move, so tables
come only from `opponents.encoding`.
"""
