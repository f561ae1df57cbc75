"""The criteria and measures from which a variant makes clauses. Variants store their names."""
