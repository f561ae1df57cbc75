"""The criteria and measures from which a variant makes clauses, by the kind of option."""
