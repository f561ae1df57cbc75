"""The criteria and measures from which a variant makes clauses of its own."""
